import { ApiError, ignoring } from '../../../kube/api-error.js';
import type { Client } from '../../../kube/client.js';
import { definedKind } from '../../../kube/kinds.js';
import { locate, readMetadata } from '../../../kube/locate.js';
import { groupKind, keyOf, refOf, type KubeObject } from '../../../kube/object.js';
import { isPodConfig } from '../../../kube/pod-config.js';
import { isContainer } from '../../../release/decide/containers.js';
import { reasonToKeep } from '../../../release/decide/protection.js';
import type { Leftover, Leftovers } from '../../../release/observation.js';
import { some } from '../../../system/words.js';
import type { Cluster } from '../access.js';
import type { LiveValues } from './live-values.js';
import { usersOf } from './users.js';

/** Finds entries in the cluster. What is kept in any case is not read beyond its metadata. */
export async function observeLeftovers(
  entries: Pick<Leftover, 'entry' | 'isInherited'>[],
  liveValues: LiveValues,
  { client, options }: Cluster,
): Promise<Leftovers> {
  const located = await Promise.all(
    entries.map(async ({ entry, isInherited }) => ({ entry, isInherited, ...(await locate(entry.ref, client)) })),
  );
  const found = await readMetadata(located, client);
  const mayBeDeleted = (live: KubeObject) => !reasonToKeep(live, options.pruneKinds);
  const leftovers = await Promise.all(
    located.map(async (each): Promise<Leftover> => {
      const live = found.get(keyOf(each.ref));
      const mayChange = live && (mayBeDeleted(live) || each.entry.takeover !== undefined || each.isInherited);
      return { ...each, ...(mayChange ? await liveValues.readWhole(each) : { live }) };
    }),
  );
  const containers = leftovers.flatMap(({ live }) => (live && isContainer(live) && mayBeDeleted(live) ? live : []));
  const config = leftovers.flatMap(({ ref, live }) => (live && isPodConfig(ref) && mayBeDeleted(live) ? ref : []));
  const [contents, users] = await Promise.all([contentsOf(containers, client), usersOf(config, client)]);
  return { leftovers, contents, users };
}

/** The metadata of all that would be deleted with each Namespace or CRD. */
export async function contentsOf(containers: KubeObject[], client: Client): Promise<Leftovers['contents']> {
  if (containers.length === 0) return {};
  const { resources, ...apis } = await client.discovery.all();
  // The APIs for metrics are often down, and store nothing.
  const unavailable = apis.unavailable.filter((api) => !/(^|\.)metrics\.k8s\.io\//.test(api));
  const list = async (container: KubeObject): Promise<KubeObject[] | string> => {
    const isNamespace = container.kind === 'Namespace';
    if (isNamespace && unavailable.length > 0) return `the API ${some(unavailable)} is unavailable`;
    const kinds = resources.filter((each) =>
      isNamespace ? each.namespaced : groupKind(each) === definedKind(container),
    );
    const namespace = isNamespace ? container.metadata.name : undefined;
    try {
      const lists = kinds.map((resource) =>
        client.list({ resource, namespace }, { metadataOnly: true }).catch(ignoring(404)),
      );
      return (await Promise.all(lists)).flatMap((each) => each?.items ?? []);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return error.message;
    }
  };
  return Object.fromEntries(
    await Promise.all(containers.map(async (each) => [keyOf(refOf(each)), await list(each)] as const)),
  );
}
