// Runs an app's checks, on the app itself or on its canary.
import type { Health } from '../../bundle/waybill.js';
import { withFreshDeadline, type AppRun } from '../../cluster/apply/run.js';
import { HAS_PODS } from '../../cluster/health/pods.js';
import { PodWatch } from '../../cluster/health/soak.js';
import type { Subject } from '../../cluster/health/tracker.js';
import { waitUntilReady } from '../../cluster/health/wait.js';
import { showProgress } from '../../deployers/retry.js';
import { once } from '../../system/collections.js';
import { info } from '../../system/context.js';
import { failure } from '../../system/errors.js';
import { formatDuration, parseDuration } from '../../system/time.js';
import type { Hooks } from '../hooks/run.js';
import type { PlannedCheck, VerifyPhase } from './plan.js';
import { breachOf, hasData, prometheusOf, withVariables } from './queries.js';
import { soakOf, type Verification } from './schema.js';

interface Trial {
  checks: readonly PlannedCheck[];
  soak?: string;
  /** What has just become healthy, and by which rules. */
  subjects: Subject[];
  health?: Health;
  isCanary?: boolean;
  onResult?: (check: Verification, outcome: 'done' | 'failed') => void;
}

/** Between two rounds of queries, in milliseconds. */
const [SHORTEST_PAUSE, LONGEST_PAUSE] = [500, 15_000];

/** Verifies the app itself, once its `subjects` are ready. */
export async function verifyApp({ steps }: VerifyPhase, subjects: Subject[], hooks: Hooks, run: AppRun): Promise<void> {
  if (steps.length === 0) return;
  const onResult: Trial['onResult'] = (check, outcome) =>
    run.results.push(...steps.flatMap((step) => (step.check === check ? { step, outcome } : [])));
  const soak = soakOf(steps.map(({ check }) => check));
  await verify({ checks: steps, soak, subjects, health: run.planned.bundled.entry.health, onResult }, hooks, run);
}

/** The tests run first, in order, and then the queries are held for the soak. The pods are watched throughout. */
export async function verify(trial: Trial, hooks: Hooks, run: AppRun): Promise<void> {
  const { soak, subjects, isCanary, onResult } = trial;
  const checks = trial.checks.map(({ check }) => check);
  const { planned, observer } = run;
  const app = withFreshDeadline(run);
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
    const samples = await prometheus().query(withVariables(check.prometheus, planned.bundled.entry.namespace, pods));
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
  for (const { check, tests } of trial.checks.filter((each) => !held.includes(each.check))) {
    for (const test of tests) await blaming(check, hooks.runOne(test));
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
    await blaming(soakCheck, waitUntilReady(workloads, trial.health, observer, withFreshDeadline(run)));
  }
  for (const check of held) onResult?.(check, 'done');
}
