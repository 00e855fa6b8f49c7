import { waitUntilGone, type AppContext } from '../deployers/retry.js';
import { inheritFields } from '../kube/field-managers.js';
import { groupOf, type KubeObject } from '../kube/object.js';
import { at, stringAt, type JsonObject } from '../system/json.js';
import { addressOf, desiredOf, type Item } from './plan/item.js';

/** Clears the way for an apply that would otherwise fail, or leave old fields behind. */
export async function prepare(item: Item, manager: string, work: AppContext): Promise<void> {
  const { live, resource } = item;
  if (!live || !resource) return;
  const address = addressOf(item, resource);
  if (item.action === 'recreate') {
    await work.client.delete(address, { uid: live.metadata.uid });
    await waitUntilGone(address, live.metadata.uid, work);
    return;
  }
  const patch = strategyPatch(desiredOf(item), live);
  await inheritFields(
    patch ? await work.client.mergePatch(address, patch, manager) : live,
    address,
    manager,
    work.client,
  );
}

/** The server's default `rollingUpdate` has no owner, so no apply removes it, and it is invalid with any other strategy. */
export function strategyPatch(desired: KubeObject, live: KubeObject): JsonObject | undefined {
  const field = desired.kind === 'Deployment' ? 'strategy' : 'updateStrategy';
  const type = stringAt(desired, 'spec', field, 'type') ?? 'RollingUpdate';
  const isStuck =
    groupOf(desired.apiVersion) === 'apps' && type !== 'RollingUpdate' && at(live, 'spec', field, 'rollingUpdate');
  return isStuck ? { spec: { [field]: { type, rollingUpdate: null } } } : undefined;
}
