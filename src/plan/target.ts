import type { Bundle } from '../bundle/bundle.js';
import type { KubeObject } from '../kube/object.js';
import type { Blob, InventoryEntry, Ledger } from '../storage/ledger/format.js';
import type { LockScope } from '../storage/lock/holders.js';
import { warn, type Context } from '../system/context.js';
import { messageOf, WaybillError } from '../system/errors.js';
import type { Desired } from './desired.js';
import type { FirstRound, MachinesObservation } from './observation.js';
import type { Plan } from './plan.js';
import type { Release, RevisionOptions } from './release.js';
import type { Results } from './results.js';
import type { Inputs } from './scope.js';
import type { Survey } from './view/status.js';

/** Where a release runs: a cluster, or a set of machines. It does all the I/O of a revision. */
export interface Target {
  readonly release: Release;
  readonly options: RevisionOptions;
  readonly context: Context;
  readonly ledger: LedgerStore;
  /** The identity of its lock holder, while it has one. */
  readonly holderId?: string;
  /** Reads the target, and writes nothing. It throws `StalePlan` if it finds that `ledger` is out of date. */
  observe(inputs: Inputs): Promise<FirstRound | MachinesObservation>;
  executor(plan: Plan): Executor;
  /** The ledger of another release in the same target, as far as it may be read. */
  ledgerOf(other: Release): Promise<Ledger>;
  /** How the objects of some apps are now. It needs only the right to read, and passes over what it may not. */
  survey(ledger: Ledger, apps: string[]): Promise<Survey>;
  /** Starts reads that the next `lock` can use for a deploy of `desired`, so that they need not wait for the lock. */
  prefetch?(desired: Desired): void;
  /** Under the lock: from now on, a rollback that waits for it aborts the context's signal. */
  allowStop?(): void;
  /** Locks some apps, or all. */
  lock(scope?: LockScope): Promise<LockedTarget>;
}

/** It refuses to write once the lock is lost. Disposing of it frees the lock. */
export type LockedTarget = Target & AsyncDisposable;

/** Another command has changed what a plan was decided from, before the plan has changed anything. */
export class StalePlan extends Error {}

/** Makes the next ledger from the current one. It is called again if another command has written first. */
export type LedgerChange = (current: Ledger) => Ledger | Promise<Ledger>;

export interface LedgerStore {
  /** An empty ledger if there is none. It is read once, and is from then on what was last seen. */
  read(): Promise<Ledger>;
  /** The same or, for someone who may not read it, its public part. */
  readForDisplay(): Promise<Ledger>;
  /** Reads it again. */
  refresh(): Promise<Ledger>;
  /** Saves a change, and loses none that the commands of other apps make at the same time. */
  update(change: LedgerChange): Promise<Ledger>;
  /** The same, also for a moment after a cancellation. It deletes the copies that the ledger no longer names. */
  close(change: LedgerChange): Promise<Ledger>;
  /** Stores a copy of a bundle, unless the ledger has a whole one, and returns a ledger that names it. It is part of a change. */
  withBundle(ledger: Ledger, bundle: Bundle): Promise<Ledger>;
  /** A stored bundle, checked like one from any other store. It has the release's profile, or all that the ledger has. */
  loadBundle(digest: string, profiles?: 'all'): Promise<Bundle>;
  /** What some objects were before they were taken over, by their keys. */
  loadOriginals(entries: InventoryEntry[]): Promise<Map<string, KubeObject>>;
  erase(): Promise<void>;
}

/** Carries out one plan. `apply`, `prune` and `finishDeletion` never throw: a failure is part of their results. */
export interface Executor {
  /** Fails if a tool or host is missing. Keeps the objects that the plan takes over, and says where, by their keys. */
  prepare(): Promise<Record<string, Blob>>;
  /** Deploys the apps. */
  apply(revision: number): Promise<Results>;
  /** Removes what is no longer wanted. It is only called once every app is healthy. */
  prune(): Promise<Results>;
  /** Removes what can only go once the ledger has. */
  finishDeletion?(earlier: Results): Promise<Results>;
}

/** A `catch` handler for `loadBundle`, where a command can do without the copy. */
export function unlessDamaged(error: unknown): undefined {
  if (!(error instanceof WaybillError) || error.code !== 'ledger-copy-damaged') throw error;
  return undefined;
}

/** The outcome is recorded by then, and stands. */
export const warnOfUnswept = (context: Context) => (error: unknown) =>
  warn(
    context,
    `Old copies of bundles could not be deleted, which the next deploy will try again: ${messageOf(error)}`,
  );
