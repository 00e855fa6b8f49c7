import { ignoring } from '../../kube/api-error.js';
import type { Client } from '../../kube/client.js';
import { JOBS, PODS, REPLICA_SETS } from '../../kube/discovery.js';
import { reasonToKeep } from '../../kube/keep.js';
import { locate, readMetadata } from '../../kube/locate.js';
import { keyOf, refOf, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { configUsedBy, isPodConfig, podSpecOf } from '../../kube/pod-config.js';
import type { ConfigConsumer, PruneCandidate, PruneCandidates } from '../../plan/observation.js';
import { claimFinder } from '../../secrets/deploy/claims.js';
import { groupBy, unique } from '../../system/collections.js';
import { numberAt, objectsAt, stringAt } from '../../system/json.js';
import type { Cluster } from '../access.js';
import { hasEnded } from '../health/workloads.js';
import { dependentsOf } from './dependents.js';
import type { LiveValues } from './live-values.js';

/** Finds entries in the cluster. What is kept in any case is not read beyond its metadata. */
export async function observePruneCandidates(
  entries: Pick<PruneCandidate, 'entry' | 'isInherited'>[],
  liveValues: LiveValues,
  { client, options }: Cluster,
): Promise<PruneCandidates> {
  const located = await Promise.all(
    entries.map(async ({ entry, isInherited }) => ({ entry, isInherited, ...(await locate(entry.ref, client)) })),
  );
  const found = await readMetadata(located, client);
  const liveClaimsOf = claimFinder(client);
  const mayBeDeleted = (live: KubeObject) => !reasonToKeep(live, options.pruneKinds);
  const candidates = await Promise.all(
    located.map(async (each): Promise<PruneCandidate> => {
      const live = found.get(keyOf(each.ref));
      const mayChange = live && (mayBeDeleted(live) || each.entry.takeover !== undefined || each.isInherited);
      const claims = live && (await liveClaimsOf(each.entry));
      return { ...each, claims, ...(mayChange ? await liveValues.readWhole(each) : { live }) };
    }),
  );
  const deletable = candidates.flatMap(({ live }) => (live && mayBeDeleted(live) ? live : []));
  const config = candidates.flatMap(({ ref, live }) => (live && isPodConfig(ref) && mayBeDeleted(live) ? ref : []));
  const [dependents, users] = await Promise.all([dependentsOf(deletable, client), usersOf(config, client)]);
  return { candidates, dependents, users };
}

/** The users of each object, by its key. What the credentials may not list is not seen. */
async function usersOf(refs: ObjectRef[], client: Client): Promise<Record<string, ConfigConsumer[]>> {
  const wanted = new Set(refs.map(keyOf));
  const lists = unique(refs.map(({ namespace }) => namespace)).flatMap((namespace) =>
    [PODS, REPLICA_SETS, JOBS].map((resource) => client.list({ resource, namespace }).catch(ignoring(403))),
  );
  const objects = (await Promise.all(lists)).flatMap((list) => list?.items ?? []);
  const byKey = new Map(objects.map((object) => [keyOf(refOf(object)), object]));
  const uses = objects.filter(isActive).flatMap((object) => {
    const keys = configUsedBy(podSpecOf(object), object.metadata.namespace).map(keyOf);
    return unique(keys).flatMap((key) =>
      wanted.has(key) ? { key, ref: refOf(object), owners: ownerKeysOf(object, byKey) } : [],
    );
  });
  return Object.fromEntries(
    [...groupBy(uses, ({ key }) => key)].map(([key, users]) => [
      key,
      users.map(({ ref, owners }) => ({ ref, owners })),
    ]),
  );
}

/** Whether it may yet start a container. A terminating pod does not, and keeps the files that it has. */
function isActive(object: KubeObject): boolean {
  if (object.metadata.deletionTimestamp) return false;
  return object.kind === 'ReplicaSet' ? numberAt(object, 'spec', 'replicas') !== 0 : !hasEnded(object);
}

/** The keys of an object itself, of its owners, and of theirs. */
function ownerKeysOf(object: KubeObject, byKey: Map<string, KubeObject>): string[] {
  const keys = new Set([keyOf(refOf(object))]);
  for (const key of keys) {
    for (const owner of objectsAt(byKey.get(key), 'metadata', 'ownerReferences')) {
      const [apiVersion = '', kind = '', name = ''] = ['apiVersion', 'kind', 'name'].map((field) =>
        stringAt(owner, field),
      );
      keys.add(keyOf({ apiVersion, kind, name, namespace: object.metadata.namespace }));
    }
  }
  return [...keys];
}
