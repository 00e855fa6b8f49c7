import { holdsSecret, ownPath } from '../../bundle/waybill.js';
import { Machine } from '../../clients/ssh/machine.js';
import { AppFolder, filesToPlace, folderOf, type Placed, type PlacedFile, type Shelf } from '../../deployers/files.js';
import { groupBy, unique } from '../../system/collections.js';
import { allOrProblems, badInput, failure } from '../../system/errors.js';
import { orderOf } from '../../system/graph.js';
import { installationOf } from '../installations.js';
import type { Installation, InventoryEntry, LedgerData } from '../ledger/format.js';
import { refuseOtherRepository } from '../plan/ownership.js';
import { describeOwner } from '../release.js';
import { fileRef, type Change } from '../report.js';
import { hashOfApp, scopeOf, type Shipment, type ShippedApp } from '../shipment.js';
import type { Fleet } from './session.js';

/** One app on one machine. */
export interface Placement {
  name: string;
  folder: AppFolder;
  /** Undefined for an app that is to be removed. */
  app?: ShippedApp;
  hash?: string;
  wanted: Placed;
  shelf: Shelf;
  changes: Change[];
  hasWork: boolean;
}

/** What each machine has and what it should have, machine by machine and with apps in the order of their needs. */
export async function planPlacements(shipment: Shipment, ledger: LedgerData, fleet: Fleet): Promise<Placement[]> {
  if (!fleet.options.adopt) refuseOtherRepository(shipment, ledger, fleet.release);
  const other = shipment.apps.find(({ entry }) => entry.deployer.name !== 'files');
  if (other)
    throw badInput(
      `App "${other.name}" is for a cluster, and --target-dir is for plain files. Remove it, or choose another profile.`,
    );
  const byFolder = groupBy(shipment.apps, (app) => folderOf(installationOf(app)));
  for (const [folder, [first, second]] of byFolder) {
    if (second)
      throw badInput(`Apps "${first.name}" and "${second.name}" both have the path ${folder}. Give one another.`);
  }
  const decidesAbout = scopeOf(shipment);
  const retired = ledger.installations.filter((each) => decidesAbout(each.app) && !byFolder.has(folderOf(each)));
  const order = orderOf(new Map(shipment.apps.map(({ name, entry }) => [name, entry.needs])));
  const apps = shipment.apps.toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  const wanted = apps.map((app) => ({ installation: installationOf(app), app, files: filesToPlace(app) }));
  return surveyMachines([...wanted, ...retired.map((installation) => ({ installation }))], fleet);
}

interface Wanted {
  installation: Installation;
  app?: ShippedApp;
  files?: Placed;
}

export function surveyMachines(all: Wanted[], { machines, release, options }: Fleet): Promise<Placement[]> {
  const look = async (
    machine: Machine,
    { installation, app, files: wanted = new Map<string, PlacedFile>() }: Wanted,
  ) => {
    const [name, folder] = [installation.app, new AppFolder(machine, folderOf(installation))];
    const found = await folder.read();
    const isOurs = found.owner === release.owner;
    if (app && !isOurs && found.owner !== undefined && !(found.owner && options.adopt)) {
      const whose = found.owner
        ? `belongs to release ${describeOwner(found.owner)}`
        : 'has a "current" or "revisions" that Waybill did not make';
      throw failure('owned-by-other', `${folder.path} on ${machine.name} ${whose}. Give the app another "path".`);
    }
    const shelf = (app ?? isOurs) ? found : { files: new Map<string, PlacedFile>() };
    const changes = unique([...wanted.keys(), ...shelf.files.keys()]).flatMap((file): Change[] => {
      const [before, after] = [shelf.files.get(file), wanted.get(file)];
      if (before && after?.content.equals(before.content) && before.mode === after.mode) return [];
      const action = !before ? 'create' : after ? 'update' : 'delete';
      return [
        { app: name, action, object: fileRef(`${name}/${file}`), ...(machine.isRemote && { host: machine.name }) },
      ];
    });
    const hash = app && hashOfApp(app.entry, app.entry.files);
    return {
      name,
      folder,
      app,
      hash,
      wanted,
      shelf,
      changes,
      hasWork: changes.length > 0 || shelf.finished !== hash || !isOurs,
    };
  };
  return allOrProblems(machines.flatMap((machine) => all.map((each) => look(machine, each))));
}

export function countUnchanged(placements: Placement[]): number {
  return placements.reduce(
    (sum, { wanted, changes }) => sum + wanted.size - changes.filter(({ action }) => action !== 'delete').length,
    0,
  );
}

/** The inventory entries of an app's files. */
export function fileEntriesOf({ name, entry }: ShippedApp): InventoryEntry[] {
  return entry.files.map((file) => ({
    app: name,
    ref: fileRef(`${name}/${ownPath(file)}`),
    secret: holdsSecret(file) || undefined,
  }));
}
