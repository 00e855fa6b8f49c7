import type { RevisionOptions } from '../plan/release.js';

/** Who has to have signed a bundle. */
export interface PolicyRequest {
  verifyKeys: string[];
  signerRepo?: string;
  signerWorkflow?: string;
  signerRef?: string;
  trustedRoot?: string;
}

/** How stores are reached, and what is accepted from them. */
export interface StoreAccess {
  token?: string;
  plainHttp: boolean;
  retentionDays?: number;
  policy: PolicyRequest;
  allowUnverified: boolean;
  /** Where a `release://` reference is read. */
  target: TargetRequest;
}

/** What is rendered, and with what laid over its config. */
export interface SourceRequest {
  path?: string;
  name?: string;
  namespace?: string;
  profiles: string[];
  preview?: string;
  /** Only these are rendered. */
  apps: string[];
  images: string[];
  buildArtifacts?: string;
  factsFile?: string;
  pinImages: boolean;
  valuesFiles: string[];
  setValues: string[];
  literalValues: string[];
  /** The apps whose charts get those values. With none, all do. */
  valuesFor: string[];
  localFolders: string[];
  strict: boolean;
  useCache: boolean;
  /** What becomes of the programs among an earlier bundle's checks. */
  commands?: 'allow' | 'skip';
}

/** A bundle's reference or, with a name, namespace or config, manifests that were rendered elsewhere. */
export interface BundleRequest {
  ref: string;
  profiles: string[];
  name?: string;
  namespace?: string;
  config?: string;
}

/** The way to a cluster or, with `targetDir`, to machines. */
export interface TargetRequest {
  kubeconfig?: string;
  context?: string;
  /** The profile that has named that context, unless the user has. */
  contextOfProfile?: string;
  hosts: string[];
  k0sctl?: string;
  dataDir?: string;
  targetDir?: string;
  ssh: { key?: string; knownHosts?: string };
  options: RevisionOptions;
}

/** A release that is found by its ledger. */
export interface ReleaseQuery {
  name: string;
  namespace?: string;
  profile?: string;
}

/** What every command that makes a revision from a bundle needs. */
export interface RevisionRequest {
  target: TargetRequest;
  unsealKeys: string[];
  allowCommands: boolean;
  policy: PolicyRequest;
  /** The value of the one plan that may run. */
  plan?: string;
}

export interface RolloutRequest extends RevisionRequest {
  apps: string[];
  rollbackOnFailure: boolean;
  preview?: string;
  /** How long a preview lasts, in milliseconds. */
  expires?: number;
}

export interface RenderRequest {
  source: SourceRequest;
  store: StoreAccess;
  to: string[];
  sealTo: string[];
  plaintextSecrets: boolean;
  signKey?: string;
  keyless: boolean;
}

export interface DeployRequest extends RolloutRequest {
  bundle: BundleRequest;
  store: StoreAccess;
  requireDeployed: string[];
  recordDeployment: boolean;
}

export interface DiffRequest {
  bundle: BundleRequest;
  store: StoreAccess;
  target: TargetRequest;
  apps: string[];
  against?: string;
  preview?: string;
  unsealKeys: string[];
  failOnChange: boolean;
}

export interface InspectRequest {
  ref: string;
  store: StoreAccess;
  profiles: string[];
  apps: string[];
  objects: boolean;
  showSecrets: boolean;
  unsealKeys: string[];
}

export interface PromoteRequest {
  ref: string;
  store: StoreAccess;
  to: string[];
  plaintextSecrets: boolean;
}

export interface HistoryRequest {
  apps: string[];
  release: ReleaseQuery;
  target: TargetRequest;
}

export interface StatusRequest extends HistoryRequest {
  failIfUnhealthy: boolean;
}

export interface ListRequest {
  namespace?: string;
  target: TargetRequest;
}

export interface RollbackRequest extends RevisionRequest {
  release: ReleaseQuery;
  to: { revision?: number; digest?: string; apps: string[] };
  skipCommands: boolean;
  dryRun: boolean;
}

export interface DeleteRequest {
  apps: string[];
  release: ReleaseQuery;
  target: TargetRequest;
  plan?: string;
  dryRun: boolean;
}

export interface DeletePreviewsRequest {
  /** Which releases. Of a namespace that is not given, all are looked at. */
  releases: Partial<ReleaseQuery>;
  onlyExpired: boolean;
  target: TargetRequest;
  dryRun: boolean;
}

export interface FreezeRequest {
  release: ReleaseQuery;
  target: TargetRequest;
  apps: string[];
  /** With none, the freeze is lifted. */
  freeze?: { reason: string; duration?: number };
}

export interface RunRequest extends RolloutRequest {
  source: SourceRequest;
  store: StoreAccess;
  tail: boolean;
}

export interface FolderRequest {
  folder: string;
}

export interface FactsRequest {
  file: string;
  target: TargetRequest;
}
