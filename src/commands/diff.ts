import { chooseProfile, type Bundle } from '../bundle/bundle.js';
import { diffBundles } from '../release/diff/bundles.js';
import { countChanges } from '../release/report.js';
import { shipmentOf } from '../release/shipment.js';
import type { Context } from '../system/context.js';
import { openBundle, openManifests, unsealApps } from './open-bundle.js';
import type { DiffRequest } from './requests.js';
import type { Result } from './results.js';
import { releaseOfBundle, withSite } from './site.js';

export async function main(request: DiffRequest, context: Context): Promise<Result> {
  const manifests = await openManifests(request.bundle, request.store, context);
  const { bundle, ref } = manifests ?? (await openBundle(request.bundle.ref, request.store, context));
  const release = releaseOfBundle(bundle, manifests ? [] : request.bundle.profiles);
  const { name, profile, namespace } = release;
  const shipment = shipmentOf(bundle, ref, profile, request.apps);
  const other = request.against === undefined ? undefined : await openBundle(request.against, request.store, context);
  const before = other && counterparts(other.bundle, profile, request.apps);
  if (!before || request.unsealKeys.length > 0)
    await unsealApps([...shipment.apps, ...(before ?? [])], request.unsealKeys, context);
  const { changes, unchanged } = before
    ? diffBundles(before, shipment.apps)
    : await withSite(release, request.target, context, ({ diff }) => diff(shipment));
  const changed = changes.some(({ action }) => action !== 'keep');
  const counts = countChanges(changes, unchanged);
  const data = { name, profile, namespace, digest: bundle.digest, ref, against: other?.ref, changed, counts, changes };
  return { type: 'compared', data, failOnChange: request.failOnChange };
}

/** The other bundle's apps in the same profile, or in its only one. */
function counterparts(bundle: Bundle, profile: string, chosen: string[]) {
  const [name] = chooseProfile(bundle, Object.keys(bundle.waybill.profiles).length > 1 ? profile : undefined);
  return shipmentOf(bundle, '', name, []).apps.filter((app) => chosen.length === 0 || chosen.includes(app.name));
}
