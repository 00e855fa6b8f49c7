import { which } from '../../scripts/programs.js';
import { startApiProxy } from '../support/api-proxy.js';
import { claim, configMap, deployment, failing, job, namespace, service } from '../support/objects.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';

const helmStage = () => Object.assign(new Stage(), { everyApp: { deploy: { helm: {} } } });
const hook = (name, events, image = 'task:1') => job(name, image, {}, { annotations: { 'helm.sh/hook': events } });
const described = ({ operations }, type) =>
  operations.filter((each) => each.type === type).map(({ description }) => description);
const actions = ({ changes }) => changes.map(({ action, object }) => `${action} ${object.name}`);

/** Renders objects as a chart, which is what makes hooks of them. */
async function chart(stage, objects, deploy = { helm: {} }) {
  const folder = `chart-${stage.list().length}`;
  stage.write({
    [`${folder}/Chart.yaml`]: 'apiVersion: v2\nname: web\nversion: 1.0.0',
    [`${folder}/templates/all.yaml`]: objects.map((each) => `---\n${JSON.stringify(each)}\n`).join(''),
  });
  return stage.bundle({ web: { render: [{ helm: { chart: `../${folder}` } }], deploy } });
}

clusterSuite('a diff', ['helm'], () => {
  test.concurrent('shows the hooks that would run, and no others', async () => {
    const stage = new Stage();
    const objects = (image) => [
      configMap('a'),
      hook('migrate', 'pre-upgrade', image),
      hook('seed', 'post-install'),
      hook('bye', 'pre-delete'),
    ];
    const [first, second] = [await chart(stage, objects('task:1')), await chart(stage, objects('task:2'))];
    expect(described(await stage.ok(['deploy', first]), 'hook')).toEqual([
      expect.stringMatching(/seed \(post-install\)/),
    ]);
    expect((await stage.run(['diff', first, '--exit-code'])).code).toBe(0);

    const { code, outputs, summary } = await stage.action({ mode: 'diff', bundle: second, 'exit-code': true });
    expect([code, outputs.changed]).toEqual([3, 'true']);
    expect(summary).toMatch(/migrate \(pre-upgrade\)[^]*- +- image: task:1\n\+ +- image: task:2/);
    expect(summary).not.toMatch(/seed|bye/);
    const silent = await chart(stage, objects('task:2'), { helm: { flags: ['--no-hooks'] } });
    expect(described(await stage.ok(['diff', silent]), 'hook')).toEqual([]);
    expect(described(await stage.ok(stage.release('delete', '--dry-run')), 'hook')).toEqual([
      `Job ${stage.namespace}/bye (pre-delete)`,
    ]);
  });

  test.concurrent('shows commands and a change of deployer, also between two bundles', async () => {
    const stage = new Stage();
    const objects = [configMap('a')];
    const first = await stage.bundle(objects);
    await stage.ok(['deploy', first]);
    const withCommand = await stage.bundle({ web: { objects, before: [{ run: ['echo', 'two words'] }] } });
    const withKubectl = await stage.bundle({ web: { objects, deploy: { kubectl: { serverSide: true } } } });
    for (const against of [[], ['--against', first]]) {
      const diff = (bundle) => stage.run(['diff', bundle, '--exit-code', ...against]);
      expect(await diff(withCommand)).toMatchObject({
        code: 3,
        stdout: expect.stringContaining('before: echo "two words"'),
      });
      expect(await diff(withKubectl)).toMatchObject({
        code: 3,
        stdout: expect.stringContaining('change from apply to kubectl {"serverSide":true}'),
      });
    }
  });

  test.concurrent.each([
    ['kubectl', 'an unchanged object', 'same'],
    ['helm', 'an unchanged object', 'same'],
    ['kubectl', 'an object that it has just created', 'new'],
  ])('sees an edit that was made while %s ran, to %s', async (tool, _, name) => {
    const stage = Object.assign(new Stage(), { everyApp: { deploy: { [tool]: {} } } });
    await stage.deploy([configMap('same')]);
    const bundle = await stage.bundle([configMap('same'), configMap('new')]);
    const edit = `${which('kubectl')} patch configmap ${name} --namespace ${stage.namespace} --patch '{"data":{"key":"edited"}}'`;
    stage.write({ [`../bin/${tool}`]: `#!/bin/sh\n${which(tool)} "$@" || exit\n[ "$1" = version ] || ${edit}` });
    await stage.ok(['deploy', bundle], { env: { PATH: `${stage.path('../bin')}:${stage.env.PATH}` } });
    expect([await stage.value(name), actions(await stage.ok(['diff', bundle]))]).toEqual([
      'edited',
      [`update ${name}`],
    ]);
  });
});

clusterSuite('the report of a failure', ['helm'], () => {
  test.concurrent('has what Helm changed before its hook failed', async () => {
    const stage = new Stage();
    await stage.ok(['deploy', await chart(stage, [configMap('a'), configMap('same')])]);
    const objects = [
      configMap('a', { key: 'new' }),
      configMap('same'),
      configMap('b'),
      hook('check', 'post-upgrade', 'task:crash'),
    ];
    const { code, json } = await stage.run(['deploy', await chart(stage, objects), '--json']);
    expect([code, actions(json)]).toEqual([1, ['update a', 'create b']]);
    expect(json.operations.filter(({ type }) => type === 'hook')).toMatchObject([{ outcome: 'failed' }]);
  });

  test.concurrent('has no change if the hook failed before any', async () => {
    const stage = new Stage();
    await stage.ok(['deploy', await chart(stage, [configMap('a')])]);
    const objects = [
      configMap('a', { key: 'new' }),
      hook('check', 'pre-upgrade', 'task:crash'),
      hook('later', 'post-upgrade'),
    ];
    const { json } = await stage.run(['deploy', await chart(stage, objects), '--json']);
    expect([actions(json), described(json, 'hook')]).toEqual([[], [expect.stringContaining('check')]]);
  });

  test.concurrent.each(['deploy', 'delete'])('has what the prune of a %s deleted before it failed', async (command) => {
    const stage = new Stage();
    await stage.deploy([configMap('goes'), configMap('stuck')]);
    const args = command === 'deploy' ? ['deploy', await stage.bundle([deployment('web')])] : stage.release('delete');
    const proxy = await startApiProxy(cluster, ({ method, url }) =>
      method === 'DELETE' && url.endsWith('/stuck') ? { status: 403 } : undefined,
    );
    const { code, json } = await stage
      .run([...args, '--json'], stage.using({ cluster: { server: proxy.server } }))
      .finally(proxy.close);
    expect([code, json.counts.pruned, (json.error ?? json).problems[0].code]).toEqual([1, 1, 'prune-failed']);
    expect(actions(await stage.ok(args))).toEqual(['delete stuck']);
  });
});

clusterSuite('preflight', [], () => {
  const invalid = (metadata) => ({
    ...service('web'),
    metadata: { name: 'web', ...metadata },
    spec: { ports: [{ port: 99999 }] },
  });

  test.concurrent.each([
    ["an app's namespace", (name) => ({ namespace: name, objects: [invalid()] })],
    ['a namespace of the bundle', (name) => [namespace(name), invalid({ namespace: name })]],
  ])('checks objects for %s that does not exist yet', async (_, app) => {
    const stage = Object.assign(new Stage(), { everyApp: { validate: false } });
    const missing = `${stage.namespace}-new`;
    const bundle = await stage.bundle({ fine: [configMap('fine')], bad: app(missing) });
    for (const command of ['diff', 'deploy'])
      expect(await stage.fails(1, [command, bundle])).toMatch(/Service \S+-new\/web: .*99999/);
    expect([await stage.value('fine'), await api.get(`/api/v1/namespaces/${missing}`)]).toEqual([undefined, undefined]);
  });

  test.concurrent('does not hold the quota or the names of another namespace against them', async () => {
    const stage = new Stage();
    await stage.deploy([configMap('taken')]);
    await stage.kubectl('create quota none --hard=services=0');
    const app = { namespace: `${stage.namespace}-new`, objects: [service('web'), configMap('taken')] };
    expect((await stage.deploy({ web: [configMap('taken')], app })).counts.created).toBe(2);
  });
});

clusterSuite("a tool's own deletes", ['helm'], () => {
  const kept = configMap('x', undefined, { annotations: { 'helm.sh/resource-policy': 'keep' } });
  const notes = async (stage) =>
    Object.keys((await stage.get('configmaps/x')).metadata.annotations).filter((key) => /spared|policy/.test(key));

  test.concurrent.each([
    ['a rollback', ['--rollback-on-failure']],
    ['no rollback', []],
  ])("are held off without hiding the user's keep mark, after a failure and %s", async (_, flags) => {
    const stage = helmStage();
    await stage.deploy([configMap('a'), configMap('x')]);
    await stage.deployFailing({ web: failing([configMap('a')]) }, ...flags);
    expect(await notes(stage)).toHaveLength(flags.length > 0 ? 0 : 2);
    await stage.deploy([configMap('a'), kept]);
    expect((await stage.deploy([configMap('a')])).counts).toMatchObject({ kept: 1, pruned: 0 });
    expect(await notes(stage)).toEqual(['helm.sh/resource-policy']);
  });

  test.concurrent('spare a claim when an app is renamed and keeps its Helm release', async () => {
    const stage = new Stage();
    const deploy = { helm: { releaseName: 'web' } };
    await stage.deploy({ old: { deploy, objects: [configMap('a'), claim('data')] }, other: [configMap('other')] });
    const renamed = { fresh: { deploy, objects: [configMap('a')] }, other: [configMap('other')] };
    expect(await stage.fails(2, ['deploy', await stage.bundle(renamed), '--app', 'fresh'])).toMatch(/deploy all apps/);
    await stage.deploy(renamed);
    await stage.deploy(renamed, '--app', 'other');
    const { revisions } = await stage.ok(stage.release('history'));
    expect([await stage.names('persistentvolumeclaims'), Object.keys(revisions.at(-1).apps)]).toEqual([
      ['data'],
      ['fresh', 'other'],
    ]);
  });

  test.concurrent.each([
    ['first', ['a', 'b']],
    ['last', ['b', 'a']],
  ])('spare an object that moves, when its old app is deployed %s', async (_, order) => {
    const stage = helmStage();
    await stage.deploy({ a: [configMap('a'), configMap('x')], b: [configMap('b')] });
    const { uid } = (await stage.get('configmaps/x')).metadata;
    const moved = await stage.bundle({ a: [configMap('a')], b: [configMap('b'), configMap('x')] });
    for (const app of order) await stage.ok(['deploy', moved, '--app', app]);
    expect((await stage.get('configmaps/x'))?.metadata.uid).toBe(uid);
    await stage.ok(['deploy', moved]);
    expect(await notes(stage)).toEqual([]);
  });
});
