import { fileRef, type BundledApp } from '../bundle/app.js';
import { folderOf, installationOf } from '../bundle/installation.js';
import { filesIn, ownPath } from '../bundle/waybill.js';
import type { Machine } from '../clients/ssh/machine.js';
import { AppFolder } from '../deployers/files.js';
import type { ObjectState, Survey } from '../plan/view/status.js';
import { homeOn } from '../storage/hosts/home.js';
import { liveHolders } from '../storage/lock/holders.js';
import { machineLease } from '../storage/lock/on-hosts.js';
import { unique } from '../system/collections.js';
import { allOrProblems } from '../system/errors.js';
import { sha256 } from '../system/hash.js';
import type { Machines } from './access.js';

/** Compares each machine's files with those of the apps that it should run. */
export async function surveyMachines(
  apps: BundledApp[],
  { machines, release }: Machines,
): Promise<Omit<Survey, 'unseen'>> {
  const [findings, holders] = await Promise.all([
    allOrProblems(machines.flatMap((machine) => apps.map((app) => surveyFolder(app, machine)))),
    allOrProblems(machines.map((machine) => liveHolders(machineLease(machine, `${homeOn(machine, release)}/lock`)))),
  ]);
  return { findings: findings.flat(), holders: holders.flat() };
}

async function surveyFolder(app: BundledApp, machine: Machine): Promise<ObjectState[]> {
  const { files } = await new AppFolder(machine, folderOf(installationOf(app))).read();
  const wanted = new Map(filesIn(app.entry, 'upgrade').map((file) => [ownPath(file), file]));
  const stateOf = (path: string): ObjectState['state'] => {
    const [file, found] = [wanted.get(path), files.get(path)];
    if (!found) return 'missing';
    // The hash of a sealed file is that of its encrypted bytes, and no hash is kept of a filled one.
    return (file?.sealed ?? file?.placeholders)
      ? 'unchecked'
      : file?.sha256 === sha256(found.content)
        ? 'intact'
        : 'edited';
  };
  const host = machine.isRemote ? machine.name : undefined;
  return unique([...wanted.keys(), ...files.keys()]).map((path) => ({
    app: app.name,
    ref: fileRef(app.name, path),
    host,
    state: stateOf(path),
  }));
}
