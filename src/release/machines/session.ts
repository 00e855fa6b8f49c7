import { Machine } from '../../clients/ssh/machine.js';
import { newController } from '../../system/cancellation.js';
import { byText } from '../../system/json.js';
import { closingSignal, Lock } from '../../targets/lock.js';
import { machineLease } from '../../targets/machines/lease.js';
import { homeOn, MachineLedger } from '../../targets/machines/ledger-store.js';
import { closeAbandoned } from '../ledger/revisions.js';
import type { Errand } from '../release.js';

/** One command's access to a release on machines. */
export interface Fleet extends Errand {
  machines: Machine[];
}

/** The same while every machine's lock is held. */
export interface FleetSession extends Fleet {
  ledger: MachineLedger;
  /** They still work for a moment after a cancellation, to record the outcome. */
  closing: Machine[];
}

/** Takes the lock on every machine, reads the ledger, runs `task` and frees the locks. */
export async function withLocks<T>(fleet: Fleet, task: (session: FleetSession) => Promise<T>): Promise<T> {
  const { release, context, machines } = fleet;
  const late = closingSignal(context.signal);
  const leaseOn = (machine: Machine) => machineLease(machine, `${homeOn(machine, release)}/lock`);
  // Two deploys that take the locks in the same order cannot each end up waiting for the other.
  const locks = machines
    .toSorted((a, b) => byText(a.name, b.name))
    .map((machine) => ({ machine, lock: new Lock(leaseOn(machine), fleet) }));
  try {
    for (const { lock } of locks) await lock.acquire();
    const held = newController(context.signal);
    for (const { lock } of locks) lock.signal.addEventListener('abort', () => held.abort(lock.signal.reason));
    const guard = async () => void (await Promise.all(locks.map(({ lock }) => lock.confirm())));
    const guarded = machines.map((each) => each.with({ signal: held.signal, guard }));
    const ledger = await MachineLedger.read(release, guarded);
    closeAbandoned(ledger.data);
    const closing = machines.map((each) => each.with({ signal: late, guard }));
    return await task({ ...fleet, machines: guarded, context: { ...context, signal: held.signal }, ledger, closing });
  } finally {
    await Promise.all(locks.map(({ lock, machine }) => lock.release(leaseOn(machine.with({ signal: late })))));
  }
}
