import { chooseProfile, type Bundle } from '../bundle/bundle.js';
import { diffBundles } from '../diff/bundles.js';
import { diffLive } from '../diff/live.js';
import { countChanges } from '../release/report.js';
import { shipmentOf } from '../release/shipment.js';
import type { Context } from '../system/context.js';
import { releaseOfBundle, withTarget } from './cluster.js';
import { openBundle, unsealApps } from './open-bundle.js';
import type { Options } from './options.js';
import type { Result } from './results.js';

export async function main(options: Options, context: Context): Promise<Result> {
  const { bundle, ref } = await openBundle(options.bundle, options, context);
  const release = releaseOfBundle(bundle, options);
  const { name, profile, namespace } = release;
  const shipment = shipmentOf(bundle, ref, profile, options.app);
  const other = options.against === undefined ? undefined : await openBundle(options.against, options, context);
  const before = other && counterparts(other.bundle, profile, options.app);
  if (!before || options['unseal-key'].length > 0)
    await unsealApps([...shipment.apps, ...(before ?? [])], options, context);
  const { changes, unchanged } = before
    ? diffBundles(before, shipment.apps)
    : await withTarget(release, options, context, (target) => diffLive(shipment, target));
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
