import { X509Certificate } from 'node:crypto';
import type { Files } from '../bundle/bundle.js';
import { SIGNATURE_FILE } from '../bundle/waybill.js';
import { parseJson, stringAt } from '../system/json.js';

export const PAYLOAD_TYPE = 'application/vnd.in-toto+json';

/** Who a bundle's signature says that it is from, unverified. Undefined if it has none. */
export function claimedSigner(files: Files): string | undefined {
  const signature = files.get(SIGNATURE_FILE);
  if (!signature) return undefined;
  const material = (...path: string[]) => stringAt(parseJson(signature), 'verificationMaterial', ...path);
  try {
    const certificate = material('certificate', 'rawBytes');
    return (
      (certificate
        ? new X509Certificate(Buffer.from(certificate, 'base64')).subjectAltName
        : material('publicKey', 'hint')) ?? ''
    );
  } catch {
    return '';
  }
}
