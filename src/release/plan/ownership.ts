import { OWNER_ANNOTATION, RELEASE_LABEL } from '../../kube/marks.js';
import { annotationOf, describeRef, labelOf, type KubeObject } from '../../kube/object.js';
import { groupBy } from '../../system/collections.js';
import { failure, WaybillError } from '../../system/errors.js';
import { some } from '../../system/words.js';
import { readRecord } from '../../trust/provenance.js';
import type { LedgerData } from '../ledger/format.js';
import { describeOwner, type Release } from '../release.js';
import type { Shipment } from '../shipment.js';
import type { Located } from './item.js';

/** Two repositories that happen to use one name would prune each other's objects. */
export function refuseOtherRepository(shipment: Shipment, ledger: LedgerData, release: Release): void {
  const { repository } = readRecord(shipment.bundle).origin;
  if (!repository || !ledger.repository || shipment.restores !== undefined) return;
  if (repository.toLowerCase() === ledger.repository.toLowerCase()) return;
  throw failure(
    'owned-by-other',
    `Release ${describeOwner(release.owner)} is deployed from ${ledger.repository}, and this bundle is from ${repository}. ` +
      'Give the bundle another name, or take the release over with --adopt.',
  );
}

/** Refuses objects of other releases, Helm's and kpt's included. `record` is the one that the app itself becomes. */
export function refuseForeignObjects(apps: { items: Located[]; record?: string }[], release: Release): void {
  const foreign = apps.flatMap(({ items, record }) =>
    items.flatMap(({ ref, live }) => {
      const owner = live && otherOwner(live, release, record);
      return owner ? [{ ref, owner }] : [];
    }),
  );
  const problems = [...groupBy(foreign, ({ owner }) => owner)].map(([owner, group]) => {
    const objects = `${some(group.map(({ ref }) => describeRef(ref)))} ${group.length > 1 ? 'belong' : 'belongs'}`;
    return { message: `${objects} to ${owner}. Rename or remove what is duplicated, or take it over with --adopt.` };
  });
  if (problems.length > 0) throw new WaybillError('owned-by-other', problems);
}

function otherOwner(live: KubeObject, release: Release, record: string | undefined): string | undefined {
  const [id, owner] = [labelOf(live, RELEASE_LABEL), annotationOf(live, OWNER_ANNOTATION)];
  if (owner !== undefined && owner !== release.owner) return `release ${describeOwner(owner)}`;
  if (id !== undefined && id !== release.id) return `release ${id}`;
  const kept = toolRecordOf(live);
  return (id ?? owner) === undefined && kept !== record ? kept : undefined;
}

/** The Helm release or kpt inventory that an object says it is part of, named as those deployers name theirs. */
function toolRecordOf(live: KubeObject): string | undefined {
  const [name, namespace = ''] = ['name', 'namespace'].map((field) =>
    annotationOf(live, `meta.helm.sh/release-${field}`),
  );
  const inventory = annotationOf(live, 'config.k8s.io/owning-inventory');
  return name ? `Helm release ${namespace}/${name}` : inventory && `kpt inventory ${inventory}`;
}
