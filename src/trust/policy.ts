import type { Bundle } from '../bundle/bundle.js';
import { SIGNATURE_FILE } from '../bundle/waybill.js';
import type { Context } from '../system/context.js';
import { refusal } from '../system/errors.js';
import type { Policy } from './identity.js';

/** Checks a bundle against a policy, and returns who signed it. With no policy its signature counts for nothing. */
export async function enforce(
  policy: Policy | undefined,
  bundle: Bundle,
  context: Context,
): Promise<string | undefined> {
  if (!policy) return undefined;
  const signature = bundle.files.get(SIGNATURE_FILE);
  if (!signature)
    throw refusal(
      'signature-refused',
      'The bundle is not signed, and this command requires a signature. Render it with --sign-key or --keyless.',
    );
  return (await import('./verify.js')).verifySignature(signature, bundle, policy, context);
}

export interface TrustFacts {
  custody: 'local' | 'same-run' | 'fork' | 'remote';
  pinned: boolean;
  signer?: string;
}

/** Refuses a bundle that someone else could have put in the place of the intended one. */
export function requireTrust({ custody, pinned, signer }: TrustFacts, allowUnverified: boolean): void {
  if (pinned || custody === 'local' || custody === 'same-run') return;
  const pin = 'end the reference in #sha256:DIGEST, as the "bundle" output of render does';
  if (custody === 'fork')
    throw refusal(
      'bundle-unverified',
      `This artifact was made by a pull request from a fork. To use it all the same, ${pin}.`,
    );
  if (signer !== undefined || allowUnverified) return;
  throw refusal(
    'bundle-unverified',
    `Anyone who can write to this store could have replaced the bundle. Either ${pin}, ` +
      'or verify its signer with --verify-key or --signer-repo, or accept the risk with --allow-unverified.',
  );
}
