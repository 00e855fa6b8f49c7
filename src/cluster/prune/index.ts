import { deployerOf } from '../../deployers/index.js';
import { appContext, showProgress } from '../../deployers/retry.js';
import { cascadesOnDelete, CRD, holds } from '../../kube/kinds.js';
import { locate } from '../../kube/locate.js';
import { groupKind, groupOf } from '../../kube/object.js';
import { withEarlierSecrets } from '../../kube/original.js';
import { objectChanges, type PruneChange } from '../../plan/change.js';
import { deletesRelease } from '../../plan/desired.js';
import type { Plan } from '../../plan/plan.js';
import { done, joinResults, resultFinder, untilFailure, type Results, type StepResult } from '../../plan/results.js';
import { groupBy, ofType } from '../../system/collections.js';
import { settle } from '../../system/errors.js';
import { runGraph } from '../../system/graph.js';
import { objectsAt, stringAt } from '../../system/json.js';
import type { Cluster, ClusterApp } from '../access.js';
import { LiveReads, LiveValues } from '../observe/live-values.js';
import { observePruneCandidates } from '../observe/prune-candidates.js';
import { endProtections } from '../tool-protection.js';
import { deleteClaims, detachClaims, mayOwnClaims } from './claims.js';
import { deleteInWaves, removeOwnership, restoreAll } from './remove.js';
import { endsLast, finishUninstall, retire, type Pruning } from './retire.js';

const acts = ({ action }: PruneChange) => action === 'delete' || action === 'unadopt';
const goesLast = ({ action, ref }: PruneChange) => action === 'delete' && cascadesOnDelete(ref);
const isHome = ({ ref }: PruneChange, { release }: Cluster) =>
  groupKind(ref) === 'Namespace' && ref.name === release.namespace;

/** An app goes before the apps that it needs. Namespaces and CRDs go last, because they take everything in them along. */
export async function prune(pruning: Pruning): Promise<Results> {
  const { phase, cluster } = pruning;
  const { confirmed, dropped } = await lookAgain(
    phase.changes.filter((each) => acts(each) && !goesLast(each)),
    pruning,
  );
  const byApp = groupBy(confirmed, ({ app }) => app);
  const apps = await runGraph<Results | undefined>(phase.dependants, async (name, before) => {
    if (before.some((each) => !each || each.errors.length > 0)) return undefined;
    const app = appContext(cluster, name);
    return pruneApp(byApp.get(name) ?? [], pruning, app).finally(() => showProgress(app));
  });
  const idle = phase.changes.filter((each) => !acts(each)).map(done);
  const first = joinResults({ steps: [...idle, ...dropped] }, ...apps.map((each) => each ?? {}));
  if (first.errors.length > 0) return first;

  const last = phase.changes.filter((each) => goesLast(each) && !isHome(each, cluster));
  const all = joinResults(first, await untilFailure([() => deleteNamespacesAndCrds(last, pruning, first)]));
  if (all.errors.length > 0) return all;
  const { error } = await settle([tidyUp(pruning, all)]);
  return joinResults(all, { errors: error && [error] });
}

/** The home namespace holds the ledger and the lock, so it goes after the ledger and is not waited for. */
export function deleteHome({ cluster, ...pruning }: Pruning, earlier: Results): Promise<Results> {
  const home = pruning.phase.changes.filter((each) => each.action === 'delete' && isHome(each, cluster));
  const impatient = { ...cluster, options: { ...cluster.options, wait: false } };
  return deleteNamespacesAndCrds(home, { ...pruning, cluster: impatient }, earlier);
}

/** The keys of the changes whose objects are gone, or on their way. */
function goneIn({ steps = [] }: Partial<Results>): Set<string> {
  const keys = steps.flatMap(({ step, outcome }) =>
    step.type === 'removal' && outcome !== 'kept' && step.action !== 'keep' && step.action !== 'unadopt'
      ? step.key
      : [],
  );
  return new Set(keys);
}

/**
 * Has the plan decide again from what is live now, because the deploy may have taken minutes in which an object was
 * marked or adopted. That can only drop a change, and never adds one.
 */
async function lookAgain(changes: PruneChange[], { plan, phase, cluster }: Pruning, earlier: Partial<Results> = {}) {
  const confirmed: PruneChange[] = [];
  const dropped: StepResult[] = [];
  if (changes.length === 0) return { confirmed, dropped };
  const found = await observePruneCandidates(
    inServedVersions(changes, plan, cluster),
    new LiveValues([], [], new LiveReads(cluster.client)),
    cluster,
  );
  // An object whose kind was unknown to the plan may have turned out to have no namespace.
  const wanted = objectChanges(plan.changes).map(async (each) =>
    each.resource ? each : locate(each.ref, cluster.client),
  );
  const current = new Map(
    phase.recheck(found, await Promise.all(wanted), goneIn(earlier)).map((each) => [each.key, each]),
  );
  for (const step of changes) {
    const { action, reason, keeps, ref, resource, live, isAutoscaled } = current.get(step.key) ?? step;
    // One that has begun to terminate in the meantime is waited for like any other.
    const holds = action === step.action || (step.action === 'delete' && action === 'terminating');
    if (keeps?.some((name) => step.takesAlong?.includes(name)))
      dropped.push({ step, outcome: 'kept', reason: 'one of its claims has become protected' });
    else if (holds) confirmed.push({ ...step, ref, resource, live, isAutoscaled });
    else dropped.push({ step, outcome: action === 'keep' ? 'kept' : 'forgotten', reason });
  }
  return { confirmed, dropped };
}

/** An object would seem to be gone if it were asked for in a version that the deploy has just dropped from its CRD. */
function inServedVersions(changes: PruneChange[], plan: Plan, { client }: Cluster): PruneChange[] {
  const crds = objectChanges(plan.changes).flatMap(({ ref, write, source }) =>
    write && groupKind(ref) === CRD ? source() : [],
  );
  return changes.map((change) => {
    const { ref } = change.entry;
    const versions = objectsAt(
      crds.find((crd) => holds(crd, ref)),
      'spec',
      'versions',
    );
    const served = versions.flatMap((each) =>
      each.served ? `${groupOf(ref.apiVersion)}/${stringAt(each, 'name') ?? ''}` : [],
    );
    const [apiVersion] = served;
    if (!apiVersion || served.includes(ref.apiVersion)) return change;
    client.discovery.forget();
    return { ...change, entry: { ...change.entry, ref: { ...ref, apiVersion } } };
  });
}

async function deleteNamespacesAndCrds(changes: PruneChange[], pruning: Pruning, earlier: Results): Promise<Results> {
  const { confirmed, dropped } = await lookAgain(changes, pruning, earlier);
  const app = appContext(pruning.cluster, pruning.cluster.release.name);
  return joinResults({ steps: dropped }, await deleteInWaves(confirmed, app).finally(() => showProgress(app)));
}

/** Ends an app's installations, gives back what it had taken over, and deletes the rest. */
function pruneApp(changes: PruneChange[], pruning: Pruning, app: ClusterApp): Promise<Results> {
  const { phase, store } = pruning;
  const deletions = changes.filter(({ action }) => action === 'delete');
  const restorations = changes.filter(({ action }) => action === 'unadopt');
  const retirements = ofType(phase.steps, 'deployer').filter((step) => step.app === app.app);
  return untilFailure([
    async () => {
      for (const change of deletions)
        if (change.live && mayOwnClaims(change.live, change)) await detachClaims(change.live, app);
      return {};
    },
    ...retirements.map((step) => () => retire(step, deletions, pruning, app)),
    async () => {
      if (restorations.length === 0) return {};
      const labels = retirements.flatMap(({ installation }) => deployerOf(installation).labelsNotRestored ?? []);
      const originals = await store.loadOriginals(restorations.map(({ entry }) => entry));
      return restoreAll(restorations, withEarlierSecrets(originals, pruning.plan.liveBefore), labels, app);
    },
    () => deleteInWaves(deletions, app),
    async () => void (await Promise.all(deletions.map((change) => deleteClaims(change, app.options.wait, app)))),
    ...retirements.filter(endsLast).map((step) => () => finishUninstall(step, pruning, app)),
  ]);
}

async function tidyUp({ plan, phase, cluster }: Pruning, results: Results): Promise<void> {
  // What is only forgotten may live on as a hook.
  const gone = goneIn({ steps: results.steps.filter(({ step }) => !('action' in step) || step.action !== 'forget') });
  await endProtections(
    phase.protectedObjects.filter(({ key }) => !gone.has(key)),
    plan.scope,
    cluster.client,
  );
  if (!deletesRelease(plan)) return;
  const resultOf = resultFinder(results.steps);
  const kept = phase.changes.filter((change) => change.action === 'keep' || resultOf(change)?.outcome === 'kept');
  await Promise.all(kept.map((change) => removeOwnership(change, cluster)));
}
