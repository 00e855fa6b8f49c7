// Does to a value what a render has seen a template do to probes. `render/learn/` makes these descriptions.
import { own, unique } from '../../system/collections.js';
import type { Escaping } from './schema.js';
import { asScalar, fromScalar, styleOf } from './yaml-scalar.js';

/** Programs treat the characters of each class alike. The first sample stands for the class, and the others test that. */
export const CLASSES: { pattern: RegExp; samples: [string, ...string[]]; name: string }[] = [
  ...['\u0085', '\u2028', '\u2029', '\ufeff'].map((char) => ({
    pattern: new RegExp(char),
    samples: [char] as [string],
    name: 'an invisible character',
  })),
  { pattern: /[\u0080-\u009f\ufffe\uffff]/, samples: ['\u009f', '\u0080'], name: 'a control character' },
  { pattern: /(?=[\p{C}\p{Z}])[\0-\uffff]/u, samples: ['\u200b', '\u00a0', '\ue000'], name: 'an invisible character' },
  { pattern: /[\0-\uffff]/u, samples: ['ū', 'é', '日'], name: 'a character that is not ASCII' },
  { pattern: /[\p{C}\p{Z}]/u, samples: ['\u{e0001}', '\u{10fffd}'], name: 'an invisible character' },
  { pattern: /[^]/, samples: ['😀', '𝄞'], name: 'a character that is not ASCII' },
];

const classOf = (char: string) => (char < '\x80' ? undefined : CLASSES.find(({ pattern }) => pattern.test(char)));

/** A text with each character as the one that stands for its class. */
export const byClass = (text: string) => text.replace(/[^\0-\x7f]/gu, (char) => classOf(char)?.samples[0] ?? char);

/** At an end of a value, this stands for all white space but the four common characters. */
export const OTHER_SPACE = '\u00a0';

/** The ways to give a character as hexadecimal numbers of some length: its bytes, its UTF-16 units or its code point. */
const SPELLINGS: { digits: number; of: (char: string) => number[]; from: (numbers: number[]) => string }[] = [
  { digits: 2, of: (char) => [...Buffer.from(char)], from: (bytes) => Buffer.from(bytes).toString() },
  { digits: 4, of: (char) => char.split('').map((unit) => unit.charCodeAt(0)), from: fromCodes },
  { digits: 8, of: (char) => [char.codePointAt(0) ?? 0], from: fromCodes },
];

function fromCodes(codes: number[]): string {
  return codes.map((code) => String.fromCodePoint(Math.min(code, 0x10ffff))).join('');
}

/** The escape that has made `written` of `sample`, if it puts each of those numbers behind a prefix such as `%` or `\u`. */
function numericEscape(sample: string, written: string) {
  const escapes = SPELLINGS.flatMap(({ digits, of, from }) =>
    (['toLowerCase', 'toUpperCase'] as const).map((inCase) => {
      const numbersOf = (char: string) => of(char).map((number) => number.toString(16).padStart(digits, '0')[inCase]());
      const prefix = written.slice(0, written.indexOf(numbersOf(sample)[0] ?? ''));
      return {
        write: (char: string) => prefix + numbersOf(char).join(prefix),
        /** A run of escaped characters that are not ASCII. */
        pattern: `(?:${literally(prefix)}(?!0{${digits - 2}}[0-7])[0-9a-fA-F]{${digits}})+`,
        read: (run: string) => from(run.split(prefix).flatMap((hex) => (hex ? parseInt(hex, 16) : []))),
      };
    }),
  );
  return classOf(sample) && escapes.find(({ write }) => write(sample) === written);
}

export const literally = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Matches one of some `patterns`, or else the longest of some texts, or else one character. */
const oneOf = (texts: string[], patterns: string[] = []) =>
  new RegExp([...patterns, ...texts.toSorted((a, b) => b.length - a.length).map(literally), '[^]'].join('|'), 'gu');

export function replacedBy({ replace = {} }: Escaping, value: string): string {
  return value.replace(oneOf(Object.keys(replace)), (found) => {
    const sample = byClass(found);
    const written = own(replace, sample);
    return (
      own(replace, found) ?? (written === undefined ? found : (numericEscape(sample, written)?.write(found) ?? written))
    );
  });
}

/** Undefined if the value has something at that end that is refused there. */
function trimmed(value: string, rules: Escaping['start'] = {}, side: 'start' | 'end'): string | undefined {
  const generalised = value.replace(/[^\P{White_Space} \t\r\n]/gu, OTHER_SPACE);
  const [text, turn] = side === 'start' ? [generalised, (each: string) => each] : [reversed(generalised), reversed];
  const ruleAt = (at: number) => Object.entries(rules).find(([each]) => text.startsWith(turn(each), at));
  let cut = 0;
  for (let found = ruleAt(cut); found && found[1] !== 'refused'; found = found[1] === 'all' ? ruleAt(cut) : undefined)
    cut += found[0].length;
  // YAML takes the indentation of a block from its first line that is not empty.
  const afterEmptyLines = cut + (/^\n*/.exec(text.slice(cut))?.[0].length ?? 0);
  if ([cut, afterEmptyLines].some((at) => ruleAt(at)?.[1] === 'refused')) return undefined;
  if (side === 'start' && afterEmptyLines > cut && ruleAt(afterEmptyLines)?.[0] === ' ') return undefined;
  return side === 'start' ? value.slice(cut) : value.slice(0, value.length - cut);
}

export const reversed = (text: string) => text.split('').reverse().join('');

/** Undefined for a value that the template cannot take. */
export function escaped(escaping: Escaping, value: string): string | undefined {
  const { start, end, refuses = [], scalar, unquoted } = escaping;
  const rest = trimmed(value, start, 'start');
  const inner = rest && trimmed(rest, end, 'end');
  if (inner === undefined) return undefined;
  const classes = byClass(inner);
  if (refuses.some((each) => classes.includes(each))) return undefined;
  const text = replacedBy(escaping, inner);
  // Only its start and its type decide this. What else YAML would misread is among the refused texts.
  const firstLine = /^[ -~]*/.exec(text.trim().replace(/[^\0-\x7f]/gu, 'x'))?.[0].trim() ?? '';
  if (unquoted && styleOf(firstLine) !== 'plain') return undefined;
  return scalar ? asScalar(text, scalar) : text;
}

/** A value that may give this text. */
export function unescaped({ replace = {}, scalar }: Escaping, text: string): string | undefined {
  const pairs = Object.entries(replace).filter(([, written]) => written !== '');
  const originals = new Map(pairs.map(([original, written]) => [written, original]));
  const numeric = pairs.flatMap(([sample, written]) => numericEscape(sample, written) ?? []);
  const original = (found: string) =>
    numeric.find(({ pattern }) => new RegExp(`^${pattern}$`).test(found))?.read(found) ?? originals.get(found) ?? found;
  const patterns = numeric.map(({ pattern }) => pattern);
  return (scalar ? fromScalar(text, scalar) : text)?.replace(oneOf([...originals.keys()], patterns), original);
}

/** Whether several values give the same text, so that the text does not say what the value was. */
export function isLossy({ start = {}, end = {}, replace = {} }: Escaping): boolean {
  const trims = [...Object.values(start), ...Object.values(end)].some((rule) => rule !== 'refused');
  return trims || Object.values(replace).some((written) => written.length <= 1 && !own(replace, written));
}

/** All that the template cannot take, which says nothing about the value at hand. */
export function describeLimits({ refuses = [], start = {}, end = {}, unquoted, scalar }: Escaping): string[] {
  const nameOf = (text: string) => {
    if (/^[ -~]+$/.test(text)) return text === ' ' ? 'a space' : `'${text}'`;
    if (text.includes('\n')) return 'a line break';
    return classOf(text)?.name ?? 'a control character';
  };
  const refusedAt = (rules: typeof start, side: string) =>
    Object.entries(rules).flatMap(([text, rule]) =>
      rule === 'refused' && !refuses.includes(text) ? `${nameOf(text)} at the ${side}` : [],
    );
  return unique([
    ...(unquoted ? ['what YAML reads as a string only in quotes'] : []),
    ...refuses.map(nameOf),
    ...refusedAt(start, 'start'),
    ...refusedAt(end, 'end'),
    ...(scalar && scalar.margin === undefined ? ['what YAML writes on several lines'] : []),
  ]);
}
