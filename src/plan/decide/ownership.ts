import { installationKey, installationOf, recordOf } from '../../bundle/installation.js';
import { describeOwner } from '../../kube/labels.js';
import { describeRef, type ObjectRef } from '../../kube/object.js';
import { byHelmRelease, describeObjectOwner, keyOfOwner, otherOwnerOf } from '../../kube/ownership.js';
import { groupBy } from '../../system/collections.js';
import { failure, WaybillError } from '../../system/errors.js';
import { some } from '../../system/words.js';
import type { ObjectChange } from '../change.js';
import type { ObservedApp } from '../observation.js';
import type { HelmRecordStep } from '../phase.js';
import type { Release } from '../release.js';
import type { Inputs } from '../scope.js';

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

/** A preview takes over nothing, and a bundle that was rendered for another namespace nothing outside of that, but what comes with a tool's record. */
export function assertNoStrayTakeovers(changes: ObjectChange[], { desired, release }: Inputs): void {
  const isOutside = ({ namespace = release.namespace }: ObjectRef) => namespace !== release.namespace;
  const stray = changes.filter(
    ({ takeover, ref }) =>
      takeover && (desired.preview ?? (desired.isRedirected && isOutside(ref) && !takeover.viaTool)),
  );
  if (stray.length === 0) return;
  const objects = `${some(stray.map(({ ref }) => describeRef(ref)))} ${stray.length > 1 ? 'exist' : 'exists'} already`;
  const remedy = desired.preview
    ? 'and deleting the preview would delete that too. Give --preview a namespace of its own'
    : `outside of --namespace ${release.namespace}. For a throwaway copy use --preview`;
  throw failure('owned-by-other', `${objects}, ${remedy}, or take that over with --adopt.`);
}

/** Refuses objects of other releases, Helm's and kpt's included, unless the app itself becomes that one. */
export function assertNoForeignObjects(apps: ObservedApp[], release: Release): void {
  const foreign = apps.flatMap(({ objects, bundled }) => {
    const ownRecord = keyOfOwner(recordOf(installationOf(bundled)));
    return objects.flatMap(({ ref, live }) => {
      const owner = live && otherOwnerOf(live, release);
      return owner && keyOfOwner(owner) !== ownRecord ? [{ ref, owner }] : [];
    });
  });
  const problems = [...groupBy(foreign, ({ owner }) => keyOfOwner(owner)).values()].map((group) => {
    const objects = `${some(group.map(({ ref }) => describeRef(ref)))} ${group.length > 1 ? 'belong' : 'belongs'}`;
    const owner = describeObjectOwner(group[0].owner);
    return { message: `${objects} to ${owner}. Rename or remove what is duplicated, or take it over with --adopt.` };
  });
  if (problems.length > 0) throw new WaybillError('owned-by-other', problems);
}

/** The Helm releases that objects are adopted from. Those that an app becomes, or was, are its deployer's to change. */
export function helmRecordSteps(apps: ObservedApp[], { desired, ledger, options }: Inputs): HelmRecordStep[] {
  if (!options.adopt) return [];
  const ours = [...desired.apps.map(installationOf), ...ledger.installations].map(installationKey);
  return apps.flatMap(({ name, objects }) =>
    byHelmRelease(objects)
      .filter(({ helmRelease }) => !ours.includes(keyOfOwner(helmRelease)))
      .map((adopted): HelmRecordStep => ({ type: 'record', app: name, ...adopted })),
  );
}
