import type { Machine } from '../../clients/ssh/machine.js';
import type { Target } from '../../release/target.js';
import { newController } from '../../system/cancellation.js';
import { byText } from '../../system/json.js';
import { endPrograms } from '../../system/processes/supervisor.js';
import { WritePermit } from '../../system/write-permit.js';
import { closingSignal, Lock, type OpenLease } from '../lock.js';
import type { Machines } from './access.js';
import { machinesExecutor } from './execute.js';
import { machineLease } from './lease.js';
import { homeOn, MachineLedger } from './ledger-store.js';
import { observeMachines } from './observe.js';

export function machinesTarget(access: Machines, closing = access.machines): Target {
  const { release, options, context, machines } = access;
  return {
    ...{ release, options, context, ledger: new MachineLedger(release, machines, closing, context.signal) },
    async observe(desired, ledger) {
      const observation = await observeMachines(desired, ledger, access);
      return { observation, executor: (plan) => machinesExecutor(plan, desired, observation, access) };
    },
    withLock: (task) => withLocks(access, task),
  };
}

/** Takes the lock on every machine. */
async function withLocks<T>(access: Machines, task: (locked: Target) => Promise<T>): Promise<T> {
  const { release, context, machines } = access;
  const late = closingSignal(context.signal);
  const permit = new WritePermit();
  const leaseOn =
    (machine: Machine): OpenLease =>
    (signal, timeout) =>
      machineLease(machine.with({ signal }), `${homeOn(machine, release)}/lock`, timeout);
  // Two deploys that take the locks in the same order cannot each end up waiting for the other.
  const locks = machines
    .toSorted((a, b) => byText(a.name, b.name))
    .map((machine) => new Lock(leaseOn(machine), permit, access));
  try {
    for (const lock of locks) await lock.acquire();
    const held = newController(context.signal);
    for (const lock of locks) lock.signal.addEventListener('abort', () => held.abort(lock.signal.reason));
    const guarded = (signal: AbortSignal) => {
      const guard = async () => void (await Promise.all(locks.map((lock) => lock.confirm(signal))));
      return machines.map((each) => each.with({ signal, permit, guard }));
    };
    const locked = { ...access, machines: guarded(held.signal), context: { ...context, signal: held.signal } };
    return await task(machinesTarget(locked, guarded(late)));
  } finally {
    endPrograms(permit);
    await Promise.all(locks.map((lock) => lock.release()));
  }
}
