// Tells from metadata alone whether a deployed field was edited. The server takes a field from its owner when someone
// else changes or removes it, and leaves the owner's record alone when others only add fields or write the status.
import { sha256 } from '../system/hash.js';
import { canonicalJson, stringAt, toJson, without } from '../system/json.js';
import { isDeployTool, managedFieldsOf } from './field-managers.js';
import { hasField, overlaps, pathsOf } from './field-sets.js';
import { writtenByHand } from './foreign-fields.js';
import { keysOfPointer } from './ignored-fields.js';
import type { KubeObject } from './object.js';

/** An autoscaler may take it, so it is noted apart. */
const REPLICAS = '/spec/replicas';
const OWNS_REPLICAS = '+';

const ownersOfReplicas = (live: KubeObject) =>
  managedFieldsOf(live).filter(({ fieldsV1 }) => hasField(fieldsV1, live, ['spec', 'replicas']));

/** A hash of which fields the deploy tools own and kubectl has written, and of when. `ignoredPointers` points at those that others may take. */
export function fieldsOf(live: KubeObject, ignoredPointers: string[] = []): string | undefined {
  const pointers = [REPLICAS, ...ignoredPointers].map(keysOfPointer);
  const owned = managedFieldsOf(live)
    .filter(isDeployTool)
    .map(({ manager, time, fieldsV1 }) => {
      const paths = pathsOf(fieldsV1).filter((path) => !pointers.some((keys) => overlaps(path, keys)));
      return toJson([manager, time, paths.map((path) => path.join('/')).sort()]);
    });
  owned.push(...writtenByHand(live, ignoredPointers).map((edit) => toJson(edit)));
  const ownsReplicas = !ignoredPointers.includes(REPLICAS) && ownersOfReplicas(live).some(isDeployTool);
  return owned.length > 0 ? sha256(owned.sort().join()).slice(0, 12) + (ownsReplicas ? OWNS_REPLICAS : '') : undefined;
}

/** Whether an object was edited since `fieldsOf` gave `recorded`. */
export function wasEdited(live: KubeObject, recorded: string, ignoredPointers?: string[]): boolean {
  const now = fieldsOf(live, ignoredPointers);
  if (now === recorded) return false;
  const isAutoscaled = ownersOfReplicas(live).some(
    (entry) => entry.subresource === 'scale' && !stringAt(entry, 'manager')?.startsWith('kubectl'),
  );
  return !(isAutoscaled && `${now ?? ''}${OWNS_REPLICAS}` === recorded);
}

/** Whether an inventory's entry shows that an object has not been edited. */
export const isAsDeployed = (live: KubeObject, entry?: { fields?: string; ignoredPointers?: string[] }) =>
  entry?.fields !== undefined && !wasEdited(live, entry.fields, entry.ignoredPointers);

/**
 * Changes with every edit of an object, and can be had from its metadata alone. Where there is a generation, the
 * resource version is left out, because it also changes with each report of status.
 */
export function fingerprintOf(live: KubeObject): string {
  const { uid, resourceVersion, generation, labels, annotations = {}, deletionTimestamp } = live.metadata;
  if (!generation) return sha256(`${uid ?? ''} ${resourceVersion ?? ''}`).slice(0, 16);
  const fields = managedFieldsOf(live).filter(({ subresource }) => subresource !== 'status');
  const notes = without(annotations, 'deployment.kubernetes.io/revision');
  return sha256(canonicalJson([uid, generation, deletionTimestamp, labels, notes, fields])).slice(0, 16);
}
