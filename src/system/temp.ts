import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import path, { type PlatformPath } from 'node:path';

const pending = new Set<string>();

/** Runs `task`, then removes `target`, also when the process exits in the middle. */
export async function removingAfter<T>(target: string, task: () => Promise<T>): Promise<T> {
  if (pending.size === 0) process.once('exit', removePending);
  pending.add(target);
  try {
    return await task();
  } finally {
    remove(target);
    pending.delete(target);
    if (pending.size === 0) process.off('exit', removePending);
  }
}

/** Runs `task` with a folder that only this user can enter. */
export function withTempFolder<T>(parent: string, task: (folder: string) => Promise<T>): Promise<T> {
  const folder = realpathSync(mkdtempSync(path.join(parent, 'waybill-')));
  return removingAfter(folder, () => task(folder));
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
