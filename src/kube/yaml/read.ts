import { isUtf8 } from 'node:buffer';
import { once } from '../../system/collections.js';
import { badInput, type Place } from '../../system/errors.js';
import type { Json, JsonPath } from '../../system/json.js';
import { LIMITS } from '../../system/limits.js';
import { decodeText } from '../../system/text.js';
import { readPlain } from './plain.js';
import { Reader, type Source } from './reader.js';
import { countLines, splitDocuments, type DocumentText } from './split.js';

export interface YamlDocument {
  value: Json;
  /** The place of the value at a path, or of the nearest thing above it. */
  placeOf: (path?: JsonPath) => Place;
}

/** Reads YAML or JSON as Kubernetes does. Empty documents are left out. Errors never quote values, which may be secret. */
export function readYaml(
  content: Uint8Array | string,
  file: string,
  warn: Source['warn'] = () => undefined,
  { keysAsText = false } = {},
) {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  // Each document may start with a byte order mark, as when files are joined.
  const text = decodeText(bytes).replaceAll('\n\ufeff', '\n');
  if (text.includes('\0'))
    throw badInput('This is not text, or is UTF-16 with no byte order mark. Save the file as UTF-8.', { file });
  const lossy = !isUtf8(bytes);
  const source: Source = { file, lossy, warn, aliased: { values: 0, characters: 0 }, keysAsText };
  const chunks = splitDocuments(text).filter((chunk) => /^(?![ \t]*(#|$)|%|---[ \t]*(#|$))/m.test(chunk.text));
  if (chunks.length > LIMITS.objects)
    throw badInput(`The file has more than ${LIMITS.objects} documents. Split it among bundles.`, { file });
  return chunks.flatMap((chunk): YamlDocument[] => {
    checkSize(chunk, file);
    const value = readPlain(chunk.text, source) ?? new Reader(chunk, source).read();
    const start = {
      file,
      line: chunk.line + countLines(/^(?:[ \t]*(?:---)?[ \t]*(?:#.*)?\n)*/.exec(chunk.text)?.[0] ?? ''),
    };
    // A syntax tree is many times the size of its text, so it is built only when a line in it is needed.
    const reader = once(() => new Reader(chunk, source));
    const placeOf = (path: JsonPath = []): Place => {
      if (path.length === 0) return start;
      const line = once(() => reader().placeOf(path).line);
      return {
        file,
        get line() {
          return line();
        },
      };
    };
    return value === null ? [] : [{ value, placeOf }];
  });
}

function checkSize({ text, line }: DocumentText, file: string): void {
  const { documentEntries: limit } = LIMITS;
  const separator = /[\n,]|[[{]|- /g;
  for (let entries = 0; text.length > limit && separator.test(text); entries++) {
    if (entries > limit)
      throw badInput(`This document has more than ${limit} lines and entries. Split it.`, { file, line });
  }
}
