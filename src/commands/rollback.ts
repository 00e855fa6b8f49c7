import { chooseRevision } from '../release/ledger/revisions.js';
import { withLock } from '../release/session.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { withTarget } from './cluster.js';
import type { Options } from './options.js';
import { restore } from './restore.js';
import type { Result } from './results.js';

export async function main(options: Options, context: Context): Promise<Result> {
  const wanted = { revision: options['to-revision'], digest: options['to-digest'] };
  if (wanted.revision && wanted.digest) throw badInput('Give either --to-revision or --to-digest.');
  const data = await withTarget(undefined, options, context, (target) =>
    withLock(target, (session) => restore(chooseRevision(session.ledger.data.revisions, wanted), options, session)),
  );
  return { type: 'deployed', data };
}
