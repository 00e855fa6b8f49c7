import { desiredFromBundle, type Desired } from '../plan/desired.js';
import type { Release } from '../plan/release.js';
import type { DeployReport } from '../plan/view/report.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { Deployments } from '../trust/deployments.js';
import { openManifests, openTrustedBundle, releaseOfBundle } from './open/bundle.js';
import { orPreview } from './open/preview.js';
import type { Options } from './options.js';
import type { Result } from './results.js';
import { checkRollout, rollOut } from './rollout.js';

export async function deployCommand(options: Options, context: Context): Promise<Result> {
  const manifests = await openManifests(options, context);
  const opened = manifests ?? (await openTrustedBundle(options.bundle ?? '', options, context));
  const own = releaseOfBundle(opened.bundle, manifests ? [] : options.profiles, opened.profile);
  const { bundle, release } = await orPreview(opened.bundle, own, options, context);
  const desired = desiredFromBundle(bundle, opened.ref, release.profile, options.apps);
  if (desired.preview && options.recordDeployment)
    throw badInput(`A preview cannot be recorded as a deployment to ${release.profile}. Remove --record-deployment.`);
  await checkRollout(desired, options, context);

  const recordEnd = await beginOnGitHub({ ...desired, digest: opened.bundle.digest }, release, options, context);
  let report: DeployReport | undefined;
  try {
    const result = await rollOut(desired, release, options, context);
    if (result.type !== 'deployed') return result;
    report = result.data;
    return { ...result, data: { ...report, signer: opened.signer } };
  } finally {
    await recordEnd?.(report);
  }
}

/** Checks `--require-deployed`. With `--record-deployment` it starts the record, and returns how to end it. */
async function beginOnGitHub({ digest, origin }: Desired, release: Release, options: Options, context: Context) {
  const { requireDeployed, recordDeployment } = options;
  if (requireDeployed.length === 0 && !recordDeployment) return undefined;
  const deployments = new Deployments(options.token, context);
  const deployed = { name: release.name, digest, apps: options.apps, unchecked: options.noWait || undefined };
  for (const profile of requireDeployed) await deployments.require(profile, deployed);
  if (!recordDeployment) return undefined;
  const isOwnCommit = origin.repository
    ?.toLowerCase()
    .endsWith(`/${context.env.GITHUB_REPOSITORY?.toLowerCase() ?? ''}`);
  const commit = isOwnCommit ? origin.commit : undefined;
  const end = await deployments.begin(release.profile, deployed, commit);
  return async (ended: DeployReport | undefined) => {
    const report = ended?.outcome === 'succeeded' ? ended : undefined;
    const verified = report?.apps.flatMap(({ name, paused }) => (paused ? [] : name)) ?? [];
    const isPaused = report?.apps.some(({ paused }) => paused) ?? false;
    const state = !report ? 'failure' : isPaused ? 'pending' : report.skipped ? 'inactive' : 'success';
    await end(state);
    // A record cannot be edited, and the first one would vouch for the apps that were skipped or are paused.
    if (state !== 'success' && verified.length > 0)
      await deployments.recordSuccess(release.profile, { ...deployed, apps: verified }, commit);
  };
}
