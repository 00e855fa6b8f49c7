// What `deploy` and `run` share.
import { installationOf } from '../bundle/installation.js';
import { assertToolsPresent } from '../deployers/index.js';
import { assertCommandsAllowed } from '../release/commands.js';
import { lockScopeOf } from '../release/decide/overlap.js';
import type { Desired } from '../release/desired.js';
import { withLockedPlan } from '../release/locking.js';
import type { Release } from '../release/release.js';
import { runWithRollback } from '../release/rollback-on-failure.js';
import { runRevision } from '../release/runner.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { timeAfter } from '../system/time.js';
import { withTarget } from './connect.js';
import { openCopies, unsealApps } from './open-bundle.js';
import type { RolloutRequest } from './requests.js';
import type { Result } from './results.js';
import { refuseUnapproved } from './review.js';
import { rollbackLine } from './rollback-line.js';

/** All that can fail without the target, so that it does before the lock is taken. */
export async function checkRollout(
  { apps, preview }: Desired,
  request: RolloutRequest,
  context: Context,
): Promise<void> {
  if (request.expires !== undefined && !preview)
    throw badInput('Only a preview expires. Give --preview, or remove --expires.');
  assertCommandsAllowed(apps, request.allowCommands);
  if (request.target.targetDir === undefined) await assertToolsPresent(apps.map(installationOf), context);
  await unsealApps(apps, request.unsealKeys, context);
}

export function rollOut(
  desired: Desired,
  release: Release,
  request: RolloutRequest,
  context: Context,
): Promise<Result> {
  const preview = desired.preview && {
    expires: request.expires === undefined ? undefined : timeAfter(request.expires),
  };
  return withTarget(
    release,
    { ...request.target, options: { ...request.target.options, preview } },
    context,
    (target) =>
      withLockedPlan(
        target,
        lockScopeOf(desired),
        () => desired,
        async (planned, locked): Promise<Result> => {
          const refused = await refuseUnapproved(planned, request.plan, locked);
          if (refused) return refused;
          const data = request.rollbackOnFailure
            ? await runWithRollback(planned, locked, (earlier) => openCopies(earlier, request, locked.context))
            : (await runRevision(planned, locked)).report;
          const ledger = await locked.ledger.read().catch(() => undefined);
          const deployed = ledger && !data.rollback && { release, plan: planned.plan, revision: data.revision, ledger };
          const rollbackCommand = deployed ? rollbackLine(deployed, request, context) : undefined;
          return { type: 'deployed', data: { ...data, rollbackCommand } };
        },
      ),
  );
}
