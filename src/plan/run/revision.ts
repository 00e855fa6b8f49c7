// Observe, decide, execute, record: one revision, on any target.
import { describeOwner } from '../../kube/marks.js';
import { describeRef } from '../../kube/object.js';
import { unique } from '../../system/collections.js';
import { info, warn } from '../../system/context.js';
import { debugError } from '../../system/debug.js';
import { asWaybillError, distinct, type Problem } from '../../system/errors.js';
import { shortDigest } from '../../system/hash.js';
import { some } from '../../system/words.js';
import { currentAuthor } from '../../trust/origin.js';
import { freezesAgainstAdoption } from '../decide/adoption.js';
import { wrongAnswerWarnings } from '../decide/answers.js';
import { assertNoneLeavesFrozen, heedFreezes, warnOrRefuse } from '../decide/frozen.js';
import { decide } from '../decide/index.js';
import { assertInstallable, assertNotNeeded } from '../decide/installations.js';
import { heedOlderCommits } from '../decide/older.js';
import { stillHolds } from '../decide/overlap.js';
import { assertSameKindOfRelease, assertSameRepository } from '../decide/ownership.js';
import { withWarnings, type Desired } from '../desired.js';
import { earlierSecretWarnings } from '../../secrets/deploy/rollback.js';
import type { Ledger } from '../../storage/ledger/format.js';
import { activeFreezes } from '../../storage/ledger/freezes.js';
import { recordIntent } from '../../storage/ledger/intent.js';
import { recordOutcome, type Ending } from '../../storage/ledger/outcome.js';
import { assertUnderstood } from '../../storage/ledger/parse.js';
import { latestNumber } from '../../storage/ledger/revisions.js';
import { trim } from '../../storage/ledger/trim.js';
import { announce } from '../view/notes.js';
import type { Observation } from '../observation.js';
import type { Plan } from '../plan.js';
import { summarise, type DeployReport, type Summary } from '../view/report.js';
import { isHealthy, joinResults, type Results } from '../results.js';
import { assertNoneMissing } from '../../secrets/deploy/supplied.js';
import { StalePlan, type Executor, type Target } from '../target.js';

/** A plan with what it was decided from, and the means to carry it out. */
export interface Planned {
  plan: Plan;
  desired: Desired;
  ledger: Ledger;
  observation: Observation;
  executor: Executor;
}

/** Works out what a revision would do, and throws if it should not start. It writes nothing. A plan for review will not run. */
export async function makePlan(wanted: Desired, target: Target, { isReview = false } = {}): Promise<Planned> {
  const { release, options, context } = target;
  const ledger = await target.ledger.read();
  const freezes = activeFreezes(ledger, new Date().toISOString());
  const current = heedOlderCommits({ desired: wanted, ledger, release, options });
  const desired = heedFreezes({ desired: current, ledger, release, options }, freezes, isReview);
  const inputs = { desired, ledger, release, options };
  assertUnderstood(ledger, desired.scope);
  assertSameRepository(inputs);
  assertSameKindOfRelease(inputs);
  assertInstallable(desired, ledger.installations);
  assertNotNeeded(desired, ledger.installations);
  const { observation, executor } = await target.observe(desired, ledger);
  const missing = observation.unsupplied?.filter(({ isLive }) => !isLive).map(({ secret }) => secret) ?? [];
  if (!isReview) assertNoneMissing(missing, ', and their live values cannot be read back');
  const plan = decide(inputs, observation);
  if (!isReview && !options.overrideFreeze) assertNoneLeavesFrozen(plan, freezes);

  const { inventory, installations } = plan.recovered;
  const found = [...inventory.map(({ ref }) => describeRef(ref)), ...installations.map(({ app }) => `folder ${app}`)];
  if (found.length > 0) {
    // They may be those of another app's first deploy, which began after the ledger was read.
    if (latestNumber(await target.ledger.refresh()) > plan.base) return makePlan(wanted, target, { isReview });
    const lost = `Release ${describeOwner(release.owner)} has no ledger, so its history is lost.`;
    warn(context, `${lost} A deploy takes what has its marks back into the inventory: ${some(found)}.`);
  }
  const warnings = [
    ...warnOrRefuse(await freezesAgainstAdoption(observation, target), options, isReview),
    ...(plan.warnings ?? []),
    ...wrongAnswerWarnings(observation),
    ...(await earlierSecretWarnings({ plan, desired, ledger }, target)),
  ];
  return { plan, desired: withWarnings(desired, warnings), ledger, observation, executor: executor(plan) };
}

/** Makes one revision, under the lock. Until the intent is recorded a failure throws; from then on it is reported. */
export async function runRevision(
  planned: Planned,
  target: Target,
): Promise<{ report: DeployReport; results: Results }> {
  const { plan } = planned;
  const { release, context } = target;
  const revision = latestNumber(await begin(planned, target));
  const notes = announce(planned, context);
  info(context, `${describeStart(plan)} as revision ${revision} of ${describeOwner(release.owner)}.`);

  const { results, ending } = await execute(planned, revision, target);
  const record = (current: Ledger) =>
    trim(
      recordOutcome(current, { before: planned.ledger, revision }, plan, results, ending),
      plan.scope,
      target.options.historyLimit,
    );
  const errors = [...results.errors];
  await target.ledger.close(record).catch((error: unknown) => {
    errors.push(asWaybillError(error));
    if (!context.signal.aborted)
      warn(context, 'The outcome could not be recorded. The next deploy will correct the ledger.');
  });

  const reported = new Map(results.apps.map((app) => [app.name, app]));
  const apps = plan.apps.map(({ name, installation: { deployer, needs } }) => {
    const { outcome = 'skipped', seconds = 0, stoppedEarly, paused } = reported.get(name) ?? {};
    return { name, deployer: deployer.name, needs, outcome, seconds, stoppedEarly, paused };
  });
  const report: DeployReport = {
    ...{ name: release.name, profile: release.profile, namespace: release.namespace },
    ...{ digest: plan.digest, ref: plan.ref, revision, restores: plan.restores },
    outcome: ending.outcome === 'succeeded' && errors.length > 0 ? 'failed' : ending.outcome,
    apps,
    ...notes,
    ...conclude(plan, { ...results, errors }, target),
  };
  return { report, results };
}

function describeStart({ action, restores, digest, removedApps, steps }: Plan): string {
  if (action === 'delete') return `Deleting ${some(removedApps)}`;
  if (restores !== 0) return `Deploying ${shortDigest(digest)}`;
  const givesBack = steps.some((step) => 'action' in step && ['release', 'handBack'].includes(step.action));
  return givesBack ? 'Undoing the takeover' : `Removing ${some(removedApps)}`;
}

/** Removes a release's objects and then its ledger, under the lock. After a failure the ledger stays, for another try. */
export async function runDeletion(planned: Planned, target: Target): Promise<Summary & { problems: Problem[] }> {
  const { plan, executor } = planned;
  const pending = await begin(planned, target);
  announce(planned, target.context);
  const { results, ending } = await execute(planned, latestNumber(pending), target);
  const finish = async () => {
    if (ending.outcome !== 'succeeded')
      return void (await target.ledger.close((current) =>
        recordOutcome(current, { before: planned.ledger }, plan, results, ending),
      ));
    await target.ledger.erase();
    return executor.finishDeletion?.(results);
  };
  const last = await finish().catch((error: unknown) => ({ errors: [asWaybillError(error)] }));
  return conclude(plan, joinResults(results, last ?? {}), target);
}

/** Stores what a rollback will need, and records the intent. */
async function begin({ plan, desired, ledger, executor }: Planned, target: Target): Promise<Ledger> {
  const originals = await executor.prepare();
  const author = { ...currentAuthor(target.context.env), claim: target.claim };
  return target.ledger.update(async (current) => {
    if (!stillHolds(plan, ledger, current)) throw new StalePlan();
    let withCopies = current;
    for (const bundle of unique([...desired.apps.map((app) => app.bundle), desired.bundle]))
      if (bundle) withCopies = await target.ledger.withBundle(withCopies, bundle);
    return recordIntent(withCopies, plan, {
      originals,
      preview: target.options.preview,
      author: { ...author, time: new Date().toISOString() },
    });
  });
}

/** Deploys the apps, and prunes only if all of them became healthy. */
async function execute(
  { plan, executor }: Planned,
  revision: number,
  { context: { signal } }: Target,
): Promise<{ results: Results; ending: Ending }> {
  const deployed = await executor.apply(revision);
  const isApplied = deployed.errors.length === 0 && deployed.apps.filter(isHealthy).length === plan.apps.length;
  const isPruned = isApplied && !signal.aborted;
  const all = joinResults(deployed, isPruned ? await executor.prune() : {});
  if (isPruned && all.errors.length === 0) return { results: all, ending: { outcome: 'succeeded' } };

  const results = joinResults(all, { errors: signal.aborted ? [asWaybillError(signal.reason)] : [] });
  const error = results.errors[0]?.problems[0]?.message.split('\n')[0]?.slice(0, 300);
  return {
    results,
    ending: { outcome: signal.aborted ? 'interrupted' : 'failed', applied: isApplied || undefined, error },
  };
}

/** Sums up the results, and logs what a user should not miss in them. */
function conclude(plan: Plan, { steps, errors }: Results, { context }: Target): Summary & { problems: Problem[] } {
  const summary = summarise(plan, steps);
  for (const { action, object, reason = '', overwritten } of summary.changes) {
    const name = describeRef(object);
    if (overwritten) warn(context, `${name} had been edited by hand. Restored: ${overwritten.join(', ')}.`);
    if (action === 'keep') info(context, `Kept ${name}: ${reason}.`);
    if (action === 'terminating') info(context, `${name} is not gone yet: ${reason}.`);
  }
  for (const { step } of steps)
    if (step.type === 'object' && step.action === 'unchanged' && step.reason)
      warn(context, `${describeRef(step.ref)}: ${step.reason}.`);
  for (const error of errors) debugError(context, error);
  return { ...summary, problems: distinct(errors.flatMap(({ problems }) => problems)) };
}
