import path from 'node:path';
import { parseHost } from '../clients/ssh/host.js';
import { withMachines } from '../clients/ssh/machine.js';
import { Client } from '../kube/client.js';
import { loadConnection, type Connection } from '../kube/config/kubeconfig.js';
import type { Fleet } from '../release/machines/session.js';
import type { Release, Target } from '../release/release.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { chooseRelease, findRelease } from '../targets/cluster/find.js';
import { withControllersApi } from '../targets/cluster/k0s/api.js';
import { K0S_DATA_FOLDER, readControllers } from '../targets/cluster/k0s/k0sctl.js';
import { releasesOn } from '../targets/machines/ledger-store.js';
import type { ReleaseQuery, TargetRequest } from './requests.js';

/** Connects to the cluster for one release: the given one, or else the one that the options name. */
export function withTarget<T>(
  given: Release | ReleaseQuery,
  options: TargetRequest,
  context: Context,
  task: (target: Target) => Promise<T>,
): Promise<T> {
  const folder = options.dataDir ?? K0S_DATA_FOLDER;
  const destinations = [
    ...(options.k0sctl ? readControllers(options.k0sctl, context) : []),
    ...options.hosts.map((text) => ({ host: parseHost(text), folder })),
  ];
  return withMachines(destinations, options.ssh, context, (controllers) => {
    const connect = async (connection: Connection) => {
      const client = Client.connect(connection, context);
      try {
        const release = 'id' in given ? given : await findRelease(given, client);
        return await task({ release, options: options.options, client, controllers, context });
      } finally {
        await client.transport.close();
      }
    };
    // With controllers at hand, a kubeconfig that merely lies in the home folder is not taken for their cluster's.
    const [first] = (options.kubeconfig ?? options.context ?? context.env.KUBECONFIG) ? [] : controllers;
    return first ? withControllersApi(first, context, connect) : connect(loadConnection(options, context));
  });
}

/** The same for a release of plain files. */
export function withFleet<T>(
  given: Release | ReleaseQuery,
  options: TargetRequest,
  context: Context,
  task: (fleet: Fleet) => Promise<T>,
): Promise<T> {
  const { targetDir: folder = '', hosts } = options;
  if (options.k0sctl ?? options.kubeconfig)
    throw badInput('--target-dir is for plain files, which need no cluster. Give one or the other.');
  if (hosts.length > 0 && !folder.startsWith('/'))
    throw badInput(`On a host, --target-dir has to be absolute, and ${folder} is not.`);
  const destinations =
    hosts.length > 0
      ? hosts.map((text) => ({ host: parseHost(text), folder }))
      : [{ folder: path.resolve(context.cwd, folder) }];
  return withMachines(destinations, options.ssh, context, async (machines) => {
    const release = 'id' in given ? given : chooseRelease(given, await releasesOn(machines), folder);
    return task({ release, options: options.options, machines, context });
  });
}
