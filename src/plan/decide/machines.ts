import { fileRef, versionOfApp, type BundledApp } from '../../bundle/app.js';
import { installationKey } from '../../bundle/installation.js';
import { holdsSecret, ownPath } from '../../bundle/waybill.js';
import { describeOwner } from '../../kube/labels.js';
import { keyOf } from '../../kube/object.js';
import { commandSteps } from '../../rollout/commands/plan.js';
import type { InventoryEntry } from '../../storage/ledger/format.js';
import { unique } from '../../system/collections.js';
import { failure } from '../../system/errors.js';
import { sha256 } from '../../system/hash.js';
import { toJson } from '../../system/json.js';
import type { FileState } from '../../system/tar.js';
import { causedBySecret, type FileChange, type PruneChange, type StepBase } from '../change.js';
import { inScope } from '../desired.js';
import type { MachinesObservation, ObservedFolder } from '../observation.js';
import type { FolderPhase } from '../phase.js';
import type { Decision } from '../plan.js';
import type { Inputs } from '../scope.js';
import { deployStep, keepsVersion, plannedApp, retirementStep } from './installations.js';

type Entries = Map<string, InventoryEntry>;

/** The changes in one folder of one machine, and the steps around them. With no step there is nothing to do. */
type FolderPlan = Pick<FolderPhase, 'changes' | 'steps'>;

export function decideForMachines(inputs: Inputs, { folders, recovered }: MachinesObservation): Decision {
  const { desired, ledger } = inputs;
  const entries = new Map(ledger.inventory.map((entry) => [entry.ref.name, entry]));
  const phases = folders.map((folder): FolderPhase => {
    const { machine, installation, wanted: files } = folder;
    const app = files && desired.apps.find(({ name }) => name === installation.app);
    const { changes, steps } = app ? placing(folder, app, entries, inputs) : removing(folder, entries, inputs);
    const onHost = <T extends StepBase>(step: T): T => (folder.isRemote ? { ...step, host: machine } : step);
    return { type: 'folder', machine, installation, files, changes: changes.map(onHost), steps: steps.map(onHost) };
  });
  const changes = phases.flatMap((phase) => phase.changes);
  const mentioned = new Set(changes.map(({ ref }) => ref.name));
  const forgotten = ledger.inventory
    .filter(({ app, ref }) => inScope(desired.scope, app) && !mentioned.has(ref.name))
    .map((entry): PruneChange => ({
      type: 'removal',
      key: keyOf(entry.ref),
      action: 'forget',
      app: entry.app,
      ref: entry.ref,
      entry,
    }));
  const apps = desired.apps.map((app) => {
    const due = phases.filter(
      ({ installation, files, steps }) => installation.app === app.name && files && steps.length > 0,
    );
    const keepsFiles = due.every((phase) => phase.changes.every((each) => each.action === 'unchanged'));
    return {
      ...plannedApp(app, versionOfApp(app), due.length > 0, due, inputs),
      keepsVersion: keepsVersion(app, keepsFiles, ledger),
    };
  });
  return {
    changes: [...changes, ...forgotten],
    setup: [],
    apps,
    teardown: phases.filter(({ files }) => !files),
    recovered: { inventory: [], installations: recovered },
  };
}

function placing(folder: ObservedFolder, bundled: BundledApp, entries: Entries, inputs: Inputs): FolderPlan {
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
  const filled = new Set(
    entry.files.filter(({ placeholders }) => placeholders).map((file) => fileRef(name, ownPath(file)).name),
  );
  const changes = fileChanges(folder, secret, entries).map((change) =>
    change.action === 'update' && filled.has(change.ref.name) ? causedBySecret(change) : change,
  );
  const differing = changes.filter(({ action }) => action !== 'unchanged');
  const isCurrent =
    isOurs && finished === versionOfApp(bundled) && differing.every(({ isCausedBySecret }) => isCausedBySecret);
  if (isCurrent && differing.length === 0) return { changes, steps: [] };

  const known = inputs.ledger.installations.filter(({ app }) => app === name);
  const takeover = owner && !isOurs ? { previous: toJson({ owner, link, finished }) } : undefined;
  const steps = [
    ...commandSteps(bundled, 'before', inputs.desired),
    deployStep(installation, known, takeover),
    ...commandSteps(bundled, 'after', inputs.desired),
  ];
  return { changes, steps: isCurrent ? steps.map(causedBySecret) : steps };
}

function removing(folder: ObservedFolder, entries: Entries, { desired, ledger, release }: Inputs): FolderPlan {
  const recorded = ledger.installations.find((each) => installationKey(each) === installationKey(folder.installation));
  const step = retirementStep(recorded ?? folder.installation, desired);
  const isDeleted = folder.owner === release.owner && step.action !== 'unadopt';
  return { steps: [step], changes: isDeleted ? fileChanges(folder, new Set(), entries) : [] };
}

function fileChanges(folder: ObservedFolder, secretPaths: Set<string>, entries: Entries): FileChange[] {
  const { files, wanted } = folder;
  const { app } = folder.installation;
  return unique([...(wanted?.keys() ?? []), ...files.keys()]).map((path): FileChange => {
    const [ref, before, after] = [fileRef(app, path), files.get(path), wanted?.get(path)];
    const entry = entries.get(ref.name);
    const secret = secretPaths.has(path) || undefined;
    // Nobody knows what is in a file that someone else put there.
    const isSecret = (before !== undefined && !entry) || Boolean(secret ?? entry?.secret);
    const common = {
      key: `${folder.machine} ${folder.path}/${path}`,
      app,
      ref,
      expects: before && expectationOf(before, isSecret),
      content: { live: before?.content, desired: after?.content, isSecret },
    };
    if (!after) {
      const reason = entry ? undefined : 'added by hand';
      return { ...common, type: 'removal', action: 'delete', entry: entry ?? { app, ref, secret: true }, reason };
    }
    const write = { ...common, type: 'object', secret, write: true } as const;
    if (!before?.content.equals(after.content)) return { ...write, action: before ? 'update' : 'create' };
    return before.mode === after.mode
      ? { ...write, action: 'unchanged', write: false }
      : { ...write, action: 'update', reason: 'its mode differs' };
  });
}

/** Of a secret file only the time of its last write is used, so that no guess at its content can be tested. */
function expectationOf({ content, mode, modified }: FileState, isSecret: boolean): string {
  return sha256(toJson([mode, isSecret ? modified : sha256(content)])).slice(0, 32);
}
