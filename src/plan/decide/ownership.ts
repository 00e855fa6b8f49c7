import { recordOf } from '../../bundle/installation.js';
import {
  byHelmRelease,
  describeHelmRelease,
  describeOtherRelease,
  describeOwner,
  helmReleaseOwning,
  OWNER_ANNOTATION,
  RELEASE_LABEL,
} from '../../kube/marks.js';
import { annotationOf, describeRef, labelOf, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { groupBy } from '../../system/collections.js';
import { failure, WaybillError } from '../../system/errors.js';
import { some } from '../../system/words.js';
import type { ObservedObject } from '../observation.js';
import type { HelmRecordStep, ObjectStep } from '../plan.js';
import type { Release } from '../release.js';
import type { Inputs } from './inputs.js';

/** Two repositories that happen to use one name would prune each other's objects. */
export function assertSameRepository({ desired, ledger, release, options }: Inputs): void {
  const { repository } = desired.origin;
  if (options.adopt || desired.action !== 'deploy' || !repository || !ledger.repository) return;
  if (repository.toLowerCase() === ledger.repository.toLowerCase()) return;
  throw failure(
    'owned-by-other',
    `Release ${describeOwner(release.owner)} is deployed from ${ledger.repository}, and this bundle is from ${repository}. ` +
      'Give the bundle another name, or take the release over with --adopt.',
  );
}

/** A preview is deleted with little ceremony, so a lasting release never becomes one, nor the other way round. */
export function assertSameKindOfRelease({ desired, ledger, release }: Inputs): void {
  if (desired.action !== 'deploy' || ledger.revisions.length === 0 || !desired.preview === !ledger.preview) return;
  const fact = ledger.preview
    ? 'is a preview. Pass --preview, or delete it first.'
    : 'is not a preview. Give --preview a namespace of its own.';
  throw failure('owned-by-other', `Release ${describeOwner(release.owner)} ${fact}`);
}

/** A preview takes over nothing, and a bundle that was rendered for another namespace nothing outside of that. */
export function assertNoStrayTakeovers(steps: ObjectStep[], { desired, release }: Inputs): void {
  const isOutside = ({ namespace = release.namespace }: ObjectRef) => namespace !== release.namespace;
  const stray = steps.filter(
    ({ takeover, ref }) => takeover && (desired.preview ?? (desired.isRedirected && isOutside(ref))),
  );
  if (stray.length === 0) return;
  const objects = `${some(stray.map(({ ref }) => describeRef(ref)))} ${stray.length > 1 ? 'exist' : 'exists'} already`;
  const remedy = desired.preview
    ? 'and deleting the preview would delete that too. Give --preview a namespace of its own'
    : `outside of --namespace ${release.namespace}. For a throwaway copy use --preview`;
  throw failure('owned-by-other', `${objects}, ${remedy}, or take that over with --adopt.`);
}

/** Refuses objects of other releases, Helm's and kpt's included. `record` is the one that the app itself becomes. */
export function assertNoForeignObjects(apps: { objects: ObservedObject[]; record?: string }[], release: Release): void {
  const foreign = apps.flatMap(({ objects, record }) =>
    objects.flatMap(({ ref, live }) => {
      const owner = live && otherOwnerOf(live, release);
      return owner && owner !== record ? [{ ref, owner }] : [];
    }),
  );
  const problems = [...groupBy(foreign, ({ owner }) => owner)].map(([owner, group]) => {
    const objects = `${some(group.map(({ ref }) => describeRef(ref)))} ${group.length > 1 ? 'belong' : 'belongs'}`;
    return { message: `${objects} to ${owner}. Rename or remove what is duplicated, or take it over with --adopt.` };
  });
  if (problems.length > 0) throw new WaybillError('owned-by-other', problems);
}

/** The Helm releases that objects are adopted from. Those that an app becomes, or was, are its deployer's to change. */
export function helmRecordSteps(
  apps: { app: { name: string }; objects: ObservedObject[]; record?: string }[],
  { ledger, options }: Inputs,
): HelmRecordStep[] {
  const ours = [...apps.map(({ record }) => record), ...ledger.installations.map(recordOf)];
  return (options.adopt ? apps : []).flatMap(({ app, objects }) =>
    byHelmRelease(objects)
      .filter(({ helmRelease }) => !ours.includes(describeHelmRelease(helmRelease)))
      .map((adopted): HelmRecordStep => ({ type: 'record', app: app.name, ...adopted })),
  );
}

/** The other Waybill release that an object has a mark of. */
export function otherReleaseOf(live: KubeObject, release: Release): string | undefined {
  const [id, owner] = [labelOf(live, RELEASE_LABEL), annotationOf(live, OWNER_ANNOTATION)];
  if (owner !== undefined && owner !== release.owner) return describeOtherRelease(owner);
  return id !== undefined && id !== release.id ? describeOtherRelease(undefined) : undefined;
}

export function hasAnyMark(live: KubeObject): boolean {
  return (labelOf(live, RELEASE_LABEL) ?? annotationOf(live, OWNER_ANNOTATION)) !== undefined;
}

/** Another release or, for an object with no marks, the tool's record that it is part of. */
export function otherOwnerOf(live: KubeObject, release: Release): string | undefined {
  return hasAnyMark(live) ? otherReleaseOf(live, release) : toolRecordOf(live);
}

/** The Helm release or kpt inventory that an object says it is part of, named as `recordOf` names them. */
export function toolRecordOf(live: KubeObject): string | undefined {
  const helmRelease = helmReleaseOwning(live);
  const inventory = annotationOf(live, 'config.k8s.io/owning-inventory');
  return helmRelease ? describeHelmRelease(helmRelease) : inventory && `kpt inventory ${inventory}`;
}
