import type { BundledApp } from '../bundle/app.js';
import { readObject } from '../bundle/bundle.js';
import { PODS } from '../kube/discovery.js';
import { Informer } from '../kube/informer.js';
import { labelOf, type KubeObject } from '../kube/object.js';
import { groupBy } from '../system/collections.js';
import { info, warn } from '../system/context.js';
import { messageOf } from '../system/errors.js';
import { objectAt } from '../system/json.js';
import { sleep } from '../system/time.js';
import type { Cluster } from './access.js';
import { PodLogs } from './pod-logs.js';

/** A deploy's own output is not repeated from the start of time. */
const EARLIER_LINES = '20';

/** Shows the logs of the pods of some apps' workloads, also of those that start later, until the signal aborts. */
export async function tailLogs(apps: BundledApp[], { client, context }: Cluster): Promise<void> {
  const workloads = apps.flatMap(({ entry, bundle }) =>
    entry.files.flatMap((file) =>
      file.object && !file.role
        ? [{ object: readObject(bundle, file), namespace: file.object.namespace ?? entry.namespace }]
        : [],
    ),
  );
  const logs = new PodLogs(client, context, { tailLines: EARLIER_LINES });

  info(context, "Following the pods' logs. Press Ctrl-C to stop.");
  for (const [namespace, group] of groupBy(workloads, (each) => each.namespace)) {
    const informer: Informer = new Informer(client, { resource: PODS, namespace }, {}, (changed) => {
      for (const pod of changed ? [changed] : informer.all())
        if (group.some(({ object }) => makes(object, pod))) logs.follow(pod);
      if (informer.error && !context.signal.aborted)
        warn(context, `Cannot follow the pods of ${namespace}: ${messageOf(informer.error)}`);
    });
    await informer.listed;
    if (informer.error) warn(context, `Cannot list the pods of ${namespace}: ${messageOf(informer.error)}`);
    informer.follow();
  }
  await sleep(2 ** 31 - 1, context.signal).catch(() => undefined);
}

/** Whether a pod is an object itself, or has the labels of its template. */
function makes(object: KubeObject, pod: KubeObject): boolean {
  const { name } = object.metadata;
  if (object.kind === 'Pod') return name === pod.metadata.name;
  if (object.kind === 'Job') return labelOf(pod, 'job-name') === name;
  if (object.kind === 'CronJob') return labelOf(pod, 'job-name')?.replace(/-\d+$/, '') === name;
  const labels = Object.entries(objectAt(object, 'spec', 'template', 'metadata', 'labels') ?? {});
  return labels.length > 0 && labels.every(([key, value]) => labelOf(pod, key) === value);
}
