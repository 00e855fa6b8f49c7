// What becomes of the temporary objects that earlier deploys have left.
import { keyOf } from '../../kube/object.js';
import type { Desired } from '../../plan/desired.js';
import type { TemporaryObject } from '../../storage/ledger/format.js';
import type { ObservedTemporary } from '../../plan/observation.js';
import type { CleanupStep } from '../../plan/plan.js';

/**
 * A canary goes before anything else happens. So do copies, unless a hook may still be using them. A hook that its app
 * no longer has goes with the prune, and Helm's own are only waited for.
 */
export function cleanupSteps(found: ObservedTemporary[], { apps }: Desired): CleanupStep[] {
  const isStillThere = ({ app, ref }: TemporaryObject) => {
    const { files = [], namespace } = apps.find(({ name }) => name === app)?.entry ?? {};
    return files.some(({ object }) => object && keyOf({ namespace, ...object }) === keyOf(ref));
  };
  return found.flatMap(({ entry }): CleanupStep | [] => {
    const step = { type: 'cleanup', app: entry.app, entry } as const;
    if (entry.role === 'tool-hook') return [];
    if (entry.role === 'hook' || entry.role === 'test') return isStillThere(entry) ? [] : { ...step, when: 'last' };
    const isInUse = entry.role === 'copy' && found.some((each) => each.isRunning && each.entry.app === entry.app);
    return { ...step, when: isInUse ? 'last' : 'first' };
  });
}

/** What the ledger lists while a plan runs. What has become a plain object of the release is the inventory's. */
export function temporaryDuring(
  found: ObservedTemporary[],
  planned: TemporaryObject[],
  owned: Set<string>,
): TemporaryObject[] {
  const earlier = found.flatMap(({ entry, isRunning }) => {
    const isForgotten = entry.role === 'tool-hook' ? !isRunning : entry.role !== 'route' && owned.has(keyOf(entry.ref));
    return isForgotten ? [] : entry;
  });
  return [...new Map([...earlier, ...planned].map((each) => [keyOf(each.ref), each])).values()];
}
