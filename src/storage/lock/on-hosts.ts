import type { Machine } from '../../clients/ssh/machine.js';
import type { Machines } from '../../hosts/access.js';
import { newController } from '../../system/cancellation.js';
import { byText, toJson } from '../../system/json.js';
import { endPrograms } from '../../system/processes/supervisor.js';
import { WritePermit } from '../../system/write-permit.js';
import { homeOn } from '../hosts/home.js';
import { leaseOf, type Lease, type LeaseStore, type LockScope } from './holders.js';
import { Lock, type OpenLease } from './lock.js';

/** The file with the highest number is the lock, and an empty one is a free lock. */
const LATEST = `
latest() {
  n=0
  for file in "$1"/*; do
    file=\${file##*/}
    case $file in *[!0-9]*) ;; *) [ "$file" -le "$n" ] || n=$file ;; esac
  done
}`;

/** A file counts only if it is still the latest once it is read. Any other may be gone, or be a write that came too late. */
const SHOW = `
seen=
while latest "$1"; [ "$n" != "$seen" ]; do
  seen=$n
  text=$(cat "$1/$n" 2>/dev/null || :)
done
printf '%s\\n%s' "$n" "$text"`;

/** Of several links to one name, only one can be made. */
const WRITE = `
latest "$1"
if [ "$n" = "$2" ] || { [ -z "$2" ] && [ ! -s "$1/$n" ]; }; then
  mkdir -p "$1"
  printf %s "$3" >"$1/.$$"
  if ln "$1/.$$" "$1/$((n + 1))" 2>/dev/null; then rm -f "$1/$n"; fi
  rm -f "$1/.$$"
fi`;

/** Each process goes by its own machine's clock. */
const CLOCK_SKEW = 60_000;

/** A lock in a folder of a machine. */
export function machineLease(machine: Machine, folder: string, timeout?: number): LeaseStore {
  const run = async (script: string, ...args: string[]): Promise<Lease | undefined> => {
    const output = await machine.sh(`${LATEST}\n${script}\n${SHOW}`, [folder, ...args], { urgent: true, timeout });
    const [version = '', text = ''] = output.toString().split('\n');
    return text ? leaseOf(text, version) : undefined;
  };
  return {
    clock: () => ({ now: Date.now(), skew: CLOCK_SKEW }),
    read: () => run(''),
    write: (holders, over) => run(WRITE, over?.version ?? '', holders.length > 0 ? toJson(holders) : ''),
  };
}

export interface HeldLocks extends AsyncDisposable {
  /** Aborts when the command is cancelled or a lock is lost. */
  signal: AbortSignal;
  confirm: (signal: AbortSignal) => Promise<void>;
  permit: WritePermit;
  allowStop: () => void;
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
  const allowStop = () => locks.forEach((lock) => lock.allowStop());
  return { signal: held.signal, confirm, permit, allowStop, [Symbol.asyncDispose]: unlock };
}
