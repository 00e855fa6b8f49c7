import type { ObjectRef } from '../kube/object.js';
import type { Problem } from '../system/errors.js';

export interface Change {
  app: string;
  action: 'create' | 'update' | 'recreate' | 'delete' | 'keep';
  object: ObjectRef;
  /** Why an object is kept, or has no diff. */
  reason?: string;
  /** Hand edits that are undone. */
  overwritten?: string[];
  /** A unified diff, with Secret values hidden. */
  diff?: string;
}

export interface Counts {
  created: number;
  updated: number;
  unchanged: number;
  pruned: number;
  kept: number;
}

export interface AppReport {
  name: string;
  deployer: string;
  needs: string[];
  outcome: 'deployed' | 'unchanged' | 'failed' | 'skipped';
  seconds: number;
}

export interface DeployReport {
  name: string;
  profile: string;
  namespace: string;
  digest: string;
  ref: string;
  revision: number;
  /** Who signed the bundle, if a policy has verified that. */
  signer?: string;
  /** The revision that this one restores. */
  restores?: number;
  outcome: 'succeeded' | 'failed' | 'interrupted';
  counts: Counts;
  apps: AppReport[];
  changes: Change[];
  problems: Problem[];
  /** What `--rollback-on-failure` did. */
  rollback?: DeployReport;
}

export function countChanges(changes: Change[], unchanged: number): Counts {
  const of = (...actions: Change['action'][]) => changes.filter(({ action }) => actions.includes(action)).length;
  return {
    created: of('create'),
    updated: of('update', 'recreate'),
    unchanged,
    pruned: of('delete'),
    kept: of('keep'),
  };
}

export function describeCounts(counts: Counts): string {
  const parts = Object.entries(counts).filter(([, n]) => n > 0);
  return parts.map(([what, n]) => `${n} ${what}`).join(', ') || 'no objects';
}
