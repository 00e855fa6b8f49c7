import { cached, groupBy } from '../system/collections.js';
import { objectsAt, stringAt, type Json } from '../system/json.js';
import { ApiError, hasStatus } from './api-error.js';
import { isBuiltIn, type ApiResource } from './kinds.js';
import { groupKind, groupOf, type ObjectRef } from './object.js';

type Kind = Pick<ObjectRef, 'apiVersion' | 'kind'>;
/** `absent`: the cluster has no such kind. `unavailable`: the server behind an aggregated API does not answer. */
export type Lookup = ApiResource | 'absent' | 'unavailable';

const builtIn = (apiVersion: string, kind: string, namespaced = true): ApiResource => {
  return { apiVersion, kind, plural: `${kind.toLowerCase()}s`, namespaced };
};
export const NAMESPACES = builtIn('v1', 'Namespace', false);
export const SECRETS = builtIn('v1', 'Secret');
export const CONFIG_MAPS = builtIn('v1', 'ConfigMap');
export const PODS = builtIn('v1', 'Pod');
export const EVENTS = builtIn('v1', 'Event');
export const REPLICA_SETS = builtIn('apps/v1', 'ReplicaSet');
export const DEPLOYMENTS = builtIn('apps/v1', 'Deployment');
export const SERVICES = builtIn('v1', 'Service');
export const ENDPOINT_SLICES = builtIn('discovery.k8s.io/v1', 'EndpointSlice');
export const NODES = builtIn('v1', 'Node', false);
export const QUOTAS = builtIn('v1', 'ResourceQuota');
export const JOBS = builtIn('batch/v1', 'Job');
export const CLAIMS = builtIn('v1', 'PersistentVolumeClaim');
export const VOLUMES = builtIn('v1', 'PersistentVolume', false);
export const STATEFUL_SETS = builtIn('apps/v1', 'StatefulSet');
export const CONTROLLER_REVISIONS = builtIn('apps/v1', 'ControllerRevision');
export const AUTOSCALERS = builtIn('autoscaling/v2', 'HorizontalPodAutoscaler');
export const ACCESS_REVIEWS = builtIn('authorization.k8s.io/v1', 'SelfSubjectAccessReview', false);
export const LEASES = builtIn('coordination.k8s.io/v1', 'Lease');
export const MUTATING_WEBHOOKS = builtIn('admissionregistration.k8s.io/v1', 'MutatingWebhookConfiguration', false);

export const apiPath = (apiVersion: string) => `/${apiVersion.includes('/') ? 'apis' : 'api'}/${apiVersion}`;

/** Asks only about the API versions in use, each once, so that a broken API elsewhere in the cluster has no effect. */
export class Discovery {
  private readonly versions = new Map<string, Promise<ApiResource[] | 'unavailable'>>();
  private readonly askedAt = new Map<string, number>();

  constructor(private readonly get: (path: string, attempts?: number) => Promise<Json>) {}

  /** Asks before the answers are needed. A question that fails is asked again by whoever needs it. */
  prefetch(apiVersions: string[]): void {
    for (const each of apiVersions) this.resourcesOf(each).catch(() => this.versions.delete(each));
  }

  /** Another deploy may have installed kinds since they were asked about. */
  forget(): void {
    this.versions.clear();
  }

  async lookup(kind: Kind): Promise<Lookup> {
    const resources = await this.resourcesOf(kind.apiVersion);
    return resources === 'unavailable' ? resources : (resources.find((each) => each.kind === kind.kind) ?? 'absent');
  }

  /** Whether the cluster has an API version or, if one is given, a kind in it. Undefined if its server does not answer. */
  async serves({ apiVersion, kind }: { apiVersion: string; kind?: string }): Promise<boolean | undefined> {
    const resources = await this.resourcesOf(apiVersion);
    return resources === 'unavailable' ? undefined : resources.some((each) => (kind ?? each.kind) === each.kind);
  }

  /** Like `lookup`, but a kind that was missing is asked about again. Callers that wait together share the question. */
  async refresh(kind: Kind): Promise<Lookup> {
    const known = await this.lookup(kind);
    if (typeof known !== 'string') return known;
    if (performance.now() - (this.askedAt.get(kind.apiVersion) ?? 0) > 50) this.versions.delete(kind.apiVersion);
    return this.lookup(kind);
  }

  /** The kind in the given version or, if that is not served, in any other. */
  async anyVersion(kind: Kind): Promise<Lookup> {
    let found = await this.lookup(kind);
    const group = groupOf(kind.apiVersion);
    if (found !== 'absent' || !group) return found;
    const listing = await this.get(`/apis/${group}`).catch((error: unknown) => {
      if (hasStatus(error, 404)) return null;
      throw error;
    });
    for (const version of objectsAt(listing, 'versions')) {
      if (found === 'absent')
        found = await this.lookup({ ...kind, apiVersion: stringAt(version, 'groupVersion') ?? '' });
    }
    return found;
  }

  /** Every kind of stored object but events, each in one version, and the APIs that do not answer. */
  async all(): Promise<{ resources: ApiResource[]; unavailable: string[] }> {
    const groups = objectsAt(await this.get('/apis'), 'groups').flatMap((group) => objectsAt(group, 'versions'));
    const versions = ['v1', ...groups.map((version) => stringAt(version, 'groupVersion') ?? '')];
    const found = await Promise.all(versions.map((version) => this.resourcesOf(version)));
    const stored = found
      .flatMap((each) => (each === 'unavailable' ? [] : each))
      .filter(({ isStored, kind }) => isStored && kind !== 'Event');
    return {
      resources: [...groupBy(stored, groupKind).values()].map(([preferred]) => preferred),
      unavailable: versions.filter((_, index) => found[index] === 'unavailable'),
    };
  }

  private resourcesOf(apiVersion: string) {
    return cached(this.versions, apiVersion, () => this.fetch(apiVersion));
  }

  private async fetch(apiVersion: string): Promise<ApiResource[] | 'unavailable'> {
    this.askedAt.set(apiVersion, Infinity);
    try {
      const entries = objectsAt(
        await this.get(apiPath(apiVersion), isBuiltIn({ apiVersion }) ? undefined : 5),
        'resources',
      );
      const names = entries.map((entry) => stringAt(entry, 'name') ?? '');
      const resources = entries.map((entry, index) => ({
        apiVersion,
        kind: stringAt(entry, 'kind') ?? '',
        plural: names[index] ?? '',
        namespaced: entry.namespaced === true,
        isStored: ['list', 'delete'].every((verb) => Array.isArray(entry.verbs) && entry.verbs.includes(verb)),
        hasStatus: names.includes(`${names[index] ?? ''}/status`),
      }));
      return resources.filter(({ plural }) => !plural.includes('/'));
    } catch (error) {
      if (hasStatus(error, 404)) return [];
      if (error instanceof ApiError && error.status >= 500 && !isBuiltIn({ apiVersion })) return 'unavailable';
      throw error;
    } finally {
      this.askedAt.set(apiVersion, performance.now());
    }
  }
}
