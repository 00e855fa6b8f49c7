import { startApiProxy } from '../support/api-proxy.js';
import { MAIN_DEPLOYERS } from '../support/deployers.js';
import {
  autoscaler,
  configMap,
  deployment,
  hookJob,
  httpRoute,
  LISTENS,
  mounting,
  secret,
  service,
  template,
} from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { cluster, clusterSuite, Stage } from '../support/stage.js';

/** A Deployment with a Service and a ConfigMap. Its pods report a number of `errors`. */
function version(n, { image = `web:${n}`, errors = 0, replicas = 2, more = [], ...settings } = {}) {
  const container = { env: [{ name: 'ERRORS', value: String(errors) }], readinessProbe: LISTENS };
  const pods = template('web', image, { ...mounting('settings'), container });
  pods.metadata.labels.scraped = 'true';
  const objects = [
    configMap('settings', { key: `v${n}` }),
    service('web'),
    deployment('web', image, { replicas, template: pods }),
  ];
  return { web: { canary: { steps: [10, 60] }, ...settings, objects: [...objects, ...more] } };
}

const STABLE = ['configmaps/settings', 'services/web', 'deployments/web'];
const left = (stage) => stage.marked('configmaps', 'services', 'deployments', 'jobs');
const stepsIn = ({ operations }) =>
  operations
    .filter(({ type }) => type === 'canary')
    .map(({ description, outcome }) => [parseInt(description), outcome]);
const canaryIn = async (stage) => (await stage.get('deployments?labelSelector=waybill/canary', 'apps/v1')).items[0];
const backendsIn = async (stage) =>
  (await stage.get('httproutes/web')).spec.rules[0].backendRefs.map(({ name, weight }) => [name, weight]);
const podsOf = async (stage, labels) => {
  const selector = encodeURIComponent(
    Object.entries(labels)
      .map((pair) => pair.join('='))
      .join(),
  );
  const { items } = await stage.get(`pods?labelSelector=${selector}`);
  return items.flatMap(({ metadata, spec }) => (metadata.deletionTimestamp ? [] : spec.containers[0].image)).sort();
};

/** Starts a deploy, and resolves when its canary is being watched. */
async function soaking(stage, apps, ...args) {
  const deploy = stage.startProcess(['deploy', await stage.bundle(apps), ...args]);
  await eventually(() => deploy.seen.stderr.includes('watching the canary') || deploy.child.exitCode !== null);
  expect(deploy.seen.stderr).toContain('watching the canary');
  return deploy;
}

for (const deployer of MAIN_DEPLOYERS)
  clusterSuite(`a canary under ${deployer.title}`, deployer.programs, () => {
    test.concurrent('that crashes leaves the stable objects as they were, and a good one leaves nothing', async () => {
      const stage = await deployer.newStage();
      expect(stepsIn(await stage.deploy(version(1)))).toEqual([]);
      const generation = await stage.generation('web');
      const failed = await stage.deployFailing(
        version(2, { image: 'web:crash' }),
        '--grace',
        '1s',
        '--rollback-on-failure',
      );
      expect([stepsIn(failed), failed.changes, failed.rollback]).toEqual([[[10, 'failed']], [], undefined]);
      expect(failed.problems[0].message).toMatch(/^web: canary at 10%: .*exited with code 1/);
      expect([await stage.generation('web'), await stage.value('settings'), await left(stage)]).toEqual([
        generation,
        'v1',
        STABLE,
      ]);

      expect(stepsIn(await stage.deploy(version(3)))).toEqual([
        [10, 'done'],
        [60, 'done'],
      ]);
      expect([await stage.value('settings'), await left(stage)]).toEqual(['v3', STABLE]);
    });
  });

clusterSuite('a canary', [], () => {
  test.concurrent(
    'is judged by its own pods on a real Prometheus, and goes through every step if it is good',
    async () => {
      const stage = new Stage({}, { WAYBILL_PROMETHEUS: cluster.prometheus });
      const verify = [
        { job: 'smoke' },
        { prometheus: { query: 'max(errors{namespace="$namespace", pod=~"$pods"})', max: 1 } },
      ];
      const more = [hookJob('smoke', 'test'), hookJob('migrate', 'before'), httpRoute('web', stage.host)];
      const app = (n, errors) =>
        version(n, {
          errors,
          hooks: 'run',
          canary: { steps: [10, 60], soak: '6s' },
          verify: [...verify, { soak: '6s' }],
          more,
        });
      // The stable pods would fail the query too.
      await stage.deploy(app(1, 9), '--no-wait');
      const failed = await stage.deployFailing(app(2, 5));
      expect(failed.problems).toEqual([
        { code: 'verify-failed', message: expect.stringMatching(/canary at 10%.*at most 1, and is 5\./) },
      ]);
      expect([await stage.generation('web'), await left(stage), await backendsIn(stage)]).toEqual([
        1,
        STABLE,
        [['web', 1]],
      ]);

      const good = await stage.bundle(app(3, 0));
      const { operations, plan } = await stage.ok(['diff', good]);
      expect(operations.map(({ type }) => type)).toEqual(['hook', 'canary', 'canary', 'verify', 'verify', 'verify']);
      expect((await stage.ok(['deploy', good, '--plan', plan])).operations).toEqual(
        operations.map((each) => ({ ...each, outcome: 'done' })),
      );
      expect([await left(stage), await backendsIn(stage)]).toEqual([STABLE, [['web', 1]]]);
      expect(await stage.ok(stage.release('status'))).toMatchObject({ healthy: true, apps: [{ drift: [] }] });
    },
  );

  test.concurrent(
    "runs behind the Service with its own ConfigMap, at its share of the live replicas, out of the HPA's sight",
    async () => {
      const stage = new Stage();
      const app = (n) => {
        const apps = version(n, { canary: { steps: [50], soak: '5m' }, more: [autoscaler('web')] });
        const { spec } = apps.web.objects[2];
        for (const labels of [spec.selector.matchLabels, spec.template.metadata.labels]) labels.track = 'stable';
        return apps;
      };
      await stage.deploy(app(1));
      await stage.patch('deployments/web/scale', { spec: { replicas: 3 } });
      const deploy = await soaking(stage, app(2));
      const { spec } = await canaryIn(stage);
      expect([
        spec.replicas,
        await stage.value(spec.template.spec.volumes[0].configMap.name),
        await stage.value('settings'),
      ]).toEqual([2, 'v2', 'v1']);
      expect(await podsOf(stage, { app: 'web' })).toEqual(['web:1', 'web:1', 'web:1', 'web:2', 'web:2']);
      expect(await podsOf(stage, { app: 'web', track: 'stable' })).toEqual(['web:1', 'web:1', 'web:1']);
      expect(await podsOf(stage, spec.selector.matchLabels)).toEqual(['web:2', 'web:2']);

      deploy.child.kill('SIGINT');
      await deploy.done;
      expect(await left(stage)).toEqual(STABLE);
    },
  );

  test.concurrent(
    'gets its exact share of a route, shows in status after a kill, and goes with the next command',
    async () => {
      const stage = new Stage();
      const app = (n) => version(n, { canary: { steps: [10], soak: '5m' }, more: [httpRoute('web', stage.host)] });
      const { digest } = await stage.deploy(app(1));
      const deploy = await soaking(stage, app(2), '--lock-ttl', '1s');
      deploy.child.kill('SIGKILL');
      const { name } = (await canaryIn(stage)).metadata;
      expect(await backendsIn(stage)).toEqual([
        ['web', 90],
        [name, 10],
      ]);
      const visits = async () => (await Promise.all(Array.from({ length: 50 }, () => stage.visit()))).sort();
      await eventually(async () => (await visits()).includes('2'));
      expect(await visits()).toEqual([...Array(45).fill('1'), ...Array(5).fill('2')]);
      const behind = async (service) => podsOf(stage, (await stage.get(`services/${service}`)).spec.selector);
      expect([await behind('web'), await behind(name)]).toEqual([['web:1', 'web:1'], ['web:2']]);
      expect((await stage.run(stage.release('status'))).stdout).toMatch(
        RegExp(`canary.*: Deployment .*${name}.*HTTPRoute`),
      );

      const { operations, changes } = await stage.ok(stage.release('rollback', '--to-digest', digest));
      expect(operations.map(({ type }) => type)).toEqual(Array(4).fill('cleanup'));
      expect(changes.filter(({ overwritten }) => overwritten)).toEqual([]);
      expect([await stage.generation('web'), await left(stage), await backendsIn(stage)]).toEqual([
        1,
        STABLE,
        [['web', 1]],
      ]);
      expect((await stage.ok(stage.release('status'))).apps[0]).not.toHaveProperty('canary');
    },
  );

  test.concurrent('stays while a route that cannot be restored still sends to it', async () => {
    const stage = new Stage();
    const app = (n) => version(n, { canary: { steps: [10] }, more: [httpRoute('web', stage.host)] });
    await stage.deploy(app(1));
    let writes = 0;
    const proxy = await startApiProxy(cluster, (request) =>
      request.writes && request.url.includes('httproutes') && ++writes > 1 ? { status: 403 } : undefined,
    );
    const bundle = await stage.bundle(app(2));
    const output = await stage
      .fails(1, ['deploy', bundle], stage.using({ cluster: { server: proxy.server } }))
      .finally(proxy.close);
    expect(output).toContain("could not remove the canary's weights");
    expect([await stage.generation('web'), (await backendsIn(stage))[1]]).toEqual([
      1,
      [(await canaryIn(stage)).metadata.name, 10],
    ]);
    await stage.ok(['deploy', bundle]);
    expect([await left(stage), await backendsIn(stage)]).toEqual([STABLE, [['web', 1]]]);
  });

  test.concurrent('tries the new value of a supplied secret, under a plan that was approved without it', async () => {
    const stage = new Stage();
    const web = deployment('web', '', { template: template('web', 'web:1', mounting('settings', 'login')) });
    const objects = [configMap('settings'), secret('login', { password: '${secret:DB}' }), web];
    const bundle = await stage.bundle({ web: { canary: { steps: [10] }, objects } }, { secrets: { supplied: ['DB'] } });
    await stage.ok(['deploy', bundle], { env: { WAYBILL_SECRET_DB: 'the-first' } });
    const { plan } = await stage.ok(['diff', bundle]);
    const rotated = await stage.ok(['deploy', bundle, '--plan', plan], { env: { WAYBILL_SECRET_DB: 'the-second' } });
    expect([stepsIn(rotated), await stage.names('secrets')]).toEqual([[[10, 'done']], ['login']]);
  });

  test.concurrent('has to stay ready for the window, also where the Deployment was paused by hand', async () => {
    const stage = new Stage();
    await stage.deploy(version(1));
    await stage.kubectl('rollout pause deployment web');
    const next = version(2, { health: { stableFor: '10s', grace: '1s' } });
    next.web.objects[2].spec.template.spec.containers[0].command = ['sh', '-c', 'httpd -p 8080; sleep 4; exit 9'];
    const { problems, changes } = await stage.deployFailing(next);
    expect([problems[0].message, changes]).toEqual([expect.stringMatching(/^web: canary at 10%: .*code 9/), []]);
  });

  test.concurrent('is not made for a rollback, nor if the pods stay as they are', async () => {
    const stage = new Stage();
    await stage.deploy(version(1));
    expect(stepsIn(await stage.deploy(version(2, { image: 'web:1', replicas: 3 })))).toEqual([]);
    expect(stepsIn(await stage.deploy(version(3, { image: 'web:1', restartOnChange: true })))).toHaveLength(2);
    expect(stepsIn(await stage.ok(stage.release('rollback')))).toEqual([]);
  });
});
