import { installationOf, requireTools } from '../release/installations.js';
import { lastGood } from '../release/ledger/revisions.js';
import type { Release } from '../release/release.js';
import type { DeployReport } from '../release/report.js';
import { shipmentOf, type Shipment } from '../release/shipment.js';
import { info, warn, type Context } from '../system/context.js';
import { asWaybillError } from '../system/errors.js';
import { assertCommandsAllowed } from '../targets/cluster/commands.js';
import { Deployments } from '../trust/deployments.js';
import { readRecord } from '../trust/provenance.js';
import { openManifests, openTrustedBundle, unsealApps, type OpenBundle } from './open-bundle.js';
import type { DeployRequest, RolloutRequest } from './requests.js';
import { restore } from './restore.js';
import type { Result } from './results.js';
import { releaseOfBundle, withSite, type LockedSite } from './site.js';

export async function main(request: DeployRequest, context: Context): Promise<Result> {
  const manifests = await openManifests(request.bundle, request.store, context);
  const opened = manifests ?? (await openTrustedBundle(request.bundle.ref, request.store, context));
  return deployBundle(opened, manifests ? [] : request.bundle.profiles, request, context);
}

export async function deployBundle(
  { bundle, ref, signer }: Pick<OpenBundle, 'bundle' | 'ref' | 'signer'>,
  profiles: string[],
  request: RolloutRequest & Partial<DeployRequest>,
  context: Context,
): Promise<Extract<Result, { type: 'deployed' }>> {
  const release = releaseOfBundle(bundle, profiles);
  const shipment = shipmentOf(bundle, ref, release.profile, request.apps);
  assertCommandsAllowed(shipment.apps, request.allowCommands);
  if (request.target.targetDir === undefined) await requireTools(shipment.apps.map(installationOf), context);
  await unsealApps(shipment.apps, request.unsealKeys, context);
  const report = await onGitHub(shipment, release, request, context, () =>
    withSite(release, request.target, context, ({ locked }) =>
      locked(async (site) => {
        const first = await site.deploy(shipment);
        return first.outcome === 'failed' && request.rollbackOnFailure ? withRollback(first, request, site) : first;
      }),
    ),
  );
  return { type: 'deployed', data: { ...report, signer } };
}

/** Runs a deploy only after those that it requires, and records it, as far as the options ask for either. */
async function onGitHub(
  { bundle }: Shipment,
  release: Release,
  request: Partial<DeployRequest>,
  context: Context,
  deploy: () => Promise<DeployReport>,
) {
  const { requireDeployed: required = [], recordDeployment: records } = request;
  if (required.length === 0 && !records) return deploy();
  const deployments = new Deployments(request.store?.token, context);
  const deployed = { name: release.name, digest: bundle.digest, apps: request.apps ?? [] };
  for (const profile of required) await deployments.require(profile, deployed);
  if (!records) return deploy();

  const { repository, commit } = readRecord(bundle).origin;
  const isOwnCommit = repository?.toLowerCase().endsWith(`/${context.env.GITHUB_REPOSITORY?.toLowerCase() ?? ''}`);
  const end = await deployments.begin(release.profile, deployed, isOwnCommit ? commit : undefined);
  let report: DeployReport | undefined;
  try {
    return (report = await deploy());
  } finally {
    await end(report?.outcome === 'succeeded');
  }
}

/** Restores the last good revision under the same lock. Whatever comes of that, the first failure is still reported. */
async function withRollback(report: DeployReport, request: RolloutRequest, site: LockedSite): Promise<DeployReport> {
  const good = lastGood(site.revisions());
  if (!good) {
    warn(site.context, 'There is no good revision to roll back to, so the failed one stays.');
    return report;
  }
  info(site.context, `Revision ${report.revision} failed. Rolling back to revision ${good.revision}.`);
  try {
    return { ...report, rollback: await restore(good, request, site) };
  } catch (error) {
    const problems = [
      ...report.problems,
      { message: 'The rollback could not start.' },
      ...asWaybillError(error).problems,
    ];
    return { ...report, problems };
  }
}
