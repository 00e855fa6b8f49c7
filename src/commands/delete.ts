import { lockOn } from '../plan/decide/overlap.js';
import { deletesRelease } from '../plan/desired.js';
import { runDeletion, runRevision } from '../plan/run/revision.js';
import { startRevision } from '../plan/run/start.js';
import { desiredByDelete } from '../plan/run/stored.js';
import type { Target } from '../plan/target.js';
import type { Context } from '../system/context.js';
import { badInput, errorJson, errorOf } from '../system/errors.js';
import { Connector } from './connect.js';
import { deletePreviews } from './delete-previews.js';
import type { Options } from './options.js';
import type { Result } from './results.js';
import { dryRunOf, isApproved, refuseUnapproved } from './review.js';

export async function deleteCommand(options: Options, context: Context): Promise<Result> {
  if (options.preview ?? options.expired) return deletePreviews(options, context);
  if (!options.name)
    throw badInput('"delete" needs NAME, --preview or --expired. For example: waybill delete shop --namespace shop');
  await using connector = new Connector(options, context);
  const target = await connector.target();
  const desire = (from: Target) => desiredByDelete(options.apps, from);
  if (options.dryRun) return await dryRunOf(await desire(target), target);
  await using started = await startRevision(target, {
    scope: lockOn(options.apps),
    desire,
    mayRun: isApproved(options),
  });
  if (started.revision === undefined) return await refuseUnapproved(started);

  const report = deletesRelease(started.plan) ? undefined : (await runRevision(started)).report;
  const { problems, changed, counts, changes, operations } = report ?? (await runDeletion(started));
  const { name, profile, namespace } = target.release;
  const error = errorOf(problems);
  const summary = { changed, counts, changes, operations, error: error && errorJson(error) };
  return {
    type: 'deleted',
    data: { name, profile, namespace, revision: report?.revision, only: report?.only, ...summary },
  };
}
