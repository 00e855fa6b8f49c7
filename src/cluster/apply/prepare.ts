import { objectOf, type Manifest } from '../../deployers/deployer.js';
import { waitUntilGone } from '../../deployers/retry.js';
import { strategyPatch } from '../../kube/field-managers.js';
import { inheritFields } from '../../kube/inherit-fields.js';
import { addressOf } from '../../kube/locate.js';
import { annotationOf } from '../../kube/object.js';
import { SPARED } from '../../kube/tool-protection.js';
import type { ObjectStep } from '../../plan/plan.js';
import type { ClusterApp } from '../access.js';
import { mayOwnClaims, detachClaims, deleteClaims } from '../prune/claims.js';
import { unprotect } from '../tool-protection.js';
import { growClaims, replaceKeepingPods } from './resize.js';

/** Clears the way for an apply that would otherwise fail, or leave old fields behind. The result has the live object as it is then. */
export async function prepareObject(
  manifest: Manifest,
  manager: string,
  step: ObjectStep | undefined,
  app: ClusterApp,
): Promise<Manifest> {
  const { live, resource } = manifest;
  const { client } = app;
  if (!live || !resource) return manifest;
  const address = addressOf(manifest, resource);
  if (step?.resize) await growClaims(address, step.resize.claims, app);
  const isReplaced = step?.action === 'recreate' || step?.keeps !== undefined;
  if (isReplaced && !live.metadata.deletionTimestamp && mayOwnClaims(live, step)) await detachClaims(live, app);
  if (step?.action === 'recreate') {
    // A second delete would overrule a first one that leaves the pods running.
    if (!live.metadata.deletionTimestamp) await client.delete(address, { uid: live.metadata.uid });
    await waitUntilGone(address, live.metadata.uid, app);
    await deleteClaims(step, true, app);
    return { ...manifest, live: undefined };
  }
  if (step?.resize) {
    const twin = await replaceKeepingPods(address, step.resize.templates, app);
    return prepareObject({ ...manifest, live: twin }, manager, undefined, app);
  }
  const isProtected = annotationOf(live, SPARED) !== undefined;
  const unprotected = isProtected
    ? await unprotect(manifest, (each) => each.app === app.app, client, manifest.source())
    : live;
  if (!manifest.write || !unprotected) return { ...manifest, live: unprotected };
  const patch = strategyPatch(objectOf(manifest), live);
  const patched = patch ? await client.mergePatch(address, patch, { manager }) : unprotected;
  return { ...manifest, live: await inheritFields(patched, address, manager, client) };
}
