// The targets that are reached through a shell. A deploy to a plain cluster does not load this.
import path from 'node:path';
import { parseHost } from '../clients/ssh/host.js';
import { machinesAt, type Destination, type Machine } from '../clients/ssh/machine.js';
import { controllersApi } from '../cluster/k0s/api.js';
import { K0S_DATA_FOLDER, readControllers } from '../cluster/k0s/k0sctl.js';
import { machinesTarget } from '../hosts/target.js';
import { loadConnection, type Connection, type KubeconfigOptions } from '../kube/config/kubeconfig.js';
import type { RevisionOptions } from '../plan/release.js';
import { fits, type Releases } from '../storage/find-release.js';
import { releasesOn } from '../storage/hosts/ledger-store.js';
import type { Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import type { Options } from './options.js';

interface Ssh {
  keyFolder: string;
  tunnel: AbortSignal;
  context: Context;
}

const machinesOf = (destinations: Destination[], { sshKey, knownHosts }: Options, { keyFolder, context }: Ssh) =>
  machinesAt(destinations, { key: sshKey, knownHosts }, keyFolder, context);

export function releasesInFolder(folder: string, given: Options, options: RevisionOptions, ssh: Ssh): Releases {
  const { hosts } = given;
  const { context } = ssh;
  if (given.k0sctl ?? given.kubeconfig)
    throw badInput('--target-dir is for plain files, which need no cluster. Give one or the other.');
  if (hosts.length > 0 && !folder.startsWith('/'))
    throw badInput(`On a host, --target-dir has to be absolute, and ${folder} is not.`);
  const destinations =
    hosts.length > 0
      ? hosts.map((text) => ({ host: parseHost(text), folder }))
      : [{ folder: path.resolve(context.cwd, folder) }];
  const machines = machinesOf(destinations, given, ssh);
  return {
    folder,
    list: async (namespace) => (await releasesOn(machines)).filter(fits({ namespace })),
    targetOf: (release) => machinesTarget({ release, options, machines, context }),
  };
}

export async function reachControllers(
  options: Options & KubeconfigOptions,
  ssh: Ssh,
): Promise<{ connection: Connection; controllers: Machine[] }> {
  const { context } = ssh;
  const folder = options.dataDir ?? K0S_DATA_FOLDER;
  const destinations = [
    ...(options.k0sctl ? readControllers(options.k0sctl, context) : []),
    ...options.hosts.map((text) => ({ host: parseHost(text), folder })),
  ];
  const controllers = machinesOf(destinations, options, ssh);
  // With controllers at hand, a kubeconfig that merely lies in the home folder is not taken for their cluster's.
  const [first] = (options.kubeconfig ?? options.context ?? context.env.KUBECONFIG) ? [] : controllers;
  const connection = first ? await controllersApi(first, ssh.tunnel, context) : loadConnection(options, context);
  return { connection, controllers };
}
