import { randomUUID } from 'node:crypto';
import { StoredBundles } from '../plan/stored-bundles.js';
import type { LockedTarget, Target } from '../plan/target.js';
import { MachineLedger, type HostsLockAccess } from '../storage/hosts/ledger-store.js';
import { runningApps } from '../storage/ledger/revisions.js';
import type { LockScope } from '../storage/lock/holders.js';
import { closingSignal } from '../storage/lock/lock.js';
import { lockMachines } from '../storage/lock/on-hosts.js';
import { pick } from '../system/collections.js';
import type { Machines } from './access.js';
import { machinesExecutor } from './execute.js';
import { observeMachines, surveyMachines } from './observe.js';

export function machinesTarget(access: Machines, writer?: HostsLockAccess): Target {
  const { release, options, context } = access;
  const target: Target = {
    ...{ release, options, context, ledger: new MachineLedger(access, writer), holderId: writer?.holderId },
    observe: (inputs) => observeMachines(inputs, access, target),
    executor: (plan) => machinesExecutor(plan, access),
    ledgerOf: (other) => new MachineLedger({ ...access, release: other }).read(),
    async survey(ledger, apps) {
      const running = pick(runningApps(ledger), (app) => apps.includes(app));
      const stored = await new StoredBundles(target).wholeApps(running);
      const unseen = apps.filter((app) => !stored.some(({ name }) => name === app));
      return { ...(await surveyMachines(stored, access)), unseen };
    },
    lock: (scope) => lock(access, scope),
  };
  return target;
}

async function lock(access: Machines, scope?: LockScope): Promise<LockedTarget> {
  const { context, machines } = access;
  const [holderId, closing] = [randomUUID(), closingSignal(context.signal)];
  const held = await lockMachines(access, { folder: 'lock', scope, holderId });
  const { signal, confirm, permit } = held;
  const guarded = machines.map((each) =>
    each.with({ signal, permit, guard: () => confirm(signal) }).sharingConnection(),
  );
  const locked = { ...access, machines: guarded, context: { ...context, signal } };
  return {
    ...machinesTarget(locked, { holderId, closing, confirm }),
    allowStop: held.allowStop,
    [Symbol.asyncDispose]: () => held[Symbol.asyncDispose](),
  };
}
