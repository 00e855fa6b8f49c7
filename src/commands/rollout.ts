// What `deploy`, `run` and `resume` share.
import { suppliedTo } from '../bundle/app.js';
import { installationOf } from '../bundle/installation.js';
import { prepareTools } from '../deployers/index.js';
import { lockScopeOf } from '../plan/decide/overlap.js';
import type { Desired } from '../plan/desired.js';
import type { Release } from '../plan/release.js';
import { runWithRollback } from '../plan/run/rollback-on-failure.js';
import { startRevision, type Started } from '../plan/run/start.js';
import type { DeployReport } from '../plan/view/report.js';
import { assertCommandsAllowed } from '../rollout/commands/plan.js';
import { assertNoneMissing, suppliedValues } from '../secrets/deploy/supplied.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { timeAfter } from '../system/time.js';
import { Connector, optionsForBundle } from './connect.js';
import { nextCommands } from './next-commands.js';
import { openCopies, unsealApps } from './open/bundle.js';
import type { Options } from './options.js';
import type { Result } from './results.js';
import { isApproved, refuseUnapproved } from './review.js';

/** All that can fail without the target, so that it does before the lock is taken. */
export async function checkRollout({ apps, preview }: Desired, options: Options, context: Context): Promise<void> {
  if (options.expires !== undefined && !preview)
    throw badInput('Only a preview expires. Give --preview, or remove --expires.');
  assertCommandsAllowed(apps, options.allowCommands);
  const supplied = suppliedValues(context.env);
  assertNoneMissing(suppliedTo(apps.map(({ entry }) => entry)).filter((name) => !supplied.has(name)));
  if (options.targetDir === undefined) await prepareTools(apps.map(installationOf), context);
  await unsealApps(apps, options.unsealKeys, context);
}

export async function rollOut(desired: Desired, release: Release, given: Options, context: Context): Promise<Result> {
  const options = optionsForBundle(desired, release, given, context);
  const previewRelease = desired.preview && { expires: given.expires ? timeAfter(given.expires) : undefined };
  await using connector = new Connector({ ...options, previewRelease }, context);
  const target = await connector.targetOfBundle(desired, release);
  target.prefetch?.(desired);

  await using started = await startRevision(target, {
    scope: lockScopeOf(desired),
    desire: () => desired,
    mayRun: isApproved(options),
  });
  if (started.revision === undefined) return await refuseUnapproved(started);
  return { type: 'deployed', data: await finishRollout(started, options, context) };
}

export async function finishRollout(started: Started, options: Options, context: Context): Promise<DeployReport> {
  const { plan, target } = started;
  const open = (earlier: Desired) => openCopies(earlier, options, target.context);
  const report = await runWithRollback(started, options.rollbackOnFailure, open);
  // Whoever has stopped the deploy, or has its lock by now, decides what comes next.
  const isSuperseded = target.context.signal.aborted && !context.signal.aborted;
  const ledger = (report.rollback ?? isSuperseded) ? undefined : await target.ledger.read().catch(() => undefined);
  const deployed = ledger && { release: target.release, plan, revision: report.revision, ledger };
  return { ...report, ...(deployed && nextCommands(deployed, options, context)) };
}
