// Finds the place of a supplied secret in another version of its text, such as one that had the value written out.
import { literally } from '../text/escaping.js';
import { decode, isFixed, type Part } from '../text/parts.js';

/** The parts of `text`, with the placeholders of `parts` where it has the same settings. Undefined if it lacks one. */
export function alignedWith(text: string, parts: Part[]): Part[] | undefined {
  const aligned: Part[] = [];
  let end = 0;
  for (const [index, part] of parts.entries()) {
    if (isFixed(part)) continue;
    const start = startOf(text, parts, index);
    const stop = start === undefined ? undefined : endOf(text, start, parts, index);
    if (start === undefined || stop === undefined || start < end) return undefined;
    const inner = alignedInside(text.slice(start, stop), part);
    if (!inner) return undefined;
    aligned.push(text.slice(end, start), inner);
    end = stop;
  }
  return [...aligned, text.slice(end)].filter((part) => part !== '');
}

/** A string of JSON or a run of base64 may have other settings beside the secret. */
function alignedInside(text: string, part: Exclude<Part, string>): Part | undefined {
  if ('id' in part || !hasText(part)) return part;
  const decoded = text.startsWith("'")
    ? text.slice(1, -1).replaceAll("''", "'")
    : (decode(part.encoding, text) ?? text);
  const parts = alignedWith(decoded, part.parts);
  return parts && { ...part, parts };
}

const hasText = (part: Part): boolean => isFixed(part) || ('parts' in part && part.parts.some(hasText));

/** Whether a part is a whole string of JSON or YAML, with its quotes. */
function isScalar(part: Part | undefined): boolean {
  const encoding = typeof part === 'object' && 'encoding' in part ? part.encoding : undefined;
  return typeof encoding === 'object' ? 'scalar' in encoding : encoding === 'quoted' || encoding === 'plain';
}

const fixedText = (parts: Part[]) => parts.map((part) => (isFixed(part) ? part : '\0')).join('');

/** The value follows the same word, such as `password: ` or `app:`. Both texts must have that word equally often. */
function startOf(text: string, parts: Part[], index: number): number | undefined {
  const known = fixedText(parts.slice(0, index));
  const lead = /[\w.-]*[^\w\0]*$/.exec(known.slice(-200))?.[0] ?? '';
  if (lead === '') return known === '' ? 0 : undefined;
  const endsIn = (whole: string) =>
    [...whole.matchAll(new RegExp(`${/^\w/.test(lead) ? '(?<![\\w.-])' : ''}${literally(lead)}`, 'g'))].map(
      ({ index }) => index + lead.length,
    );
  const found = endsIn(text);
  return found.length === endsIn(fixedText(parts)).length ? found[endsIn(known).length - 1] : undefined;
}

/** The value ends where as much as possible of the rest of its line follows. */
function endOf(text: string, start: number, parts: Part[], index: number): number | undefined {
  if (parts.length === 1) return text.length;
  const [rest = ''] = fixedText(parts.slice(index + 1)).split(/[\0\r\n]/, 1);
  const [line = ''] = text.slice(start).split(/[\r\n]/, 1);
  const quoted = isScalar(parts[index]) ? /^("(\\.|[^"\\])*"|'(''|[^'])*')/.exec(line) : undefined;
  if (quoted) return start + quoted[0].length;
  // Other settings may follow in the line, and a block of YAML goes on in further ones.
  const isOpenEnded = isScalar(parts[index]) ? /^$|^[|>"']/ : /^$|[\s&;,]/;
  if (rest === '') return isOpenEnded.test(line) ? undefined : start + line.length;
  for (let length = rest.length; length > 0; length--) {
    const found = line.indexOf(rest.slice(0, length), 1);
    if (found > 0) return start + found;
  }
  return undefined;
}
