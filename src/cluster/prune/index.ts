import { deployerOf } from '../../deployers/index.js';
import { appContext, showProgress } from '../../deployers/retry.js';
import { cascadesOnDelete } from '../../kube/kinds.js';
import { locate } from '../../kube/locate.js';
import { groupKind, keyOf } from '../../kube/object.js';
import { removalSteps } from '../../plan/decide/removals.js';
import { deletesRelease } from '../../plan/desired.js';
import { isRetirement, stepsOf, type DeployerStep, type RemovalStep } from '../../plan/plan.js';
import { done, joinResults, type Results, type StepResult } from '../../plan/results.js';
import { groupBy, unique } from '../../system/collections.js';
import { asWaybillError, settle } from '../../system/errors.js';
import { runGraph } from '../../system/graph.js';
import type { ClusterApp } from '../access.js';
import { observeLeftovers } from '../observe/prune-candidates.js';
import { LiveReads } from '../observe/live-reads.js';
import { LiveValues } from '../observe/live-values.js';
import { mayOwnClaims, detachClaims, deleteClaims } from './claims.js';
import type { Execution } from '../apply/execution.js';
import { endProtections, protectFromTool } from '../tool-protection.js';
import { deleteInWaves, restoreAll, unmark, type Removal } from './remove.js';

/** An app goes before the apps that it needs. Namespaces and CRDs go last, because they take everything in them along. */
export async function prune(execution: Execution): Promise<Results> {
  const { plan, ledger, cluster } = execution;
  const all = removalsOf(execution);
  const steps = all.filter(({ step }) => !['delete', 'release'].includes(step.action)).map(({ step }) => done(step));
  const acting = all.filter(({ step }) => ['delete', 'release'].includes(step.action));
  const isLast = ({ step }: Removal) => step.action === 'delete' && cascadesOnDelete(step.ref);

  const first = await confirm(
    acting.filter((each) => !isLast(each)),
    execution,
  );
  const byApp = groupBy(first.confirmed, ({ step }) => step.app);
  const { installations } = ledger;
  const names = unique([...byApp.keys(), ...installations.map(({ app }) => app)]);
  const dependants = (name: string) => installations.filter(({ needs }) => needs.includes(name)).map(({ app }) => app);
  const retirements = groupBy(plan.steps.filter(isRetirement), ({ app }) => app);
  const apps = await runGraph<Results | undefined>(
    new Map(names.map((name) => [name, dependants(name)])),
    async (name, before) => {
      if (before.some((each) => !each || each.errors.length > 0)) return undefined;
      const app = appContext(cluster, name);
      return pruneApp(byApp.get(name) ?? [], retirements.get(name) ?? [], execution, app).finally(() =>
        showProgress(app),
      );
    },
  );
  const results = joinResults({ steps: [...steps, ...first.dropped] }, ...apps.map((each) => each ?? {}));
  if (results.errors.length > 0) return results;

  const finish = async () => {
    const last = await deleteNamespacesAndCrds(
      acting.filter((each) => isLast(each) && !isHome(each, execution)),
      execution,
      results,
    );
    const soFar = joinResults(results, last);
    const { error } = soFar.errors.length > 0 ? {} : await settle([tidyUp(execution, soFar)]);
    return joinResults(soFar, { errors: error && [error] });
  };
  return finish().catch((error: unknown) => joinResults(results, { errors: [asWaybillError(error)] }));
}

/** The home namespace holds the ledger and the lock, so it goes after the ledger and is not waited for. */
export function deleteHome(execution: Execution, earlier: Results): Promise<Results> {
  const { cluster } = execution;
  const home = removalsOf(execution).filter((each) => each.step.action === 'delete' && isHome(each, execution));
  return deleteNamespacesAndCrds(
    home,
    { ...execution, cluster: { ...cluster, options: { ...cluster.options, wait: false } } },
    earlier,
  );
}

const isHome = ({ step: { ref } }: Removal, { cluster }: Execution) =>
  groupKind(ref) === 'Namespace' && ref.name === cluster.release.namespace;

function removalsOf({ plan, observation }: Execution): Removal[] {
  const leftovers = new Map(observation.leftovers.map((each) => [each.entry, each]));
  return stepsOf(plan.steps, 'removal').flatMap((step) => {
    const leftover = leftovers.get(step.entry);
    return leftover ? { step, leftover } : [];
  });
}

const remains = ({ step, outcome }: StepResult) =>
  outcome === 'kept' || (step.type === 'removal' && ['keep', 'release'].includes(step.action));

/** The keys of the entries whose objects are gone, or on their way. */
const goneIn = ({ steps }: Partial<Results>) =>
  new Set(steps?.flatMap((each) => (each.step.type === 'removal' && !remains(each) ? keyOf(each.step.entry.ref) : [])));

/**
 * Decides again from what is live now, because the deploy may have taken minutes in which an object was marked or
 * adopted. That can only drop steps of the plan, and never adds one.
 */
async function confirm(removals: Removal[], execution: Execution, earlier: Partial<Results> = {}) {
  const { desired, ledger, observation, cluster } = execution;
  if (removals.length === 0) return { confirmed: [], dropped: [] };
  const now = await observeLeftovers(
    removals.map(({ leftover }) => leftover),
    new LiveValues([], [], new LiveReads(cluster.client)),
    cluster,
  );
  // An object whose kind was unknown to the plan may have turned out to have no namespace.
  const objects = observation.apps.flatMap((app) => app.objects);
  const wanted = await Promise.all(
    objects.map(async (each) => (each.resource ? each : locate(each.ref, cluster.client))),
  );
  const gone = goneIn(earlier);
  const inventory = [...ledger.inventory, ...observation.recovered].filter(({ ref }) => !gone.has(keyOf(ref)));
  const again = removalSteps(now, wanted, { ...cluster, desired, ledger: { ...ledger, inventory } });
  const pairs = removals.map(({ step, leftover }, index) => ({
    step,
    leftover: now.leftovers[index] ?? leftover,
    verdict: heldToPlan(step, again[index] ?? step),
  }));
  // One that has begun to terminate in the meantime is waited for like any other.
  const holds = ({ step, verdict }: { step: RemovalStep; verdict: RemovalStep }) =>
    verdict.action === step.action || (step.action === 'delete' && verdict.action === 'terminating');
  return {
    confirmed: pairs.filter(holds),
    dropped: pairs
      .filter((each) => !holds(each))
      .map(({ step, verdict }): StepResult => ({
        step,
        outcome: verdict.action === 'keep' ? 'kept' : 'forgotten',
        reason: verdict.reason,
      })),
  };
}

/** A StatefulSet stays if a claim that the plan deletes with it has become protected. */
function heldToPlan(planned: RemovalStep, now: RemovalStep): RemovalStep {
  const isSpared = now.keeps?.some((name) => planned.takesAlong?.includes(name));
  return isSpared ? { ...now, action: 'keep', reason: 'one of its claims has become protected' } : now;
}

async function deleteNamespacesAndCrds(removals: Removal[], execution: Execution, earlier: Results): Promise<Results> {
  const { confirmed, dropped } = await confirm(removals, execution, earlier);
  const app = appContext(execution.cluster, execution.cluster.release.name);
  return joinResults({ steps: dropped }, await deleteInWaves(confirmed, app).finally(() => showProgress(app)));
}

/** Ends an app's installations, gives back what it had taken over, and deletes the rest. */
async function pruneApp(
  removals: Removal[],
  retirements: DeployerStep[],
  execution: Execution,
  app: ClusterApp,
): Promise<Results> {
  const having = (action: RemovalStep['action']) => removals.filter(({ step }) => step.action === action);
  const parts: Partial<Results>[] = [];
  const stages = [
    async () => {
      for (const {
        step,
        leftover: { live },
      } of having('delete'))
        if (live && mayOwnClaims(live, step)) await detachClaims(live, app);
      return {};
    },
    ...retirements.map((step) => () => retire(step, having('delete'), execution, app)),
    async () => {
      if (having('release').length === 0) return {};
      const labels = retirements.flatMap(({ installation }) => deployerOf(installation).labelsNotRestored ?? []);
      const originals = await execution.store.loadOriginals(having('release').map(({ step }) => step.entry));
      return restoreAll(having('release'), originals, labels, app);
    },
    () => deleteInWaves(having('delete'), app),
    async () => {
      await Promise.all(having('delete').map(({ step }) => deleteClaims(step, app.options.wait, app)));
      return {};
    },
  ];
  for (const stage of stages) {
    const part: Partial<Results> = await stage().catch((error: unknown) => ({ errors: [asWaybillError(error)] }));
    parts.push(part);
    if (part.errors?.length) break;
  }
  return joinResults(...parts);
}

async function retire(
  step: DeployerStep,
  deletable: Removal[],
  { plan, observation }: Execution,
  app: ClusterApp,
): Promise<Partial<Results>> {
  const { installation, action } = step;
  const deployer = deployerOf(installation);
  const run = async () => {
    if (action === 'handBack') return deployer.handBack?.(installation, step.previous, app);
    if (action === 'forget' || !deployer.uninstall) return deployer.forget?.(installation, app);
    const going = new Set(deletable.map((each) => each.step.entry));
    const staying = observation.leftovers.filter(({ entry }) => entry.app === step.app && !going.has(entry));
    await Promise.all(staying.map((each) => protectFromTool(each, step.app, [installation.deployer.name], app.client)));
    return deployer.uninstall(
      installation,
      deletable.map((each) => each.step.ref),
      app,
    );
  };
  const { error } = await settle([run()]);
  if (error) return { steps: [{ step, outcome: 'failed' }], errors: [error] };
  const hooks =
    action === 'uninstall' ? stepsOf(plan.steps, 'hook').filter((each) => each.app === step.app && !each.when) : [];
  return { steps: [step, ...hooks].map(done) };
}

async function tidyUp(execution: Execution, results: Results): Promise<void> {
  await endProtections(execution, goneIn(results));
  if (!deletesRelease(execution.plan)) return;
  const kept = new Set(
    results.steps
      .filter(({ step, outcome }) => outcome === 'kept' || ('action' in step && step.action === 'keep'))
      .map(({ step }) => step),
  );
  await Promise.all(
    removalsOf(execution)
      .filter(({ step }) => kept.has(step))
      .map(({ leftover }) => unmark(leftover, execution.cluster)),
  );
}
