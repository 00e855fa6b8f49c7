import { chooseProfile, type Bundle } from '../bundle/bundle.js';
import { diffBundles } from '../release/diff/bundles.js';
import { countChanges } from '../release/report.js';
import { shipmentOf } from '../release/shipment.js';
import type { Context } from '../system/context.js';
import { openBundle, openManifests, unsealApps } from './open-bundle.js';
import type { Options } from './options.js';
import type { Result } from './results.js';
import { releaseOfBundle, withSite } from './site.js';

export async function main(options: Options, context: Context): Promise<Result> {
  const manifests = await openManifests(options, context);
  const { bundle, ref } = manifests ?? (await openBundle(options.bundle, options, context));
  const release = releaseOfBundle(bundle, manifests ? { ...options, profile: [] } : options);
  const { name, profile, namespace } = release;
  const shipment = shipmentOf(bundle, ref, profile, options.app);
  const other = options.against === undefined ? undefined : await openBundle(options.against, options, context);
  const before = other && counterparts(other.bundle, profile, options.app);
  if (!before || options['unseal-key'].length > 0)
    await unsealApps([...shipment.apps, ...(before ?? [])], options, context);
  const { changes, unchanged } = before
    ? diffBundles(before, shipment.apps)
    : await withSite(release, options, context, ({ diff }) => diff(shipment));
  const changed = changes.some(({ action }) => action !== 'keep');
  const counts = countChanges(changes, unchanged);
  const data = { name, profile, namespace, digest: bundle.digest, ref, against: other?.ref, changed, counts, changes };
  return { type: 'compared', data, failOnChange: options['exit-code'] };
}

/** The other bundle's apps in the same profile, or in its only one. */
function counterparts(bundle: Bundle, profile: string, chosen: string[]) {
  const [name] = chooseProfile(bundle, Object.keys(bundle.waybill.profiles).length > 1 ? profile : undefined);
  return shipmentOf(bundle, '', name, []).apps.filter((app) => chosen.length === 0 || chosen.includes(app.name));
}
