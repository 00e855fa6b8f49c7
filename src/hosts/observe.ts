import { fileRef, type BundledApp } from '../bundle/app.js';
import { folderOf, installationOf, type Installation } from '../bundle/installation.js';
import { filesIn, ownPath } from '../bundle/waybill.js';
import type { Machine } from '../clients/ssh/machine.js';
import { AppFolder, filesToPlace, foldersOf } from '../deployers/files.js';
import type { Desired } from '../plan/desired.js';
import type { MachinesObservation, ObservedFolder } from '../plan/observation.js';
import { retiredBy, type Inputs } from '../plan/scope.js';
import { StoredBundles } from '../plan/stored-bundles.js';
import type { Target } from '../plan/target.js';
import type { ObjectState, Survey } from '../plan/view/status.js';
import { filledContents } from '../secrets/deploy/hosts.js';
import { homeOn } from '../storage/hosts/home.js';
import { liveHolders } from '../storage/lock/holders.js';
import { machineLease } from '../storage/lock/on-hosts.js';
import { unique } from '../system/collections.js';
import { allOrProblems, badInput } from '../system/errors.js';
import { orderOf } from '../system/graph.js';
import { sha256 } from '../system/hash.js';
import type { Machines } from './access.js';

/** What each machine has in the folders that a revision decides about. */
export async function observeMachines(
  { desired, ledger }: Inputs,
  access: Machines,
  target: Target,
): Promise<MachinesObservation> {
  const { machines } = access;
  const other = desired.apps.find(({ entry }) => entry.deployer.name !== 'files');
  if (other)
    throw badInput(
      `App "${other.name}" is for a cluster, and --target-dir is for plain files. Remove it, or choose another profile.`,
    );
  const recovered = ledger.revisions.length === 0 ? await findUnlisted(desired, access) : [];
  const order = orderOf(new Map(desired.apps.map(({ name, entry }) => [name, entry.needs])));
  const apps = desired.apps.toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  // While an app is paused, a folder that was found may be that app's.
  const mayGo = 'except' in desired.scope && desired.scope.except.length > 0 ? [] : recovered;
  const all: { installation: Installation; app?: BundledApp }[] = [
    ...apps.map((app) => ({ installation: installationOf(app), app })),
    ...retiredBy(desired, [...ledger.installations, ...mayGo]).map((installation) => ({ installation })),
  ];
  const reads = machines.flatMap((machine) =>
    all.map(async ({ installation, app }) => {
      const folder = new AppFolder(machine, folderOf(installation));
      return {
        installation,
        app,
        machine: machine.name,
        isRemote: machine.isRemote,
        path: folder.path,
        ...(await folder.read()),
      };
    }),
  );
  const found = await allOrProblems(reads);
  const { contents, secrets } = await filledContents(apps, found, { desired, ledger }, new StoredBundles(target));
  const placed = new Map(apps.map((app) => [app, filesToPlace(app, contents)]));
  const folders = found.map(({ app, ...folder }): ObservedFolder => ({ ...folder, wanted: app && placed.get(app) }));
  const identity = machines
    .map(({ name, folder }) => `${name} ${folder}`)
    .sort()
    .join();
  return { type: 'machines', identity, folders, recovered, secrets };
}

/** The folders whose owner file names a release with no ledger. One that no app claims is taken for an app of its name. */
async function findUnlisted({ apps, others }: Desired, { machines, release }: Machines): Promise<Installation[]> {
  const found = await allOrProblems(machines.map((machine) => foldersOf(release.owner, machine)));
  const known = [...apps, ...others].map(installationOf);
  return unique(found.flat()).map(
    (path) =>
      known.find((each) => folderOf(each) === path) ?? {
        app: path,
        namespace: release.namespace,
        needs: [],
        deployer: { name: 'files', options: { path } },
        tools: {},
      },
  );
}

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
