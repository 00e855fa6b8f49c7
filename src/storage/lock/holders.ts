// A release's lock is a queue of claims. A claim holds once no earlier one stands in its way.
import * as z from 'zod';
import { parseJson } from '../../system/json.js';
import { some } from '../../system/words.js';

const claimSchema = z.object({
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
});

export type Claim = z.infer<typeof claimSchema>;

/** The queue as it stands in the target. Its version changes with every write. */
export interface Lease {
  claims: Claim[];
  version: string;
  /** The first release of Waybill holds it. That knows no queue, and would overwrite one. */
  isUnshared?: true;
}

/** The place of one lock. */
export interface LeaseStore {
  /** The time, and how far it may be from what the same call gives another process. */
  clock: () => { now: number; skew: number };
  read: () => Promise<Lease | undefined>;
  /**
   * Writes the claims only if `over` still stands there, or nothing. With no claims it removes the lease. It returns what
   * stands there afterwards.
   */
  write: (claims: Claim[], over?: Lease) => Promise<Lease | undefined>;
}

/** What the first release of Waybill reads of a lease. */
export type Holder = Pick<Claim, 'identity' | 'holder' | 'seconds'>;

export function holderOf(claims: Claim[]): Holder {
  const { identity = '', holder = '' } = claims[0] ?? {};
  return { identity, holder, seconds: Math.max(...claims.map(({ seconds }) => seconds)) };
}

/** `queue` is the JSON of the claims. */
export function leaseOf(holder: Holder, queue: string | undefined, version: string): Lease {
  const claims = z.array(claimSchema).safeParse(parseJson(queue ?? '')).data;
  return claims?.[0]?.identity === holder.identity
    ? { claims, version }
    : { claims: [{ ...holder, renewal: version }], version, isUnshared: true };
}

/** The claims that one has to wait for. Those that only wait count too, so that a claim on all apps is not starved. */
export function blockersOf(own: LockScope & Pick<Claim, 'identity'>, lease: Lease | undefined): Claim[] {
  if (!lease || lease.isUnshared) return lease?.claims ?? [];
  const place = lease.claims.findIndex(({ identity }) => identity === own.identity);
  const wanted = own.apps && [...own.apps, ...(own.needs ?? [])];
  return lease.claims
    .slice(0, place < 0 ? undefined : place)
    .filter(({ apps }) => (apps && wanted ? apps.some((app) => wanted.includes(app)) : (apps ?? wanted)?.length !== 0));
}

export const identitiesIn = (lease: Lease | undefined) => lease?.claims.map(({ identity }) => identity) ?? [];

/** The identities of the claims that have not expired. */
export async function liveClaims(store: LeaseStore): Promise<string[]> {
  const lease = await store.read();
  const { now, skew } = store.clock();
  const isRecent = ({ time, seconds }: Claim) => !time || now - Date.parse(time) < seconds * 1000 + skew;
  return lease?.claims.filter(isRecent).map(({ identity }) => identity) ?? [];
}

export const describeClaim = ({ holder, apps }: Claim) => (apps?.length ? `${holder} for ${some(apps)}` : holder);

/** Times other claims by a waiter's own clock. */
export class ClaimWatch {
  private readonly seen = new Map<string, { renewal: string; since: number; wasRenewed: boolean }>();

  hasExpired(claim: Claim): boolean {
    return performance.now() - this.note(claim).since > claim.seconds * 1000;
  }

  isAlive(claim: Claim): boolean {
    return this.note(claim).wasRenewed;
  }

  private note({ identity, renewal }: Claim) {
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
}
