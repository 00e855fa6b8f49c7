import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each folder of src/ with the folders that it may import. Lint refuses any other direction. */
const MAY_IMPORT = (() => {
  const clients = ['system'];
  const kube = [...clients, 'clients'];
  const bundle = [...kube, 'kube'];
  const shared = [...bundle, 'bundle', 'trust', 'stores'];
  const commands = [...shared, 'config', 'render', 'release', 'deployers', 'targets'];
  const edge = [...shared, 'commands', 'views'];
  return {
    system: [],
    clients,
    kube,
    bundle,
    trust: [...bundle, 'bundle'],
    stores: [...bundle, 'bundle', 'trust'],
    config: shared,
    render: [...shared, 'config'],
    deployers: [...bundle, 'bundle'],
    // It does no I/O of its own: a target does that for it.
    release: ['system', 'kube', 'bundle', 'trust'],
    targets: [...shared, 'release', 'deployers'],
    commands,
    views: ['system', 'kube', 'release', 'commands'],
    action: edge,
    cli: edge,
  };
})();

const zones = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  target: `./src/${folder}`,
  from: './src',
  except: [folder, ...allowed].map((name) => `./${name}`),
  message: `${folder}/ may import only ${allowed.map((name) => `${name}/`).join(', ') || 'itself'}.`,
}));
zones.push(
  {
    target: './src/release',
    from: ['client', 'transport', 'locate', 'informer', 'inherit-fields'].map((name) => `./src/kube/${name}.ts`),
    message: 'release/ does no I/O. Ask the target.',
  },
  { target: './src/targets/cluster', from: './src/targets/machines', message: 'What both need belongs in targets/.' },
  { target: './src/targets/machines', from: './src/targets/cluster', message: 'What both need belongs in targets/.' },
);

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
