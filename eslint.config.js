import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const PLUMBING = ['system', 'clients', 'kube'];
const SHARED = [...PLUMBING, 'bundle', 'stores', 'trust'];
const RENDER_HALF = ['config', 'import', 'render', 'checks'];
const DEPLOY_HALF = ['plan', 'storage', 'cluster', 'hosts', 'deployers'];
/** These have a part in each half. */
const FEATURES = ['secrets', 'rollout'];
const EDGE = [...SHARED, 'commands', 'views'];

/** Each folder of src/ with the folders that it may import. Lint refuses any other direction. */
const MAY_IMPORT = {
  system: [],
  clients: ['system'],
  kube: PLUMBING,
  bundle: [...PLUMBING, ...FEATURES],
  trust: [...PLUMBING, 'bundle'],
  stores: SHARED,
  ...Object.fromEntries(RENDER_HALF.map((name) => [name, [...SHARED, ...FEATURES, ...RENDER_HALF]])),
  ...Object.fromEntries(FEATURES.map((name) => [name, [...SHARED, ...FEATURES, ...RENDER_HALF, ...DEPLOY_HALF]])),
  plan: ['system', 'kube', 'bundle', 'trust', 'storage', ...FEATURES],
  deployers: [...PLUMBING, 'bundle', 'rollout'],
  storage: [...SHARED, 'plan', 'cluster', 'hosts'],
  cluster: [...SHARED, ...FEATURES, 'plan', 'storage', 'deployers'],
  hosts: [...SHARED, ...FEATURES, 'plan', 'storage', 'deployers'],
  commands: [...SHARED, ...FEATURES, ...RENDER_HALF, ...DEPLOY_HALF],
  views: ['system', 'kube', 'plan', 'storage', 'commands'],
  action: EDGE,
  cli: EDGE,
};

const inSrc = (...names) => names.map((name) => `./src/${name}`);
const zones = [
  ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
    target: inSrc(folder),
    from: './src',
    except: [...new Set([folder, ...allowed])].map((name) => `./${name}`),
    message: `${folder}/ may import only ${allowed.map((name) => `${name}/`).join(', ') || 'itself'}.`,
  })),
  {
    target: inSrc('plan'),
    from: [
      ...inSrc(...['client', 'transport', 'locate', 'informer', 'inherit-fields'].map((name) => `kube/${name}.ts`)),
      ...inSrc('storage/cluster', 'storage/hosts', 'storage/copies', 'storage/lock/lock.ts', 'system/programs.ts'),
    ],
    message: 'plan/ does no I/O. Ask the target.',
  },
  {
    target: inSrc('cluster', 'hosts', 'rollout', 'secrets', 'storage'),
    from: inSrc('plan/decide', 'plan/restarts'),
    message: 'Observing and executing decide nothing. Put the decision into the plan.',
  },
];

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
      'import-x/no-restricted-paths': ['error', { zones }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/action/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { name: '@actions/core', message: 'Emit an event instead.' },
        { name: 'node:readline', message: 'Use system/lines.ts, which is the same on every version of Node.' },
      ],
    },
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
