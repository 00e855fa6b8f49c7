// Questions about a ledger's history.
import { groupBy, mapValues, own, unique } from '../../system/collections.js';
import { badInput, WaybillError } from '../../system/errors.js';
import { sameJson, without } from '../../system/json.js';
import { some, suggest } from '../../system/words.js';
import type { AppChange, Ledger, Revision } from './format.js';

export const isGood = ({ outcome, applied }: Revision) => outcome === 'succeeded' || applied === true;

/** The digest that each app was last given. */
export function runningApps({ apps, pendingOrFailed }: Ledger): Record<string, string> {
  return { ...mapValues(apps, ({ digest }) => digest), ...pendingOrFailed };
}

/** The revision that gave an app what it last ran in good health, or one in which it did not exist. */
export function lastGoodFor(app: string, revisions: Revision[]): Revision | undefined {
  const good = revisions.filter(
    (each) =>
      (isGood(each) && !each.pendingOrFailed?.includes(app)) ||
      each.changes.some((change) => change.app === app && change.succeeded),
  );
  const digest = own(good.at(-1)?.apps, app);
  return good.findLast((each) => own(each.apps, app) === digest && !each.leftAlone?.includes(app)) ?? good.at(-1);
}

/** One step in an app's own history. */
export type AppRevision = AppChange & { in: Revision };

/** The revisions that changed each app, oldest first. */
export function appHistories(revisions: Revision[]): Map<string, AppRevision[]> {
  return groupBy(
    revisions.flatMap((each) => each.changes.map((change) => ({ ...change, in: each }))),
    ({ app }) => app,
  );
}

const versionOf = (step: AppRevision) => step.version ?? own(step.in.apps, step.app);

/** An app's last good version that is not the one that it was last given. */
export function previousVersion(history: AppRevision[]): AppRevision | undefined {
  const latest = history.at(-1);
  return history.findLast((each) => each.succeeded && !each.removed && latest && versionOf(each) !== versionOf(latest));
}

/**
 * The last good revision that ran something else than the latest. One that left an app failed only counts while that
 * app still has the same version, so that a rollback never brings a failure back.
 */
export function previousGood(revisions: Revision[]): Revision | undefined {
  const latest = revisions.at(-1)?.apps;
  return revisions.findLast((each) => {
    const bringsFailureBack = each.pendingOrFailed?.some((app) => own(each.apps, app) !== own(latest, app));
    return isGood(each) && each.restores !== 0 && !bringsFailureBack && !sameJson(each.apps, latest);
  });
}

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
