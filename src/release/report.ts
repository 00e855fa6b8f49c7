import type { ObjectRef } from '../kube/object.js';
import { info, warn, type Context } from '../system/context.js';
import { asWaybillError, distinct, type Problem } from '../system/errors.js';
import { shortDigest } from '../system/hash.js';
import type { Revision } from './ledger/format.js';
import { describeOwner, type Release } from './release.js';

export interface Change {
  app: string;
  action: 'create' | 'update' | 'recreate' | 'delete' | 'keep';
  /** A plain file has the kind `File`. */
  object: ObjectRef;
  /** The machine that a file is on. */
  host?: string;
  /** Why an object is kept, or has no diff. */
  reason?: string;
  /** Hand edits that are undone. */
  overwritten?: string[];
  /** The images that an update replaces, adds or drops. */
  images?: { from?: string; to?: string }[];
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

export function announce(release: Release, { digest, revision }: Revision, context: Context): void {
  info(context, `Deploying ${shortDigest(digest)} as revision ${revision} of ${describeOwner(release.owner)}.`);
}

/** A `catch` handler for the last write of a deploy. */
export const noteUnrecorded = (problems: Problem[], context: Context) => (fault: unknown) => {
  problems.push(...asWaybillError(fault).problems);
  if (!context.signal.aborted) warn(context, 'The outcome could not be recorded. The next deploy will set that right.');
};

export function reportOf(
  { name, profile, namespace }: Release,
  { digest, ref, revision, restores, outcome }: Revision,
  { apps, changes, unchanged, problems }: Pick<DeployReport, 'apps' | 'changes' | 'problems'> & { unchanged: number },
): DeployReport {
  return {
    ...{ name, profile, namespace, digest, ref, revision, restores },
    outcome: outcome === 'interrupted' ? outcome : problems.length > 0 ? 'failed' : 'succeeded',
    counts: countChanges(changes, unchanged),
    apps,
    changes,
    problems: distinct(problems),
  };
}

export const fileRef = (name: string): ObjectRef => ({ apiVersion: 'waybill/v1', kind: 'File', name });
