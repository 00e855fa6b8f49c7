import { fetchBundle, type FetchedBundle } from '../stores/index.js';
import { parseReference } from '../stores/reference.js';
import type { StoreContext } from '../stores/store.js';
import type { Context } from '../system/context.js';
import type { Options } from './options.js';

export function storeContext(options: Options, context: Context): StoreContext {
  return { ...context, token: options.token, retentionDays: options['retention-days'] };
}

/** Fetches a bundle and checks every hash and the pin. */
export function openBundle(ref: string | undefined, options: Options, context: Context): Promise<FetchedBundle> {
  return fetchBundle(parseReference(ref ?? ''), storeContext(options, context));
}
