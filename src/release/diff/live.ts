import { keyOf, type KubeObject } from '../../kube/object.js';
import { hideSecretValues } from '../../kube/secrets.js';
import { mergePatch } from '../../system/json.js';
import { Ledger } from '../../targets/cluster/ledger-store.js';
import { changeOfItem, changeOfLeftover } from '../changes.js';
import { addressOf, desiredOf, type Item } from '../plan/item.js';
import { makePlan } from '../plan/plan.js';
import type { Target } from '../release.js';
import type { Change } from '../report.js';
import type { Shipment } from '../shipment.js';
import { describeChange } from './objects.js';

export interface Differences {
  changes: Change[];
  unchanged: number;
}

/** What a deploy would do, from the same plan that a deploy makes. */
export async function diffLive(shipment: Shipment, target: Target): Promise<Differences> {
  const ledger = await Ledger.read(target.release, target.client);
  const plan = await makePlan(shipment, ledger.data, target);
  const items = plan.apps.flatMap((app) => app.items);
  const pruned = await Promise.all(
    plan.leftovers.map(async (leftover) => {
      const change = changeOfLeftover(leftover);
      if (!change || change.action === 'keep' || !leftover.resource) return change ?? [];
      const live = await target.client.get(addressOf(leftover, leftover.resource));
      hideSecretValues(live);
      return { ...change, ...describeChange(live, undefined, leftover.entry.secret) };
    }),
  );
  const wasSecret = new Set(ledger.data.inventory.filter(({ secret }) => secret).map(({ ref }) => keyOf(ref)));
  const applied = items.flatMap((item) => {
    const change = changeOfItem(item);
    return change
      ? {
          ...change,
          ...describeChange(item.live, afterDeploy(item), item.file.secret ?? wasSecret.has(keyOf(item.ref))),
        }
      : [];
  });
  return { changes: [...applied, ...pruned.flat()], unchanged: items.length - applied.length };
}

/** Where the server could not be asked, the object laid over the live one is the nearest thing. */
function afterDeploy(item: Item): KubeObject {
  return item.preview ?? (mergePatch(item.live, desiredOf(item)) as KubeObject);
}
