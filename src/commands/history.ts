import type { Context } from '../system/context.js';
import type { Options } from './options.js';
import type { Result } from './results.js';
import { withSite } from './site.js';

export function main(options: Options, context: Context): Promise<Result> {
  return withSite(undefined, options, context, async ({ release, revisions }) => {
    const { name, profile, namespace } = release;

    return { type: 'history', data: { name, profile, namespace, revisions: await revisions() } };
  });
}
