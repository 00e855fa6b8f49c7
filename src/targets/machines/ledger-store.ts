import type { Bundle } from '../../bundle/bundle.js';
import { Machine, RECEIVE } from '../../clients/ssh/machine.js';
import type { KubeObject } from '../../kube/object.js';
import { emptyLedger, type Ledger, type StoredBundle } from '../../release/ledger/format.js';
import { parseLedger } from '../../release/ledger/parse.js';
import { releaseOf, type Release } from '../../release/release.js';
import { unlessDamaged, type LedgerChange, type LedgerStore } from '../../release/target.js';
import { unique } from '../../system/collections.js';
import type { Context } from '../../system/context.js';
import { allOrProblems } from '../../system/errors.js';
import { parseJson, toJson } from '../../system/json.js';
import { openCopy, packCopy, signatureOf } from '../bundle-copies.js';
import { HOME, homeOn, type Machines } from './access.js';
import { withLocks, type HeldLocks } from './locks.js';

const READ = 'cat "$1" 2>/dev/null || [ ! -e "$1" ]';
const LIST = 'for file in "$1"/*/ledger.json; do [ ! -e "$file" ] || basename "$(dirname "$file")"; done';

const WRITE = `${RECEIVE}
umask 077
mkdir -p "$1"
receive "$1/.draft" "$3"
mv -f "$1/.draft" "$1/$2"`;

const SWEEP = `
cd "$1"
shift
for file in *.tgz; do
  case " $* " in *" $file "*) ;; *) rm -f "$file" ;; esac
done`;

/** The releases that have a ledger on any of the machines. */
export async function releasesOn(machines: Machine[]): Promise<Release[]> {
  const listings = await allOrProblems(machines.map((each) => each.sh(LIST, [`${each.folder}/${HOME}`])));
  return unique(listings.flatMap((listing) => listing.toString().split('\n'))).flatMap((line) => {
    const [namespace, name, profile] = line.split('@');
    return namespace && name && profile ? [releaseOf(name, profile, namespace)] : [];
  });
}

const copyName = (digest: string) => `${digest.replace('sha256:', '')}.tgz`;

/** What only the holder of a lock has. */
export interface Writer {
  claim: string;
  /** Aborts a moment after a cancellation. */
  closing: AbortSignal;
  confirm: HeldLocks['confirm'];
}

/** A release's ledger on machines. Each has all of it, so that any can be lost or added. */
export class MachineLedger implements LedgerStore {
  private ledger?: Promise<Ledger>;
  private readonly release: Release;
  private readonly machines: Machine[];

  constructor(
    private readonly access: Machines,
    private readonly writer?: Writer,
  ) {
    this.release = access.release;
    this.machines = access.machines;
  }

  read(): Promise<Ledger> {
    return (this.ledger ??= this.fetch(this.machines));
  }

  refresh(): Promise<Ledger> {
    return (this.ledger = this.fetch(this.machines));
  }

  update(change: LedgerChange): Promise<Ledger> {
    return this.alone(this.access.context.signal, (machines) => this.save(change, machines));
  }

  close(change: LedgerChange): Promise<Ledger> {
    const { signal } = this.access.context;
    return this.alone(this.writer?.closing ?? signal, async (machines) => {
      const ledger = await this.save(change, machines);
      const kept = Object.keys(ledger.bundles).map(copyName);
      if (!signal.aborted)
        await allOrProblems(machines.map((each) => each.sh(SWEEP, [homeOn(each, this.release), ...kept])));
      return ledger;
    });
  }

  /** It is written each time, because a machine may be new. A signed copy that is whole is written in place of an unsigned one. */
  async saveBundle(bundle: Bundle, stored: StoredBundle | undefined): Promise<StoredBundle> {
    const signed =
      stored?.signature && !signatureOf(bundle) ? await this.loadBundle(bundle.digest).catch(unlessDamaged) : undefined;
    const name = copyName(bundle.digest);
    await this.write(name, await packCopy(signed ?? bundle, this.release), this.machines);
    return { id: name, chunks: 1, signature: signatureOf(signed ?? bundle) };
  }

  /** From the first machine whose copy is whole. */
  async loadBundle(digest: string): Promise<Bundle> {
    let bytes: Buffer | undefined;
    for (const machine of this.machines) {
      bytes = await machine.sh(READ, [`${homeOn(machine, this.release)}/${copyName(digest)}`]);
      const bundle = await openCopy(bytes, digest, this.release).catch(unlessDamaged);
      if (bundle) return bundle;
    }
    return openCopy(bytes, digest, this.release);
  }

  /** A folder that is taken over keeps its earlier revisions, so nothing is copied. */
  loadOriginals(): Promise<Map<string, KubeObject>> {
    return Promise.resolve(new Map<string, KubeObject>());
  }

  /** The lock's folder stays, because others may be waiting for it. */
  async erase(): Promise<void> {
    const script = 'rm -f "$1"/*.tgz "$1/.draft" "$1/ledger.json"';
    await allOrProblems(this.machines.map((each) => each.sh(script, [homeOn(each, this.release)])));
  }

  /** Several machines cannot be changed in one step, so a short lock of its own keeps out other apps' commands. */
  private alone<T>(signal: AbortSignal, task: (machines: Machine[]) => Promise<T>): Promise<T> {
    const { context, options } = this.access;
    const quiet: Context = { ...context, signal, emit: (event) => event.type !== 'info' && context.emit(event) };
    const patient = { ...options, lockTimeout: Math.max(options.lockTimeout, options.timeout) };
    return withLocks({ ...this.access, options: patient, context: quiet }, { folder: 'ledger-lock' }, (held) => {
      const guard = async () => void (await Promise.all([held.confirm(signal), this.writer?.confirm(signal)]));
      return task(this.machines.map((each) => each.with({ ...held, guard })));
    });
  }

  private async save(change: LedgerChange, machines: Machine[]): Promise<Ledger> {
    const current = await (this.ledger = this.fetch(machines));
    const ledger = { ...(await change(current)), writes: (current.writes ?? 0) + 1 };
    await this.write('ledger.json', Buffer.from(toJson(ledger)), machines);
    this.ledger = Promise.resolve(ledger);
    return ledger;
  }

  /** The ledger that has got furthest. */
  private async fetch(machines: Machine[]): Promise<Ledger> {
    const all = await allOrProblems(
      machines.map(async (machine) => {
        const file = `${homeOn(machine, this.release)}/ledger.json`;
        const text = await machine.sh(READ, [file], { what: 'Reading the ledger' });
        return text.length > 0 ? parseLedger(parseJson(text), `The ledger ${file} on ${machine.name}`) : emptyLedger();
      }),
    );
    const progress = ({ revisions }: Ledger) =>
      (revisions.at(-1)?.revision ?? 0) - (revisions.at(-1)?.outcome === 'pending' ? 0.5 : 0);
    return all.sort((a, b) => progress(b) - progress(a) || (b.writes ?? 0) - (a.writes ?? 0))[0] ?? emptyLedger();
  }

  private async write(name: string, input: Buffer, machines: Machine[]): Promise<void> {
    const options = { input, what: 'Writing the ledger' };
    await allOrProblems(
      machines.map((each) => each.sh(WRITE, [homeOn(each, this.release), name, String(input.length)], options)),
    );
  }
}
