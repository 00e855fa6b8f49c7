import { chooseProfile } from '../../bundle/bundle.js';
import { filesIn } from '../../bundle/waybill.js';
import type { Delivery, Writer } from '../../deployers/deployer.js';
import { deployerOf } from '../../deployers/index.js';
import { describeRef, keyOf } from '../../kube/object.js';
import { groupBy, own, unique } from '../../system/collections.js';
import { badInput } from '../../system/errors.js';
import { LiveValues } from '../../targets/cluster/live-values.js';
import { isMissingNamespace } from '../../targets/cluster/namespaces.js';
import { checkInstallations, installationKey, installationOf } from '../installations.js';
import type { Installation, InventoryEntry, LedgerData } from '../ledger/format.js';
import type { Target } from '../release.js';
import { hashOfApp, scopeOf, type Shipment, type ShippedApp } from '../shipment.js';
import { examine, type Rejection } from './examine.js';
import { itemOf, scoped, type Item } from './item.js';
import { findLeftovers, type Leftover } from './leftovers.js';
import { refuseForeignObjects, refuseOtherRepository } from './ownership.js';
import { preflight } from './preflight.js';
import { stampOf, survey } from './survey.js';

export interface AppPlan extends Delivery {
  installation: Installation;
  writer: Writer;
  /** Of everything that the app's deployer is given. */
  hash: string;
  /** The deployer has to run even if no object has changed. */
  stale: boolean;
}

export interface Plan {
  shipment: Shipment;
  apps: AppPlan[];
  /** The inventory entries that this deploy answers for. */
  inScope: InventoryEntry[];
  leftovers: Leftover[];
  /** The installations that this deploy replaces or removes. */
  retired: Installation[];
  newNamespaces: string[];
  liveValues: LiveValues;
}

/** Works out what a deploy would change, and fails if it should not start. It writes nothing. */
export async function makePlan(shipment: Shipment, ledger: LedgerData, target: Target): Promise<Plan> {
  const { client, options, release } = target;
  if (!options.adopt) refuseOtherRepository(shipment, ledger, release);
  const retired = retiredBy(shipment, ledger);
  const apps = await Promise.all(shipment.apps.map((app) => planApp(app, ledger, target)));
  settleDuplicates(apps, shipment);
  const items = apps.flatMap((app) => app.items);
  await survey(items, client);
  if (!options.adopt) {
    const owned = apps.map(({ items, installation }) => ({
      items,
      record: deployerOf(installation).record?.(installation),
    }));
    refuseForeignObjects(owned, release);
  }

  const inScope = entriesInScope(shipment, ledger, release.profile);
  const [leftovers, newNamespaces] = await Promise.all([
    findLeftovers(inScope, items, target),
    missingNamespaces(apps, target),
  ]);
  const liveValues = new LiveValues(items, new Set(leftovers.map(({ ref }) => keyOf(ref))), client);
  preflight(items, await examineChanged(apps, ledger, liveValues, target), [...newNamespaces, release.namespace]);
  return { shipment, apps, inScope, leftovers, retired, newNamespaces, liveValues };
}

function retiredBy(shipment: Shipment, ledger: LedgerData): Installation[] {
  const current = shipment.apps.map(installationOf);
  const [keys, decidesAbout] = [new Set(current.map(installationKey)), scopeOf(shipment)];
  const retired = ledger.installations.filter((each) => decidesAbout(each.app) && !keys.has(installationKey(each)));
  checkInstallations(current, retired);
  return retired;
}

async function planApp(app: ShippedApp, ledger: LedgerData, target: Target): Promise<AppPlan> {
  const { name, entry } = app;
  const installation = installationOf(app);
  const deployer = deployerOf(installation);
  const last = own(ledger.apps, name);
  const state = (await deployer.state?.(installation, target)) ?? (last ? 'installed' : 'absent');
  const files = filesIn(entry, state === 'absent' ? 'install' : 'upgrade');
  const all = await Promise.all(
    files.map(async (file) => {
      if (!file.object) return [];
      const found = file.role === 'config' ? 'absent' : await target.client.discovery.anyVersion(file.object);
      const resource = typeof found === 'string' ? undefined : found;
      const ref = file.role === 'config' ? file.object : scoped(file.object, resource, entry.namespace);
      return [{ ...itemOf(app, file, ref, target.release), resource }];
    }),
  );
  const isOwned = ({ file }: Item) => file.role === undefined || file.role === 'crd';
  const hash = hashOfApp(entry, files);
  return {
    ...app,
    installation,
    files,
    writer: deployer.writer(installation),
    items: all.flat().filter(isOwned),
    extras: all.flat().filter((item) => !isOwned(item)),
    hash,
    stale: state !== 'installed' || last?.hash !== hash,
  };
}

/** After an object has moved between apps, a mix of bundles can hold it twice. The shipment's own bundle has it then. */
function settleDuplicates(apps: AppPlan[], { bundle }: Shipment): void {
  const claims = apps.flatMap((app) => app.items.map((item) => ({ app, item })));
  for (const rivals of groupBy(claims, ({ item }) => keyOf(item.ref)).values()) {
    const winner = rivals.find(({ app }) => app.bundle === bundle) ?? rivals[0];
    for (const { app, item } of rivals.filter((rival) => rival !== winner)) {
      if (app.bundle === winner.app.bundle) {
        throw badInput(
          `${describeRef(item.ref)} is both ${winner.item.file.path} and ${item.file.path} of the bundle. Remove one from the sources.`,
        );
      }
      app.items = app.items.filter((each) => each !== item);
    }
  }
}

/** A deploy of some apps leaves the others' objects alone, and also those that the bundle has moved to the others. */
function entriesInScope(shipment: Shipment, ledger: LedgerData, profile: string): InventoryEntry[] {
  const decidesAbout = scopeOf(shipment);
  const others = Object.entries(chooseProfile(shipment.bundle, profile)[1].apps).filter(
    ([name]) => !decidesAbout(name),
  );
  const refs = others.flatMap(([, { files, namespace }]) =>
    files.flatMap(({ object }) => (object ? [object, { namespace, ...object }] : [])),
  );
  const claimed = new Set(refs.map(keyOf));
  return ledger.inventory.filter(({ app, ref }) => decidesAbout(app) && !claimed.has(keyOf(ref)));
}

async function missingNamespaces(apps: AppPlan[], { client, release }: Target): Promise<string[]> {
  const seen = new Set(apps.flatMap(({ items }) => items.map(({ live }) => live?.metadata.namespace)));
  const unseen = unique(apps.map(({ entry }) => entry.namespace)).filter(
    (name) => name !== release.namespace && !seen.has(name),
  );
  const missing = await Promise.all(unseen.map((name) => isMissingNamespace(name, client)));
  return unseen.filter((_, index) => missing[index]);
}

/** An object is passed over when neither its file nor its live metadata has changed since it was last applied. */
async function examineChanged(apps: AppPlan[], ledger: LedgerData, liveValues: LiveValues, { client }: Target) {
  const entries = new Map(ledger.inventory.map((entry) => [keyOf(entry.ref), entry]));
  const tasks = apps.flatMap(({ items, writer }) =>
    items.map(async (item): Promise<Rejection | undefined> => {
      const entry = entries.get(keyOf(item.ref));
      const known = entry?.hash === item.hash;
      if (known && item.live && entry.stamp === stampOf(item.live)) return undefined;
      if (item.live) await liveValues.read(item);
      const rejection = await examine(item, known, writer, client);
      if (!entry?.hash) item.overwritten = [];
      else if (known && item.action === 'update' && item.overwritten.length === 0)
        item.overwritten = ['fields that were removed'];
      return rejection;
    }),
  );
  return (await Promise.all(tasks)).filter((rejection) => rejection !== undefined);
}
