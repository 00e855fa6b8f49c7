import path from 'node:path';
import { RECEIVE, type Machine } from '../../clients/ssh/machine.js';
import type { Release } from '../../plan/release.js';
import { allOrProblems } from '../../system/errors.js';
import { sha256 } from '../../system/hash.js';
import type { PackStore } from '../copies/index.js';

/** The folder of `--target-dir` that holds the ledgers. */
export const HOME = '.waybill';

/** A missing file reads as empty. Another command may write it for the first time, or delete it, at any moment. */
export const READ = '[ ! -e "$1" ] || cat "$1" || [ ! -e "$1" ]';

const WRITE = `${RECEIVE}
umask 077
mkdir -p "$1"
receive "$1/.draft-$2" "$3"
mv -f "$1/.draft-$2" "$1/$2"
cksum <"$1/$2"`;

const CHECKSUMS = `
cd "$1" 2>/dev/null || exit 0
cksum *.tgz 2>/dev/null || :`;

export function homeOn(machine: Machine, { owner }: Release): string {
  return `${machine.folder}/${HOME}/${owner.replaceAll('/', '@')}`;
}

const fingerprintIn = (line: string) => line.trim().split(/\s+/).slice(0, 2).join(' ');

/** Writes a file into the release's home on every machine, and returns its checksum and size. */
export async function writeEverywhere(machines: Machine[], release: Release, name: string, input: Buffer) {
  const options = { input, what: 'Writing the ledger' };
  const [said] = await allOrProblems(
    machines.map((each) => each.sh(WRITE, [homeOn(each, release), name, String(input.length)], options)),
  );
  return fingerprintIn(said?.toString() ?? '');
}

/** Every machine has every pack. One that a new machine lacks is stored again. */
export class MachinePacks implements PackStore {
  private fingerprints?: Promise<Map<string, string>[]>;

  constructor(
    private readonly machines: Machine[],
    private readonly release: Release,
  ) {}

  /** Someone else may have written, so the next question asks the machines again. */
  forget(): void {
    this.fingerprints = undefined;
  }

  readonly verify: PackStore['verify'] = async (pack) => {
    this.fingerprints ??= allOrProblems(
      this.machines.map(async (each) => {
        const lines = (await each.sh(CHECKSUMS, [homeOn(each, this.release)])).toString().split('\n');
        return new Map(lines.map((line) => [line.split(/\s/).at(-1) ?? '', fingerprintIn(line)]));
      }),
    );
    return (await this.fingerprints).every((fingerprints) => fingerprints.get(pack.id) === pack.fingerprint)
      ? pack
      : undefined;
  };

  /** From the first machine on which it is whole. */
  readonly read: PackStore['read'] = async ({ id }, open) => {
    for (const machine of this.machines) {
      const bytes = await machine.sh(READ, [`${homeOn(machine, this.release)}/${path.posix.basename(id)}`]);
      const files = bytes.length > 0 ? await open(bytes) : undefined;
      if (files) return files;
    }
    return undefined;
  };

  readonly write: PackStore['write'] = async (bytes) => {
    const id = `${sha256(bytes).slice(0, 24)}.tgz`;
    const fingerprint = await writeEverywhere(this.machines, this.release, id, bytes);
    this.forget();
    return { id, chunks: 1, fingerprint };
  };
}
