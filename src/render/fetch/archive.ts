import { unzipSync } from 'fflate';
import { badInput, messageOf, type Place } from '../../system/errors.js';
import { LIMITS } from '../../system/limits.js';
import { isGzip } from '../../system/tar.js';
import { escapesFolder, unpackTree, type Tree } from '../tree.js';

const isTar = (bytes: Buffer) => isGzip(bytes) || bytes.subarray(257, 262).toString() === 'ustar';
const isZip = (bytes: Buffer) => bytes.subarray(0, 4).toString('latin1') === 'PK\x03\x04';

/** The files of a tar or zip archive. Anything else is one file with the given name. */
export async function asTree(content: Buffer, name: string, place?: Place): Promise<Tree> {
  if (isTar(content)) return unpackTree(content, name, place);
  if (!isZip(content)) return new Map([[escapesFolder(name) ? 'file' : name, content]]);
  let size = 0;
  const filter = (entry: { name: string; originalSize: number }) => {
    if (escapesFolder(entry.name)) throw new Error(`its entry ${entry.name} escapes the folder`);
    if ((size += entry.originalSize) > LIMITS.unpackedBundleBytes) throw new Error('it is too large');
    return !entry.name.endsWith('/');
  };
  try {
    return new Map(Object.entries(unzipSync(content, { filter })).map(([path, bytes]) => [path, Buffer.from(bytes)]));
  } catch (error) {
    throw badInput(`${name} is not a usable zip archive: ${messageOf(error)}.`, place, error);
  }
}
