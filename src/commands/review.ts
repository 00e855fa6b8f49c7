import type { Desired } from '../plan/desired.js';
import { makePlan, type Planned } from '../plan/run/make-plan.js';
import type { Attempt } from '../plan/run/start.js';
import type { Target } from '../plan/target.js';
import { announce } from '../plan/view/report.js';
import { planValue } from '../plan/view/value.js';
import { errorJson, refusal } from '../system/errors.js';
import type { Options } from './options.js';
import type { Comparison, Result } from './results.js';

/** A plan as a reviewer sees it. */
async function comparisonOf(planned: Planned, target: Target): Promise<Comparison> {
  const { name, profile, namespace } = target.release;
  const { action, digest, ref, restores } = planned.plan;
  const { notes } = planned;
  announce(notes, target.context);
  const summary = await (await import('../plan/view/diff/plan.js')).describePlan(planned, target);
  const bundle = action === 'delete' ? {} : { digest, ref };
  return { name, profile, namespace, action, ...bundle, restores, ...notes, plan: planValue(planned.plan), ...summary };
}

export async function review(desired: Desired, target: Target): Promise<Comparison> {
  return comparisonOf(await makePlan(desired, target, { isReview: true }), target);
}

/** The result of `--dry-run`. */
export async function dryRunOf(desired: Desired, target: Target): Promise<Result> {
  return { type: 'compared', data: await review(desired, target), failOnChange: false };
}

/** Whether a plan is the one that `--plan` names. Without that option, any is. */
export const isApproved = (options: Options) => (planned: Planned) =>
  options.plan === undefined || options.plan.trim() === planValue(planned.plan);

/** The result to end with if a plan is not the approved one. */
export async function refuseUnapproved(attempt: Attempt): Promise<Result> {
  const comparison = await comparisonOf(attempt, attempt.target);
  const error = refusal(
    'plan-changed',
    'The plan is not the one that was approved, so nothing was changed. The bundle, the target or a live object has changed since. ' +
      `Review the new plan, and run it with --plan ${comparison.plan ?? ''}.`,
  );
  return { type: 'compared', data: { ...comparison, error: errorJson(error) }, failOnChange: false };
}
