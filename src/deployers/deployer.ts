// The deployer contract: objects in, results out. Lock, ledger, preflight, health and prune are not a deployer's.
import type { BundledApp } from '../bundle/app.js';
import type { DeployerName } from '../bundle/deployers.js';
import type { InstallationOf } from '../bundle/installation.js';
import type { Manifest } from '../bundle/manifest.js';
import type { FileEntry } from '../bundle/waybill.js';
import type { Machine } from '../clients/ssh/machine.js';
import type { Client } from '../kube/client.js';
import type { IgnoreRules } from '../kube/ignored-fields.js';
import type { Located } from '../kube/kinds.js';
import type { Owner } from '../kube/labels.js';
import type { KubeObject, ObjectRef } from '../kube/object.js';
import type { Context } from '../system/context.js';
import type { WaybillError } from '../system/errors.js';

/** One command's access to a cluster. */
export interface ClusterContext {
  client: Client;
  /** The cluster's controllers, if it is k0s and they were named. */
  controllers: Machine[];
  context: Context;
  release: Owner;
  /** The timeout is for each app, in milliseconds. */
  options: { timeout: number; wait: boolean; adopt: boolean };
}

/** The same while one app is being deployed or removed. */
export interface AppContext extends ClusterContext {
  app: string;
  /** On the clock of `performance.now`. */
  deadline: number;
  /** Lets a queued app start. It is called before any wait, which may be for just that app. */
  makeWay?: () => void;
}

export const ignoreRulesOf = ({ file }: Pick<Manifest, 'file'>, { hasLastWord }: Writer): IgnoreRules => ({
  ignore: file.ignore,
  replacesWhole: hasLastWord,
});

export interface AppInput extends BundledApp {
  /** The files that count this time, for an install or an upgrade. */
  files: FileEntry[];
  /** The objects that the release owns. */
  objects: Manifest[];
  /** The hooks for the tool's record, and its own config. */
  extras: Manifest[];
}

/** An object as a deployer has left it. */
export interface AppliedObject extends Located {
  file: FileEntry;
  live: KubeObject;
  /** When it was written, on the clock of `performance.now`. Undefined if it was not. */
  writtenAt?: number;
  /** `live` is known to be as the bundle has it, with nobody's later edit. */
  isVerified?: boolean;
}

/** What a deployer did. After a failure it has the `error`, and still lists all that was written. */
export interface ApplyResult {
  objects: AppliedObject[];
  error?: WaybillError;
  /** After a failure: what was written could not be read back, so it may be more than `objects`. */
  isIncomplete?: boolean;
}

/** What a tool's own record says. */
export interface RecordState {
  /** `pending-or-failed`: the tool has to run again. Without a state, the ledger's word counts. */
  state?: 'absent' | 'installed' | 'pending-or-failed';
  /** A deploy that failed later had got past all its hooks. */
  hasRunHooks?: boolean;
  /** Someone else wrote the record last. The tool would delete those of its objects that the app lacks. */
  foreign?: { refs: ObjectRef[]; previous?: string };
}

/** How a deployer writes to the cluster, so that a dry run can stand in for it. */
export interface Writer {
  manager: string;
  serverSide: boolean;
  /** Adds what the deployer's tool would add to an object. */
  adapt?: (desired: KubeObject, live: KubeObject | undefined, role: FileEntry['role']) => KubeObject;
  /** The tool replaces whole objects by rules of its own, and nothing is applied over its result. */
  hasLastWord?: boolean;
  /** Whether the tool deals with a change to an immutable field by itself, or even replaces at every change. */
  replaces?: (desired: KubeObject) => boolean | 'always';
}

export interface Deployer<N extends DeployerName = DeployerName> {
  /** It runs the program of its own name. */
  hasTool?: boolean;
  /** Another program writes the objects, and may write the unchanged ones too. */
  isIndirect?: boolean;
  /** It can be given an app that has no objects. */
  acceptsNoObjects?: boolean;
  /** It needs the cluster's controllers. */
  usesHosts?: boolean;
  writer: (installation: InstallationOf<N>) => Writer;
  /** Reads its record, and fails if someone else is at work on it. `isKnown`: the ledger has this installation. */
  inspect?: (installation: InstallationOf<N>, cluster: ClusterContext, isKnown: boolean) => Promise<RecordState>;
  /** Whether its tool can come to wait for the cluster in `apply`. */
  mayWait?: (installation: InstallationOf<N>, input: Pick<AppInput, 'objects' | 'extras'>) => boolean;
  /** Never throws. */
  apply: (installation: InstallationOf<N>, input: AppInput, app: AppContext) => Promise<ApplyResult>;
  /** Notes in its record that what it has just applied has failed. */
  markFailed?: (installation: InstallationOf<N>, hasRunHooks: boolean, app: AppContext) => Promise<void>;
  /** The hooks in its record, among which are those for a delete. */
  recordedHooks?: (installation: InstallationOf<N>, cluster: ClusterContext) => Promise<KubeObject[]>;
  /** Notes in its record that the `pre-delete` hooks have run. The prune deletes, and then calls `forget`. */
  markUninstalling?: (installation: InstallationOf<N>, app: AppContext) => Promise<void>;
  /** Has its tool remove the app. Only the `deletable` objects may go. */
  uninstall?: (installation: InstallationOf<N>, deletable: ObjectRef[], app: AppContext) => Promise<void>;
  /** Removes the record and nothing else. */
  forget?: (installation: InstallationOf<N>, app: AppContext) => Promise<void>;
  /** Gives a record that was taken over back, and touches no object. Without this, the record just stays. */
  unadopt?: (installation: InstallationOf<N>, previous: string | undefined, app: AppContext) => Promise<void>;
  /** Labels that must not come back when an object is restored after `unadopt`. */
  labelsNotRestored?: string[];
}
