import { chooseProfile, type Bundle } from '../../bundle/bundle.js';
import type { SecretsPolicy } from '../../config/model.js';
import { sealBundle } from '../../secrets/seal.js';
import { publish } from '../../stores/index.js';
import { parseDestination } from '../../stores/reference.js';
import { own } from '../../system/collections.js';
import type { Context } from '../../system/context.js';
import { addProvenance } from '../../trust/provenance.js';
import { signerFor } from '../../trust/sign.js';
import { describeBundle } from '../describe.js';
import { storeContext } from '../open/bundle.js';
import type { Options } from '../options.js';
import type { Result } from '../results.js';
import { renderDraft } from './draft.js';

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

/** Seals the profiles that have recipients in the config or the options, and says which others may stay in the clear. */
async function protectSecrets(
  draft: Bundle,
  configured: Record<string, SecretsPolicy | undefined>,
  options: { sealTo: string[]; secrets?: 'plaintext' },
) {
  const given = options.sealTo.map((text) => {
    const [, profile, key = text] = /^(.+?)=(.*)$/.exec(text) ?? [];
    return { profile: profile && chooseProfile(draft, profile)[0], key };
  });
  const recipientsOf = (profile: string) => {
    const keys = given.filter((each) => (each.profile ?? profile) === profile).map(({ key }) => key);
    return [...(own(configured, profile)?.sealTo ?? []), ...keys];
  };
  const mayBePlain = (profile: string) => options.secrets === 'plaintext' || own(configured, profile)?.plaintext;
  return {
    bundle: await sealBundle(draft, recipientsOf),
    plaintextSecrets: Object.keys(draft.waybill.profiles).filter(mayBePlain),
  };
}
