import { lockOn } from '../plan/decide/overlap.js';
import { deletesRelease } from '../plan/desired.js';
import { withLockedPlan } from '../plan/run/start.js';
import { runDeletion, runRevision, type Planned } from '../plan/run/revision.js';
import { desiredByDelete } from '../plan/run/stored.js';
import type { Target } from '../plan/target.js';
import type { Context } from '../system/context.js';
import { errorJson, errorOf } from '../system/errors.js';
import { withTarget } from './connect.js';
import type { DeleteRequest } from './requests.js';
import type { Result } from './results.js';
import { dryRunOf, refuseUnapproved } from './review.js';

export function main(request: DeleteRequest, context: Context): Promise<Result> {
  return withTarget(request.release, request.target, context, async (target): Promise<Result> => {
    const desire = (from: Target) => desiredByDelete(request.apps, from);
    if (request.dryRun) return dryRunOf(await desire(target), target);
    return withLockedPlan(
      target,
      lockOn(request.apps),
      desire,
      async (planned, locked) => (await refuseUnapproved(planned, request.plan, locked)) ?? remove(planned, locked),
    );
  });
}

async function remove(planned: Planned, target: Target): Promise<Result> {
  const { name, profile, namespace } = target.release;
  const report = deletesRelease(planned.plan) ? undefined : (await runRevision(planned, target)).report;
  const { problems, changed, counts, changes, operations } = report ?? (await runDeletion(planned, target));
  const error = errorOf(problems);
  const summary = { changed, counts, changes, operations, error: error && errorJson(error) };
  return {
    type: 'deleted',
    data: { name, profile, namespace, revision: report?.revision, only: report?.only, ...summary },
  };
}
