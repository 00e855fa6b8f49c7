import { installationKey } from '../../bundle/installation.js';
import { describeWarning } from '../../kube/api-error.js';
import { groupKind, keyOf } from '../../kube/object.js';
import { assertLeavesCanaries, waitingForRoutes } from '../../rollout/canary/other-apps.js';
import { isTask, runsInGoodDeploy } from '../../rollout/hooks/annotations.js';
import { deleteHookSteps, hooksOf } from '../../rollout/hooks/plan.js';
import { cleanupPhases, temporaryDuring } from '../../rollout/temporary/plan.js';
import { groupBy, own, unlessEmpty } from '../../system/collections.js';
import type { ObjectChange, PruneChange } from '../change.js';
import type { ClusterObservation } from '../observation.js';
import type { NamespaceStep, PrunePhase } from '../phase.js';
import type { Decision } from '../plan.js';
import { notingStaleUsers } from '../restarts/index.js';
import type { Restarts } from '../restarts/restarts.js';
import { retiredBy, type Inputs } from '../scope.js';
import { assertNoLossByWrongAnswers } from './answers.js';
import { planApp } from './app.js';
import { cascadeOfWrite, type Fates } from './cascade.js';
import { retirementStep } from './installations.js';
import { cannotComeBack, irreversibleWarnings, keepingIrreversible, keepingSchema } from './irreversible.js';
import { objectChange } from './objects.js';
import { barriersAmong, enablersOf, mayEnableOthers, rejectingBarriers } from './order.js';
import { assertNoForeignObjects, assertNoStrayTakeovers, helmRecordSteps } from './ownership.js';
import { preflight, problemFinder, type Decided } from './preflight.js';
import { awaitingFinalizers, pruneOrder } from './prune-order.js';
import { decidePrune } from './removals.js';
import { checkSyncers } from './syncers.js';
import { toolProtection, withProtectedHooks } from './tool-protection.js';

export const NO_DRY_RUN =
  'These credentials can only read, so Waybill could not ask the server for a dry run. The diff may show defaults that the server would fill in, and does not show what it would reject.';

export function decideForCluster(given: Inputs, observation: ClusterObservation, restarts?: Restarts): Decision {
  const inventory = [...given.ledger.inventory, ...observation.recovered];
  const inputs = { ...given, ledger: { ...given.ledger, inventory } };
  const { desired, release } = inputs;

  const all = notingStaleUsers(decideObjects(observation, inputs), observation, restarts);
  const syncWarnings = checkSyncers(all, observation, inputs);
  const lost = desired.action === 'rollback' ? all.filter(cannotComeBack) : [];
  const objects = all.filter((each) => !lost.includes(each));
  const byApp = groupBy(objects, ({ app }) => app);
  const apps = observation.apps.map((app) => ({ ...app, objects: byApp.get(app.name) ?? [], release }));

  const wanted = apps.flatMap((app) => [
    ...app.objects.map(({ ref, live, write }) => ({ ref, live, isChanging: write })),
    // A plain object that has become a hook only leaves the inventory.
    ...hooksOf(app, desired).hooks,
    ...app.extras.filter(({ file, ref, source }) => file.role === 'hook' && !isTask(ref) && runsInGoodDeploy(source())),
  ]);
  const removals = awaitingFinalizers(decidePrune(observation, wanted, inputs), inputs.ledger);
  assertNoLossByWrongAnswers(removals, observation);

  const barriers = barriersAmong(
    removals.filter(({ action }) => action === 'delete'),
    objects,
    inputs,
  );
  // What an earlier deploy has kept was no part of the running version either.
  const losing = new Set(
    removals.flatMap(({ app, entry, action }) => (!entry.mayBeGone || action === 'delete' ? app : [])),
  );
  const planned = apps.map((app) => planApp(withProtectedHooks(app, removals), losing.has(app.name), inputs, restarts));
  const pruned = removals.filter((each) => !barriers.includes(each));
  const plannedApps = waitingForRoutes(
    planned.map(({ app }) => app),
    objects,
  );
  assertLeavesCanaries(plannedApps, objects, inputs);
  const retirements = retirementSteps(observation, inputs);
  const protection = toolProtection({ apps, plannedApps, removals, retirements }, inputs);
  const { temporary: found = [] } = observation;
  const [firstCleanup, lastCleanup] = cleanupPhases(found, desired);

  return {
    changes: [...objects, ...removals],
    setup: [
      firstCleanup,
      { type: 'namespaces', steps: namespaceSteps(observation) },
      { type: 'helm-records', steps: helmRecordSteps(apps, inputs) },
      { type: 'protect', steps: [], objects: protection.before },
      { type: 'early-prune', steps: [], changes: barriers },
    ],
    apps: plannedApps,
    teardown: [lastCleanup, prunePhase(pruned, retirements, protection.after, inputs)],
    temporary: temporaryDuring(
      found,
      planned.flatMap(({ temporary }) => temporary),
      objects,
    ),
    warnings: [
      ...planned.flatMap(({ warnings }) => warnings),
      ...syncWarnings,
      ...serverWarnings(observation),
      ...(objects.some(({ dryRun }) => dryRun?.wasForbidden) ? [NO_DRY_RUN] : []),
      ...irreversibleWarnings(objects, lost),
    ],
    recovered: { inventory: observation.recovered, installations: [] },
    configChanges: restarts?.recorded,
  };
}

/** The change of each wanted object. It throws if one is someone else's, or if the server would reject one. */
function decideObjects(observation: ClusterObservation, inputs: Inputs): ObjectChange[] {
  const entries = new Map(inputs.ledger.inventory.map((entry) => [keyOf(entry.ref), entry]));
  const isRollback = inputs.desired.action === 'rollback';
  const changes = observation.apps
    .flatMap((app) => app.objects.map((object) => objectChange(app, object, entries.get(keyOf(object.ref)), inputs)))
    .map((change) => (isRollback ? keepingSchema(change) : change));
  if (!inputs.options.adopt) {
    assertNoForeignObjects(observation.apps, inputs.release);
    assertNoStrayTakeovers(changes, inputs);
  }
  const staying = new Set([...changes.map(({ key }) => key), ...entries.keys()]);
  const fates: Fates = { leaving: new Set(), leavingRecords: new Set(), staying };
  const gates = changes.filter(mayEnableOthers);
  const barriers = barriersAmong(observation.candidates, changes, inputs);
  const decided = changes.map((given): Decided => {
    const enablers =
      given.action === 'recreate' ? [] : [...enablersOf(given, gates), ...rejectingBarriers(given, barriers)];
    const enabledBy = unlessEmpty(enablers);
    const change = enabledBy ? { ...given, enabledBy } : given;
    const cascade = cascadeOfWrite(change, observation, fates, inputs);
    return 'obstacle' in cascade ? { change, ...cascade } : { change: { ...change, ...cascade } };
  });
  const problemsOf = isRollback ? problemFinder(decided, observation, inputs) : undefined;
  const possible = problemsOf ? decided.map((each) => keepingIrreversible(each, problemsOf(each).length > 0)) : decided;
  preflight(possible, observation, inputs);
  return possible.map(({ change }) => change);
}

function retirementSteps({ removalHooks }: ClusterObservation, { desired, ledger }: Inputs): PrunePhase['steps'] {
  return retiredBy(desired, ledger.installations).flatMap((installation) => {
    const step = retirementStep(installation, desired);
    const hooks = step.action === 'uninstall' ? own(removalHooks, installationKey(installation)) : undefined;
    return [step, ...deleteHookSteps(step.app, hooks ?? [])];
  });
}

function prunePhase(
  changes: PruneChange[],
  steps: PrunePhase['steps'],
  protectedObjects: PrunePhase['protectedObjects'],
  inputs: Inputs,
): PrunePhase {
  const { inventory } = inputs.ledger;
  return {
    type: 'prune',
    steps,
    changes,
    protectedObjects,
    dependants: pruneOrder(changes, inputs.ledger),
    recheck(found, wanted, gone) {
      const ledger = { ...inputs.ledger, inventory: inventory.filter(({ ref }) => !gone.has(keyOf(ref))) };
      return decidePrune(found, wanted, { ...inputs, ledger });
    },
  };
}

function serverWarnings({ apps }: ClusterObservation): string[] {
  const all = apps.flatMap(({ objects }) =>
    objects.flatMap(({ ref, dryRun }) => dryRun?.warnings?.map((text) => ({ ref, text })) ?? []),
  );
  return [...groupBy(all, ({ text }) => text)].map(([text, group]) =>
    describeWarning(
      group.map(({ ref }) => ref),
      text,
    ),
  );
}

function namespaceSteps({ missingNamespaces, apps }: ClusterObservation): NamespaceStep[] {
  const isShipped = (name: string) =>
    apps.some(({ objects }) => objects.some(({ ref }) => groupKind(ref) === 'Namespace' && ref.name === name));
  return missingNamespaces.map((name) => ({ type: 'namespace', app: '', name, isShipped: isShipped(name) }));
}
