import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { badInput, codeOf, refusal, WaybillError } from '../system/errors.js';
import { byText } from '../system/json.js';
import { LIMITS } from '../system/limits.js';
import { tarEntries, tarOf } from '../system/tar.js';
import { megabytes } from '../system/words.js';
import { damaged, type Files } from './bundle.js';
import { isSafePath } from './names.js';

/** A gzipped tar of the files, with no time or owner in it. */
export async function pack(files: Files): Promise<Buffer> {
  const sorted = [...files].sort(([a], [b]) => byText(a, b));
  const tar = await tarOf(sorted.map(([name, content]) => ({ name, content, mode: 0o644 })));
  // On manifests, the default level takes twice as long to save another tenth.
  const archive = gzipSync(tar, { level: 4 });
  if (archive.length <= LIMITS.packedBundleBytes) return archive;
  throw badInput(`The packed bundle is over the limit of ${megabytes(LIMITS.packedBundleBytes)}. Split it.`);
}

/** The files of an archive, in memory. Nothing is ever extracted to disk. */
export async function unpack(archive: Buffer): Promise<Files> {
  const files: Files = new Map();
  try {
    for (const { name, isFile, content } of await tarEntries(archive)) addEntry(files, name, isFile, content);
  } catch (error) {
    if (error instanceof WaybillError) throw error;
    throw codeOf(error) === 'ERR_BUFFER_TOO_LARGE'
      ? tooLarge()
      : damaged('the archive is cut short or is not a .tgz file');
  }
  return files;
}

export function addEntry(files: Files, path: string, isFile: boolean, content: Buffer): void {
  if (!isSafePath(path)) throw damaged(`the entry ${path} escapes its folder`);
  if (!isFile) throw damaged(`the entry ${path} is a link or a special file`);
  if (files.has(path)) throw damaged(`the entry ${path} appears twice`);
  if (files.size >= LIMITS.bundleFiles) throw tooLarge();
  files.set(path, content);
}

export function tooLarge(): WaybillError {
  const { unpackedBundleBytes, bundleFiles } = LIMITS;
  return refusal(
    'bundle-too-large',
    `The bundle is over the limit of ${megabytes(unpackedBundleBytes)} or ${bundleFiles} files. Split it.`,
  );
}

/** File managers leave these in any folder that someone has looked at. */
const LITTER = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini']);

/** The git store puts this beside the waybill. */
export const GIT_ATTRIBUTES = '.gitattributes';

/** The files below a folder, under the same rules as those of an archive. */
export function readFolder(root: string): Files {
  const files: Files = new Map();
  let size = 0;
  const visit = (prefix: string) => {
    for (const entry of readdirSync(path.join(root, prefix), { withFileTypes: true })) {
      const name = prefix + entry.name;
      const file = path.join(root, name);
      if (LITTER.has(entry.name) || name === '.git' || name === GIT_ATTRIBUTES) continue;
      if (entry.isDirectory()) visit(`${name}/`);
      else if (!entry.isFile()) addEntry(files, name, false, Buffer.alloc(0));
      else if ((size += statSync(file).size) > LIMITS.unpackedBundleBytes) throw tooLarge();
      else addEntry(files, name, true, readFileSync(file));
    }
  };
  visit('');
  return files;
}
