import { createHash, createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { keyText } from '../system/files.js';
import { registerSecret } from '../system/redact.js';

/** The PEM blocks of a text, also where a secret store has joined or indented their lines. */
function pemBlocks(text: string): { label: string; pem: string }[] {
  return [...text.matchAll(/-----BEGIN ([A-Z ]+)-----([^]*?)-----END \1-----/g)].map(([, label = '', body = '']) => {
    const lines = body.replace(/\\n|\s/g, '').match(/.{1,64}/g) ?? [];
    return { label, pem: [`-----BEGIN ${label}-----`, ...lines, `-----END ${label}-----\n`].join('\n') };
  });
}

function p256(read: () => KeyObject, option: string, what: string): KeyObject {
  try {
    const key = read();
    if (key.asymmetricKeyDetails?.namedCurve === 'prime256v1') return key;
  } catch {
    // The reason is the same for the user: it is not the kind of key that is needed.
  }
  throw badInput(`${option} needs ${what} for P-256, in PEM. "waybill keygen" makes a pair.`);
}

export function readPrivateKey(given: string, context: Context): KeyObject {
  const pem =
    pemBlocks(keyText([given], '--sign-key', context)).find(({ label }) => label.includes('PRIVATE'))?.pem ?? '';
  registerSecret(pem.split('\n').slice(1, -2).join('\n'));
  return p256(() => createPrivateKey(pem), '--sign-key', 'a private key without a password');
}

export function readPublicKeys(given: string[], context: Context): KeyObject[] {
  return given.flatMap((value) => {
    const blocks = pemBlocks(keyText([value], '--verify-key', context));
    if (blocks.some(({ label }) => label.includes('PRIVATE'))) {
      throw badInput('--verify-key was given a private key, which a deploy should never hold. Give the public one.');
    }
    return (blocks.length > 0 ? blocks : [{ pem: '' }]).map(({ pem }) =>
      p256(() => createPublicKey(pem), '--verify-key', 'a public key'),
    );
  });
}

/** How Sigstore names a public key. */
export function hintOf(publicKey: KeyObject): string {
  return createHash('sha256')
    .update(publicKey.export({ type: 'spki', format: 'der' }))
    .digest('base64');
}
