import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { badInput, messageOf, type Place } from '../../system/errors.js';
import { numberAt } from '../../system/json.js';
import { decodeText } from '../../system/text.js';

/**
 * Turns the TypeScript files below a folder into JavaScript in place. Every line stays where it was, so errors point
 * to the script's own. JavaScript files pass through too, because Node gives no line for a module's syntax error.
 */
export async function stripTypes(root: string, placeOf: (file: string, line?: number) => Place): Promise<void> {
  const { transform } = await import('sucrase');
  for (const file of globSync('**/*.{ts,mts,js,mjs}', {
    cwd: root,
    absolute: true,
    dot: true,
    ignore: ['**/node_modules', '**/*.d.ts'],
  })) {
    const isTyped = file.endsWith('ts');
    const text = decodeText(readFileSync(file));
    const strip = (source: string) =>
      transform(source, { transforms: isTyped ? ['typescript'] : [], disableESTransforms: true }).code;
    try {
      const code = strip(text);
      writeFileSync(file, isTyped ? code : text);
    } catch (outer) {
      const error = innermostError(text, outer, strip);
      throw badInput(
        `Syntax error: ${messageOf(error).replace(/\.? \(\d+:\d+\)$/, '')}.`,
        placeOf(path.resolve(file), numberAt(error, 'loc', 'line')),
        error,
      );
    }
  }
}

/** Sucrase puts an error anywhere in an arrow function down to its head, so the function's body is read on its own. */
function innermostError(text: string, error: unknown, strip: (source: string) => string): unknown {
  const position = numberAt(error, 'pos') ?? 0;
  const [head] = /^\s*(:[^;]*?)?=>/.exec(text.slice(position)) ?? [];
  if (head === undefined) return error;
  const end = position + head.length;
  const body = text.slice(0, end).replace(/./g, ' ') + text.slice(end);
  try {
    strip(body);
    return error;
  } catch (inner) {
    return innermostError(body, inner, strip);
  }
}
