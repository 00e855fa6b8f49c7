import { pack, unpack } from '../bundle/archive.js';
import { checkBundle, filesForProfile, type Bundle } from '../bundle/bundle.js';
import { SIGNATURE_FILE } from '../bundle/waybill.js';
import type { StoredBundle } from '../release/ledger/format.js';
import type { Release } from '../release/release.js';
import { asWaybillError, refusal } from '../system/errors.js';
import { sha256, shortDigest } from '../system/hash.js';

/** A ledger keeps the release's profile of each bundle, for rollbacks. */
export function packCopy(bundle: Bundle, { profile }: Release): Promise<Buffer> {
  return pack(filesForProfile(bundle, profile));
}

/** A stored copy, checked like a bundle from any other store. */
export async function openCopy(bytes: Buffer | undefined, digest: string, { profile }: Release): Promise<Bundle> {
  const damaged = (cause?: unknown) => {
    const message = `The ledger's copy of bundle ${shortDigest(digest)} is missing or altered. Deploy that bundle from its store.`;
    return refusal('ledger-copy-damaged', message, cause);
  };
  if (!bytes?.length) throw damaged();
  try {
    return checkBundle(await unpack(bytes), { pin: digest, profile });
  } catch (error) {
    throw asWaybillError(error).code === 'bundle-too-new' ? error : damaged(error);
  }
}

/** Tells apart copies of one digest that are signed differently. */
export function signatureOf(bundle: Bundle): string | undefined {
  const signed = bundle.files.get(SIGNATURE_FILE);
  return signed && sha256(signed).slice(0, 16);
}

/** Whether a stored copy will do for a bundle. A signed bundle replaces any other copy, and an unsigned one none. */
export function mayKeep({ signature }: StoredBundle, bundle: Bundle): boolean {
  return (signatureOf(bundle) ?? signature) === signature;
}
