import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pack, unpack } from '../bundle/archive.js';
import { checkBundle, plainSecrets } from '../bundle/bundle.js';
import { readFolder } from '../bundle/archive.js';
import { WAYBILL_FILE } from '../bundle/waybill.js';
import type { Context } from '../system/context.js';
import { badInput, failure } from '../system/errors.js';
import { fileReason, findFile, readInput, statOf, writeTree } from '../system/files.js';
import { LIMITS } from '../system/limits.js';
import { isGzip, tarEntries } from '../system/tar.js';
import { replacePath } from '../system/temp.js';
import type { FileLocation } from './reference.js';
import type { Store, StoreContext } from './store.js';

/** An archive, or a folder where the path ends in a slash, has no extension or is one already. */
export const fileStore: Store<FileLocation> = {
  async check(location, context) {
    const target = path.resolve(context.cwd, location.path);
    if (!(await isReplaceable(target, context))) {
      throw badInput(
        `${location.path} holds something other than a bundle, which would be lost. Choose another place, or delete it first.`,
      );
    }
  },

  async put(location, bundle, context) {
    const target = path.resolve(context.cwd, location.path);
    const asFolder = statOf(target)?.isDirectory() ?? (/[\\/]$/.test(location.path) || !path.extname(target));
    const isPrivate = Object.values(bundle.waybill.profiles).some((each) => plainSecrets(bundle, each).length > 0);
    const mode = isPrivate ? 0o600 : 0o666;
    const archive = asFolder ? undefined : await pack(bundle.files);
    try {
      replacePath(target, (draft) =>
        archive ? writeFileSync(draft, archive, { mode, flush: true }) : writeTree(draft, bundle.files, mode),
      );
    } catch (error) {
      throw failure('write-failed', `Cannot write ${location.path}: ${fileReason(error)}`, error);
    }
    return location;
  },

  async get({ store, path: given }, context) {
    const target = path.resolve(context.cwd, given);
    const isFolder = statOf(target)?.isDirectory();
    if (isFolder ? !findFile(target, [WAYBILL_FILE]) : /\.(ya?ml|json)$/i.test(given)) {
      throw badInput(
        `${given} is not a bundle. Make one from it with "render", or deploy it as it is with --name or --config.`,
      );
    }
    const files = isFolder ? readFolder(target) : await unpack(readInput(context, target, LIMITS.packedBundleBytes));
    return { files, location: { store, path: given }, custody: 'local' };
  },
};

/** Only nothing, or a whole bundle with nothing else in it, may be replaced. */
async function isReplaceable(target: string, context: StoreContext): Promise<boolean> {
  const stats = statOf(target);
  if (!stats || (stats.isFile() && stats.size === 0)) return true;
  try {
    if (stats.isFile()) return Boolean(checkBundle(await unpack(readInput(context, target, LIMITS.packedBundleBytes))));
    const names = readdirSync(target);
    if (names.length === 0) return true;
    return names.includes(WAYBILL_FILE) && !names.includes('.git') && Boolean(checkBundle(readFolder(target)));
  } catch {
    return false;
  }
}

/** A bundle and a packaged chart are both .tgz files, so only the content tells them apart. */
export async function isBundleAt(given: string, context: Context): Promise<boolean> {
  const target = path.resolve(context.cwd, given);
  if (!statOf(target)?.isFile()) return findFile(target, [WAYBILL_FILE]) !== undefined;
  const content = readInput(context, target, LIMITS.packedBundleBytes);
  if (!isGzip(content)) return false;
  try {
    for (const { name } of await tarEntries(content)) if (name === WAYBILL_FILE) return true;
    return false;
  } catch {
    return given.endsWith('.waybill.tgz');
  }
}
