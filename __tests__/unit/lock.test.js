import { blockersOf } from '../../src/storage/lock/holders.js';
import { setTimeout as sleep } from 'node:timers/promises';
import { failure } from '../../src/system/errors.js';
import { WritePermit } from '../../src/system/write-permit.js';
import { Lock } from '../../src/storage/lock/lock.js';
import { eventually } from '../support/servers.js';

/** A held lock on a lease in memory. While `fault` returns an error, writes fail with it. */
async function heldLock(scope, lockTtl = 1000) {
  const world = { lease: undefined, fault: () => undefined, permit: new WritePermit() };
  let version = 0;
  const store = {
    clock: () => ({ now: Date.now(), skew: 0 }),
    read: async () => world.lease,
    async write(holders, over) {
      const error = world.fault();
      if (over?.version === world.lease?.version && (!error || error.afterWrite))
        world.lease = holders.length > 0 ? { holders, version: String(++version) } : undefined;
      if (error) throw error;
      return world.lease;
    },
  };
  const { signal } = new AbortController();
  const context = { env: {}, signal, emit: () => {} };
  const target = { context, release: { owner: 'a/b/c' }, options: { lockTtl, timeout: 1 } };
  const lock = new Lock(() => store, world.permit, target, scope);
  world.another = (other) => new Lock(() => store, new WritePermit(), target, other);
  await lock.acquire();
  return Object.assign(world, { lock, signal, lapsed: () => eventually(() => !world.permit.isValid) });
}

const away = () => failure('cluster-unreachable', 'away');

test.concurrent('an outage cuts off the writes under way, and later ones wait for its end', async () => {
  const world = await heldLock();
  const write = world.permit.signalFor(world.signal);
  world.fault = away;
  await eventually(() => write.aborted);
  await world.lapsed();
  const confirmed = world.lock.confirm(world.signal).then(() => 'confirmed');
  expect(await Promise.race([confirmed, sleep(50, 'waiting')])).toBe('waiting');
  world.fault = () => undefined;
  expect([await confirmed, world.lock.signal.aborted]).toEqual(['confirmed', false]);
  await world.lock.release();
  expect(world.lease).toBeUndefined();
});

test.concurrent('a renewal whose answer was lost counts from when it was sent', async () => {
  const world = await heldLock();
  world.fault = () => Object.assign(away(), { afterWrite: true });
  await world.lapsed();
  await sleep(1000);
  const validity = [];
  world.permit.onChange(() => validity.push(world.permit.isValid));
  world.fault = () => undefined;
  await world.lock.confirm(world.signal);
  expect([validity[0], validity.at(-1)]).toEqual([false, true]);
  await world.lock.release();
});

test.concurrent.each([
  [
    'is held by another',
    { holders: [{ identity: 'x', holder: 'second' }], version: 'x' },
    /lost: it is now held by second/,
  ],
  ['has come and gone', undefined, /lost: it was taken or deleted/],
])('a lock that %s after an outage is lost, and left as it is', async (_, lease, said) => {
  const world = await heldLock();
  world.fault = away;
  await world.lapsed();
  Object.assign(world, { lease, fault: () => undefined });
  await expect(world.lock.confirm(world.signal)).rejects.toThrow(said);
  await world.lock.release();
  expect([world.lease, world.lock.signal.aborted, world.permit.isValid]).toEqual([lease, true, false]);
});

test.concurrent.each([
  [2, false],
  [Infinity, true],
])('after %d refusals of its credentials, that the lock is lost is %s', async (times, isLost) => {
  const world = await heldLock();
  let refusals = 0;
  world.fault = () => (refusals++ < times ? failure('forbidden', 'no') : undefined);
  await world.lock.outlastOutage(0, world.signal).catch(() => {});
  expect(world.lock.signal.aborted).toBe(isLost);
  await world.lock.release();
});

test.each([
  [{ apps: ['cart'] }, { apps: ['search'] }, false],
  [{ apps: ['cart', 'db'] }, { apps: ['db'] }, true],
  [{ apps: ['db'] }, { apps: ['cart'], needs: ['db'] }, true],
  [{ apps: ['cart'], needs: ['db'] }, { apps: ['db'] }, false],
  [{ apps: ['cart'], needs: ['db'] }, { apps: ['search'], needs: ['db'] }, false],
  [{ apps: ['cart'] }, {}, true],
  [{}, { apps: ['cart'] }, true],
  [{}, {}, true],
  [{}, { apps: [] }, false],
  [{ apps: [] }, {}, false],
])('behind a claim on %j, that one on %j waits is %s', (earlier, later, waits) => {
  const holders = [
    { identity: 'earlier', ...earlier },
    { identity: 'later', ...later },
  ];
  expect(holders.map((entry) => blockersOf(entry, { holders }).length > 0)).toEqual([false, waits]);
});

test.concurrent('a claim on all apps is served before those that come after it', async () => {
  const world = await heldLock({ apps: ['cart'] }, 60_000);
  const served = [];
  const enqueue = async (name, scope) => {
    const lock = world.another(scope);
    const done = lock.acquire().then(() => (served.push(name), lock.release()));
    await eventually(() => served.includes(name) || world.lease.holders.some(({ apps }) => apps === scope?.apps));
    return { done };
  };
  const all = [await enqueue('early', { apps: ['a'] }), await enqueue('all'), await enqueue('late', { apps: ['b'] })];
  expect(served).toEqual(['early']);
  await world.lock.release();
  await Promise.all(all.map(({ done }) => done));
  expect([served, world.lease]).toEqual([['early', 'all', 'late'], undefined]);
});

test.concurrent('a dead claim is removed by whoever waits for it, and the others stay', async () => {
  const world = await heldLock({ apps: ['cart'] });
  const dead = { identity: 'dead', holder: 'dead', seconds: 1, renewal: '1', apps: ['search'] };
  world.lease = { holders: [...world.lease.holders, dead], version: 'x' };
  const next = world.another({ apps: ['search'] });
  await next.acquire();
  expect(world.lease.holders.map(({ apps, holder }) => [apps, holder === 'dead'])).toEqual([
    [['cart'], false],
    [['search'], false],
  ]);
  await Promise.all([next.release(), world.lock.release()]);
  expect(world.lease).toBeUndefined();
});
