// The two writes of a revision, each as a function from one ledger to the next.
import { installationKey } from '../../bundle/installation.js';
import { keyOf } from '../../kube/object.js';
import { groupBy, mapValues, own, pick } from '../../system/collections.js';
import { without } from '../../system/json.js';
import { inScope } from '../desired.js';
import { isRetirement, stepsOf, type ObjectStep, type Plan, type Step } from '../plan.js';
import { isHealthy, type Results, type StepResult } from '../results.js';
import {
  withFormat,
  type Blob,
  type InventoryEntry,
  type Ledger,
  type LedgerInstallation,
  type Revision,
  type Takeover,
} from './format.js';
import { revisionsToKeep, runningApps } from './revisions.js';

export interface Intent {
  /** The stored copies of the plan's bundles, and of the objects that it takes over. */
  bundles: Ledger['bundles'];
  originals: Record<string, Blob>;
  author: Pick<Revision, 'actor' | 'run' | 'time'>;
}

/**
 * Records a pending revision before anything else is written. The inventory becomes the union of old and new, and
 * each app with work counts as unsettled, so whatever a killed deploy leaves behind, the next one finds.
 */
export function recordIntent(ledger: Ledger, plan: Plan, intent: Intent): Ledger {
  const running = runningApps(ledger);
  const changing = {
    ...pick(running, (app) => plan.removedApps.includes(app)),
    ...Object.fromEntries(plan.apps.filter(({ hasWork }) => hasWork).map(({ name, digest }) => [name, digest])),
  };
  // Whoever left a revision pending no longer holds the lock.
  const closed = ledger.revisions.map((each): Revision =>
    each.outcome === 'pending' ? { ...each, outcome: 'interrupted' } : each,
  );
  return withFormat({
    ...ledger,
    repository: (plan.action === 'deploy' ? plan.origin.repository : undefined) ?? ledger.repository,
    revisions: plan.action === 'delete' ? closed : [...closed, pendingRevision(ledger, plan, intent)],
    apps: mapValues(ledger.apps, (last, app) => (own(changing, app) ? { digest: last.digest } : last)),
    unsettled: { ...ledger.unsettled, ...changing },
    installations: intendedInstallations(ledger, plan),
    inventory: intendedInventory(ledger, plan, intent.originals),
    bundles: { ...ledger.bundles, ...intent.bundles },
  });
}

function pendingRevision(ledger: Ledger, plan: Plan, { author }: Intent): Revision {
  const others = pick(runningApps(ledger), (app) => !inScope(plan.scope, app));
  const leftAlone = Object.keys(others);
  const unsettled = leftAlone.filter((app) => own(ledger.unsettled, app));
  return {
    revision: plan.base + 1,
    outcome: 'pending',
    digest: plan.digest,
    ref: plan.ref,
    apps: { ...others, ...Object.fromEntries(plan.apps.map(({ name, digest }) => [name, digest])) },
    leftAlone: leftAlone.length > 0 ? leftAlone : undefined,
    unsettled: unsettled.length > 0 ? unsettled : undefined,
    restores: plan.restores,
    commit: plan.origin.commit,
    ...author,
  };
}

function intendedInstallations(ledger: Ledger, plan: Plan): LedgerInstallation[] {
  const known: LedgerInstallation[] = [
    ...ledger.installations,
    ...plan.recovered.installations.map((each) => ({ ...each, recovered: true as const })),
  ];
  const all = new Map(known.map((each) => [installationKey(each), each]));
  const taken = stepsOf(plan.steps, 'deployer').filter(({ action }) => action === 'takeover');
  for (const { name, installation } of plan.apps) {
    const [key, step] = [installationKey(installation), taken.find(({ app }) => app === name)];
    const takeover = step ? { revision: plan.base + 1, previous: step.previous } : all.get(key)?.takeover;
    all.set(key, { ...installation, takeover, recovered: all.get(key)?.recovered });
  }
  return [...all.values()];
}

function intendedInventory(ledger: Ledger, plan: Plan, originals: Intent['originals']): InventoryEntry[] {
  const entries = new Map([...ledger.inventory, ...plan.recovered.inventory].map((each) => [keyOf(each.ref), each]));
  for (const step of plan.steps) {
    if (step.type !== 'object' && !(step.type === 'removal' && step.takeover)) continue;
    const key = keyOf(step.ref);
    const entry = entries.get(key) ?? { app: step.app, ref: step.ref };
    const original = step.takeover && own(originals, key);
    const recreated = step.action === 'recreate' || undefined;
    entries.set(key, {
      ...entry,
      wasKept: entry.wasKept ?? (step.type === 'object' ? step.dropsKeepMark : undefined),
      movingTo: entry.app === step.app ? entry.movingTo : step.app,
      secret: entry.secret ?? (step.type === 'object' ? step.secret : step.entry.secret),
      takeover: original
        ? { revision: plan.base + 1, original, viaTool: step.takeover.viaTool, recreated }
        : entry.takeover,
    });
  }
  return [...entries.values()];
}

export type Ending = Pick<Revision, 'applied' | 'error'> & { outcome: Exclude<Revision['outcome'], 'pending'> };

/** Records how a revision ended, from its results alone. `before` is the ledger as it was before the intent. */
export function recordOutcome(
  { before, pending }: { before: Ledger; pending: Ledger },
  plan: Plan,
  results: Results,
  ending: Ending,
): Ledger {
  const resultOf = new Map(results.steps.map((result) => [result.step, result]));
  const isGood = ending.outcome === 'succeeded' || ending.applied === true;
  const unfinished = new Set(
    plan.steps.filter((step) => isPruning(step) && !hasEnded(resultOf.get(step))).map(({ app }) => app),
  );
  const retired = new Set(
    plan.steps
      .filter(isRetirement)
      .flatMap(({ app, installation }) => (unfinished.has(app) ? [] : installationKey(installation))),
  );
  const deployed = new Set(plan.apps.map(({ installation }) => installationKey(installation)));
  const installations = pending.installations
    .filter((each) => !retired.has(installationKey(each)))
    .map((each) => (isGood && deployed.has(installationKey(each)) ? confirmed(each) : each));
  return withFormat({
    ...pending,
    revisions: pending.revisions.map((each) => (each.outcome === 'pending' ? { ...each, ...ending } : each)),
    ...settledApps(
      before,
      pending,
      plan,
      results,
      isGood ? plan.removedApps.filter((app) => !unfinished.has(app)) : [],
    ),
    installations,
    inventory: settledInventory(pending, plan, resultOf, isGood),
  });
}

const isPruning = (step: Step) => step.type === 'removal' || isRetirement(step);
const hasEnded = (result: StepResult | undefined) => result !== undefined && result.outcome !== 'failed';

/** A healthy app is settled at its new digest, a removed one is gone, and one that was never touched is as it was. */
function settledApps(before: Ledger, pending: Ledger, plan: Plan, results: Results, gone: string[]) {
  const reported = new Map(results.apps.map((app) => [app.name, app]));
  const healthy = plan.apps.filter(({ name }) => isHealthy(reported.get(name) ?? { outcome: 'skipped' }));
  const pruned = new Set(results.steps.map(({ step }) => step.app));
  const untouched = new Set([
    ...plan.apps.map(({ name }) => name).filter((name) => !reported.get(name)?.touched),
    ...plan.removedApps.filter((app) => !pruned.has(app)),
  ]);
  const undone = <T>(now: Record<string, T>, then: Record<string, T>) =>
    without({ ...pick(now, (app) => !untouched.has(app)), ...pick(then, (app) => untouched.has(app)) }, ...gone);
  return {
    apps: {
      ...undone(pending.apps, before.apps),
      ...Object.fromEntries(healthy.map(({ name, digest, hash }) => [name, { digest, hash }])),
    },
    unsettled: without(undone(pending.unsettled, before.unsettled), ...healthy.map(({ name }) => name)),
  };
}

function settledInventory(pending: Ledger, plan: Plan, resultOf: Map<Step, StepResult>, isGood: boolean) {
  const entries = new Map(pending.inventory.map((entry) => [keyOf(entry.ref), entry]));
  // A file has one entry and a step on each machine, so it is settled only when all of them are.
  const wanted = groupBy(stepsOf(plan.steps, 'object'), ({ ref }) => keyOf(ref));
  for (const [key, steps] of groupBy(stepsOf(plan.steps, 'removal'), ({ entry }) => keyOf(entry.ref))) {
    const outcomes = steps.map((step) => (step.action === 'keep' ? 'kept' : resultOf.get(step)?.outcome));
    const entry = entries.get(key);
    if (wanted.has(key) || !entry) continue;
    if (outcomes.every((each) => each === 'done' || each === 'forgotten')) entries.delete(key);
    else if (isGood && entry.takeover?.viaTool && steps[0].action !== 'release') entries.set(key, confirmed(entry));
  }
  const isCurrent = (step: ObjectStep) => !step.write || resultOf.get(step)?.outcome === 'done';
  for (const [key, steps] of wanted) {
    if (!steps.every(isCurrent)) continue;
    const [{ app, hash, secret, ...step }, result] = [steps[0], resultOf.get(steps[0])];
    const ref = result?.ref ?? step.ref;
    const { takeover, wasKept, recovered } = entries.get(key) ?? {};
    const entry = {
      app,
      ref,
      hash,
      stamp: step.write ? result?.stamp : step.stamp,
      secret,
      takeover,
      recovered,
    };
    if (result?.ref) entries.delete(key);
    entries.set(keyOf(ref), isGood ? confirmed(entry) : { ...entry, wasKept });
  }
  return [...entries.values()];
}

function confirmed<T extends { takeover?: Takeover }>(each: T): T {
  return each.takeover ? { ...each, takeover: { ...each.takeover, confirmed: true } } : each;
}

/** Drops the oldest revisions, their bundles, and the takeovers that no rollback can reach back before. */
export function trim(ledger: Ledger, limit: number): Ledger {
  const revisions = revisionsToKeep(ledger, limit);
  const used = new Set([
    ...revisions.flatMap(({ digest, apps }) => [digest, ...Object.values(apps)]),
    ...Object.values(ledger.apps).map(({ digest }) => digest),
    ...Object.values(ledger.unsettled),
  ]);
  const oldest = revisions[0]?.revision ?? 0;
  const expire = <T extends { takeover?: Takeover }>(each: T) =>
    each.takeover?.confirmed && each.takeover.revision <= oldest ? without(each, 'takeover') : each;
  return withFormat({
    ...ledger,
    revisions,
    installations: ledger.installations.map(expire),
    inventory: ledger.inventory.map(expire),
    bundles: pick(ledger.bundles, (digest) => used.has(digest)),
  });
}
