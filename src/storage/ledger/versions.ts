// The versions that each app has had, and which of them are good.
//
// A version is good if the app became healthy with it, no rollback has gone back past it since, and, if it was deployed
// without waiting, no deploy has seen it fail.
import { groupBy, own } from '../../system/collections.js';
import type { AppChange, Revision } from './format.js';
import { isGood } from './revisions.js';

/** One step in an app's own history. */
export type AppRevision = AppChange & { in: Revision };

/** The revisions that changed each app, oldest first. */
export function appHistories(revisions: Revision[]): Map<string, AppRevision[]> {
  return groupBy(
    revisions.flatMap((each) => each.changes.map((change) => ({ ...change, in: each }))),
    ({ app }) => app,
  );
}

/** Being removed counts as a version. Of the first release's revisions only the bundle's digest is known. */
export const versionOfStep = (step: AppRevision) =>
  step.removed ? 'removed' : (step.version ?? own(step.in.apps, step.app));

export const isGoodVersion = ({ succeeded, isAbandoned }: AppChange) => succeeded === true && !isAbandoned;

/** The step that gave an app what it ran after a revision, or runs now. */
export const stepAt = (history: AppRevision[], revision = Infinity) =>
  history.findLast((each) => !each.stoppedEarly && each.in.revision <= revision);

/** The same, if that is also the version which the revision names for the app. A failed one may name what never ran. */
export function stepNamedBy(history: AppRevision[], revision: Revision | undefined): AppRevision | undefined {
  const step = revision && stepAt(history, revision.revision);
  if (!revision || !step) return undefined;
  const isSameBundle = own(revision.apps, step.app) === own(step.in.apps, step.app);
  return isSameBundle || isGood(revision) || revision.leftAlone?.includes(step.app) ? step : undefined;
}

/** An app's last good version other than the one that it runs. */
export function previousVersion(history: AppRevision[]): AppRevision | undefined {
  const running = stepAt(history);
  return history.findLast(
    (each) => isGoodVersion(each) && !each.removed && running && versionOfStep(each) !== versionOfStep(running),
  );
}

/**
 * The revision that brought a step's version. A repair of drift brings none, and neither does a rollback, unless it
 * goes forward to an abandoned version.
 */
export function originOf(step: AppRevision, history: AppRevision[]): number {
  const previous = stepAt(history, step.in.revision - 1);
  if (previous && versionOfStep(previous) === versionOfStep(step)) return originOf(previous, history);
  if (step.restores === undefined) return step.in.revision;
  const restored = stepAt(history, step.restores);
  if (!restored) return step.restores;
  return restored.isAbandoned ? step.in.revision : originOf(restored, history);
}

function changing(revisions: Revision[], change: (step: AppRevision) => Partial<AppChange> | undefined): Revision[] {
  return revisions.map((revision) => ({
    ...revision,
    changes: revision.changes.map((each) => ({ ...each, ...change({ ...each, in: revision }) })),
  }));
}

/** Marks the versions that a rollback goes back past. `restores` has the revision to which each of its apps returns. */
export function withAbandoned(revisions: Revision[], restores: Map<string, number>): Revision[] {
  const histories = appHistories(revisions);
  const passed = (app: string, revision: number) => {
    const history = histories.get(app) ?? [];
    const target = stepAt(history, revision);
    // Someone tries a failed version again, and may want to come back.
    if (target && !target.succeeded) return [];
    const origin = target ? originOf(target, history) : revision;
    const later = history.filter((each) => !each.stoppedEarly && originOf(each, history) > origin);
    return later.map(versionOfStep).filter((version) => !target || version !== versionOfStep(target));
  };
  const abandoned = new Map([...restores].map(([app, revision]) => [app, passed(app, revision)]));
  return changing(revisions, (step) =>
    abandoned.get(step.app)?.includes(versionOfStep(step)) ? { isAbandoned: true } : {},
  );
}

/** Settles the versions that some apps run, where those were deployed without waiting. `isHealthy` says what was seen. */
export function withChecked(revisions: Revision[], isHealthy: Map<string, boolean>): Revision[] {
  if (isHealthy.size === 0) return revisions;
  const histories = appHistories(revisions);
  return changing(revisions, (step) => {
    const running = step.isUnchecked && isHealthy.has(step.app) && stepAt(histories.get(step.app) ?? []);
    if (!running || versionOfStep(running) !== versionOfStep(step)) return {};
    return isHealthy.get(step.app) ? { isUnchecked: undefined } : { isAbandoned: true };
  });
}
