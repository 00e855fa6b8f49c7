import { installationOf } from '../../../bundle/installation.js';
import { keyOf } from '../../../kube/object.js';
import { isRetirement, stepsOf } from '../../../release/plan.js';
import { isHealthy, joinResults, type Results } from '../../../release/results.js';
import { groupBy } from '../../../system/collections.js';
import { info } from '../../../system/context.js';
import { runGraph } from '../../../system/graph.js';
import { Observer } from '../health/observer.js';
import { extrasForTool, manifestOf } from '../manifests.js';
import { LiveReads } from '../observe/live-reads.js';
import { LiveValues } from '../observe/live-values.js';
import type { Temporaries } from '../rollout/temporaries.js';
import { deployApp } from './app.js';
import type { AppJob } from './deployer.js';
import type { Execution } from './execution.js';

/** Deploys apps in the order of their needs. When one fails, its dependants are skipped and the rest finish. */
export async function deployApps(execution: Execution, temporaries: Temporaries): Promise<Results> {
  const { plan, observation, cluster } = execution;
  const jobs = jobsOf(execution);
  const leaving = observation.leftovers.map(({ ref }) => keyOf(ref));
  const liveValues = new LiveValues(
    [...jobs.values()].flatMap(({ objects }) => objects),
    leaving,
    new LiveReads(cluster.client),
  );
  const observer = new Observer(cluster);
  const graph = new Map(plan.apps.map(({ name, installation, waitsFor }) => [name, waitsFor ?? installation.needs]));
  const results = await runGraph<Results>(graph, async (name, needed) => {
    const job = jobs.get(name);
    const blocker = needed.flatMap(({ apps }) => apps).find((each) => !isHealthy(each));
    if (job && !blocker && !cluster.context.signal.aborted)
      return deployApp({ job, cluster, observer, liveValues, temporaries, results: [] }, plan.action === 'rollback');
    if (blocker && !cluster.context.signal.aborted)
      info(cluster.context, `${name}: skipped, because it needs ${blocker.name}.`);
    return joinResults({ apps: [{ name, outcome: 'skipped', touched: false, seconds: 0 }] });
  }).finally(() => observer.close());
  return joinResults(...results);
}

function jobsOf({ plan, desired, observation, cluster }: Execution): Map<string, AppJob> {
  const stepsByApp = groupBy(
    plan.steps.filter((step) => step.type !== 'removal' && step.type !== 'cleanup' && !isRetirement(step)),
    ({ app }) => app,
  );
  const observedApps = new Map(observation.apps.map((app) => [app.name, app]));
  const jobs = desired.apps.flatMap((bundled) => {
    const [observed, steps = []] = [observedApps.get(bundled.name), stepsByApp.get(bundled.name)];
    if (!observed) return [];
    const written = new Set(stepsOf(steps, 'object').flatMap(({ ref, write }) => (write ? keyOf(ref) : [])));
    const finished = new Set(
      stepsOf(steps, 'object').flatMap(({ ref, hasFinished }) => (hasFinished ? keyOf(ref) : [])),
    );
    const objects = observed.objects
      .filter(({ ref }) => !finished.has(keyOf(ref)))
      .map((each) => manifestOf(bundled, each, cluster.release, written.has(keyOf(each.ref))));
    // This parses the hooks, which an app whose deployer does not run is spared.
    const extras =
      stepsOf(steps, 'deployer').length > 0 ? extrasForTool(bundled, observed.extras, cluster.release) : [];
    const hooks = observed.extras.flatMap((each) =>
      each.file.role === 'hook' ? manifestOf(bundled, each, cluster.release) : [],
    );
    return [
      [
        bundled.name,
        { bundled, installation: installationOf(bundled), observed, steps, objects, extras, hooks },
      ] as const,
    ];
  });
  return new Map(jobs);
}
