import { cpSync } from 'node:fs';
import { config, configMap } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { api, clusterSuite, Stage } from '../support/stage.js';
import { HELM_VERSIONS } from '../support/suites.js';

const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';

/** A stage with the test chart, whose CRD is in a group of the stage's own. */
function chartStage(program) {
  const stage = new Stage().prefer(program);
  cpSync('__tests__/fixtures/charts', stage.dir, { recursive: true });
  for (const file of ['store/values.yaml', 'store/crds/gadgets.yaml'])
    stage.write({ [file]: stage.read(file).replaceAll('example.com', stage.group) });
  stage.chart = async (values = {}, fields = {}) => {
    const apps = { store: { render: [{ helm: { chart: 'store', values } }], ...fields } };
    const { ref } = await stage.write({ 'waybill.yaml': config({ namespace: stage.namespace, apps }) }).ok('render');
    return ref;
  };
  stage.plainHelm = async (args = '') => {
    await stage.helm('dependency update store');
    await stage.helm(`upgrade --install store store --create-namespace ${args}`.trim());
  };
  stage.history = async () => JSON.parse(await stage.helm('history store --output json'));
  stage.password = async () => (await stage.get('secrets/login')).data.password;
  return stage;
}

/** What a namespace holds, without our marks, random values and what differs between any two namespaces. */
async function snapshot(stage) {
  const { items } = JSON.parse(
    await stage.kubectl(
      `get deployments,configmaps,secrets,gadgets.${stage.group} --selector !waybill/record --output json`,
    ),
  );
  const hooks = (await stage.get('pods?labelSelector=hook')).items;
  const ignored = /^(waybill\/.*|uid|resourceVersion|creationTimestamp|generation|managedFields|status|password)$/;
  const text = JSON.stringify([...items.filter(({ type = 'Opaque' }) => type === 'Opaque'), ...hooks], (key, value) =>
    ignored.test(key) ? undefined : value,
  );
  return JSON.parse(text.replaceAll(stage.namespace, 'NS'));
}

for (const program of HELM_VERSIONS) {
  clusterSuite(`the helm deployer with ${program}`, [program], () => {
    test.concurrent('leaves the cluster as plain Helm does, on install and on upgrade', async () => {
      const [ours, plain] = [chartStage(program), chartStage(program)];
      for (const [image, phase] of [
        ['web:1', 'install'],
        ['web:2', 'upgrade'],
      ]) {
        await Promise.all([
          ours.chart({ image }).then((ref) => ours.ok(['deploy', ref])),
          plain.plainHelm(`--set image=${image}`),
        ]);
        expect(await snapshot(ours)).toEqual(await snapshot(plain));
        expect((await ours.get('configmaps/settings')).data).toEqual({
          phase,
          alert: '{{ $labels.job }} is down\n---\n',
        });
      }
      const hooks = (await ours.get('pods?labelSelector=hook')).items.sort(
        (a, b) => a.metadata.resourceVersion - b.metadata.resourceVersion,
      );
      expect(hooks.map(({ metadata }) => metadata.name)).toEqual(['only-install', 'b-first', 'a-last']);
    });

    test.concurrent("Helm's own commands work afterwards", async () => {
      const stage = chartStage(program);
      for (const image of ['web:1', 'web:2']) await stage.ok(['deploy', await stage.chart({ image })]);
      expect(JSON.parse(await stage.helm('list --output json'))).toMatchObject([
        { name: 'store', chart: 'store-1.2.3', app_version: '4.5', revision: '2' },
      ]);
      expect(await stage.helm('get notes store')).toContain('Open store, and read {{ this }} as it is.');
      expect(await stage.helm('get manifest store')).toContain('image: web:2');
      expect(await stage.helm('get hooks store')).toMatch(/name: b-first/);
      expect(await stage.helm('test store')).toMatch(/check[^]*Succeeded/);
      await stage.helm('rollback store 1');
      expect((await stage.get('deployments/store')).spec.template.spec.containers[0].image).toBe('web:1');
      await stage.helm('uninstall store');
      expect([await stage.names('configmaps'), await stage.get('pods/goodbye')]).toEqual([[], expect.anything()]);
    });

    test.concurrent(
      'a plain install is taken over in place, its password never rotates, and its CRD is upgraded',
      async () => {
        const stage = chartStage(program);
        await stage.plainHelm('--set queue.size=large');
        const identity = async () => [await stage.password(), (await stage.get('deployments/store')).metadata.uid];
        const description = async () =>
          (await api.get(`${CRDS}/gadgets.${stage.group}`)).spec.versions[0].schema.openAPIV3Schema.description;
        const before = await identity();
        stage.write({ 'store/crds/gadgets.yaml': stage.read('store/crds/gadgets.yaml').replace('first', 'second') });
        await stage.ok(['deploy', await stage.chart({}, { deploy: { helm: { skipCrds: true } } })]);
        expect([await identity(), await description()]).toEqual([before, 'first']);
        await stage.ok(['deploy', await stage.chart({ image: 'web:2' })]);
        expect([await identity(), await description()]).toEqual([before, 'second']);
        await stage.ok(stage.release('rollback'));
        expect([
          await identity(),
          (await stage.history()).length,
          (await stage.helm('get values store --output json')).trim(),
        ]).toEqual([before, 4, 'null']);
        await stage.ok(stage.release('delete', '--prune-kind', 'CustomResourceDefinition'));
        expect(await description()).toBe('second');
        expect([await stage.get('pods/goodbye'), await stage.get('secrets/login')]).toEqual([
          expect.anything(),
          undefined,
        ]);
      },
    );

    test.concurrent('an install that was killed in its last hook is still an install', async () => {
      const stage = chartStage(program);
      const victim = stage.startProcess(['deploy', await stage.chart({ hookImage: 'task:never' }), '--lock-ttl', '1s']);
      await eventually(async () => (await stage.get('pods/tidy')).status.phase === 'Running');
      victim.child.kill('SIGKILL');
      await stage.finishPods();
      const { operations } = await stage.ok(['deploy', await stage.chart()]);
      expect(operations.map(({ description }) => description)).toContainEqual(expect.stringContaining('only-install'));
      expect((await stage.get('configmaps/settings')).data.phase).toBe('install');
    });

    test.concurrent('a release that a killed job left pending is recovered', async () => {
      const stage = chartStage(program);
      const waiting = { deploy: { helm: { flags: ['--wait'] } } };
      for (const status of ['pending-install', 'pending-upgrade']) {
        const bundle = await stage.chart({ image: 'web:missing' }, waiting);
        const victim = stage.startProcess(['deploy', bundle, '--lock-ttl', '1s'], { detached: true });
        await eventually(
          async () => (await stage.get('deployments/store')).spec.template.spec.containers[0].image === 'web:missing',
        );
        process.kill(-victim.child.pid, 'SIGKILL');
        await victim.done;
        expect((await stage.history()).at(-1).status).toBe(status);
        await stage.ok(['deploy', await stage.chart()]);
        expect([(await stage.history()).at(-1).status, await stage.get('pods/only-install')]).toEqual([
          'deployed',
          expect.anything(),
        ]);
      }
      await stage.patch('secrets/sh.helm.release.v1.store.v3', {
        metadata: { labels: { status: 'pending-rollback' } },
      });
      await stage.ok(['deploy', await stage.chart()]);
      expect((await stage.history()).map(({ status }) => status)).toEqual([
        expect.any(String),
        'failed',
        expect.stringMatching(/failed|superseded/),
        'deployed',
      ]);
    });

    test.concurrent(
      "a release that someone else has under way is not touched, and neither is another release's object",
      async () => {
        const stage = chartStage(program);
        await stage.plainHelm();
        expect(await stage.deployFails([configMap('queue')])).toMatch(/belongs to Helm release \S+\/store/);
        const ref = await stage.chart();
        await stage.ok(['deploy', ref]);
        const other = stage.spawn('helm', [
          'upgrade',
          'store',
          'store',
          '--namespace',
          stage.namespace,
          '--set',
          'hookImage=task:never',
        ]);
        await eventually(() => stage.get('pods/tidy'));
        expect(await stage.fails(1, ['deploy', ref])).toMatch(
          /is pending-upgrade, and no deploy of this release started that/,
        );
        expect((await stage.history()).at(-1).status).toBe('pending-upgrade');
        other.child.kill('SIGKILL');
      },
    );
  });
}

clusterSuite('a chart under another deployer', ['helm'], () => {
  test('keeps its generated password too', async () => {
    const stage = chartStage('helm');
    const deploy = async (image) =>
      stage.ok(['deploy', await stage.chart({ image }, { deploy: { apply: {} }, hooks: 'drop' })]);
    await deploy('web:1');
    const password = await stage.password();
    await deploy('web:2');
    expect([await stage.password(), (await stage.get('configmaps/settings')).data.phase]).toEqual([
      password,
      'upgrade',
    ]);
  });
});
