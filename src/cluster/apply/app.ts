// One app's deploy, from its first hook to its last check.
import { isShortLived } from '../../bundle/manifest.js';
import type { AppliedObject } from '../../deployers/deployer.js';
import { deployerOf } from '../../deployers/index.js';
import { appContext, showProgress } from '../../deployers/retry.js';
import { removesItself } from '../../kube/kinds.js';
import { describeRef, keyOf, refOf, type ObjectRef } from '../../kube/object.js';
import { mayBePaused } from '../../kube/restart.js';
import type { ObjectChange } from '../../plan/change.js';
import type { ApplyPhase, ReadyPhase, WavePhase } from '../../plan/phase.js';
import type { AppPhase } from '../../plan/plan.js';
import {
  joinResults,
  resultFinder,
  secondsOf,
  type AppResult,
  type Pause,
  type Results,
  type StepResult,
} from '../../plan/results.js';
import { tryCanary } from '../../rollout/canary/run.js';
import { keepingTraffic } from '../../rollout/canary/traffic.js';
import { runCommands } from '../../rollout/commands/run.js';
import { Hooks } from '../../rollout/hooks/run.js';
import { verifyApp } from '../../rollout/verify/run.js';
import type { CanaryProgress, TemporaryObject } from '../../storage/ledger/format.js';
import { ofType, unlessEmpty } from '../../system/collections.js';
import { info, warn } from '../../system/context.js';
import { messageOf, prefixed, settle, type WaybillError } from '../../system/errors.js';
import { without } from '../../system/json.js';
import { formatDuration } from '../../system/time.js';
import type { ClusterApp } from '../access.js';
import { watchFromNow } from '../health/observer.js';
import type { Subject } from '../health/tracker.js';
import { checkTraffic } from '../health/traffic.js';
import type { Verdict } from '../health/verdict.js';
import { HealthWatch } from '../health/wait.js';
import { runDeployer, type DeployerOutcome } from './deployer.js';
import { withOwnTimeout, type AppRun } from './run.js';

/** What a terminal says of a phase until the phase says more. */
const ACTIVITIES: Partial<Record<AppPhase['type'], string>> = {
  commands: 'running commands',
  hooks: 'running hooks',
  canary: 'starting the canary',
  apply: 'applying',
  wave: 'applying a wave',
  verify: 'verifying',
};

export const deployApp = (run: AppRun) => new AppDeploy(run).carryOut();

class AppDeploy {
  private readonly app: ClusterApp;
  private readonly hooks: Hooks;
  private readonly unfinished = new Set<string>();
  private readonly pauses = new Map<string, Pause>();
  private mayBeChanged = false;
  private isApplied = false;
  private readonly start = performance.now();

  /** What the deployer has left to wait for. */
  private subjects: Subject[] = [];
  private health?: HealthWatch;
  private readyAt = 0;

  private pausedAt?: CanaryProgress;
  /** Applies what has had to wait, because it gave the canary its share. */
  private readonly heldApplies: (() => Promise<void>)[] = [];

  constructor(private readonly run: AppRun) {
    this.app = appContext(run.cluster, run.planned.name);
    this.hooks = new Hooks(run);
  }

  async carryOut(): Promise<Results> {
    const { app } = this;
    const { hasWork, phases } = this.run.planned;
    const walk = async () => {
      for (const phase of phases) if (!this.pausedAt) await this.runPhase(phase);
    };
    const { error } = await settle([walk()]);
    const errors = error ? await this.afterFailure(error) : [];
    await this.hooks.deleteSpent();
    if (!this.hooks.mayStillRun && !this.pausedAt) await this.remove('copy');
    showProgress(app);
    const result: AppResult = {
      name: app.app,
      outcome: error ? 'failed' : this.pausedAt ? 'paused' : hasWork ? 'deployed' : 'unchanged',
      touched: hasWork,
      stoppedEarly: (error !== undefined && hasWork && !this.mayBeChanged) || undefined,
      seconds: secondsOf(performance.now() - this.start),
      paused: unlessEmpty([...this.pauses.values()]),
      pausedAt: this.pausedAt,
      unfinished: [...this.unfinished],
      cutOff: error && this.run.services.of(app.app).map((service) => keyOf(refOf(service))),
    };
    app.context.emit({ type: 'ended', app: app.app, outcome: `${result.outcome} after ${result.seconds}s` });
    return joinResults({ apps: [result], steps: this.run.results, errors });
  }

  private runPhase(phase: AppPhase): Promise<void> {
    const { run, app, hooks } = this;
    const activity = ACTIVITIES[phase.type];
    if (activity && phase.steps.length > 0) showProgress(app, activity, { isRoutine: true });
    switch (phase.type) {
      case 'earlier-hooks':
        return withOwnTimeout(app, () => hooks.settleEarlier(phase));
      case 'commands':
        return runCommands(phase, run, app);
      case 'hooks':
        return withOwnTimeout(app, () => hooks.runAll(phase));
      case 'canary':
        return withOwnTimeout(app, async () => (this.pausedAt = await tryCanary(phase, hooks, run)));
      case 'apply':
        return this.applyLast(phase);
      case 'wave':
        return this.applyWave(phase);
      case 'ready':
        return this.untilReady(phase);
      case 'verify':
        return withOwnTimeout(app, () => verifyApp(phase, this.subjects, hooks, run));
      case 'stable':
        return this.untilStable();
      case 'folder':
        throw new Error('A cluster has no folders.');
    }
  }

  private async applyWave(phase: WavePhase): Promise<void> {
    const subjects = await this.apply({ ...phase, type: 'apply' });
    await this.watch(phase.waits ? subjects : [], 0).untilReady();
    // A Job that removes itself may be gone by the time of the last wave.
    this.subjects.push(...subjects.filter(({ source }) => !phase.waits || !removesItself(source())));
  }

  private async applyLast(phase: ApplyPhase): Promise<void> {
    this.subjects = [...this.subjects, ...(await this.apply(phase))];
    this.isApplied = this.run.planned.hasWork;
  }

  private async apply(phase: ApplyPhase): Promise<Subject[]> {
    const { run, app, unfinished } = this;
    const { hasWork } = run.planned;
    const changes = phase.changes.filter(({ hasFinished }) => !hasFinished);
    const shortLived = app.options.wait ? changes.filter(isShortLived) : [];
    await watchFromNow(
      shortLived.filter(({ write }) => write),
      run.observer,
    );
    const held = await keepingTraffic(phase.changes, run);
    const holding = { ...phase, changes: phase.changes.map((each) => held.get(each.key) ?? each) };
    const wasChanged = this.mayBeChanged;
    this.mayBeChanged = true;
    const delivered: DeployerOutcome = hasWork ? await runDeployer(holding, run, app) : { steps: [], objects: [] };
    this.mayBeChanged = wasChanged || !delivered.stoppedEarly;
    const isHeld = ({ step }: StepResult) => 'key' in step && held.has(step.key);
    run.results.push(...delivered.steps.filter((each) => !isHeld(each)));
    if (delivered.steps.some(isHeld))
      this.heldApplies.push(async () => {
        const { steps, error } = await runDeployer(onlyWriting(phase, held, delivered.objects), run, app);
        run.results.push(...steps.filter(isHeld));
        if (error) throw error;
      });
    for (const { key, write } of shortLived) if (write || !delivered.error) unfinished.add(key);
    if (delivered.error) throw delivered.error;
    return subjectsOf(changes, delivered.objects, (object, { isPaused, detail }) => {
      unfinished.delete(keyOf(object));
      if (isPaused) this.pauses.set(keyOf(object), { object, detail });
      else this.pauses.delete(keyOf(object));
    });
  }

  private watch(subjects: Subject[], stableFor: number): HealthWatch {
    const { planned, hasChanges, observer } = this.run;
    return new HealthWatch(
      subjects,
      { health: planned.bundled.entry.health, stableFor, hasChanges },
      observer,
      this.app,
    );
  }

  /** A canary's pods have served until now. */
  private async untilReady({ waits }: ReadyPhase): Promise<void> {
    const { wait, stableFor } = this.app.options;
    this.health = this.watch(waits ? this.subjects : [], wait ? stableFor : 0);
    await this.health.untilReady();
    await this.run.temporaries.restore(this.app.app);
    for (const applyHeld of this.heldApplies) await withOwnTimeout(this.app, applyHeld);
    this.readyAt = performance.now();
    await this.remove('canary');
  }

  private async untilStable(): Promise<void> {
    const { run, app } = this;
    this.announceReady(this.health?.isSettling ?? false);
    await this.health?.untilStable();
    if (app.options.wait && run.planned.bundled.entry.health !== false)
      await checkTraffic(this.subjects, this.readyAt, run, app);
  }

  private announceReady(isSettling: boolean): void {
    const { context, app, options } = this.app;
    const pauses = [...this.pauses.values()].map(({ object, detail }) => `${describeRef(object)} is ${detail}`);
    const ready = this.run.isRollback ? 'the earlier version is ready again' : 'ready';
    const state = pauses.join(', ') || (options.wait ? ready : 'applied');
    const window = isSettling ? ` Its pods have to stay ready for ${formatDuration(options.stableFor)}.` : '';
    if (this.run.planned.hasWork || pauses.length > 0 || isSettling)
      info(context, `${app}: ${state} after ${formatDuration(performance.now() - this.start)}.${window}`);
    this.run.onReady();
  }

  private async remove(...roles: TemporaryObject['role'][]): Promise<void> {
    const { temporaries } = this.run;
    await temporaries.remove(temporaries.of(this.app.app, ...roles));
  }

  /** Returns the errors to report. A cancellation or a lost lock is reported once, and not by every app. */
  private async afterFailure(error: WaybillError): Promise<WaybillError[]> {
    const { app, run } = this;
    await this.remove('route', 'override', 'canary');
    if (app.context.signal.aborted) return [];
    info(app.context, `${app.app}: failed.`);
    const { installation, onFailure, phases } = run.planned;
    const resultOf = resultFinder(run.results);
    const hasRunHooks = ofType(phases, 'hooks').every(({ steps }) =>
      steps.every((step) => resultOf(step)?.outcome === 'done'),
    );
    if (this.isApplied)
      await deployerOf(installation)
        .markFailed?.(installation, hasRunHooks, app)
        .catch((cause: unknown) => {
          warn(app.context, `${app.app}: its tool's record could not be marked as failed: ${messageOf(cause)}`);
        });
    const { error: second } = await settle(onFailure && !this.hooks.mayStillRun ? [this.hooks.runAll(onFailure)] : []);
    return [error, ...(second ? [second] : [])].map((each) => prefixed(app.app, each));
  }
}

/** The same phase once more, in which all but some objects have been written already. */
function onlyWriting(phase: ApplyPhase, keys: Map<string, unknown>, applied: AppliedObject[]): ApplyPhase {
  const lives = new Map(applied.map(({ file, live }) => [file, live]));
  const changes = phase.changes.map((change): ObjectChange => {
    if (keys.has(change.key)) return change;
    const live = isShortLived(change) ? undefined : (lives.get(change.file) ?? change.live);
    return { ...without(change, 'resize', 'keeps', 'dryRun'), action: 'unchanged', write: false, live };
  });
  return { ...phase, changes };
}

function subjectsOf(
  changes: ObjectChange[],
  applied: AppliedObject[],
  onReady: (ref: ObjectRef, verdict: Verdict) => void,
): Subject[] {
  const byFile = new Map(applied.map((each) => [each.file, each]));
  return changes.map((change) => {
    const { file, source, action } = change;
    const written = byFile.get(file);
    const { ref, resource } = written ?? change;
    const replaces = action === 'recreate' ? change.live?.metadata.uid : undefined;
    return {
      ...{ ref, resource, source, isWritten: change.write, replaces },
      live: written?.live ?? (replaces ? undefined : change.live),
      mayBePaused: () => mayBePaused(source(), file.ignore),
      changedAt: action === 'unchanged' ? undefined : written?.writtenAt,
      onReady: (verdict) => onReady(change.ref, verdict),
    };
  });
}
