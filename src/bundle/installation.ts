import { describeObjectOwner, keyOfOwner, type ToolRecord } from '../kube/ownership.js';
import { badInput, refusal, type Place } from '../system/errors.js';
import type { BundledApp } from './app.js';
import type { DeployerChoice, DeployerName, OptionsOf } from './deployers.js';

/** One app under one deployer, whose tool may keep a record of its own, such as a Helm release. */
export interface Installation {
  app: string;
  namespace: string;
  needs: string[];
  deployer: DeployerChoice;
  tools: Record<string, string>;
}

export type InstallationOf<N extends DeployerName> = Omit<Installation, 'deployer'> & {
  deployer: { name: N; options: OptionsOf<N> };
};

export function installationOf({ name, entry: { namespace, needs, deployer, tools } }: BundledApp): Installation {
  return { app: name, namespace, needs, deployer, tools };
}

export const helmReleaseOf = ({ app, deployer }: Pick<InstallationOf<'helm'>, 'app' | 'deployer'>) =>
  deployer.options.releaseName ?? app;

/** The name of an app's Helm release, or else its own. An importer may rename the app, and that name stays. */
export const lastingNameOf = ({ app, deployer }: Pick<Installation, 'app' | 'deployer'>) =>
  deployer.name === 'helm' ? helmReleaseOf({ app, deployer }) : app;
export const k0sStackOf = ({ app, deployer }: Pick<InstallationOf<'k0s'>, 'app' | 'deployer'>) =>
  deployer.options.stack ?? app;

/** k0s keeps these folders for itself, and applies nothing that is written there. */
const K0S_OWN_STACKS = ['api-config', 'autopilot', 'bootstraprbac', 'etcd-member', 'helm', 'windows'];

export function assertStackIsApplied(stack: string, place?: Place): void {
  if (K0S_OWN_STACKS.includes(stack))
    throw badInput(`k0s ignores a stack named "${stack}". Give the app "deploy: {k0s: {stack: ${stack}-app}}".`, place);
}

export function kappAppOf({ app, namespace, deployer: { options } }: InstallationOf<'kapp'>) {
  return { name: options.app ?? app, namespace: options.appNamespace ?? namespace };
}

export function kptInventoryOf({ app, deployer }: InstallationOf<'kpt'>) {
  if (deployer.options.inventory) return deployer.options.inventory;
  throw refusal('bundle-damaged', `App "${app}" has no kpt inventory in the bundle. Render it again.`);
}

export function folderOf({ app, deployer }: Installation): string {
  return (deployer.name === 'files' ? deployer.options.path : undefined) ?? app;
}

/** The record that an installation's deployer keeps in the target, if it keeps one. */
export function recordOf(installation: Installation): ToolRecord | undefined {
  const { deployer, namespace } = installation;
  switch (deployer.name) {
    case 'helm':
      return { tool: 'helm', namespace, name: helmReleaseOf({ ...installation, deployer }) };
    case 'kpt':
      return { tool: 'kpt', name: kptInventoryOf({ ...installation, deployer }).id };
    case 'kapp':
      return { tool: 'kapp', ...kappAppOf({ ...installation, deployer }) };
    case 'k0s':
      return { tool: 'k0s', name: k0sStackOf({ ...installation, deployer }) };
    case 'files':
      return { tool: 'files', name: folderOf(installation) };
    default:
      return undefined;
  }
}

export function describeRecordOf(installation: Installation): string | undefined {
  const record = recordOf(installation);
  return record && describeObjectOwner(record);
}

/** Two installations with one key are the same to their deployer. */
export const installationKey = (installation: Installation) =>
  keyOfOwner(recordOf(installation)) || `app/${installation.app}`;
