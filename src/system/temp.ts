import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import path, { type PlatformPath } from 'node:path';

const pending = new Set<string>();

/** A path that is removed on disposal, and also when the process exits before that. */
function temporaryPath(target: string): Disposable & { path: string } {
  if (pending.size === 0) process.once('exit', removePending);
  pending.add(target);
  return {
    path: target,
    [Symbol.dispose]() {
      remove(target);
      pending.delete(target);
      if (pending.size === 0) process.off('exit', removePending);
    },
  };
}

/** A folder that only this user can enter. */
export const tempFolder = (parent: string) => temporaryPath(realpathSync(mkdtempSync(path.join(parent, 'waybill-'))));

export async function withTempFolder<T>(parent: string, task: (folder: string) => Promise<T>): Promise<T> {
  using folder = tempFolder(parent);
  return await task(folder.path);
}

/** A parent for a temporary folder from which a relative path leads to `target`. On Windows, none leads to another drive. */
export function tempParentNear(target: string, candidates: (string | undefined)[], paths: PlatformPath = path): string {
  return candidates.find((each) => each && !paths.isAbsolute(paths.relative(each, target))) ?? paths.dirname(target);
}

function remove(target: string): void {
  rmSync(target, { recursive: true, force: true, maxRetries: 3 });
}

function removePending(): void {
  pending.forEach(remove);
}

/** Has `write` make a file or folder beside `target`, and then renames that, so that `target` is never half written. */
export function replacePath(target: string, write: (draft: string) => void): void {
  const beside = () => path.join(path.dirname(target), `.${path.basename(target)}.${randomBytes(4).toString('hex')}`);
  mkdirSync(path.dirname(target), { recursive: true });
  using draft = temporaryPath(beside());
  write(draft.path);
  // No rename replaces a folder.
  using old = statSync(draft.path).isDirectory() && existsSync(target) ? temporaryPath(beside()) : undefined;
  if (old) renameSync(target, old.path);
  renameSync(draft.path, target);
}
