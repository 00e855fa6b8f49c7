// A change is an object's one shape from deciding to recording: what is desired, what is live, the action and the reason.
// It may hold secret values, so only `view/` turns it into something that is shown.
import type { ObjectRef } from '../kube/object.js';
import type { ObjectOwner } from '../kube/ownership.js';
import type { InventoryEntry } from '../storage/ledger/format.js';
import type { ObservedApp, ObservedObject, PruneCandidate, Resize } from './observation.js';
import type { Release } from './release.js';

export type Change = ObjectChange | PruneChange | FileChange;

/** An object that the release wants in a cluster. */
export type ObjectChange = Write & ObservedObject;

/** An object in a cluster that its app no longer has. */
export type PruneChange = Removal & PruneCandidate;

/** A file on one machine. Its `ref` has the kind `File`. */
export type FileChange = (Write | Removal) & {
  readonly content: { live?: Buffer; desired?: Buffer; isSecret: boolean };
};

/** What changes and operations have in common. */
export interface StepBase {
  readonly app: string;
  /** The machine that it is about, if that is remote. */
  readonly host?: string;
  /** Caused only by a supplied secret, so it is left out of the plan's hash. */
  readonly isCausedBySecret?: true;
}

export const causedBySecret = <T extends StepBase>(step: T): T => ({ ...step, isCausedBySecret: true });

/** What goes with an object that is deleted, recreated or scaled down. */
export interface Cascade {
  /** All that is deleted with it, as users read it. */
  readonly takesAlong?: string[];
  /** Of those, the names of a StatefulSet's claims, which Waybill deletes itself. */
  readonly claimsToDelete?: string[];
  /** The claims that Kubernetes would delete with a StatefulSet, and that are taken from it first. */
  readonly keeps?: string[];
}

interface ChangeBase extends StepBase, Cascade {
  /** Tells it from all other changes of its plan. */
  readonly key: string;
  readonly ref: ObjectRef;
  /** Stands for the live object that the plan expects. It is not derived from any secret value. */
  readonly expects?: string;
  readonly reason?: string;
  /** The object is not ours yet, and what it is now is kept so that a rollback can restore it. */
  readonly takeover?: { readonly from?: ObjectOwner; readonly viaTool?: true };
}

/** An object or file that the release wants. `takeover` only adds ownership labels: one that changes more is an `update`. */
export interface Write extends ChangeBase {
  readonly type: 'object';
  readonly action: 'create' | 'update' | 'recreate' | 'takeover' | 'unchanged';
  /** It has to be applied. That also holds for some unchanged objects, whose fields have to become its deployer's. */
  readonly write: boolean;
  /** What the inventory will say of it. The fingerprint is that of an object that needs no write. */
  readonly hash?: string;
  readonly metadataFingerprint?: string;
  readonly forStatus?: Pick<InventoryEntry, 'fields' | 'ignoredPointers' | 'mayBeGone'>;
  readonly secret?: true;
  /** The ledger has it as secret, whatever its file says now. */
  readonly wasSecret?: true;
  readonly movedFrom?: string;
  /** Our fields that someone had edited. */
  readonly overwritten?: string[];
  /** Keys of a Secret that get another value or are removed. */
  readonly secretKeys?: string[];
  /** Its source comes to the same as the one that was last applied, so any change is to drift or to a supplied secret. */
  readonly keepsSource?: boolean;
  /** Its pods are replaced. */
  readonly restarts?: true;
  /** It is a Deployment that was paused. */
  readonly resumes?: true;
  /** The workloads that use a key which it changes, and keep their pods. */
  readonly notRestarted?: ObjectRef[];
  readonly dropsKeepMark?: true;
  /** A StatefulSet's claims grow. In an `update` it is then replaced, while its pods keep running. */
  readonly resize?: Resize;
  /** It has run and removed itself. Its deployer is not given it, because a tool would create it again. */
  readonly hasFinished?: true;
}

/**
 * An object or file that its app no longer has. `unadopt` restores what was there before a takeover. `terminating`:
 * it is already being deleted. `forget`: it is gone or no longer ours, and only leaves the inventory.
 */
export interface Removal extends ChangeBase {
  readonly type: 'removal';
  readonly action: 'delete' | 'keep' | 'unadopt' | 'terminating' | 'forget';
  readonly entry: InventoryEntry;
  /** The prune waits until it is gone, also with `--no-wait`. */
  readonly isAlwaysAwaited?: true;
}

export const objectChanges = (changes: readonly Change[]) => changes.filter((each) => 'file' in each);

export const pruneChanges = (changes: readonly Change[]) =>
  changes.filter((each): each is PruneChange => each.type === 'removal' && !('content' in each));

/** An app of a cluster, once each of its objects has its change. Its phases are made from this. */
export interface ChangingApp extends ObservedApp {
  objects: ObjectChange[];
  release: Release;
}
