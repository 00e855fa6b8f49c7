// What is never deleted, or only when the user asks for it.
import { CRD } from '../../kube/kinds.js';
import { hasUserMark, KEEP } from '../../kube/marks.js';
import { annotationOf, groupKind, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { HELM_POLICY, protectionsOf } from '../../kube/tool-protection.js';

/** Deleting one of these deletes data. */
const PROTECTED_KINDS = new Map([
  ['Namespace', 'Namespace'],
  [CRD, 'CustomResourceDefinition'],
  ['PersistentVolumeClaim', 'PersistentVolumeClaim'],
]);

/** The kind as `--prune-kind` spells it, if it is protected. */
export const protectedKindOf = (ref: Pick<ObjectRef, 'apiVersion' | 'kind'>) => PROTECTED_KINDS.get(groupKind(ref));

/** The mark with which a user keeps an object. Helm's does not count where we put it there. */
export function keepMarkOf(live: KubeObject): string | undefined {
  if (hasUserMark(live, KEEP)) return KEEP;
  const isOurs = protectionsOf(live).some(({ key }) => key === HELM_POLICY);
  return !isOurs && annotationOf(live, HELM_POLICY)?.trim().toLowerCase() === 'keep'
    ? `${HELM_POLICY}: keep`
    : undefined;
}

export function reasonToKeep(live: KubeObject, pruneKinds: string[]): string | undefined {
  const [mark, kind] = [keepMarkOf(live), protectedKindOf(live)];
  if (mark) return `it is marked ${mark}`;
  return kind && !pruneKinds.includes(kind) ? `deleting it needs --prune-kind ${kind}` : undefined;
}
