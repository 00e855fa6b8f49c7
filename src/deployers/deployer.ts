import type { DeployerName, OptionsOf } from '../bundle/deployers.js';
import type { KubeObject } from '../kube/object.js';
import type { Installation } from '../release/ledger/format.js';
import type { Work } from '../release/patience.js';
import type { Item } from '../release/plan/item.js';
import type { Target } from '../release/release.js';
import type { ShippedApp } from '../release/shipment.js';

export type InstallationOf<N extends DeployerName> = Omit<Installation, 'deployer'> & {
  deployer: { name: N; options: OptionsOf<N> };
};

/** How a deployer writes to the cluster, so that a dry run can stand in for it. */
export interface Writer {
  manager: string;
  serverSide: boolean;
  /** Adds what the deployer's tool would add to an object. */
  adapt?: (desired: KubeObject, live: KubeObject | undefined) => KubeObject;
}

export interface Delivery extends ShippedApp {
  items: Item[];
  extras: Item[];
}

/** Applies one app. Lock, ledger, preflight, health and prune are the release layer's, whichever deployer is named. */
export interface Deployer<N extends DeployerName = DeployerName> {
  writer: (installation: InstallationOf<N>) => Writer;
  apply: (installation: InstallationOf<N>, delivery: Delivery, work: Work) => Promise<void>;
  /** Names the record that its tool keeps in the cluster. */
  record?: (installation: InstallationOf<N>) => string;
  /** What that record says. It fails if someone else is at work on it. */
  state?: (installation: InstallationOf<N>, target: Target) => Promise<'absent' | 'installed' | 'unsettled'>;
}
