import { publish } from '../stores/index.js';
import { parseDestination } from '../stores/reference.js';
import type { Context } from '../system/context.js';
import { readRecord } from '../trust/provenance.js';
import { describeBundle } from './describe.js';
import { openTrustedBundle, storeContext } from './open-bundle.js';
import type { PromoteRequest } from './requests.js';
import type { Result } from './results.js';

export async function main(request: PromoteRequest, context: Context): Promise<Result> {
  const destinations = request.to.map(parseDestination);
  const { bundle, signer } = await openTrustedBundle(request.ref, request.store, context);
  const plaintext = request.plaintextSecrets
    ? Object.keys(bundle.waybill.profiles)
    : readRecord(bundle).plaintextSecrets;
  const refs = await publish(bundle, destinations, plaintext, storeContext(request.store, context));
  return { type: 'promoted', data: { ...describeBundle(bundle, refs[0] ?? '', signer), refs } };
}
