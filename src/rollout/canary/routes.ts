// Writes a canary's overrides, takes them out again, and waits for Gateways to follow.
import type { Cluster, ClusterApp } from '../../cluster/access.js';
import { reportsOn } from '../../cluster/health/gateways.js';
import { retryUntil } from '../../deployers/retry.js';
import { hasStatus } from '../../kube/api-error.js';
import type { Address, Client } from '../../kube/client.js';
import { readLive } from '../../kube/locate.js';
import { conditionOf, describeRef, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { unlessEmpty } from '../../system/collections.js';
import { failure } from '../../system/errors.js';
import { objectsAt, type JsonObject } from '../../system/json.js';
import { backoff, sleep } from '../../system/time.js';
import type { Canary } from './objects.js';
import { CANARY_MANAGER, undoPatch } from './override.js';
import { hasWeights, weightsPatch } from './weights.js';

/** A controller writes the object's status, and so may get between a read and a write. */
const TRIES = 10;
/** How long a Gateway is given to notice that the weights are gone. */
const GATEWAY_TIME = 10_000;

interface Patched {
  address: Address;
  before: KubeObject;
  after: KubeObject;
}

/** Applies the patch that an object needs, if any. Undefined if the object is gone. */
export async function patchLive(
  ref: ObjectRef,
  patchFor: (live: KubeObject) => JsonObject | undefined,
  client: Client,
): Promise<Patched | undefined> {
  for (let tries = 1; ; tries++) {
    const found = await readLive(ref, client);
    if (!found) return undefined;
    const { address, live: before } = found;
    try {
      const patch = patchFor(before);
      return {
        address,
        before,
        after: patch ? await client.mergePatch(address, patch, { manager: CANARY_MANAGER }) : before,
      };
    } catch (error) {
      if (!hasStatus(error, 409) || tries === TRIES) throw error;
    }
  }
}

/** It ends when each Gateway of the route has accepted the weights, and has found the backends. */
export async function setWeights({ ref, backends }: Canary['routes'][number], percent: number, app: ClusterApp) {
  const patched = await patchLive(ref, (route) => weightsPatch(route, backends, percent), app.client);
  const start = performance.now();
  await retryUntil(app, async () => {
    const route = patched && (await app.client.get(patched.address));
    if (!route) throw failure('verify-failed', `${describeRef(ref)} was deleted during the canary.`);
    const [doubt] = unmetConditions(route, patched.before);
    if (!doubt) return undefined;
    // The Gateway may not have seen the canary's Service yet.
    const patience = doubt.type === 'ResolvedRefs' ? Math.min(app.options.grace, GATEWAY_TIME) : 0;
    if (doubt.objection && performance.now() - start >= patience)
      throw failure(
        'verify-failed',
        `The Gateway ${doubt.parent} does not take the weights of ${describeRef(ref)}: ${doubt.objection}`,
      );
    return `the Gateway ${doubt.parent} to accept the weights of ${describeRef(ref)}.`;
  });
}

/** The conditions of a route that are not True for its present generation. A Gateway that had refused it `before` has no say. */
export function unmetConditions(route: KubeObject, before: KubeObject) {
  const hasRefused = (status: JsonObject) => conditionOf({ status }, 'Accepted')?.status === 'False';
  const refusing = reportsOn(before).flatMap(({ parent, reports }) =>
    reports.length > 0 && reports.every(hasRefused) ? parent : [],
  );
  const all = reportsOn(route);
  const parents = unlessEmpty(all.filter(({ parent }) => !refusing.includes(parent))) ?? all;
  return parents.flatMap(({ parent, reports }) =>
    ['Accepted', 'ResolvedRefs'].flatMap((type) => {
      const current = reports
        .flatMap((status) => conditionOf({ status }, type) ?? [])
        .filter(({ observedGeneration = -1 }) => observedGeneration >= (route.metadata.generation ?? 0));
      if (current.some(({ status }) => status === 'True')) return [];
      return { parent, type, objection: current.find(({ status }) => status === 'False')?.text };
    }),
  );
}

/** Returns false if the override stays, because it is not due yet. */
export async function undoOverride(
  ref: ObjectRef,
  { client, context }: Cluster,
  isDue: (live: KubeObject) => boolean = () => true,
) {
  const first = await patchLive(ref, (live) => (isDue(live) ? undoPatch(live) : undefined), client);
  if (!first) return true;
  if (!isDue(first.before)) return false;
  await patchLive(ref, undoPatch, client);
  if (hasWeights(ref) && !context.signal.aborted) await untilSeen(first, client);
  return true;
}

/** Until each Gateway that reports on a route has caught up, or has had its time. */
async function untilSeen({ address, after }: Patched, client: Client): Promise<void> {
  const isBehind = (status: JsonObject) =>
    (conditionOf({ status }, 'Accepted')?.observedGeneration ?? Infinity) < (after.metadata.generation ?? 0);
  const end = performance.now() + GATEWAY_TIME;
  let route: KubeObject | undefined = after;
  for (let tries = 0; performance.now() < end && objectsAt(route, 'status', 'parents').some(isBehind); tries++) {
    await sleep(backoff(tries, 1000), client.signal);
    route = await client.get(address);
  }
}
