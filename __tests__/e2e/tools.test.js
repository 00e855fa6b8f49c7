import { createHash } from 'node:crypto';
import { readFileSync, symlinkSync } from 'node:fs';
import https from 'node:https';
import { ENTRY, which } from '../../scripts/programs.js';
import { startApiProxy } from '../support/api-proxy.js';
import { makeCertificates } from '../support/cluster/certificates.js';
import { serveFolder } from '../support/file-server.js';
import { config, configMap, plainApp, secret } from '../support/objects.js';
import { listen } from '../support/servers.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';
import { Workspace } from '../support/workspace.js';

const sha256 = (content) => createHash('sha256').update(content).digest('hex');

test.each([
  ['kubectl', 'flags', '--server=https://127.0.0.1:1'],
  ['kubectl', 'flags', '-f'],
  ['kubectl', 'flags', '--validate --token=x'],
  ['helm', 'flags', '--post-renderer=./run'],
  ['kpt', 'flags', '--kubeconfig=x'],
  ['kapp', 'rawOptions', '--kubeconfig-context=x'],
])('%s refuses %s %s at render, and again at deploy', async (name, key, flag) => {
  const withFlags = (...flags) => ({
    'waybill.yaml': config({ apps: { web: plainApp('a.yaml', { deploy: { [name]: { [key]: flags } } }) } }),
  });
  const space = new Workspace({ 'a.yaml': configMap('a'), ...withFlags(flag) });
  expect(await space.fails(2, 'render')).toMatch(/waybill\.yaml:\d+: .* is not accepted/);
  const { digest } = await space.write(withFlags()).ok('render --to out/');
  const waybill = space.read('out/waybill.json').replace(`"${key}": []`, `"${key}": ["${flag}"]`);
  space.write({
    'out/waybill.json': waybill,
    'out/provenance.json': space.read('out/provenance.json').replace(digest.slice(7), sha256(waybill)),
  });
  expect(await space.fails(4, 'deploy out')).toMatch(/is not accepted/);
});

clusterSuite('tools', ['helm3', 'node24'], () => {
  const through = (deploy, ...objects) => ({ web: { deploy, objects: [configMap('a'), ...objects] } });

  test('a missing tool is reported before anything changes', async () => {
    const stage = new Stage();
    expect(await stage.fails(2, ['deploy', await stage.bundle(through({ helm: {} }))], { env: { PATH: '' } })).toMatch(
      /needs helm/,
    );
    expect(await api.get(`/api/v1/namespaces/${stage.namespace}`)).toBeUndefined();
  });

  test('a rollback that lacks its tool is refused before it takes the lock', async () => {
    const stage = new Stage();
    await stage.deploy(through({ helm: {} }));
    await stage.deploy(through({ helm: {} }, configMap('b')));
    const proxy = await startApiProxy(cluster);
    const { env } = stage.using({ cluster: { server: proxy.server } });
    const refusal = stage.fails(2, stage.release('rollback'), { env: { ...env, PATH: '' } });
    expect(await refusal.finally(proxy.close)).toMatch(/needs helm/);
    expect(new Set(proxy.requests.map(({ method }) => method))).toEqual(new Set(['GET']));
  });

  test.each([
    [undefined, '400'],
    ['50', '50'],
  ])('where GOGC is %s, Helm runs with %s', async (GOGC, expected) => {
    const stage = new Stage({
      '../bin/helm': `#!/bin/sh\n[ "$1" = version ] || echo "$1 $GOGC" >> "$HOME/runs"\nexec ${which('helm')} "$@"\n`,
      'shop/Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 1.0.0\n',
      'shop/templates/a.yaml': configMap('a'),
    });
    const env = { GOGC, PATH: `${stage.path('../bin')}:${stage.env.PATH}` };
    await stage.ok(['run', 'shop', '--namespace', stage.namespace], { env });
    expect(stage.read('../home/runs')).toBe(`template ${expected}\nupgrade ${expected}\n`);
  });

  test('another major version than the recorded one gives a warning', async () => {
    const stage = new Stage().prefer('helm3');
    const { code, stderr } = await stage.run(['deploy', await stage.bundle(through({ helm: { version: '4.0.0' } }))]);
    expect([code, stderr]).toEqual([0, expect.stringMatching(/warning: .*made for helm 4.0.0, and this is helm 3/)]);
  });

  test('the Action installs a missing tool from a mirror, once, and only if the checksum matches', async () => {
    const stage = new Stage({ '../bin/.keep': '' });
    const platform = `${process.platform}-${process.arch === 'x64' ? 'amd64' : process.arch}`;
    const archive = `mirror/get.helm.sh/helm-v3.19.0-${platform}.tar.gz`;
    stage.write({ [`${platform}/helm`]: `#!/bin/sh\nexec ${which('helm3')} "$@"\n`, [archive]: '' });
    await stage.exec('tar', ['-czf', archive, platform]);
    for (const program of ['tar', 'gzip']) symlinkSync(which(program), stage.path(`../bin/${program}`));
    // What azure/setup-helm leaves in the tool cache.
    const theirs = `../cache/helm/3.19.0/${process.arch}`;
    stage.write({ [`${theirs}/${platform}/helm`]: '#!/bin/sh\nexit 1\n', [`${theirs}.complete`]: '' });
    const mirror = await serveFolder(stage.path('mirror'));
    const inputs = {
      mode: 'deploy',
      bundle: await stage.bundle(through({ helm: { version: '3.19.0' } })),
      'tool-mirror': mirror.url,
    };
    const deploy = () =>
      stage.action(inputs, { PATH: stage.path('../bin'), RUNNER_TOOL_CACHE: stage.path('../cache') });

    stage.write({ [`${archive}.sha256`]: sha256('other') });
    expect(await deploy()).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('does not match its published checksum'),
    });
    stage.write({ [`${archive}.sha256`]: `${sha256(readFileSync(stage.path(archive)))}\n` });
    for (let run = 0; run < 2; run++) expect((await deploy()).code).toBe(0);
    await mirror.close();
    expect(mirror.requests).toHaveLength(4);
    expect((await stage.helm('list --short')).trim()).toBe('web');
  });

  test("GitHub's libraries trust the authorities that Waybill does", async () => {
    const stage = new Stage();
    const { ca, serving } = makeCertificates(stage.env.HOME);
    const requests = [];
    const answer = (request, response) => response.writeHead(404).end(String(requests.push(request.url)));
    const mirror = await listen(https.createServer(serving, answer), 'https');
    const env = {
      PATH: '',
      SSL_CERT_DIR: stage.write({ 'trusted/own.pem': ca }).path('trusted'),
      RUNNER_TOOL_CACHE: stage.path('../cache'),
      INPUT_MODE: 'deploy',
      INPUT_BUNDLE: await stage.bundle(through({ helm: { version: '3.19.0' } })),
      'INPUT_TOOL-MIRROR': mirror.url,
    };
    await stage.spawn(which('node24'), [ENTRY], { env }).done.finally(mirror.close);
    expect(requests).toContainEqual(expect.stringContaining('helm-v3.19.0'));
  });

  test('kapp gets exactly its app, options and Config, and its output is shown without Secret values', async () => {
    const recorder = '#!/bin/sh\n[ "$1" = version ] && exit\necho "$@" > "$HOME/args"\ntee "$HOME/input"\n';
    const stage = new Stage({ '../bin/kapp': recorder });
    stage.env.PATH = `${stage.path('../bin')}:${stage.env.PATH}`;
    await stage.deploy([configMap('a')]);
    const kapp = { app: 'mine', intoNs: stage.namespace, rawOptions: ['--diff-changes'] };
    const objects = [
      secret('db', { password: 'canary-value' }, { namespace: 'elsewhere' }),
      { apiVersion: 'kapp.k14s.io/v1alpha1', kind: 'Config', rebaseRules: [] },
    ];
    expect(await stage.deployFails(through({ kapp }, ...objects))).toMatch(
      /cannot go from apply to kapp app \S+mine in place.*Deploy a bundle without the app/,
    );

    const { stderr } = await stage.run(['deploy', await stage.bundle({ other: { deploy: { kapp }, objects } })]);
    const expected = `deploy --app=mine --namespace=NS --yes --file=- --wait=false --wait-timeout=Ns --tty --into-ns=NS --diff-changes\n`;
    expect(stage.read('../home/args').replaceAll(stage.namespace, 'NS').replace(/=\d+s/, '=Ns')).toBe(expected);
    expect(stage.read('../home/input')).toMatch(new RegExp(`namespace: ${stage.namespace}[^]*kind: Config`));
    expect(stderr).toMatch(/other: kapp \| +password: \*\*\*/);
    expect(stage.list('../tmp')).toEqual([]);
  });

  /** A stage on which `tool` only records its arguments. */
  function recording(tool) {
    const stage = new Stage({ [`../bin/${tool}`]: '#!/bin/sh\n[ "$1" = version ] || echo "$@" >> "$HOME/runs"\n' });
    stage.env.PATH = `${stage.path('../bin')}:${stage.env.PATH}`;
    return Object.assign(stage, { runs: () => stage.read('../home/runs').trim().split('\n') });
  }

  test.concurrent.each([
    ['kpt', 'config.kubernetes.io/depends-on', /--reconcile-timeout=\d+s/],
    ['kapp', 'kapp.k14s.io/change-rule', /--wait=true/],
  ])('%s itself waits only where an object has %s', async (tool, annotation, waits) => {
    const stage = recording(tool);
    for (const annotations of [{}, { [annotation]: 'something' }]) {
      const objects = [configMap('a', undefined, { annotations })];
      await stage.run(['deploy', await stage.bundle({ web: { deploy: { [tool]: {} }, objects } })]);
    }
    expect(stage.runs().map((args) => waits.test(args))).toEqual([false, true]);
  });

  test.concurrent.each([
    ['${secret:DB}', 2],
    ['written-out', 1],
  ])('with the value %s in a versioned Secret, two deploys run kapp %d times', async (password, runs) => {
    const stage = recording('kapp');
    const objects = [secret('db', { password }, { annotations: { 'kapp.k14s.io/versioned': '' } })];
    const bundle = await stage.bundle({ web: { deploy: { kapp: {} }, objects } }, { secrets: { supplied: ['DB'] } });
    for (let n = 0; n < 2; n++) await stage.ok(['deploy', bundle], { env: { WAYBILL_SECRET_DB: 'a-password' } });
    expect(stage.runs()).toHaveLength(runs);
  });
});
