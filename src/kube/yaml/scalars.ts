export type Scalar = null | boolean | number | bigint | string;

const spellings = (value: Scalar, words: string) => words.split(' ').map((word) => [word, value] as const);

const WORDS = new Map<string, Scalar>([
  ...spellings(true, 'y Y yes Yes YES true True TRUE on On ON'),
  ...spellings(false, 'n N no No NO false False FALSE off Off OFF'),
  ...spellings(null, ' ~ null Null NULL'),
  ...spellings(NaN, '.nan .NaN .NAN'),
  ...spellings(Infinity, '.inf .Inf .INF +.inf +.Inf +.INF'),
  ...spellings(-Infinity, '-.inf -.Inf -.INF'),
]);

const LONGEST_WORD = Math.max(...[...WORDS.keys()].map(({ length }) => length));

const INTEGER = /^([-+]?)(0x[0-9a-f]+|0o[0-7]+|0b[01]+|0[0-7]*|[1-9]\d*)$/i;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;

/**
 * What an unquoted scalar means to Kubernetes, whose parser is go-yaml 2. That is neither YAML 1.1 nor 1.2:
 * `yes` is true and `0644` is octal, but `22:22` and dates are strings, and so is a number too large for a double.
 */
export function resolvePlain(text: string): Scalar {
  // A lookup would hash all of a long text.
  const word = text.length <= LONGEST_WORD ? WORDS.get(text) : undefined;
  if (word !== undefined) return word;
  if (!/^[-+.\d]/.test(text)) return text;
  // After a leading dot, underscores count only between digits.
  const bare = text.replace(text.startsWith('.') ? /(?<=\d)_(?=\d)/g : /_/g, '');
  const integer = parseInteger(bare.replace(/^0b([-+])/, '$10b'));
  if (integer !== undefined) return Number.isSafeInteger(Number(integer)) ? Number(integer) : integer;
  return FLOAT.test(bare) && Number.isFinite(Number(bare)) ? Number(bare) + 0 : text;
}

/** An integer as Go reads it, if it fits 64 bits. */
function parseInteger(text: string): bigint | undefined {
  const [, sign, digits] = INTEGER.exec(text) ?? [];
  if (digits === undefined || digits.length > 1000) return undefined;
  const size = BigInt(digits.replace(/^0(?=\d)/, '0o'));
  if (sign === '-') return size <= 2n ** 63n ? -size : undefined;
  return size < 2n ** (sign ? 63n : 64n) ? size : undefined;
}

/** The JSON key that a YAML key becomes. Fractions are printed as Go prints a 32-bit float. */
export function textOfKey(key: Exclude<Scalar, null>, source: string): string {
  if (typeof key !== 'number' || parseInteger(source.replace(/_/g, '')) !== undefined) return String(key);
  const single = Math.fround(key);
  if (!Number.isFinite(single)) return Number.isNaN(single) ? '.nan' : single > 0 ? '.inf' : '-.inf';
  let digits = 1;
  while (Math.fround(Number(single.toPrecision(digits))) !== single) digits++;
  const shortest = Number(single.toPrecision(digits));
  const exponent = Number(shortest.toExponential().split('e')[1]);
  return exponent < -4 || exponent >= 6 ? shortest.toExponential().replace(/([-+])(\d)$/, '$10$2') : String(shortest);
}
