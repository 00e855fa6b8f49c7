// What every kind of rollback chooses from, and arrives at.
import { own, unique } from '../../system/collections.js';
import { badInput } from '../../system/errors.js';
import type { Desired, Scope } from '../desired.js';
import type { Ledger, Revision } from '../../storage/ledger/format.js';
import { isGood, revisionNotFound, revisionNumbered } from '../../storage/ledger/revisions.js';

export interface Rollback extends Pick<Desired, 'digest' | 'ref' | 'restoresByApp' | 'warnings'> {
  /** 0 is the time before the first revision. */
  restores: number;
  /** The digest of each app in the scope. One that is not here is removed. */
  apps: Record<string, string>;
  scope: Scope;
  created?: string[];
}

export interface WantedRevision {
  revision?: number;
  /** The start of a digest. */
  digest?: string;
  /** Only these go back. */
  apps?: string[];
}

export function namedRevision(revisions: Revision[], wanted: WantedRevision, app?: string): Revision | undefined {
  if (wanted.revision !== undefined) return revisionNumbered(wanted.revision, revisions);
  if (wanted.digest === undefined) return undefined;
  const prefix = `sha256:${wanted.digest.replace('sha256:', '')}`;
  const digestOf = ({ apps, digest }: Revision) =>
    app ? own(apps, app) : Object.values(apps).find((each) => each === digest);
  const matching = revisions.filter((each) => digestOf(each)?.startsWith(prefix) && each.restores !== 0);
  const found = matching.findLast(isGood) ?? matching.at(-1);
  if (!found) throw revisionNotFound(`No revision has the digest ${wanted.digest}.`, revisions);
  if (matching.some((each) => digestOf(each) !== digestOf(found)))
    throw badInput('Several revisions have a digest that starts with those digits. Give more digits.');
  return found;
}

export function appsWithOpenTakeovers({ inventory, installations }: Ledger): string[] {
  return unique(
    [...inventory, ...installations].flatMap(({ app, takeover }) => (takeover && !takeover.confirmed ? app : [])),
  );
}

export function returnWarning(
  subject: string,
  target: Revision,
  rollback: Revision,
  further: Revision | undefined,
): string {
  const advice = further
    ? `To go further back instead, pass --to-revision ${further.revision}.`
    : 'The ledger has nothing further back.';
  return `This returns ${subject} to revision ${target.revision}, which the rollback in revision ${rollback.revision} had just abandoned. ${advice}`;
}
