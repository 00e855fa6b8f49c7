import { objectOf, type Manifest } from '../../bundle/manifest.js';
import type { Writer } from '../../deployers/deployer.js';
import { waitUntilGone } from '../../deployers/retry.js';
import type { Address } from '../../kube/client.js';
import { strategyPatch } from '../../kube/field-managers.js';
import { firstMissing, valueAt, type FieldPath } from '../../kube/field-sets.js';
import { inheritFields } from '../../kube/inherit-fields.js';
import { isBuiltIn } from '../../kube/kinds.js';
import { addressOf } from '../../kube/locate.js';
import { annotationOf } from '../../kube/object.js';
import { PROTECTIONS } from '../../kube/tool-protection.js';
import type { ObjectChange } from '../../plan/change.js';
import { at, clone, isObject, mergePatchBetween, put } from '../../system/json.js';
import type { ClusterApp } from '../access.js';
import { deleteClaims, detachClaims, mayOwnClaims } from '../prune/claims.js';
import { unprotect } from '../tool-protection.js';
import { growClaims, replaceKeepingPods } from './resize.js';

/** Clears the way for an apply that would otherwise fail. The result has the live object as it is then. */
export async function prepareChange(change: ObjectChange, writer: Writer, app: ClusterApp): Promise<ObjectChange> {
  const { live, resource, action, resize } = change;
  if (!live || !resource) return change;
  const address = addressOf(change, resource);
  if (resize) await growClaims(address, resize.claims, app);
  const isReplaced = action === 'recreate' || change.keeps !== undefined;
  if (isReplaced && !live.metadata.deletionTimestamp && mayOwnClaims(live, change)) await detachClaims(live, app);
  if (action === 'recreate') {
    // A second delete would overrule a first one that leaves the pods running.
    if (!live.metadata.deletionTimestamp) await app.client.delete(address, { uid: live.metadata.uid });
    await waitUntilGone(address, live.metadata.uid, app);
    await deleteClaims(change, true, app);
    return { ...change, live: undefined };
  }
  const current = resize ? { ...change, live: await replaceKeepingPods(address, resize.templates, app) } : change;
  const { taken, blocking = [] } = change.dryRun ?? {};
  if (blocking.length > 0 && !(writer.serverSide && isBuiltIn(change.ref)))
    await clearTheWay(change, address, blocking, writer.manager, app);
  return takeOverFields(current, writer.manager, app, taken);
}

/**
 * A tool that merges on the client would keep a field that conflicts with the source, and an apply would remove a
 * custom resource's map with its last field. So such a field is swapped for the source's first. All else waits for the tool, which may have hooks to run.
 */
async function clearTheWay(
  change: ObjectChange,
  address: Address,
  blocking: FieldPath[],
  manager: string,
  app: ClusterApp,
) {
  const [live, desired] = [await app.client.get(address), objectOf(change)];
  if (!live) return;
  const cleared = clone(live);
  for (const path of blocking) {
    const missing = firstMissing(desired, path) ?? path;
    const [holder, wanted] = [cleared, desired].map((object) => valueAt(object, missing.slice(0, -1)));
    if (!isObject(holder) || !isObject(wanted)) continue;
    put(holder, missing.at(-1)?.slice(2) ?? '', undefined);
    for (const [key, value] of Object.entries(wanted)) put(holder, key, at(holder, key) ?? value);
  }
  await app.client.mergePatch(address, mergePatchBetween(live, cleared), { manager });
}

/** Makes a live object's fields the manager's, so that its apply leaves no old ones behind. */
export async function takeOverFields<M extends Manifest>(
  manifest: M,
  manager: string,
  { client, app }: ClusterApp,
  taken?: FieldPath[],
): Promise<M> {
  const { live, resource } = manifest;
  if (!live || !resource) return manifest;
  const address = addressOf(manifest, resource);
  const isProtected = annotationOf(live, PROTECTIONS) !== undefined;
  const unprotected = isProtected
    ? await unprotect(manifest, (each) => each.app === app, client, manifest.source())
    : live;
  if (!manifest.write || !unprotected) return { ...manifest, live: unprotected };
  const patch = strategyPatch(objectOf(manifest), live);
  const patched = patch ? await client.mergePatch(address, patch, { manager }) : unprotected;
  return { ...manifest, live: await inheritFields(patched, address, manager, client, taken) };
}
