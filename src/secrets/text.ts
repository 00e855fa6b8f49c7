// Where placeholders stand in a text, and under which encodings. These rules are part of the bundle format.
import { isCollection, isMap, isPair, isScalar, parseAllDocuments, visit, type Document } from 'yaml';
import { resolvePlain } from '../kube/yaml/scalars.js';
import { doubleQuoted } from '../kube/yaml/write.js';
import { badInput } from '../system/errors.js';
import { parseJson, sameJson, stringAt } from '../system/json.js';
import { placeholderFor } from './syntax.js';

/**
 * `quoted`: a string of JSON or YAML. `plain`: one of YAML that had no quotes, and gets them only if it needs them.
 * `bare`: the same in one line that may not be YAML at all. `url`: percent-encoded.
 */
export type Encoding = 'base64' | 'url' | 'quoted' | 'plain' | 'bare';
export type Part = string | { id: string } | { encoding: Encoding; parts: Part[] };

/** Which `${…}` are placeholders. Any other is text. */
export type IsKnown = (id: string) => boolean;

const DIRECT = /\$\{(\w+:\w+)\}|%24%7B(\w+)%3A(\w+)%7D/g;
const BASE64 = /[A-Za-z0-9+/]{11,}={0,2}/g;

export const toBase64 = (text: string) => Buffer.from(text).toString('base64');

/** The text that a run of base64 stands for. Undefined if it is binary, or is no base64. */
export function fromBase64(run: string): string | undefined {
  const text = Buffer.from(run, 'base64').toString();
  return toBase64(text) === run.replace(/\s/g, '') ? text : undefined;
}

/** A text with `change` applied to it, and to all that it holds in base64. */
export function throughBase64(text: string, change: (text: string) => string): string {
  return change(text).replace(BASE64, (run) => {
    const decoded = fromBase64(run);
    return decoded === undefined ? run : toBase64(throughBase64(decoded, change));
  });
}

/** A text, and all that it holds in base64. */
export function textsIn(text: string): string[] {
  const decoded = (text.match(BASE64) ?? []).flatMap((run) => fromBase64(run) ?? []);
  return [text, ...decoded.flatMap(textsIn)];
}

/** The parts of a text, or undefined if it has no placeholder. Its `name`, a key or a file's, may tell its format. */
export function parseText(text: string, name: string, isKnown: IsKnown): Part[] | undefined {
  const flat = splitText(text, name, isKnown);
  if (flat.every((part) => typeof part === 'string')) return undefined;
  return (flat.length > 1 ? splitStructured(text, name, isKnown) : undefined) ?? flat;
}

function splitText(text: string, name: string, isKnown: IsKnown): Part[] {
  const encoded = (run: string, runName: string): Part | undefined => {
    const decoded = fromBase64(run);
    const parts = decoded === undefined ? undefined : parseText(decoded, runName, isKnown);
    return parts && { encoding: 'base64', parts };
  };
  // kustomize breaks long base64 into lines.
  const whole = /^[A-Za-z0-9+/][A-Za-z0-9+/=\n]{15,}$/.test(text) ? encoded(text, name) : undefined;
  if (whole) return [whole];
  return cutAt(text, DIRECT, (match) => directPart(match, isKnown)).flatMap((part) =>
    typeof part === 'string' ? cutAt(part, BASE64, ([run]) => encoded(run, '')) : part,
  );
}

function directPart([, plain, kind = '', name = '']: string[], isKnown: IsKnown): Part | undefined {
  const id = plain ?? `${kind}:${name}`;
  if (!isKnown(id)) return undefined;
  return plain ? { id } : { encoding: 'url', parts: [{ id }] };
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

const STRUCTURED_NAME = /\.(ya?ml|json|dockerconfigjson|dockercfg)$/i;
const UNSTRUCTURED_NAME = /\.(env|ini|cnf|properties|toml|sh|sql|xml|txt)$/i;
/** Stands for a placeholder's `${`, whose braces would end an unquoted value in `{…}` or `[…]`. It is as long. */
const MASK = '\ue000\ue001';
const MASKED = /\ue000\ue001(\w+)\ue002(\w+)\ue003/g;

/** The parts of JSON or YAML, in which each value with a placeholder is written anew. Undefined for any other text. */
function splitStructured(text: string, name: string, isKnown: IsKnown): Part[] | undefined {
  if (UNSTRUCTURED_NAME.test(name)) return undefined;
  const masked = text.replace(/\$\{(\w+):(\w+)\}/g, `${MASK}$1\ue002$2\ue003`);
  const documents = parseAllDocuments(masked, { schema: 'failsafe', uniqueKeys: false, logLevel: 'silent' });
  const isDeclared = STRUCTURED_NAME.test(name) || /^\s*(\[\s*)?\{\s*"/.test(text);
  if (documents.some(({ errors }) => errors.length > 0)) {
    if (!isDeclared) return undefined;
    throw badInput(
      'The text should be JSON or YAML, but cannot be read as either, so a value cannot be escaped for it. Correct its syntax.',
    );
  }
  const isStructured = isDeclared
    ? documents.some(({ contents }) => isCollection(contents))
    : documents.some(looksLikeYaml);
  if (!isStructured) return undefined;
  const isSure = isDeclared || text.includes('\n') || /^[[{]/.test(text);

  const parts: Part[] = [];
  let end = 0;
  for (const document of documents) {
    visit(document, {
      Scalar(_, { value, range, type }, above) {
        const holder = above.at(-1);
        const key = isPair(holder) && isScalar(holder.key) ? String(holder.key.value) : '';
        const inner = parseText(String(value).replace(MASKED, '$${$1:$2}'), key, isKnown);
        if (!inner || !range) return;
        const needsNoQuotes = type === 'PLAIN' && !above.some((node) => isCollection(node) && node.flow);
        const encoding = needsNoQuotes ? (isSure ? 'plain' : 'bare') : 'quoted';
        parts.push(text.slice(end, range[0]), { encoding, parts: inner });
        // A block scalar takes the line break behind it along.
        end = text[range[1] - 1] === '\n' ? range[1] - 1 : range[1];
      },
    });
  }
  return [...parts, text.slice(end)].filter((part) => part !== '');
}

/** A line of a script such as `curl -H 'Token: x'` is a map too, but its key is no word. */
function looksLikeYaml({ contents }: Document): boolean {
  if (!isMap(contents)) return isCollection(contents);
  return contents.items.every(({ key }) => isScalar(key) && /^[\w./<-]+$/.test(String(key.value)));
}

/** YAML's versions disagree on numbers and dates, so one that starts with a digit needs a letter that those never have. */
function isTextToAnyParser(text: string): boolean {
  const mayBeNumber = /^\d[^g-np-su-wy]*$/i.test(text);
  return /^[A-Za-z0-9][\w./@:+=?&-]*(?<!:)$/.test(text) && !mayBeNumber && resolvePlain(text) === text;
}

const ENCODERS: Record<Encoding, (text: string) => string> = {
  base64: toBase64,
  url: (text) =>
    encodeURIComponent(text).replace(/[!'()*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`),
  quoted: doubleQuoted,
  plain: (text) => (isTextToAnyParser(text) ? text : doubleQuoted(text)),
  bare(text) {
    if (!/^[\s!"#%&'*,>?@[\]`{|}-]|[^\P{C}]|:\s|\s#|[:\s]$/u.test(text) && resolvePlain(text) === text) return text;
    throw badInput(
      'The text is a single line. If that is YAML, this value needs quotes, and if it is plain text, the value must have none. ' +
        'Put the placeholder in double quotes, or end the key in .yaml or .txt.',
    );
  },
};

/** The text of some parts. A placeholder without a value stays. */
export function writeParts(parts: Part[], valueOf: (id: string) => string | undefined): string {
  const write = (part: Part): string => {
    if (typeof part === 'string') return part;
    return 'id' in part
      ? (valueOf(part.id) ?? placeholderFor(part.id))
      : ENCODERS[part.encoding](writeParts(part.parts, valueOf));
  };
  return parts.map(write).join('');
}

export function idsIn(parts: Part[]): string[] {
  return parts.flatMap((part) => (typeof part === 'string' ? [] : 'id' in part ? part.id : idsIn(part.parts)));
}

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
