import type { Context } from '../system/context.js';
import { deployBundle } from './deploy.js';
import type { Options } from './options.js';
import { renderBundle } from './render.js';
import type { Result } from './results.js';

export async function main(options: Options, context: Context): Promise<Result> {
  // The bundle goes to no store, so nothing in it is sealed.
  const bundle = await renderBundle(options, context);
  return deployBundle(
    { bundle, ref: `${options.source ?? '.'}#${bundle.digest}` },
    { ...options, profile: [] },
    context,
  );
}
