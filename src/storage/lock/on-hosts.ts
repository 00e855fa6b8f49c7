import type { Machine } from '../../clients/ssh/machine.js';
import { toJson } from '../../system/json.js';
import { leaseOf, type Lease, type LeaseStore } from './holders.js';

/** The file with the highest number is the lock, and an empty one is a free lock. */
const LATEST = `latest() { n=$(ls "$1" 2>/dev/null | grep -x '[0-9]*' | sort -n | tail -n 1); n=\${n:-0}; }`;

/** A writer may remove the file that was just listed, so a lock is free only if that file is still the latest. */
const SHOW = `
seen=
while latest "$1"; text=$(cat "$1/$n" 2>/dev/null || :); [ -z "$text" ] && [ "$n" != "$seen" ]; do seen=$n; done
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
