import { EVENT_ID, getScalarValue, parseEvents, SCALAR_STYLE, type Event, type ScalarEvent } from 'js-yaml';
import { put, type Json, type JsonObject } from '../../system/json.js';
import { LIMITS } from '../../system/limits.js';
import { textOfKey, resolvePlain, type Scalar } from './scalars.js';

/** What the two parsers may take differently. */
const DOUBTFUL = [
  // Rare line breaks, and the sign of a file that was not UTF-8.
  /[\r\u0085\u2028\u2029\ufeff\ufffd]/,
  // A line that starts with a tab or with a stray marker. Looking back from these spares a search of every indentation.
  /\t(?<=^ *\t)|---(?<=^ +---)|\.\.\.(?<=^\.\.\.)/m,
  // A block of text with its indentation as a number.
  /[|>][-+]?\d[-+]?\s/,
  // An escaped line break before an empty line.
  /\\\n *\n/,
];

/**
 * Reads one document of maps, lists and scalars, several times faster than `Reader`. It is undefined for all else:
 * anchors, tags, merges, repeated keys and errors. A property test holds the two equal.
 */
export function readPlain(text: string, { keysAsText = false } = {}): Json | undefined {
  const source = text.endsWith('\n') ? text : `${text}\n`;
  if (DOUBTFUL.some((pattern) => pattern.test(source))) return undefined;
  try {
    return valueOf(parseEvents(source, { maxDepth: LIMITS.nestingDepth }), source, keysAsText);
  } catch {
    return undefined;
  }
}

/** YAML allows 1,024 characters up to a key's colon, which js-yaml does not check. */
const LONGEST_KEY = 1000;

const notPlain = () => new Error('The document is not plain.');

function valueOf(events: Event[], source: string, keysAsText: boolean): Json {
  let position = 1;
  const hasMore = () => events[position]?.type !== EVENT_ID.POP;

  const nextNode = () => {
    const event = events[position++];
    if (!event || !('tagStart' in event) || event.tagStart >= 0 || event.anchorStart >= 0) throw notPlain();
    return event;
  };

  const scalar = (event: ScalarEvent, text: string): Scalar => {
    const resolved = event.style === SCALAR_STYLE.PLAIN ? resolvePlain(text) : text;
    if (typeof resolved === 'number' && !Number.isFinite(resolved)) throw notPlain();
    return resolved;
  };

  const key = (): string => {
    const event = nextNode();
    if (event.type !== EVENT_ID.SCALAR) throw notPlain();
    if (source.indexOf(':', event.valueEnd) - event.valueStart > LONGEST_KEY) throw notPlain();
    const text = getScalarValue(source, event);
    const resolved = scalar(event, text);
    if (resolved === null || text === '<<') throw notPlain();
    return keysAsText ? text : textOfKey(resolved, text);
  };

  const value = (): Json => {
    const event = nextNode();
    if (event.type === EVENT_ID.SCALAR) return scalar(event, getScalarValue(source, event));
    const collection = event.type === EVENT_ID.SEQUENCE ? list() : map();
    position++;
    return collection;
  };

  const list = (): Json[] => {
    const items: Json[] = [];
    while (hasMore()) items.push(value());
    return items;
  };

  const map = (): JsonObject => {
    const entries: JsonObject = {};
    while (hasMore()) {
      const name = key();
      if (Object.hasOwn(entries, name)) throw notPlain();
      put(entries, name, value());
    }
    return entries;
  };

  const [start] = events;
  if (start?.type !== EVENT_ID.DOCUMENT || start.directives.length > 0 || start.explicitEnd) throw notPlain();
  const document = value();
  if (typeof document !== 'object' || position !== events.length - 1) throw notPlain();
  return document;
}
