import { chooseProfile, type Bundle } from '../../bundle/bundle.js';
import type { SecretsPolicy } from '../../config/model.js';
import { sealBundle } from '../../secrets/seal.js';
import { own } from '../../system/collections.js';

/** Seals the profiles that have recipients in the config or the options, and says which others may stay in the clear. */
export async function protectSecrets(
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
