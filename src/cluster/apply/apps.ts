import { installationOf } from '../../bundle/installation.js';
import { keyOf } from '../../kube/object.js';
import { objectAfter } from '../../plan/decide/objects.js';
import { isRetirement, stepsOf } from '../../plan/plan.js';
import { optionsOfApp } from '../../plan/release.js';
import { isHealthy, joinResults, type Results } from '../../plan/results.js';
import { groupBy } from '../../system/collections.js';
import { info } from '../../system/context.js';
import { runGraph } from '../../system/graph.js';
import { numberAt } from '../../system/json.js';
import { Observer } from '../health/observer.js';
import { ServicesBefore } from '../health/services.js';
import { extrasForTool, manifestOf } from '../manifests.js';
import { LiveReads } from '../observe/live-reads.js';
import { LiveValues } from '../observe/live-values.js';
import type { AppRun } from './run.js';
import type { Temporaries } from '../../rollout/temporary/run.js';
import { deployApp } from './app.js';
import type { AppJob } from './deployer.js';
import type { Execution } from './execution.js';

/**
 * Deploys each app as soon as those that it needs are ready, so that their windows of stability overlap. When one
 * fails, its dependants that have not started are skipped, and the rest finish.
 */
export async function deployApps(execution: Execution, temporaries: Temporaries): Promise<Results> {
  const observer = new Observer(execution.cluster);
  return deployInOrder(execution, temporaries, observer).finally(() => observer.close());
}

async function deployInOrder(execution: Execution, temporaries: Temporaries, observer: Observer): Promise<Results> {
  const { plan, observation, cluster } = execution;
  const jobs = jobsOf(execution);
  const leaving = observation.leftovers.map(({ ref }) => keyOf(ref));
  const liveValues = new LiveValues(
    [...jobs.values()].flatMap(({ objects }) => objects),
    leaving,
    new LiveReads(cluster.client),
  );
  const services = await servicesBefore([...jobs.values()], execution, observer);
  const graph = new Map(plan.apps.map(({ name, installation, waitsFor }) => [name, waitsFor ?? installation.needs]));
  const changing = new Set(plan.apps.flatMap(({ name, hasWork }) => (hasWork ? name : [])));
  const unhealthy = new Set<string>();

  const deploy = async (name: string, onReady: () => void): Promise<Results> => {
    const [job, needs = []] = [jobs.get(name), graph.get(name)];
    const blocker = needs.find((need) => unhealthy.has(need));
    if (blocker && !cluster.context.signal.aborted)
      info(cluster.context, `${name}: skipped, because it needs ${blocker}.`);
    if (!job || blocker || cluster.context.signal.aborted)
      return joinResults({ apps: [{ name, outcome: 'skipped', touched: false, seconds: 0 }] });
    const run: AppRun = {
      ...{ job, observer, liveValues, temporaries, services, onReady, results: [] },
      cluster: { ...cluster, options: optionsOfApp(job.bundled.entry, cluster.options) },
      hasChanges: [name, ...needs].some((each) => changing.has(each)),
      allReady: () => started,
    };
    return deployApp(run, plan.action === 'rollback');
  };
  /** Resolves when the app is ready or has ended, with a promise of its end. */
  const start = (name: string) =>
    new Promise<{ ended: Promise<Results> }>((resolve, reject) => {
      const ended: Promise<Results> = deploy(name, () => resolve({ ended }));
      ended.then((results) => {
        if (!results.apps.every(isHealthy)) unhealthy.add(name);
        resolve({ ended });
      }, reject);
    });
  const started = runGraph(graph, start);
  return joinResults(...(await Promise.all((await started).map(({ ended }) => ended))));
}

function servicesBefore(jobs: AppJob[], { plan, ledger, observation, cluster }: Execution, observer: Observer) {
  const checked = jobs.filter(({ bundled }) => cluster.options.wait && bundled.entry.health !== false);
  const deleted = new Set(
    stepsOf(plan.steps, 'removal').flatMap(({ action, ref }) => (action === 'delete' ? keyOf(ref) : [])),
  );
  const removed = observation.leftovers.flatMap(({ ref, live }) => (live && deleted.has(keyOf(ref)) ? [live] : []));
  const scaledDown = jobs
    .flatMap(({ updates }) => updates)
    .flatMap(({ before, after }) => (numberAt(after, 'spec', 'replicas') === 0 ? [before, after] : []));
  const rewirings = checked.map(({ bundled: { name }, updates }) => {
    const cutOff = ledger.cutOff?.flatMap(({ app, service }) => (app === name ? service : [])) ?? [];
    return { app: name, updates, cutOff };
  });
  return ServicesBefore.read(rewirings, [...removed, ...scaledDown], observer);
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
    const updates = observed.objects.flatMap((each) =>
      each.live && each.dryRun && written.has(keyOf(each.ref))
        ? { before: each.live, after: objectAfter(each, each.dryRun) }
        : [],
    );
    // This parses the hooks, which an app whose deployer does not run is spared.
    const extras =
      stepsOf(steps, 'deployer').length > 0 ? extrasForTool(bundled, observed.extras, cluster.release) : [];
    const hooks = observed.extras.flatMap((each) =>
      each.file.role === 'hook' ? manifestOf(bundled, each, cluster.release) : [],
    );
    return [
      [
        bundled.name,
        { bundled, installation: installationOf(bundled), observed, steps, objects, updates, extras, hooks },
      ] as const,
    ];
  });
  return new Map(jobs);
}
