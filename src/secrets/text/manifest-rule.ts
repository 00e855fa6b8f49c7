// The rule for a placeholder that a user has written into a text: its value is encoded where the syntax is certain.
// Anywhere else, only a harmless value goes in. These rules are part of the bundle format.
import { isCollection, isMap, type Document } from 'yaml';
import { describePath, type JsonPath } from '../../system/json.js';
import {
  hasCollection,
  hasStructuredName,
  looksLikeYaml,
  parseEmbedded,
  splitScalars,
  unreadable,
} from './embedded.js';
import { encodedWith, holesIn, isFixed, isHole, splitText, type IsKnown, type Part } from './parts.js';
import type { Encoding } from './schema.js';

/** What is known about a text from the place where it stands. */
export interface Field {
  /** Its key, or the name of its file. */
  name: string;
  /** It is one setting, such as a string of JSON or a variable, and not a file. */
  isSetting?: boolean;
  isArgument?: boolean;
  /** Kubernetes expands variables in it. */
  isExpanded?: boolean;
}

const ENV = /(^|\.)env\[\d+\]\.value$/;
const ARGUMENT = /([cC]ontainers\[\d+\]\.(args|command)|Probe\.exec\.command)\[\d+\]$/;

export function fieldAt(path: JsonPath): Field {
  const [isEnv, isArgument] = [ENV, ARGUMENT].map((pattern) => pattern.test(describePath(path)));
  return { name: String(path.at(-1)), isSetting: isEnv, isArgument, isExpanded: isEnv === true || isArgument };
}

/** Undefined if the text has no placeholder. */
export function manifestParts(text: string, field: Field, isKnown: IsKnown): Part[] | undefined {
  const flat = splitText(text, isKnown, (decoded, isWhole) =>
    manifestParts(decoded, { name: isWhole ? field.name : '', isSetting: true }, isKnown),
  );
  if (!flat || holesIn(flat).every(({ raw }) => raw)) return flat;
  const structured = flat.length > 1 ? structuredParts(text, field, isKnown) : undefined;
  if (structured) return structured;
  const textOf = (parts: Part[]) => parts.map((part) => (isFixed(part) ? part : 'x')).join('');
  return flat.map((part, index) =>
    !isHole(part) || part.raw
      ? part
      : encodedWith(encodingsBetween(textOf(flat.slice(0, index)), textOf(flat.slice(index + 1)), field), part),
  );
}

/** The parts of JSON or YAML, in which each string with a placeholder is written anew. Undefined for any other text. */
function structuredParts(text: string, { name, isExpanded }: Field, isKnown: IsKnown): Part[] | undefined {
  const documents = parseEmbedded(text);
  if (!documents && hasStructuredName(name)) throw unreadable();
  const isCertain = (document: Document) =>
    hasStructuredName(name) || /^\s*[[{]\s*[[{"]/.test(text)
      ? hasCollection(document)
      : !/\.\w+$/.test(name) && looksLikeYaml(document) && isNested(document);
  if (!documents?.some(isCertain)) return undefined;
  return splitScalars(text, documents, ({ value, key, source, needsNoQuotes }) => {
    const parts = manifestParts(value, { name: key, isSetting: true, isExpanded }, isKnown);
    if (!parts) return undefined;
    const isRaw = holesIn(parts).every(({ raw }) => raw);
    return isRaw ? splitText(source, isKnown) : [{ encoding: needsNoQuotes ? 'plain' : 'quoted', parts }];
  });
}

/** Lines of `Name: text` are YAML too, but may just as well be headers or properties. */
function isNested({ contents }: Document): boolean {
  const values = isMap(contents) ? contents.items.map(({ value }) => value) : isCollection(contents) && contents.items;
  return Array.isArray(values) && values.some(isCollection);
}

/** No URL or option is longer. */
const NEAR = 500;

function encodingsBetween(before: string, after: string, field: Field): Encoding[] {
  const [wordBefore = '', wordAfter = ''] = [before.slice(-NEAR).split(/\s/).at(-1), after.split(/\s/, 1)[0]];
  if (/:\/\/[^/?#'"]*$/.test(wordBefore) && /^[^/?#@'"]*@/.test(wordAfter))
    return [wordBefore.endsWith('://') && wordAfter.startsWith('@') ? 'userinfo' : 'login'];
  if (hasNoSyntax(before, after, field)) return field.isExpanded ? ['env'] : [];

  // A character is not harmless where the text beside the placeholder uses it as a delimiter.
  const word = wordBefore + wordAfter;
  const isHost = /(:\/\/|@)$/.test(wordBefore);
  const allows = [
    '~=',
    /:\/\/|[?&]/.test(word) ? '' : '+',
    wordAfter.includes('@') ? '' : '/',
    word.includes('@') || word.includes('://') ? '' : '@',
    word.replace(/["']:["']/, '').includes(':') && !isHost ? '' : ':',
  ];
  return [{ type: 'harmless', allows: allows.join('') }];
}

/** The whole value, also behind a prefix such as `user:`, in an option such as `--password=`, or among words. */
function hasNoSyntax(before: string, after: string, { isSetting, isArgument }: Field): boolean {
  if (after.trim() === '' && before.trim() === '') return true;
  if (after === '' && /^[\w.-]+:?$/.test(before)) return true;
  if (isArgument) return after === '' && /^--?[\w.-]+=$/.test(before);
  const text = `${before}x${after}`;
  return isSetting === true && /^[\w .-]*(:[\w.-]+)?$/.test(text) && !text.includes(' -');
}
