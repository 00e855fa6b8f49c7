import { publish } from '../../stores/index.js';
import { parseDestination } from '../../stores/reference.js';
import type { Context } from '../../system/context.js';
import { addProvenance } from '../../trust/provenance.js';
import { signerFor } from '../../trust/sign.js';
import { describeBundle } from '../describe.js';
import { storeContext } from '../open/bundle.js';
import type { Options } from '../options.js';
import type { Result } from '../results.js';
import { renderDraft } from './draft.js';
import { protectSecrets } from './sealing.js';

export async function renderCommand(options: Options, context: Context): Promise<Result> {
  const named = options.to.map(parseDestination);
  const sign = signerFor({ key: options.signKey, keyless: options.keyless, token: options.token }, context);
  const draft = await renderDraft(options, 'render', context);
  const { bundle, plaintextSecrets } = await protectSecrets(draft.bundle, draft.secrets, options);
  addProvenance(bundle, { ...draft.facts, plaintextSecrets }, context.env);
  await sign?.(bundle);
  const { name } = bundle.waybill;
  const usual = parseDestination(context.host === 'action' ? `artifact://${name}` : `${name}.waybill.tgz`);
  const refs = await publish(
    bundle,
    named.length > 0 ? named : [usual],
    plaintextSecrets,
    storeContext(options, context),
  );
  return { type: 'rendered', data: { ...describeBundle(bundle, refs[0] ?? ''), refs } };
}
