import path from 'node:path';
import type { Context } from './context.js';
import { badInput } from './errors.js';
import { readInput, statOf } from './files.js';
import { decodeText, plainOrBase64 } from './text.js';

const isKeyText = (text: string) => /-----BEGIN |AGE-SECRET-KEY-/.test(text);

/** The text of keys that were given as text, plain or in base64, or as paths on lines of their own. */
export function keyText(given: string[], option: string, context: Context): string {
  const texts = given.flatMap((value) => {
    const inline = plainOrBase64(value, isKeyText);
    if (isKeyText(inline)) return inline;
    const files = value.split('\n').flatMap((line) => (line.trim() ? path.resolve(context.cwd, line.trim()) : []));
    // What is not a path may be a mangled key, so it is not shown.
    if (!files.every((file) => statOf(file)))
      throw badInput(`${option} is neither an existing file nor the text of a key.`);
    return files.map((file) => decodeText(readInput(context, file)));
  });
  return texts.join('\n');
}
