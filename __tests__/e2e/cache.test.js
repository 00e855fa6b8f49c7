import { renameSync, rmSync } from 'node:fs';
import { which } from '../../scripts/programs.js';
import { runWorkflow } from '../support/act.js';
import { config, configMap, plainApp, secret } from '../support/objects.js';
import { seeded, suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const CACHE = '../home/.cache/waybill/render';
const map = (name, value = 'v0') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n  key: "${value}"\n`;
const listing =
  'export default ({ values }) => ({ files: { list: [values, process.env.WORD, fs.readdirSync("data").map((name) => [name, fs.readFileSync(`data/${name}`, "utf8")])] } });';

/** Apps that between them read in every way. Each `v0` can be changed. */
const project = () => ({
  'waybill.yaml': config({
    images: {},
    apps: {
      plain: plainApp('plain'),
      globbed: plainApp('globbed/*.yaml'),
      built: { render: [{ kustomize: { path: 'overlay' } }] },
      chart: { render: [{ helm: { chart: 'chart', valuesFiles: ['values.yaml'], values: { inline: 'v0' } } }] },
      script: {
        render: [{ script: { path: 'list.js', inputs: ['data'], env: ['WORD'], valuesFiles: ['values.yaml'] } }],
      },
    },
  }),
  ...Object.fromEntries(
    ['plain', 'globbed', 'base', 'chart/templates', 'data', 'library/templates'].map((folder) => [
      `${folder}/a.yaml`,
      map(folder.split('/')[0]),
    ]),
  ),
  'base/kustomization.yaml': 'resources: [a.yaml]\nconfigMapGenerator: [{name: files, files: [key=text.txt]}]\n',
  'base/text.txt': 'v0',
  'overlay/kustomization.yaml': 'resources: [../base]\nnameSuffix: -v0\ntransformers: [patcher.yaml]\n',
  'overlay/patcher.yaml': 'apiVersion: builtin\nkind: PatchTransformer\nmetadata: {name: p}\npath: patch.yaml\n',
  'overlay/patch.yaml': map('base').replace('key', 'patched'),
  'chart/Chart.yaml':
    'apiVersion: v2\nname: c\nversion: 1.0.0\ndependencies: [{name: library, version: 1.0.0, repository: "file://../library"}]\n',
  'chart/templates/values.yaml': map('values', '{{ .Values.word }} {{ .Values.inline }}'),
  'library/Chart.yaml': 'apiVersion: v2\nname: library\nversion: 1.0.0\n',
  'values.yaml': 'word: v0\n',
  'list.js': `import fs from "node:fs"; // v0\n${listing}`,
});

suite('the render cache', ['kustomize', 'helm'], () => {
  test('after any one change, the cached render equals the uncached one', async () => {
    const space = new Workspace(project(), { WORD: 'v0' });
    const random = seeded();
    const pick = (list) => list[Math.floor(random() * list.length)];
    const folders = ['plain', 'globbed', 'chart/templates', 'data', 'library/templates'];
    const added = [];
    const edits = space
      .list()
      .filter((file) => space.read(file).includes('v0'))
      .map((file) => (n) => space.write({ [file]: space.read(file).replace(/v0\d*/, `v0${n}`) }));
    const add = (n) => space.write({ [added[added.push(`${pick(folders)}/new-${n}.yaml`) - 1]]: map(`new-${n}`) });
    const rename = (n) =>
      renameSync(space.path(added.at(-1)), space.path((added[added.length - 1] = `${pick(folders)}/moved-${n}.yaml`)));
    const remove = () => rmSync(space.path(added.shift()));
    const changes = [
      ...edits,
      (n) => (space.env.WORD = `v${n}`),
      add,
      add,
      rename,
      add,
      remove,
      rename,
      remove,
      add,
      rename,
      remove,
    ];
    let hits = 0;
    await space.ok('render --to ../cached.tgz');
    for (const [n, change] of changes.entries()) {
      change(n);
      const [cached, fresh] = await Promise.all([
        space.ok('render --to ../cached.tgz'),
        space.ok('render --no-cache --to ../fresh.tgz'),
      ]);
      expect([n, cached.digest]).toEqual([n, fresh.digest]);
      hits += cached.provenance.cached.length;
    }
    expect(hits).toBeGreaterThan(changes.length * 2);
  });

  test('a second render starts no templater, until its version changes, and a corrupt entry costs only time', async () => {
    const spy = (name, version) =>
      `#!/bin/sh\n[ "$1" = version ] && echo ${version} && exit\necho ${name} >> "$HOME/calls"\nexec ${which(name)} "$@"\n`;
    const space = new Workspace({
      ...project(),
      '../bin/kustomize': spy('kustomize', 'v5.0.0'),
      '../bin/helm': spy('helm', 'v4.0.0'),
    });
    space.env.PATH = `${space.path('../bin')}:${space.env.PATH}`;
    const render = async () => {
      const { digest, provenance } = await space.write({ '../home/calls': '' }).ok('render --to ../out.tgz');
      return { digest, cached: provenance.cached.length, calls: space.read('../home/calls') };
    };
    const { digest } = await render();
    expect(await render()).toEqual({ digest, cached: 5, calls: '' });
    for (const entry of space.list(CACHE))
      space.write({ [`${CACHE}/${entry}`]: space.read(`${CACHE}/${entry}`).replace('v0', 'v1').slice(0, -1) });
    expect(await render()).toMatchObject({ digest, cached: 0 });
    space.write({ '../bin/kustomize': spy('kustomize', 'v5.0.1') });
    expect(await render()).toMatchObject({ cached: 4, calls: 'kustomize\n' });
  });

  test('holds no Secret, and nothing whose inputs cannot be known, and says why', async () => {
    const space = new Workspace({
      'db.yaml': secret('db', { key: 'canary' }),
      'remote/a.yaml': map('a'),
      'remote/kustomization.yaml': 'resources: [a.yaml]',
    });
    await space.exec('sh', ['-c', 'git init -q -b main && git add . && git commit -qm x'], { cwd: 'remote' });
    space.write({
      'k/kustomization.yaml': { resources: [`file://${space.path('remote')}?ref=main`] },
      'waybill.yaml': config({
        apps: {
          db: plainApp('db.yaml'),
          based: { render: [{ kustomize: { path: 'k' } }] },
          fine: plainApp('fine.yaml'),
        },
      }),
      'fine.yaml': configMap('fine'),
    });
    const said = await space.fails(0, 'render');
    expect(said).toMatch(/db: not cached, because it holds secret values/);
    expect(said).toMatch(/based: not cached, because the remote base \S+ is not pinned/);
    expect(space.list(CACHE)).toHaveLength(1);
  });
});

suite('the render cache, for a chart with Secrets', ['helm', 'kubectl'], () => {
  const TEMPLATE = `
{{- $old := lookup "v1" "Secret" .Release.Namespace "db" }}
{{- $password := .Values.password | default (dig "data" "password" "" $old | b64dec) | default (randAlphaNum 20) }}
apiVersion: v1
kind: Secret
metadata: {name: db}
data: {password: {{ b64enc $password }}{{ with .Values.token }}, token: {{ b64enc . }}{{ end }}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: client}
data:
  first: "{{ .Release.IsInstall }}"
  {{- if .Values.copies }}
  url: "db://{{ $password }}@db"
  token: {{ .Values.token }}
  {{- end }}
`;
  const project = (values, fields) =>
    new Workspace({
      'c/Chart.yaml': { apiVersion: 'v2', name: 'c', version: '1.0.0' },
      'c/templates/a.yaml': TEMPLATE,
      'c/templates/NOTES.txt': 'Log in with {{ .Values.token }}.',
      'waybill.yaml': config({ ...fields, apps: { db: { render: [{ helm: { chart: 'c', values } }] } } }),
    });
  const render = async (space, ...flags) => {
    const { code, json, stderr } = await space.run(['render', '--to', '../out/', '--debug', '--json', ...flags]);
    expect(code).toBe(0);
    const runs = stderr.match(/run \S+helm template/g)?.length ?? 0;
    return { digest: json.digest, cached: json.provenance.cached.length, runs };
  };
  const cacheText = (space) =>
    space
      .list(CACHE)
      .map((name) => space.read(`${CACHE}/${name}`))
      .flatMap((text) => [text, ...text.match(/[\w+/]{8,}/g).map((word) => Buffer.from(word, 'base64').toString())])
      .join('\n');

  test.each([
    ['supplied', { password: '${secret:DB}' }, { secrets: { supplied: ['DB'] } }],
    ['drawn at deploy', {}, {}],
  ])('with passwords that are %s, Helm does not run again', async (_, values, fields) => {
    const space = project(values, fields);
    const { digest } = await render(space);
    expect(await render(space)).toEqual({ digest, cached: 1, runs: 0 });
  });

  test('values that are written out stay out of it, wherever they stand, and one run brings them back', async () => {
    const space = project({ password: 'canary-password-1', token: 'canary', copies: true });
    const { digest } = await render(space);
    expect(cacheText(space)).toContain('client');
    expect(cacheText(space)).not.toContain('canary');
    expect(await render(space)).toEqual({ digest, cached: 1, runs: 1 });
  });

  test('a generated password stays out of it, is new each time and the same in every object, and is still preserved', async () => {
    const space = project({ token: 'canary-token-22', copies: true }, { secrets: { drawAtDeploy: false } });
    const read = async () => {
      const objects = await space.objects('../out');
      const password = atob(objects.find(({ kind }) => kind === 'Secret').data.password);
      const { files } = JSON.parse(space.read('../out/waybill.json')).profiles.default.apps.db;
      const urls = files
        .filter(({ object }) => object?.kind === 'ConfigMap')
        .map(({ path }) => space.read(`../out/${path}`));
      expect(urls).toEqual(Array(2).fill(expect.stringContaining(`db://${password}@db`)));
      expect(cacheText(space)).not.toContain(password);
      return { password, files: files.map(({ path, generated, when }) => ({ path, generated, when })) };
    };
    await render(space);
    const first = await read();
    expect(await render(space)).toMatchObject({ cached: 1, runs: 1 });
    const second = await read();
    expect(second.password).not.toBe(first.password);
    expect(second.files).toEqual(first.files);
    expect(second.files.flatMap(({ generated }) => generated ?? [])).toEqual(['password']);
  });

  test('a Secret with a password to draw and one that is written out is cached without the second', async () => {
    const space = project({ token: 'canary-token-22' });
    const { digest } = await render(space);
    expect(cacheText(space)).not.toContain('canary');
    expect(await render(space)).toEqual({ digest, cached: 1, runs: 1 });
  });
});

suite('the render cache under act', ['act', 'node24'], () => {
  test('a second workflow run hits it', async () => {
    const steps = [
      { uses: 'actions/checkout@v5' },
      { uses: 'org/waybill@v1', with: { mode: 'render', source: 'k8s', to: 'out.tgz' } },
    ];
    const space = new Workspace({
      'k8s/a.yaml': configMap('a'),
      'flow.yml': { on: 'push', jobs: { render: { 'runs-on': 'ubuntu-latest', steps } } },
    });
    const runs = [await runWorkflow(space, 'flow.yml'), await runWorkflow(space, 'flow.yml')];
    expect(runs.map(({ code, output }) => [code, /From cache +default\/shop-k8s/.test(output)])).toEqual([
      [0, false],
      [0, true],
    ]);
  });
});
