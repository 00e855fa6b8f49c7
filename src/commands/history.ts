import { Ledger } from '../release/ledger/ledger.js';
import type { Context } from '../system/context.js';
import { withTarget } from './cluster.js';
import type { Options } from './options.js';
import type { Result } from './results.js';

export function main(options: Options, context: Context): Promise<Result> {
  return withTarget(undefined, options, context, async ({ release, client }) => {
    const { name, profile, namespace } = release;
    const { revisions } = (await Ledger.read(release, client)).data;
    return { type: 'history', data: { name, profile, namespace, revisions } };
  });
}
