// A rollback is a deploy from the ledger's own copies.
import { appsOf } from '../bundle/app.js';
import { chooseProfile, type Bundle } from '../bundle/bundle.js';
import { cached, pick } from '../system/collections.js';
import { info, warn } from '../system/context.js';
import { debugError } from '../system/debug.js';
import { asWaybillError, type Problem } from '../system/errors.js';
import { readRecord } from '../trust/provenance.js';
import { chooseRollback, rollbackAfterFailure, type Rollback, type WantedRevision } from './decide/rollback.js';
import { inScope, type Desired } from './desired.js';
import { runningApps } from './ledger/revisions.js';
import { withFreshPlan } from './locking.js';
import type { DeployReport } from './report.js';
import { isHealthy } from './results.js';
import { runRevision, type Planned } from './runner.js';
import { unlessDamaged, type Target } from './target.js';

/** What the `rollback` command wants. The apps that the latest deploy had paused stay as they are. */
export async function desiredByRollback(wanted: WantedRevision, target: Target): Promise<Desired> {
  const ledger = await target.ledger.read();
  const load = loaderFor(target);
  const latest = ledger.revisions.findLast(({ restores }) => restores === undefined);
  const bundle = latest && (await load(latest.digest).catch(unlessDamaged));
  const paused = (bundle && chooseProfile(bundle, target.release.profile)[1].paused) ?? [];
  return desiredOf(chooseRollback(ledger, wanted, paused), target, load);
}

/**
 * Runs a plan and, if an app fails, rolls the plan's apps back under the same lock. `open` verifies and unseals what the
 * rollback deploys, and returns its signer. Whatever comes of the rollback, the first failure is still reported.
 */
export async function runWithRollback(
  planned: Planned,
  target: Target,
  open: (desired: Desired) => Promise<string | undefined>,
): Promise<DeployReport> {
  const { context } = target;
  const { report, results } = await runRevision(planned, target);
  if (report.outcome !== 'failed') return report;
  const rollback = report.apps.every(isHealthy)
    ? 'Every app is healthy, so nothing is rolled back.'
    : rollbackAfterFailure(await target.ledger.read(), planned.plan, results);
  if (typeof rollback === 'string') return (warn(context, rollback), report);

  const goal = rollback.restores > 0 ? `revision ${rollback.restores}` : 'what was there before';
  info(context, `Revision ${report.revision} failed. Rolling back to ${goal}.`);
  try {
    const desired = await desiredOf(rollback, target, loaderFor(target));
    const signer = await open(desired);
    const second = await withFreshPlan(
      () => desired,
      target,
      (plan) => runRevision(plan, target),
    );
    return { ...report, rollback: { ...second.report, signer } };
  } catch (error) {
    debugError(context, error);
    const lead: Problem = { message: 'The rollback could not start.', code: 'rollback-failed' };
    return { ...report, problems: [...report.problems, lead, ...asWaybillError(error).problems] };
  }
}

type Loader = (digest: string) => Promise<Bundle>;

function loaderFor({ ledger }: Target): Loader {
  const bundles = new Map<string, Promise<Bundle>>();
  return (digest) => cached(bundles, digest, () => ledger.loadBundle(digest));
}

async function desiredOf({ apps, ...rollback }: Rollback, target: Target, load: Loader): Promise<Desired> {
  const loadApps = async (digests: Record<string, string>) => {
    const all = Object.entries(digests).map(async ([name, digest]) =>
      appsOf(await load(digest), target.release.profile, [name]),
    );
    return (await Promise.all(all)).flat();
  };
  const leftAlone = pick(runningApps(await target.ledger.read()), (app) => !inScope(rollback.scope, app));
  const [bundle, restored, others] = await Promise.all([
    rollback.restores > 0 ? load(rollback.digest) : undefined,
    loadApps(apps),
    loadApps(leftAlone),
  ]);
  return {
    ...rollback,
    action: 'rollback',
    bundle,
    origin: bundle ? readRecord(bundle).origin : {},
    apps: restored,
    others,
  };
}
