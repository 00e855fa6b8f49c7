// Undoes the ways in which tools and servers quote a value. Texts here have one character for each byte of their UTF-8.

export const toBytes = (text: string) => Buffer.from(text).toString('latin1');
export const fromBytes = (bytes: string) => Buffer.from(bytes, 'latin1').toString();

/** A text with some layers of quoting undone. */
export interface Reading {
  text: string;
  /** Where a position of it lies in the original. */
  origin: (index: number) => number;
}

type Decoder = [escape: RegExp, decode: (escape: string) => string];

const byte = (digits: string, radix: number) => String.fromCharCode(parseInt(digits, radix));
const character = (code: number) => (code <= 0x10ffff ? toBytes(String.fromCodePoint(code)) : '');

const LETTERS = new Map(Object.entries({ a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13, e: 27 }));
const ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }));

/** As JSON, Go's %q, YAML and protobuf's text write them. */
function unescape(escape: string): string {
  const [letter = '', digits] = [escape[1], escape.slice(2)];
  if (/[0-3]/.test(letter) && digits) return byte(escape.slice(1), 8);
  if (!digits) return String.fromCharCode(LETTERS.get(letter) ?? letter.charCodeAt(0));
  if (letter === 'x') return byte(digits, 16);
  if (letter === 'U') return character(parseInt(digits, 16));
  return toBytes(String.fromCharCode(...digits.split('\\u').map((unit) => parseInt(unit, 16))));
}

function unescapeEntity(entity: string): string {
  const name = entity.slice(1, -1);
  return ENTITIES.get(name) ?? character(Number(name.replace(/^#x/i, '0x').replace('#', '')));
}

const DECODERS: Decoder[] = [
  [
    /\\(?:u[dD][89abAB][\da-fA-F]{2}\\u[\da-fA-F]{4}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|x[\da-fA-F]{2}|[0-3][0-7]{2}|[^])/g,
    unescape,
  ],
  // A URL's path, and its query, in which a plus is a space.
  [/%[\da-f]{2}/gi, (escape) => byte(escape.slice(1), 16)],
  [/%[\da-f]{2}|\+/gi, (escape) => (escape === '+' ? ' ' : byte(escape.slice(1), 16))],
  [/&(?:amp|lt|gt|quot|apos|#\d{1,7}|#[xX][\da-fA-F]{1,6});/g, unescapeEntity],
  // Single quotes in YAML, and in a shell.
  [/''/g, () => "'"],
  [/'\\''/g, () => "'"],
  // Go prints a []byte as {0x68, 0x69} or as [104 105].
  [/0x[\da-f]{1,2}(?:, |(?=\}))/g, (escape) => byte(escape, 16)],
  [/(?<=[[ ])\d{1,3}(?: (?=\d)|(?=\]))/g, (escape) => byte(escape, 10)],
];

/** kubectl's error quotes a patch, which quotes an annotation, which quotes a value that may be JSON itself. */
const MOST_LAYERS = 4;

/** The text itself, and what it is under every mix of quoting. */
export function readingsOf(text: string): Reading[] {
  const readings: Reading[] = [{ text, origin: (index) => index }];
  const seen = new Set([text]);
  for (let layer = 0, from = 0; layer < MOST_LAYERS; layer++) {
    const outer = readings.slice(from);
    from = readings.length;
    for (const reading of outer) {
      for (const decoder of DECODERS) {
        const inner = decoded(reading, decoder);
        if (!seen.has(inner.text)) readings.push(inner);
        seen.add(inner.text);
      }
    }
  }
  return readings;
}

function decoded(outer: Reading, [pattern, decode]: Decoder): Reading {
  /** After each escape: the position in the new text, and by how much that is behind the old one. */
  const shifts: [position: number, behind: number][] = [];
  let behind = 0;
  const text = outer.text.replace(pattern, (escape: string, index: number) => {
    const plain = decode(escape);
    behind += escape.length - plain.length;
    shifts.push([index + escape.length - behind, behind]);
    return plain;
  });
  const origin = (index: number) => {
    let [low, high] = [0, shifts.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((shifts[middle]?.[0] ?? 0) <= index) low = middle + 1;
      else high = middle;
    }
    return outer.origin(index + (shifts[low - 1]?.[1] ?? 0));
  };
  return { text, origin };
}
