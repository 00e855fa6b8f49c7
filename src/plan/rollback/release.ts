// Which revision a rollback of a whole release means.
import { own, unique } from '../../system/collections.js';
import { without } from '../../system/json.js';
import { some } from '../../system/words.js';
import { inScope } from '../desired.js';
import type { Ledger, Revision } from '../../storage/ledger/format.js';
import { lastGoodFor, previousGood, revisionNotFound, runningApps } from '../../storage/ledger/revisions.js';
import { rollbackOfApps } from './apps.js';
import { appsWithOpenTakeovers, namedRevision, returnWarning, type Rollback, type WantedRevision } from './choice.js';

/** The rollback that the command means. Paused apps are left alone. */
export function chooseRollback(ledger: Ledger, wanted: WantedRevision, paused: string[]): Rollback {
  const { revisions } = ledger;
  if (wanted.apps?.length) return rollbackOfApps(ledger, unique(wanted.apps), wanted);
  const named = namedRevision(revisions, wanted);
  if (named) return rollbackTo(named, named.revision, paused);

  const latest = revisions.at(-1);
  // A rollback that did not finish is tried again.
  if (latest?.restores !== undefined && latest.outcome !== 'succeeded')
    return rollbackTo(latest, latest.restores, [...paused, ...(latest.leftAlone ?? [])]);
  const found = previousGood(revisions);
  if (found && latest) {
    const rollback = rollbackTo(found, found.revision, [...paused, ...appsAlreadyAt(found, ledger)]);
    const { restores = Infinity } = latest;
    const further = previousGood(revisions.filter(({ revision }) => revision <= restores));
    const returning = found.revision > restores ? [returnWarning('the release', found, latest, further)] : [];
    return { ...rollback, warnings: [...returning, ...reachWarning(rollback, latest, revisions)] };
  }
  const only = appsWithOpenTakeovers(ledger).filter((app) => !paused.includes(app) && !lastGoodFor(app, revisions));
  if (latest && only.length > 0)
    return { digest: latest.digest, ref: latest.ref, restores: 0, apps: {}, scope: { only } };
  throw revisionNotFound(
    'There is nothing to roll back to: no earlier good revision differs from the latest.',
    revisions,
  );
}

/** Passing over a failure of one app also undoes what other teams have deployed since. */
function reachWarning({ restores, scope }: Rollback, latest: Revision, revisions: Revision[]): string[] {
  const expected = latest.changes.map(({ app }) => app);
  const others = revisions
    .flatMap(({ revision, changes }) => (revision > restores ? changes : []))
    .flatMap(({ app, succeeded }) => (succeeded && inScope(scope, app) && !expected.includes(app) ? app : []));
  if (others.length === 0) return [];
  return [
    `Going back to revision ${restores} also undoes the deploys of ${some(unique(others))}, which revision ${latest.revision} did not change. To roll back some apps alone, pass --app.`,
  ];
}

function rollbackTo({ digest, ref, apps }: Revision, restores: number, except: string[]): Rollback {
  return { digest, ref, restores, apps: without(apps, ...except), scope: { except } };
}

/** The apps that the revisions since then have not changed. Undoing those revisions is no reason to touch them. */
function appsAlreadyAt(revision: Revision, ledger: Ledger): string[] {
  const [running, latest] = [runningApps(ledger), ledger.revisions.at(-1)?.apps];
  return Object.entries(revision.apps).flatMap(([app, digest]) => {
    const hasFailedSince = own(ledger.pendingOrFailed, app) && !revision.pendingOrFailed?.includes(app);
    return own(running, app) === digest && own(latest, app) === digest && !hasFailedSince ? app : [];
  });
}
