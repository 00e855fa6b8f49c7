// Runs an app's checks, on the app itself or on its canary.
import type { Verification } from './schema.js';
import type { Health } from '../../bundle/waybill.js';
import { showProgress } from '../../deployers/retry.js';
import { testsFor } from '../phases.js';
import { once } from '../../system/collections.js';
import { info } from '../../system/context.js';
import { failure } from '../../system/errors.js';
import { formatDuration, parseDuration } from '../../system/time.js';
import { HAS_PODS } from '../../cluster/health/pods.js';
import { PodWatch } from '../../cluster/health/soak.js';
import type { Subject } from '../../cluster/health/tracker.js';
import { waitUntilReady } from '../../cluster/health/wait.js';
import type { Hooks } from '../hooks/run.js';
import { breachOf, hasData, prometheusOf, withVariables } from './queries.js';
import { withOwnClock, type AppRun } from '../../cluster/apply/run.js';

export interface Trial {
  checks: Verification[];
  soak?: string;
  /** What has just become healthy, and by which rules. */
  subjects: Subject[];
  health?: Health;
  isCanary?: boolean;
  onResult?: (check: Verification, outcome: 'done' | 'failed') => void;
}

/** Between two rounds of queries, in milliseconds. */
const [SHORTEST_PAUSE, LONGEST_PAUSE] = [500, 15_000];

/** The tests run first, in order, and then the queries are held for the soak. The pods are watched throughout. */
export async function verify(trial: Trial, hooks: Hooks, run: AppRun): Promise<void> {
  const { checks, soak, subjects, isCanary, onResult } = trial;
  const { job, observer } = run;
  const app = withOwnClock(run);
  const blaming = (check: Verification | undefined, task: Promise<void>) =>
    task.catch((error: unknown) => {
      if (check) onResult?.(check, 'failed');
      throw error;
    });
  const workloads = subjects.filter(({ ref: { kind } }) => HAS_PODS.includes(kind) && kind !== 'Job');
  const watch = new PodWatch(workloads, observer, app);
  const soakCheck = checks.find((check) => check.soak);
  const checkPods = async () => soak && blaming(soakCheck, watch.check());
  const prometheus = once(() => prometheusOf(app));
  const answered = new Set<Verification>();
  const ask = async (check: Verification, isEarly: boolean) => {
    if (!check.prometheus) return;
    const pods = check.prometheus.query.includes('$pods') ? await watch.running() : [];
    const samples = await prometheus().query(withVariables(check.prometheus, job.bundled.entry.namespace, pods));
    // New pods have no series until they have been scraped.
    const breach = breachOf(check.prometheus, samples, isEarly && !answered.has(check));
    if (breach) throw failure('verify-failed', breach);
    if (hasData(samples)) answered.add(check);
  };
  const askAll = async (isEarly: boolean) => {
    for (const check of checks) await blaming(check, ask(check, isEarly));
  };

  await checkPods();
  const held = checks.filter((check) => check.prometheus ?? check.soak);
  for (const check of checks.filter((each) => !held.includes(each))) {
    for (const test of testsFor(check, job.observed.tests))
      await blaming(check, hooks.runOne(test, isCanary ? 'canary' : undefined));
    onResult?.(check, 'done');
  }

  const [start, length] = [performance.now(), parseDuration(soak ?? '') ?? 0];
  const elapsed = () => performance.now() - start;
  if (soak) info(app.context, `${app.app}: watching ${isCanary ? 'the canary' : 'it'} for ${formatDuration(length)}.`);
  const pause = Math.min(Math.max(length / 10, SHORTEST_PAUSE), LONGEST_PAUSE);
  for (let nextRound = 0; elapsed() < length; await observer.next()) {
    await checkPods();
    if (elapsed() < nextRound) continue;
    showProgress(app, `soaking for ${formatDuration(length)}`);
    await askAll(elapsed() < length / 2);
    nextRound = elapsed() + pause;
  }
  await askAll(false);
  if (soak) {
    await observer.refresh();
    await checkPods();
    await blaming(soakCheck, waitUntilReady(workloads, trial.health, observer, withOwnClock(run)));
  }
  for (const check of held) onResult?.(check, 'done');
}
