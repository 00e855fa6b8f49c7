// Where a rollback may bring back an earlier value of a supplied secret.
//
// A revision from before the secret was supplied has no placeholder to fill, and neither has what a takeover found.
// They are restored as they were, because nothing says which part of their text was the secret.
import { fileRef, type BundledApp } from '../../bundle/app.js';
import { isReadable } from '../../bundle/bundle.js';
import { filesIn, ownPath, type FileEntry } from '../../bundle/waybill.js';
import { describeRef, keyOf, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { livePathOf } from '../../kube/ignored-fields.js';
import { isSecret, withStringData } from '../../kube/secrets.js';
import type { Change } from '../../plan/change.js';
import { stepsOf, type Plan, type Step } from '../../plan/plan.js';
import type { Target } from '../../plan/target.js';
import type { HookStep } from '../../rollout/hooks/plan.js';
import type { Ledger } from '../../storage/ledger/format.js';
import { unique } from '../../system/collections.js';
import { sameJson, stringAt } from '../../system/json.js';
import { some } from '../../system/words.js';
import { readPlaceholders, type FileWithPlaceholders } from '../slots.js';
import { idsOf, type Slot } from '../slots.js';
import { isSupplied, nameOfSecret } from '../syntax.js';
import { runningFiles } from './fill.js';

type Overwrite = Change | HookStep;

export async function earlierSecretWarnings(plan: Plan, ledger: Ledger, target: Target): Promise<string[]> {
  if (plan.action !== 'rollback') return [];
  // Whatever holds a supplied secret is marked as secret, so most rollbacks need not read the running bundles.
  const marked = new Set(ledger.inventory.flatMap(({ ref, secret }) => (secret ? keyOf(ref) : [])));
  const steps = stepsOf(plan)
    .filter(isOverwrite)
    .filter(({ ref }) => isSecret(ref) || marked.has(keyOf(ref)));
  const running = await runningFiles(unique(steps.map(runningAppOf)), isSupplied, ledger, target);

  const warnings = steps.flatMap((step) => {
    const files = running.filter(({ app, file }) => isFileOf(step.ref, app, file));
    const names = unique(files.flatMap((file) => overwrittenIds(step, file, plan)).map(nameOfSecret));
    if (names.length === 0) return [];
    return (
      `${describeRef(step.ref)} goes back to a time before ${some(names)} ${names.length > 1 ? 'were' : 'was'} supplied, ` +
      'so it may get an earlier value. To write the current one, deploy a bundle in which it is supplied.'
    );
  });
  return unique(warnings);
}

function isOverwrite(step: Step): step is Overwrite {
  if (step.type === 'object') return step.action === 'update' || step.action === 'recreate';
  return step.type === 'hook' || (step.type === 'removal' && step.action === 'unadopt');
}

const runningAppOf = (step: Overwrite) => (step.type === 'object' ? step.movedFrom : undefined) ?? step.app;

/** The bundle does not say which kinds have a namespace, and on machines an object is a file. */
function isFileOf(ref: ObjectRef, { name, entry: { namespace } }: BundledApp, file: FileEntry): boolean {
  const objects = file.object ? [file.object, { namespace, ...file.object }] : [];
  return [...objects, fileRef(name, ownPath(file))].some((each) => keyOf(each) === keyOf(ref));
}

const suppliedIn = (slots: Slot[]) => idsOf(slots).filter(isSupplied);

/** The supplied secrets of a running file whose fields a step fills with a fixed text. */
function overwrittenIds(step: Overwrite, running: FileWithPlaceholders, { apps }: Plan): string[] {
  if (step.type === 'removal') return suppliedIn(running.slots);
  const app = apps.find(({ name }) => name === step.app)?.bundled;
  const file = app && filesIn(app.entry, 'upgrade').find((each) => isFileOf(step.ref, app, each));
  if (!file || !isReadable(app.bundle, file)) return [];
  const earlier = readPlaceholders(app, file);
  const value = file.object ? withStringData(earlier.value as KubeObject) : earlier.value;

  const keepsValue = ({ path: [field, key] }: Slot) =>
    step.type === 'object' && isSecret(step.ref) && field === 'stringData' && !step.secretKeys?.includes(String(key));
  return running.slots.flatMap((slot) => {
    const path = livePathOf(slot.path, running.value, value);
    if (!path || !stringAt(value, ...path) || keepsValue(slot)) return [];
    const now = suppliedIn([slot]);
    const before = suppliedIn(earlier.slots.filter((each) => sameJson(each.path, path)));
    // With as many as now, they only had other names.
    return before.length < now.length ? now.filter((id) => !before.includes(id)) : [];
  });
}
