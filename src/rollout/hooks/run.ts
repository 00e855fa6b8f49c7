// Runs an app's hooks and tests, one at a time.
import { objectOf, type Manifest } from '../../bundle/manifest.js';
import type { ClusterApp } from '../../cluster/access.js';
import { takeOverFields } from '../../cluster/apply/prepare.js';
import { applyOwn, recording, withFreshDeadline, type StepRun } from '../../cluster/apply/run.js';
import { watchFromNow } from '../../cluster/health/observer.js';
import { waitUntilReady } from '../../cluster/health/wait.js';
import { judgeTask } from '../../cluster/health/workloads.js';
import { IMMUTABLE } from '../../cluster/observe/refusals.js';
import { OWN_WRITER } from '../../deployers/apply.js';
import type { AppliedObject } from '../../deployers/deployer.js';
import { deployerOf } from '../../deployers/index.js';
import { awaitKind, type Served } from '../../deployers/kinds.js';
import { protectedKindOf } from '../../kube/keep.js';
import { cascadesOnDelete } from '../../kube/kinds.js';
import { withOwnership } from '../../kube/labels.js';
import { addressOf } from '../../kube/locate.js';
import { describeRef, keyOf, type KubeObject } from '../../kube/object.js';
import { describeObjectOwner, otherReleaseOf } from '../../kube/ownership.js';
import { info, warn } from '../../system/context.js';
import { asWaybillError, failure, messageOf, settle } from '../../system/errors.js';
import { supply } from '../supplies/run.js';
import { isTask } from './annotations.js';
import { deleteWithPods, settleEarlierHook } from './earlier.js';
import { withLogsOf } from './logs.js';
import type { EarlierHooksPhase, Hook, HooksPhase } from './plan.js';

export class Hooks {
  /** Those that their delete policies want gone, by key. That waits, because a later hook may need an earlier one. */
  private readonly spent = new Map<string, AppliedObject>();
  /** A hook was started and not seen to end. */
  mayStillRun: boolean;

  constructor(private readonly run: StepRun) {
    this.mayStillRun = run.temporaries.hadRunningHook(run.planned.name);
  }

  async settleEarlier({ tasks, mustWait }: Pick<EarlierHooksPhase, 'tasks' | 'mustWait'>): Promise<void> {
    if (!mustWait && !this.mayStillRun) return;
    const listed = this.run.temporaries.of(this.run.planned.name, 'hook', 'tool-hook').map(({ ref }) => ref);
    const refs = new Map([...listed, ...tasks].map((ref) => [keyOf(ref), ref]));
    const running = await Promise.all([...refs.values()].map((ref) => settleEarlierHook(ref, mustWait, this.run)));
    this.mayStillRun = running.includes(true);
  }

  async runAll({ steps }: Pick<HooksPhase, 'steps'>): Promise<void> {
    for (const step of steps) await recording(step, this.run, () => this.runOne(step));
    // A chart may have a plain object of the same name, which comes next.
    if (steps.some(({ followsHelm }) => followsHelm)) await this.deleteSpent();
  }

  async runOne(hook: Hook): Promise<void> {
    const { ref, when, manifest, supplies, followsHelm } = hook;
    const { liveValues } = this.run;
    const app = withFreshDeadline(this.run);
    const source = objectOf(manifest);
    const supplied = supplies ? await supply(source, supplies, this.run, app) : source;
    const served = await awaitKind(manifest, app);
    const { live, fromLive } = await liveValues.read(served, OWN_WRITER);
    assertNotOthers(live, served, app);
    this.spent.delete(keyOf(ref));
    if (!isTask(ref)) return this.applyPlain(hook, { ...served, live, fromLive, write: true }, app);

    info(app.context, `${app.app}: running ${describeRef(ref)} (${when === 'test' ? 'test' : `${when} hook`}).`);
    if (live) await deleteWithPods(addressOf(served, served.resource), live, app);
    const task = { ...served, source: () => (followsHelm ? supplied : withOwnership(supplied, app.release)) };
    await withLogsOf(task.ref, app, () => this.runTask(hook, task, app));
  }

  /** It keeps its generated keys, and gets no ownership labels, because pods may need it after its app has let go of it. */
  private async applyPlain(hook: Hook, object: Served, app: ClusterApp): Promise<void> {
    const { ref, live, resource } = object;
    const manager = this.managerOf(hook);
    const [applied] = await applyOwn([await takeOverFields(object, manager, app)], app, manager).catch(
      async (error: unknown) => {
        if (!live || protectedKindOf(ref) || !IMMUTABLE.test(messageOf(error))) throw error;
        await deleteWithPods(addressOf(object, resource), live, app);
        return applyOwn([object], app, manager);
      },
    );
    if (applied && !cascadesOnDelete(ref) && hook.deletedAfter.includes('succeeded'))
      this.spent.set(keyOf(ref), applied);
  }

  private managerOf({ followsHelm }: Hook): string {
    const { installation } = this.run.planned;
    return (followsHelm ? deployerOf(installation).writer(installation) : OWN_WRITER).manager;
  }

  private async runTask(hook: Hook, task: Served, app: ClusterApp): Promise<void> {
    const { observer, temporaries } = this.run;
    const isTest = hook.when === 'test';
    await watchFromNow([task], observer);
    temporaries.note([task.ref]);
    const wasRunning = this.mayStillRun;
    this.mayStillRun ||= !isTest;
    const [applied] = await applyOwn([task], app, this.managerOf(hook)).catch((error: unknown) => {
      if (asWaybillError(error).code === 'object-rejected') this.mayStillRun = wasRunning;
      throw error;
    });
    const subject = { ...task, live: applied?.live, isWritten: true, judge: judgeTask };
    const { error } = await settle([waitUntilReady([subject], undefined, observer, app)]);
    if (error && error.code !== 'unhealthy') throw error;
    this.mayStillRun = wasRunning;
    if (hook.followsHelm && !error) temporaries.forget([task.ref]);
    const isSpent = (isTest && !error) || hook.deletedAfter.includes(error ? 'failed' : 'succeeded');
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
    this.spent.clear();
    await Promise.all(deletions);
  }
}

function assertNotOthers(live: KubeObject | undefined, { ref }: Manifest, { release, options }: ClusterApp): void {
  const owner = live && otherReleaseOf(live, release);
  if (!owner || options.adopt) return;
  throw failure(
    'owned-by-other',
    `The hook ${describeRef(ref)} belongs to ${describeObjectOwner(owner)}. Rename it, or take it over with --adopt.`,
  );
}
