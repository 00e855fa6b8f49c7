import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { serveFolder, serveGit } from '../support/file-server.js';
import { configMap, deployment, object, secret } from '../support/objects.js';
import { startRegistry } from '../support/registry.js';
import { clusterSuite, Stage } from '../support/stage.js';
import { CORPUS, suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const app = (name, spec, metadata) =>
  object('kappctrl.k14s.io/v1alpha1', 'App', name, {
    metadata,
    spec: { template: [{ kbld: {} }], deploy: [{ kapp: {} }], ...spec },
  });
const inline = (paths) => ({ fetch: [{ inline: { paths } }] });
const holding = (name) => inline({ 'a.yml': JSON.stringify(configMap(name)) });
const CHART = {
  'Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0\n',
  'templates/a.yaml':
    'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: {{ .Release.Name }} }\ndata: {key: {{ .Values.key | default "usual" }} }\n',
};
const below = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const dataOf = async (space, ref = 'out.tgz') =>
  Object.fromEntries((await space.objects(ref)).map(({ metadata, data }) => [metadata.name, data?.key]));
const stops = [];
afterAll(() => Promise.all(stops.map((stop) => stop())));

/** Three Apps, whose sources are a git repository, an archive and a chart repository on loopback. */
async function remoteApps(space, metadata) {
  space.write({
    '../git/config/a.yml': configMap('from-git'),
    '../web/top/a.yml': configMap('from-http'),
    ...below('../chart', CHART),
  });
  const shell =
    'git init -qb develop && git add . && git commit -qm one && cd ../web && tar -czf a.tgz top && helm package ../chart && helm repo index .';
  await space.exec('sh', ['-c', shell], { cwd: '../git' });
  const { url, close } = await serveFolder(space.path('../web'));
  const git = await serveGit(space.path('..'));
  stops.push(close, git.close);
  const sha256 = createHash('sha256')
    .update(readFileSync(space.path('../web/a.tgz')))
    .digest('hex');
  const helmTemplate = { valuesFrom: [{ configMapRef: { name: 'values' } }] };
  return {
    'apps/git.yml': app(
      'git',
      { fetch: [{ git: { url: `${git.url}/git`, ref: 'origin/develop', subPath: 'config' } }] },
      metadata,
    ),
    'apps/http.yml': app('http', { fetch: [{ http: { url: `${url}/a.tgz`, sha256, subPath: 'top' } }] }, metadata),
    'apps/chart.yml': app(
      'chart',
      { fetch: [{ helmChart: { name: 'web', version: '1.0.0', repository: { url } } }], template: [{ helmTemplate }] },
      metadata,
    ),
    'apps/values.yml': configMap('values', { 'b.yml': 'key: last', 'a.yml': 'key: first' }, metadata),
  };
}

suite(
  'kapp-controller Apps',
  ['git', 'helm', 'kubectl', 'cue', 'sops', 'age-keygen', 'oras', 'docker-registry'],
  () => {
    test.concurrent(
      "a folder of Apps with git, HTTP and Helm sources is one bundle, under the controller's names",
      async () => {
        const space = new Workspace();
        await space.write(await remoteApps(space)).ok('render apps --to out/');
        expect(await dataOf(space, 'out/')).toEqual({ chart: 'last', 'from-git': 'value', 'from-http': 'value' });
        expect(JSON.parse(space.read('out/waybill.json')).profiles.default.apps.git.deployer).toEqual({
          name: 'kapp',
          options: { app: 'git.app', previousApp: 'git-ctrl', appNamespace: 'default' },
        });

        await space.ok('render apps/chart.yml --to out.tgz');
        expect(await dataOf(space)).toEqual({ chart: 'last' });
        await space
          .write({ 'work/config/a.yml': configMap('edited') })
          .ok('render apps/git.yml --local work --to out.tgz');
        expect(await dataOf(space)).toEqual({ edited: 'value' });
        expect(await space.fails(2, 'render apps --local work')).toMatch(/--local APP=DIR/);
      },
    );

    test.concurrent('three hundred Apps become one bundle, with each note given once', async () => {
      const more = { serviceAccountName: 'deployer', syncPeriod: '1m' };
      const files = Array.from({ length: 300 }, (_, n) => [
        `${n}.yml`,
        app(`a${n}`, { ...holding(`c${n}`), ...more, paused: n === 7 }),
      ]);
      const { json, stderr } = await new Workspace(Object.fromEntries(files)).run('render --json');
      expect(json.profiles[0].apps).toHaveLength(299);
      expect(stderr.match(/paused: a7|syncPeriod is ignored|serviceAccountName is not applied/g)).toHaveLength(3);
    });

    test.concurrent('values from a Secret stay secret in whatever they end up in', async () => {
      const template = [{ helmTemplate: { valuesFrom: [{ secretRef: { name: 'values' } }] } }];
      const space = new Workspace({
        'app.yml': [app('web', { ...inline(CHART), template }), secret('values', { 'a.yml': 'key: canary-value' })],
      });
      await space.ok('render app.yml --to out.tgz');
      expect(await dataOf(space)).toEqual({ web: 'canary-value' });
      expect((await space.run('inspect out.tgz --objects')).output).not.toContain('canary');
      expect(space.list('../home').filter((name) => name.includes('waybill'))).toEqual([]);
    });

    test.concurrent('what an App asks of the cluster comes from the facts of --cluster', async () => {
      const asked = { kubernetesVersion: {}, kubernetesAPIs: {} };
      const items = Object.keys(asked).map((name) => ({ name, [name]: {} }));
      const key = '{{ .Values.kubernetesVersion }} {{ .Values.kubernetesAPIs }} {{ .Capabilities.KubeVersion.Minor }}';
      const chart = { ...CHART, 'templates/a.yaml': JSON.stringify(configMap('a', { key })) };
      const template = [{ helmTemplate: { ...asked, valuesFrom: [{ downwardAPI: { items } }] } }];
      const facts = {
        version: 'v1.31.4-eks-2d5f260',
        apis: ['v1', 'v1/ConfigMap', 'example.com/v1'],
        mutatedGroups: [],
        types: {},
      };
      const space = new Workspace({
        'app.yml': app('web', { ...inline(chart), template }),
        '../facts.json': {
          apiVersion: 'waybill/v1',
          kind: 'Facts',
          ...facts,
          kinds: { 'v1/ConfigMap': { resource: 'configmaps', namespaced: true } },
        },
      });
      expect(await space.fails(2, 'render app.yml')).toMatch(
        /app.yml:\d+: An empty kubernetesVersion .* --cluster FILE/,
      );
      await space.ok('render app.yml --cluster ../facts.json --to out.tgz');
      expect(await dataOf(space)).toEqual({ a: '1.31.4 [v1 example.com/v1] 31' });
    });

    test.concurrent('sops decrypts in place with the key of a Secret, and cue takes the result as values', async () => {
      const space = new Workspace({ 'values.yml': 'key: decrypted\n' });
      const key = await space.exec('age-keygen', []);
      const encrypted = await space.exec('sops', ['--encrypt', '--age', /age1\w+/.exec(key)[0], 'values.yml']);
      const source =
        'package web\nconfig: key: string\nout: {apiVersion: "v1", kind: "ConfigMap", metadata: name: "web", data: key: config.key}';
      const template = [
        { sops: { age: { privateKeysSecretRef: { name: 'age' } } } },
        { cue: { inputExpression: 'config:', outputExpression: 'out', valuesFrom: [{ path: 'values.yml' }] } },
      ];
      space.write({
        'app.yml': [
          app('web', { ...inline({ 'values.sops.yml': encrypted, 'web.cue': source }), template }),
          secret('age', { 'key.txt': key }),
        ],
      });
      await space.ok('render app.yml --to out.tgz');
      expect(await dataOf(space)).toEqual({ web: 'decrypted' });
    });

    test.concurrent("kbld takes images from an imgpkg bundle's lock, and pins the others", async () => {
      const space = new Workspace();
      const { host, dockerConfig, stop } = await startRegistry(space);
      stops.push(stop);
      const locked = `${host}/web@sha256:${'a'.repeat(64)}`;
      space.write({
        '../home/.docker/config.json': dockerConfig,
        'bundle/config/all.yml': [deployment('web', 'web:1'), deployment('other', `${host}/bundle:1`)],
        'bundle/.imgpkg/images.yml': {
          apiVersion: 'imgpkg.carvel.dev/v1alpha1',
          kind: 'ImagesLock',
          images: [{ image: locked, annotations: { 'kbld.carvel.dev/id': 'web:1' } }],
        },
        'app.yml': app('web', {
          fetch: [{ imgpkgBundle: { image: `${host}/bundle:1` } }],
          template: [{ kbld: { paths: ['config', '.imgpkg/images.yml'] } }],
        }),
      });
      await space.exec('tar', ['-czf', 'layer.tgz', '-C', 'bundle', '.']);
      const digest = /Digest: (\S+)/.exec(
        await space.exec('oras', ['push', '--plain-http', `${host}/bundle:1`, 'layer.tgz']),
      )[1];
      expect((await space.ok('render app.yml')).profiles[0].apps[0].images).toEqual([
        `${host}/bundle:1@${digest}`,
        locked,
      ]);
    });

    test.concurrent("kapp's --wait-timeout is the app's timeout", async () => {
      const deploy = [{ kapp: { rawOptions: ['--wait-timeout=20m'] } }];
      const space = new Workspace({ 'app.yml': app('web', { ...holding('a'), deploy }) });
      await space.ok('render app.yml --to out/');
      expect(JSON.parse(space.read('out/waybill.json')).profiles.default.apps.web.timeout).toBe('20m');
    });

    test.concurrent.each([
      [{ cluster: { namespace: 'a' } }, /app.yml:\d+: spec.cluster: This field is not supported/],
      [{ fetch: [{ git: { url: 'a', refSelection: { semver: {} } } }] }, /refSelection: This field is not supported/],
      [{ template: [{ jsonnet: {} }] }, /The field "jsonnet" is not supported/],
      [
        { template: [{ helmTemplate: { valuesFrom: [{ secretRef: { name: 'gone' } }] } }] },
        /There is no Secret "gone"/,
      ],
      [{ deploy: [{ kapp: { rawOptions: ['--kubeconfig=other'] } }] }, /--kubeconfig is not accepted/],
    ])('%j is an error that names the cause', async (spec, message) => {
      expect(
        await new Workspace({ 'app.yml': app('web', { ...holding('a'), ...spec }) }).fails(2, 'render app.yml'),
      ).toMatch(message);
    });
  },
);

clusterSuite('deploying Apps with a recorder for kapp', ['helm', 'git'], () => {
  test("names each kapp app as the controller does, and hands it the App's objects", async () => {
    const stage = new Stage({
      '../bin/kapp': '#!/bin/sh\n[ "$1" = version ] || { echo "$*" >>../calls; kubectl apply -f -; }',
    });
    stage.write(await remoteApps(stage, { namespace: stage.namespace }));
    await stage.ok('run apps', { env: { PATH: `${stage.path('../bin')}:${stage.env.PATH}` } });
    expect(await stage.names('configmaps')).toEqual(['chart', 'from-git', 'from-http']);
    expect(stage.read('../calls')).toContain(
      `deploy --app=git.app --namespace=${stage.namespace} --prev-app=git-ctrl --yes --file=-`,
    );
  });
});

clusterSuite('deploying Apps', ['kapp', 'ytt', 'helm', 'git'], () => {
  test('an install of the controller is taken over, and a paused App is left as it is', async () => {
    const stage = new Stage({ 'old.yml': [configMap('from-git'), configMap('dropped')] });
    const metadata = { namespace: stage.namespace };
    await stage.createNamespace();
    await stage.exec('kapp', ['deploy', '-y', '-a', 'git.app', '-n', stage.namespace, '-f', 'old.yml']);
    const { uid } = (await stage.get('configmaps/from-git')).metadata;
    const files = await remoteApps(stage, metadata);
    const overlay = '#@ load("@ytt:overlay", "overlay")\n#@overlay/match by=overlay.all\n---\ndata:\n  key: overlaid\n';
    files['apps/chart.yml'].spec.template.push({ ytt: { inline: { paths: { 'overlay.yml': overlay } } } });
    await stage.write(files).ok('run apps');
    expect([(await stage.get('configmaps/from-git')).metadata.uid, await stage.get('configmaps/dropped')]).toEqual([
      uid,
      undefined,
    ]);
    expect((await stage.get('configmaps/chart')).data.key).toBe('overlaid');

    files['apps/http.yml'].spec.paused = true;
    await stage.write(files).ok('run apps');
    expect(await stage.names('configmaps')).toEqual(['chart', 'from-git', 'from-http']);
    await stage.ok(['delete', 'shop-apps', '--namespace', stage.namespace]);
    expect(await stage.names('configmaps')).toEqual([]);
  });
});

suite("the corpus's Apps", ['corpus', 'helm', 'kubectl'], () => {
  test('each is read, and renders from a local folder', async () => {
    const folder = path.join(CORPUS, 'kapp-controller');
    const files = readdirSync(folder).filter((name) => name.endsWith('.yml'));
    expect(files).toHaveLength(5);
    for (const name of files) {
      const text = readFileSync(path.join(folder, name), 'utf8');
      const space = new Workspace(
        text.includes('helmTemplate') ? below('work', CHART) : { 'work/a.yml': configMap('a') },
      );
      // Their overlays are for their own sources, so ytt's part is played by a program that makes one object.
      space.write({ '../bin/ytt': `#!/bin/sh\necho '${JSON.stringify(configMap('a'))}'` });
      const env = { PATH: `${space.path('../bin')}:${space.env.PATH}` };
      const { profiles } = await space.ok(['render', path.join(folder, name), '--local', 'work', '--to', 'out.tgz'], {
        env,
      });
      expect(profiles[0].apps).toMatchObject([{ deployer: 'kapp', namespace: 'default' }]);
    }
  });
});
