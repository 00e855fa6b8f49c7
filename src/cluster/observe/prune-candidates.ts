import { locate, readMetadata } from '../../kube/locate.js';
import { keyOf, type KubeObject } from '../../kube/object.js';
import { isPodConfig } from '../../kube/pod-config.js';
import { reasonToKeep } from '../../kube/keep.js';
import type { PruneCandidate, PruneCandidates } from '../../plan/observation.js';
import type { Cluster } from '../access.js';
import { dependentsOf } from './dependents.js';
import type { LiveValues } from './live-values.js';
import { usersOf } from './users.js';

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
  const mayBeDeleted = (live: KubeObject) => !reasonToKeep(live, options.pruneKinds);
  const candidates = await Promise.all(
    located.map(async (each): Promise<PruneCandidate> => {
      const live = found.get(keyOf(each.ref));
      const mayChange = live && (mayBeDeleted(live) || each.entry.takeover !== undefined || each.isInherited);
      return { ...each, ...(mayChange ? await liveValues.readWhole(each) : { live }) };
    }),
  );
  const deletable = candidates.flatMap(({ live }) => (live && mayBeDeleted(live) ? live : []));
  const config = candidates.flatMap(({ ref, live }) => (live && isPodConfig(ref) && mayBeDeleted(live) ? ref : []));
  const [dependents, users] = await Promise.all([dependentsOf(deletable, client), usersOf(config, client)]);
  return { candidates, dependents, users };
}
