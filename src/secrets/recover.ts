// Reads values back from a text that a deploy has filled.
import { parseJson, sameJson, stringAt } from '../system/json.js';
import { fromBase64, type Encoding, type Part } from './text.js';

type Found = [id: string, value: string][];

const DECODERS: Record<Encoding, (text: string) => string | undefined> = {
  base64: fromBase64,
  url: (text) => (/^[\w.~%-]+$/.test(text) ? (new URLSearchParams(`v=${text}`).get('v') ?? undefined) : undefined),
  quoted: (text) => stringAt(parseJson(text)),
  plain: (text) => (text.startsWith('"') ? stringAt(parseJson(text)) : text),
  bare: (text) => text,
};

/** The values that make `text` of the parts. Undefined if none do, or if it can be cut in more than one way. */
export function valuesIn(text: string, parts: Part[]): Found | undefined {
  const holes = parts.filter((part) => typeof part !== 'string');
  const around = [''];
  for (const part of parts) around.push(typeof part === 'string' ? `${around.pop() ?? ''}${part}` : '');
  const resources = cut(text, around);
  const fromTheEnd = cut(reversed(text), around.map(reversed).reverse())?.map(reversed).reverse();
  if (!resources || !sameJson(resources, fromTheEnd)) return undefined;

  const found = holes.map((hole, index): Found | undefined => {
    const resource = resources[index] ?? '';
    if ('id' in hole) return [[hole.id, resource]];
    const decoded = DECODERS[hole.encoding](resource);
    return decoded === undefined ? undefined : valuesIn(decoded, hole.parts);
  });
  return found.every((each) => each !== undefined) ? found.flat() : undefined;
}

const reversed = (text: string) => text.split('').reverse().join('');

/** What lies between some fixed texts, each piece as short as it can be, and none empty. */
function cut(text: string, [first = '', ...rest]: string[]): string[] | undefined {
  if (!text.startsWith(first) || !text.endsWith(rest.at(-1) ?? '')) return undefined;
  const resources: string[] = [];
  let start = first.length;
  for (const [index, fixed] of rest.entries()) {
    const end = index === rest.length - 1 ? text.length - fixed.length : text.indexOf(fixed, start + 1);
    if (end <= start) return undefined;
    resources.push(text.slice(start, end));
    start = end + fixed.length;
  }
  return resources;
}
