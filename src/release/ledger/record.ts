import { keyOf } from '../../kube/object.js';
import { own, unique } from '../../system/collections.js';
import { hasWork, isHealthy } from '../apps.js';
import { installationKey } from '../installations.js';
import type { Item } from '../plan/item.js';
import type { Leftover } from '../plan/leftovers.js';
import type { Plan } from '../plan/plan.js';
import { stampOf } from '../plan/survey.js';
import type { AppReport } from '../report.js';
import type { Session } from '../session.js';
import type { InventoryEntry, LedgerData, Revision } from './format.js';
import { addRevision, trim } from './revisions.js';

/**
 * Records a pending revision before anything else is written. The inventory becomes the union of old and new, so
 * whatever a killed deploy leaves behind, the next one finds.
 */
export async function recordIntent(plan: Plan, { ledger, client, context }: Session): Promise<Revision> {
  const { shipment, apps } = plan;
  const { data } = ledger;
  for (const bundle of unique([shipment.bundle, ...apps.map((app) => app.bundle)])) await ledger.store(bundle, client);
  const revision = addRevision(data, shipment, context.env);
  const installations = [...data.installations, ...apps.map(({ installation }) => installation)];
  data.installations = [...new Map(installations.map((each) => [installationKey(each), each])).values()];
  for (const app of apps.filter(hasWork)) delete own(data.apps, app.name)?.hash;
  updateInventory(data, plan, ({ app, ref, file }, entry) =>
    Object.assign(entry ?? { app, ref }, file.secret && { secret: true }),
  );
  await ledger.save(client);
  return revision;
}

export interface Ending {
  outcome: Exclude<Revision['outcome'], 'pending'>;
  error?: string;
  apps: AppReport[];
  /** What the prune dealt with, if it ran to its end. */
  pruned?: Leftover[];
}

export async function recordOutcome(revision: Revision, plan: Plan, ending: Ending, session: Session): Promise<void> {
  const { ledger, closing, options } = session;
  const { data } = ledger;
  const { outcome, error, pruned } = ending;
  Object.assign(revision, { outcome, error });
  const healthy = new Set(ending.apps.filter(isHealthy).map(({ name }) => name));
  for (const { name, bundle, hash } of plan.apps)
    if (healthy.has(name)) data.apps[name] = { digest: bundle.digest, hash };
  updateInventory(data, plan, ({ app, ref, hash, file: { secret }, live, write, writtenAt }, entry) => {
    const isCurrent = live && (!write || writtenAt !== undefined);
    return isCurrent ? { app, ref, hash, stamp: stampOf(live), secret } : (entry ?? { app, ref, secret });
  });
  if (pruned) {
    const gone = new Set(pruned.filter(({ fate }) => fate !== 'keep').map(({ entry }) => entry));
    data.inventory = data.inventory.filter((entry) => !gone.has(entry));
    data.installations = data.installations.filter((each) => !plan.retired.includes(each));
    data.apps = Object.fromEntries(Object.entries(data.apps).filter(([name]) => Object.hasOwn(revision.apps, name)));
  }
  trim(data, options.historyLimit);
  await ledger.save(closing);
  if (outcome !== 'interrupted') await ledger.sweep(closing);
}

function updateInventory(
  data: LedgerData,
  plan: Plan,
  entryFor: (item: Item, entry?: InventoryEntry) => InventoryEntry,
) {
  const entries = new Map(data.inventory.map((entry) => [keyOf(entry.ref), entry]));
  for (const item of plan.apps.flatMap(({ items }) => items)) {
    const key = keyOf(item.ref);
    entries.set(key, entryFor(item, entries.get(key)));
  }
  data.inventory = [...entries.values()];
}
