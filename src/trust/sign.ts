import { createPublicKey, sign, type KeyObject } from 'node:crypto';
import type { Bundle } from '../bundle/bundle.js';
import { PROVENANCE_FILE, SIGNATURE_FILE, WAYBILL_FILE } from '../bundle/waybill.js';
import { shareAuthorities } from '../clients/http/authorities.js';
import { orAbort } from '../system/cancellation.js';
import type { Context } from '../system/context.js';
import { badInput, failure, messageOf } from '../system/errors.js';
import {
  mergePatch,
  objectAt,
  objectsAt,
  parseJson,
  sameJson,
  stringAt,
  toJson,
  type JsonObject,
} from '../system/json.js';
import { redact } from '../system/redact.js';
import { hintOf, readPrivateKey } from './keys.js';
import { PREDICATE_TYPE } from './provenance.js';
import { PAYLOAD_TYPE } from './signature.js';

export type Signer = (bundle: Bundle) => Promise<void> | void;

/** The signer that the options ask for, if any. What would stop it is found now, before the render. */
export function signerFor(
  { key, keyless, token }: { key?: string; keyless: boolean; token?: string },
  context: Context,
): Signer | undefined {
  if (key && keyless) throw badInput('Give either --sign-key or --keyless.');
  if (key) {
    const privateKey = readPrivateKey(key, context);
    return (bundle) => signWithKey(bundle, privateKey);
  }
  if (!keyless) return undefined;
  if (!context.env.ACTIONS_ID_TOKEN_REQUEST_URL || !token) {
    throw badInput(
      'Keyless signing needs a workflow job with "id-token: write" and "attestations: write". Elsewhere, use --sign-key.',
    );
  }
  return (bundle) => signKeyless(bundle, token, context);
}

function signWithKey(bundle: Bundle, privateKey: KeyObject): void {
  const payload = bundle.files.get(PROVENANCE_FILE) ?? Buffer.alloc(0);
  const preamble = Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `);
  const sig = sign('sha256', Buffer.concat([preamble, payload]), privateKey).toString('base64');
  attach(bundle, {
    mediaType: 'application/vnd.dev.sigstore.bundle.v0.3+json',
    verificationMaterial: { publicKey: { hint: hintOf(createPublicKey(privateKey)) } },
    // cosign refuses an envelope whose signature has a keyid.
    dsseEnvelope: { payload: payload.toString('base64'), payloadType: PAYLOAD_TYPE, signatures: [{ sig }] },
  });
}

async function signKeyless(bundle: Bundle, token: string, context: Context): Promise<void> {
  shareAuthorities(context.env);
  const { attest, buildSLSAProvenancePredicate } = await import('@actions/attest');
  const subjects = [{ name: WAYBILL_FILE, digest: { sha256: bundle.digest.replace('sha256:', '') } }];
  const own = objectAt(parseJson(bundle.files.get(PROVENANCE_FILE) ?? ''), 'predicate') ?? {};
  try {
    const predicate = overClaims(
      (await orAbort(buildSLSAProvenancePredicate(), context.signal)).params as JsonObject,
      own,
    );
    attach(
      bundle,
      (await orAbort(attest({ subjects, predicateType: PREDICATE_TYPE, predicate, token }), context.signal)).bundle,
    );
  } catch (error) {
    context.signal.throwIfAborted();
    throw failure(
      'service-failed',
      `Keyless signing failed: ${redact(messageOf(error))}. It needs "attestations: write", and in a private repository ` +
        'GitHub Enterprise Cloud. Otherwise use --sign-key.',
      error,
    );
  }
}

/**
 * The library makes its predicate of the token's claims, as the certificate is made, and verifiers compare the two. Ours
 * differs for a reusable workflow or a checkout of another commit, so it only adds to theirs.
 */
function overClaims(claimed: JsonObject, own: JsonObject): JsonObject {
  const dependenciesOf = (predicate: JsonObject) => objectsAt(predicate, 'buildDefinition', 'resolvedDependencies');
  const certain = dependenciesOf(claimed);
  const others = dependenciesOf(own).filter((each) => !certain.some((other) => sameJson(each, other)));
  return mergePatch(mergePatch(own, claimed), {
    buildDefinition: { resolvedDependencies: [...certain, ...others] },
  }) as JsonObject;
}

/** The provenance becomes the very bytes that were signed. */
function attach(bundle: Bundle, signature: object): void {
  bundle.files.set(PROVENANCE_FILE, Buffer.from(stringAt(signature, 'dsseEnvelope', 'payload') ?? '', 'base64'));
  bundle.files.set(SIGNATURE_FILE, Buffer.from(`${toJson(signature)}\n`));
}
