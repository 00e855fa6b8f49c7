// Finds what still needs a ConfigMap or Secret.
import { ignoring } from '../../kube/api-error.js';
import type { Client } from '../../kube/client.js';
import { JOBS, PODS, REPLICA_SETS } from '../../kube/discovery.js';
import { keyOf, refOf, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { configUsedBy, podSpecOf } from '../../kube/pod-config.js';
import type { ConfigConsumer } from '../../plan/observation.js';
import { groupBy, unique } from '../../system/collections.js';
import { numberAt, objectsAt, stringAt } from '../../system/json.js';
import { hasEnded } from '../health/tasks.js';

/** The users of each object, by its key. What the credentials may not list is not seen. */
export async function usersOf(refs: ObjectRef[], client: Client): Promise<Record<string, ConfigConsumer[]>> {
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
