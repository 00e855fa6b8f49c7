import { startApiProxy } from '../support/api-proxy.js';
import {
  backendsIn,
  canaryIn,
  left,
  podsBehind,
  podsOf,
  soaking,
  STABLE,
  stepsIn,
  version,
} from '../support/canary.js';
import { MAIN_DEPLOYERS } from '../support/deployers.js';
import {
  autoscaler,
  configMap,
  deployment,
  hookJob,
  httpRoute,
  mounting,
  secret,
  template,
} from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { cluster, clusterSuite, Stage } from '../support/stage.js';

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
      const deployed = await stage.ok(['deploy', good, '--plan', plan]);
      expect(deployed.operations.map((each) => ({ ...each, measured: undefined }))).toEqual(
        operations.map((each) => ({ ...each, outcome: 'done' })),
      );
      expect([await left(stage), await backendsIn(stage)]).toEqual([STABLE, [['web', 1]]]);
      expect(await stage.ok(stage.release('status'))).toMatchObject({ healthy: true, apps: [{ drift: [] }] });
    },
  );

  test.concurrent(
    "runs behind the Service with the app's labels and its own ConfigMap, at its share of the live replicas",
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
      const all = ['web:1', 'web:1', 'web:1', 'web:2', 'web:2'];
      expect([await podsBehind(stage, 'web'), await podsOf(stage, { app: 'web', track: 'stable' })]).toEqual([
        all,
        all,
      ]);
      expect(deploy.seen.stderr).toMatch(/canary at 50%, with 2 pods, really 40% of the requests to Service/);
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
      expect([await podsBehind(stage, 'web'), await podsBehind(stage, name)]).toEqual([['web:1', 'web:1'], ['web:2']]);
      const status = await eventually(async () => {
        const result = await stage.run(stage.release('status', '--exit-code'));
        return result.stdout.includes('canary left') && result;
      });
      expect([status.code, status.stdout]).toEqual([3, expect.stringMatching(/At step 1 of 1, with 10% on the new/)]);
      expect(status.stdout).toMatch(RegExp(`canary was left.*: Deployment .*${name}(.|\\n {5})*HTTPRoute`));

      const { operations, changes } = await stage.ok(stage.release('rollback', '--to-digest', digest));
      expect(operations.map(({ type }) => type)).toEqual(Array(5).fill('cleanup'));
      expect(changes.filter(({ overwritten }) => overwritten)).toEqual([]);
      expect([await podsBehind(stage, 'web'), await left(stage), await backendsIn(stage)]).toEqual([
        ['web:1', 'web:1'],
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

  test.concurrent('is made for a change of config alone, but not for more replicas or a rollback', async () => {
    const stage = new Stage();
    await stage.deploy(version(1));
    expect(stepsIn(await stage.deploy(version(1, { replicas: 3 })))).toEqual([]);
    expect(stepsIn(await stage.deploy(version(2, { image: 'web:1' })))).toHaveLength(2);
    expect(stepsIn(await stage.ok(stage.release('rollback')))).toEqual([]);
  });

  test.concurrent('is left out where its pods would find no node, and the plan says why', async () => {
    const stage = new Stage();
    const app = (n) => {
      const apps = version(n, { replicas: 1 });
      const { spec } = apps.web.objects[2];
      const term = { topologyKey: 'kubernetes.io/hostname', labelSelector: spec.selector };
      spec.template.spec.affinity = { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } };
      spec.strategy = { rollingUpdate: { maxSurge: 0, maxUnavailable: 1 } };
      return apps;
    };
    await stage.deploy(app(1));
    const next = await stage.bundle(app(2));
    expect((await stage.run(['diff', next])).output).toMatch(
      /No canary for Deployment .*anti-affinity leaves room for 0/,
    );
    expect([stepsIn(await stage.ok(['deploy', next])), await podsBehind(stage, 'web')]).toEqual([[], ['web:2']]);
  });
});
