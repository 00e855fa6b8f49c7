// What a target finds, as plain data. Unlike a plan, it holds secret values.
import type { Installation } from '../bundle/installation.js';
import type { BundledApp } from '../bundle/app.js';
import type { FileEntry } from '../bundle/waybill.js';
import type { SizeChange } from '../kube/claim-templates.js';
import type { Resource } from '../kube/discovery.js';
import type { HookTime } from '../rollout/hooks/annotations.js';
import type { KubeObject, ObjectRef } from '../kube/object.js';
import type { JsonObject, JsonPath } from '../system/json.js';
import type { FileState } from '../system/tar.js';
import type { ApiAnswer } from '../trust/provenance.js';
import type { ConfigChange, InventoryEntry, TemporaryObject } from '../storage/ledger/format.js';
import type { Unsupplied } from '../secrets/deploy/supplied.js';

export type Observation = ClusterObservation | MachinesObservation;

export interface ClusterObservation extends Leftovers {
  type: 'cluster';
  unsupplied?: Unsupplied[];
  /** Tells this target from any other. */
  identity: string;
  apps: ObservedApp[];
  config?: ObservedConfig;
  /** The home namespace and apps' namespaces that have to be created. */
  missingNamespaces: string[];
  /** Objects with the release's marks, if it has no ledger. */
  recovered: InventoryEntry[];
  /** The hooks that each installation's tool would run on removing it, by the installation's key. */
  removalHooks: Record<string, ObservedHook[]>;
  wrongAnswers?: WrongAnswer[];
  /** Those of the ledger's temporary objects that exist, for the apps in the scope. */
  temporary?: ObservedTemporary[];
}

export interface ObservedTemporary {
  entry: TemporaryObject;
  /** It is a hook that has not ended. */
  isRunning: boolean;
}

/** What an app's chart was told about an API at render, where this cluster says the opposite. */
export type WrongAnswer = ApiAnswer & { app: string };

/** What changes to ConfigMaps and Secrets mean for the workloads that use them. */
export interface ObservedConfig {
  /** The last change of each key, with those of this revision. */
  recorded: ConfigChange[];
  /** The apps that change one now. */
  changing: string[];
  /** The apps that each app has to wait for, so that its new pods get the new values. */
  waits: Record<string, string[]>;
  /** The workloads that get a key which changes now, by the key of its object. */
  users: Record<string, ObjectRef[]>;
}

export interface ObservedApp {
  name: string;
  /** What its tool's own record says. `unsettled`: the tool has to run again. */
  state: 'absent' | 'installed' | 'unsettled';
  /** The files that count this time, for an install or an upgrade. */
  files: FileEntry[];
  /** The objects that the release owns. */
  objects: ObservedObject[];
  /** Hooks, tests and a tool's own config, which are in no inventory. */
  extras: ObservedObject[];
  /** In a preview: the objects that only the cluster knew to be cluster-scoped. */
  leftOut?: ObjectRef[];
  /** The hooks that its tool or Waybill would run, and the tests that Waybill could. Each in order. */
  hooks: ObservedHook[];
  tests?: ObservedHook[];
  /** It is read only for a canary. */
  surroundings?: Surroundings;
  /** A record of its tool that someone else wrote last. `previous` is what the deployer needs to hand it back. */
  foreignRecord?: { keys: string[]; previous?: string };
}

/** An app while it is being read. */
export type AppInBundle = ObservedApp & { bundled: BundledApp };

export interface ObservedHook {
  ref: ObjectRef;
  events: string[];
  /** Both are there if Waybill runs it. */
  when?: HookTime;
  source?: KubeObject;
}

/** The live Services and NetworkPolicies beside an app's Deployments, and its own HTTPRoutes. */
export type Surroundings = Record<'services' | 'policies' | 'routes', KubeObject[]>;

export interface ObservedObject {
  file: FileEntry;
  ref: ObjectRef;
  hash: string;
  /** What is deployed, where that is not what the file says: with its placeholders filled in, or with a restart. */
  source?: KubeObject;
  /** The fields of that which hold supplied secrets. */
  suppliedPaths?: JsonPath[];
  /** A placeholder has no value, so the server's verdict on it means nothing. */
  isIncomplete?: boolean;
  /** Its kind, in any version that the cluster serves. */
  resource?: Resource;
  /** Only the metadata, unless there was a dry run. */
  live?: KubeObject;
  /** There is none if neither the file nor the live metadata has changed since the object was applied. */
  dryRun?: DryRun;
}

export interface DryRun {
  /** The object in the bundle, with the release's marks. */
  source: KubeObject;
  /** Values that are taken from the live object, as a merge patch. */
  fromLive?: JsonObject;
  /** What a live object would become, if the server could say. */
  after?: KubeObject;
  /** Our fields that someone else has edited. */
  conflicts: string[];
  isAutoscaled?: boolean;
  rejection?: Rejection;
  /** The server's Warning headers. */
  warnings?: string[];
  /** Its deployer's tool will delete it and create it again. */
  isReplacedByTool?: boolean;
  /** Where the live object has fields that are left to others. */
  openPaths?: JsonPath[];
  /** A StatefulSet's claim templates that the source has smaller than they are. `fromLive` keeps their size. */
  shrinking?: SizeChange[];
  /** Those that it has larger, with their claims, and why the server would not let them grow. */
  resize?: Resize & { refusals: string[] };
}

export interface Resize {
  templates: SizeChange[];
  claims: SizeChange[];
}

export interface Rejection {
  /**
   * `immutable` and `update-only`: the object is valid, and only the change is not.
   * `early`: its kind or a webhook is not there yet.
   * `missing`: it refers to something, named among the `words`, that does not exist.
   */
  cause: 'invalid' | 'immutable' | 'update-only' | 'early' | 'no-namespace' | 'missing';
  text: string;
  words: string[];
}

/** What Kubernetes may delete with an object. Text says why that is unknown. */
export type Dependents = KubeObject[] | string;

export interface Leftovers {
  leftovers: Leftover[];
  /** For each object that may be deleted, recreated or scaled down, by key. */
  dependents: Record<string, Dependents>;
  /** What refers to each ConfigMap or Secret that may be deleted, by key. */
  users?: Record<string, User[]>;
}

/** A live pod, or a ReplicaSet or Job that may yet start one. */
export interface User {
  ref: ObjectRef;
  /** Its own key, and those of all that own it. */
  owners: string[];
}

/** An object of the inventory that its app no longer has. */
export interface Leftover {
  entry: InventoryEntry;
  ref: ObjectRef;
  resource?: Resource;
  /** Only the metadata, unless it may be deleted or restored. */
  live?: KubeObject;
  isUnavailable?: boolean;
  isAutoscaled?: boolean;
  /** It is ours by being in a tool's record that this deploy takes over, and has no marks yet. */
  isInherited?: boolean;
}

export interface MachinesObservation {
  type: 'machines';
  unsupplied?: Unsupplied[];
  identity: string;
  /** Machine by machine, and on each with apps in the order of their needs. */
  folders: ObservedFolder[];
  /** Folders with the release's mark, if it has no ledger. */
  recovered: Installation[];
}

/** One app's folder on one machine. */
export interface ObservedFolder {
  installation: Installation;
  machine: string;
  isRemote: boolean;
  path: string;
  /** Undefined if the folder is free, and empty if something else than Waybill uses it. */
  owner?: string;
  /** The app's hash when its last switch was seen through, commands and all. */
  finished?: string;
  /** Where its link `current` points. */
  link?: string;
  files: Map<string, FileState>;
  /** Undefined for a folder that is to be removed. */
  wanted?: Map<string, FileState>;
}
