import { chooseProfile, type Bundle } from '../bundle/bundle.js';
import { Client } from '../kube/client.js';
import { loadConnection } from '../kube/config/kubeconfig.js';
import { findRelease } from '../release/ledger/find.js';
import { releaseOf, type Release, type Target } from '../release/release.js';
import type { Context } from '../system/context.js';
import { onlyProfile, type Options } from './options.js';

export function releaseOfBundle(bundle: Bundle, options: Options): Release {
  const [profile, { namespace }] = chooseProfile(bundle, onlyProfile(options));
  return releaseOf(bundle.waybill.name, profile, namespace);
}

/** Connects to the cluster for one release: the given one, or else the one that the options name. */
export async function withTarget<T>(
  given: Release | undefined,
  options: Options,
  context: Context,
  task: (target: Target) => Promise<T>,
): Promise<T> {
  const wanted = { name: options.name ?? '', namespace: options.namespace, profile: onlyProfile(options) };
  const client = Client.connect(loadConnection(options, context), context);
  const releaseOptions = {
    timeout: options.timeout,
    wait: !options['no-wait'],
    grace: options.grace,
    lockTimeout: options['lock-timeout'] ?? options.timeout,
    lockTtl: Math.max(options['lock-ttl'], 1000),
    historyLimit: options['history-limit'],
    adopt: options.adopt,
    pruneKinds: options['prune-kind'],
  };
  try {
    return await task({
      release: given ?? (await findRelease(wanted, client)),
      options: releaseOptions,
      client,
      context,
    });
  } finally {
    await client.transport.close();
  }
}
