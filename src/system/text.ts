export interface DecodedText {
  text: string;
  /** Some bytes were not valid in the encoding. Each now stands as U+FFFD. */
  lossy: boolean;
}

/** Text as any editor or shell saves it, with LF line ends and no byte order marks. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const { text, lossy } = decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
  // Files joined with `cat` have a mark at the start of each part, and `copy` on Windows ends its result with Ctrl-Z.
  const lines = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  const joined = lines.includes('\ufeff') ? lines.replace(/(^|\n)\ufeff+/g, '$1') : lines;
  return { text: joined.endsWith('\x1a') ? joined.slice(0, -1) : joined, lossy };
}

/** The encoding shows in the mark or, without one, in the zero bytes of the first character, which is ASCII. */
function decode(bytes: Buffer): DecodedText {
  const head = bytes.subarray(0, 4).toString('hex');
  if (/^(fffe0000|..000000)/.test(head)) return decodeUtf32(bytes, (at) => bytes.readUInt32LE(at));
  if (/^(0000feff|000000..)/.test(head)) return decodeUtf32(bytes, (at) => bytes.readUInt32BE(at));
  const encoding = /^(fffe|..00)/.test(head) ? 'utf-16le' : /^(feff|00..)/.test(head) ? 'utf-16be' : 'utf-8';
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), lossy: false };
  } catch {
    return { text: new TextDecoder(encoding).decode(bytes), lossy: true };
  }
}

function decodeUtf32(bytes: Buffer, read: (at: number) => number): DecodedText {
  let text = '';
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    const point = read(at);
    text += point > 0x10ffff ? '\ufffd' : String.fromCodePoint(point);
  }
  return { text, lossy: text.includes('\ufffd') };
}

/** Content given inline, which may be wrapped in base64. `isPlain` recognises the unwrapped form. */
export function plainOrBase64(text: string, isPlain: (text: string) => boolean): string {
  return isPlain(text) ? text : decodeText(Buffer.from(text, 'base64')).text;
}
