// The only place where options, as users spell them, become the typed request of a command.
import { badInput } from '../system/errors.js';
import type { Options } from './options.js';
import type * as Requests from './requests.js';

const policy = (options: Options): Requests.PolicyRequest => ({
  verifyKeys: options['verify-key'],
  signerRepo: options['signer-repo'],
  signerWorkflow: options['signer-workflow'],
  signerRef: options['signer-ref'],
  trustedRoot: options['trusted-root'],
});

const store = (options: Options): Requests.StoreAccess => ({
  token: options.token,
  plainHttp: options['plain-http'],
  retentionDays: options['retention-days'],
  policy: policy(options),
  allowUnverified: options['allow-unverified'],
  target: target(options),
});

function preview(options: Options): string | undefined {
  if (options.preview && options.namespace)
    throw badInput('A preview is its own namespace. Give either --preview or --namespace.');
  if (options.preview && options['target-dir'])
    throw badInput('A preview is a namespace, which machines do not have. Remove --preview.');
  return options.preview;
}

function commands({ 'allow-commands': allows, 'skip-commands': skips }: Options) {
  if (allows && skips) throw badInput('Give either --allow-commands or --skip-commands.');
  return allows ? 'allow' : skips ? 'skip' : undefined;
}

const source = (options: Options): Requests.SourceRequest => ({
  path: options.source,
  name: options.name,
  namespace: options.namespace,
  profiles: options.profile,
  preview: preview(options),
  apps: options.app,
  images: options.image,
  buildArtifacts: options['build-artifacts'],
  factsFile: options.cluster,
  pinImages: options['pin-images'],
  valuesFiles: options.values,
  setValues: options.set,
  literalValues: options['set-literal'],
  valuesFor: options.app,
  localFolders: options.local,
  strict: options.strict,
  useCache: !options['no-cache'],
  commands: commands(options),
});

const bundle = ({ bundle: ref = '', profile, name, namespace, config }: Options): Requests.BundleRequest => ({
  ref,
  profiles: profile,
  name,
  namespace,
  config,
});

const target = (options: Options): Requests.TargetRequest => ({
  kubeconfig: options.kubeconfig,
  context: options.context,
  hosts: options.host,
  k0sctl: options.k0sctl,
  dataDir: options['data-dir'],
  targetDir: options['target-dir'],
  ssh: { key: options['ssh-key'], knownHosts: options['known-hosts'] },
  options: {
    timeout: options.timeout,
    wait: !options['no-wait'],
    grace: options.grace,
    stableFor: options['stable-for'],
    lockTimeout: options['lock-timeout'] ?? options.timeout,
    lockTtl: Math.max(options['lock-ttl'], 1000),
    historyLimit: options['history-limit'],
    adopt: options.adopt,
    overrideFreeze: options['override-freeze'],
    skipOlder: options['skip-older'],
    pruneKinds: options['prune-kind'],
    prometheus: options.prometheus ? { url: options.prometheus, token: options['prometheus-token'] } : undefined,
    unsealKeys: options['unseal-key'],
  },
});

export function onlyProfile(profiles: string[]): string | undefined {
  if (profiles.length > 1) throw badInput('This command works on one profile. Give only one.');
  return profiles[0];
}

const release = ({ name = '', namespace, profile }: Options): Requests.ReleaseQuery => ({
  name,
  namespace,
  profile: onlyProfile(profile),
});

const revision = (options: Options): Requests.RevisionRequest => ({
  target: target(options),
  unsealKeys: options['unseal-key'],
  allowCommands: options['allow-commands'],
  policy: policy(options),
  plan: options.plan,
});

const rollout = (options: Options): Requests.RolloutRequest => ({
  ...revision(options),
  apps: options.app,
  rollbackOnFailure: options['rollback-on-failure'],
  preview: preview(options),
  expires: options.expires,
});

export const renderRequest = (options: Options): Requests.RenderRequest => ({
  source: source(options),
  store: store(options),
  to: options.to,
  sealTo: options['seal-to'],
  plaintextSecrets: options.secrets === 'plaintext',
  signKey: options['sign-key'],
  keyless: options.keyless,
});

export const deployRequest = (options: Options): Requests.DeployRequest => ({
  ...rollout(options),
  bundle: bundle(options),
  store: store(options),
  requireDeployed: options['require-deployed'],
  recordDeployment: options['record-deployment'],
});

export const diffRequest = (options: Options): Requests.DiffRequest => ({
  bundle: bundle(options),
  store: store(options),
  target: target(options),
  apps: options.app,
  against: options.against,
  preview: preview(options),
  unsealKeys: options['unseal-key'],
  failOnChange: options['exit-code'],
});

export const inspectRequest = (options: Options): Requests.InspectRequest => ({
  ref: options.bundle ?? '',
  store: store(options),
  profiles: options.profile,
  apps: options.app,
  objects: options.objects,
  showSecrets: options['show-secrets'],
  unsealKeys: options['unseal-key'],
});

export const promoteRequest = (options: Options): Requests.PromoteRequest => ({
  ref: options.bundle ?? '',
  store: store(options),
  to: options.to,
  plaintextSecrets: options.secrets === 'plaintext',
});

export const historyRequest = (options: Options): Requests.HistoryRequest => ({
  apps: options.app,
  release: release(options),
  target: target(options),
});

export const statusRequest = (options: Options): Requests.StatusRequest => ({
  ...historyRequest(options),
  failIfUnhealthy: options['exit-code'],
});

export const listRequest = (options: Options): Requests.ListRequest => ({
  namespace: options.namespace,
  target: target(options),
});

export function rollbackRequest(options: Options): Requests.RollbackRequest {
  const to = { revision: options['to-revision'], digest: options['to-digest'], apps: options.app };
  if (to.revision && to.digest) throw badInput('Give either --to-revision or --to-digest.');
  const skipCommands = commands(options) === 'skip';
  return { ...revision(options), release: release(options), to, skipCommands, dryRun: isDryRun(options) };
}

export function deleteRequest(options: Options): Requests.DeleteRequest {
  if (!options.name)
    throw badInput('"delete" needs NAME, --preview or --expired. For example: waybill delete shop --namespace shop');
  const { app: apps, plan } = options;
  return { apps, release: release(options), target: target(options), plan, dryRun: isDryRun(options) };
}

export function deletePreviewsRequest(options: Options): Requests.DeletePreviewsRequest {
  if (options.app.length > 0 || options.plan || options['target-dir'])
    throw badInput(
      '--preview and --expired delete whole previews in a cluster. Remove --app, --plan and --target-dir.',
    );
  const { name, profile, expired } = options;
  // A preview's volumes are as throwaway as the rest of it.
  const way = target({ ...options, 'prune-kind': [...options['prune-kind'], 'PersistentVolumeClaim'] });
  const releases = { name, profile: onlyProfile(profile), namespace: preview(options) ?? options.namespace };
  return { releases, onlyExpired: expired, target: way, dryRun: options['dry-run'] };
}

export const freezeRequest = (options: Options): Requests.FreezeRequest => ({
  release: release(options),
  target: target(options),
  apps: options.app,
  freeze: options.reason === undefined ? undefined : { reason: options.reason, duration: options.for },
});

export const runRequest = (options: Options): Requests.RunRequest => ({
  ...rollout(options),
  // The other apps are rendered too, so that an object that has moved to one of them is not pruned.
  source: { ...source(options), apps: [] },
  store: store(options),
  tail: options.tail,
});

export function factsRequest(options: Options): Requests.FactsRequest {
  const [file = '', other] = options.to;
  if (other !== undefined || /^\w{2,}:\/\//.test(file))
    throw badInput('Facts go into one file. Give its path, as in --to clusters/staging.json.');
  return { file, target: target(options) };
}

export const folderRequest = ({ folder = '.' }: Options): Requests.FolderRequest => ({ folder });

function isDryRun(options: Options): boolean {
  if (options['dry-run'] && options.plan) throw badInput('--dry-run makes a plan, and --plan runs one. Give only one.');
  return options['dry-run'];
}
