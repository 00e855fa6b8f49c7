// A release's lock is a queue of holders. An entry holds once no earlier one stands in its way.
import * as z from 'zod';
import { parseJson } from '../../system/json.js';
import { some } from '../../system/words.js';

const holderSchema = z.object({
  identity: z.string(),
  /** Tells a waiter who it is waiting for. */
  holder: z.string(),
  seconds: z.number(),
  /** Changes with each renewal. */
  renewal: z.string(),
  /** When that was, by the store's clock. Only `status` goes by it. */
  time: z.string().optional(),
  apps: z.array(z.string()).optional(),
  needs: z.array(z.string()).optional(),
  isRollback: z.literal(true).optional(),
});

export type LockHolder = z.infer<typeof holderSchema>;

/** The queue as it stands in the target. Its version changes with every write. */
export interface Lease {
  holders: LockHolder[];
  version: string;
}

/** The place of one lock. */
export interface LeaseStore {
  /** The time, and how far it may be from what the same call gives another process. */
  clock: () => { now: number; skew: number };
  read: () => Promise<Lease | undefined>;
  /**
   * Writes the holders only if `over` still stands there, or nothing. With no holders it removes the lease. It returns what
   * stands there afterwards.
   */
  write: (holders: LockHolder[], over?: Lease) => Promise<Lease | undefined>;
}

/** `queue` is the JSON of the holders. A lock that says nothing readable is held by nobody. */
export function leaseOf(queue: string | undefined, version: string): Lease {
  return { holders: z.array(holderSchema).safeParse(parseJson(queue ?? '')).data ?? [], version };
}

/** The holders that one has to wait for. Those that only wait count too, so that an entry on all apps is not starved. */
export function blockersOf(
  own: LockScope & Pick<LockHolder, 'identity'>,
  lease: Pick<Lease, 'holders'> | undefined,
): LockHolder[] {
  if (!lease) return [];
  const place = lease.holders.findIndex(({ identity }) => identity === own.identity);
  const wanted = own.apps && [...own.apps, ...(own.needs ?? [])];
  return lease.holders
    .slice(0, place < 0 ? undefined : place)
    .filter(({ apps }) => (apps && wanted ? apps.some((app) => wanted.includes(app)) : (apps ?? wanted)?.length !== 0));
}

/** The queue with a new entry. A rollback comes after those that may hold already, and after other rollbacks. */
export function queuedWith(entry: LockHolder, holders: LockHolder[]): LockHolder[] {
  const isAhead = (each: LockHolder) =>
    !entry.isRollback || each.isRollback === true || blockersOf(each, { holders }).length === 0;
  return [...holders.filter(isAhead), entry, ...holders.filter((each) => !isAhead(each))];
}

/** The rollback that waits for a holder. */
export function rollbackBehind(identity: string, lease: Lease | undefined): LockHolder | undefined {
  return lease?.holders.find(
    (each) => each.isRollback && blockersOf(each, lease).some((other) => other.identity === identity),
  );
}

export const identitiesIn = (lease: Lease | undefined) => lease?.holders.map(({ identity }) => identity) ?? [];

/** The identities of the holders that have not expired. */
export async function liveHolders(store: LeaseStore): Promise<string[]> {
  const lease = await store.read();
  const { now, skew } = store.clock();
  const isRecent = ({ time, seconds }: LockHolder) => !time || now - Date.parse(time) < seconds * 1000 + skew;
  return lease?.holders.filter(isRecent).map(({ identity }) => identity) ?? [];
}

export const describeHolder = ({ holder, apps }: LockHolder) => (apps?.length ? `${holder} for ${some(apps)}` : holder);

/** Times other entries by a waiter's own clock. */
export class HolderWatch {
  private readonly seen = new Map<string, { renewal: string; since: number; wasRenewed: boolean }>();

  hasExpired(entry: LockHolder): boolean {
    return performance.now() - this.note(entry).since > entry.seconds * 1000;
  }

  isAlive(entry: LockHolder): boolean {
    return this.note(entry).wasRenewed;
  }

  private note({ identity, renewal }: LockHolder) {
    const last = this.seen.get(identity);
    const now = last?.renewal === renewal ? last : { renewal, since: performance.now(), wasRenewed: Boolean(last) };
    this.seen.set(identity, now);
    return now;
  }
}

/** The apps that a command locks, or all. It also waits for the deploys of those that it `needs`. */
export interface LockScope {
  apps?: string[];
  needs?: string[];
  /** It goes before all that only wait, and asks the deploys in its way to stop. */
  isRollback?: true;
}
