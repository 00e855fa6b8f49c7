import { publish } from '../stores/index.js';
import { parseDestination } from '../stores/reference.js';
import type { Context } from '../system/context.js';
import { readRecord } from '../trust/provenance.js';
import { describeBundle } from './describe.js';
import { openTrustedBundle, storeContext } from './open/bundle.js';
import type { Options } from './options.js';
import type { Result } from './results.js';

export async function promoteCommand(options: Options, context: Context): Promise<Result> {
  const destinations = options.to.map(parseDestination);
  const { bundle, signer } = await openTrustedBundle(options.bundle ?? '', options, context);
  const plaintext =
    options.secrets === 'plaintext' ? Object.keys(bundle.waybill.profiles) : readRecord(bundle).plaintextSecrets;
  const refs = await publish(bundle, destinations, plaintext, storeContext(options, context));
  return { type: 'promoted', data: { ...describeBundle(bundle, refs[0] ?? '', signer), refs } };
}
