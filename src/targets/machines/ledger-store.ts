import type { Bundle } from '../../bundle/bundle.js';
import { Machine, RECEIVE } from '../../clients/ssh/machine.js';
import { emptyLedger, parseLedger, type LedgerData } from '../../release/ledger/format.js';
import { releaseOf, type Release } from '../../release/release.js';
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
export class MachineLedger {
  private constructor(
    readonly data: LedgerData,
    private readonly release: Release,
  ) {}

  /** The one that has got furthest. */
  static async read(release: Release, machines: Machine[]): Promise<MachineLedger> {
    const all = await allOrProblems(
      machines.map(async (machine) => {
        const file = `${homeOn(machine, release)}/ledger.json`;
        const text = await machine.sh(READ, [file], { what: 'Reading the ledger' });
        return text.length > 0 ? parseLedger(parseJson(text), `The ledger ${file} on ${machine.name}`) : emptyLedger();
      }),
    );
    const progress = ({ revisions }: LedgerData) =>
      (revisions.at(-1)?.revision ?? 0) - (revisions.at(-1)?.outcome === 'pending' ? 0.5 : 0);
    return new MachineLedger(all.sort((a, b) => progress(b) - progress(a))[0] ?? emptyLedger(), release);
  }

  async save(machines: Machine[]): Promise<void> {
    await this.write('ledger.json', Buffer.from(toJson(this.data)), machines);
  }

  /** Keeps a bundle for rollbacks. An unsigned copy never replaces a signed one. */
  async store(bundle: Bundle, machines: Machine[]): Promise<void> {
    const signature = signatureOf(bundle);
    if (!signature && this.data.bundles[bundle.digest]?.signature) return;
    await this.write(copyName(bundle.digest), await packCopy(bundle, this.release), machines);
    this.data.bundles[bundle.digest] = { id: copyName(bundle.digest), chunks: 1, signature };
  }

  async load(digest: string, machines: Machine[]): Promise<Bundle> {
    let bytes: Buffer | undefined;
    for (const machine of machines) {
      if (!bytes?.length) bytes = await machine.sh(READ, [`${homeOn(machine, this.release)}/${copyName(digest)}`]);
    }
    return openCopy(bytes, digest, this.release);
  }

  /** Deletes the copies that the ledger no longer names. */
  async sweep(machines: Machine[]): Promise<void> {
    const kept = Object.keys(this.data.bundles).map(copyName);
    await allOrProblems(machines.map((each) => each.sh(SWEEP, [homeOn(each, this.release), ...kept])));
  }

  /** The lock's folder stays, because others may be waiting for it. */
  async erase(machines: Machine[]): Promise<void> {
    await allOrProblems(
      machines.map((each) => each.sh('rm -f "$1"/*.tgz "$1/.draft" "$1/ledger.json"', [homeOn(each, this.release)])),
    );
  }

  private async write(name: string, input: Buffer, machines: Machine[]): Promise<void> {
    const options = { input, what: 'Writing the ledger' };
    await allOrProblems(
      machines.map((each) => each.sh(WRITE, [homeOn(each, this.release), name, String(input.length)], options)),
    );
  }
}
