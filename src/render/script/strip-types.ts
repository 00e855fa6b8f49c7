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
    const { text } = decodeText(readFileSync(file));
    try {
      const { code } = transform(text, { transforms: isTyped ? ['typescript'] : [], disableESTransforms: true });
      writeFileSync(file, isTyped ? code : text);
    } catch (rough) {
      const error = (await exactError(text, isTyped)) ?? rough;
      throw badInput(
        `Syntax error: ${messageOf(error).replace(/\.? \(\d+:\d+\)$/, '')}.`,
        placeOf(path.resolve(file), numberAt(error, 'loc', 'line')),
        error,
      );
    }
  }
}

/** Sucrase puts an error anywhere in an arrow function down to that function's first line. */
async function exactError(text: string, isTyped: boolean): Promise<unknown> {
  const { parse } = await import('@babel/parser');
  try {
    parse(text, { sourceType: 'module', plugins: isTyped ? ['typescript'] : [] });
    return undefined;
  } catch (error) {
    return error;
  }
}
