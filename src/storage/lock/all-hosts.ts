import type { Machine } from '../../clients/ssh/machine.js';
import type { Machines } from '../../hosts/access.js';
import { newController } from '../../system/cancellation.js';
import { byText } from '../../system/json.js';
import { endPrograms } from '../../system/processes/supervisor.js';
import { WritePermit } from '../../system/write-permit.js';
import { homeOn } from '../hosts/home.js';
import type { LockScope } from './holders.js';
import { Lock, type OpenLease } from './lock.js';
import { machineLease } from './on-hosts.js';

export interface HeldLocks extends AsyncDisposable {
  /** Aborts when the command is cancelled or a lock is lost. */
  signal: AbortSignal;
  confirm: (signal: AbortSignal) => Promise<void>;
  permit: WritePermit;
}

/** Takes the lock in one folder of the release's home on every machine. */
export async function lockMachines(
  access: Machines,
  { folder, scope, holderId }: { folder: string; scope?: LockScope; holderId?: string },
): Promise<HeldLocks> {
  const { release, context, machines } = access;
  const permit = new WritePermit();
  const leaseOn =
    (machine: Machine): OpenLease =>
    (signal, timeout) =>
      machineLease(machine.with({ signal }), `${homeOn(machine, release)}/${folder}`, timeout);
  // Two deploys that take the locks in the same order cannot each end up waiting for the other.
  const locks = machines
    .toSorted((a, b) => byText(a.name, b.name))
    .map((machine) => new Lock(leaseOn(machine), permit, access, scope, holderId));
  const unlock = async () => {
    endPrograms(permit);
    await Promise.all(locks.map((lock) => lock.release()));
  };
  try {
    for (const lock of locks) await lock.acquire();
  } catch (error) {
    await unlock();
    throw error;
  }
  const held = newController(context.signal);
  for (const lock of locks) lock.signal.addEventListener('abort', () => held.abort(lock.signal.reason));
  const confirm = async (signal: AbortSignal) => void (await Promise.all(locks.map((lock) => lock.confirm(signal))));
  return { signal: held.signal, confirm, permit, [Symbol.asyncDispose]: unlock };
}
