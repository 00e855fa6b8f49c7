// A StatefulSet's claims, when the StatefulSet is deleted.

import { retryUntil, waitUntilGone } from '../../deployers/retry.js';
import { ignoring } from '../../kube/api-error.js';
import type { Client } from '../../kube/client.js';
import { CLAIMS, STATEFUL_SETS } from '../../kube/discovery.js';
import type { ApiResource } from '../../kube/kinds.js';
import { describeRef, isOwnedBy, ownersOf, refOf, type KubeObject } from '../../kube/object.js';
import { deletesClaims } from '../../kube/volumes.js';
import type { Cascade, Change } from '../../plan/change.js';
import { numberAt } from '../../system/json.js';
import type { ClusterApp } from '../access.js';

/** Takes its claims from a StatefulSet that is about to be deleted, so that the garbage collector leaves them. */
export async function detachClaims(set: KubeObject, app: ClusterApp): Promise<void> {
  const { client } = app;
  const { name, namespace } = set.metadata;
  const address = { resource: STATEFUL_SETS, namespace, name };
  if (deletesClaims(set, 'whenDeleted')) {
    const patch = { spec: { persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Retain' } } };
    const generation = (await client.mergePatch(address, patch).catch(ignoring(404)))?.metadata.generation ?? 0;
    // Until the controller has seen that, it would make itself the claims' owner again.
    await retryUntil(app, async () => {
      const live = await client.get(address);
      const isSeen =
        !live || live.metadata.deletionTimestamp || (numberAt(live, 'status', 'observedGeneration') ?? 0) >= generation;
      return isSeen ? undefined : `${describeRef(refOf(set))} to let go of its claims.`;
    });
  }
  await orphan(CLAIMS, set, client);
}

/** Whether a step's StatefulSet may own claims. All are detached, also those that the step deletes by name. */
export const mayOwnClaims = (live: KubeObject, { keeps, claimsToDelete }: Cascade = {}) =>
  deletesClaims(live, 'whenDeleted') || keeps !== undefined || claimsToDelete !== undefined;

/** Removes an owner from the objects of one kind. */
export async function orphan(resource: ApiResource, owner: KubeObject, client: Client): Promise<void> {
  const { namespace, uid } = owner.metadata;
  const { items } = await client.list({ resource, namespace }, { metadataOnly: true });
  const patches = items
    .filter((each) => isOwnedBy(each, owner))
    .map((each) => {
      const metadata = { ownerReferences: ownersOf(each).filter((other) => other.uid !== uid) };
      return client.mergePatch({ resource, namespace, name: each.metadata.name }, { metadata }).catch(ignoring(404));
    });
  await Promise.all(patches);
}

/** Deletes the claims that a plan has named, once their StatefulSet is gone. */
export async function deleteClaims(
  { ref, claimsToDelete = [] }: Change,
  wait: boolean,
  app: ClusterApp,
): Promise<void> {
  const deletions = claimsToDelete.map(async (name) => {
    const address = { resource: CLAIMS, namespace: ref.namespace, name };
    const lingering = await app.client.delete(address);
    if (lingering && wait) await waitUntilGone(address, lingering.metadata.uid, app);
  });
  await Promise.all(deletions);
}
