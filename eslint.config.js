import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const folders = (...names) => names.map((name) => `./src/${name}`);
const RENDER_HALF = ['config', 'render'];
const DEPLOY_HALF = ['release', 'deployers', 'diff'];
const EDGES = ['action', 'cli'];
const SHARED = ['bundle', 'kube', 'machines', 'stores', 'system', 'trust'];
const forbid = (target, from, message) => ({ target: folders(...target), from: folders(...from), message });

export default defineConfig(
  { ignores: ['dist', '.tools', '.build'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['__tests__/**'], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    plugins: { 'import-x': importX },
    languageOptions: { parserOptions: { projectService: true } },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.js'] } })],
    },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true, allowBoolean: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-meaningless-void-operator': 'off',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': [
        'error',
        {
          zones: [
            forbid(RENDER_HALF, DEPLOY_HALF, 'The two halves meet only in bundle/.'),
            forbid(DEPLOY_HALF, RENDER_HALF, 'The two halves meet only in bundle/.'),
            forbid(SHARED, [...RENDER_HALF, ...DEPLOY_HALF], 'What both halves use depends on neither.'),
            forbid([...SHARED, ...RENDER_HALF, ...DEPLOY_HALF], ['commands', 'views'], 'Commands call inwards.'),
            forbid([...SHARED, ...RENDER_HALF, ...DEPLOY_HALF, 'commands', 'views'], EDGES, 'Nothing calls an edge.'),
          ],
        },
      ],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/action/**'],
    rules: { 'no-restricted-imports': ['error', { name: '@actions/core', message: 'Emit an event instead.' }] },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/index.ts', 'src/action/**', 'src/cli/**'],
    rules: {
      'no-console': 'error',
      'no-restricted-properties': [
        'error',
        ...['env', 'stdout', 'stderr'].map((property) => ({
          object: 'process',
          property,
          message: 'Use the context.',
        })),
      ],
    },
  },
);
