import { info, warn } from '../../system/context.js';
import { debugError } from '../../system/debug.js';
import { asWaybillError, type Problem } from '../../system/errors.js';
import type { Desired } from '../desired.js';
import { isHealthy } from '../results.js';
import { rollbackAfterFailure } from '../rollback/on-failure.js';
import { StoredBundles } from '../stored-bundles.js';
import type { DeployReport } from '../view/report.js';
import { runRevision } from './revision.js';
import { startUnderLock, type Started } from './start.js';
import { desiredOf } from './stored.js';

/**
 * Runs a plan and, if an app fails, rolls back under the same lock: `all` of the plan's apps, or else the failed
 * ones that ask for it. `open` verifies and unseals what the rollback deploys, and returns its signer. Whatever comes
 * of the rollback, the first failure is still reported.
 */
export async function runWithRollback(
  started: Started,
  all: boolean,
  open: (desired: Desired) => Promise<string | undefined>,
): Promise<DeployReport> {
  const { plan, target } = started;
  const { context } = target;
  const { report, results } = await runRevision(started);
  const failed = report.apps.filter(({ outcome }) => outcome === 'failed').map(({ name }) => name);
  const atomic = plan.apps.flatMap(({ name, bundled }) =>
    bundled.entry.rollbackOnFailure && failed.includes(name) ? name : [],
  );
  if (report.outcome !== 'failed' || (!all && atomic.length === 0)) return report;
  const rollback = report.apps.every(isHealthy)
    ? 'Every app is healthy, so nothing is rolled back.'
    : rollbackAfterFailure(await target.ledger.read(), report.revision, plan, results, { all, atomic });
  if (typeof rollback === 'string') return (warn(context, rollback), report);

  const goal = rollback.restores > 0 ? `revision ${rollback.restores}` : 'what was there before';
  info(context, `Revision ${report.revision} failed. Rolling back to ${goal}.`);
  try {
    const desired = {
      ...(await desiredOf(rollback, new StoredBundles(target))),
      liveBefore: started.liveBefore,
    };
    const signer = await open(desired);
    const second = await runRevision(await startUnderLock(target, { desire: () => desired }));
    return { ...report, rollback: { ...second.report, signer } };
  } catch (error) {
    debugError(context, error);
    const lead: Problem = { message: 'The rollback could not start.', code: 'rollback-failed' };
    return { ...report, problems: [...report.problems, lead, ...asWaybillError(error).problems] };
  }
}
