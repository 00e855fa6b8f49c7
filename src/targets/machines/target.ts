import type { Machine } from '../../clients/ssh/machine.js';
import type { Target } from '../../release/target.js';
import { newController } from '../../system/cancellation.js';
import { byText } from '../../system/json.js';
import { closingSignal, Lock } from '../lock.js';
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
  const leaseOn = (machine: Machine) => machineLease(machine, `${homeOn(machine, release)}/lock`);
  // Two deploys that take the locks in the same order cannot each end up waiting for the other.
  const locks = machines
    .toSorted((a, b) => byText(a.name, b.name))
    .map((machine) => ({ machine, lock: new Lock(leaseOn(machine), access) }));
  try {
    for (const { lock } of locks) await lock.acquire();
    const held = newController(context.signal);
    for (const { lock } of locks) lock.signal.addEventListener('abort', () => held.abort(lock.signal.reason));
    const guard = async () => void (await Promise.all(locks.map(({ lock }) => lock.confirm())));
    const guarded = (signal: AbortSignal) => machines.map((each) => each.with({ signal, guard }));
    const locked = { ...access, machines: guarded(held.signal), context: { ...context, signal: held.signal } };
    return await task(machinesTarget(locked, guarded(late)));
  } finally {
    await Promise.all(locks.map(({ lock, machine }) => lock.release(leaseOn(machine.with({ signal: late })))));
  }
}
