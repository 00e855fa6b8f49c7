import type { DeployerName, OptionsOf } from '../bundle/deployers.js';
import type { FileEntry } from '../bundle/waybill.js';
import type { KubeObject, ObjectRef } from '../kube/object.js';
import type { Installation } from '../release/ledger/format.js';
import type { Item } from '../release/plan/item.js';
import type { Target } from '../release/release.js';
import type { ShippedApp } from '../release/shipment.js';
import type { AppContext } from './retry.js';

export type InstallationOf<N extends DeployerName> = Omit<Installation, 'deployer'> & {
  deployer: { name: N; options: OptionsOf<N> };
};

/** How a deployer writes to the cluster, so that a dry run can stand in for it. */
export interface Writer {
  manager: string;
  serverSide: boolean;
  /** Adds what the deployer's tool would add to an object. */
  adapt?: (desired: KubeObject, live: KubeObject | undefined, role: FileEntry['role']) => KubeObject;
  /** The tool replaces whole objects by rules of its own, and nothing is applied over its result. */
  hasLastWord?: boolean;
  /** Whether the tool deals with a change to an immutable field by itself. */
  replaces?: (desired: KubeObject) => boolean;
}

export interface Delivery extends ShippedApp {
  /** The files that count this time, for an install or an upgrade. */
  files: FileEntry[];
  /** The objects that the release owns. */
  items: Item[];
  /** Hooks and a tool's own config, which only that tool deals with. */
  extras: Item[];
}

/** Applies one app. Lock, ledger, preflight, health and prune are the release layer's, whichever deployer is named. */
export interface Deployer<N extends DeployerName = DeployerName> {
  /** It runs the program of its own name. */
  hasTool?: boolean;
  /** Another program writes the objects, so they are read back afterwards. */
  isIndirect?: boolean;
  /** It needs the cluster's controllers. */
  usesHosts?: boolean;
  /** The annotation that stops its tool from deleting an object. */
  spare?: Record<string, string>;
  /** Why objects cannot pass between it and another installation. */
  noHandover?: string;
  writer: (installation: InstallationOf<N>) => Writer;
  apply: (installation: InstallationOf<N>, delivery: Delivery, work: AppContext) => Promise<void>;
  /** Names the record that its tool keeps in the cluster. */
  record?: (installation: InstallationOf<N>) => string;
  /** What that record says. It fails if someone else is at work on it. */
  state?: (installation: InstallationOf<N>, target: Target) => Promise<'absent' | 'installed' | 'unsettled'>;
  /** Has its tool remove the app. Only the `doomed` objects may go. */
  uninstall?: (installation: InstallationOf<N>, doomed: ObjectRef[], work: AppContext) => Promise<void>;
  /** Removes the record and nothing else. */
  forget?: (installation: InstallationOf<N>, work: AppContext) => Promise<void>;
}
