import { randomUUID } from 'node:crypto';
import { runningApps } from '../storage/ledger/revisions.js';
import { StoredBundles } from '../plan/run/stored.js';
import type { LockScope, Target } from '../plan/target.js';
import { pick } from '../system/collections.js';
import { closingSignal } from '../storage/lock/lock.js';
import type { Machines } from './access.js';
import { machinesExecutor } from './execute.js';
import { MachineLedger, type Writer } from '../storage/hosts/ledger-store.js';
import { withLocks } from '../storage/lock/all-hosts.js';
import { observeMachines } from './observe.js';
import { surveyMachines } from './survey.js';

export function machinesTarget(access: Machines, writer?: Writer): Target {
  const { release, options, context } = access;
  const target: Target = {
    ...{ release, options, context, ledger: new MachineLedger(access, writer), claim: writer?.claim },
    async observe(desired, ledger) {
      const observation = await observeMachines(desired, ledger, access, target);
      return { observation, executor: (plan) => machinesExecutor(plan, desired, observation, access) };
    },
    ledgerOf: (other) => new MachineLedger({ ...access, release: other }).read(),
    async survey(ledger, apps) {
      const running = pick(runningApps(ledger), (app) => apps.includes(app));
      const stored = await new StoredBundles(target).wholeApps(running);
      const unseen = apps.filter((app) => !stored.some(({ name }) => name === app));
      return { ...(await surveyMachines(stored, access)), unseen };
    },
    withLock: (task, scope) => withLock(access, task, scope),
  };
  return target;
}

function withLock<T>(access: Machines, task: (locked: Target) => Promise<T>, scope?: LockScope): Promise<T> {
  const { context, machines } = access;
  const [claim, closing] = [randomUUID(), closingSignal(context.signal)];
  return withLocks(access, { folder: 'lock', scope, claim }, ({ signal, confirm, permit }) => {
    const guarded = machines.map((each) =>
      each.with({ signal, permit, guard: () => confirm(signal) }).sharingConnection(),
    );
    const locked = { ...access, machines: guarded, context: { ...context, signal } };
    return task(machinesTarget(locked, { claim, closing, confirm }));
  });
}
