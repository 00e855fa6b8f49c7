import type { Bundle } from '../bundle/bundle.js';
import { cached } from '../system/collections.js';
import type { Revision } from './ledger/format.js';
import type { Release } from './release.js';
import { shippedApp, type Shipment } from './shipment.js';

/** What a revision ran, from the ledger's own copies. */
export async function shipmentFromLedger(
  revision: Revision,
  release: Release,
  read: (digest: string) => Promise<Bundle>,
): Promise<Shipment> {
  const bundles = new Map<string, Promise<Bundle>>();
  const load = (digest: string) => cached(bundles, digest, () => read(digest));
  const apps = Object.entries(revision.apps).map(async ([name, digest]) =>
    shippedApp(await load(digest), release.profile, name),
  );
  const [bundle, ...shipped] = await Promise.all([load(revision.digest), ...apps]);
  return { bundle, ref: revision.ref, apps: shipped, partial: false, restores: revision.revision };
}
