import type { Bundle } from '../bundle/bundle.js';
import type { ObjectRef } from '../kube/object.js';
import type { RevisionReport } from '../plan/view/history.js';
import type { Freeze, FreezeEvent, Revision } from '../storage/ledger/format.js';
import type { Notes } from '../plan/view/report.js';
import type { DeployReport, Summary } from '../plan/view/report.js';
import type { AppStatus } from '../plan/view/status.js';
import { EXIT, type errorJson, type Problem } from '../system/errors.js';
import type { TrustFacts } from '../trust/policy.js';
import type { RenderRecord } from '../trust/provenance.js';

/** A bundle that has been fetched and checked. */
export interface OpenBundle extends TrustFacts {
  bundle: Bundle;
  /** Pinned. */
  ref: string;
  /** The profile that is meant if none is given: that of the release from which it was read. */
  profile?: string;
}

export interface AppDescription {
  name: string;
  namespace: string;
  deployer: string;
  needs: string[];
  images: string[];
  objects: ObjectRef[];
  /** How many of its files are sealed. */
  sealed: number;
  /** The names of the secrets that its deploy has to be given. */
  supplied?: string[];
}

export interface BundleDescription {
  name: string;
  digest: string;
  ref: string;
  profiles: {
    name: string;
    namespace: string;
    partial?: true;
    preview?: { leftOut: ObjectRef[] };
    apps: AppDescription[];
  }[];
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

type ErrorJson = ReturnType<typeof errorJson>;

/** A plan, or what differs between two bundles. */
export interface Comparison extends ReleaseName, Summary, Notes {
  /** The command that would run the plan. */
  action?: 'deploy' | 'rollback' | 'delete';
  digest?: string;
  ref?: string;
  restores?: number;
  /** The value for `--plan`. */
  plan?: string;
  /** The other bundle, if it was not the target. */
  against?: string;
  /** Why `--plan` refused it. */
  error?: ErrorJson;
}

export interface ProfileComparison extends Summary {
  name: string;
  state?: 'added' | 'removed';
  /** The apps whose settings and files are the same on both sides. No count includes their objects. */
  notRendered: string[];
}

/** What differs between some sources and the same at another commit. */
export interface BaseComparison extends Pick<Summary, 'changed' | 'counts'>, Pick<Notes, 'only'> {
  name: string;
  /** As it was given. */
  base: string;
  commit: string;
  /** The profiles that were asked for, unless that is all. */
  onlyProfiles?: string[];
  profiles: ProfileComparison[];
  warnings: string[];
  /** Why the base does not render, so that nothing was compared. */
  baseProblem?: string;
}

export interface Deletion extends ReleaseName, Summary {
  /** The delete of only some apps is a revision. */
  revision?: number;
  only?: string[];
  /** Why it stopped half-way. */
  error?: ErrorJson;
}

export interface PreviewDeletion extends Summary {
  releases: ReleaseName[];
  dryRun: boolean;
  error?: ErrorJson;
}

export interface Freezing extends ReleaseName, Pick<Notes, 'only'> {
  changed: boolean;
  /** All that the release has now. */
  freezes: Freeze[];
}

export interface Status extends ReleaseName {
  revision: number;
  /** Every app is healthy, or on its way in a deploy. */
  healthy: boolean;
  freezes: Freeze[];
  apps: AppStatus[];
}

/** One column of an overview: a release, or the `problem` of reading it. It has no apps if it is not deployed. */
export interface ProfileStatus extends Partial<Pick<Status, 'namespace' | 'revision' | 'freezes'>> {
  /** The profile or, of a cluster about which nothing is known, the context. */
  name: string;
  context?: string;
  repository?: string;
  healthy: boolean;
  /** `behind` names the profile before this one, if that runs a newer version of the app. */
  apps: (AppStatus & { version: string; behind?: string })[];
  problem?: string;
}

/** The releases of one name, in the order of promotion. */
export interface Overview {
  name: string;
  healthy: boolean;
  profiles: ProfileStatus[];
}

export interface History extends ReleaseName {
  repository?: string;
  revisions: RevisionReport[];
  freezes: FreezeEvent[];
}

export interface Listing {
  namespace?: string;
  releases: ListedRelease[];
  /** Those of several contexts that could not be read. */
  unread?: { context?: string; problem: string }[];
}

/** A release with its latest revision, or with the `problem` of reading that. */
export interface ListedRelease extends ReleaseName, Partial<Pick<Revision, 'revision' | 'outcome' | 'time' | 'actor'>> {
  /** It is there if several were given. */
  context?: string;
  apps?: string[];
  /** The worst of its apps', and the apps that have it unless that is `healthy`. */
  health?: AppStatus['health'];
  notHealthy?: string[];
  /** The apps whose last deploy has not succeeded. */
  unsettled?: string[];
  freezes?: Freeze[];
  preview?: { expires?: string };
  problem?: string;
}

export interface KeyPair {
  privateKeyFile: string;
  publicKeyFile: string;
  publicKey: string;
}

export interface Setup {
  name: string;
  /** What the workflow renders. */
  source: string;
  apps: string[];
  profiles: string[];
  written: string[];
  /** Files that were there already. */
  kept: string[];
  /** What the repository did not say for certain. */
  guesses: string[];
  /** What is left for the user to do. */
  next: string[];
}

export interface SavedFacts {
  file: string;
  version: string;
  kinds: number;
  customKinds: number;
  /** The file is new, or said something else. */
  changed: boolean;
}

/** What a command returns. `data` is what `--json` prints. */
export type Result =
  | { type: 'rendered' | 'promoted'; data: BundleDescription & { refs: string[] } }
  | { type: 'described'; data: BundleDescription }
  | { type: 'objects'; data: BundleDescription & { yaml: string } }
  | {
      type: 'deployed';
      data: DeployReport;
      /** What goes on after the result has been shown. */
      afterwards?: () => Promise<void>;
    }
  | { type: 'compared'; data: Comparison; failOnChange: boolean }
  | { type: 'based'; data: BaseComparison; failOnChange: boolean }
  | { type: 'keys'; data: { signing: KeyPair; sealing: KeyPair } }
  | { type: 'facts'; data: SavedFacts }
  | { type: 'initialised'; data: Setup }
  | { type: 'list'; data: Listing }
  | { type: 'overview'; data: Overview; failIfUnhealthy: boolean }
  | { type: 'status'; data: Status; failIfUnhealthy: boolean }
  | { type: 'history'; data: History }
  | { type: 'frozen' | 'unfrozen'; data: Freezing }
  | { type: 'previews'; data: PreviewDeletion }
  | { type: 'deleted'; data: Deletion };

export function problemsOf(result: Result): Problem[] {
  if (result.type === 'deployed') return [...result.data.problems, ...(result.data.rollback?.problems ?? [])];
  return 'error' in result.data ? (result.data.error?.problems ?? []) : [];
}

export function exitCodeOf(result: Result): number {
  if ('error' in result.data && result.data.error) return EXIT[result.data.error.kind];
  if ('failOnChange' in result && result.failOnChange && result.data.changed) return EXIT.changed;
  if ('failIfUnhealthy' in result && result.failIfUnhealthy && !result.data.healthy) return EXIT.changed;
  return problemsOf(result).length > 0 ? EXIT.failed : EXIT.done;
}
