import { stillHolds, widerLockScope } from '../../src/plan/decide/overlap.js';
import { emptyLedger } from '../../src/storage/ledger/format.js';

const ref = (name, kind = 'ConfigMap') => ({ apiVersion: 'v1', kind, name });
const entry = (app, name, more) => ({ app, ref: ref(name), ...more });
const installation = (app, needs = []) => ({ app, needs, deployer: { name: 'apply', options: {} } });

/** A plan for app `a` that writes `x` and removes app `old`. */
const plan = {
  ...{ scope: { only: ['a', 'old'] }, origin: {}, removedApps: ['old'], recovered: { inventory: [] } },
  apps: [{ installation: installation('a') }],
  changes: [{ type: 'object', app: 'a', ref: ref('x') }],
};
const then = { ...emptyLedger(), inventory: [entry('gone', 'x')] };

test.each([
  ["another app's objects", { inventory: [...then.inventory, entry('b', 'y')] }, true],
  ["another app's installation", { installations: [installation('b')] }, true],
  ['the owner of its object', { inventory: [entry('b', 'x')] }, false],
  ['the return of the app that had its object', { pendingOrFailed: { gone: 'A' } }, false],
  ['a need for the app that it removes', { installations: [installation('b', ['old'])] }, false],
  ['a freeze', { freezes: [{ app: 'a' }] }, false],
])('whether a plan holds after %s', (_, change, holds) => {
  expect(stillHolds(plan, then, { ...then, ...change })).toBe(holds);
});

const namespace = {
  type: 'removal',
  action: 'delete',
  ref: ref('n', 'Namespace'),
  entry: { ref: ref('n', 'Namespace') },
};

test.each([
  ['its own object', [entry('a', 'x'), entry('b', 'y')], [], undefined],
  ["another app's object", [entry('b', 'x')], [], { apps: ['a', 'b'] }],
  ['an object that is moving away', [entry('a', 'x', { movingTo: 'c' })], [], { apps: ['a', 'c'] }],
  ['a Namespace to delete', [], [namespace], {}],
])('the lock that a plan with %s needs beyond its app', (_, inventory, changes, wider) => {
  expect(widerLockScope({ apps: ['a'] }, { changes: [...plan.changes, ...changes] }, { inventory })).toEqual(wider);
});
