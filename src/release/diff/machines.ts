import { MachineLedger } from '../../targets/machines/ledger-store.js';
import type { InventoryEntry } from '../ledger/format.js';
import { countUnchanged, fileEntriesOf, planPlacements } from '../machines/plan.js';
import type { Fleet } from '../machines/session.js';
import type { Change } from '../report.js';
import type { Shipment } from '../shipment.js';
import type { Differences } from './live.js';
import { diffFiles } from './objects.js';

/** What a deploy would change on each machine. */
export async function diffMachines(shipment: Shipment, fleet: Fleet): Promise<Differences> {
  const { data } = await MachineLedger.read(fleet.release, fleet.machines);
  const placements = await planPlacements(shipment, data, fleet);
  const entries = [...data.inventory, ...shipment.apps.flatMap(fileEntriesOf)];
  const namesOf = (list: InventoryEntry[]) => new Set(list.map(({ ref }) => ref.name));
  const [known, secret] = [namesOf(entries), namesOf(entries.filter((entry) => entry.secret))];
  const changes = placements.flatMap(({ name, changes, shelf, wanted }) =>
    changes.map((change): Change => {
      const file = change.object.name.slice(name.length + 1);
      const [before, after] = [shelf.files.get(file)?.content, wanted.get(file)?.content];
      if (before && after?.equals(before)) return { ...change, reason: 'its mode differs' };
      // Nobody knows what is in a file that someone else put there.
      if (!known.has(change.object.name)) return { ...change, reason: 'added by hand' };
      return { ...change, ...diffFiles(before, after, secret.has(change.object.name)) };
    }),
  );
  return { changes, unchanged: countUnchanged(placements) };
}
