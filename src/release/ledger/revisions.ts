// Questions about a ledger's history.
import { mapValues, own } from '../../system/collections.js';
import { sameJson, without } from '../../system/json.js';
import type { Ledger, Revision } from './format.js';

export const isGood = ({ outcome, applied }: Revision) => outcome === 'succeeded' || applied === true;

/** The digest that each app was last given. */
export function runningApps({ apps, unsettled }: Ledger): Record<string, string> {
  return { ...mapValues(apps, ({ digest }) => digest), ...unsettled };
}

/** The last good revision in which an app was healthy, or did not exist. */
export function lastGoodFor(app: string, revisions: Revision[]): Revision | undefined {
  return revisions.findLast((each) => isGood(each) && !each.unsettled?.includes(app));
}

/**
 * The last good revision that ran something else than the latest. One that left an app failed only counts while that
 * app still has the same version, so that a rollback never brings a failure back.
 */
export function previousGood(revisions: Revision[]): Revision | undefined {
  const latest = revisions.at(-1)?.apps;
  return revisions.findLast((each) => {
    const bringsFailureBack = each.unsettled?.some((app) => own(each.apps, app) !== own(latest, app));
    return isGood(each) && each.restores !== 0 && !bringsFailureBack && !sameJson(each.apps, latest);
  });
}

export const latestNumber = ({ revisions }: Ledger) => revisions.at(-1)?.revision ?? 0;

/** The apps that a revision deployed, as opposed to those that it left alone. */
export const appsDeployedBy = ({ apps, leftAlone = [] }: Revision) => Object.keys(without(apps, ...leftAlone));
