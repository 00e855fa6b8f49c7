import { countChanges } from '../release/report.js';
import type { Context } from '../system/context.js';
import type { Options } from './options.js';
import type { Result } from './results.js';
import { withSite } from './site.js';

export function main(options: Options, context: Context): Promise<Result> {
  return withSite(undefined, options, context, async (site) => {
    const { name, profile, namespace } = site.release;
    const changes = await site.locked(({ remove }) => remove());
    return { type: 'deleted', data: { name, profile, namespace, counts: countChanges(changes, 0), changes } };
  });
}
