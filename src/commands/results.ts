import type { ObjectRef } from '../kube/object.js';
import type { Revision } from '../release/ledger/format.js';
import type { Change, Counts, DeployReport } from '../release/report.js';
import { EXIT, type Problem } from '../system/errors.js';
import type { RenderRecord } from '../trust/provenance.js';

export interface AppDescription {
  name: string;
  namespace: string;
  deployer: string;
  needs: string[];
  images: string[];
  objects: ObjectRef[];
  /** How many of its files are sealed. */
  sealed: number;
}

export interface BundleDescription {
  name: string;
  digest: string;
  ref: string;
  profiles: { name: string; namespace: string; apps: AppDescription[] }[];
  provenance: RenderRecord;
  signed: boolean;
  /** Who signed, if a policy has verified that. */
  signer?: string;
}

export interface ReleaseName {
  name: string;
  profile: string;
  namespace: string;
}

export interface Comparison extends ReleaseName {
  digest: string;
  ref: string;
  /** The other bundle, if it was not the cluster. */
  against?: string;
  changed: boolean;
  counts: Counts;
  changes: Change[];
}

export interface KeyPair {
  privateKeyFile: string;
  publicKeyFile: string;
  publicKey: string;
}

export interface Setup {
  name: string;
  apps: string[];
  profiles: string[];
  written: string[];
  /** Files that were there already. */
  kept: string[];
  /** What is left for the user to do. */
  next: string[];
}

/** What a command returns. `data` is what `--json` prints. */
export type Result =
  | { type: 'published'; data: BundleDescription & { refs: string[] } }
  | { type: 'described'; data: BundleDescription }
  | { type: 'objects'; data: BundleDescription & { yaml: string } }
  | {
      type: 'deployed';
      data: DeployReport;
      /** What goes on after the result has been shown. */
      afterwards?: () => Promise<void>;
    }
  | { type: 'compared'; data: Comparison; failOnChange: boolean }
  | { type: 'keys'; data: { signing: KeyPair; sealing: KeyPair } }
  | { type: 'initialised'; data: Setup }
  | { type: 'history'; data: ReleaseName & { revisions: Revision[] } }
  | { type: 'deleted'; data: ReleaseName & { counts: Counts; changes: Change[] } };

export function problemsOf(result: Result): Problem[] {
  return result.type === 'deployed' ? [...result.data.problems, ...(result.data.rollback?.problems ?? [])] : [];
}

export function exitCodeOf(result: Result): number {
  if (result.type === 'compared' && result.failOnChange && result.data.changed) return EXIT.changed;
  return problemsOf(result).length > 0 ? EXIT.failed : EXIT.done;
}
