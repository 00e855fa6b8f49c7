// What a rollback cannot undo stays as it is, and blocks nothing else.
import { sizeOf } from '../../kube/claim-templates.js';
import { fieldsOf } from '../../kube/drift.js';
import { deployedPartOf } from '../../kube/foreign-fields.js';
import { CRD, isBuiltIn } from '../../kube/kinds.js';
import { describeRef, groupKind, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { isPodConfig } from '../../kube/pod-config.js';
import { exceeds } from '../../kube/quantity.js';
import { isWorkload } from '../../kube/restart.js';
import { isClaim, isStatefulSet } from '../../kube/volumes.js';
import { once } from '../../system/collections.js';
import { mergePatch, numberAt, sameJson } from '../../system/json.js';
import type { ObjectChange } from '../change.js';
import { objectAfter } from '../observation.js';
import type { Decided } from './preflight.js';

/** In the inventory in place of the file's hash, so that the next deploy compares the object again. */
const NOT_FROM_FILE = 'stays';

/** A rollback is about these, so it recreates one that the server will not change in place. */
export const isPodsOrConfig = (ref: ObjectRef) => isWorkload(ref) || isPodConfig(ref) || groupKind(ref) === 'Pod';

/** An older schema would erase fields of other people's objects, and a stored version cannot be dropped. */
export function keepingSchema(change: ObjectChange): ObjectChange {
  const { ref, live, dryRun } = change;
  const isOtherSchema = groupKind(ref) === CRD && live && dryRun && !sameJson(live.spec, dryRun.after?.spec);
  return isOtherSchema && !live.metadata.deletionTimestamp
    ? staying(change, live, "an earlier schema could erase fields of the CRD's objects")
    : change;
}

/** `isRefused` is the preflight's verdict. For a workload that stands, because no pods would come back. */
export function keepingIrreversible(decided: Decided, isRefused: boolean): Decided {
  const { change, obstacle } = decided;
  const { ref, resource, live, dryRun } = change;
  if (!live || !dryRun || live.metadata.deletionTimestamp) return decided;
  if (obstacle && isStatefulSet(ref) && change.action === 'update' && !dryRun.isReplacedByTool)
    return { change: keepingReplicas(change, live, obstacle) };
  const isConfigToRestore = isPodConfig(ref) && dryRun.rejection?.cause === 'invalid';
  if (isWorkload(ref) || isConfigToRestore) return decided;
  if (resource?.apiVersion !== ref.apiVersion)
    return { change: staying(change, live, `the cluster no longer serves ${ref.apiVersion}`) };
  if (!isRefused) return decided;
  const hasGrown = isClaim(ref) && exceeds(sizeOf(live), sizeOf(change.source()));
  const why = hasGrown ? `no claim can shrink from ${sizeOf(live)}` : (obstacle ?? dryRun.rejection?.text ?? '');
  return { change: staying(change, live, why.replace(/\.$/, '')) };
}

/** It is gone, and the CRD that stays no longer serves its version. */
export const cannotComeBack = ({ ref, resource, live }: ObjectChange) =>
  !live && !isBuiltIn(ref) && resource !== undefined && resource.apiVersion !== ref.apiVersion;

/** A tool is given the object as it is, because it would delete one that it is not given. */
function staying(change: ObjectChange, live: KubeObject, why: string): ObjectChange {
  const { type, key, app, file, resource, secret, wasSecret, movedFrom, forStatus } = change;
  return {
    ...{ type, key, app, file, resource, secret, wasSecret, movedFrom, live },
    ref: { ...change.ref, apiVersion: live.apiVersion },
    source: once(() => deployedPartOf(live)),
    hash: NOT_FROM_FILE,
    action: 'unchanged',
    write: false,
    keepsSource: true,
    reason: `it stays as it is, because ${why}`,
    forStatus: { ...forStatus, fields: fieldsOf(live, forStatus?.ignoredPointers) },
  };
}

function keepingReplicas(change: ObjectChange, live: KubeObject, obstacle: string): ObjectChange {
  const scaled = (object: KubeObject) =>
    mergePatch(object, { spec: { replicas: numberAt(live, 'spec', 'replicas') } }) as KubeObject;
  return {
    ...change,
    source: once(() => scaled(change.source())),
    dryRun: { conflicts: [], ...change.dryRun, after: scaled(objectAfter(change)) },
    hash: NOT_FROM_FILE,
    reason: `it is not scaled down, because ${obstacle}`,
  };
}

/** A plan has no line for an object that does not change, so these say what stays. */
export function irreversibleWarnings(changes: ObjectChange[], lost: ObjectChange[]): string[] {
  return [
    ...changes.flatMap(({ ref, action, reason }) =>
      action === 'unchanged' && reason ? `${describeRef(ref)}: ${reason}.` : [],
    ),
    ...lost.map(
      ({ ref }) => `${describeRef(ref)} does not come back, because the cluster no longer serves ${ref.apiVersion}.`,
    ),
  ];
}
