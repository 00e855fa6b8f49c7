import type { Bundle } from '../../bundle/bundle.js';
import type { Machine } from '../../clients/ssh/machine.js';
import type { Machines } from '../../hosts/access.js';
import type { KubeObject } from '../../kube/object.js';
import { releaseOf, type Release } from '../../plan/release.js';
import { warnOfUnswept, type LedgerChange, type LedgerStore } from '../../plan/target.js';
import { unique } from '../../system/collections.js';
import { quietly } from '../../system/context.js';
import { allOrProblems } from '../../system/errors.js';
import { parseJson, toJson } from '../../system/json.js';
import { Copies } from '../copies/index.js';
import { compacted } from '../ledger/encoding.js';
import { blobsOf, emptyLedger, type Ledger } from '../ledger/format.js';
import { parseLedger } from '../ledger/encoding.js';
import { lockMachines, type HeldLocks } from '../lock/on-hosts.js';
import { HOME, homeOn, MachinePacks, READ, writeEverywhere } from './home.js';

const LIST = 'for file in "$1"/*/ledger.json; do [ ! -e "$file" ] || basename "$(dirname "$file")"; done';

const SWEEP = `
cd "$1"
shift
for file in *.tgz .draft*; do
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

/** What only the holder of a lock has. */
export interface HostsLockAccess {
  holderId: string;
  /** Aborts a moment after a cancellation. */
  closing: AbortSignal;
  confirm: HeldLocks['confirm'];
}

/** A release's ledger on machines. Each has all of it, so that any can be lost or added. */
export class MachineLedger implements LedgerStore {
  private ledger?: Promise<Ledger>;
  private readonly release: Release;
  private readonly machines: Machine[];
  private readonly packs: MachinePacks;
  private readonly copies: Copies;

  constructor(
    private readonly access: Machines,
    private readonly writer?: HostsLockAccess,
  ) {
    this.release = access.release;
    this.machines = access.machines;
    this.packs = new MachinePacks(this.machines, this.release);
    this.copies = new Copies(this.packs, this.release.profile);
  }

  read(): Promise<Ledger> {
    return (this.ledger ??= this.fetch(this.machines));
  }

  readForDisplay(): Promise<Ledger> {
    return this.read();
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
      const kept = unique(blobsOf(ledger).map(({ id }) => id));
      if (!signal.aborted)
        await allOrProblems(machines.map((each) => each.sh(SWEEP, [homeOn(each, this.release), ...kept]))).catch(
          warnOfUnswept(this.access.context),
        );
      return ledger;
    });
  }

  withBundle(ledger: Ledger, bundle: Bundle): Promise<Ledger> {
    return this.copies.add(ledger, bundle);
  }

  async loadBundle(digest: string, profiles?: 'all'): Promise<Bundle> {
    return this.copies.load(await this.read(), digest, profiles);
  }

  /** A folder that is taken over keeps its earlier revisions, so nothing is copied. */
  loadOriginals(): Promise<Map<string, KubeObject>> {
    return Promise.resolve(new Map<string, KubeObject>());
  }

  /** The locks' folders stay, because others may be waiting for them. */
  async erase(): Promise<void> {
    const script = 'rm -f "$1"/*.tgz "$1"/.draft* "$1/ledger.json"';
    await this.alone(this.access.context.signal, (machines) =>
      allOrProblems(machines.map((each) => each.sh(script, [homeOn(each, this.release)]))),
    );
  }

  /** Several machines cannot be changed in one step, so a short lock of its own keeps out other apps' commands. */
  private async alone<T>(signal: AbortSignal, task: (machines: Machine[]) => Promise<T>): Promise<T> {
    const { options } = this.access;
    const context = quietly({ ...this.access.context, signal }, 'warning');
    const patient = { ...options, lockTimeout: Math.max(options.lockTimeout, options.timeout) };
    await using held = await lockMachines({ ...this.access, options: patient, context }, { folder: 'ledger-lock' });
    const guard = async () => void (await Promise.all([held.confirm(signal), this.writer?.confirm(signal)]));
    return await task(this.machines.map((each) => each.with({ signal: held.signal, permit: held.permit, guard })));
  }

  private async save(change: LedgerChange, machines: Machine[]): Promise<Ledger> {
    this.packs.forget();
    this.copies.endChange();
    const current = await (this.ledger = this.fetch(machines));
    const ledger = { ...(await change(current)), writes: (current.writes ?? 0) + 1 };
    await writeEverywhere(machines, this.release, 'ledger.json', Buffer.from(toJson(compacted(ledger))));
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
}
