import { setTimeout as sleep } from 'node:timers/promises';
import { startApiProxy } from '../support/api-proxy.js';
import { ONE_PER_TOOL } from '../support/deployers.js';
import {
  configMap,
  deployment,
  hookJob,
  httpRoute,
  mounting,
  secret,
  service,
  template,
  waitingInHelm,
} from '../support/objects.js';
import { tracer } from '../support/processes.js';
import { eventually } from '../support/servers.js';
import { cluster, clusterSuite, Stage } from '../support/stage.js';
import { isPresent, seeded } from '../support/suites.js';

const KILLS = Number(process.env.KILLS ?? 10);
const QUICK = ['--no-wait', '--allow-commands'];

/** Every version changes a shared object, and has objects and an app that no other has. */
const version = (n) => ({
  base: [configMap('shared', { value: String(n) }), secret(`only-${n}`, { n: String(n) })],
  [`app-${n}`]: {
    needs: ['base'],
    objects: [configMap(`only-${n}`), deployment(`only-${n}`, 'web:1', { replicas: 0 })],
  },
});

async function expectExactly(stage, n) {
  const found = await Promise.all(
    ['configmaps', 'secrets', 'deployments', 'jobs'].map((plural) => stage.names(plural)),
  );
  expect(found).toEqual([[`only-${n}`, 'shared'], [`only-${n}`], [`only-${n}`], []]);
  expect((await stage.get('configmaps/shared')).data.value).toBe(String(n));
  expect((await stage.get('leases')).items).toEqual([]);
}

/** Version 2 with something under way for seconds that writes afterwards: Helm as it waits, or else a command's child. */
function withHookInFlight(deployer) {
  const apps = version(2);
  if (deployer === 'helm') return { ...apps, base: waitingInHelm(apps.base, 'in-flight', 'task:slow') };
  const late = `kubectl patch configmap shared --patch '{"data":{"value":"2"}}'`;
  const run = ['sh', '-c', `(sleep 2.5; ${late}) & kubectl get --raw '/version?in-flight' >/dev/null; wait`];
  const migration = hookJob('migrate', 'before', 'task:1', mounting('shared'));
  return { ...apps, base: { objects: [...apps.base, migration], hooks: 'run', before: [{ run }] } };
}

const startsHook = ({ url, writes }) =>
  (writes && /\/jobs\b(?!.*migrate)/.test(url)) || url.includes('/version?in-flight');

/**
 * Kills a deploy of version 2, and no other process, at one of its requests, before or after the server has handled it.
 * `pick` chooses the request. It then recovers, while whatever has survived can still reach the cluster.
 */
async function killAndRecover(stage, bundles, pick, recovery) {
  const proxy = await startApiProxy(cluster, (request) => {
    const moment = pick(request, proxy.requests);
    const kill = () => victim.child.kill('SIGKILL');
    if (moment === 'before') kill();
    return moment && (moment === 'after' ? { onAnswer: kill } : { reset: true });
  });
  const { env, find } = tracer();
  const victim = stage.startProcess(['deploy', bundles[2], ...QUICK, '--lock-ttl', '1s'], {
    env: { ...stage.using({ cluster: { server: proxy.server } }).env, ...env },
  });
  const { code, output } = await victim.done;
  expect(code ? output : 'killed or done').toBe('killed or done');

  // A rollback would let a migration run on.
  if (recovery === 'rollback') await stage.jobsEnded();
  const args =
    recovery === 'deploy' ? ['deploy', bundles[3]] : stage.release('rollback', '--to-digest', bundles.digest);
  let lockedAt;
  const onOutput = ({ stderr }) => /Taking it over|as revision/.test(stderr) && (lockedAt ??= Date.now());
  const recovered = await stage.run([...args, ...QUICK], { onOutput }).finally(proxy.close);
  // The victim was killed before it had begun.
  const isNeedless = recovered.output.includes('The rollback would change nothing');
  if (isNeedless) lockedAt ??= Date.now();
  expect(recovered.code && !isNeedless ? `${output}\n${recovered.output}` : 'recovered').toBe('recovered');
  // Without that moment, no write would count as late.
  expect(lockedAt).toBeDefined();
  expect({ orphans: find(), lateWrites: proxy.requests.filter(({ writes, at }) => writes && at > lockedAt) }).toEqual({
    orphans: [],
    lateWrites: [],
  });
  await expectExactly(stage, recovery === 'deploy' ? 3 : 1);
  return { wasKilled: code === null, requests: proxy.requests.length };
}

async function prepared(stage, victim) {
  const bundles = {
    1: await stage.bundle(version(1)),
    2: await stage.bundle(victim),
    3: await stage.bundle(version(3)),
  };
  bundles.digest = (await stage.ok(['deploy', bundles[1], ...QUICK])).digest;
  return bundles;
}

const installed = ONE_PER_TOOL.filter(({ programs }) => programs.every(isPresent));
const killsEach = Math.ceil(KILLS / installed.length);

clusterSuite('the worst day, for each deployer that is installed', [], () => {
  test.concurrent.each(installed)(
    `$title converges after ${killsEach} kills at random points, with no orphan and no late write`,
    async (deployer) => {
      const stage = await deployer.newStage();
      const bundles = await prepared(stage, withHookInFlight(deployer.name));
      const random = seeded();
      for (let skipped = installed.indexOf(deployer) * 1000; skipped >= 0; skipped--) random();
      // A deploy that ends before its kill shows how many requests there are to choose from.
      let most = 150;
      for (let kills = 0, tries = 0; kills < killsEach; tries++) {
        expect(tries).toBeLessThan(killsEach * 2 + 5);
        const [at, moment] = [1 + Math.floor(random() * most), random() < 0.5 ? 'before' : 'after'];
        const atRandom = (_, all) => (all.length === at ? moment : undefined);
        const inHook = (request) => (startsHook(request) ? 'after' : undefined);
        const recovery = tries % 3 === 2 || random() < 0.25 ? 'rollback' : 'deploy';
        const { wasKilled, requests } = await killAndRecover(stage, bundles, tries % 4 ? atRandom : inHook, recovery);
        if (wasKilled) kills++;
        else most = requests;
        expect(wasKilled || tries % 4 > 0).toBe(true);
      }
    },
    (killsEach + 5) * 60_000,
  );

  test.concurrent.each(installed)(
    'racing deploys under $title end with the cluster equal to the last revision',
    async (deployer) => {
      const stage = await deployer.newStage();
      const bundles = [];
      for (let n = 1; n <= (deployer.name === 'apply' ? 8 : 3); n++) bundles.push(await stage.bundle(version(n)));
      const results = await Promise.all(bundles.map((bundle) => stage.ok(['deploy', bundle])));
      const { revisions } = await stage.ok(stage.release('history'));
      expect(revisions.map(({ outcome }) => outcome)).toEqual(bundles.map(() => 'succeeded'));
      await expectExactly(stage, results.findIndex(({ digest }) => digest === revisions.at(-1).digest) + 1);
    },
  );
});

clusterSuite('the worst day', [], () => {
  test.concurrent(
    'after a SIGKILL at each write of a deploy, the next deploy or rollback converges',
    async () => {
      const stage = new Stage();
      const bundles = await prepared(stage, version(2));
      let step = 1;
      const atStep = (request, all) =>
        request.writes && all.filter(({ writes }) => writes).length === step ? 'after' : undefined;
      while ((await killAndRecover(stage, bundles, atStep, step % 2 ? 'deploy' : 'rollback')).wasKilled) step++;
      expect(step).toBeGreaterThan(10);
      const { revisions } = await stage.ok(stage.release('history'));
      expect(revisions[0].revision).toBeGreaterThan(1);
      expect((await stage.get('secrets?labelSelector=waybill/chunk-of')).items).toHaveLength(
        new Set(revisions.map(({ digest }) => digest)).size,
      );
    },
    600_000,
  );

  test.concurrent(
    'after a SIGKILL at each write for a hook, a canary or a test, the next deploy or rollback leaves nothing of them',
    async () => {
      const stage = new Stage();
      const objects = (n) => [
        ...[configMap('shared', { key: `v${n}` }), service('web'), httpRoute('web', stage.host)],
        deployment('web', 'web', { template: template('web', `web:${n}`, mounting('shared')) }),
      ];
      const tasks = [hookJob('migrate', 'before', 'task:1', mounting('shared')), hookJob('smoke', 'test')];
      const rollout = { hooks: 'run', canary: { steps: [50] }, verify: [{ job: 'smoke' }] };
      const [stable, next] = [
        await stage.bundle(objects(1)),
        await stage.bundle({ web: { ...rollout, objects: [...objects(2), ...tasks] } }),
      ];
      const { digest } = await stage.ok(['deploy', stable]);
      const { spec: route } = await stage.get('httproutes/web');
      let step = 0;
      for (let wasKilled = true; wasKilled;) {
        let writesLeft = ++step;
        const proxy = await startApiProxy(cluster, ({ writes, url }) =>
          writes && /\/jobs\/|-canary-|-next-|\/httproutes\//.test(url) && --writesLeft === 0
            ? { onAnswer: () => victim.child.kill('SIGKILL') }
            : undefined,
        );
        const victim = stage.startProcess(
          ['deploy', next, '--lock-ttl', '1s'],
          stage.using({ cluster: { server: proxy.server } }),
        );
        const { code, output } = await victim.done.finally(proxy.close);
        expect(code ? output : 'killed or done').toBe('killed or done');
        wasKilled = code === null;
        if (step % 2 === 0) await stage.jobsEnded();
        await stage.ok(step % 2 ? ['deploy', stable] : stage.release('rollback', '--to-digest', digest));
        const left = await stage.marked('configmaps', 'services', 'deployments', 'jobs');
        expect([step, left, await stage.value('shared'), (await stage.get('httproutes/web')).spec]).toEqual([
          step,
          ['configmaps/shared', 'services/web', 'deployments/web'],
          'v1',
          route,
        ]);
      }
      expect(step).toBeGreaterThan(12);
    },
    600_000,
  );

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
      const holder = stage.startProcess(['deploy', bundle, '--lock-ttl', '4s'], { env: { USER: 'first' } });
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
    const holder = stage.startProcess(['deploy', stale, '--lock-ttl', '1s']);
    await eventually(() => stage.get('deployments/gate'));
    holder.child.kill('SIGSTOP');
    await stage.ok(['deploy', fresh]).finally(() => sleep(100).then(() => holder.child.kill('SIGCONT')));
    expect(await holder.done).toMatchObject({ code: 1, stderr: expect.stringContaining('lock was lost') });
    expect([await stage.names('configmaps'), await stage.outcomes()]).toEqual([[], ['interrupted', 'succeeded']]);
  });
});
