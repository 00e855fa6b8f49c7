import { keyOf } from '../../kube/object.js';
import { objectChanges, pruneChanges } from '../../plan/change.js';
import { objectAfter } from '../../plan/observation.js';
import type { Plan } from '../../plan/plan.js';
import { isHealthy, joinResults, type Results } from '../../plan/results.js';
import type { Temporaries } from '../../rollout/temporary/run.js';
import { groupBy } from '../../system/collections.js';
import { aboutApp, info } from '../../system/context.js';
import { runGraph } from '../../system/graph.js';
import { numberAt } from '../../system/json.js';
import { some } from '../../system/words.js';
import type { Cluster } from '../access.js';
import { Observer } from '../health/observer.js';
import { ServicesBefore } from '../health/services.js';
import { LiveReads, LiveValues } from '../observe/live-values.js';
import { deployApp } from './app.js';
import type { AppRun } from './run.js';

/**
 * Deploys each app as soon as those that it needs are ready, so that their windows of stability overlap. When one
 * fails, its dependants that have not started are skipped, and the rest finish.
 */
export async function deployApps(plan: Plan, temporaries: Temporaries, cluster: Cluster): Promise<Results> {
  using observer = new Observer(cluster);
  const apps = new Map(plan.apps.map((app) => [app.name, app]));
  const leaving = pruneChanges(plan.changes).map(({ ref }) => keyOf(ref));
  const liveValues = new LiveValues(objectChanges(plan.changes), leaving, new LiveReads(cluster.client));
  const services = await servicesBefore(plan, cluster, observer);
  const graph = new Map(plan.apps.map(({ name, installation, waitsFor }) => [name, waitsFor ?? installation.needs]));
  const changing = new Set(plan.apps.flatMap(({ name, hasWork }) => (hasWork ? name : [])));
  const unhealthy = new Set<string>();
  const paused = new Set<string>();

  for (const [topic, needs] of graph)
    if (changing.has(topic) && needs.length > 0)
      cluster.context.emit({ type: 'progress', topic, message: `waiting for ${some(needs)}`, isRoutine: true });

  const deploy = async (name: string, onReady: () => void): Promise<Results> => {
    const [planned, needs = []] = [apps.get(name), graph.get(name)];
    cluster.context.emit({ type: 'progress', topic: name, isRoutine: true });
    const blocker = needs.find((need) => unhealthy.has(need));
    if (blocker && !cluster.context.signal.aborted)
      info(
        cluster.context,
        `${name}: ${paused.has(blocker) ? 'waits for the resume' : 'skipped'}, because it needs ${blocker}.`,
      );
    if (!planned || blocker || cluster.context.signal.aborted)
      return joinResults({ apps: [{ name, outcome: 'skipped', touched: false, seconds: 0 }] });
    const run: AppRun = {
      ...{ planned, observer, liveValues, temporaries, services, onReady, results: [] },
      cluster: {
        ...cluster,
        context: aboutApp(cluster.context, name),
        options: { ...cluster.options, ...planned.times },
      },
      isRollback: plan.action === 'rollback',
      hasChanges: [name, ...needs].some((each) => changing.has(each)),
      allReady: () => started,
    };
    return deployApp(run);
  };
  /** Resolves when the app is ready or has ended, with a promise of its end. */
  const start = (name: string) =>
    new Promise<{ ended: Promise<Results> }>((resolve, reject) => {
      const ended: Promise<Results> = deploy(name, () => resolve({ ended }));
      ended.then((results) => {
        if (!results.apps.every(isHealthy)) unhealthy.add(name);
        if (results.apps.some(({ pausedAt }) => pausedAt)) paused.add(name);
        resolve({ ended });
      }, reject);
    });
  const started = runGraph(graph, start);
  return joinResults(...(await Promise.all((await started).map(({ ended }) => ended))));
}

function servicesBefore({ apps, changes }: Plan, { options }: Cluster, observer: Observer) {
  const updates = objectChanges(changes).flatMap((change) =>
    change.write && change.live && change.dryRun
      ? { app: change.app, before: change.live, after: objectAfter(change) }
      : [],
  );
  const removed = pruneChanges(changes).flatMap(({ action, live }) => (live && action === 'delete' ? [live] : []));
  const scaledDown = updates.flatMap(({ before, after }) =>
    numberAt(after, 'spec', 'replicas') === 0 ? [before, after] : [],
  );
  const byApp = groupBy(updates, ({ app }) => app);
  const rewirings = apps
    .filter(({ bundled }) => options.wait && bundled.entry.health !== false)
    .map(({ name, cutOff = [] }) => ({ app: name, updates: byApp.get(name) ?? [], cutOff }));
  return ServicesBefore.read(rewirings, [...removed, ...scaledDown], observer);
}
