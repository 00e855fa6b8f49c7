import type { BundledApp } from '../../bundle/app.js';
import { chooseProfile, type Bundle } from '../../bundle/bundle.js';
import type { Desired } from '../../plan/desired.js';
import { releaseOf, type Release } from '../../plan/release.js';
import { assertCommandsAllowed } from '../../rollout/commands/plan.js';
import { unseal } from '../../secrets/seal.js';
import { fetchBundle, namesBundle } from '../../stores/index.js';
import { parseReference } from '../../stores/reference.js';
import type { StoreContext } from '../../stores/store.js';
import { unique } from '../../system/collections.js';
import type { Context } from '../../system/context.js';
import { badInput } from '../../system/errors.js';
import { keyText } from '../../system/files.js';
import type { Policy } from '../../trust/identity.js';
import { readPublicKeys } from '../../trust/keys.js';
import { enforce, requireTrust } from '../../trust/policy.js';
import { onlyProfile, type Options } from '../options.js';
import type { OpenBundle } from '../results.js';

export function storeContext({ token, retentionDays, plainHttp }: Options, context: Context): StoreContext {
  return { ...context, token, retentionDays, plainHttp };
}

function policyOf(options: Options, context: Context): Policy | undefined {
  const { signerRepo: repo, signerWorkflow: workflow, signerRef: ref, trustedRoot } = options;
  if (!repo && (workflow ?? ref ?? trustedRoot))
    throw badInput('A workflow, a ref or a trusted root alone verifies nothing. Give --signer-repo too.');
  const keys = readPublicKeys(options.verifyKeys, context);
  return repo || keys.length > 0
    ? { keys, identity: repo ? { repo, workflow, ref } : undefined, trustedRoot }
    : undefined;
}

/** Fetches a bundle and checks every hash, the pin and, if there is a policy, the signer. That is enough to look at it. */
export async function openBundle(ref: string, options: Options, context: Context): Promise<OpenBundle> {
  const [reference, policy] = [parseReference(ref), policyOf(options, context)];
  if (reference.store === 'release')
    return (await import('./release.js')).openRelease(reference, policy, options, context);
  const fetched = await fetchBundle(reference, storeContext(options, context));
  return { ...fetched, pinned: reference.pin !== undefined, signer: await enforce(policy, fetched.bundle, context) };
}

/** Opens a bundle to deploy it or to pass it on, for which it has to be known to be the intended one. */
export async function openTrustedBundle(ref: string, options: Options, context: Context): Promise<OpenBundle> {
  const opened = await openBundle(ref, options, context);
  requireTrust(opened, options.allowUnverified);
  return opened;
}

export async function unsealApps(apps: BundledApp[], given: string[], context: Context): Promise<void> {
  const sealed = apps.filter(({ entry }) => entry.files.some((file) => file.sealed));
  const keys = sealed.length > 0 ? keyText(given, '--unseal-key', context) : '';
  for (const { bundle, entry } of sealed) await unseal(bundle, entry.files, keys);
}

/** Treats the ledger's copies of bundles like any other: verifies, checks for commands and unseals. Returns who signed. */
export async function openCopies(
  { bundle, apps, skipCommands }: Desired,
  options: Options,
  context: Context,
): Promise<string | undefined> {
  const policy = policyOf(options, context);
  // A bundle that was put together from several has no signature, and its apps are not read from it.
  const bundles = unique(apps.length > 0 ? apps.map((app) => app.bundle) : [bundle]).filter(
    (each) => each !== undefined,
  );
  const [signer] = await Promise.all(bundles.map((each) => enforce(policy, each, context)));
  if (!skipCommands) assertCommandsAllowed(apps, options.allowCommands, ', or roll back with --skip-commands');
  await unsealApps(apps, options.unsealKeys, context);
  return signer;
}

/** Manifests that were rendered elsewhere, as a bundle of one profile. Undefined unless the options say that it is such. */
export async function openManifests(
  options: Options,
  context: Context,
): Promise<Pick<OpenBundle, 'bundle' | 'ref' | 'signer' | 'profile'> | undefined> {
  const { bundle: given = '', name, config, namespace } = options;
  if ((name ?? config ?? namespace) === undefined) return undefined;
  if (await namesBundle(given, context))
    throw badInput('A bundle has its own name, namespace and deployer. Remove --name, --namespace and --config.');
  if ((name ?? config) === undefined) throw badInput('Manifests need --name, or a --config that names them.');
  if (policyOf(options, context))
    throw badInput('Plain manifests have no signature to verify. Remove --verify-key and --signer-repo.');
  const bundle = await (await import('./manifests.js')).bundleManifests(given, options, context);
  return { bundle, ref: `${given}#${bundle.digest}` };
}

export function releaseOfBundle(bundle: Bundle, profiles: string[], usual?: string): Release {
  const [profile, { namespace }] = chooseProfile(bundle, onlyProfile(profiles) ?? usual);
  return releaseOf(bundle.waybill.name, profile, namespace);
}
