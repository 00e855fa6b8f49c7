import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { shareAuthorities } from '../clients/http/authorities.js';
import { info, type Context } from '../system/context.js';
import { messageOf } from '../system/errors.js';
import { sha256 } from '../system/hash.js';

/** Keeps the render cache in GitHub's cache service, whose entries never change: each save has a new key. */
export function actionCache(context: Context): Context['openCache'] {
  return async (scope) => {
    const { RUNNER_TEMP: temp } = context.env;
    const cache = await import('@actions/cache');
    if (!temp || !cache.isFeatureAvailable()) return undefined;
    shareAuthorities(context.env);
    const prefix = `waybill-render-${sha256(scope).slice(0, 16)}`;
    const folder = path.join(temp, prefix);

    const shrug = (error: unknown) =>
      info(context, `The cache service is unavailable, which costs only time: ${messageOf(error)}`);
    await asWorkspace(temp, () => cache.restoreCache([prefix], prefix, [`${prefix}-`])).catch(shrug);
    return {
      folder,
      save: () =>
        asWorkspace(temp, () => cache.saveCache([prefix], `${prefix}-${randomUUID()}`)).then(() => undefined, shrug),
    };
  };
}

/**
 * The service tells entries apart by their paths too, and the library takes relative ones from the workspace. With
 * the temporary folder in that role, runners share entries wherever they keep that folder.
 */
async function asWorkspace<T>(folder: string, task: () => Promise<T>): Promise<T> {
  const cwd = process.cwd();
  const { GITHUB_WORKSPACE: workspace = cwd } = process.env;
  process.chdir((process.env.GITHUB_WORKSPACE = folder));
  try {
    return await task();
  } finally {
    process.env.GITHUB_WORKSPACE = workspace;
    process.chdir(cwd);
  }
}
