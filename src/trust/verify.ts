import type { KeyObject } from 'node:crypto';
import path from 'node:path';
import { bundleFromJSON, type Bundle as SigstoreBundle } from '@sigstore/bundle';
import { TrustedRoot } from '@sigstore/protobuf-specs';
import { toSignedEntity, toTrustMaterial, Verifier, type SignedEntity, type Signer } from '@sigstore/verify';
import type { Bundle } from '../bundle/bundle.js';
import { PROVENANCE_FILE } from '../bundle/waybill.js';
import { shareAuthorities } from '../clients/http/authorities.js';
import type { Context } from '../system/context.js';
import { badInput, failure, messageOf, refusal } from '../system/errors.js';
import { readInput } from '../system/files.js';
import { at, parseJson, stringAt } from '../system/json.js';
import { withTempFolder } from '../system/temp.js';
import { decodeText } from '../system/text.js';
import { checkIdentity, type Policy } from './identity.js';
import { hintOf } from './keys.js';
import { PREDICATE_TYPE } from './provenance.js';
import { PAYLOAD_TYPE } from './signature.js';

/** Returns who signed. The signature covers the provenance, whose subject `checkBundle` has matched to the waybill. */
export async function verifySignature(
  signature: Buffer,
  bundle: Bundle,
  policy: Policy,
  context: Context,
): Promise<string> {
  const entity = signedProvenance(signature, bundle);
  if (entity.key.$case === 'public-key') return `key ${hintOf(verifyWithKeys(entity, policy.keys))}`;
  if (!policy.identity)
    throw refusal(
      'signature-refused',
      'The bundle was signed by a workflow, which --verify-key cannot verify. Give --signer-repo.',
    );
  const signer = verifyCertificate(entity, await trustedRoots(entity, policy, context), policy);
  return checkIdentity(signer, policy.identity, context.env);
}

function signedProvenance(signature: Buffer, { files }: Bundle): SignedEntity {
  let parsed: SigstoreBundle, entity: SignedEntity;
  try {
    parsed = bundleFromJSON(parseJson(signature));
    entity = toSignedEntity(parsed);
  } catch (error) {
    throw refusal('signature-refused', `The bundle's signature is damaged: ${messageOf(error)}.`, error);
  }
  const envelope = parsed.content.$case === 'dsseEnvelope' ? parsed.content.dsseEnvelope : undefined;
  const provenance = files.get(PROVENANCE_FILE) ?? Buffer.alloc(0);
  const isProvenance = stringAt(parseJson(provenance), 'predicateType') === PREDICATE_TYPE;
  if (envelope?.payloadType !== PAYLOAD_TYPE || !envelope.payload.equals(provenance) || !isProvenance) {
    throw refusal('signature-refused', "The signature is for another bundle, or this one's provenance was altered.");
  }
  return entity;
}

function verifyWithKeys(entity: SignedEntity, keys: KeyObject[]): KeyObject {
  const thresholds = { tlogThreshold: 0, ctlogThreshold: 0, timestampThreshold: 0 };
  const accepted = keys.find((publicKey) => {
    const material = toTrustMaterial(TrustedRoot.fromJSON({}), () => ({ publicKey, validFor: () => true }));
    try {
      return new Verifier(material, thresholds).verify(entity);
    } catch {
      return false;
    }
  });
  if (!accepted)
    throw refusal(
      'signature-refused',
      'The bundle was signed with a key that is not among those given. Check --verify-key.',
    );
  return accepted;
}

/** The public instance of Sigstore logs every signature. GitHub's own has no logs, and vouches for the time instead. */
function verifyCertificate(entity: SignedEntity, roots: TrustedRoot[], { trustedRoot }: Policy): Signer {
  const reasons: string[] = [];
  for (const root of roots) {
    const thresholds = {
      tlogThreshold: Math.min(root.tlogs.length, 1),
      ctlogThreshold: Math.min(root.ctlogs.length, 1),
    };
    try {
      return new Verifier(toTrustMaterial(root), thresholds).verify(entity);
    } catch (error) {
      reasons.push(messageOf(error));
    }
  }
  const remedy = trustedRoot
    ? ` A saved root goes stale about twice a year, when keys are rotated. Save "gh attestation trusted-root" to ${trustedRoot} again.`
    : '';
  throw refusal(
    'signature-refused',
    `The bundle's signature does not verify against the trusted root: ${reasons.join('; ')}.${remedy}`,
  );
}

const HOW_TO_GET_ROOTS = 'Save the output of "gh attestation trusted-root", and give it with --trusted-root.';

async function trustedRoots(entity: SignedEntity, { trustedRoot }: Policy, context: Context): Promise<TrustedRoot[]> {
  if (trustedRoot) {
    const text = decodeText(readInput(context, path.resolve(context.cwd, trustedRoot)));
    const documents = (parseJson(text) ? [text] : text.trim().split('\n')).map(parseJson);
    if (!documents.every((each) => at(each, 'certificateAuthorities')))
      throw badInput(`${trustedRoot} is not a trusted root. ${HOW_TO_GET_ROOTS}`);
    return documents.map((each) => TrustedRoot.fromJSON(each));
  }
  if (entity.tlogEntries.length === 0)
    throw refusal(
      'signature-refused',
      `The bundle was signed in a private repository, for which no root is built in. ${HOW_TO_GET_ROOTS}`,
    );
  shareAuthorities(context.env);
  const { getTrustedRoot } = await import('@sigstore/tuf');
  try {
    return [await withTempFolder(context.tmp, (cachePath) => getTrustedRoot({ cachePath }))];
  } catch (error) {
    throw failure(
      'service-failed',
      `Cannot fetch Sigstore's trusted root: ${messageOf(error)}. ${HOW_TO_GET_ROOTS}`,
      error,
    );
  }
}
