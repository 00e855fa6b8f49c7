import type { Context } from '../system/context.js';
import { addProvenance } from '../trust/provenance.js';
import { deployBundle } from './deploy.js';
import { renderDraft } from './draft.js';
import type { Options } from './options.js';
import type { Result } from './results.js';

export async function main(options: Options, context: Context): Promise<Result> {
  // The bundle goes to no store, so nothing in it is sealed.
  const { bundle, facts } = await renderDraft(options, context);
  addProvenance(bundle, { ...facts, plaintextSecrets: [] }, context.env);
  return deployBundle(
    { bundle, ref: `${options.source ?? '.'}#${bundle.digest}` },
    { ...options, profile: [] },
    context,
  );
}
