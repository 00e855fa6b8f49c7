import { versionOfApp, type BundledApp } from '../../bundle/app.js';
import { installationKey, installationOf } from '../../bundle/installation.js';
import { holdsSecret, ownPath } from '../../bundle/waybill.js';
import { describeOwner } from '../../kube/marks.js';
import type { ObjectRef } from '../../kube/object.js';
import { unique } from '../../system/collections.js';
import { failure } from '../../system/errors.js';
import { sha256 } from '../../system/hash.js';
import { toJson } from '../../system/json.js';
import type { FileState } from '../../system/tar.js';
import { inScope } from '../desired.js';
import type { InventoryEntry } from '../../storage/ledger/format.js';
import type { MachinesObservation, ObservedFolder } from '../observation.js';
import { forOpenValues, stepsOf, type ObjectStep, type RemovalStep, type Step } from '../plan.js';
import type { Decision, Inputs } from './inputs.js';
import { commandSteps, deployStep, plannedApp, retirementStep } from './installations.js';

export const fileRef = (app: string, path: string): ObjectRef => ({
  apiVersion: 'waybill/v1',
  kind: 'File',
  name: `${app}/${path}`,
});

export function decideForMachines(inputs: Inputs, { folders, recovered }: MachinesObservation): Decision {
  const { desired, ledger } = inputs;
  const entries = new Map(ledger.inventory.map((entry) => [entry.ref.name, entry]));
  const steps = folders.flatMap((folder) => {
    const app = folder.wanted && desired.apps.find(({ name }) => name === folder.installation.app);
    const own = app ? placingSteps(folder, app, entries, inputs) : removingSteps(folder, entries, inputs);
    return own.map((step): Step => ({
      ...step,
      host: folder.isRemote ? folder.machine : undefined,
      folder: folder.path,
    }));
  });
  const mentioned = new Set(steps.flatMap((step) => ('ref' in step ? step.ref.name : [])));
  const forgotten = ledger.inventory
    .filter(({ app, ref }) => inScope(desired.scope, app) && !mentioned.has(ref.name))
    .map((entry): RemovalStep => ({ type: 'removal', action: 'forget', app: entry.app, ref: entry.ref, entry }));
  const working = new Set(stepsOf(steps, 'deployer').map(({ installation }) => installationKey(installation)));
  const apps = desired.apps.map((app) =>
    plannedApp(app, versionOfApp(app), working.has(installationKey(installationOf(app)))),
  );
  return { apps, steps: [...steps, ...forgotten], recovered: { inventory: [], installations: recovered } };
}

type Entries = Map<string, InventoryEntry>;

function placingSteps(folder: ObservedFolder, bundled: BundledApp, entries: Entries, inputs: Inputs): Step[] {
  const { name, entry } = bundled;
  const { owner, finished, link, installation } = folder;
  const isOurs = owner === inputs.release.owner;
  if (!isOurs && owner !== undefined && !(owner && inputs.options.adopt)) {
    const whose = owner
      ? `belongs to release ${describeOwner(owner)}`
      : 'has a "current" or "revisions" that Waybill did not make';
    throw failure('owned-by-other', `${folder.path} on ${folder.machine} ${whose}. Give the app another "path".`);
  }
  const secret = new Set(entry.files.filter(holdsSecret).map(ownPath));
  const open = new Set(
    entry.files.filter(({ placeholders }) => placeholders).map((file) => fileRef(name, ownPath(file)).name),
  );
  const files = fileSteps(folder, secret, entries).map((step) =>
    step.action === 'update' && open.has(step.ref.name) ? forOpenValues(step) : step,
  );
  const changes = files.filter(({ action }) => action !== 'unchanged');
  const isCurrent =
    isOurs && finished === versionOfApp(bundled) && changes.every(({ isForOpenValues }) => isForOpenValues);
  if (isCurrent && changes.length === 0) return files;

  const known = inputs.ledger.installations.filter(({ app }) => app === name);
  const takeover = owner && !isOurs ? { previous: toJson({ owner, link, finished }) } : undefined;
  const steps = [
    ...commandSteps(bundled, 'before', inputs.desired),
    deployStep(installation, known, takeover),
    ...files,
    ...commandSteps(bundled, 'after', inputs.desired),
  ];
  return isCurrent ? steps.map(forOpenValues) : steps;
}

function removingSteps(folder: ObservedFolder, entries: Entries, { desired, ledger, release }: Inputs): Step[] {
  const recorded = ledger.installations.find((each) => installationKey(each) === installationKey(folder.installation));
  const step = retirementStep(recorded ?? folder.installation, desired);
  const files =
    folder.owner === release.owner && step.action !== 'handBack' ? fileSteps(folder, new Set(), entries) : [];
  return [step, ...files];
}

function fileSteps(
  { installation: { app }, files, wanted }: ObservedFolder,
  secretPaths: Set<string>,
  entries: Entries,
) {
  return unique([...(wanted?.keys() ?? []), ...files.keys()]).map((path): ObjectStep | RemovalStep => {
    const [ref, before, after] = [fileRef(app, path), files.get(path), wanted?.get(path)];
    const entry = entries.get(ref.name);
    const secret = secretPaths.has(path) || undefined;
    // Nobody knows what is in a file that someone else put there.
    const expects = before && expectationOf(before, !entry || Boolean(secret ?? entry.secret));
    if (!after) {
      const reason = entry ? undefined : 'added by hand';
      return {
        type: 'removal',
        action: 'delete',
        app,
        ref,
        entry: entry ?? { app, ref, secret: true },
        expects,
        reason,
      };
    }
    const step = { type: 'object', app, ref, secret, expects, write: true } as const;
    if (!before?.content.equals(after.content)) return { ...step, action: before ? 'update' : 'create' };
    return before.mode === after.mode
      ? { ...step, action: 'unchanged', write: false }
      : { ...step, action: 'update', reason: 'its mode differs' };
  });
}

/** Of a secret file only the time of its last write is used, so that no guess at its content can be tested. */
function expectationOf({ content, mode, modified }: FileState, isSecret: boolean): string {
  return sha256(toJson([mode, isSecret ? modified : sha256(content)])).slice(0, 32);
}
