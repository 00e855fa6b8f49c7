import { put, type Json, type JsonObject } from '../../system/json.js';
import { LIMITS } from '../../system/limits.js';
import { resolvePlain } from './scalars.js';
import { writeYaml } from './write.js';

const QUOTED = /^"(?:[^"\\]|\\.)*"/;

/**
 * Reads what `writeYaml` wrote, many times faster than a parser for all of YAML. The result counts only if writing it
 * gives the same text again, so it cannot be wrong. Undefined for any other text.
 */
export function readWritten(text: string): Json | undefined {
  const lines = text.split('\n');
  let row = 0;

  const literal = (margin: number, isEnded: boolean) => {
    const prefix = ' '.repeat(margin);
    const own: string[] = [];
    for (let line; row < lines.length - 1 && ((line = lines[row] ?? '') === '' || line.startsWith(prefix)); row++)
      own.push(line.slice(margin));
    return own.join('\n') + (isEnded ? '\n' : '');
  };

  /** The value that ends the current line. */
  const scalar = (word: string, margin: number): Json => {
    row++;
    if (word === '|' || word === '|-') return literal(margin, word === '|');
    return '"[{'.includes(word.charAt(0)) ? (JSON.parse(word) as Json) : resolvePlain(word);
  };

  /** Whether a line is indented by `margin`, and no more. */
  const isAt = (margin: number) => lines[row]?.search(/[^ ]/) === margin;

  /** The value that starts in the current line, at `margin`. */
  const value = (margin: number, depth: number): Json => {
    if (depth > LIMITS.nestingDepth) throw new RangeError('too deep');
    const rest = () => (lines[row] ?? '').slice(margin);
    if (rest().startsWith('- ')) {
      const items: Json[] = [];
      do items.push(value(margin + 2, depth + 1));
      while (isAt(margin) && rest().startsWith('- '));
      return items;
    }
    if (keyLength(rest()) < 0) return scalar(rest(), margin);
    const map: JsonObject = {};
    do {
      const line = rest();
      const length = keyLength(line);
      const key = line.startsWith('"') ? String(JSON.parse(line.slice(0, length))) : line.slice(0, length);
      if (line.length > length + 1) put(map, key, scalar(line.slice(length + 2), margin + 2));
      else put(map, key, (row++, value(isAt(margin) ? margin : margin + 2, depth + 1)));
    } while (isAt(margin));
    return map;
  };

  try {
    const result = value(0, 0);
    return writeYaml(result) === text ? result : undefined;
  } catch {
    return undefined;
  }
}

/** Negative if the line is not an entry of a map. */
function keyLength(line: string): number {
  if (!line.startsWith('"')) return line.search(/:( |$)/);
  const length = QUOTED.exec(line)?.[0].length ?? 0;
  return line[length] === ':' ? length : -1;
}
