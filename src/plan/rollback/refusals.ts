// Why a rollback does not start.
import type { Ledger, Revision } from '../../storage/ledger/format.js';
import { revisionNotFound } from '../../storage/ledger/revisions.js';
import { appHistories, previousVersion, type AppRevision } from '../../storage/ledger/versions.js';
import { WaybillError } from '../../system/errors.js';
import { inScope } from '../desired.js';
import { needsReview, stepsOf, type Plan } from '../plan.js';

/** Two people who react to one incident must not go back twice. */
export function assertNotRolledBackMeanwhile(awaited: AppRevision[]): void {
  const step = awaited.find(({ restores, succeeded }) => restores !== undefined && succeeded);
  if (!step) return;
  const { revision, actor = 'someone' } = step.in;
  throw new WaybillError('revision-not-found', {
    message: `Nothing was changed: ${actor} has rolled ${step.app} back in revision ${revision}, while this waited. To go further back, run it again.`,
  });
}

export function noWayBack(
  app: string | undefined,
  isNamed: boolean,
  histories: Map<string, AppRevision[]>,
  all: Revision[],
) {
  const what = app ? `roll ${app} back to: it has` : 'roll back to: the release has';
  const revisions = isNamed && app ? (histories.get(app) ?? []).map((each) => each.in) : all;
  return revisionNotFound(
    `There is nothing to ${what} no other good version. One that was rolled back from needs --to-revision.`,
    revisions,
  );
}

export function nothingToUndo(why: string, apps: string[], { revisions }: Ledger): WaybillError {
  const histories = appHistories(revisions);
  const further = apps.flatMap((app) => {
    const step = previousVersion(histories.get(app) ?? []);
    return step ? `--app ${app} --to-revision ${step.in.revision}` : [];
  });
  const advice = further[0] ? `To go further back, pass ${further[0]}.` : 'See "history".';
  return new WaybillError('revision-not-found', { message: `The rollback would change nothing. ${why} ${advice}` });
}

/** Refuses a plan that would report a rollback and undo nothing. Ending a failed deploy counts as undoing it. */
export function assertUndoesSomething(plan: Plan, ledger: Ledger): void {
  const unfinished = [...Object.keys(ledger.pendingOrFailed), ...(ledger.paused ?? []).map(({ app }) => app)];
  const settlesApp = unfinished.some((app) => inScope(plan.scope, app));
  const changesTarget = stepsOf(plan).some(
    (step) => needsReview(step) && step.type !== 'hook' && step.type !== 'command',
  );
  const changesVersion = plan.apps.some((app) => app.hasWork && !app.keepsVersion);
  if (plan.mayChangeNothing === true || settlesApp || changesTarget || changesVersion) return;
  const why = [`The target already has what revision ${plan.restores ?? 0} would apply.`, ...(plan.warnings ?? [])];
  const earlier = { ...ledger, revisions: ledger.revisions.filter(({ revision }) => revision <= (plan.restores ?? 0)) };
  throw nothingToUndo(
    why.join(' '),
    plan.apps.map(({ name }) => name),
    earlier,
  );
}
