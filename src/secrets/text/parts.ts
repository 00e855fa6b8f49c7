// A text as its fixed parts and its placeholders, each of those under the encodings that its value goes through.
import { sameJson } from '../../system/json.js';
import { placeholderFor } from '../syntax.js';
import { BASE64_RUN, fromBase64, toBase64 } from './base64.js';
import { codecOf } from './encodings.js';
import { escaped, isLossy, reversed } from './escaping.js';
import type { Encoding } from './schema.js';

export interface Hole {
  id: string;
  raw?: boolean;
}

export type Part = string | Hole | { encoding: Encoding; parts: Part[] };

/** Which `${…}` are placeholders. Any other is text. */
export type IsKnown = (id: string) => boolean;

/** Finds the parts of what a text holds in base64. `isWhole` says that the text is nothing else. */
type SplitDecoded = (decoded: string, isWhole: boolean) => Part[] | undefined;

/** A program may have percent-encoded a placeholder. */
const PLACEHOLDER = /\$\{(\w+:\w+)(\|raw)?\}|%24%7B(\w+)%3A(\w+)(?:%7Craw)?%7D/g;

/** kustomize breaks long base64 into lines. */
const WHOLE_RUN = /^([A-Za-z0-9+/]{14,}={0,2}|([A-Za-z0-9+/=]{70}\n)+[A-Za-z0-9+/=]{0,70}\n?)$/;

/** The parts of a text, with no regard to its syntax. Undefined if it has no placeholder. */
export function splitText(
  text: string,
  isKnown: IsKnown,
  splitDecoded: SplitDecoded = (decoded) => splitText(decoded, isKnown),
  wholeRun = WHOLE_RUN,
): Part[] | undefined {
  const encoded = (run: string, isWhole: boolean): Part | undefined => {
    const decoded = fromBase64(run);
    const parts = decoded === undefined ? undefined : splitDecoded(decoded, isWhole);
    return parts && { encoding: 'base64', parts };
  };
  const direct = ([, plain, raw, kind = '', name = '']: string[]): Part | undefined => {
    const id = plain ?? `${kind}:${name}`;
    if (!isKnown(id)) return undefined;
    return plain ? { id, ...(raw && { raw: true }) } : { encoding: 'url', parts: [{ id }] };
  };
  const whole = wholeRun.test(text) ? encoded(text, true) : undefined;
  if (whole) return [whole];
  const parts = cutAt(text, PLACEHOLDER, direct).flatMap((part) =>
    typeof part === 'string' ? cutAt(part, BASE64_RUN, ([run]) => encoded(run, false)) : part,
  );
  return parts.every(isFixed) ? undefined : parts;
}

function cutAt(text: string, pattern: RegExp, partOf: (match: RegExpExecArray) => Part | undefined): Part[] {
  const parts: Part[] = [];
  let end = 0;
  for (const match of text.matchAll(pattern)) {
    const part = partOf(match);
    if (!part) continue;
    parts.push(text.slice(end, match.index), part);
    end = match.index + match[0].length;
  }
  return [...parts, text.slice(end)].filter((part) => part !== '');
}

export const isFixed = (part: Part | undefined) => typeof part === 'string';

export const isHole = (part: Part | undefined): part is Hole => typeof part === 'object' && 'id' in part;

/** The first encoding is the one that the value goes through first. */
export const encodedWith = (encodings: Encoding[], hole: Part): Part =>
  encodings.reduce<Part>((inner, encoding) => ({ encoding, parts: [inner] }), hole);

export function holesIn(parts: Part[]): Hole[] {
  return parts.flatMap((part) => (isFixed(part) ? [] : 'id' in part ? part : holesIn(part.parts)));
}

export const idsIn = (parts: Part[]) => holesIn(parts).map(({ id }) => id);

/** Some parts with another in the place of each placeholder, which `change` gets in their order. */
export function mapHoles(parts: Part[], change: (hole: Hole, index: number) => Part): Part[] {
  let count = 0;
  const map = (part: Part): Part =>
    isFixed(part) ? part : 'id' in part ? change(part, count++) : { ...part, parts: part.parts.map(map) };
  return parts.map(map);
}

/** The text of some parts. A placeholder without a value stays. */
export function writeParts(parts: Part[], valueOf: (id: string) => string | undefined = () => undefined): string {
  const write = (part: Part): string => {
    if (isFixed(part)) return part;
    if ('id' in part) return valueOf(part.id) ?? placeholderFor(part.id, part.raw);
    const [text, ids] = [writeParts(part.parts, valueOf), idsIn(part.parts)];
    if (part.encoding === 'base64') return toBase64(text);
    const isFilled = part.encoding === 'url' || ids.every((id) => valueOf(id) !== undefined);
    return isFilled ? codecOf(part.encoding).write(text, ids[0] ?? '') : text;
  };
  return parts.map(write).join('');
}

export type Found = [id: string, value: string][];

/** The values that make `text` of the parts. Undefined if none do, or if it can be cut in more than one way. */
export function valuesIn(text: string, parts: Part[]): Found | undefined {
  const holes = parts.filter((part) => typeof part !== 'string');
  const around = [''];
  for (const part of parts) around.push(isFixed(part) ? `${around.pop() ?? ''}${part}` : '');
  const pieces = cut(text, around);
  const fromTheEnd = cut(reversed(text), around.map(reversed).reverse())?.map(reversed).reverse();
  if (!pieces || !sameJson(pieces, fromTheEnd)) return undefined;

  const found = holes.map((hole, index): Found | undefined => {
    const piece = pieces[index] ?? '';
    if ('id' in hole) return [[hole.id, piece]];
    const decoded = decode(hole.encoding, piece);
    return decoded === undefined ? undefined : valuesIn(decoded, hole.parts);
  });
  return found.every((each) => each !== undefined) ? found.flat() : undefined;
}

/** A template's escaping is only undone by guessing, so the guess has to give the same text again. */
export function decode(encoding: Encoding, text: string): string | undefined {
  const value = codecOf(encoding).read(text);
  const isGuess = typeof encoding === 'object' && encoding.type === 'rendered' && value !== undefined;
  return isGuess && escaped(encoding, value) !== text ? undefined : value;
}

/** Whether the text of some parts may not tell all of a value, as after `trim`. */
export function losesText(parts: Part[]): boolean {
  return parts.some((part) => {
    if (isFixed(part) || 'id' in part) return false;
    const { encoding } = part;
    return (typeof encoding === 'object' && encoding.type === 'rendered' && isLossy(encoding)) || losesText(part.parts);
  });
}

/** What lies between some fixed texts, each piece as short as it can be, and none empty. */
function cut(text: string, [first = '', ...rest]: string[]): string[] | undefined {
  if (!text.startsWith(first) || !text.endsWith(rest.at(-1) ?? '')) return undefined;
  const pieces: string[] = [];
  let start = first.length;
  for (const [index, fixed] of rest.entries()) {
    const end = index === rest.length - 1 ? text.length - fixed.length : text.indexOf(fixed, start + 1);
    if (end <= start) return undefined;
    pieces.push(text.slice(start, end));
    start = end + fixed.length;
  }
  return pieces;
}
