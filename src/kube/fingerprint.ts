import { sha256 } from '../system/hash.js';
import { canonicalJson, objectsAt, without } from '../system/json.js';
import type { KubeObject } from './object.js';

/**
 * Changes with every edit of an object, and can be had from its metadata alone. Where there is a generation, the
 * resource version is left out, because it also changes with each report of status.
 */
export function fingerprintOf(live: KubeObject): string {
  const { uid, resourceVersion, generation, labels, annotations = {}, deletionTimestamp } = live.metadata;
  if (!generation) return sha256(`${uid ?? ''} ${resourceVersion ?? ''}`).slice(0, 16);
  const fields = objectsAt(live.metadata, 'managedFields').filter(({ subresource }) => subresource !== 'status');
  const notes = without(annotations, 'deployment.kubernetes.io/revision');
  return sha256(canonicalJson([uid, generation, deletionTimestamp, labels, notes, fields])).slice(0, 16);
}
