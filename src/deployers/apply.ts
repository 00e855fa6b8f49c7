import { ApiError } from '../kube/api-error.js';
import { CRD, inWaves } from '../kube/kinds.js';
import { describeRef, groupKind } from '../kube/object.js';
import { addressOf, desiredOf, scoped, type Item } from '../release/plan/item.js';
import { allOrProblems, failure } from '../system/errors.js';
import { conditionOf } from '../targets/cluster/health/verdict.js';
import type { Deployer } from './deployer.js';
import { retryUntil, type AppContext } from './retry.js';

const FIELD_MANAGER = 'waybill';

export const apply: Deployer<'apply'> = {
  writer: () => ({ manager: FIELD_MANAGER, serverSide: true }),
  apply: (_, { items }, work) => applyItems(items, FIELD_MANAGER, work),
};

/** Applies the items that need it, wave by wave, and each wave concurrently. */
export async function applyItems(items: Item[], manager: string, work: AppContext): Promise<void> {
  const written = items.filter(({ write }) => write);
  for (const wave of inWaves(written, ({ ref }) => ref)) {
    await allOrProblems(wave.map((item) => applyItem(item, manager, work)));
  }
}

async function applyItem(item: Item, manager: string, work: AppContext): Promise<void> {
  await retryUntil(work, async () => {
    const resource = await awaitedKind(item, work);
    if (typeof resource === 'string') return resource;
    try {
      item.live = await work.client.apply(addressOf(item, resource), desiredOf(item), {
        manager,
        force: true,
        metadataOnly: true,
      });
      item.writtenAt = performance.now();
      return undefined;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // Another app may be about to supply a namespace, a role or a service account, or to start a webhook.
      const isEarly = error.webhookIsDown || error.status === 404 || error.says(/serviceaccount ".*" not found/);
      if (isEarly) return `the cluster to accept ${describeRef(item.ref)}: ${error.message}`;
      throw failure('object-rejected', `The cluster rejected ${describeRef(item.ref)}: ${error.message}`, error);
    }
  });
  if (groupKind(item.ref) === CRD) await waitUntilEstablished(item, work);
}

/** The item's resource once the cluster serves it, or else what to wait for. */
export async function awaitedKind(item: Item, { client }: AppContext) {
  const { apiVersion, kind } = item.ref;
  const found = await client.discovery.refresh(item.ref);
  if (found === 'absent') return `the cluster to serve ${kind} in ${apiVersion}. Check that some app installs its CRD.`;
  if (found === 'unavailable') return `the API ${apiVersion} to become available.`;
  item.resource = found;
  item.ref = scoped(item.ref, found);
  return found;
}

function waitUntilEstablished(crd: Item, work: AppContext): Promise<void> {
  const isEstablished = () => conditionOf(crd.live, 'Established')?.status === 'True';
  return retryUntil(work, async () => {
    if (!isEstablished() && crd.resource) crd.live = await work.client.get(addressOf(crd, crd.resource));
    const names = conditionOf(crd.live, 'NamesAccepted');
    if (names?.status === 'False')
      throw failure('object-rejected', `The cluster does not accept ${describeRef(crd.ref)}: ${names.text}`);
    return isEstablished() ? undefined : `${describeRef(crd.ref)} to be established.`;
  });
}
