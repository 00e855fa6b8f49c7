// One app's deploy, from its first hook to its last check.
import { soakOf, type Verification } from '../../rollout/verify/schema.js';
import { deployerOf } from '../../deployers/index.js';
import { appContext, showProgress } from '../../deployers/retry.js';
import { describeRef, keyOf, refOf } from '../../kube/object.js';
import type { TemporaryObject } from '../../storage/ledger/format.js';
import { stepsOf, type CommandStep } from '../../plan/plan.js';
import { joinResults, secondsOf, type AppResult, type Pause, type Results } from '../../plan/results.js';
import { unlessEmpty } from '../../system/collections.js';
import { info, warn } from '../../system/context.js';
import { messageOf, prefixed, settle, type WaybillError } from '../../system/errors.js';
import { formatDuration } from '../../system/time.js';
import type { ClusterApp } from '../access.js';
import type { Subject } from '../health/tracker.js';
import { checkTraffic } from '../health/traffic.js';
import { HealthWatch } from '../health/wait.js';
import { isShortLived } from '../manifests.js';
import { tryCanary } from '../../rollout/canary/run.js';
import { Hooks } from '../../rollout/hooks/run.js';
import { offTheClock, recording, type AppRun } from './run.js';
import { withToolHooks } from '../../rollout/hooks/of-tools.js';
import { verify } from '../../rollout/verify/run.js';
import { isForThisSystem, runCommand } from '../../rollout/commands/run.js';
import { runDeployer, type DeployerOutcome } from './deployer.js';
import { subjectsOf, watchFromNow } from './subjects.js';

export const deployApp = (run: AppRun, isRollback: boolean) => new AppDeploy(run, isRollback).carryOut();

class AppDeploy {
  private readonly app: ClusterApp;
  private readonly hooks: Hooks;
  private readonly hasWork: boolean;
  private readonly unfinished = new Set<string>();
  private readonly pauses = new Map<string, Pause>();
  private mayBeChanged = false;
  private isApplied = false;
  private readonly start = performance.now();

  constructor(
    private readonly run: AppRun,
    private readonly isRollback: boolean,
  ) {
    this.app = appContext(run.cluster, run.job.bundled.name);
    this.hooks = new Hooks(run);
    this.hasWork = stepsOf(run.job.steps, 'deployer').length > 0;
  }

  async carryOut(): Promise<Results> {
    const { app, hasWork } = this;
    const { error } = await settle([this.takeSteps()]);
    const errors = error ? await this.afterFailure(error) : [];
    await this.hooks.deleteSpent();
    if (!this.hooks.mayStillRun) await this.remove('copy');
    showProgress(app);
    const result: AppResult = {
      name: app.app,
      outcome: error ? 'failed' : hasWork ? 'deployed' : 'unchanged',
      touched: hasWork,
      stoppedEarly: (error !== undefined && hasWork && !this.mayBeChanged) || undefined,
      seconds: secondsOf(performance.now() - this.start),
      paused: unlessEmpty([...this.pauses.values()]),
      unfinished: [...this.unfinished],
      cutOff: error && this.run.services.of(app.app).map((service) => keyOf(refOf(service))),
    };
    return joinResults({ apps: [result], steps: this.run.results, errors });
  }

  private async takeSteps(): Promise<void> {
    const { run, app, hooks } = this;
    const { wait, stableFor } = app.options;
    await offTheClock(app, () => hooks.settleEarlier(this.hasWork, this.isRollback));
    await this.runCommands('before');
    await offTheClock(app, () => hooks.runAll('before'));
    await offTheClock(app, () => tryCanary(hooks, run));
    const subjects = await this.deliver();
    const rules = { health: run.job.bundled.entry.health, stableFor: wait ? stableFor : 0, hasChanges: run.hasChanges };
    const health = new HealthWatch(subjects, rules, run.observer, app);
    await health.untilReady();
    const readyAt = performance.now();
    await this.remove('canary');
    await offTheClock(app, () => hooks.runAll('after'));
    await this.runCommands('after');
    await offTheClock(app, () => this.verify(subjects));
    this.announceReady(health.isSettling);
    await health.untilStable();
    if (wait && rules.health !== false) await checkTraffic(subjects, readyAt, run, app);
  }

  private announceReady(isSettling: boolean): void {
    const { context, app, options } = this.app;
    const pauses = [...this.pauses.values()].map(({ object, detail }) => `${describeRef(object)} is ${detail}`);
    const state = pauses.join(', ') || (options.wait ? 'ready' : 'applied');
    const window = isSettling ? ` Its pods have to stay ready for ${formatDuration(options.stableFor)}.` : '';
    if (this.hasWork || pauses.length > 0 || isSettling)
      info(context, `${app}: ${state} after ${formatDuration(performance.now() - this.start)}.${window}`);
    this.run.onReady();
  }

  /** Runs the deployer, and returns what to wait for. */
  private async deliver(): Promise<Subject[]> {
    const { run, app, unfinished } = this;
    const { job, observer, liveValues } = run;
    const { wait } = app.options;
    const shortLived = wait ? job.objects.filter(isShortLived) : [];
    await watchFromNow(
      shortLived.filter(({ write }) => write),
      observer,
    );
    this.mayBeChanged = true;
    const delivered: DeployerOutcome = this.hasWork
      ? await runDeployer(job, liveValues, app, (deploy) => withToolHooks(run, app, deploy))
      : { steps: [], objects: [] };
    this.mayBeChanged = !delivered.stoppedEarly;
    run.results.push(...delivered.steps);
    for (const { ref, write } of shortLived) if (write || !delivered.error) unfinished.add(keyOf(ref));
    if (delivered.error) throw delivered.error;
    this.isApplied = this.hasWork;
    // A hook for afterwards counts on the new version, whether or not the command waits for that.
    if (!wait && !stepsOf(job.steps, 'hook').some(({ when }) => when === 'after')) return [];
    return subjectsOf(job, delivered.objects, (object, { isPaused, detail }) => {
      unfinished.delete(keyOf(object));
      if (isPaused) this.pauses.set(keyOf(object), { object, detail });
      else this.pauses.delete(keyOf(object));
    });
  }

  private async verify(subjects: Subject[]): Promise<void> {
    const { job, results } = this.run;
    const steps = stepsOf(job.steps, 'verify');
    if (steps.length === 0) return;
    const checks = steps.map(({ check }) => check);
    const onResult = (check: Verification, outcome: 'done' | 'failed') =>
      results.push(...steps.flatMap((step) => (step.check === check ? { step, outcome } : [])));
    const soak = soakOf(checks);
    await verify({ checks, soak, subjects, health: job.bundled.entry.health, onResult }, this.hooks, this.run);
  }

  private async runCommands(when: CommandStep['when']): Promise<void> {
    const { steps, bundled } = this.run.job;
    for (const step of stepsOf(steps, 'command').filter((each) => each.when === when && isForThisSystem(each)))
      await recording(step, this.run, () => runCommand(step, bundled, this.app));
  }

  private async remove(...roles: TemporaryObject['role'][]): Promise<void> {
    const { temporaries } = this.run;
    await temporaries.remove(temporaries.of(this.app.app, ...roles));
  }

  /** Returns the errors to report. A cancellation or a lost lock is reported once, and not by every app. */
  private async afterFailure(error: WaybillError): Promise<WaybillError[]> {
    const { app, run } = this;
    await this.remove('route', 'canary');
    if (app.context.signal.aborted) return [];
    info(app.context, `${app.app}: failed.`);
    const { installation } = run.job;
    if (this.isApplied)
      await deployerOf(installation)
        .markFailed?.(installation, app)
        .catch((cause: unknown) => {
          warn(app.context, `${app.app}: its tool's record could not be marked as failed: ${messageOf(cause)}`);
        });
    const { error: second } = await settle(this.hooks.mayStillRun ? [] : [this.hooks.runAll('failure')]);
    return [error, ...(second ? [second] : [])].map((each) => prefixed(app.app, each));
  }
}
