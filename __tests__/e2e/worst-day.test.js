import { setTimeout as sleep } from 'node:timers/promises';
import { startApiProxy } from '../support/api-proxy.js';
import { configMap, deployment, secret } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { cluster, clusterSuite, Stage } from '../support/stage.js';
import { seeded } from '../support/suites.js';

const KILLS = Number(process.env.KILLS ?? 20);
const QUICK = ['--no-wait', '--lock-ttl', '1s'];

/** Every version changes a shared object, and has objects and an app that no other has. */
const version = (n) => ({
  base: [configMap('shared', { value: String(n) }), secret(`only-${n}`, { n: String(n) })],
  [`app-${n}`]: {
    needs: ['base'],
    objects: [configMap(`only-${n}`), deployment(`only-${n}`, 'web:1', { replicas: 0 })],
  },
});

async function expectExactly(stage, n) {
  const found = await Promise.all(['configmaps', 'secrets', 'deployments'].map((plural) => stage.names(plural)));
  expect(found).toEqual([[`only-${n}`, 'shared'], [`only-${n}`], [`only-${n}`]]);
  expect((await stage.get('configmaps/shared')).data.value).toBe(String(n));
  expect((await stage.get('leases')).items).toEqual([]);
}

/**
 * Kills a deploy of version 2 at one of its requests, before or after the server has handled it, and then recovers.
 * `pick` chooses the request. False if the deploy ended first.
 */
async function killAndRecover(stage, bundles, pick, recovery) {
  let victim;
  const proxy = await startApiProxy(cluster, (request) => {
    const moment = pick(request, proxy.requests);
    const kill = () => victim.child.kill('SIGKILL');
    if (moment === 'before') kill();
    return moment && { reset: true, after: moment === 'after', onAnswer: kill };
  });
  victim = stage.start(['deploy', bundles[2], ...QUICK], stage.using({ cluster: { server: proxy.server } }));
  const { code } = await victim.done;
  await proxy.close();
  if (recovery === 'deploy') {
    await stage.ok(['deploy', bundles[3], ...QUICK]);
    await expectExactly(stage, 3);
  }
  await stage.ok(stage.release('rollback', '--to-digest', bundles.digest, ...QUICK));
  await expectExactly(stage, 1);
  return code === null;
}

async function prepared() {
  const stage = new Stage();
  const bundles = {
    1: await stage.bundle(version(1)),
    2: await stage.bundle(version(2)),
    3: await stage.bundle(version(3)),
  };
  bundles.digest = (await stage.ok(['deploy', bundles[1], ...QUICK])).digest;
  return [stage, bundles];
}

clusterSuite('the worst day', [], () => {
  test.concurrent(
    'after a SIGKILL at each write of a deploy, the next deploy or rollback converges',
    async () => {
      const [stage, bundles] = await prepared();
      let step = 1;
      const atStep = (request, all) =>
        request.writes && all.filter(({ writes }) => writes).length === step ? 'after' : undefined;
      while (await killAndRecover(stage, bundles, atStep, step % 2 ? 'deploy' : 'rollback')) step++;
      expect(step).toBeGreaterThan(10);
      const { revisions } = await stage.ok(stage.release('history'));
      expect(revisions).toHaveLength(10);
      expect((await stage.get('secrets?labelSelector=waybill/chunk-of')).items).toHaveLength(
        new Set(revisions.map(({ digest }) => digest)).size,
      );
    },
    600_000,
  );

  test.concurrent(
    `and after ${KILLS} at random points`,
    async () => {
      const [stage, bundles] = await prepared();
      const random = seeded();
      for (let kills = 0, tries = 0; kills < KILLS; tries++) {
        expect(tries).toBeLessThan(KILLS * 3);
        const [at, moment] = [1 + Math.floor(random() * 36), random() < 0.5 ? 'before' : 'after'];
        if (
          await killAndRecover(
            stage,
            bundles,
            (_, all) => (all.length === at ? moment : undefined),
            random() < 0.5 ? 'deploy' : 'rollback',
          )
        )
          kills++;
      }
    },
    KILLS * 30_000,
  );

  test.concurrent('eight racing deploys end with the cluster equal to the last revision', async () => {
    const stage = new Stage();
    const bundles = [];
    for (let n = 1; n <= 8; n++) bundles.push(await stage.bundle(version(n)));
    const results = await Promise.all(bundles.map((bundle) => stage.ok(['deploy', bundle])));
    const { revisions } = await stage.ok(stage.release('history'));
    expect(revisions.map(({ outcome }) => outcome)).toEqual(Array(8).fill('succeeded'));
    await expectExactly(stage, results.findIndex(({ digest }) => digest === revisions.at(-1).digest) + 1);
  });

  test.concurrent('deploys succeed when a tenth of all requests fail, some after the write was committed', async () => {
    const stage = new Stage();
    const random = seeded();
    const faults = [
      { status: 429 },
      { status: 500 },
      { reset: true },
      { status: 500, after: true },
      { reset: true, after: true },
    ];
    let injected = 0;
    const proxy = await startApiProxy(cluster, () => (random() < 0.1 ? faults[injected++ % faults.length] : undefined));
    for (let n = 1; n <= 6; n++) {
      await stage.ok(['deploy', await stage.bundle(version(n))], stage.using({ cluster: { server: proxy.server } }));
      await expectExactly(stage, n);
    }
    await proxy.close();
    expect(injected).toBeGreaterThan(faults.length);
  });

  test.concurrent('a deploy succeeds when the answer to every first write is lost', async () => {
    const stage = new Stage();
    const turns = new Map();
    const proxy = await startApiProxy(cluster, ({ writes, method, url }) => {
      turns.set(method + url, !turns.get(method + url));
      return writes && turns.get(method + url) ? { reset: true, after: true } : undefined;
    });
    for (const n of [1, 2])
      await stage.ok(['deploy', await stage.bundle(version(n))], stage.using({ cluster: { server: proxy.server } }));
    await proxy.close();
    await expectExactly(stage, 2);
    expect(await stage.outcomes()).toEqual(['succeeded', 'succeeded']);
  });

  test.concurrent.each(['SIGINT', 'SIGTERM'])(
    'a waiter names the holder, and %s records the revision and frees the lock',
    async (signal) => {
      const stage = new Stage();
      const bundle = await stage.bundle([deployment('web', 'web:never')]);
      const holder = stage.start(['deploy', bundle, '--lock-ttl', '4s'], { env: { USER: 'first' } });
      await eventually(() => stage.get('deployments/web'));
      expect(await stage.fails(1, ['deploy', bundle, '--lock-timeout', '1s'])).toMatch(
        /held by first \(process \d+[^]*still locked/,
      );
      holder.child.kill(signal);
      expect(await holder.done).toMatchObject({ code: 1, stderr: expect.stringContaining(`Interrupted by ${signal}`) });
      expect([(await stage.get('leases')).items, await stage.outcomes()]).toEqual([[], ['interrupted']]);
    },
  );

  test.concurrent('a holder that was frozen and lost its lock writes no more', async () => {
    const stage = new Stage();
    const stale = await stage.bundle({
      first: [deployment('gate', 'web:slow')],
      second: { needs: ['first'], objects: [configMap('late')] },
    });
    const fresh = await stage.bundle({ first: [deployment('gate', 'web:slow')] });
    const holder = stage.start(['deploy', stale, '--lock-ttl', '1s']);
    await eventually(() => stage.get('deployments/gate'));
    holder.child.kill('SIGSTOP');
    await stage.ok(['deploy', fresh]).finally(() => sleep(100).then(() => holder.child.kill('SIGCONT')));
    expect(await holder.done).toMatchObject({ code: 1, stderr: expect.stringContaining('lock was lost') });
    expect([await stage.names('configmaps'), await stage.outcomes()]).toEqual([[], ['interrupted', 'succeeded']]);
  });
});
