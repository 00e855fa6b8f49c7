import { hashOfApp, type BundledApp } from '../../bundle/app.js';
import { installationKey, installationOf, recordOf, type Installation } from '../../bundle/installation.js';
import { describeWarning } from '../../kube/api-error.js';
import { groupKind, keyOf } from '../../kube/object.js';
import { groupBy, own, unlessEmpty } from '../../system/collections.js';
import type { LedgerInstallation } from '../../storage/ledger/format.js';
import type { ClusterObservation, ObservedApp } from '../observation.js';
import {
  forOpenValues,
  stepsOf,
  type HookStep,
  type NamespaceStep,
  type ObjectStep,
  type PlannedApp,
  type Step,
} from '../plan.js';
import { assertNoLossByWrongAnswers } from './answers.js';
import { type Fates, cascadeOfWrite } from './cascade.js';
import { cleanupSteps, temporaryDuring } from '../../rollout/temporary/plan.js';
import type { Decision, Inputs } from './inputs.js';
import { commandSteps, deployStep, plannedApp, retiredBy, retirementStep } from './installations.js';
import { objectStep } from './objects.js';
import { assertNoForeignObjects, assertNoStrayTakeovers, helmRecordSteps } from './ownership.js';
import { preflight, type Decided } from './preflight.js';
import { removalSteps } from './removals.js';
import { hashOfChecks, hookSteps, rolloutOf, type Rollout } from '../../rollout/phases.js';

export function decideForCluster(given: Inputs, observation: ClusterObservation): Decision {
  const { desired, release, options } = given;
  const ledger = { ...given.ledger, inventory: [...given.ledger.inventory, ...observation.recovered] };
  const inputs = { ...given, ledger };
  const entries = new Map(ledger.inventory.map((entry) => [keyOf(entry.ref), entry]));
  const observedApps = new Map(observation.apps.map((app) => [app.name, app]));
  const owned = new Set(observation.apps.flatMap(({ objects }) => objects.map(({ ref }) => keyOf(ref))));
  const fates: Fates = {
    leaving: new Set(),
    leavingRecords: new Set(),
    staying: new Set([...owned, ...entries.keys()]),
  };
  const apps = desired.apps.flatMap((app) => {
    const observed = observedApps.get(app.name);
    if (!observed) return [];
    const decided = observed.objects.map((object): Decided => {
      const step = objectStep(observed, object, entries.get(keyOf(object.ref)), inputs);
      const cascade = cascadeOfWrite(object, step, observation, fates, inputs);
      return 'obstacle' in cascade ? { object, step, ...cascade } : { object, step: { ...step, ...cascade } };
    });
    return { app, observed, decided, objects: observed.objects, record: recordOf(installationOf(app)) };
  });
  const objectSteps = apps.flatMap(({ decided }) => decided.map(({ step }) => step));
  if (!options.adopt) {
    assertNoForeignObjects(apps, release);
    assertNoStrayTakeovers(objectSteps, inputs);
  }
  preflight(
    apps.flatMap(({ decided }) => decided),
    observation,
    inputs,
  );

  const removals = removalSteps(
    observation,
    apps.flatMap(({ app, decided, observed }) => [
      ...decided.map(({ object: { ref, live }, step }) => ({ ref, live, isChanging: step.write })),
      // A plain object that has become a hook only leaves the inventory.
      ...(app.entry.hooks ? observed.hooks : []),
    ]),
    inputs,
  );
  assertNoLossByWrongAnswers(removals, observation);
  const installations = groupBy(ledger.installations, ({ app }) => app);
  const planned = apps.map(({ app, observed, decided }) =>
    planApp(
      app,
      observed,
      decided.map(({ step }) => step),
      installations.get(app.name) ?? [],
      { ...inputs, config: observation.config },
    ),
  );
  const retirements = retiredBy(desired, ledger.installations).flatMap((installation) => {
    const step = retirementStep(installation, desired);
    const hooks =
      step.action === 'uninstall' ? own(observation.removalHooks, installationKey(installation)) : undefined;
    return [step, ...hookSteps(step.app, hooks ?? [])];
  });
  const { temporary: found = [] } = observation;
  const cleanups = cleanupSteps(found, desired);
  return {
    temporary: temporaryDuring(
      found,
      planned.flatMap(({ temporary }) => temporary),
      owned,
    ),
    warnings: [...planned.flatMap(({ warnings }) => warnings), ...serverWarnings(observation)],
    apps: planned.map(({ app }) => app),
    steps: [
      ...cleanups.filter(({ when }) => when === 'first'),
      ...namespaceSteps(observation),
      ...helmRecordSteps(apps, inputs),
      ...notingUsers(
        planned.flatMap(({ steps }) => steps),
        observation,
      ),
      ...cleanups.filter(({ when }) => when === 'last'),
      ...retirements,
      ...removals,
    ],
    recovered: { inventory: observation.recovered, installations: [] },
    configChanges: observation.config?.recorded,
  };
}

function planApp(
  bundled: BundledApp,
  observed: ObservedApp,
  objects: ObjectStep[],
  known: LedgerInstallation[],
  inputs: Inputs & Pick<ClusterObservation, 'config'>,
): { app: PlannedApp; steps: Step[] } & Pick<Rollout, 'temporary' | 'warnings'> {
  const { ledger, desired, release, config } = inputs;
  const { name, entry } = bundled;
  const hash = hashOfApp(entry, observed.files);
  const isCurrent = own(ledger.apps, name)?.hash === hash;
  // The app is current and its tool's record is not: the last deploy stopped at a hook, so there is nothing to undo.
  const hasStopped = desired.action === 'rollback' && observed.state === 'unsettled' && !observed.foreignRecord;
  const hasChanged =
    !isCurrent ||
    (observed.state !== 'installed' && !hasStopped) ||
    objects.some(({ write, isForOpenValues }) => write && !isForOpenValues);
  // A hook may hold a secret too. What a tool renames, as kapp does a versioned Secret, only that tool can compare.
  const mayRotate =
    config?.changing.includes(name) === true ||
    observed.extras.some(({ file, suppliedPaths = [] }) => file.role === 'config' && suppliedPaths.length > 0);
  const hasWork = hasChanged || mayRotate || objects.some(({ write }) => write);
  const checks = hashOfChecks(bundled);
  const isVerified = own(ledger.apps, name)?.verified === checks;
  const { hooks, canary, verify, ...rest } = rolloutOf(
    bundled,
    { observed, steps: objects, release },
    { hasWork, isVerified },
    inputs,
  );
  const verified = verify.length > 0 || (isVerified && !hasWork) ? checks : undefined;
  const app = { ...plannedApp(bundled, hash, hasWork), waitsFor: own(config?.waits, name), verified };
  if (!hasWork) return { app, steps: [...objects, ...verify], ...rest };

  const { installation } = app;
  const hooksAt = (time: HookStep['when']) => hooks.filter(({ when }) => when === time);
  const flagged = (steps: Step[], isAlwaysThere: boolean) => (isAlwaysThere ? steps : steps.map(forOpenValues));
  const deploy = [
    ...commandSteps(bundled, 'before', desired),
    ...hooksAt('before'),
    ...canary,
    deployStep(installation, known, isOurs(installation, ledger.installations) ? undefined : observed.foreignRecord),
    ...hooksAt(undefined),
    ...objects,
    ...hooksAt('after'),
    ...commandSteps(bundled, 'after', desired),
  ];
  const steps = [
    ...flagged(deploy, hasChanged),
    ...flagged(verify, hasChanged || !isVerified),
    ...flagged(hooksAt('failure'), hasChanged),
  ];
  return { app, steps, ...rest };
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

/** Notes on each ConfigMap and Secret which workloads will run on with what it had before. */
function notingUsers(steps: Step[], { config }: ClusterObservation): Step[] {
  const renewed = stepsOf(steps, 'object').filter(
    ({ action, restarts }) => restarts ?? ['create', 'recreate'].includes(action),
  );
  const keys = new Set(renewed.map(({ ref }) => keyOf(ref)));
  return steps.map((step) => {
    const users = step.type === 'object' ? own(config?.users, keyOf(step.ref)) : undefined;
    const notRestarted = users && unlessEmpty(users.filter((ref) => !keys.has(keyOf(ref))));
    return notRestarted ? { ...step, notRestarted } : step;
  });
}

/** Whether a tool's record has become the release's. Someone who then runs the tool by hand does not undo that. */
function isOurs(installation: Installation, known: LedgerInstallation[]): boolean {
  if (!recordOf(installation)) return true;
  const same = known.find((each) => installationKey(each) === installationKey(installation));
  return same !== undefined && (!same.takeover || same.takeover.confirmed === true);
}

/** A namespace that the bundle ships has a step of its own. */
function namespaceSteps({ missingNamespaces, apps }: ClusterObservation): NamespaceStep[] {
  const isShipped = (name: string) =>
    apps.some(({ objects }) => objects.some(({ ref }) => groupKind(ref) === 'Namespace' && ref.name === name));
  return missingNamespaces.filter((name) => !isShipped(name)).map((name) => ({ type: 'namespace', app: '', name }));
}
