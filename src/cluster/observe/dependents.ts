// Finds what Kubernetes may delete with an object.

import { ApiError, ignoring } from '../../kube/api-error.js';
import type { Client } from '../../kube/client.js';
import { CLAIMS, STATEFUL_SETS, VOLUMES } from '../../kube/discovery.js';
import { CRD, definedKind, isBuiltIn, type ApiResource } from '../../kube/kinds.js';
import { groupKind, isOwnedBy, keyOf, refOf, type KubeObject } from '../../kube/object.js';
import { deletesClaims, isClaim, isClaimOfSet, isReclaimedWith, isStatefulSet, isVolume } from '../../kube/volumes.js';
import type { Dependents } from '../../plan/observation.js';
import { cached, unique } from '../../system/collections.js';
import { some } from '../../system/words.js';

/** The dependents of each live object, by its key. */
export async function dependentsOf(objects: KubeObject[], client: Client): Promise<Record<string, Dependents>> {
  const search = new Search(client);
  const pairs = objects.map(async (live) => {
    const found = await search.dependentsOf(live).catch((error: unknown) => reasonOf(error));
    return [keyOf(refOf(live)), found] as const;
  });
  return Object.fromEntries(await Promise.all(pairs));
}

/** Lists each kind in each namespace once, for all the objects of a plan. */
class Search {
  private readonly lists = new Map<string, Promise<KubeObject[]>>();

  constructor(private readonly client: Client) {}

  async dependentsOf(live: KubeObject): Promise<Dependents> {
    const found = await this.withoutVolumes(live);
    if (typeof found === 'string') return found;
    const claims = [live, ...found].filter(isClaim);
    const volumes = claims.length > 0 ? await this.listIfAllowed(VOLUMES) : [];
    return [...found, ...volumes.filter((volume) => claims.some((claim) => isReclaimedWith(volume, claim)))];
  }

  private async withoutVolumes(live: KubeObject): Promise<Dependents> {
    if (groupKind(live) === 'Namespace') return this.contentsOf(live.metadata.name);
    if (groupKind(live) === CRD) {
      const { resources } = await this.client.discovery.all();
      const resource = resources.find((each) => groupKind(each) === definedKind(live));
      const instances = resource ? await this.list(resource) : [];
      const owned = await Promise.all(instances.map((each) => this.ownedBy(each)));
      return unique([...instances, ...owned.flat()]);
    }
    if (!isStatefulSet(live)) return this.ownedBy(live);
    const { namespace } = live.metadata;
    const mustKnow = deletesClaims(live, 'whenDeleted') || deletesClaims(live, 'whenScaled');
    const claims = await (mustKnow ? this.list(CLAIMS, namespace) : this.listIfAllowed(CLAIMS, namespace));
    return claims.filter((claim) => isClaimOfSet(claim, live));
  }

  private async contentsOf(namespace: string): Promise<Dependents> {
    const { resources, ...apis } = await this.client.discovery.all();
    // The APIs for metrics are often down, and store nothing.
    const unavailable = apis.unavailable.filter((api) => !/(^|\.)metrics\.k8s\.io\//.test(api));
    if (unavailable.length > 0) return `the API ${some(unavailable)} is unavailable`;
    const lists = resources.filter(({ namespaced }) => namespaced).map((each) => this.list(each, namespace));
    return (await Promise.all(lists)).flat();
  }

  /**
   * What the garbage collector would delete. An operator may give a custom resource dependents of any kind. Below a
   * built-in object only claims are looked for, because its other dependents are pods and their like.
   */
  private async ownedBy(owner: KubeObject): Promise<KubeObject[]> {
    const { namespace } = owner.metadata;
    if (!namespace && isBuiltIn(owner)) return [];
    const isBroad = namespace !== undefined && !isBuiltIn(owner);
    const kinds = isBroad
      ? (await this.client.discovery.all()).resources.filter(({ namespaced }) => namespaced)
      : [CLAIMS, ...(namespace ? [] : [STATEFUL_SETS])];
    const candidates = (await Promise.all(kinds.map((each) => this.listIfAllowed(each, namespace)))).flat();
    const going = new Set([owner]);
    for (const parent of going) {
      for (const each of candidates) if (isOwnedBy(each, parent)) going.add(each);
    }
    return [...going].slice(1);
  }

  private list(resource: ApiResource, namespace?: string): Promise<KubeObject[]> {
    return cached(this.lists, `${groupKind(resource)} ${namespace ?? ''}`, async () => {
      const options = { metadataOnly: !isVolume(resource) };
      return (await this.client.list({ resource, namespace }, options).catch(ignoring(404)))?.items ?? [];
    });
  }

  private async listIfAllowed(resource: ApiResource, namespace?: string): Promise<KubeObject[]> {
    return (await this.list(resource, namespace).catch(ignoring(403))) ?? [];
  }
}

function reasonOf(error: unknown): string {
  if (!(error instanceof ApiError)) throw error;
  return error.message;
}
