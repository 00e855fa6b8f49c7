// The waits with which a canary goes without failing a request.
import type { Cluster } from '../../cluster/access.js';
import { ignoring } from '../../kube/api-error.js';
import { PODS } from '../../kube/discovery.js';
import { CANARY_LABEL } from '../../kube/labels.js';
import { describeRef } from '../../kube/object.js';
import type { TemporaryObject } from '../../storage/ledger/format.js';
import { warn } from '../../system/context.js';
import { backoff, sleep } from '../../system/time.js';
import { canaryLabelOf } from './copies.js';
import { isPodOf } from './objects.js';

/** Proxies follow the API server with a delay, which is up to two seconds in Traefik. */
const DRAIN_TIME = 2500;
/** A cancelled command has only a few seconds left. */
const HURRIED_DRAIN_TIME = 1200;
const COLLECTION_TIME = 10_000;
const HURRIED_COLLECTION_TIME = 1200;

/** Until no proxy sends requests by what was undone at some time. */
export async function drained(undoneAt: number, { context, client }: Cluster): Promise<void> {
  const end = undoneAt + (context.signal.aborted ? HURRIED_DRAIN_TIME : DRAIN_TIME);
  // If the time is cut short, the requests that follow fail too, and say why.
  if (end > performance.now()) await sleep(end - performance.now(), client.signal).catch(() => undefined);
}

/**
 * Until the garbage collector has reached the pods of a deleted canary Deployment, which takes them out of every Service.
 * One that has stalled must not hold up a rollback. A cancelled command throws instead, and so opens no Service to them.
 */
export async function untilCanaryPodsEnd({ app, ref }: TemporaryObject, { context, client }: Cluster): Promise<void> {
  const labelSelector = `${CANARY_LABEL}=${canaryLabelOf({ name: app })[CANARY_LABEL]}`;
  const start = performance.now();
  for (let tries = 0; ; tries++) {
    const pods = await client
      .list({ resource: PODS, namespace: ref.namespace }, { labelSelector, metadataOnly: true })
      .catch(ignoring(403));
    const running = pods?.items.find((pod) => isPodOf(ref, pod) && !pod.metadata.deletionTimestamp);
    if (!running) return;
    if (performance.now() - start > (context.signal.aborted ? HURRIED_COLLECTION_TIME : COLLECTION_TIME)) {
      context.signal.throwIfAborted();
      const fact = `${describeRef(ref)} is deleted, but its pod ${running.metadata.name} may still get requests`;
      return warn(
        context,
        `${app}: ${fact}. Check the cluster's garbage collector, or delete the pod and its ReplicaSet.`,
      );
    }
    await sleep(backoff(tries, 500), client.signal);
  }
}
