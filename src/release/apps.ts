import { showProgress, startWork } from '../deployers/retry.js';
import { info } from '../system/context.js';
import { asWaybillError, type Problem } from '../system/errors.js';
import { runGraph } from '../system/graph.js';
import { formatDuration } from '../system/time.js';
import { runCommands } from '../targets/cluster/commands.js';
import { Observer } from '../targets/cluster/health/observer.js';
import { waitUntilHealthy } from '../targets/cluster/health/wait.js';
import { deliver } from './deliver.js';
import type { AppPlan, Plan } from './plan/plan.js';
import type { Target } from './release.js';
import type { AppReport } from './report.js';

export interface AppResult extends AppReport {
  problems: Problem[];
}

export const isHealthy = ({ outcome }: AppReport) => outcome === 'deployed' || outcome === 'unchanged';
export const hasWork = (app: AppPlan) => app.stale || app.items.some(({ write }) => write);

/** Deploys apps in the order of their needs. When one fails, its dependants are skipped and the rest finish. */
export async function deployApps(plan: Plan, target: Target): Promise<AppResult[]> {
  const apps = new Map(plan.apps.map((app) => [app.name, app]));
  const observer = new Observer(target);
  const graph = new Map(plan.apps.map(({ name, entry }) => [name, entry.needs]));
  const results = await runGraph<AppResult | undefined>(graph, async (name, needed) => {
    const app = apps.get(name);
    return app && deployApp(app, needed.find((each) => each && !isHealthy(each))?.name, plan, observer, target);
  }).finally(() => observer.close());
  return results.filter((result) => result !== undefined);
}

async function deployApp(app: AppPlan, blocker: string | undefined, plan: Plan, observer: Observer, target: Target) {
  const { context, options } = target;
  const { name, entry } = app;
  const start = performance.now();
  const result = (outcome: AppReport['outcome'], problems: Problem[] = []): AppResult => {
    const seconds = Math.round((performance.now() - start) / 100) / 10;
    return { name, deployer: entry.deployer.name, needs: entry.needs, outcome, seconds, problems };
  };
  if (context.signal.aborted) return result('skipped');
  if (blocker !== undefined) {
    info(context, `${name}: skipped, because it needs ${blocker}.`);
    return result('skipped');
  }
  const work = startWork(target, name);
  try {
    if (hasWork(app)) {
      await runCommands(app, 'before', work);
      await deliver(app, plan.liveValues, work);
    }
    if (options.wait) await waitUntilHealthy(app.items, entry.health, observer, work);
    if (!hasWork(app)) return result('unchanged');
    await runCommands(app, 'after', work);
    info(context, `${name}: ${options.wait ? 'ready' : 'applied'} after ${formatDuration(performance.now() - start)}.`);
    return result('deployed');
  } catch (error) {
    const { problems } = asWaybillError(error);
    const isOwn = !target.client.signal.aborted;
    if (isOwn) info(context, `${name}: failed.`);
    return result('failed', isOwn ? problems.map(({ message }) => ({ message: `${name}: ${message}` })) : []);
  } finally {
    showProgress(work);
  }
}
