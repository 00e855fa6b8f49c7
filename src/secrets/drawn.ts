// Random text that a deploy draws. Its id is `drawn:SHAPE_LENGTH_HASH`, where the hash only tells keys apart.
import { randomInt, randomUUID } from 'node:crypto';
import { refusal } from '../system/errors.js';
import { sha256 } from '../system/hash.js';
import { fromBase64, toBase64 } from './text/base64.js';

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const LETTERS = LOWER + LOWER.toUpperCase();
const from = (alphabet: string) => (length: number) =>
  Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');

/**
 * The first shape that fits counts. Two short samples of letters and digits may lack digits by chance, and the digest
 * must not depend on chance. So such text is drawn as letters, which suit a chart that wants either.
 */
const SHAPES: [name: string, fits: (text: string) => boolean, draw: (length: number) => string][] = [
  ['uuid', (text) => /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(text), () => randomUUID()],
  ['digits', (text) => /^\d+$/.test(text), from('0123456789')],
  ['hex', (text) => /^[0-9a-f]+$/.test(text), from('0123456789abcdef')],
  ['lower', (text) => /^[a-z0-9]+$/.test(text), from(LOWER)],
  ['upper', (text) => /^[A-Z0-9]+$/.test(text), from(LOWER.toUpperCase())],
  ['base64', isBase64, (length) => toBase64(from(LETTERS)(length))],
  ['letters', (text) => /^[A-Za-z0-9]+$/.test(text) || /^([A-Za-z0-9+/]{4})+$/.test(text), from(LETTERS)],
];

/** Without padding, only base64 of text can be told from letters. */
function isBase64(text: string): boolean {
  return /^[A-Za-z0-9+/]+={1,2}$/.test(text) ? text.length % 4 === 0 : /^\w+$/.test(fromBase64(text) ?? '');
}

/** Shorter text could turn up elsewhere by chance. */
const SHORTEST = 8;
/** Samples that share this many first or last characters have a fixed part. */
const FIXED_PART = 4;

/** The id for a key that had these values in two renders. Undefined unless they are plain random text. */
export function drawnId(key: string, first: string, second: string): string | undefined {
  const [a = '', b = ''] = [first, second].map((text) => text.replace(/=+$/, ''));
  const hasFixedPart = a.startsWith(b.slice(0, FIXED_PART)) || a.endsWith(b.slice(-FIXED_PART));
  const [shape] = SHAPES.find(([, fits]) => fits(first) && fits(second)) ?? [];
  if (!shape || first.length < SHORTEST || first.length !== second.length || hasFixedPart) return undefined;
  const length = shape === 'base64' ? Buffer.byteLength(first, 'base64') : first.length;
  return `drawn:${shape}_${length}_${sha256(key).slice(0, 10)}`;
}

export function draw(id: string): string {
  const [, shape, length] = /^drawn:([a-z0-9]+)_(\d{1,7})_/.exec(id) ?? [];
  const make = SHAPES.find(([name]) => name === shape)?.[2];
  if (!make) throw refusal('bundle-too-new', `This version cannot draw ${id}: upgrade Waybill.`);
  return make(Number(length));
}
