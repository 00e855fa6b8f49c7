// Whom a live object belongs to, by its labels and annotations.
import { groupBy } from '../system/collections.js';
import { describeOwner, OWNER_ANNOTATION, RELEASE_LABEL, type Owner } from './labels.js';
import { annotationOf, labelOf, type KubeObject, type ObjectRef } from './object.js';

/** What a deploy tool keeps in the target for one app, such as a Helm release. */
export interface ToolRecord {
  tool: keyof typeof RECORD_KINDS;
  name: string;
  namespace?: string;
}

/** Another Waybill release. `release` is the value of its annotation, which an object may have lost. */
export interface OtherRelease {
  tool: 'waybill';
  release?: string;
}

export type ObjectOwner = ToolRecord | OtherRelease;

const RECORD_KINDS = {
  helm: 'Helm release',
  kpt: 'kpt inventory',
  kapp: 'kapp app',
  k0s: 'k0s stack',
  files: 'folder',
};

export function keyOfOwner(owner: ObjectOwner | undefined): string {
  if (!owner) return '';
  return owner.tool === 'waybill'
    ? `waybill/${owner.release ?? ''}`
    : `${owner.tool}/${owner.namespace ?? ''}/${owner.name}`;
}

export function describeObjectOwner(owner: ObjectOwner): string {
  if (owner.tool !== 'waybill')
    return `${RECORD_KINDS[owner.tool]} ${owner.namespace ? `${owner.namespace}/` : ''}${owner.name}`;
  // A release's id is of no use to a reader, because no command takes it.
  return owner.release === undefined
    ? 'another Waybill release (see "list")'
    : `release ${describeOwner(owner.release)}`;
}

export function otherReleaseOf(live: KubeObject, release: Owner): OtherRelease | undefined {
  const [id, owner] = [labelOf(live, RELEASE_LABEL), annotationOf(live, OWNER_ANNOTATION)];
  if (owner !== undefined && owner !== release.owner) return { tool: 'waybill', release: owner };
  return id !== undefined && id !== release.id ? { tool: 'waybill' } : undefined;
}

/** Whether an object has the ownership label or annotation of any release. */
export function hasAnyOwnership(live: KubeObject): boolean {
  return (labelOf(live, RELEASE_LABEL) ?? annotationOf(live, OWNER_ANNOTATION)) !== undefined;
}

/** Another release or, for an object of no release, the tool's record that it is part of. */
export function otherOwnerOf(live: KubeObject, release: Owner): ObjectOwner | undefined {
  return hasAnyOwnership(live) ? otherReleaseOf(live, release) : toolRecordOf(live);
}

/** The Helm release or kpt inventory that an object says it is part of. */
export function toolRecordOf(live: KubeObject): ToolRecord | undefined {
  const inventory = annotationOf(live, 'config.k8s.io/owning-inventory');
  return helmReleaseOwning(live) ?? (inventory ? { tool: 'kpt', name: inventory } : undefined);
}

export interface HelmReleaseName {
  namespace: string;
  name: string;
}

export const describeHelmRelease = (release: HelmReleaseName) => describeObjectOwner({ ...release, tool: 'helm' });

function helmReleaseOwning(object: KubeObject): (ToolRecord & HelmReleaseName) | undefined {
  const [name, namespace = ''] = ['name', 'namespace'].map((field) =>
    annotationOf(object, `meta.helm.sh/release-${field}`),
  );
  return name ? { tool: 'helm', namespace, name } : undefined;
}

/** The refs of some objects, by the Helm release that owns their live versions. */
export function byHelmRelease(objects: readonly { ref: ObjectRef; live?: KubeObject }[]) {
  const owned = objects.flatMap(({ ref, live }) => {
    const helmRelease = live && helmReleaseOwning(live);
    return helmRelease ? { helmRelease, ref } : [];
  });
  const groups = groupBy(owned, ({ helmRelease }) => keyOfOwner(helmRelease));
  return [...groups.values()].map((group) => ({
    helmRelease: group[0].helmRelease,
    refs: group.map(({ ref }) => ref),
  }));
}
