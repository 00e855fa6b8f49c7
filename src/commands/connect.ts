import path from 'node:path';
import { chooseProfile, type Bundle } from '../bundle/bundle.js';
import { parseHost } from '../clients/ssh/host.js';
import { withMachines } from '../clients/ssh/machine.js';
import { Client } from '../kube/client.js';
import { loadConnection, type Connection } from '../kube/config/kubeconfig.js';
import { releaseOf, type Release } from '../release/release.js';
import type { Target } from '../release/target.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import type { Cluster } from '../targets/cluster/access.js';
import { listReleases } from '../targets/cluster/find.js';
import { withControllersApi } from '../targets/cluster/k0s/api.js';
import { K0S_DATA_FOLDER, readControllers } from '../targets/cluster/k0s/k0sctl.js';
import { clusterTarget } from '../targets/cluster/target.js';
import { findRelease, fits, type Releases } from '../targets/find-release.js';
import { releasesOn } from '../targets/machines/ledger-store.js';
import { machinesTarget } from '../targets/machines/target.js';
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

export function withReleases<T>(
  request: TargetRequest,
  context: Context,
  task: (releases: Releases) => Promise<T>,
): Promise<T> {
  const { targetDir: folder, hosts, options } = request;
  if (folder === undefined) return withCluster(request, context, (access) => task(releasesIn(access)));
  if (request.k0sctl ?? request.kubeconfig)
    throw badInput('--target-dir is for plain files, which need no cluster. Give one or the other.');
  if (hosts.length > 0 && !folder.startsWith('/'))
    throw badInput(`On a host, --target-dir has to be absolute, and ${folder} is not.`);
  const destinations =
    hosts.length > 0
      ? hosts.map((text) => ({ host: parseHost(text), folder }))
      : [{ folder: path.resolve(context.cwd, folder) }];
  return withMachines(destinations, request.ssh, context, (machines) =>
    task({
      folder,
      list: async (namespace) => (await releasesOn(machines)).filter(fits({ namespace })),
      targetOf: (release) => machinesTarget({ release, options, machines, context }),
    }),
  );
}

export type ClusterAccess = Omit<Cluster, 'release'>;

export function releasesIn(access: ClusterAccess): Releases {
  return {
    list: (namespace) => listReleases(access.client, namespace),
    targetOf: (release) => clusterTarget({ ...access, release }),
  };
}

export function withCluster<T>(
  request: TargetRequest,
  context: Context,
  task: (access: ClusterAccess) => Promise<T>,
): Promise<T> {
  const folder = request.dataDir ?? K0S_DATA_FOLDER;
  const destinations = [
    ...(request.k0sctl ? readControllers(request.k0sctl, context) : []),
    ...request.hosts.map((text) => ({ host: parseHost(text), folder })),
  ];
  return withMachines(destinations, request.ssh, context, (controllers) => {
    const connect = async (connection: Connection) => {
      const client = Client.connect(connection, context);
      try {
        return await task({ options: request.options, client, controllers, context });
      } finally {
        await client.transport.close();
      }
    };
    // With controllers at hand, a kubeconfig that merely lies in the home folder is not taken for their cluster's.
    const [first] = (request.kubeconfig ?? request.context ?? context.env.KUBECONFIG) ? [] : controllers;
    return first ? withControllersApi(first, context, connect) : connect(loadConnection(request, context));
  });
}
