// Which version of which app a rollback means.
import { keyOf } from '../../kube/object.js';
import { own, pick, unique } from '../../system/collections.js';
import { badInput, WaybillError } from '../../system/errors.js';
import { without } from '../../system/json.js';
import { inScope, type Scope } from '../desired.js';
import type { Ledger, Revision } from '../ledger/format.js';
import { isGood, lastGoodFor, previousGood, runningApps } from '../ledger/revisions.js';
import { stepsOf, type Plan } from '../plan.js';
import type { Results } from '../results.js';

export interface Rollback extends Pick<Revision, 'digest' | 'ref'> {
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
}

/** The rollback that the command means. Paused apps are left alone. */
export function chooseRollback(ledger: Ledger, wanted: WantedRevision, paused: string[]): Rollback {
  const { revisions } = ledger;
  const named = namedRevision(revisions, wanted);
  if (named) return rollbackTo(named, named.revision, paused);

  const latest = revisions.at(-1);
  // A rollback that did not finish is tried again.
  if (latest?.restores !== undefined && latest.outcome !== 'succeeded')
    return rollbackTo(latest, latest.restores, [...paused, ...(latest.leftAlone ?? [])]);
  const found = previousGood(revisions);
  if (found) return rollbackTo(found, found.revision, [...paused, ...appsAlreadyAt(found, ledger)]);
  const only = appsWithOpenTakeovers(ledger).filter((app) => !paused.includes(app) && !lastGoodFor(app, revisions));
  if (latest && only.length > 0)
    return { digest: latest.digest, ref: latest.ref, restores: 0, apps: {}, scope: { only } };
  throw notFound('There is nothing to roll back to: no earlier good revision differs from the latest.', revisions);
}

function rollbackTo({ digest, ref, apps }: Revision, restores: number, except: string[]): Rollback {
  return { digest, ref, restores, apps: without(apps, ...except), scope: { except } };
}

/** The apps that the revisions since then have not changed. Undoing those revisions is no reason to touch them. */
function appsAlreadyAt(revision: Revision, ledger: Ledger): string[] {
  const [running, latest] = [runningApps(ledger), ledger.revisions.at(-1)?.apps];
  return Object.entries(revision.apps).flatMap(([app, digest]) => {
    const hasFailedSince = own(ledger.unsettled, app) && !revision.unsettled?.includes(app);
    return own(running, app) === digest && own(latest, app) === digest && !hasFailedSince ? app : [];
  });
}

function namedRevision(revisions: Revision[], wanted: WantedRevision): Revision | undefined {
  if (wanted.revision !== undefined) {
    const found = revisions.find(({ revision }) => revision === wanted.revision);
    if (!found) throw notFound(`There is no revision ${wanted.revision}.`, revisions);
    return found;
  }
  if (wanted.digest === undefined) return undefined;
  const prefix = `sha256:${wanted.digest.replace('sha256:', '')}`;
  const matching = revisions.filter(({ digest, restores }) => digest.startsWith(prefix) && restores !== 0);
  const found = matching.findLast(isGood) ?? matching.at(-1);
  if (!found) throw notFound(`No revision has the digest ${wanted.digest}.`, revisions);
  if (matching.some(({ digest }) => digest !== found.digest))
    throw badInput('Several digests start so. Give more of it.');
  return found;
}

function notFound(what: string, revisions: Revision[]): WaybillError {
  const known = revisions.map(({ revision }) => revision).join(', ');
  return new WaybillError('revision-not-found', {
    message: `${what} The ledger has revisions ${known}: see "history".`,
  });
}

function appsWithOpenTakeovers({ inventory, installations }: Ledger): string[] {
  return unique(
    [...inventory, ...installations].flatMap(({ app, takeover }) => (takeover && !takeover.confirmed ? app : [])),
  );
}

/**
 * What `--rollback-on-failure` does after a failed plan, or why it does nothing. Only the plan's own apps go back, each
 * to its last good version. One that has none goes back to what it took over, or else stays as it is.
 */
export function rollbackAfterFailure(ledger: Ledger, plan: Plan, results: Results): Rollback | string {
  const running = runningApps(ledger);
  const touched = new Set(
    results.apps.flatMap(({ name, outcome, touched }) => (touched || outcome === 'unchanged' ? name : [])),
  );
  for (const { app, movedFrom } of stepsOf(plan.steps, 'object'))
    if (movedFrom && touched.has(app) && inScope(plan.scope, movedFrom)) touched.add(movedFrom);

  const takingOver = appsWithOpenTakeovers(ledger);
  const candidates = unique([...plan.apps.map(({ name }) => name), ...touched]);
  const goodOf = new Map(candidates.map((app) => [app, lastGoodFor(app, ledger.revisions)]));
  const only = candidates.filter((app) => {
    const good = goodOf.get(app);
    if (!good) return takingOver.includes(app);
    return touched.has(app) || own(ledger.unsettled, app) !== undefined || own(running, app) !== own(good.apps, app);
  });
  if (![...goodOf.values()].some(Boolean) && only.length === 0)
    return 'There is no good revision to roll back to, so the failed one stays.';
  if (only.length === 0) return 'The failed deploy changed no app, so there is nothing to roll back.';

  const newest = ledger.revisions.findLast((revision) => only.some((app) => goodOf.get(app) === revision));
  const { digest, ref } = newest ?? plan;
  const apps = Object.assign(
    {},
    ...only.map((app) => pick(goodOf.get(app)?.apps ?? {}, (name) => name === app)),
  ) as Rollback['apps'];
  const created = stepsOf(plan.steps, 'object').flatMap(({ action, ref }) => (action === 'create' ? keyOf(ref) : []));
  return { digest, ref, restores: newest?.revision ?? 0, apps, scope: { only }, created };
}
