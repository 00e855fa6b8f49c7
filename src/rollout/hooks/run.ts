// Runs an app's hooks and tests, one at a time.
import { OWN_WRITER } from '../../deployers/apply.js';
import { objectOf, type AppliedObject, type Manifest } from '../../deployers/deployer.js';
import { awaitKind, type Served } from '../../deployers/kinds.js';
import { isDeletedAfter, isTask, type HookTime } from './annotations.js';
import { cascadesOnDelete } from '../../kube/kinds.js';
import { addressOf } from '../../kube/locate.js';
import { withMarks } from '../../kube/marks.js';
import { describeRef, keyOf, type KubeObject } from '../../kube/object.js';
import { otherReleaseOf } from '../../plan/decide/ownership.js';
import type { ObservedHook } from '../../plan/observation.js';
import { stepsOf } from '../../plan/plan.js';
import { info, warn } from '../../system/context.js';
import { asWaybillError, failure, messageOf, settle } from '../../system/errors.js';
import type { ClusterApp } from '../../cluster/access.js';
import { prepareObject } from '../../cluster/apply/prepare.js';
import { watchFromNow } from '../../cluster/apply/subjects.js';
import { judgeTask } from '../../cluster/health/tasks.js';
import { waitUntilReady } from '../../cluster/health/wait.js';
import { deleteWithPods, settleEarlierHook } from './earlier.js';
import { applyOwn, recording, withOwnClock, type AppRun } from '../../cluster/apply/run.js';
import { supply } from '../supplies/run.js';
import { withLogsOf } from './logs.js';

/** Whose supplies a hook gets. It has none once its app is deployed. */
type Purpose = 'hook' | 'canary' | undefined;

export class Hooks {
  /** Those that their delete policies want gone, by key. That waits, because a later hook may need an earlier one. */
  private readonly spent = new Map<string, AppliedObject>();
  /** A hook was started and not seen to end. */
  mayStillRun: boolean;

  constructor(private readonly run: AppRun) {
    this.mayStillRun = run.temporaries.hadRunningHook(run.job.bundled.name);
  }

  /** Deletes the hooks of earlier deploys that have never started, and waits for the others if the app has work. */
  async settleEarlier(hasWork: boolean, isRollback: boolean): Promise<void> {
    const { job, temporaries } = this.run;
    const planned = stepsOf(job.steps, 'hook').filter(({ ref }) => isTask(ref));
    // A rollback that runs no hook itself does not wait, because it is for an emergency.
    const mustWait = hasWork && !(isRollback && planned.length === 0);
    if (!mustWait && !this.mayStillRun) return;
    const hooks = [...temporaries.of(job.bundled.name, 'hook', 'tool-hook'), ...planned];
    const refs = new Map(hooks.map(({ ref }) => [keyOf(ref), ref]));
    const running = await Promise.all([...refs.values()].map((ref) => settleEarlierHook(ref, mustWait, this.run)));
    this.mayStillRun = running.includes(true);
  }

  async runAll(when: Exclude<HookTime, 'test'>): Promise<void> {
    for (const step of stepsOf(this.run.job.steps, 'hook').filter((each) => each.when === when))
      await recording(step, this.run, () => this.runOne(step, when === 'after' ? undefined : 'hook'));
  }

  async runOne({ ref, when }: Pick<ObservedHook, 'ref' | 'when'>, purpose: Purpose): Promise<void> {
    const { job, liveValues } = this.run;
    const app = withOwnClock(this.run);
    const manifest = job.hooks.find((each) => keyOf(each.ref) === keyOf(ref));
    if (!manifest) throw new Error(`The bundle has no hook ${describeRef(ref)}.`);
    const source = objectOf(manifest);
    const supplied = purpose ? await supply(source, purpose, this.run, app) : source;
    const served = await awaitKind(manifest, app);
    const { live, fromLive } = await liveValues.read(served, OWN_WRITER);
    assertNotOthers(live, served, app);
    this.spent.delete(keyOf(ref));
    if (!isTask(ref)) return this.applyPlain({ ...served, live, fromLive, write: true }, app);

    info(app.context, `${app.app}: running ${describeRef(ref)} (${when === 'test' ? 'test' : `${when ?? ''} hook`}).`);
    if (live) await deleteWithPods(addressOf(served, served.resource), live, app);
    const task = { ...served, source: () => withMarks(supplied, app.release) };
    await withLogsOf([task], app, () => this.runTask(task, when === 'test', app));
  }

  /** It keeps its generated keys, and gets no marks, because pods may need it after its app has let go of it. */
  private async applyPlain(hook: Manifest, app: ClusterApp): Promise<void> {
    const [applied] = await applyOwn([await prepareObject(hook, OWN_WRITER.manager, undefined, app)], app);
    if (applied && !cascadesOnDelete(hook.ref) && isDeletedAfter(hook.source(), 'succeeded'))
      this.spent.set(keyOf(hook.ref), applied);
  }

  private async runTask(task: Served, isTest: boolean, app: ClusterApp): Promise<void> {
    const { observer, temporaries } = this.run;
    await watchFromNow([task], observer);
    temporaries.note([task.ref]);
    const wasRunning = this.mayStillRun;
    this.mayStillRun ||= !isTest;
    const [applied] = await applyOwn([task], app).catch((error: unknown) => {
      if (asWaybillError(error).code === 'object-rejected') this.mayStillRun = wasRunning;
      throw error;
    });
    const subject = { ...task, live: applied?.live, isWritten: true, judge: judgeTask };
    const { error } = await settle([waitUntilReady([subject], undefined, observer, app)]);
    if (error && error.code !== 'unhealthy') throw error;
    this.mayStillRun = wasRunning;
    const isSpent = (isTest && !error) || isDeletedAfter(task.source(), error ? 'failed' : 'succeeded');
    if (applied && isSpent) this.spent.set(keyOf(task.ref), applied);
    if (error) throw failure(isTest ? 'verify-failed' : 'hook-failed', error.message);
  }

  async deleteSpent(): Promise<void> {
    const { cluster, temporaries } = this.run;
    const deletions = [...this.spent.values()].map(async (hook) => {
      try {
        if (hook.resource) await cluster.client.delete(addressOf(hook, hook.resource), { uid: hook.live.metadata.uid });
        temporaries.forget([hook.ref]);
      } catch (error) {
        if (!cluster.context.signal.aborted)
          warn(cluster.context, `Could not delete the hook ${describeRef(hook.ref)}: ${messageOf(error)}`);
      }
    });
    await Promise.all(deletions);
  }
}

function assertNotOthers(live: KubeObject | undefined, { ref }: Manifest, { release, options }: ClusterApp): void {
  const owner = live && otherReleaseOf(live, release);
  if (!owner || options.adopt) return;
  throw failure(
    'owned-by-other',
    `The hook ${describeRef(ref)} belongs to ${owner}. Rename it, or take it over with --adopt.`,
  );
}
