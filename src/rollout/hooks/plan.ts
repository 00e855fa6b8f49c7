// Which hooks and tests a deploy runs, and in which order.
import type { BundledApp } from '../../bundle/app.js';
import { objectOf, type Manifest, type ToolHook } from '../../bundle/manifest.js';
import { inWaves } from '../../kube/kinds.js';
import { annotationOf, HELM_HOOK, withMetadata, type ObjectRef } from '../../kube/object.js';
import type { ChangingApp, StepBase } from '../../plan/change.js';
import type { Desired } from '../../plan/desired.js';
import type { ObservedApp } from '../../plan/observation.js';
import type { Inputs } from '../../plan/scope.js';
import type { TemporaryObject } from '../../storage/ledger/format.js';
import { own } from '../../system/collections.js';
import { byText } from '../../system/json.js';
import { suppliesFor, temporaryOfSupplies, type Supplies } from '../supplies/plan.js';
import { eventsOf, isSyncHook, isTask, listedIn, waveOf, type HookTime } from './annotations.js';

/** A hook or test that Waybill runs itself. */
export interface OwnHook {
  readonly ref: ObjectRef;
  readonly events: string[];
  readonly when: HookTime;
  readonly manifest: Manifest;
  /** What its pods need, if it runs before its app is deployed. */
  readonly supplies?: Supplies;
}

/** One with no `when` is run by its app's tool. */
export interface HookStep extends StepBase, ToolHook, Partial<Pick<OwnHook, 'when' | 'supplies'>> {
  readonly type: 'hook';
}

export interface HooksPhase {
  readonly type: 'hooks';
  readonly steps: readonly (HookStep & OwnHook)[];
}

/** Deletes the hooks of earlier deploys that have never started. If it `mustWait`, it waits for the others. */
export interface EarlierHooksPhase {
  readonly type: 'earlier-hooks';
  readonly steps: readonly [];
  /** The tasks that this deploy will start, and that an earlier one may have started without the ledger knowing. */
  readonly tasks: ObjectRef[];
  readonly mustWait: boolean;
}

/** The hooks that Waybill would run for an app, and the tests that it could. */
export function hooksOf(app: ObservedApp, inputs: Inputs): { hooks: OwnHook[]; tests: OwnHook[] } {
  const { entry } = app.bundled;
  if (!entry.hooks && !entry.verify) return { hooks: [], tests: [] };
  const byName = app.extras.filter(({ file }) => file.role === 'hook').sort((a, b) => byText(a.ref.name, b.ref.name));
  const ordered = inWaves(byName, ({ ref }) => ref)
    .flat()
    .sort(
      (a, b) =>
        Number(isSyncHook(a.source())) - Number(isSyncHook(b.source())) ||
        waveOf(a.source()) - waveOf(b.source()) ||
        Number(isTask(a.ref)) - Number(isTask(b.ref)),
    );
  const operation = isInstall(app, inputs) ? 'install' : 'upgrade';
  const due = (when: HookTime) =>
    ordered.flatMap((manifest): OwnHook | [] => {
      const events = eventsOf(manifest.source(), operation).flatMap(({ name, time }) => (time === when ? name : []));
      return events.length > 0 ? { ref: manifest.ref, manifest, when, events } : [];
    });
  return { hooks: entry.hooks ? (['before', 'after', 'failure'] as const).flatMap(due) : [], tests: due('test') };
}

/** An install is not over until its hooks have succeeded, whatever the record of the app's tool says by then. */
function isInstall({ name, state, foreignRecord }: ObservedApp, { ledger }: Inputs): boolean {
  const wasTakenOver = foreignRecord ?? ledger.installations.find(({ app }) => app === name)?.takeover;
  return (
    state === 'absent' || (!own(ledger.apps, name) && own(ledger.pendingOrFailed, name) !== undefined && !wasTakenOver)
  );
}

export function hooksPhase(app: ChangingApp, hooks: OwnHook[], when: HookTime): HooksPhase {
  const steps = hooks
    .filter((hook) => hook.when === when)
    .map((hook) => {
      const supplies = when === 'after' ? undefined : suppliesFor(objectOf(hook.manifest), 'hook', app);
      return { ...hook, type: 'hook', app: app.name, supplies } as const;
    });
  return { type: 'hooks', steps };
}

export function earlierHooksPhase(steps: HookStep[], hasWork: boolean, { action }: Desired): EarlierHooksPhase {
  const tasks = steps.map(({ ref }) => ref).filter(isTask);
  // A rollback that runs no hook itself does not wait, because it is for an emergency.
  return { type: 'earlier-hooks', steps: [], tasks, mustWait: hasWork && (action !== 'rollback' || tasks.length > 0) };
}

export const toolHookSteps = (app: string, hooks: ToolHook[]) =>
  hooks.map(({ ref, events }): HookStep => ({ type: 'hook', app, ref, events }));

export function temporaryOfHooks(steps: HookStep[]): TemporaryObject[] {
  return steps.flatMap(({ app, ref, when, supplies }) => [
    ...(isTask(ref) ? [{ app, ref, role: when ? 'hook' : 'tool-hook' } as const] : []),
    ...temporaryOfSupplies(app, supplies),
  ]);
}

/** What an app's tool gets beside the objects. Where Waybill runs the hooks, Helm keeps only their other events. */
export function extrasForTool({ entry: { deployer, hooks } }: BundledApp, extras: Manifest[]): Manifest[] {
  return extras.flatMap((extra): Manifest | [] => {
    if (extra.file.role !== 'hook') return extra;
    if (deployer.name !== 'helm' || annotationOf(extra.source(), HELM_HOOK) === undefined) return [];
    if (!hooks) return extra;
    const events = listedIn(extra.source(), HELM_HOOK).filter((event) => !/-(install|upgrade)$/i.test(event));
    const source = withMetadata(extra.source(), 'annotations', { [HELM_HOOK]: events.join(',') });
    return events.length > 0 ? { ...extra, source: () => source } : [];
  });
}
