// What `deploy` and `run` share.
import { suppliedTo } from '../bundle/app.js';
import { installationOf } from '../bundle/installation.js';
import { assertToolsPresent } from '../deployers/index.js';
import { assertCommandsAllowed } from '../rollout/commands/plan.js';
import { lockScopeOf } from '../plan/decide/overlap.js';
import type { Desired } from '../plan/desired.js';
import { withLockedPlan } from '../plan/run/start.js';
import type { Release } from '../plan/release.js';
import { runWithRollback } from '../plan/run/rollback-on-failure.js';
import { type Planned } from '../plan/run/revision.js';
import { assertNoneMissing, suppliedValues } from '../secrets/deploy/supplied.js';
import type { Target } from '../plan/target.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { timeAfter } from '../system/time.js';
import { targetRequestFor, withTargetOfBundle } from './connect.js';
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
  const supplied = suppliedValues(context.env);
  assertNoneMissing(suppliedTo(apps.map(({ entry }) => entry)).filter((name) => !supplied.has(name)));
  if (request.target.targetDir === undefined) await assertToolsPresent(apps.map(installationOf), context);
  await unsealApps(apps, request.unsealKeys, context);
}

export function rollOut(
  desired: Desired,
  release: Release,
  request: RolloutRequest,
  context: Context,
): Promise<Result> {
  const expires = request.expires === undefined ? undefined : timeAfter(request.expires);
  const way = targetRequestFor(desired, release, request.target, context);
  const options = { ...way.options, preview: desired.preview && { expires } };
  const run = (planned: Planned, locked: Target) => runPlan(planned, locked, { ...request, target: way });
  return withTargetOfBundle(desired, release, { ...way, options }, context, (target) => {
    target.prefetch?.(desired);
    return withLockedPlan(target, lockScopeOf(desired), () => desired, run);
  });
}

async function runPlan(planned: Planned, target: Target, request: RolloutRequest): Promise<Result> {
  const { release, context } = target;
  const refused = await refuseUnapproved(planned, request.plan, target);
  if (refused) return refused;
  const open = (earlier: Desired) => openCopies(earlier, request, context);
  const data = await runWithRollback(planned, target, request.rollbackOnFailure, open);
  const ledger = data.rollback ? undefined : await target.ledger.read().catch(() => undefined);
  const deployed = ledger && { release, plan: planned.plan, revision: data.revision, ledger };
  return { type: 'deployed', data: { ...data, rollbackCommand: deployed && rollbackLine(deployed, request, context) } };
}
