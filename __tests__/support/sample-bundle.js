import { buildBundle } from '../../src/bundle/build.js';
import { refOf } from '../../src/kube/object.js';
import { addProvenance } from '../../src/trust/provenance.js';
import { deployment, secret } from './objects.js';

/** A small bundle, made in this process. */
export function sampleBundle() {
  const objects = [deployment('web'), secret('key', { key: 'value' })].map((object) => ({
    object,
    ref: refOf(object),
  }));
  const app = {
    namespace: 'shop',
    needs: [],
    deployer: { name: 'helm', options: { flags: ['--wait'] } },
    images: ['web:1'],
    tools: {},
    objects,
    files: [],
  };
  const bundle = buildBundle('shop', { default: { namespace: 'shop', apps: { web: app } } });
  addProvenance(bundle, { origin: {}, inputs: {}, dependencies: [], cached: [], plaintextSecrets: [] }, {});
  return bundle;
}
