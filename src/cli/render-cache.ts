import { homedir } from 'node:os';
import path from 'node:path';
import type { Context, Environment } from '../system/context.js';

/** Keeps the render cache in the user's cache folder. */
export function userCache(env: Environment): Context['openCache'] {
  const home = env.HOME ?? homedir();
  const usual =
    process.platform === 'darwin' ? path.join(home, 'Library/Caches') : (env.LOCALAPPDATA ?? path.join(home, '.cache'));
  return () => Promise.resolve({ folder: path.join(env.XDG_CACHE_HOME || usual, 'waybill', 'render') });
}
