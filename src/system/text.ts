import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or what a byte order mark says, with LF line ends. Each invalid byte becomes U+FFFD. */
export const decodeText = (bytes: Uint8Array) => legacyHookDecode(bytes).replace(/\r\n?/g, '\n');

/** Content given inline, which may be wrapped in base64. `isPlain` recognises the unwrapped form. */
export function plainOrBase64(text: string, isPlain: (text: string) => boolean): string {
  return isPlain(text) ? text : decodeText(Buffer.from(text, 'base64'));
}
