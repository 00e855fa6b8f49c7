import { keyOf } from '../../kube/object.js';
import type { Ledger } from '../../storage/ledger/format.js';
import { lastGoodFor, runningApps } from '../../storage/ledger/revisions.js';
import { ofType, own, unique } from '../../system/collections.js';
import { inScope } from '../desired.js';
import type { Plan } from '../plan.js';
import type { Results } from '../results.js';
import { rollbackOfTargets } from './apps.js';
import { appsWithOpenTakeovers, type Rollback } from './choice.js';

interface Choice {
  /** All of the plan's apps go back, and not only the `atomic` ones. */
  all: boolean;
  /** Failed apps that ask for it. One with no good version is removed, as Helm's --atomic uninstalls it. */
  atomic: string[];
}

/**
 * What `--rollback-on-failure` does after a failed plan, or why it does nothing. Only the plan's own apps go back, each
 * to its last good version. One that has none goes back to what it took over, or else stays as it is. So does
 * one that stopped early: its old hooks would only replace the Job that has failed, and its log.
 */
export function rollbackAfterFailure(
  ledger: Ledger,
  failed: number,
  plan: Plan,
  results: Results,
  { all, atomic }: Choice,
): Rollback | string {
  const running = runningApps(ledger);
  const isChosen = (app: string) => all || atomic.includes(app);
  const stopped = new Set(results.apps.flatMap(({ name, stoppedEarly }) => (stoppedEarly ? name : [])));
  const reached = results.apps.filter(
    ({ name, outcome, touched }) => isChosen(name) && (touched || outcome === 'unchanged'),
  );
  const touched = new Set(reached.flatMap(({ name }) => (stopped.has(name) ? [] : name)));
  for (const { app, movedFrom } of ofType(plan.changes, 'object'))
    if (movedFrom && touched.has(app) && inScope(plan.scope, movedFrom)) touched.add(movedFrom);

  const takingOver = appsWithOpenTakeovers(ledger);
  const candidates = unique([...plan.apps.map(({ name }) => name).filter(isChosen), ...touched]);
  const earlier = ledger.revisions.filter(({ revision }) => revision < failed);
  const goodOf = new Map(candidates.map((app) => [app, lastGoodFor(app, earlier)]));
  const only = candidates.filter((app) => {
    const good = goodOf.get(app);
    if (!good) return takingOver.includes(app) || atomic.includes(app);
    if (stopped.has(app) && !touched.has(app) && !takingOver.includes(app)) return false;
    return (
      touched.has(app) || own(ledger.pendingOrFailed, app) !== undefined || own(running, app) !== own(good.apps, app)
    );
  });
  if (![...goodOf.values()].some(Boolean) && only.length === 0)
    return 'There is no good revision to roll back to, so the failed one stays.';
  if (only.length === 0) return 'The failed deploy changed no app, so there is nothing to roll back.';

  const targets = only.map((app) => {
    const good = goodOf.get(app);
    return { app, digest: own(good?.apps, app), restores: good?.revision ?? 0 };
  });
  const created = ofType(plan.changes, 'object').flatMap(({ action, ref }) => (action === 'create' ? keyOf(ref) : []));
  return { ...rollbackOfTargets(targets, ledger), created };
}
