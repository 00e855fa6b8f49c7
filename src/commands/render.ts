import { publish } from '../stores/index.js';
import { parseDestination } from '../stores/reference.js';
import type { Context } from '../system/context.js';
import { addProvenance } from '../trust/provenance.js';
import { signerFor } from '../trust/sign.js';
import { describeBundle } from './describe.js';
import { renderDraft } from './draft.js';
import { storeContext } from './open-bundle.js';
import type { RenderRequest } from './requests.js';
import type { Result } from './results.js';
import { protectSecrets } from './sealing.js';

export async function main(request: RenderRequest, context: Context): Promise<Result> {
  const named = request.to.map(parseDestination);
  const sign = signerFor({ key: request.signKey, keyless: request.keyless, token: request.store.token }, context);
  const draft = await renderDraft({ ...request.source, store: request.store, command: 'render' }, context);
  const { bundle, plaintextSecrets } = await protectSecrets(draft.bundle, draft.secrets, request);
  addProvenance(bundle, { ...draft.facts, plaintextSecrets }, context.env);
  await sign?.(bundle);
  const { name } = bundle.waybill;
  const usual = parseDestination(context.host === 'action' ? `artifact://${name}` : `${name}.waybill.tgz`);
  const refs = await publish(
    bundle,
    named.length > 0 ? named : [usual],
    plaintextSecrets,
    storeContext(request.store, context),
  );
  return { type: 'rendered', data: { ...describeBundle(bundle, refs[0] ?? ''), refs } };
}
