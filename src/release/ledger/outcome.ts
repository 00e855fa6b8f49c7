import { installationKey } from '../../bundle/installation.js';
import { keyOf } from '../../kube/object.js';
import { groupBy, pick } from '../../system/collections.js';
import { without } from '../../system/json.js';
import { isRetirement, stepsOf, type ObjectStep, type Plan, type Step } from '../plan.js';
import { isHealthy, type Results, type StepResult } from '../results.js';
import { withFormat, type InventoryEntry, type Ledger, type Revision, type Takeover } from './format.js';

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
    inventory: forgetUnfinished(settledInventory(pending, plan, resultOf, isGood), results),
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
    const [step] = steps;
    const { app, hash, secret } = step;
    const result = resultOf.get(step);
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

/** A Job that is gone counts as done by its hash. One that may have failed loses that, so that it runs again. */
function forgetUnfinished(inventory: InventoryEntry[], { apps }: Results): InventoryEntry[] {
  const keys = new Set(apps.flatMap(({ unfinished = [] }) => unfinished));
  return inventory.map((entry) => (keys.has(keyOf(entry.ref)) ? without(entry, 'hash', 'stamp') : entry));
}

function confirmed<T extends { takeover?: Takeover }>(each: T): T {
  return each.takeover ? { ...each, takeover: { ...each.takeover, confirmed: true } } : each;
}
