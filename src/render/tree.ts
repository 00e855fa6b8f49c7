import { readdirSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { badInput, messageOf, type Place } from '../system/errors.js';
import { statOf } from '../system/files.js';
import { digestOf, sha256 } from '../system/hash.js';
import { byText } from '../system/json.js';
import { LIMITS } from '../system/limits.js';
import { tarEntries } from '../system/tar.js';
import { megabytes } from '../system/words.js';

/** Source files by path, with forward slashes. */
export type Tree = Map<string, Buffer>;

/** The files below a folder, with links followed. It leaves out `.git`, and bundles that were rendered into it. */
export function readTree(root: string): Tree {
  const files: string[] = [];
  let [bytes, entries] = [0, 0];
  const tooLarge = (limit: string) =>
    badInput(`The folder ${root} holds more than the limit of ${limit}. Name a folder with only the sources in it.`);
  const visit = (prefix: string, above: string[]) => {
    const folder = path.join(root, prefix);
    const real = realpathSync(folder);
    for (const name of above.includes(real) ? [] : readdirSync(folder)) {
      const stats = name === '.git' || name.endsWith('.waybill.tgz') ? undefined : statOf(path.join(folder, name));
      // Folders count too, because links can make a few of them into very many.
      if (++entries > LIMITS.bundleFiles) throw tooLarge(`${LIMITS.bundleFiles} files`);
      if (stats?.isFile() && (bytes += stats.size) > LIMITS.unpackedBundleBytes)
        throw tooLarge(megabytes(LIMITS.unpackedBundleBytes));
      if (stats?.isDirectory()) visit(`${prefix}${name}/`, [...above, real]);
      else if (stats?.isFile()) files.push(prefix + name);
    }
  };
  visit('', []);
  return new Map(files.map((name) => [name, readFileSync(path.join(root, name))]));
}

export const escapesFolder = (name: string) => /^[\\/]|^[a-z]:|(^|[\\/])\.\.([\\/]|$)/i.test(name);

/** The regular files of a tar archive. `what` names it in errors. */
export async function unpackTree(archive: Buffer, what: string, place?: Place): Promise<Tree> {
  const tree: Tree = new Map();
  try {
    for (const { name, isFile, content } of await tarEntries(archive)) {
      if (escapesFolder(name)) throw new Error(`its entry ${name} escapes the folder`);
      if (isFile) tree.set(name, content);
    }
  } catch (error) {
    throw badInput(`${what} is not a usable .tgz archive: ${messageOf(error)}.`, place, error);
  }
  return tree;
}

/** What lies below a folder of a tree, with paths from there. */
export function subtree(tree: Tree, folder: string): Tree {
  const prefix = folder && `${folder}/`;
  return new Map(
    [...tree].flatMap(([name, content]) => (name.startsWith(prefix) ? [[name.slice(prefix.length), content]] : [])),
  );
}

export function digestOfTree(tree: Tree): string {
  const lines = [...tree].sort(([a], [b]) => byText(a, b)).map(([name, content]) => `${sha256(content)}  ${name}\n`);
  return digestOf(lines.join(''));
}
