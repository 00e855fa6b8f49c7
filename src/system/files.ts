import { mkdirSync, readFileSync, statSync, writeFileSync, type Stats } from 'node:fs';
import path from 'node:path';
import { shownPath, type Context } from './context.js';
import { badInput, codeOf, messageOf } from './errors.js';
import { LIMITS } from './limits.js';
import { decodeText, plainOrBase64 } from './text.js';
import { megabytes } from './words.js';

const REASONS: Record<string, string> = {
  ENOENT: 'it does not exist. Check the path.',
  ENOTDIR: 'part of its path is not a folder. Check the path.',
  EISDIR: 'it is a folder, and a file is needed.',
  EACCES: 'permission was denied. Check its owner and mode.',
  EPERM: 'permission was denied. Check its owner and mode.',
  EROFS: 'the file system is read-only. Choose another place.',
  ENOSPC: 'the disk is full. Free some space.',
};

/** Why a file operation failed, as the end of a sentence. */
export function fileReason(error: unknown): string {
  return REASONS[codeOf(error) ?? ''] ?? messageOf(error);
}

export function statOf(file: string): Stats | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'].includes(codeOf(error) ?? '')) return undefined;
    throw badInput(`Cannot read ${file}: ${fileReason(error)}`, undefined, error);
  }
}

/** The first of `names` that is a file in `folder`. */
export function findFile(folder: string, names: readonly string[]): string | undefined {
  return names.map((name) => path.join(folder, name)).find((file) => statOf(file)?.isFile());
}

/** Reads a file that the user named. */
export function readInput(context: Pick<Context, 'cwd'>, file: string, limit: number = LIMITS.sourceFileBytes): Buffer {
  const shown = shownPath(context, file);
  if ((statOf(file)?.size ?? 0) > limit) throw badInput(`${shown} is over the limit of ${megabytes(limit)}. Split it.`);
  try {
    return readFileSync(file);
  } catch (error) {
    throw badInput(`Cannot read ${shown}: ${fileReason(error)}`, undefined, error);
  }
}

/** Writes files below a folder, by default for this user alone. */
export function writeTree(folder: string, files: Iterable<readonly [string, string | Uint8Array]>, mode = 0o600): void {
  const made = new Set<string>();
  for (const [name, content] of files) {
    const file = path.join(folder, name);
    const parent = path.dirname(file);
    if (!made.has(parent)) mkdirSync(parent, { recursive: true });
    made.add(parent);
    writeFileSync(file, content, { mode });
  }
}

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
