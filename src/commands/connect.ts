import { chooseProfile, type Bundle } from '../bundle/bundle.js';
import type { Machine } from '../clients/ssh/machine.js';
import { Client } from '../kube/client.js';
import { loadConnection, type Connection } from '../kube/config/kubeconfig.js';
import { releaseOf, type Release } from '../release/release.js';
import type { Target } from '../release/target.js';
import type { Context } from '../system/context.js';
import type { Cluster } from '../targets/cluster/access.js';
import { listReleases } from '../targets/cluster/find.js';
import { clusterTarget } from '../targets/cluster/target.js';
import { findRelease, type Releases } from '../targets/find-release.js';
import { onlyProfile } from './from-options.js';
import type { ReleaseQuery, TargetRequest } from './requests.js';

export function releaseOfBundle(bundle: Bundle, profiles: string[], usual?: string): Release {
  const [profile, { namespace }] = chooseProfile(bundle, onlyProfile(profiles) ?? usual);
  return releaseOf(bundle.waybill.name, profile, namespace);
}

/** Connects to the target of one release: the given one, or else the one whose ledger a query finds. */
export function withTarget<T>(
  given: Release | ReleaseQuery,
  request: TargetRequest,
  context: Context,
  task: (target: Target) => Promise<T>,
): Promise<T> {
  return withReleases(request, context, async (releases) =>
    task(releases.targetOf('id' in given ? given : await findRelease(given, releases))),
  );
}

export async function withReleases<T>(
  request: TargetRequest,
  context: Context,
  task: (releases: Releases) => Promise<T>,
): Promise<T> {
  const { targetDir } = request;
  if (targetDir === undefined) return withCluster(request, context, (access) => task(releasesIn(access)));
  return (await import('./connect-hosts.js')).withReleasesInFolder(targetDir, request, context, task);
}

export type ClusterAccess = Omit<Cluster, 'release'>;

export function releasesIn(access: ClusterAccess): Releases {
  return {
    list: (namespace) => listReleases(access.client, namespace),
    targetOf: (release) => clusterTarget({ ...access, release }),
  };
}

export async function withCluster<T>(
  request: TargetRequest,
  context: Context,
  task: (access: ClusterAccess) => Promise<T>,
): Promise<T> {
  const connect = async (connection: Connection, controllers: Machine[]) => {
    const client = Client.connect(connection, context);
    try {
      return await task({ options: request.options, client, controllers, context });
    } finally {
      await client.transport.close();
    }
  };
  if (!request.k0sctl && request.hosts.length === 0) return connect(loadConnection(request, context), []);
  return (await import('./connect-hosts.js')).withControllers(request, context, connect);
}
