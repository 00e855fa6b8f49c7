// A canary's pods end some time after its Deployment is deleted, and serve until then.
import { setTimeout as sleep } from 'node:timers/promises';
import { breakCanary, canaryIn, podsBehind, soaking, version } from '../support/canary.js';
import { eventually } from '../support/servers.js';
import { clusterSuite, Stage } from '../support/stage.js';

/** Keeps the garbage collector from the canary's pods, until the returned function is called. */
async function delayCollection(stage) {
  const { items } = await stage.get('replicasets?labelSelector=waybill/canary', 'apps/v1');
  const setFinalizers = (finalizers) =>
    stage.patch(`replicasets/${items[0].metadata.name}`, { metadata: { finalizers } }, 'apps/v1');
  await setFinalizers(['example.com/delay']);
  return () => setFinalizers([]);
}

async function pausedAt(percent, settings) {
  const stage = new Stage();
  for (const n of [1, 2])
    await stage.deploy(version(n, { canary: { steps: [percent, 'pause'] }, replicas: 1, ...settings }));
  return stage;
}

clusterSuite('with a slow garbage collector', [], () => {
  for (const { what, command, before, code, pods } of [
    { what: 'a resume', command: ['resume'], code: 0, pods: ['web:2'] },
    { what: 'a rollback', command: ['rollback'], code: 0, pods: ['web:1'] },
    { what: 'a failure', command: ['resume', '--timeout', '5s'], before: breakCanary, code: 1, pods: ['web:1'] },
  ])
    test.concurrent(`${what} ends only when no pod of the canary is behind the Service`, async () => {
      const stage = await pausedAt(50, { health: { grace: '1s' } });
      await before?.(stage);
      const collect = await delayCollection(stage);
      const collected = eventually(async () => !(await canaryIn(stage)))
        .then(() => sleep(3000))
        .then(collect);
      const result = await stage.run(stage.release(...command));
      const behind = await podsBehind(stage, 'web');
      await collected;
      expect([result.code, behind, result.output]).toEqual([code, pods, expect.not.stringContaining('could not')]);
    });

  test.concurrent('a rollback goes on if the pods stay, and names one', async () => {
    const stage = await pausedAt(0);
    const collect = await delayCollection(stage);
    const { code, output } = await stage.run(stage.release('rollback')).finally(collect);
    expect([code, output]).toEqual([0, expect.stringMatching(/its pod web-canary\S* may still get requests/)]);
  });

  test.concurrent('a cancelled deploy keeps the Service from the pods, and still records its end', async () => {
    const stage = new Stage();
    const app = (n) => version(n, { canary: { steps: [{ weight: 0, soak: '5m' }, 100] }, replicas: 1 });
    await stage.deploy(app(1));
    const cancelled = await soaking(stage, app(2));
    const collect = await delayCollection(stage);
    cancelled.child.kill('SIGINT');
    await cancelled.done;
    expect([await podsBehind(stage, 'web'), await stage.outcomes(), await stage.names('leases')]).toEqual([
      ['web:1'],
      ['succeeded', 'interrupted'],
      [],
    ]);
    await collect();
    await stage.deploy(app(1));
    expect((await stage.get('services/web')).spec.selector).toEqual({ app: 'web' });
  });
});
