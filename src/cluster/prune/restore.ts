// Undoes the takeover of an object.
import { waitUntilGone } from '../../deployers/retry.js';
import { hasStatus } from '../../kube/api-error.js';
import { managedFieldsOf } from '../../kube/field-managers.js';
import { addressOf } from '../../kube/locate.js';
import { describeRef, SERVER_FIELDS, type KubeObject } from '../../kube/object.js';
import { completed } from '../../kube/original.js';
import type { PruneChange } from '../../plan/change.js';
import { failure } from '../../system/errors.js';
import { mergePatch, mergePatchBetween, without } from '../../system/json.js';
import type { ClusterApp } from '../access.js';
import { detachClaims, mayOwnClaims } from './claims.js';

/** The server and controllers keep these, and an old value of one would do harm. */
const NOT_RESTORED = [...SERVER_FIELDS, 'finalizers', 'ownerReferences'];

function restorable(object: KubeObject): KubeObject {
  return { ...without(object, 'status'), metadata: without(object.metadata, ...NOT_RESTORED) };
}

/** Makes an object what it was. If the server will not have that, only its labels and annotations go back, and the result says why. */
export async function restoreObject(
  change: PruneChange,
  stored: KubeObject | undefined,
  app: ClusterApp,
): Promise<{ live?: KubeObject; reason?: string }> {
  const { ref, resource, entry, isAutoscaled } = change;
  const { client } = app;
  if (!stored)
    throw failure(
      'prune-failed',
      `The ledger's copy of ${describeRef(ref)} from before its takeover is missing. To keep it as it is, remove its label waybill/release.`,
    );
  if (!resource) return {};
  const address = addressOf(change, { ...resource, apiVersion: stored.apiVersion });
  const live = await client.get(address);
  const original = completed(stored, live);
  const create = async () => ({ live: await client.create(address, withoutIdentity(restorable(original))) });
  if (!live) return create();

  const comparing = (object: KubeObject) =>
    isAutoscaled ? (mergePatch(restorable(object), { spec: { replicas: null } }) as KubeObject) : restorable(object);
  const patch = mergePatchBetween(comparing(live), comparing(original));
  let reason: string | undefined;
  try {
    await client.mergePatch(address, patch);
  } catch (error) {
    if (!hasStatus(error, 422)) throw error;
    if (entry.takeover?.recreated) {
      if (mayOwnClaims(live)) await detachClaims(live, app);
      await client.delete(address, { uid: live.metadata.uid });
      await waitUntilGone(address, live.metadata.uid, app);
      return create();
    }
    await client.mergePatch(address, { metadata: patch.metadata });
    reason = `only its labels and annotations could be restored: ${error.message.slice(-300)}`;
  }
  // A patch that changes fields also takes them, so their owners go back in a second one. One empty entry means none.
  const managers = managedFieldsOf(original);
  return {
    live: await client.mergePatch(address, { metadata: { managedFields: managers.length > 0 ? managers : [{}] } }),
    reason,
  };
}

/** A Job's selector and labels name its UID, which a new one cannot have. */
function withoutIdentity(object: KubeObject): KubeObject {
  if (object.kind !== 'Job') return object;
  const labels = { 'controller-uid': null, 'batch.kubernetes.io/controller-uid': null };
  return mergePatch(object, {
    metadata: { labels },
    spec: { selector: null, template: { metadata: { labels } } },
  }) as KubeObject;
}
