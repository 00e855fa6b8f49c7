import { cpSync, existsSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { which } from '../../scripts/programs.js';
import { config, configMap, deployment, object, plainApp, secret, template } from '../support/objects.js';
import { CORPUS, suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const A = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\ndata:\n  text: |\n    café\n    two\n';
const B = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: b\n';
const [a, b] = [configMap('a', { text: 'café\ntwo\n' }), object('v1', 'ConfigMap', 'b')];
const CLEAN = `${A}---\n${B}`;
const digestOf = async (files) => (await new Workspace(files).ok('render .')).digest;

test('the example renders with nothing but Node', async () => {
  const space = new Workspace({}, { PATH: '' });
  const { stdout } = await space.run(['render', path.resolve('examples/shop')]);
  expect(stdout).toMatch(/staging +shop-staging +2 +4[^]*web +apply +2 +cache/);
  expect(space.list()).toEqual(['shop.waybill.tgz']);
});

describe('files as people save them give the digest of clean ones', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  const exported = (each) => {
    const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': '{}' };
    const metadata = { ...each.metadata, uid: '1', resourceVersion: '2', creationTimestamp: 'now', annotations };
    return { ...each, metadata, status: {} };
  };
  let clean;
  beforeAll(async () => (clean = await digestOf({ 'all.yaml': CLEAN })));
  test.each([
    ['a BOM on each of two joined files', { 'all.yaml': `\ufeff${A}\ufeff---\n${B}` }],
    ['UTF-16', { 'all.yaml': utf16(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`) }],
    ['UTF-16, big-endian', { 'all.yaml': utf16(`\ufeff${CLEAN}`).swap16() }],
    ['CRLF', { 'all.yaml': CLEAN.replaceAll('\n', '\r\n') }],
    ['other endings and folders', { 'x/b.YAML': B, 'z.yml': A, 'README.md': 'a: [', '.github/ci.yml': 'on: push' }],
    [
      'empty documents and comments',
      { 'all.yaml': `# top\n---\n---\n# only\n--- # first\n${A}...\n--- #\n${B}---\n`, 'empty.yaml': '' },
    ],
    ['a Latin-1 comment', { 'a.yaml': A, 'b.yaml': Buffer.from(`# caf\xe9\n${B}`, 'latin1') }],
    ['a List', { 'all.json': object('v1', 'List', undefined, { items: [b, a] }) }],
    [
      'a typed list',
      { 'all.json': object('v1', 'ConfigMapList', undefined, { items: [a, { metadata: b.metadata }] }) },
    ],
    ['a JSON stream', { 'all.json': `${JSON.stringify(a, null, '\t')}\n${JSON.stringify(b)}` }],
    ['an export', { 'all.yaml': [a, b].map(exported) }],
  ])('%s', async (_, files) => {
    expect(await digestOf(files)).toBe(clean);
  });
});

test('the provenance names the commit and says when the tree is dirty, and the digest depends on neither', async () => {
  const space = new Workspace({ 'deploy/all.yaml': CLEAN });
  const git = (command) => space.exec('git', command.split(' '));
  for (const command of ['init -q', 'remote add origin https://me:pw@host.io/org/store.git', 'add .', 'commit -qm x'])
    await git(command);
  await space.ok('render deploy');
  const first = await space.ok('render deploy');
  const commit = (await git('rev-parse HEAD')).trim();
  expect(first).toMatchObject({
    name: 'store-deploy',
    provenance: { origin: { commit, dirty: false, repository: 'https://host.io/org/store' } },
  });
  const second = await space.write({ notes: 'x' }).ok('render deploy --to out/');
  expect(second).toMatchObject({ digest: first.digest, provenance: { origin: { dirty: true } } });
  expect(JSON.parse(space.read('out/provenance.json'))).toMatchObject({
    subject: [{ name: 'waybill.json', digest: { sha256: first.digest.slice(7) } }],
    predicateType: 'https://slsa.dev/provenance/v1',
  });
});

test('outside a repository, a folder with a common name is named after its parent too', async () => {
  expect((await new Workspace({ 'k8s/prod/a.yaml': A }).ok('render k8s/prod')).name).toBe('shop-k8s-prod');
});

test.each([
  ['broken YAML', { 'x.yaml': `${B}---\na: [\n` }, /x\.yaml:6: This is not valid YAML/],
  ['no kind', { 'x.yaml': `${B}---\n# note\napiVersion: v1\n` }, /x\.yaml:7: This object has no "kind"/],
  ['no name', { 'x.yaml': 'apiVersion: v1\nkind: Pod\n' }, /x\.yaml:1: This Pod has no "metadata.name"/],
  [
    'one object twice',
    { 'a.yaml': B, 'b.yaml': `${A}---\n${B}  namespace: default\n` },
    /b\.yaml:10: ConfigMap "b" is also defined in a\.yaml:1/,
  ],
  ['nothing', { 'x.yaml': '# later\n' }, /renders no objects/],
  [
    'a repeated env name',
    {
      'x.yaml':
        'apiVersion: v1\nkind: Pod\nmetadata: {name: p}\nspec:\n  containers:\n  - env:\n    - name: A\n    - name: A\n    name: c\n    image: i\n',
    },
    /x\.yaml:8: Pod "p" lists env "A" twice/,
  ],
  [
    'a repeated port',
    {
      'x.yaml': object('v1', 'Service', 's', {
        spec: {
          ports: [
            { name: 'a', port: 80 },
            { name: 'b', port: 80, protocol: 'TCP' },
          ],
        },
      }),
    },
    /port 80\/TCP twice/,
  ],
  [
    'an unknown key',
    {
      'waybill.yaml':
        'apiVersion: waybill/v1\nkind: Config\napps:\n  web:\n    render: [{manifests: {paths: [x]}}]\n    neds: []\n',
    },
    /waybill\.yaml:6: Unknown key "neds". Did you mean "needs"\?/,
  ],
  [
    'an unknown key in a profile',
    {
      'waybill.yaml':
        'apiVersion: waybill/v1\nkind: Config\napps: {web: {render: [{manifests: {paths: [x]}}]}}\nprofiles:\n  live:\n    namspace: x\n',
    },
    /waybill\.yaml:6: Unknown key "namspace"/,
  ],
  [
    'a cycle',
    { 'waybill.yaml': config({ apps: { a: plainApp('x', { needs: ['b'] }), b: plainApp('x', { needs: ['a'] }) } }) },
    /cycle: a -> b -> a/,
  ],
  [
    'an unknown profile',
    { 'waybill.yaml': config({ apps: { a: plainApp('x') }, profiles: { staging: {} } }) },
    /Did you mean "staging"/,
    '--profile',
    'stagin',
  ],
  [
    'an image that matches nothing',
    { 'x.yaml': deployment('web') },
    /No image is named "wbe". Did you mean "web"/,
    '--image',
    'wbe=web:2',
  ],
  ['an image with an empty tag', { 'x.yaml': deployment('web') }, /not an image replacement/, '--image', 'web=web:'],
  [
    'a Secret for an artifact',
    { 'x.yaml': secret('db', { a: 'b' }) },
    /Secret default\/db would go to artifact:\/\/x in the clear/,
    '--to',
    'a.tgz',
    '--to',
    'artifact://x',
  ],
  ['a destination that holds other files', { 'x/a.yaml': A }, /holds something other than a bundle/, '--to', 'x'],
])('%s gets one message, exit code 2 and no bundle', async (...[, files, message, ...args]) => {
  const space = new Workspace(files);
  const said = await space.fails(2, ['render', ...args]);
  expect(said).toMatch(message);
  expect(said.match(/^error:/gm)).toHaveLength(1);
  expect(space.list()).toEqual(Object.keys(files).sort());
});

suite('rendered objects', ['kubectl', 'kustomize'], () => {
  test('profiles patch the config, and a namespace is a default that overrides none', async () => {
    const role = object('rbac.authorization.k8s.io/v1', 'ClusterRole', 'system:View');
    const space = new Workspace({
      'waybill.yaml': config({
        namespace: 'shop',
        apps: { web: plainApp('web/*.yaml'), debug: plainApp('debug.yaml') },
        profiles: { staging: { namespace: 'test' }, production: { apps: { debug: null } } },
      }),
      'web/all.yaml': [configMap('a'), configMap('b', {}, { namespace: 'other' }), role],
      'debug.yaml': configMap('debug'),
    });
    const { ref } = await space.ok('render');
    const where = async (profile) =>
      (await space.objects(ref, '--profile', profile))
        .map(({ metadata }) => `${metadata.namespace}/${metadata.name}`)
        .sort();
    expect(await where('staging')).toEqual(['other/b', 'test/a', 'test/debug', 'undefined/system:View']);
    expect(await where('production')).toEqual(['other/b', 'shop/a', 'undefined/system:View']);
  });

  test('--image replaces whole names, in every pod spec', async () => {
    const pinned = `r.io:5000/web@sha256:${'a'.repeat(64)}`;
    const pod = template('x', 'web-admin:1', {
      initContainers: [
        { name: 'a', image: 'docker.io/library/web' },
        { name: 'b', image: 'r.io:5000/job:1' },
      ],
      restartPolicy: 'Never',
    });
    const space = new Workspace({
      'all.yaml': [
        object('batch/v1', 'CronJob', 'a', { spec: { schedule: '@daily', jobTemplate: { spec: { template: pod } } } }),
        object('a.io/v1', 'Widget', 'b', { spec: { roles: [template('x', `web:1@sha256:${'b'.repeat(64)}`)] } }),
        configMap('c', { image: 'web' }),
      ],
    });
    const { ref, profiles } = await space.ok(`render --image web=${pinned} --image r.io:5000/job=job`);
    expect(profiles[0].apps[0].images).toEqual(['job', pinned, 'web-admin:1']);
    const [map, , widget] = await space.objects(ref);
    expect([map.data.image, widget.spec.roles[0].spec.containers[0].image]).toEqual(['web', pinned]);
  });

  test('--image with a tag in its name replaces only that tag', async () => {
    const pods = ['1', '2'].map((tag) => object('v1', 'Pod', `p${tag}`, { spec: template('x', `web:${tag}`).spec }));
    const { profiles } = await new Workspace({ 'all.yaml': pods }).ok('render --image web:1=web:9');
    expect(profiles[0].apps[0].images).toEqual(['web:2', 'web:9']);
  });

  test('a kustomization is built by kustomize, or else by kubectl', async () => {
    const space = new Workspace({
      'kustomization.yaml': 'namePrefix: my-\nresources: [b.yaml]\n',
      'b.yaml': B,
      '../bin/.keep': '',
    });
    symlinkSync(which('kubectl'), space.path('../bin/kubectl'));
    for (const env of [{}, { PATH: space.path('../bin') }]) {
      const { profiles, provenance } = await space.ok('render', { env });
      expect(profiles[0].apps[0].objects).toMatchObject([{ name: 'my-b' }]);
      expect(provenance.tools.kustomize).toMatch(/^5\.\d+\.\d+$/);
    }
    expect(await space.fails(2, 'render', { env: { PATH: '' } })).toMatch(/needs kustomize or kubectl/);
  });

  test('inspect hides Secret values unless asked', async () => {
    const space = new Workspace({ 'x.yaml': secret('db', { password: 'canary-value' }) });
    const { stdout } = await space.run(['inspect', (await space.ok('render')).ref, '--objects']);
    expect(stdout).toContain('password: "(hidden)"');
  });
});

suite('real inputs', ['corpus', 'kubectl', 'kustomize'], () => {
  test('the same sources in two folders give the same digest', async () => {
    const digests = [1, 2].map(async () => {
      const space = new Workspace();
      cpSync(path.join(CORPUS, 'boutique/kubernetes-manifests'), space.path('deploy'), { recursive: true });
      await space.exec('chmod', ['-R', 'u+w', '.']);
      return (await space.ok('render deploy')).digest;
    });
    expect(await digests[0]).toBe(await digests[1]);
  });

  const cases = path.join(CORPUS, '../cases/yaml-dialect');
  (existsSync(`${cases}.yaml`) ? test : test.skip)('the dialect sample comes out as kubectl reads it', async () => {
    const space = new Workspace();
    const { ref } = await space.ok(['render', `${cases}.yaml`]);
    const input = (await space.ok(['inspect', ref, '--objects'])).yaml;
    const printed = await space.exec('kubectl', ['label', '--local', '-f', '-', 'case=dialect', '-o', 'json'], {
      input,
    });
    expect(printed.trim()).toBe(space.read(`${cases}.json`).trim());
  });
});

test("a build's output with stray spaces still replaces its image, and a mangled name is an error", async () => {
  const builds = (imageName) => ({
    'builds.json': `# built\n{"builds": [{"imageName": "${imageName}", "tag": "web:2"},]}`,
  });
  const space = new Workspace({ 'a.yaml': deployment('web'), ...builds(' web ') });
  const args = 'render a.yaml --build-artifacts builds.json';
  expect((await space.ok(args)).profiles[0].apps[0].images).toEqual(['web:2']);
  expect(await space.write(builds('<b>web</b>')).fails(2, args)).toMatch(
    /builds.json:2: builds\[0\].imageName must be an image/,
  );
  expect(await space.write({ 'a.yaml': 'a:\u00a0b\nc: d' }).fails(2, 'render a.yaml')).toMatch(/no-break spaces/);
  expect(await space.write({ 'a.yaml': 'a: {b: www.${var:c}}' }).fails(2, 'render a.yaml')).toMatch(/in quotes/);
});
