import type { Bundle } from '../bundle/bundle.js';
import { unseal } from '../bundle/seal.js';
import type { ShippedApp } from '../release/shipment.js';
import { fetchBundle, namesBundle } from '../stores/index.js';
import { parseReference } from '../stores/reference.js';
import type { StoreContext } from '../stores/store.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { keyText } from '../system/key-text.js';
import { readPublicKeys } from '../trust/keys.js';
import { enforce, requireTrust, type Policy, type TrustFacts } from '../trust/policy.js';
import type { Options } from './options.js';

export interface OpenBundle extends TrustFacts {
  bundle: Bundle;
  /** Pinned. */
  ref: string;
}

export function storeContext(options: Options, context: Context): StoreContext {
  return {
    ...context,
    token: options.token,
    retentionDays: options['retention-days'],
    plainHttp: options['plain-http'],
  };
}

export function policyOf(options: Options, context: Context): Policy | undefined {
  const { 'signer-repo': repo, 'signer-workflow': workflow, 'signer-ref': ref, 'trusted-root': trustedRoot } = options;
  if (!repo && (workflow ?? ref ?? trustedRoot))
    throw badInput('A workflow, a ref or a trusted root alone verifies nothing. Give --signer-repo too.');
  const keys = readPublicKeys(options['verify-key'], context);
  return repo || keys.length > 0
    ? { keys, identity: repo ? { repo, workflow, ref } : undefined, trustedRoot }
    : undefined;
}

/** Fetches a bundle and checks every hash, the pin and, if there is a policy, the signer. That is enough to look at it. */
export async function openBundle(given: string | undefined, options: Options, context: Context): Promise<OpenBundle> {
  const [reference, policy] = [parseReference(given ?? ''), policyOf(options, context)];
  const fetched = await fetchBundle(reference, storeContext(options, context));
  return { ...fetched, pinned: reference.pin !== undefined, signer: await enforce(policy, fetched.bundle, context) };
}

/** Opens a bundle to deploy it or to pass it on, for which it has to be known to be the intended one. */
export async function openTrustedBundle(
  given: string | undefined,
  options: Options,
  context: Context,
): Promise<OpenBundle> {
  const opened = await openBundle(given, options, context);
  requireTrust(opened, options['allow-unverified']);
  return opened;
}

export async function unsealApps(apps: ShippedApp[], options: Options, context: Context): Promise<void> {
  const sealed = apps.filter(({ entry }) => entry.files.some((file) => file.sealed));
  const keys = sealed.length > 0 ? keyText(options['unseal-key'], '--unseal-key', context) : '';
  for (const { bundle, entry } of sealed) await unseal(bundle, entry.files, keys);
}

/** Manifests that were rendered elsewhere, as a bundle of one profile. Undefined unless the options say that it is such. */
export async function openManifests(
  options: Options,
  context: Context,
): Promise<Pick<OpenBundle, 'bundle' | 'ref'> | undefined> {
  const { bundle: given = '', name, config, namespace } = options;
  if ((name ?? config ?? namespace) === undefined) return undefined;
  if (await namesBundle(given, context))
    throw badInput('A bundle has its own name, namespace and deployer. Remove --name, --namespace and --config.');
  if ((name ?? config) === undefined) throw badInput('Manifests need --name, or a --config that names them.');
  if (policyOf(options, context))
    throw badInput('A policy verifies a bundle, and these are plain manifests. Remove it.');
  const bundle = await (await import('./manifests.js')).bundleManifests(given, options, context);
  return { bundle, ref: `${given}#${bundle.digest}` };
}
