// What a canary has to fit in with.
import { ignoring } from '../../kube/api-error.js';
import type { Client } from '../../kube/client.js';
import { DEPLOYMENTS, NETWORK_POLICIES, SERVICES } from '../../kube/discovery.js';
import type { ApiResource } from '../../kube/kinds.js';
import { CANARY_LABEL } from '../../kube/labels.js';
import { addressOf } from '../../kube/locate.js';
import { groupKind, labelOf } from '../../kube/object.js';
import type { ObservedObject, Surroundings } from '../../plan/observation.js';
import { cached, unique } from '../../system/collections.js';
import { isHttpRoute } from './weights.js';

/** By kind and namespace, so that the apps of one namespace list it once. */
export type SharedLists = Map<string, ReturnType<Client['list']>>;

/** Undefined if no running Deployment of the app can have changed. Policies that may not be listed are not seen. */
export async function surroundingsOf(
  objects: ObservedObject[],
  lists: SharedLists,
  client: Client,
): Promise<Surroundings | undefined> {
  const changing = objects.filter(
    ({ ref, live, dryRun }) => groupKind(ref) === groupKind(DEPLOYMENTS) && live && dryRun,
  );
  const namespaces = unique(changing.map(({ ref }) => ref.namespace));
  if (namespaces.length === 0) return undefined;
  const list = async (resource: ApiResource) => {
    const found = await Promise.all(
      namespaces.map((namespace) =>
        cached(lists, `${resource.kind} ${namespace ?? ''}`, () => client.list({ resource, namespace })),
      ),
    );
    return found.flatMap(({ items }) => items).filter((each) => labelOf(each, CANARY_LABEL) === undefined);
  };
  const [services, policies = [], routes] = await Promise.all([
    list(SERVICES),
    list(NETWORK_POLICIES).catch(ignoring(403)),
    Promise.all(
      objects.flatMap((each) =>
        isHttpRoute(each.ref) && each.resource ? client.get(addressOf(each, each.resource)) : [],
      ),
    ),
  ]);
  return { services, policies, routes: routes.filter((route) => route !== undefined) };
}
