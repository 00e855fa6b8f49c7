import type { Bundle } from '../bundle/bundle.js';
import { deployShipment } from '../release/deploy.js';
import { installationOf, requireTools } from '../release/installations.js';
import { lastGood } from '../release/ledger/revisions.js';
import type { DeployReport } from '../release/report.js';
import { shipmentFromLedger } from '../release/restore.js';
import { withLock, type Session } from '../release/session.js';
import { shipmentOf } from '../release/shipment.js';
import { info, warn, type Context } from '../system/context.js';
import { asWaybillError } from '../system/errors.js';
import { releaseOfBundle, withTarget } from './cluster.js';
import { openBundle } from './open-bundle.js';
import type { Options } from './options.js';
import type { Result } from './results.js';

export async function main(options: Options, context: Context): Promise<Result> {
  const { bundle, ref } = await openBundle(options.bundle, options, context);
  return deployBundle(bundle, ref, options, context);
}

export async function deployBundle(bundle: Bundle, ref: string, options: Options, context: Context): Promise<Result> {
  const release = releaseOfBundle(bundle, options);
  const shipment = shipmentOf(bundle, ref, release.profile, options.app);
  await requireTools(shipment.apps.map(installationOf), context);
  const data = await withTarget(release, options, context, (target) =>
    withLock(target, async (session) => {
      const report = await deployShipment(shipment, session);
      return report.outcome === 'failed' && options['rollback-on-failure'] ? withRollback(report, session) : report;
    }),
  );
  return { type: 'deployed', data };
}

/** Restores the last good revision under the same lock. Whatever comes of that, the first failure is still reported. */
async function withRollback(report: DeployReport, session: Session): Promise<DeployReport> {
  const good = lastGood(session.ledger.data.revisions);
  if (!good) {
    warn(session.context, 'There is no good revision to roll back to, so the failed one stays.');
    return report;
  }
  info(session.context, `Revision ${report.revision} failed. Rolling back to revision ${good.revision}.`);
  try {
    return { ...report, rollback: await deployShipment(await shipmentFromLedger(good, session), session) };
  } catch (error) {
    const problems = [
      ...report.problems,
      { message: 'The rollback could not start.' },
      ...asWaybillError(error).problems,
    ];
    return { ...report, problems };
  }
}
