import { suppliedTo } from '../bundle/app.js';
import type { Bundle } from '../bundle/bundle.js';
import { filesIn, SIGNATURE_FILE } from '../bundle/waybill.js';
import { unlessEmpty } from '../system/collections.js';
import { readRecord } from '../trust/provenance.js';
import type { BundleDescription } from './results.js';

export function describeBundle(bundle: Bundle, ref: string, signer?: string): BundleDescription {
  const profiles = Object.entries(bundle.waybill.profiles).map(([name, profile]) => ({
    name,
    namespace: profile.namespace,
    partial: profile.partial,
    preview: profile.preview,
    apps: Object.entries(profile.apps).map(([appName, app]) => {
      const { namespace, deployer, needs, images } = app;
      const objects = filesIn(app, 'upgrade').flatMap(({ object }) => object ?? []);
      return {
        name: appName,
        namespace,
        deployer: deployer.name,
        needs,
        images,
        objects,
        supplied: unlessEmpty(suppliedTo([app])),
        sealed: app.files.filter(({ sealed }) => sealed).length,
      };
    }),
  }));
  const provenance = readRecord(bundle);
  const rankOf = (profile: string) => provenance.promotionOrder?.indexOf(profile) ?? 0;
  return {
    name: bundle.waybill.name,
    digest: bundle.digest,
    ref,
    profiles: profiles.sort((a, b) => rankOf(a.name) - rankOf(b.name)),
    provenance,
    signed: bundle.files.has(SIGNATURE_FILE),
    signer,
  };
}
