// What a target finds, as plain data. Unlike a plan, it holds secret values.
import type { BundledApp } from '../bundle/app.js';
import type { Installation } from '../bundle/installation.js';
import { objectOf, type Manifest } from '../bundle/manifest.js';
import type { FileEntry } from '../bundle/waybill.js';
import type { SizeChange } from '../kube/claim-templates.js';
import { fingerprintOf } from '../kube/drift.js';
import { ownersOfField } from '../kube/field-managers.js';
import type { FieldPath } from '../kube/field-sets.js';
import { writtenByHand } from '../kube/foreign-fields.js';
import type { ApiResource } from '../kube/kinds.js';
import type { KubeObject, ObjectRef } from '../kube/object.js';
import type { SecretFindings } from '../secrets/deploy/fill.js';
import type { InventoryEntry, TemporaryObject } from '../storage/ledger/format.js';
import { mergePatch, type JsonPath } from '../system/json.js';
import type { FileState } from '../system/tar.js';
import type { ApiAnswer } from '../trust/provenance.js';

export type Observation = ClusterObservation | MachinesObservation;

/**
 * A cluster is observed in two rounds, because a workload's dry run has to include its restart. The first has read the
 * apps' live objects, and has dry runs of their ConfigMaps and Secrets alone.
 */
export interface FirstRound {
  type: 'first-round';
  apps: ObservedApp[];
  /** `apps` are the same with their restarts. `changingIn` are the namespaces in which a ConfigMap or Secret changes. */
  complete: (apps: ObservedApp[], changingIn: (string | undefined)[]) => Promise<ClusterObservation>;
}

export interface ClusterObservation extends PruneCandidates {
  type: 'cluster';
  secrets?: SecretFindings;
  /** Tells this target from any other. */
  identity: string;
  apps: ObservedApp[];
  /** The live workloads of the apps that are left alone, beside the ConfigMaps and Secrets that change. */
  otherWorkloads?: KubeObject[];
  /** The home namespace and apps' namespaces that have to be created. */
  missingNamespaces: string[];
  /** Objects with the release's ownership labels, if it has no ledger. */
  recovered: InventoryEntry[];
  /** The hooks in the record of each installation that ends, by the installation's key. */
  removalHooks: Record<string, Manifest[]>;
  wrongAnswers?: WrongAnswer[];
  /** Those of the ledger's temporary objects that exist, for the apps in the scope. */
  temporary?: ObservedTemporary[];
  /** What the marks of Argo CD and Flux on the wanted objects name, by key. */
  syncers?: Record<string, FoundSyncers>;
}

/** `elsewhere`: the cluster does not serve their kind. */
export type FoundSyncers = KubeObject[] | 'elsewhere' | 'forbidden';

export interface ObservedTemporary {
  entry: TemporaryObject;
  /** It is a hook that has not ended. */
  isRunning: boolean;
}

/** What an app's chart was told about an API at render, where this cluster says the opposite. */
export type WrongAnswer = ApiAnswer & { app: string };

export interface ObservedApp {
  name: string;
  bundled: BundledApp;
  /** `absent`: it is yet to be installed. `pending-or-failed`: by its own record, its tool has to run again. */
  state: 'absent' | 'installed' | 'pending-or-failed';
  /** The files that count this time, for an install or an upgrade. */
  files: FileEntry[];
  /** The objects that the release owns. */
  objects: ObservedObject[];
  /** Hooks, tests and a tool's own config, which are in no inventory. */
  extras: ObservedObject[];
  /** In a preview: the objects that only the cluster knew to be cluster-scoped. */
  leftOut?: ObjectRef[];
  /** The live versions of the hooks that are ConfigMaps or Secrets with placeholders, by key. */
  liveHooks?: Map<string, KubeObject>;
  /** It is read only for a canary. */
  surroundings?: Surroundings;
  /** A record of its tool that someone else wrote last. `previous` is what the deployer needs to hand it back. */
  foreignRecord?: { refs: ObjectRef[]; previous?: string };
}

/** The live objects that a canary has to fit in with, as they are without any canary's overrides. */
export interface Surroundings {
  deployments: KubeObject[];
  services: KubeObject[];
  routes: KubeObject[];
  /** Objects of the kinds that may name a Service. */
  policies: KubeObject[];
  claims: KubeObject[];
  quotas: KubeObject[];
  pods: KubeObject[];
  /** They are read only if pods keep apart. */
  nodes: KubeObject[];
  /** The kinds that may not be listed, each with the namespace. */
  unlisted: { kind: string; namespace?: string }[];
  /** Why Waybill may not change a Service or route, by key. */
  offLimits: Record<string, string>;
}

export interface ObservedObject extends Manifest {
  readonly hash: string;
  /** The fields of its source that hold supplied secrets. */
  readonly suppliedPaths?: JsonPath[];
  /** A placeholder has no value, so the server's verdict on the object means nothing. */
  readonly isIncomplete?: boolean;
  /** There is none if neither the file nor the live metadata has changed since the object was applied. */
  readonly dryRun?: DryRun;
}

export interface DryRun {
  /** What a live object would become, if the server could say. */
  after?: KubeObject;
  /** The fields that the deploy has to own first, because no apply would remove them otherwise. */
  taken?: FieldPath[];
  /** Those of them with which the source would be invalid. */
  blocking?: FieldPath[];
  /** The fields that someone has edited or added by hand. */
  conflicts: string[];
  isAutoscaled?: boolean;
  rejection?: Rejection;
  /** The credentials can only read, so `after` was worked out without the server. */
  wasForbidden?: true;
  /** The server's Warning headers. */
  warnings?: string[];
  /** Its deployer's tool will delete it and create it again. */
  isReplacedByTool?: boolean;
  /** Where the live object has fields that are left to others. */
  ignoredLivePaths?: JsonPath[];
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

export interface PruneCandidates {
  candidates: PruneCandidate[];
  /** For each object that may be deleted, recreated or scaled down, by key. */
  dependents: Record<string, Dependents>;
  /** What refers to each ConfigMap or Secret that may be deleted, by key. */
  users?: Record<string, ConfigConsumer[]>;
}

/** A live pod, or a ReplicaSet or Job that may yet start one. */
export interface ConfigConsumer {
  ref: ObjectRef;
  /** Its own key, and those of all that own it. */
  owners: string[];
}

/** An object of the inventory that its app no longer has. */
export interface PruneCandidate {
  entry: InventoryEntry;
  ref: ObjectRef;
  resource?: ApiResource;
  /** Only the metadata, unless it may be deleted or restored. */
  live?: KubeObject;
  isUnavailable?: boolean;
  isAutoscaled?: boolean;
  /** It is ours by being in a tool's record that this deploy takes over, and has no ownership labels yet. */
  isInherited?: boolean;
  /** For a Secret with generated keys: the claims of its app that exist. */
  claims?: ObjectRef[];
}

export interface MachinesObservation {
  type: 'machines';
  secrets?: SecretFindings;
  identity: string;
  /** Machine by machine, and on each with apps in the order of their needs. */
  folders: ObservedFolder[];
  /** Folders whose owner file names the release, if it has no ledger. */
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

/** Whether the ledger has last applied this very content, for this app. */
export const isKnown = (app: string, { hash }: ObservedObject, entry?: InventoryEntry) =>
  entry?.hash === hash && entry.app === app;

/** An object needs no dry run when neither its file nor its live metadata has changed since it was applied. */
export function isUntouched(app: string, object: ObservedObject, entry: InventoryEntry | undefined): boolean {
  // A fingerprint may be from before the config declared the file's placeholders, which changes none of its bytes.
  if (object.file.placeholders) return false;
  // A fingerprint may also be from while someone had paused it.
  if (object.live && object.ref.kind === 'Deployment' && ownersOfField(object.live, ['spec', 'paused']).other)
    return false;
  // Or from a release of Waybill that left hand-added fields alone.
  if (object.live && writtenByHand(object.live, entry?.ignoredPointers).length > 0) return false;
  return (
    isKnown(app, object, entry) &&
    object.live !== undefined &&
    entry?.metadataFingerprint === fingerprintOf(object.live)
  );
}

/** An object with placeholders has none. Their values change while its file does not, and a fingerprint may be a hash of one. */
export const fingerprintFor = ({ placeholders }: FileEntry, live: KubeObject) =>
  placeholders ? undefined : fingerprintOf(live);

/** What an object becomes. Where the server could not say, the source laid over the live object is the nearest thing. */
export function objectAfter(object: ObservedObject): KubeObject {
  return object.dryRun?.after ?? (mergePatch(object.live, objectOf(object)) as KubeObject);
}
