// Streams the logs of hooks and tests.
import type { ClusterApp } from '../../cluster/access.js';
import { PodLogs } from '../../cluster/pod-logs.js';
import type { Selectors } from '../../kube/client.js';
import { PODS } from '../../kube/discovery.js';
import { Informer } from '../../kube/informer.js';
import { isJob } from '../../kube/kinds.js';
import type { ObjectRef } from '../../kube/object.js';
import { newController } from '../../system/cancellation.js';
import { sleep } from '../../system/time.js';

/** A container's log ends with it. This is for one that has outlived its task. */
const LAST_LINES = 2000;

export function podsOf(ref: ObjectRef): Selectors {
  if (ref.kind === 'Pod') return { fieldSelector: `metadata.name=${ref.name}` };
  return { labelSelector: `${isJob(ref) ? 'job-name' : 'workflows.argoproj.io/workflow'}=${ref.name}` };
}

/** Shows the logs of the pods that a task gets while `action` runs. */
export async function withLogsOf(task: ObjectRef, app: ClusterApp, action: () => Promise<void>): Promise<void> {
  const stop = newController(app.context.signal);
  const client = app.client.with({ signal: stop.signal });
  const logs = new PodLogs(client, app.context);
  let earlier: Set<string | undefined> | undefined = undefined;
  const scope = { resource: PODS, namespace: task.namespace };
  const informer: Informer = new Informer(client, scope, podsOf(task), (changed, isDeleted) => {
    for (const pod of changed ? [changed] : informer.all())
      if (earlier && !earlier.has(pod.metadata.uid) && !isDeleted) logs.follow(pod);
  });
  try {
    await informer.listed;
    earlier = new Set(informer.all().map(({ metadata }) => metadata.uid));
    informer.follow();
    await action().finally(async () => {
      await informer.refresh();
      await Promise.race([logs.ended(), sleep(LAST_LINES, stop.signal).catch(() => undefined)]);
    });
  } finally {
    stop.abort();
  }
}
