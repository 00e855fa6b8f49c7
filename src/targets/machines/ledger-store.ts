import type { Bundle } from '../../bundle/bundle.js';
import { Machine, RECEIVE } from '../../clients/ssh/machine.js';
import type { KubeObject } from '../../kube/object.js';
import { emptyLedger, parseLedger, type Ledger, type StoredBundle } from '../../release/ledger/format.js';
import { releaseOf, type Release } from '../../release/release.js';
import { unlessDamaged, type LedgerStore } from '../../release/target.js';
import { unique } from '../../system/collections.js';
import { allOrProblems } from '../../system/errors.js';
import { parseJson, toJson } from '../../system/json.js';
import { openCopy, packCopy, signatureOf } from '../bundle-copies.js';

const HOME = '.waybill';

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

export function homeOn(machine: Machine, { owner }: Release): string {
  return `${machine.folder}/${HOME}/${owner.replaceAll('/', '@')}`;
}

/** The releases that have a ledger on any of the machines. */
export async function releasesOn(machines: Machine[]): Promise<Release[]> {
  const listings = await allOrProblems(machines.map((each) => each.sh(LIST, [`${each.folder}/${HOME}`])));
  return unique(listings.flatMap((listing) => listing.toString().split('\n'))).flatMap((line) => {
    const [namespace, name, profile] = line.split('@');
    return namespace && name && profile ? [releaseOf(name, profile, namespace)] : [];
  });
}

const copyName = (digest: string) => `${digest.replace('sha256:', '')}.tgz`;

/** A release's ledger on machines. Each has all of it, so that any can be lost or added. */
export class MachineLedger implements LedgerStore {
  private ledger?: Promise<Ledger>;

  /** `closing` still work for a moment after `signal` aborts. */
  constructor(
    private readonly release: Release,
    private readonly machines: Machine[],
    private readonly closing: Machine[],
    private readonly signal: AbortSignal,
  ) {}

  read(): Promise<Ledger> {
    return (this.ledger ??= this.fetch());
  }

  async save(ledger: Ledger, machines = this.machines): Promise<void> {
    await this.write('ledger.json', Buffer.from(toJson(ledger)), machines);
    this.ledger = Promise.resolve(ledger);
  }

  async close(ledger: Ledger): Promise<void> {
    await this.save(ledger, this.closing);
    if (this.signal.aborted) return;
    const kept = Object.keys(ledger.bundles).map(copyName);
    await allOrProblems(this.closing.map((each) => each.sh(SWEEP, [homeOn(each, this.release), ...kept])));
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

  /** The ledger that has got furthest. */
  private async fetch(): Promise<Ledger> {
    const all = await allOrProblems(
      this.machines.map(async (machine) => {
        const file = `${homeOn(machine, this.release)}/ledger.json`;
        const text = await machine.sh(READ, [file], { what: 'Reading the ledger' });
        return text.length > 0 ? parseLedger(parseJson(text), `The ledger ${file} on ${machine.name}`) : emptyLedger();
      }),
    );
    const progress = ({ revisions }: Ledger) =>
      (revisions.at(-1)?.revision ?? 0) - (revisions.at(-1)?.outcome === 'pending' ? 0.5 : 0);
    return all.sort((a, b) => progress(b) - progress(a))[0] ?? emptyLedger();
  }

  private async write(name: string, input: Buffer, machines: Machine[]): Promise<void> {
    const options = { input, what: 'Writing the ledger' };
    await allOrProblems(
      machines.map((each) => each.sh(WRITE, [homeOn(each, this.release), name, String(input.length)], options)),
    );
  }
}
