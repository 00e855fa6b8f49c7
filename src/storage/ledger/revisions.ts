// Questions about a ledger's history.
import { mapValues, own, unique } from '../../system/collections.js';
import { badInput, WaybillError } from '../../system/errors.js';
import { without } from '../../system/json.js';
import { some, suggest } from '../../system/words.js';
import type { Ledger, Revision } from './format.js';

export const isGood = ({ outcome, applied }: Revision) => outcome === 'succeeded' || applied === true;

/** The digest that each app was last given. */
export function runningApps({ apps, pendingOrFailed }: Ledger): Record<string, string> {
  return { ...mapValues(apps, ({ digest }) => digest), ...pendingOrFailed };
}

/** The bundles from which an app's live objects may be: its last good one, and one that has failed or is under way. */
export const liveDigestsOf = ({ apps, pendingOrFailed }: Ledger, app: string) =>
  unique([own(apps, app)?.digest ?? [], own(pendingOrFailed, app) ?? []].flat());

/** Where a stored bundle came from, if a revision still says so. */
export const refOfDigest = (digest: string, revisions: Revision[]) =>
  revisions.findLast((each) => each.digest === digest)?.ref ?? digest;

export const latestNumber = ({ revisions }: Ledger) => revisions.at(-1)?.revision ?? 0;

/** The apps that a revision deployed or removed, as opposed to those that it left alone. */
export const appsDeployedBy = ({ apps, leftAlone = [], changes }: Revision) =>
  unique([...Object.keys(without(apps, ...leftAlone)), ...changes.map(({ app }) => app)]);

/** Refuses a name that is none of the apps that a ledger knows. */
export function assertKnownApps(apps: string[], known: string[]): void {
  const unknown = apps.find((app) => !known.includes(app));
  if (unknown !== undefined) throw badInput(`The release has no app "${unknown}". ${suggest(unknown, known)}`);
}

export function revisionNumbered(wanted: number, revisions: Revision[]): Revision {
  const found = revisions.find(({ revision }) => revision === wanted);
  if (!found) throw revisionNotFound(`There is no revision ${wanted}.`, revisions);
  return found;
}

export function revisionNotFound(what: string, revisions: Revision[]): WaybillError {
  const known = some(revisions.map(({ revision }) => String(revision)).toReversed(), 20);
  return new WaybillError('revision-not-found', {
    message: `${what} The revisions in the ledger are: ${known}. See "history".`,
  });
}

/** The revision in which a deploy began. Each `resume` of it is a revision of its own. */
export const firstRevisionOf = (revision: number, revisions: Revision[]) =>
  revisions.find((each) => each.revision === revision)?.continues ?? revision;
