import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { runWorkflow } from '../support/act.js';
import { echoChart } from '../support/helmfile.js';
import { config, configMap } from '../support/objects.js';
import { startRegistry } from '../support/registry.js';
import { cluster, clusterSuite, Stage } from '../support/stage.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const shop = (cart, search) => ({
  cart: [configMap('cart', { key: cart })],
  search: [configMap('search', { key: search })],
});
const versions = (stage) => Promise.all(['cart', 'search'].map((name) => stage.value(name)));

test.each([
  [{ mode: 'deploy', bundle: 'x', 'dry-run': true }, /does not use the input "dry-run", and would go ahead/],
  [{ mode: 'run', plan: 'abc' }, /does not use the input "plan", and would go ahead/],
  [{ mode: 'delete', name: 'shop', apps: 'cart' }, /no input "apps". Did you mean "app"/],
  [{ mode: 'render', image: 'web=web:2' }, /no input "image". Did you mean "images"/],
  [{ mode: 'delete', name: 'shop', host: 'one' }, /no input "host". Did you mean "hosts"/],
  [{ mode: 'delete', name: 'shop', dry_run: true }, /no input "dry_run". Did you mean "dry-run"/],
  [{ mode: 'rollback', name: 'shop', app: '' }, /"app" is empty/],
  [{ mode: 'deploy', bundle: 'x', hosts: '' }, /"hosts" is empty/],
])('in the run of a push, the inputs %j are refused', async (inputs, message) => {
  const { code, stdout } = await new Workspace().action(inputs, { GITHUB_EVENT_NAME: 'push' });
  expect([code, stdout]).toEqual([2, expect.stringMatching(message)]);
});

clusterSuite('empty inputs under act', ['act', 'node24'], () => {
  const secrets = { KUBECONFIG: cluster.kubeconfig && readFileSync(cluster.kubeconfig, 'base64') };

  test.concurrent('a mistyped output is refused, and an omitted input is not', async () => {
    const stage = new Stage();
    await stage.deploy(shop('1', '1'));
    const bundle = stage.path(await stage.bundle(shop('2', '2')));
    const typo = '${{ steps.none.outputs.typo }}';
    const step = (inputs, mayFail = true) => ({
      uses: 'org/waybill@v1',
      'continue-on-error': mayFail,
      with: { kubeconfig: '${{ secrets.KUBECONFIG }}', ...inputs },
    });
    const guards = ['preview', 'plan', 'require-deployed', 'signer-repo', 'verify-key'];
    const steps = [
      step({ mode: 'delete', name: 'shop', namespace: stage.namespace, app: typo }),
      ...guards.map((name) => step({ mode: 'deploy', bundle, [name]: typo })),
      step({ mode: 'deploy', bundle, app: 'cart', plan: "${{ steps.none.outputs.typo || '(not set)' }}" }, false),
    ];
    stage.write({ 'flow.yml': { on: 'push', jobs: { all: { 'runs-on': 'ubuntu-latest', steps } } } });

    const { code, output } = await runWorkflow(stage, 'flow.yml', { secrets });
    expect({ code, output }).toMatchObject({ code: 0 });
    for (const name of ['app', ...guards]) expect(output).toContain(`The input "${name}" is empty`);
    expect(await versions(stage)).toEqual(['2', '1']);
  });

  test.concurrent('the example workflows roll back, freeze and unfreeze with a blank form', async () => {
    const stage = new Stage();
    await stage.deploy(shop('1', '1'));
    await stage.deploy(shop('2', '2'));
    const dispatch = async (name, ...args) => {
      const text = readFileSync(path.resolve(`examples/workflows/${name}.yml`), 'utf8');
      stage.write({ 'flow.yml': text.replaceAll('namespace: shop', `namespace: ${stage.namespace}`) });
      const { code, output } = await runWorkflow(stage, 'flow.yml', { event: 'workflow_dispatch', secrets, args });
      expect({ code, output }).toMatchObject({ code: 0 });
    };
    await dispatch('rollback');
    expect(await versions(stage)).toEqual(['1', '1']);
    await dispatch('freeze', '--input', 'reason=Incident');
    expect(await stage.fails(4, 'deploy v2.tgz')).toContain('Incident');
    await dispatch('freeze');
    await stage.ok('deploy v2.tgz');
  });
});

clusterSuite("an older push's run", ['git'], () => {
  test.concurrent('skips apps that run a newer commit, unless it is a re-run or deploys another commit', async () => {
    const stage = new Stage();
    await stage.exec('git', ['init', '-q']);
    const commit = async (version) => {
      await stage.exec('git', ['commit', '-q', '--allow-empty', '-m', version]);
      return [await stage.bundle(shop(version, version)), (await stage.exec('git', ['rev-parse', 'HEAD'])).trim()];
    };
    const [[old, oldCommit], [fresh, freshCommit]] = [await commit('old'), await commit('new')];
    const push = { GITHUB_EVENT_NAME: 'push', GITHUB_RUN_ATTEMPT: '1', GITHUB_SHA: oldCommit };
    const outcomeOf = async (env) => {
      await stage.ok(['deploy', fresh]);
      const { plan } = (await stage.action({ mode: 'diff', bundle: old }, env)).outputs;
      expect((await stage.action({ mode: 'deploy', bundle: old, plan }, env)).code).toBe(0);
      return stage.value('cart');
    };
    expect(await outcomeOf(push)).toBe('new');
    for (const other of [
      { GITHUB_RUN_ATTEMPT: '2' },
      { GITHUB_EVENT_NAME: 'workflow_dispatch' },
      { GITHUB_SHA: freshCommit },
    ])
      expect(await outcomeOf({ ...push, ...other })).toBe('old');
  });
});

suite('options of a render', ['helm', 'kubectl', 'docker-registry', 'oras'], () => {
  const withCharts = (...apps) =>
    new Workspace({
      ...echoChart('one'),
      ...echoChart('two'),
      'values.yaml': 'tag: x',
      'waybill.yaml': config({
        apps: Object.fromEntries(
          apps.map((charts, index) => [`app${index}`, { render: charts.map((chart) => ({ helm: { chart } })) }]),
        ),
      }),
    });
  const tagged = async (space) =>
    (await space.objects('shop.waybill.tgz')).flatMap(({ metadata, data }) =>
      JSON.parse(data.key).tag ? metadata.name : [],
    );

  test.concurrent.each(['--set tag=x', '--set-literal tag=x', '--values values.yaml'])(
    '%s reaches different charts only with --app',
    async (option) => {
      const space = withCharts(['one'], ['two']);
      expect(await space.fails(2, `render ${option}`)).toMatch(/different charts, in app0, app1/);
      expect(await withCharts(['one', 'two']).fails(2, `render ${option}`)).toMatch(/different charts, in app0/);
      await space.ok(`render ${option} --app app1`);
      expect(await tagged(space)).toEqual(['app1']);
    },
  );

  test.concurrent('--set reaches several apps of one chart, however its path is written', async () => {
    const space = withCharts(['one'], ['./one/']);
    await space.ok('render --set tag=x --strict');
    expect(await tagged(space)).toEqual(['app0', 'app1']);
  });

  test.concurrent('one that does nothing for its source is refused', async () => {
    const space = new Workspace({ 'a.yaml': configMap('a') });
    await space.ok('render a.yaml --to a.tgz');
    for (const line of [
      'a.tgz --local .',
      'a.tgz --no-cache',
      'a.tgz --set a=b',
      'a.yaml --skip-commands',
      'a.yaml --allow-unverified',
      'a.yaml --context prod',
    ])
      expect(await space.fails(2, `render ${line}`)).toContain(`Remove ${line.split(' ')[1]}.`);
  });

  test.concurrent('--to replaces a bundle, and no other gzip file', async () => {
    const space = new Workspace({ 'a.yaml': configMap('a'), 'dump.waybill.tgz': gzipSync('precious'), ...echoChart() });
    await space.exec('helm', ['package', 'echo']);
    await space.ok('render a.yaml --to out/');
    await space
      .write({ 'out/notes.txt': 'mine' })
      .exec('tar', ['-czf', 'backup.tgz', '-C', 'out', ...space.list('out')]);
    for (const file of ['dump.waybill.tgz', 'echo-1.0.0.tgz', 'backup.tgz']) {
      const before = readFileSync(space.path(file));
      expect(await space.fails(2, `render a.yaml --to ${file}`)).toMatch(/something other than a bundle/);
      expect(readFileSync(space.path(file))).toEqual(before);
    }
    await space.ok('render a.yaml --to a.tgz');
    await space.ok('render a.yaml --to a.tgz --name other');
    expect((await space.ok('inspect a.tgz')).name).toBe('other');
  });

  test.concurrent("--to moves a bundle's tag in a registry, and no other", async () => {
    const space = new Workspace({ 'a.yaml': configMap('a') });
    const registry = await startRegistry(space, {});
    try {
      await space.exec('oras', ['push', '--plain-http', `${registry.host}/web:1`, 'a.yaml']);
      expect(await space.fails(2, `render a.yaml --to oci://${registry.host}/web:1`)).toMatch(
        /web:1 holds something other/,
      );
      for (const name of ['one', 'two'])
        await space.ok(`render a.yaml --name ${name} --to oci://${registry.host}/web:2`);
      expect((await space.ok(`inspect oci://${registry.host}/web:2`)).name).toBe('two');
    } finally {
      await registry.stop();
    }
  });
});
