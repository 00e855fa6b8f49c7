// What is never deleted, or only when the user asks for it.
import { CRD } from './kinds.js';
import { hasUserMark, KEEP } from './labels.js';
import { annotationOf, groupKind, labelOf, type KubeObject, type ObjectRef } from './object.js';
import { HELM_POLICY, protectionsOf } from './tool-protection.js';

/** Deleting one of these deletes data. */
const PROTECTED_KINDS = new Map([
  ['Namespace', 'Namespace'],
  [CRD, 'CustomResourceDefinition'],
  ['PersistentVolumeClaim', 'PersistentVolumeClaim'],
  ['PersistentVolume', 'PersistentVolume'],
]);

/** The kind as `--prune-kind` spells it, if it is protected. */
export const protectedKindOf = (ref: Pick<ObjectRef, 'apiVersion' | 'kind'>) => PROTECTED_KINDS.get(groupKind(ref));

/** Other tools' marks against a prune or a delete, each with the values that say so. */
const TOOL_MARKS: Record<string, string[]> = {
  [HELM_POLICY]: ['keep'],
  'argocd.argoproj.io/sync-options': ['Prune=false', 'Delete=false', 'Prune=confirm', 'Delete=confirm'],
  'kustomize.toolkit.fluxcd.io/prune': ['disabled'],
  'cli-utils.sigs.k8s.io/on-remove': ['keep'],
  'client.lifecycle.config.k8s.io/deletion': ['detach'],
  'kapp.k14s.io/delete-strategy': ['orphan'],
  'action.timoni.sh/prune': ['disabled'],
};

/** The mark with which a user keeps an object. A tool's mark does not count where we put it there. */
export function keepMarkOf(live: KubeObject): string | undefined {
  if (hasUserMark(live, KEEP)) return KEEP;
  const ours = protectionsOf(live).map(({ key }) => key);
  for (const [key, values] of Object.entries(TOOL_MARKS)) {
    const words = [annotationOf(live, key), labelOf(live, key)].flatMap((text) => text?.split(',') ?? []);
    const value = values.find((each) => words.some((word) => word.trim().toLowerCase() === each.toLowerCase()));
    if (value && !ours.includes(key)) return `${key}: ${value}`;
  }
  return undefined;
}

export function reasonToKeep(live: KubeObject, pruneKinds: string[]): string | undefined {
  const [mark, kind] = [keepMarkOf(live), protectedKindOf(live)];
  if (mark) return `it is marked ${mark}`;
  return kind && !pruneKinds.includes(kind) ? `deleting it needs --prune-kind ${kind}` : undefined;
}
