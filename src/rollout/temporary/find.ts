// Finds what is left of the objects that deploys have made for their own use.
import type { Client } from '../../kube/client.js';
import { BEFORE_CANARY } from '../canary/weights.js';
import { readLive } from '../../kube/locate.js';
import { annotationOf } from '../../kube/object.js';
import type { TemporaryObject } from '../../storage/ledger/format.js';
import type { ObservedTemporary } from '../../plan/observation.js';
import { hasEnded } from '../../cluster/health/tasks.js';

export async function findTemporary(entries: TemporaryObject[], client: Client): Promise<ObservedTemporary[]> {
  const found = entries.map(async (entry): Promise<ObservedTemporary[]> => {
    const isHook = entry.role === 'hook' || entry.role === 'tool-hook';
    const live = (await readLive(entry.ref, client, { metadataOnly: !isHook }))?.live;
    if (!live || (entry.role === 'route' && annotationOf(live, BEFORE_CANARY) === undefined)) return [];
    return [{ entry, isRunning: isHook && !hasEnded(live) }];
  });
  return (await Promise.all(found)).flat();
}
