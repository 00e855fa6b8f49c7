import { startApiProxy } from '../support/api-proxy.js';
import { claim, crd, deployment, job, object, secret, workload } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { cluster, clusterSuite, Stage } from '../support/stage.js';

clusterSuite('health', [], () => {
  test.concurrent.each([
    ['Deployment', 'missing', 'ImagePullBackOff'],
    ['DaemonSet', 'noconfig', 'CreateContainerConfigError'],
  ])('a %s fails early on %s, although its old generation is ready', async (kind, tag, reason) => {
    const stage = new Stage();
    await stage.deploy([workload(kind, 'web')]);
    const said = await stage.deployFails([workload(kind, 'web', `web:${tag}`)], '--grace', '1s');
    expect(said).toMatch(new RegExp(`failed: container main of pod web-\\S+ is in ${reason}[^]*BackOff: Simulated`));
  });

  test.concurrent(
    "a crash shows the pod's log without Secret values, and deploying it again is no success",
    async () => {
      const stage = new Stage();
      const crashing = deployment('web', 'web:crash');
      crashing.spec.template.metadata.annotations = { 'test/log': 'cannot log in with canary-value' };
      const bundle = await stage.bundle([crashing, secret('db', { password: 'canary-value' })]);
      for (let run = 0; run < 2; run++) {
        expect(await stage.fails(1, ['deploy', bundle, '--grace', '1s'])).toMatch(
          /CrashLoopBackOff[^]*cannot log in with \*\*\*/,
        );
      }
    },
  );

  test.concurrent.each(['Deployment', 'StatefulSet'])(
    'the crashing pods of an old %s do not fail the fix',
    async (kind) => {
      const stage = new Stage();
      await stage.deployFails([workload(kind, 'web', 'web:crash')], '--grace', '1s');
      expect((await stage.deploy([workload(kind, 'web', 'web:slow')], '--grace', '0.1s')).outcome).toBe('succeeded');
    },
  );

  test.concurrent('a pod that recovers within the grace is no failure', async () => {
    expect((await new Stage().deploy([deployment('web', 'web:flaky')])).outcome).toBe('succeeded');
  });

  test.concurrent('a failed Job, an exceeded deadline and a timeout each say what happened', async () => {
    const apps = {
      a: [job('a', 'task:crash')],
      b: [deployment('b', 'web:never', { progressDeadlineSeconds: 1 })],
      c: [deployment('c', 'web:never')],
    };
    const said = await new Stage().deployFails(apps, '--timeout', '10s');
    expect(said).toMatch(/a failed: BackoffLimitExceeded[^]*Last log lines/);
    expect(said).toMatch(/b failed: ProgressDeadlineExceeded/);
    expect(said).toMatch(/Timed out after 10s waiting for Deployment \S+c: 0 of 1 pods available/);
  });

  test.concurrent('nothing hangs on what will not become ready by itself', async () => {
    const stage = new Stage();
    const objects = (image) => [
      workload('StatefulSet', 'on-delete', image, { updateStrategy: { type: 'OnDelete' } }),
      workload('StatefulSet', 'partitioned', image, {
        replicas: 2,
        updateStrategy: { rollingUpdate: { partition: 1 } },
      }),
      deployment('paused', 'web:never', { paused: true }),
      deployment('none', 'web:never', { replicas: 0 }),
      job('suspended', 'task:1', { suspend: true }),
      job('tidy', 'task:1', { ttlSecondsAfterFinished: 0 }),
      claim('data'),
      crd(stage.group),
      object(`${stage.group}/v1`, 'Widget', 'mute'),
    ];
    const apps = (image) => ({
      web: objects(image),
      optional: { health: false, objects: [deployment('optional', 'web:never')] },
    });
    for (const image of ['web:1', 'web:2'])
      expect((await stage.deploy(apps(image), '--timeout', '60s')).outcome).toBe('succeeded');
  });

  test.concurrent('a custom resource is waited for until its condition is true for this generation', async () => {
    const stage = new Stage();
    const version = `${stage.group}/v1`;
    const apps = (size) => ({
      web: {
        health: { conditions: { Widget: 'Synced' } },
        objects: [crd(stage.group), object(version, 'Widget', 'w', { spec: { size } })],
      },
    });
    const report = (observedGeneration, type) =>
      stage.patch(
        'widgets/w/status',
        { status: { observedGeneration, conditions: [{ type, status: 'True', message: 'said so' }] } },
        version,
      );
    await stage.deploy(apps(1), '--no-wait');
    await report(1, 'Synced');
    const { done, seen } = stage.start(['deploy', await stage.bundle(apps(2))]);
    await eventually(() => /has not seen this change/.test(seen.stderr));
    await report(2, 'Synced');
    expect((await done).code).toBe(0);
    await report(3, 'Stalled');
    expect(await stage.deployFails(apps(3))).toMatch(/Widget \S+ failed: said so/);
  });

  test.concurrent('objects are watched, not polled, and the watch resumes after a drop and a 410', async () => {
    const stage = new Stage();
    const gone = { status: 200, body: '{"type":"ERROR","object":{"kind":"Status","code":410}}\n' };
    const faults = [{ cutAfter: 100 }, gone, { status: 410 }];
    const proxy = await startApiProxy(cluster, ({ url }) =>
      /deployments\?watch/.test(url) ? faults.shift() : undefined,
    );
    const bundle = await stage.bundle(['a', 'b', 'c', 'd', 'e'].map((name) => deployment(name, 'web:slow')));
    await stage.ok(['deploy', bundle], stage.using({ cluster: { server: proxy.server } })).finally(proxy.close);
    expect(faults).toEqual([]);
    expect(proxy.requests.filter(({ method, url }) => method === 'GET' && /deployments\/\w/.test(url))).toEqual([]);
  });
});
