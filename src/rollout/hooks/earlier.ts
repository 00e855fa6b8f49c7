// A hook outlives the deploy that started it, if that is killed or runs out of time. No second one may run beside it.
import type { ClusterApp } from '../../cluster/access.js';
import { withFreshDeadline, type StepRun } from '../../cluster/apply/run.js';
import { containerStatuses, phaseOf } from '../../cluster/health/pods.js';
import { waitUntilReady } from '../../cluster/health/wait.js';
import { hasEnded, judgeTask } from '../../cluster/health/workloads.js';
import { waitUntilGone } from '../../deployers/retry.js';
import { ignoring } from '../../kube/api-error.js';
import type { Address, Client } from '../../kube/client.js';
import { PODS } from '../../kube/discovery.js';
import { readLive } from '../../kube/locate.js';
import { describeRef, refOf, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { otherReleaseOf } from '../../kube/ownership.js';
import { info } from '../../system/context.js';
import { failure, settle } from '../../system/errors.js';
import { at, numberAt, stringAt } from '../../system/json.js';
import { podsOf } from './logs.js';

/** Returns whether it still runs, which it may only if nothing `mustWait`. */
export async function settleEarlierHook(ref: ObjectRef, mustWait: boolean, run: StepRun): Promise<boolean> {
  const app = withFreshDeadline(run);
  const found = await readLive(ref, app.client);
  if (!found || hasEnded(found.live) || otherReleaseOf(found.live, app.release)) return false;
  const { address, live } = found;
  // It might yet start in the middle of this deploy, or after it.
  if (await hasNeverStarted(live, app.client)) {
    info(app.context, `${app.app}: deleting ${describeRef(ref)}, a hook of an earlier deploy that has never started.`);
    await deleteWithPods(address, live, app);
    return false;
  }
  if (!mustWait) return true;
  info(app.context, `${app.app}: waiting for ${describeRef(ref)}, a hook that an earlier deploy has started.`);
  const subject = { ref, resource: address.resource, live, source: () => live, judge: judgeTask };
  const { error } = await settle([waitUntilReady([subject], undefined, run.observer, app)]);
  if (error?.code === 'timeout') {
    const lead =
      'A hook of an earlier deploy is still running. Deploy again when it has ended, or delete it if it is stuck.';
    throw failure('timeout', `${lead} ${error.message}`);
  }
  if (error && error.code !== 'unhealthy') throw error;
  // The same goes for a retry that cannot start.
  const now = error && (await app.client.get(address));
  if (now && !hasEnded(now)) await deleteWithPods(address, now, app);
  return false;
}

/** No container of it runs, and none but init containers ever has. False if that cannot be told. */
async function hasNeverStarted(task: KubeObject, client: Client): Promise<boolean> {
  if (numberAt(task, 'status', 'succeeded') ?? numberAt(task, 'status', 'failed')) return false;
  const scope = { resource: PODS, namespace: task.metadata.namespace };
  const list =
    task.kind === 'Pod' ? { items: [task] } : await client.list(scope, podsOf(refOf(task))).catch(ignoring(403));
  const pods = list?.items.filter(
    (pod) => pod === task || stringAt(pod.metadata, 'ownerReferences', 0, 'uid') === task.metadata.uid,
  );
  // A Workflow may be between two steps, and have removed its pods.
  if (!pods || (pods.length === 0 && stringAt(task, 'status', 'phase') === 'Running')) return false;
  const isRunning = (pod: KubeObject) => containerStatuses(pod).some((status) => at(status, 'state', 'running'));
  return pods.every((pod) => phaseOf(pod) === 'Pending' && !isRunning(pod));
}

/** Resolves when none of its pods runs any more. */
export async function deleteWithPods(address: Address, task: KubeObject, app: ClusterApp): Promise<void> {
  const { uid } = task.metadata;
  await app.client.delete(address, { uid }, hasEnded(task) ? 'Background' : 'Foreground');
  await waitUntilGone(address, uid, app);
}
