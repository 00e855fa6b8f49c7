import type { Client } from '../../kube/client.js';
import { CRD } from '../../kube/kinds.js';
import { KEEP, SPARED } from '../../kube/marks.js';
import { annotationOf, groupKind, keyOf, labelOf, type KubeObject } from '../../kube/object.js';
import type { InventoryEntry } from '../ledger/format.js';
import { isMarked, type Target } from '../release.js';
import { scoped, type Located } from './item.js';
import { survey } from './survey.js';

/** An object of the inventory that the release no longer wants. */
export interface Leftover extends Located {
  entry: InventoryEntry;
  /** `forget`: it is gone, or no longer ours. */
  fate: 'delete' | 'keep' | 'forget';
  /** Why it is kept. */
  reason?: string;
}

/** Deleting one of these deletes data. */
const PROTECTED_KINDS = new Map([
  ['Namespace', 'Namespace'],
  [CRD, 'CustomResourceDefinition'],
  ['PersistentVolumeClaim', 'PersistentVolumeClaim'],
]);

/** Decides, from the live objects, what becomes of the entries that are not among `wanted`. */
export async function findLeftovers(entries: InventoryEntry[], wanted: Located[], target: Target): Promise<Leftover[]> {
  const keys = new Set(wanted.map(({ ref }) => keyOf(ref)));
  const unwanted = entries.filter(({ ref }) => !keys.has(keyOf(ref)));
  const leftovers = await Promise.all(unwanted.map((entry) => locate(entry, target.client)));
  await survey(leftovers, target.client);
  // One object can be served by two API groups, and an entry made before its kind was known has a namespace too many.
  const uids = new Set(wanted.map(({ live }) => live?.metadata.uid));
  const occupied = new Set(wanted.map(({ ref }) => ref.namespace));
  for (const leftover of leftovers) {
    const { live, ref } = leftover;
    if (!live || !isMarked(live, target.release) || keys.has(keyOf(ref)) || uids.has(live.metadata.uid)) continue;
    const inUse =
      groupKind(ref) === 'Namespace' &&
      wanted.length > 0 &&
      (occupied.has(ref.name) || ref.name === target.release.namespace);
    leftover.reason = inUse ? 'the release still uses it' : protection(live, target.options.pruneKinds);
    leftover.fate = leftover.reason ? 'keep' : 'delete';
  }
  return leftovers;
}

async function locate(entry: InventoryEntry, client: Client): Promise<Leftover> {
  const found = await client.discovery.anyVersion(entry.ref);
  if (found === 'unavailable') return { entry, ref: entry.ref, fate: 'keep', reason: 'its API is unavailable' };
  const resource = found === 'absent' ? undefined : found;
  return { entry, ref: scoped(entry.ref, resource), resource, fate: 'forget' };
}

function protection(live: KubeObject, pruneKinds: string[]): string | undefined {
  if ((annotationOf(live, KEEP) ?? labelOf(live, KEEP) ?? 'false') !== 'false') return `it is marked ${KEEP}`;
  if (!annotationOf(live, SPARED) && annotationOf(live, 'helm.sh/resource-policy')?.trim().toLowerCase() === 'keep') {
    return 'it is marked helm.sh/resource-policy: keep';
  }
  const kind = PROTECTED_KINDS.get(groupKind(live));
  return kind && !pruneKinds.includes(kind) ? `deleting it needs --prune-kind ${kind}` : undefined;
}
