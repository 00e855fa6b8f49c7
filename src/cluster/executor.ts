// Walks the phases of a plan in a cluster.
import { takeFromHelmRelease } from '../deployers/helm/adopted.js';
import { assertToolsPresent, deployerOf } from '../deployers/index.js';
import { appContext } from '../deployers/retry.js';
import { livePathOf } from '../kube/ignored-fields.js';
import type { KubeObject } from '../kube/object.js';
import { withholding } from '../kube/original.js';
import { objectChanges, pruneChanges, type ObjectChange, type PruneChange } from '../plan/change.js';
import type { NamespacesPhase } from '../plan/phase.js';
import { retirementsOf, type Plan } from '../plan/plan.js';
import { done, joinResults, untilFailure, type Results } from '../plan/results.js';
import type { Executor } from '../plan/target.js';
import { Temporaries } from '../rollout/temporary/run.js';
import { tryQueries } from '../rollout/verify/queries.js';
import type { ClusterLedger } from '../storage/cluster/ledger-store.js';
import { ofType } from '../system/collections.js';
import { badInput, settle } from '../system/errors.js';
import { stringAt, without } from '../system/json.js';
import type { Cluster } from './access.js';
import { deployApps } from './apply/apps.js';
import { createNamespace } from './namespaces.js';
import { deleteHome, prune } from './prune/index.js';
import { deleteInWaves } from './prune/remove.js';
import { protectFromTools } from './tool-protection.js';

export function clusterExecutor(plan: Plan, store: ClusterLedger, access: Cluster): Executor {
  const cluster = { ...access, options: { ...access.options, ...plan.times } };
  const temporaries = new Temporaries(plan, cluster);
  const run = async (phase: Plan['setup' | 'teardown'][number]): Promise<Partial<Results>> => {
    switch (phase.type) {
      case 'cleanup':
        return { steps: await temporaries.cleanUp(phase) };
      case 'namespaces':
        return createNamespaces(phase, cluster);
      case 'helm-records':
        for (const { helmRelease, refs } of phase.steps) await takeFromHelmRelease(helmRelease, refs, cluster);
        return { steps: phase.steps.map(done) };
      case 'protect':
        await protectFromTools(phase, cluster);
        return {};
      case 'early-prune':
        return deleteInWaves([...phase.changes], appContext(cluster, cluster.release.name));
      case 'prune':
        return prune({ plan, phase, store, temporaries, cluster });
      case 'folder':
        throw new Error('A cluster has no folders.');
    }
  };
  const walk = async (phases: Plan['setup' | 'teardown'], ...more: (() => Promise<Results>)[]) =>
    joinResults(await untilFailure([...phases.map((phase) => () => run(phase)), ...more]), {
      gone: temporaries.gone(),
    });
  return {
    prepare: () => prepare(plan, store, cluster),
    apply: () => walk(plan.setup, () => deployApps(plan, temporaries, cluster)),
    prune: () => walk(plan.teardown),
    finishDeletion: (earlier) =>
      untilFailure(
        ofType(plan.teardown, 'prune').map(
          (phase) => () => deleteHome({ plan, phase, store, temporaries, cluster }, earlier),
        ),
      ),
  };
}

async function prepare(plan: Plan, store: ClusterLedger, cluster: Cluster) {
  const retirements = retirementsOf(plan);
  const deployed = plan.apps.map(({ installation }) => installation);
  const uninstalled = retirements.filter(
    ({ action, installation }) => action === 'uninstall' && deployerOf(installation).uninstall,
  );
  await assertToolsPresent([...deployed, ...uninstalled.map(({ installation }) => installation)], cluster.context);
  const stack = [...deployed, ...retirements.map(({ installation }) => installation)].find(
    (each) => deployerOf(each).usesHosts,
  );
  if (stack && cluster.controllers.length === 0)
    throw badInput(`App "${stack.app}" is a k0s stack. Name the controllers with --k0sctl or --host.`);
  await tryQueries(plan, cluster);

  const changes = [...objectChanges(plan.changes), ...pruneChanges(plan.changes)];
  return store.saveOriginals(
    changes.flatMap((each) => (each.takeover && each.live ? originalOf(each, each.live) : [])),
  );
}

/** Without the fields that get a supplied secret. Only a rollback by the same command restores what those had. */
function originalOf(change: ObjectChange | PruneChange, live: KubeObject): KubeObject {
  const { source, suppliedPaths = [] } = change.type === 'object' ? change : {};
  const paths = suppliedPaths.map((path) => source && livePathOf(path, source(), live));
  return withholding(
    paths.filter((path) => path !== undefined).filter((path) => stringAt(live, ...path) !== undefined),
    without(live, 'status'),
  );
}

/** The lock has created the home namespace. */
async function createNamespaces({ steps }: NamespacesPhase, cluster: Cluster): Promise<Partial<Results>> {
  const creations = steps.map(async (step) => {
    if (step.name !== cluster.release.namespace) await createNamespace(step.name, cluster);
    return done(step);
  });
  const { values, error } = await settle(creations);
  return { steps: values, errors: error && [error] };
}
