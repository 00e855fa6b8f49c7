// When Kubernetes deletes a claim or a volume by itself.

import { at, stringAt, numberAt } from '../system/json.js';
import { templateNamesOf, isClaimOf } from './claim-templates.js';
import { type ObjectRef, groupKind, type KubeObject, isOwnedBy } from './object.js';

export const isClaim = (ref: Pick<ObjectRef, 'apiVersion' | 'kind'>) => groupKind(ref) === 'PersistentVolumeClaim';
export const isVolume = (ref: Pick<ObjectRef, 'apiVersion' | 'kind'>) => groupKind(ref) === 'PersistentVolume';
export const isStatefulSet = (ref: Pick<ObjectRef, 'apiVersion' | 'kind'>) => groupKind(ref) === 'StatefulSet.apps';

/** Whether a StatefulSet's retention policy has its claims deleted at that event. */
export const deletesClaims = (set: KubeObject, event: 'whenDeleted' | 'whenScaled') =>
  isStatefulSet(set) && at(set, 'spec', 'persistentVolumeClaimRetentionPolicy', event) === 'Delete';

/** The claim that a volume is bound to. */
export function claimBoundTo(volume: KubeObject): ObjectRef | undefined {
  const [name, namespace] = ['name', 'namespace'].map((field) => stringAt(volume, 'spec', 'claimRef', field));
  const isBound = isVolume(volume) && name !== undefined && at(volume, 'status', 'phase') === 'Bound';
  return isBound ? { apiVersion: 'v1', kind: 'PersistentVolumeClaim', name, namespace } : undefined;
}

/** Whether a volume is deleted once a claim is. */
export function isReclaimedWith(volume: KubeObject, claim: KubeObject): boolean {
  const isBound = isVolume(volume) && at(volume, 'spec', 'claimRef', 'uid') === claim.metadata.uid;
  return isBound && at(volume, 'spec', 'persistentVolumeReclaimPolicy') !== 'Retain';
}

function ordinalsOf(set: KubeObject): { start: number; end: number } {
  const start = numberAt(set, 'spec', 'ordinals', 'start') ?? 0;
  return { start, end: start + (numberAt(set, 'spec', 'replicas') ?? 1) };
}

/** The names of the claims that the controller deletes when a StatefulSet changes from `live` to `after`. */
export function claimsScaledAway(live: KubeObject, after: KubeObject): string[] {
  if (!deletesClaims(after, 'whenScaled')) return [];
  const [before, now] = [ordinalsOf(live), ordinalsOf(after)];
  const ordinals = Array.from({ length: before.end - before.start }, (_, index) => before.start + index);
  return ordinals
    .filter((ordinal) => ordinal < now.start || ordinal >= now.end)
    .flatMap((ordinal) => templateNamesOf(live).map((template) => `${template}-${live.metadata.name}-${ordinal}`));
}

/** Whether a claim was made from one of a StatefulSet's templates, or is owned by it. */
export const isClaimOfSet = (claim: KubeObject, set: KubeObject) =>
  isOwnedBy(claim, set) || templateNamesOf(set).some((name) => isClaimOf(claim.metadata.name, name, set.metadata.name));
