import { lockOn } from '../plan/decide/overlap.js';
import type { Desired } from '../plan/desired.js';
import { withLockedPlan } from '../plan/run/start.js';
import { runRevision } from '../plan/run/revision.js';
import { desiredByRollback } from '../plan/run/stored.js';
import type { Target } from '../plan/target.js';
import type { Context } from '../system/context.js';
import { withTarget } from './connect.js';
import { openCopies } from './open-bundle.js';
import type { RollbackRequest } from './requests.js';
import type { Result } from './results.js';
import { dryRunOf, refuseUnapproved } from './review.js';

export function main(request: RollbackRequest, context: Context): Promise<Result> {
  return withTarget(request.release, request.target, context, async (target): Promise<Result> => {
    let signer: string | undefined;
    const desire = async (from: Target): Promise<Desired> => {
      const desired = {
        ...(await desiredByRollback(request.to, from)),
        skipCommands: request.skipCommands || undefined,
      };
      // A dry run shows commands and does not run them.
      signer = await openCopies(
        desired,
        { ...request, allowCommands: request.allowCommands || request.dryRun },
        from.context,
      );
      return desired;
    };
    if (request.dryRun) return dryRunOf(await desire(target), target);
    return withLockedPlan(target, lockOn(request.to.apps), desire, async (planned, locked) => {
      const refused = await refuseUnapproved(planned, request.plan, locked);
      return refused ?? { type: 'deployed', data: { ...(await runRevision(planned, locked)).report, signer } };
    });
  });
}
