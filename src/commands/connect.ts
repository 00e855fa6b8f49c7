import { chooseProfile, type Bundle } from '../bundle/bundle.js';
import type { Machine } from '../clients/ssh/machine.js';
import { Client } from '../kube/client.js';
import { loadConnection, type Connection } from '../kube/config/kubeconfig.js';
import type { Desired } from '../plan/desired.js';
import { releaseOf, type Release } from '../plan/release.js';
import type { Target } from '../plan/target.js';
import type { Context } from '../system/context.js';
import type { Cluster } from '../cluster/access.js';
import { listReleases } from '../storage/cluster/find.js';
import { clusterTarget } from '../cluster/target.js';
import { findByApps, findRelease, type Releases } from '../storage/find-release.js';
import { onlyProfile } from './from-options.js';
import type { ReleaseQuery, TargetRequest } from './requests.js';

export function releaseOfBundle(bundle: Bundle, profiles: string[], usual?: string): Release {
  const [profile, { namespace }] = chooseProfile(bundle, onlyProfile(profiles) ?? usual);
  return releaseOf(bundle.waybill.name, profile, namespace);
}

/** Connects to the target of the release whose ledger a query finds. */
export function withTarget<T>(
  query: ReleaseQuery,
  request: TargetRequest,
  context: Context,
  task: (target: Target) => Promise<T>,
): Promise<T> {
  return withReleases(request, context, async (releases) =>
    task(releases.targetOf(await findRelease(query, releases))),
  );
}

/** Adds what a bundle says of its own deploy to what the user has asked for. */
export function targetRequestFor(
  { bundle, origin }: Desired,
  { profile }: Release,
  request: TargetRequest,
  { env }: Context,
): TargetRequest {
  const named = request.context === undefined ? bundle && chooseProfile(bundle, profile)[1].context : undefined;
  // The runs of two pushes can finish out of order. A re-run, or the bundle of another commit, is someone's choice.
  const isFirstRunOfPush = env.GITHUB_EVENT_NAME === 'push' && env.GITHUB_RUN_ATTEMPT === '1';
  const isPushed = isFirstRunOfPush && origin.commit !== undefined && origin.commit === env.GITHUB_SHA;
  return {
    ...request,
    ...(named && { context: named, contextOfProfile: profile }),
    options: { ...request.options, skipOlder: request.options.skipOlder || isPushed },
  };
}

/** Connects to the target of a bundle's release. */
export function withTargetOfBundle<T>(
  { bundle }: Desired,
  release: Release,
  request: TargetRequest,
  context: Context,
  task: (target: Target) => Promise<T>,
): Promise<T> {
  const apps = bundle && chooseProfile(bundle, release.profile)[1].homeInferredFrom;
  return withReleases(request, context, async (releases) =>
    task(releases.targetOf(apps ? await findByApps(release, apps, releases) : release)),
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
