import { removeRelease } from '../release/remove.js';
import { countChanges } from '../release/report.js';
import { withLock } from '../release/session.js';
import type { Context } from '../system/context.js';
import { withTarget } from './cluster.js';
import type { Options } from './options.js';
import type { Result } from './results.js';

export function main(options: Options, context: Context): Promise<Result> {
  return withTarget(undefined, options, context, async (target) => {
    const { name, profile, namespace } = target.release;
    const changes = await withLock(target, removeRelease);
    return { type: 'deleted', data: { name, profile, namespace, counts: countChanges(changes, 0), changes } };
  });
}
