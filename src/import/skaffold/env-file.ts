import { parseEnv } from 'node:util';
import { mapValues, own } from '../../system/collections.js';
import type { Context } from '../../system/context.js';
import { findFile, readInput } from '../../system/files.js';
import { decodeText } from '../../system/text.js';

/** A context with the variables of the `skaffold.env` in a folder. Those that are set already win, as in Skaffold. */
export function withEnvFile(folder: string, context: Context): Context {
  const file = findFile(folder, ['skaffold.env']);
  if (!file) return context;
  const text = decodeText(readInput(context, file));
  const written = parseEnv(text) as Record<string, string>;
  const isLiteral = (name: string) =>
    text.split('\n').some((line) => line.replace(/^\s*export\s|\s/g, '').startsWith(`${name}='`));
  const expand = (value: string) =>
    value.replace(
      /\$(?:\{(\w+)\}|(\w+))/g,
      (_, braced?: string, bare?: string) =>
        own(written, braced ?? bare ?? '') ?? own(context.env, braced ?? bare ?? '') ?? '',
    );
  return {
    ...context,
    env: { ...mapValues(written, (value, name) => (isLiteral(name) ? value : expand(value))), ...context.env },
  };
}
