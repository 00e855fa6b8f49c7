import { installationKey, installationOf } from '../../bundle/installation.js';
import { hasDeployedLabel } from '../../kube/field-managers.js';
import { findByLabel } from '../../kube/locate.js';
import { isOwnedByRelease, RELEASE_LABEL } from '../../kube/labels.js';
import { keyOf, refOf, type KubeObject } from '../../kube/object.js';
import { keyOfOwner, toolRecordOf } from '../../kube/ownership.js';
import { UNKNOWN_APP, type Desired } from '../../plan/desired.js';
import { appsByObject } from '../../plan/scope.js';
import type { ClusterLedger } from '../../storage/cluster/ledger-store.js';
import type { InventoryEntry } from '../../storage/ledger/format.js';
import { unique } from '../../system/collections.js';
import type { Cluster } from '../access.js';

/**
 * The objects of a release that has no ledger. Searching takes a request for every kind, so a first deploy does so only
 * on a sign of an earlier one: a marked object among those `seen`, or a copy of a bundle.
 */
export async function findUnlisted(
  desired: Desired,
  seen: KubeObject[],
  store: ClusterLedger,
  { client, release }: Cluster,
): Promise<InventoryEntry[]> {
  if (!seen.some((live) => isOwnedByRelease(live, release)) && !(await store.hasChunks())) return [];
  const apps = [...desired.apps, ...desired.others];
  const namespaces = unique([
    release.namespace,
    ...apps.map(({ entry }) => entry.namespace),
    ...seen.flatMap(({ metadata }) => metadata.namespace ?? []),
  ]);
  const labelled = await findByLabel(`${RELEASE_LABEL}=${release.id}`, namespaces, client);
  const byObject = appsByObject(apps);
  const byRecord = new Map(apps.map((app) => [installationKey(installationOf(app)), app.name]));
  return labelled
    .filter((live) => isOwnedByRelease(live, release) && hasDeployedLabel(live, RELEASE_LABEL))
    .map((live) => {
      const [ref, record] = [refOf(live), toolRecordOf(live)];
      const app = byRecord.get(keyOfOwner(record)) ?? byObject.get(keyOf(ref)) ?? UNKNOWN_APP;
      // Only the ledger knew which objects were treated as Secrets.
      return { app, ref, secret: true, recovered: true };
    });
}
