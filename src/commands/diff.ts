import { appsOf, type BundledApp } from '../bundle/app.js';
import { chooseProfile, type Bundle } from '../bundle/bundle.js';
import { desiredFromBundle } from '../release/desired.js';
import { diffBundles } from '../release/diff/bundles.js';
import { makePlan } from '../release/runner.js';
import type { Context } from '../system/context.js';
import { releaseOfBundle, withTarget } from './connect.js';
import { openBundle, openManifests, unsealApps } from './open-bundle.js';
import type { DiffRequest } from './requests.js';
import type { Result } from './results.js';
import { comparisonOf } from './review.js';

export async function main(request: DiffRequest, context: Context): Promise<Result> {
  const { unsealKeys, failOnChange } = request;
  const manifests = await openManifests(request.bundle, request.store, context);
  const { bundle, ref } = manifests ?? (await openBundle(request.bundle.ref, request.store, context));
  const release = releaseOfBundle(bundle, manifests ? [] : request.bundle.profiles);
  const desired = desiredFromBundle(bundle, ref, release.profile, request.apps);
  if (request.against === undefined) {
    await unsealApps(desired.apps, unsealKeys, context);
    const data = await withTarget(release, request.target, context, async (target) =>
      comparisonOf(await makePlan(desired, target), target),
    );
    return { type: 'compared', data, failOnChange };
  }

  const { name, profile, namespace } = release;
  const other = await openBundle(request.against, request.store, context);
  const before = counterparts(other.bundle, profile, request.apps);
  if (unsealKeys.length > 0) await unsealApps([...desired.apps, ...before], unsealKeys, context);
  const data = {
    name,
    profile,
    namespace,
    digest: bundle.digest,
    ref,
    against: other.ref,
    ...diffBundles(before, desired.apps),
  };
  return { type: 'compared', data, failOnChange };
}

/** The other bundle's apps in the same profile, or in its only one. */
function counterparts(bundle: Bundle, profile: string, chosen: string[]): BundledApp[] {
  const [name] = chooseProfile(bundle, Object.keys(bundle.waybill.profiles).length > 1 ? profile : undefined);
  return appsOf(bundle, name).filter((app) => chosen.length === 0 || chosen.includes(app.name));
}
