import { chooseProfile } from '../bundle/bundle.js';
import type { Cluster } from '../cluster/access.js';
import { clusterTarget } from '../cluster/target.js';
import { Client } from '../kube/client.js';
import { loadConnection } from '../kube/config/kubeconfig.js';
import type { Desired } from '../plan/desired.js';
import type { Release, RevisionOptions } from '../plan/release.js';
import type { Target } from '../plan/target.js';
import { listReleases } from '../storage/cluster/ledger-head.js';
import { findByApps, findTarget, type ReleaseQuery, type Releases } from '../storage/find-release.js';
import { newController } from '../system/cancellation.js';
import type { Context } from '../system/context.js';
import { tempFolder } from '../system/temp.js';
import { onlyContext, onlyProfile, type Options } from './options.js';

export interface TargetOptions extends Options {
  /** It takes the place of those that the user has given. */
  context?: string;
  /** The profile that has named the `context`, unless the user has. */
  contextOfProfile?: string;
  previewRelease?: RevisionOptions['preview'];
}

export type ClusterAccess = Omit<Cluster, 'release'>;

/** One command's way to a cluster or, with `--target-dir`, to machines. Disposing of it closes all that it has opened. */
export class Connector implements AsyncDisposable {
  /** It outlasts a cancellation, which still has to be recorded. */
  private readonly tunnel = newController();
  private keys?: ReturnType<typeof tempFolder>;
  private client?: Client;
  private access?: Promise<ClusterAccess>;

  constructor(
    private readonly options: TargetOptions,
    private readonly context: Context,
  ) {}

  cluster(): Promise<ClusterAccess> {
    return (this.access ??= this.connect());
  }

  private async connect(): Promise<ClusterAccess> {
    const { context } = this;
    const options = { ...this.options, context: this.options.context ?? onlyContext(this.options.contexts) };
    const { connection, controllers } =
      (options.k0sctl ?? options.hosts[0])
        ? await (await import('./connect-hosts.js')).reachControllers(options, this.ssh())
        : { connection: loadConnection(options, context), controllers: [] };
    this.client = Client.connect(connection, context);
    return { options: revisionOptionsOf(options), client: this.client, controllers, context };
  }

  async releases(): Promise<Releases> {
    const { options } = this;
    if (options.targetDir === undefined) return releasesIn(await this.cluster());
    const { releasesInFolder } = await import('./connect-hosts.js');
    return releasesInFolder(options.targetDir, options, revisionOptionsOf(options), this.ssh());
  }

  /** The target of a release that has a ledger: by default the one that the options name. */
  async target(query = releaseQueryOf(this.options)): Promise<Target> {
    return findTarget(query, await this.releases());
  }

  async targetOfBundle({ bundle }: Desired, release: Release): Promise<Target> {
    const apps = bundle && chooseProfile(bundle, release.profile)[1].homeInferredFrom;
    const releases = await this.releases();
    return releases.targetOf(apps ? await findByApps(release, apps, releases) : release);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.client?.transport.close();
    this.tunnel.abort();
    this.keys?.[Symbol.dispose]();
  }

  private ssh() {
    this.keys ??= tempFolder(this.context.tmp);
    return { keyFolder: this.keys.path, tunnel: this.tunnel.signal, context: this.context };
  }
}

export function releasesIn(access: ClusterAccess): Releases {
  return {
    list: (namespace) => listReleases(access.client, namespace),
    targetOf: (release) => clusterTarget({ ...access, release }),
  };
}

export function releaseQueryOf({ name = '', namespace, profiles, dryRun }: Options): ReleaseQuery {
  return { name, namespace, profile: onlyProfile(profiles), onlyReads: dryRun };
}

function revisionOptionsOf(options: TargetOptions): RevisionOptions {
  return {
    ...options,
    wait: !options.noWait,
    lockTimeout: options.lockTimeout ?? options.timeout,
    lockTtl: Math.max(options.lockTtl, 1000),
    preview: options.previewRelease,
  };
}

/** Adds what a bundle says of its own deploy to what the user has asked for. */
export function optionsForBundle(
  { bundle, origin }: Desired,
  { profile }: Release,
  options: Options,
  { env }: Context,
): TargetOptions {
  const named = options.contexts.length === 0 ? bundle && chooseProfile(bundle, profile)[1].context : undefined;
  // The runs of two pushes can finish out of order. A re-run, or the bundle of another commit, is someone's choice.
  const isFirstRunOfPush = env.GITHUB_EVENT_NAME === 'push' && env.GITHUB_RUN_ATTEMPT === '1';
  const isPushed = isFirstRunOfPush && origin.commit !== undefined && origin.commit === env.GITHUB_SHA;
  return {
    ...options,
    ...(named && { context: named, contextOfProfile: profile }),
    skipOlder: options.skipOlder || isPushed,
  };
}
