import { chooseRevision } from '../release/ledger/revisions.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import type { Options } from './options.js';
import { restore } from './restore.js';
import type { Result } from './results.js';
import { withSite } from './site.js';

export async function main(options: Options, context: Context): Promise<Result> {
  const wanted = { revision: options['to-revision'], digest: options['to-digest'] };
  if (wanted.revision && wanted.digest) throw badInput('Give either --to-revision or --to-digest.');
  const data = await withSite(undefined, options, context, ({ locked }) =>
    locked((site) => restore(chooseRevision(site.revisions(), wanted), options, site)),
  );
  return { type: 'deployed', data };
}
