import { asWaybillError, type Problem } from '../system/errors.js';
import { without } from '../system/json.js';
import { createNamespace } from '../targets/cluster/namespaces.js';
import { deployApps, type AppResult } from './apps.js';
import { changeOfItem, changeOfLeftover } from './changes.js';
import { movedObjects, requireHosts, requireTools, spare, toUninstall } from './installations.js';
import type { LedgerData } from './ledger/format.js';
import { recordIntent, recordOutcome } from './ledger/record.js';
import { endingOf } from './ledger/revisions.js';
import { findLeftovers, type Leftover } from './plan/leftovers.js';
import { makePlan, type Plan } from './plan/plan.js';
import { prune, reportKept } from './prune.js';
import { announce, noteUnrecorded, reportOf, type DeployReport } from './report.js';
import type { Session } from './session.js';
import type { Shipment } from './shipment.js';

/** Makes one revision. Until the intent is recorded a failure throws; from then on it is part of the report. */
export async function deployShipment(shipment: Shipment, session: Session): Promise<DeployReport> {
  const { context, ledger, release } = session;
  const plan = await makePlan(shipment, ledger.data, session);
  await requireTools(
    [
      ...plan.apps.map(({ installation }) => installation),
      ...toUninstall(plan.retired.filter(({ app }) => !plan.apps.some(({ name }) => name === app))),
    ],
    context,
  );
  requireHosts([...plan.apps.map(({ installation }) => installation), ...plan.retired], session);
  const revision = await recordIntent(plan, session);
  announce(release, revision, context);

  const problems: Problem[] = [];
  let apps: AppResult[] = [];
  let pruned: Leftover[] | undefined;
  try {
    await Promise.all(plan.newNamespaces.map((name) => createNamespace(name, session)));
    await spareLeaving(plan, ledger.data, session);
    apps = await deployApps(plan, session);
    problems.push(...apps.flatMap((app) => app.problems));
    context.signal.throwIfAborted();
    if (problems.length === 0) pruned = await pruneAfter(plan, session);
  } catch (error) {
    problems.push(...asWaybillError(error).problems);
  }

  const ending = { ...endingOf(pruned !== undefined, problems, context.signal), apps, pruned };
  await recordOutcome(revision, plan, ending, session).catch(noteUnrecorded(problems, context));

  const items = plan.apps.flatMap((app) => app.items);
  const written = items.filter(({ writtenAt }) => writtenAt !== undefined);
  const changes = [...written.map(changeOfItem), ...(pruned ?? []).map(changeOfLeftover)].filter(
    (each) => each !== undefined,
  );
  const unchanged = items.filter(({ action }) => action === 'unchanged').length;
  return reportOf(release, revision, {
    apps: apps.map((app) => without(app, 'problems')),
    changes,
    unchanged,
    problems,
  });
}

/** Looks at the leftovers again, because the deploy may have taken minutes in which one was adopted or marked. */
async function pruneAfter({ inScope, apps, retired }: Plan, session: Session): Promise<Leftover[]> {
  const leftovers = await findLeftovers(
    inScope,
    apps.flatMap(({ items }) => items),
    session,
  );
  await prune({ leftovers, retired, staying: apps.map(({ name }) => name) }, session);
  reportKept(leftovers, session);
  return leftovers;
}

/** Keeps each tool from deleting what is no longer its app's. */
function spareLeaving(
  { apps, leftovers, retired }: Plan,
  { inventory, installations }: LedgerData,
  session: Session,
): Promise<void> {
  const isUninstalled = (app: string) =>
    retired.some((each) => each.app === app) && !apps.some(({ name }) => name === app);
  const dropped = leftovers
    .filter(({ entry }) => !isUninstalled(entry.app))
    .map((object) => ({ object, entry: object.entry }));
  return spare(
    [
      ...dropped,
      ...movedObjects(
        apps.flatMap(({ items }) => items),
        inventory,
      ),
    ],
    installations,
    session,
  );
}
