// The targets that are reached through a shell. A deploy to a plain cluster does not load this.
import path from 'node:path';
import { parseHost } from '../clients/ssh/host.js';
import { withMachines, type Machine } from '../clients/ssh/machine.js';
import { loadConnection, type Connection } from '../kube/config/kubeconfig.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { withControllersApi } from '../cluster/k0s/api.js';
import { K0S_DATA_FOLDER, readControllers } from '../cluster/k0s/k0sctl.js';
import { fits, type Releases } from '../storage/find-release.js';
import { releasesOn } from '../storage/hosts/ledger-store.js';
import { machinesTarget } from '../hosts/target.js';
import type { TargetRequest } from './requests.js';

export function withReleasesInFolder<T>(
  folder: string,
  request: TargetRequest,
  context: Context,
  task: (releases: Releases) => Promise<T>,
): Promise<T> {
  const { hosts, options } = request;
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

export function withControllers<T>(
  request: TargetRequest,
  context: Context,
  task: (connection: Connection, controllers: Machine[]) => Promise<T>,
): Promise<T> {
  const folder = request.dataDir ?? K0S_DATA_FOLDER;
  const destinations = [
    ...(request.k0sctl ? readControllers(request.k0sctl, context) : []),
    ...request.hosts.map((text) => ({ host: parseHost(text), folder })),
  ];
  return withMachines(destinations, request.ssh, context, (controllers) => {
    const connect = (connection: Connection) => task(connection, controllers);
    // With controllers at hand, a kubeconfig that merely lies in the home folder is not taken for their cluster's.
    const [first] = (request.kubeconfig ?? request.context ?? context.env.KUBECONFIG) ? [] : controllers;
    return first ? withControllersApi(first, context, connect) : connect(loadConnection(request, context));
  });
}
