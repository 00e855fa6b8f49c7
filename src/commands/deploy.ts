import { desiredFromBundle, type Desired } from '../plan/desired.js';
import type { Release } from '../plan/release.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { Deployments } from '../trust/deployments.js';
import { releaseOfBundle } from './connect.js';
import { openManifests, openTrustedBundle } from './open-bundle.js';
import { orPreview } from './preview.js';
import type { DeployRequest } from './requests.js';
import type { Result } from './results.js';
import { checkRollout, rollOut } from './rollout.js';

export async function main(request: DeployRequest, context: Context): Promise<Result> {
  const manifests = await openManifests(request.bundle, request.store, context);
  const opened = manifests ?? (await openTrustedBundle(request.bundle.ref, request.store, context));
  const own = releaseOfBundle(opened.bundle, manifests ? [] : request.bundle.profiles, opened.profile);
  const { bundle, release } = await orPreview(opened.bundle, own, request, context);
  const desired = desiredFromBundle(bundle, opened.ref, release.profile, request.apps);
  if (desired.preview && request.recordDeployment)
    throw badInput(`A preview cannot be recorded as a deployment to ${release.profile}. Remove --record-deployment.`);
  await checkRollout(desired, request, context);
  const asOpened = { ...desired, digest: opened.bundle.digest };
  const result = await onGitHub(asOpened, release, request, context, () => rollOut(desired, release, request, context));
  return result.type === 'deployed' ? { ...result, data: { ...result.data, signer: opened.signer } } : result;
}

/** Runs a deploy only after those that it requires, and records it, as far as the request asks for either. */
async function onGitHub(
  { digest, origin }: Desired,
  release: Release,
  request: DeployRequest,
  context: Context,
  deploy: () => Promise<Result>,
) {
  const { requireDeployed, recordDeployment } = request;
  if (requireDeployed.length === 0 && !recordDeployment) return deploy();
  const deployments = new Deployments(request.store.token, context);
  const deployed = {
    name: release.name,
    digest,
    apps: request.apps,
    unchecked: !request.target.options.wait || undefined,
  };
  for (const profile of requireDeployed) await deployments.require(profile, deployed);
  if (!recordDeployment) return deploy();

  const isOwnCommit = origin.repository
    ?.toLowerCase()
    .endsWith(`/${context.env.GITHUB_REPOSITORY?.toLowerCase() ?? ''}`);
  const commit = isOwnCommit ? origin.commit : undefined;
  const end = await deployments.begin(release.profile, deployed, commit);
  let result: Result | undefined;
  try {
    return (result = await deploy());
  } finally {
    const report = result?.type === 'deployed' && result.data.outcome === 'succeeded' ? result.data : undefined;
    const verified = report?.apps.flatMap(({ name, paused }) => (paused ? [] : name)) ?? [];
    const isPaused = report?.apps.some(({ paused }) => paused) ?? false;
    const state = !report ? 'failure' : isPaused ? 'pending' : report.skipped ? 'inactive' : 'success';
    await end(state);
    // A record cannot be edited, and the first one would vouch for the apps that were skipped or are paused.
    if (state !== 'success' && verified.length > 0)
      await deployments.recordSuccess(release.profile, { ...deployed, apps: verified }, commit);
  }
}
