import { appsOf, type BundledApp } from '../bundle/app.js';
import { chooseProfile, type Bundle } from '../bundle/bundle.js';
import { desiredFromBundle, inScope, namedIn, type Desired, type Scope } from '../release/desired.js';
import { diffBundles } from '../release/diff/bundles.js';
import type { Context } from '../system/context.js';
import { releaseOfBundle, withTarget } from './connect.js';
import { openBundle, openManifests, unsealApps } from './open-bundle.js';
import { orPreview } from './preview.js';
import type { DiffRequest } from './requests.js';
import type { Result } from './results.js';
import { review } from './review.js';

export async function main(request: DiffRequest, context: Context): Promise<Result> {
  const { unsealKeys, failOnChange } = request;
  const manifests = await openManifests(request.bundle, request.store, context);
  const opened = manifests ?? (await openBundle(request.bundle.ref, request.store, context));
  const other = request.against === undefined ? undefined : await openBundle(request.against, request.store, context);
  const hasSeveral = Object.keys(opened.bundle.waybill.profiles).length > 1;
  const usual = hasSeveral ? (opened.profile ?? other?.profile) : undefined;
  const own = releaseOfBundle(opened.bundle, manifests ? [] : request.bundle.profiles, usual);
  const { bundle, release } = await orPreview(opened.bundle, own, request, context);
  const { ref } = opened;
  const desired = desiredFromBundle(bundle, ref, release.profile, request.apps);
  if (!other) {
    await unsealApps(desired.apps, unsealKeys, context);
    const data = await withTarget(release, request.target, context, (target) => review(desired, target));
    return { type: 'compared', data, failOnChange };
  }

  const { name, profile, namespace } = release;
  const { scope, before } = counterparts(other.bundle, other.profile ?? profile, desired);
  const after = desired.apps.filter((app) => inScope(scope, app.name));
  if (unsealKeys.length > 0) await unsealApps([...after, ...before], unsealKeys, context);
  const data = {
    name,
    profile,
    namespace,
    digest: bundle.digest,
    ref,
    against: other.ref,
    only: namedIn(scope),
    ...diffBundles(before, after),
  };
  return { type: 'compared', data, failOnChange };
}

/** The other bundle's apps in the same profile, or in its only one. A bundle of some apps says nothing about the rest. */
function counterparts(bundle: Bundle, profile: string, desired: Desired): { scope: Scope; before: BundledApp[] } {
  const [name, entry] = chooseProfile(bundle, Object.keys(bundle.waybill.profiles).length > 1 ? profile : undefined);
  const only = namedIn(desired.scope) ?? (entry.partial && Object.keys(entry.apps));
  const scope = only ? { only } : { except: [] };
  return { scope, before: appsOf(bundle, name).filter((app) => inScope(scope, app.name)) };
}
