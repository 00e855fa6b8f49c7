// Writes a canary's weights into an HTTPRoute, and takes them out again.
import { hasStatus } from '../../kube/api-error.js';
import type { Address } from '../../kube/client.js';
import { conditionOf } from '../../kube/object.js';
import { undoPatches, weightsPatch } from './weights.js';
import { readLive } from '../../kube/locate.js';
import { describeRef, type KubeObject, type ObjectRef } from '../../kube/object.js';
import type { Canary } from './objects.js';
import { failure } from '../../system/errors.js';
import { numberAt, objectsAt, type JsonObject } from '../../system/json.js';
import { backoff, sleep } from '../../system/time.js';
import type { Cluster } from '../../cluster/access.js';

const MANAGER = 'waybill-canary';
/** A Gateway's controller writes the route's status, and so may get between a read and a write. */
const TRIES = 10;
/** How long that controller is given to take a change in. */
const GATEWAY_TIME = 10_000;

export async function setWeights({ ref, backends }: Canary['routes'][number], percent: number, cluster: Cluster) {
  const patched = await patchRoute(
    ref,
    (route) => [weightsPatch(route, new Map(Object.entries(backends)), percent)],
    cluster,
  );
  if (!patched) throw failure('verify-failed', `${describeRef(ref)} was deleted during the canary.`);
  const earlier = objectionsTo(patched.before);
  const objection = objectionsTo(await untilSeen(patched, cluster)).find((each) => !earlier.includes(each));
  if (objection)
    throw failure('verify-failed', `The Gateway does not take the weights of ${describeRef(ref)}: ${objection}`);
}

export async function restoreRoute(ref: ObjectRef, cluster: Cluster): Promise<void> {
  const patched = await patchRoute(ref, undoPatches, cluster);
  if (patched && !cluster.context.signal.aborted) await untilSeen(patched, cluster);
}

interface Patched {
  address: Address;
  before: KubeObject;
  after: KubeObject;
}

async function patchRoute(
  ref: ObjectRef,
  patchesFor: (route: KubeObject) => JsonObject[],
  { client }: Cluster,
): Promise<Patched | undefined> {
  for (let tries = 1; ; tries++) {
    const found = await readLive(ref, client);
    if (!found) return undefined;
    const { address, live: before } = found;
    try {
      let after = before;
      for (const patch of patchesFor(before)) after = await client.mergePatch(address, patch, { manager: MANAGER });
      return { address, before, after };
    } catch (error) {
      if (!hasStatus(error, 409) || tries === TRIES) throw error;
    }
  }
}

const parentsOf = (route: KubeObject) => objectsAt(route, 'status', 'parents');

/** The route once each Gateway that reports on it has caught up, or has had its time. */
async function untilSeen({ address, after }: Patched, { client }: Cluster): Promise<KubeObject> {
  const isBehind = (condition: JsonObject) =>
    (numberAt(condition, 'observedGeneration') ?? Infinity) < (after.metadata.generation ?? 0);
  const end = performance.now() + GATEWAY_TIME;
  let route = after;
  for (let tries = 0; performance.now() < end; tries++) {
    if (!parentsOf(route).some((parent) => objectsAt(parent, 'conditions').some(isBehind))) break;
    await sleep(backoff(tries, 1000), client.signal);
    route = (await client.get(address)) ?? route;
  }
  return route;
}

/** Only the lasting ones. That a Service is not found may just mean that the Gateway has not seen it yet. */
function objectionsTo(route: KubeObject): string[] {
  return parentsOf(route).flatMap((status) => {
    const accepted = conditionOf({ ...route, status }, 'Accepted');
    return accepted?.status === 'False' ? accepted.text : [];
  });
}
