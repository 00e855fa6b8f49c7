import { DELETION } from '../release/desired.js';
import { withLockedPlan } from '../release/locking.js';
import { runDeletion } from '../release/runner.js';
import type { Context } from '../system/context.js';
import { errorJson, WaybillError } from '../system/errors.js';
import { withTarget } from './connect.js';
import type { DeleteRequest } from './requests.js';
import type { Result } from './results.js';
import { dryRunOf, refuseUnapproved } from './review.js';

export function main(request: DeleteRequest, context: Context): Promise<Result> {
  return withTarget(request.release, request.target, context, async (target): Promise<Result> => {
    if (request.dryRun) return dryRunOf(DELETION, target);
    return withLockedPlan(
      target,
      {},
      () => DELETION,
      async (planned, locked) => {
        const refused = await refuseUnapproved(planned, request.plan, locked);
        if (refused) return refused;
        const { name, profile, namespace } = target.release;
        const { problems, ...summary } = await runDeletion(planned, locked);
        const error = problems[0] && errorJson(new WaybillError(problems[0].code ?? 'prune-failed', problems));
        return { type: 'deleted', data: { name, profile, namespace, ...summary, error } };
      },
    );
  });
}
