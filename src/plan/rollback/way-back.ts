// What "back" means for one app. The `rollback` command, `--rollback-on-failure` and the printed line all ask here.
import type { Ledger } from '../../storage/ledger/format.js';
import { isGood, refOfDigest } from '../../storage/ledger/revisions.js';
import { isGoodVersion, versionOfStep, type AppRevision } from '../../storage/ledger/versions.js';
import { own } from '../../system/collections.js';
import type { Desired, Scope } from '../desired.js';

/** Where one app goes back to. With no digest it is removed. */
export interface WayBack {
  app: string;
  /** 0 is the time before the first revision. */
  restores: number;
  digest?: string;
  /** The step of its history that it returns to. */
  step?: AppRevision;
}

interface Undoing {
  /** The first revision that is undone. */
  since: number;
  /** A version that is no way back, however good it was before. */
  leaving?: string;
  /** An app that was not there before `since` goes. */
  mayRemove: boolean;
}

export const wayTo = (step: AppRevision): WayBack => ({
  app: step.app,
  restores: step.in.revision,
  digest: own(step.in.apps, step.app),
  step,
});

/** The last good version. An app that has none goes back to what it took over, or to not being there. */
export function wayBack(app: string, history: AppRevision[], undoing: Undoing, ledger: Ledger): WayBack | undefined {
  const { since, leaving, mayRemove } = undoing;
  const earlier = history.filter((each) => each.in.revision < since);
  const good = earlier.findLast(
    (each) => isGoodVersion(each) && versionOfStep(each) !== leaving && (mayRemove || !each.removed),
  );
  if (good) return wayTo(good);
  const absentAt = mayRemove && !earlier.some(({ succeeded }) => succeeded) && revisionBefore(app, history, ledger);
  if (absentAt) return { app, restores: absentAt };
  const wasConfirmed = history.some((each) => each.succeeded && isGood(each.in));
  return hasOpenTakeover(app, ledger) && !wasConfirmed ? { app, restores: 0 } : undefined;
}

/** The revision just before an app was added. An earlier one proves nothing, because the history may be trimmed. */
function revisionBefore(app: string, [first]: AppRevision[], { revisions }: Ledger): number | undefined {
  const earlier = revisions.filter(({ revision }) => first && revision < first.in.revision);
  const last = earlier.at(-1);
  const isJustBefore = last && last.revision + 1 === first?.in.revision && !own(last.apps, app);
  return isJustBefore && earlier.some(isGood) ? last.revision : undefined;
}

export const hasOpenTakeover = (app: string, { inventory, installations }: Ledger) =>
  [...inventory, ...installations].some((each) => each.app === app && each.takeover && !each.takeover.confirmed);

export interface Rollback extends Pick<Desired, 'digest' | 'ref' | 'restoresByApp' | 'warnings' | 'hasStoppedDeploy'> {
  restores: number;
  /** The digest of each app in the scope. One that is not here is removed. */
  apps: Record<string, string>;
  scope: Scope;
  created?: string[];
}

/** The rollback is named after the newest revision that an app goes back to. The `staying` keep their version. */
export function rollbackAlong(ways: WayBack[], { revisions }: Ledger, staying: WayBack[] = []): Rollback {
  const all = [...ways, ...staying];
  const restores = Math.max(...ways.map((each) => each.restores));
  const digest =
    ways.find((each) => each.restores === restores && each.digest)?.digest ??
    (revisions.find(({ revision }) => revision === restores) ?? revisions.at(-1))?.digest ??
    '';
  return {
    digest,
    ref: refOfDigest(digest, revisions),
    restores,
    restoresByApp: Object.fromEntries(all.map((each) => [each.app, each.restores])),
    apps: Object.fromEntries(all.flatMap((each) => (each.digest ? [[each.app, each.digest]] : []))),
    scope: { only: all.map(({ app }) => app) },
  };
}
