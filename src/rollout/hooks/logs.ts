// Streams the logs of hooks and tests, whoever starts them.
import type { Manifest } from '../../bundle/manifest.js';
import type { ClusterApp } from '../../cluster/access.js';
import { PodLogs } from '../../cluster/pod-logs.js';
import type { Selectors } from '../../kube/client.js';
import { PODS } from '../../kube/discovery.js';
import { Informer } from '../../kube/informer.js';
import { isJob } from '../../kube/jobs.js';
import type { KubeObject, ObjectRef } from '../../kube/object.js';
import { newController } from '../../system/cancellation.js';
import { sleep } from '../../system/time.js';

/** A container's log ends with it. This is for one that has outlived its task. */
const LAST_LINES = 2000;

export function podsOf(ref: ObjectRef): Selectors {
  if (ref.kind === 'Pod') return { fieldSelector: `metadata.name=${ref.name}` };
  return { labelSelector: `${isJob(ref) ? 'job-name' : 'workflows.argoproj.io/workflow'}=${ref.name}` };
}

/**
 * Shows the logs of the pods that some tasks get while `action` runs. That is given the latest pod of each task, which
 * stays known after it has been deleted.
 */
export async function withLogsOf<T>(
  tasks: Manifest[],
  app: ClusterApp,
  action: (latestPods: () => Promise<Map<Manifest, KubeObject>>) => Promise<T>,
): Promise<T> {
  const stop = newController(app.context.signal);
  const client = app.client.with({ signal: stop.signal });
  const logs = new PodLogs(client, app.context);
  const latest = new Map<Manifest, KubeObject>();
  const watch = async (task: Manifest) => {
    let earlier: Set<string | undefined> | undefined = undefined;
    const scope = { resource: PODS, namespace: task.ref.namespace };
    const informer: Informer = new Informer(client, scope, podsOf(task.ref), (changed, isDeleted) => {
      for (const pod of changed ? [changed] : informer.all()) {
        if (!earlier || earlier.has(pod.metadata.uid)) continue;
        latest.set(task, pod);
        if (!isDeleted) logs.follow(pod);
      }
    });
    await informer.listed;
    earlier = new Set(informer.all().map(({ metadata }) => metadata.uid));
    informer.follow();
    return informer;
  };
  try {
    const informers = await Promise.all(tasks.map(watch));
    const refreshed = () => Promise.all(informers.map((informer) => informer.refresh())).then(() => latest);
    return await action(refreshed).finally(async () => {
      await refreshed();
      await Promise.race([logs.ended(), sleep(LAST_LINES, stop.signal).catch(() => undefined)]);
    });
  } finally {
    stop.abort();
  }
}
