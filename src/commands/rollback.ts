import { lockOn } from '../plan/decide/overlap.js';
import type { Desired } from '../plan/desired.js';
import { runRevision } from '../plan/run/revision.js';
import { startRevision } from '../plan/run/start.js';
import { desiredByRollback } from '../plan/run/stored.js';
import type { Target } from '../plan/target.js';
import type { Context } from '../system/context.js';
import { Connector } from './connect.js';
import { openCopies } from './open/bundle.js';
import type { Options } from './options.js';
import type { Result } from './results.js';
import { dryRunOf, isApproved, refuseUnapproved } from './review.js';

export async function rollbackCommand(options: Options, context: Context): Promise<Result> {
  const wanted = { revision: options.toRevision, digest: options.toDigest, apps: options.apps };
  // A dry run shows commands and does not run them.
  const allowCommands = options.allowCommands || options.dryRun;
  let signer: string | undefined;
  const desire = async (target: Target): Promise<Desired> => {
    const desired = { ...(await desiredByRollback(wanted, target)), skipCommands: options.skipCommands || undefined };
    signer = await openCopies(desired, { ...options, allowCommands }, target.context);
    return desired;
  };

  await using connector = new Connector(options, context);
  const target = await connector.target();
  if (options.dryRun) return await dryRunOf(await desire(target), target);
  await using started = await startRevision(target, {
    scope: lockOn(options.apps),
    desire,
    mayRun: isApproved(options),
  });
  if (started.revision === undefined) return await refuseUnapproved(started);
  const { report } = await runRevision(started);
  return { type: 'deployed', data: { ...report, signer } };
}
