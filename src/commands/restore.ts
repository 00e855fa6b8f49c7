import { deployShipment } from '../release/deploy.js';
import type { Revision } from '../release/ledger/format.js';
import type { DeployReport } from '../release/report.js';
import { shipmentFromLedger } from '../release/restore.js';
import type { Session } from '../release/session.js';
import { unique } from '../system/collections.js';
import { enforce } from '../trust/policy.js';
import { policyOf, unsealApps } from './open-bundle.js';
import type { Options } from './options.js';

/** Deploys an earlier revision from the ledger's copies, which are verified like any other bundle. */
export async function restore(revision: Revision, options: Options, session: Session): Promise<DeployReport> {
  const { context } = session;
  const policy = policyOf(options, context);
  const shipment = await shipmentFromLedger(revision, session);
  const bundles = unique([shipment.bundle, ...shipment.apps.map(({ bundle }) => bundle)]);
  const [signer] = await Promise.all(bundles.map((bundle) => enforce(policy, bundle, context)));
  await unsealApps(shipment.apps, options, context);
  return { ...(await deployShipment(shipment, session)), signer };
}
