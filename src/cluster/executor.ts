import { textsIn } from '../secrets/text.js';
import { takeFromHelmRelease } from '../deployers/helm/adopted.js';
import { assertToolsPresent, deployerOf } from '../deployers/index.js';
import { keyOf, type KubeObject } from '../kube/object.js';
import { livePathOf } from '../kube/open-fields.js';
import { withholding } from '../kube/original.js';
import type { ObservedObject } from '../plan/observation.js';
import { isRetirement, stepsOf, type CleanupStep } from '../plan/plan.js';
import { done, joinResults, type Results } from '../plan/results.js';
import { suppliedValues } from '../secrets/deploy/supplied.js';
import type { Executor } from '../plan/target.js';
import type { Context } from '../system/context.js';
import { asWaybillError, badInput, settle } from '../system/errors.js';
import { stringAt, without } from '../system/json.js';
import { createNamespace } from './namespaces.js';
import { tryQueries } from '../rollout/verify/queries.js';
import { Temporaries } from '../rollout/temporary/run.js';
import { deployApps } from './apply/apps.js';
import type { Execution } from './apply/execution.js';
import { protectFromTools } from './tool-protection.js';
import { deleteHome, prune } from './prune/index.js';

export function clusterExecutor(execution: Execution): Executor {
  const temporaries = new Temporaries(execution.plan, execution.observation.temporary ?? [], execution.cluster);
  const afterCleanup = async (when: CleanupStep['when'], action: () => Promise<Results>) => {
    const cleaned = await temporaries.cleanUp(when).then((steps) => joinResults({ steps }), asResults);
    const rest = cleaned.errors.length > 0 ? {} : await action().catch(asResults);
    return joinResults(cleaned, rest, { gone: temporaries.gone() });
  };
  return {
    prepare: () => prepare(execution),
    apply: () => afterCleanup('first', () => apply(execution, temporaries)),
    prune: () => afterCleanup('last', () => prune(execution)),
    finishDeletion: (results) => deleteHome(execution, results).catch(asResults),
  };
}

const asResults = (error: unknown) => joinResults({ errors: [asWaybillError(error)] });

async function prepare({ plan, observation, store, cluster }: Execution) {
  const retirements = plan.steps.filter(isRetirement);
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

  const taken = new Set(
    [...stepsOf(plan.steps, 'object'), ...stepsOf(plan.steps, 'removal')].flatMap(({ ref, takeover }) =>
      takeover ? keyOf(ref) : [],
    ),
  );
  const observed: Observed[] = [...observation.apps.flatMap(({ objects }) => objects), ...observation.leftovers];
  return store.saveOriginals(
    observed.flatMap((each) =>
      each.live && taken.has(keyOf(each.ref)) ? originalOf(each, each.live, cluster.context) : [],
    ),
  );
}

type Observed = Pick<ObservedObject, 'ref' | 'live' | 'source' | 'suppliedPaths'>;

/** A field with another value than the supplied one stays in the copy: the takeover is about to overwrite the only one. */
function originalOf({ source, suppliedPaths = [] }: Observed, live: KubeObject, { env }: Context): KubeObject {
  const values = suppliedPaths.length > 0 ? [...suppliedValues(env).values()] : [];
  const paths = suppliedPaths.flatMap((path) => {
    const livePath = source && livePathOf(path, source, live);
    const text = livePath && stringAt(live, ...livePath);
    if (text === undefined || !livePath) return [];
    const holdsValue =
      text === stringAt(source, ...path) || textsIn(text).some((each) => values.some((value) => each.includes(value)));
    return holdsValue ? [livePath] : [];
  });
  return withholding(paths, without(live, 'status'));
}

async function apply(execution: Execution, temporaries: Temporaries): Promise<Results> {
  const { plan, observation, cluster } = execution;
  const missing = observation.missingNamespaces.filter((name) => name !== cluster.release.namespace);
  const created = await settle(missing.map((name) => createNamespace(name, cluster).then(() => name)));
  const steps = stepsOf(plan.steps, 'namespace').filter(
    ({ name }) => name === cluster.release.namespace || created.values.includes(name),
  );
  const recordSteps = stepsOf(plan.steps, 'record');
  const protect = async () => {
    for (const { helmRelease, refs } of recordSteps) await takeFromHelmRelease(helmRelease, refs, cluster);
    await protectFromTools(execution);
  };
  const error = created.error ?? (await settle([protect()])).error;
  return joinResults(
    { steps: [...steps, ...(error ? [] : recordSteps)].map(done) },
    error ? { errors: [error] } : await deployApps(execution, temporaries),
  );
}
