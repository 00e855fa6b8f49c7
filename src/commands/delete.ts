import { lockOn } from '../release/decide/overlap.js';
import { deletesRelease } from '../release/desired.js';
import { withLockedPlan } from '../release/locking.js';
import { runDeletion, runRevision, type Planned } from '../release/runner.js';
import { desiredByDelete } from '../release/stored.js';
import type { Target } from '../release/target.js';
import type { Context } from '../system/context.js';
import { errorJson, WaybillError } from '../system/errors.js';
import { withTarget } from './connect.js';
import type { DeleteRequest } from './requests.js';
import type { Deletion, Result } from './results.js';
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
  const ending: Awaited<ReturnType<typeof runDeletion>> & Pick<Deletion, 'revision' | 'only'> = deletesRelease(
    planned.plan,
  )
    ? await runDeletion(planned, target)
    : (await runRevision(planned, target)).report;
  const { problems, changed, counts, changes, operations, revision, only } = ending;
  const error = problems[0] && errorJson(new WaybillError(problems[0].code ?? 'prune-failed', problems));
  return {
    type: 'deleted',
    data: { name, profile, namespace, revision, only, changed, counts, changes, operations, error },
  };
}
