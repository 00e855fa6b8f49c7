import type { Revision } from '../release/ledger/format.js';
import type { DeployReport } from '../release/report.js';
import { shipmentFromLedger } from '../release/restore.js';
import { unique } from '../system/collections.js';
import { assertCommandsAllowed } from '../targets/cluster/commands.js';
import { enforce } from '../trust/policy.js';
import { policyOf, unsealApps } from './open-bundle.js';
import type { RevisionRequest } from './requests.js';
import type { LockedSite } from './site.js';

/** Deploys an earlier revision from the ledger's copies, which are verified like any other bundle. */
export async function restore(revision: Revision, request: RevisionRequest, site: LockedSite): Promise<DeployReport> {
  const { context } = site;
  const policy = policyOf(request.policy, context);
  const shipment = await shipmentFromLedger(revision, site.release, site.load);
  const bundles = unique([shipment.bundle, ...shipment.apps.map(({ bundle }) => bundle)]);
  const [signer] = await Promise.all(bundles.map((bundle) => enforce(policy, bundle, context)));
  assertCommandsAllowed(shipment.apps, request.allowCommands);
  await unsealApps(shipment.apps, request.unsealKeys, context);
  return { ...(await site.deploy(shipment)), signer };
}
