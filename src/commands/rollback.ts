import { withLockedPlan } from '../release/locking.js';
import { desiredByRollback } from '../release/rollback.js';
import { runRevision } from '../release/runner.js';
import type { Target } from '../release/target.js';
import type { Context } from '../system/context.js';
import { withTarget } from './connect.js';
import { openCopies } from './open-bundle.js';
import type { RollbackRequest } from './requests.js';
import type { Result } from './results.js';
import { dryRunOf, refuseUnapproved } from './review.js';

export function main(request: RollbackRequest, context: Context): Promise<Result> {
  return withTarget(request.release, request.target, context, async (target): Promise<Result> => {
    if (request.dryRun) {
      const desired = await desiredByRollback(request.to, target);
      // Commands are shown and not run.
      await openCopies(desired, { ...request, allowCommands: true }, context);
      return dryRunOf(desired, target);
    }
    let signer: string | undefined;
    const desire = async (locked: Target) => {
      const desired = await desiredByRollback(request.to, locked);
      signer = await openCopies(desired, request, locked.context);
      return desired;
    };
    return withLockedPlan(target, {}, desire, async (planned, locked) => {
      const refused = await refuseUnapproved(planned, request.plan, locked);
      return refused ?? { type: 'deployed', data: { ...(await runRevision(planned, locked)).report, signer } };
    });
  });
}
