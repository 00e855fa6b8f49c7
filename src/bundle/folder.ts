import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { LIMITS } from '../system/limits.js';
import { addEntry, tooLarge } from './archive.js';
import type { Files } from './bundle.js';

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
