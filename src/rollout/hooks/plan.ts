// Which hooks and tests a deploy runs, and in which order.
import type { BundledApp } from '../../bundle/app.js';
import { turnsHooksOff } from '../../bundle/deployers.js';
import { objectOf, type Manifest } from '../../bundle/manifest.js';
import type { AppEntry } from '../../bundle/waybill.js';
import { inWaves } from '../../kube/kinds.js';
import { annotationOf, HELM_HOOK, keyOf, type ObjectRef } from '../../kube/object.js';
import { configUsedBy, isPodConfig, podSpecOf } from '../../kube/pod-config.js';
import type { ChangingApp, StepBase } from '../../plan/change.js';
import type { Desired } from '../../plan/desired.js';
import type { ObservedApp } from '../../plan/observation.js';
import type { TemporaryObject } from '../../storage/ledger/format.js';
import { byText } from '../../system/json.js';
import { suppliesFor, temporaryOfSupplies, type Supplies } from '../supplies/plan.js';
import {
  asHelmSeesIt,
  eventsOf,
  isDeletedAfter,
  isSyncHook,
  isTask,
  waveOf,
  type HookOperation,
  type HookTime,
} from './annotations.js';

/** A hook or a test. */
export interface Hook {
  readonly ref: ObjectRef;
  readonly events: string[];
  readonly when: HookTime;
  readonly manifest: Manifest;
  /** The outcomes after which its delete policy wants it gone. */
  readonly deletedAfter: ('succeeded' | 'failed')[];
  /** It is run by Helm's rules: it gets no ownership labels and no copies, and outlasts its app. */
  readonly followsHelm: boolean;
  /** What its pods need, if it runs before its app is deployed. */
  readonly supplies?: Supplies;
}

export interface HookStep extends StepBase, Hook {
  readonly type: 'hook';
}

export interface HooksPhase {
  readonly type: 'hooks';
  readonly steps: readonly HookStep[];
}

/** Deletes the hooks of earlier deploys that have never started. If it `mustWait`, it waits for the others. */
export interface EarlierHooksPhase {
  readonly type: 'earlier-hooks';
  readonly steps: readonly [];
  /** The tasks that this deploy will start, and that an earlier one may have started without the ledger knowing. */
  readonly tasks: ObjectRef[];
  readonly mustWait: boolean;
}

/** Whether an app's hooks are run by Helm's rules. */
export const followsHelm = ({ deployer, hooks }: AppEntry) => deployer.name === 'helm' && !hooks;

/** The hooks that an app would run, and the tests that it could. */
export function hooksOf(app: ObservedApp, { action }: Desired): { hooks: Hook[]; tests: Hook[] } {
  const { entry } = app.bundled;
  const manifests = app.extras.filter(({ file }) => file.role === 'hook');
  const isOn = entry.hooks ?? (followsHelm(entry) && !turnsHooksOff(entry.deployer));
  const operation = app.state === 'absent' ? 'install' : action === 'rollback' ? 'rollback' : 'upgrade';
  const due = isOn ? hooksAmong(manifests, operation, followsHelm(entry)) : [];
  // Such a hook runs nothing, and is part of the config that has to come back.
  const isConfig = ({ ref, when, deletedAfter }: Hook) =>
    isPodConfig(ref) &&
    when !== 'failure' &&
    !deletedAfter.includes('succeeded') &&
    isUsedByPods(ref, app) &&
    !due.some((each) => each.ref === ref);
  const config =
    isOn && operation === 'rollback' ? hooksAmong(manifests, 'upgrade', followsHelm(entry)).filter(isConfig) : [];
  return {
    hooks: [...config, ...due],
    tests: entry.verify ? hooksAmong(manifests, undefined, false).filter(({ when }) => when === 'test') : [],
  };
}

function isUsedByPods(config: ObjectRef, { objects }: ObservedApp): boolean {
  const uses = objects.flatMap(({ ref, source }) => configUsedBy(podSpecOf(source()), ref.namespace));
  return uses.some((use) => keyOf(use) === keyOf(config));
}

/** The hooks of one operation, or of all, in the order in which they run. */
function hooksAmong(manifests: Manifest[], operation: HookOperation | undefined, isHelms: boolean): Hook[] {
  const all = manifests
    .map((manifest) => ({
      manifest,
      ref: manifest.ref,
      object: isHelms ? asHelmSeesIt(manifest.source()) : manifest.source(),
    }))
    .sort((a, b) => byText(a.ref.name, b.ref.name));
  const ordered = inWaves(all, ({ ref }) => ref)
    .flat()
    .sort(
      (a, b) =>
        Number(isSyncHook(a.object)) - Number(isSyncHook(b.object)) ||
        waveOf(a.object) - waveOf(b.object) ||
        Number(isTask(a.ref)) - Number(isTask(b.ref)),
    );
  const due = (when: HookTime) =>
    ordered.flatMap(({ manifest, ref, object }): Hook | [] => {
      const events = eventsOf(object, operation).flatMap(({ name, time }) => (time === when ? name : []));
      const deletedAfter = (['succeeded', 'failed'] as const).filter((outcome) => isDeletedAfter(object, outcome));
      return events.length > 0 ? { ref, manifest, when, events, deletedAfter, followsHelm: isHelms } : [];
    });
  return (['before', 'after', 'failure', 'test'] as const).flatMap(due);
}

export function hooksPhase(app: ChangingApp, hooks: Hook[], when: HookTime): HooksPhase {
  // Helm creates a chart's crds/ before its hooks, and nothing else.
  const crds = () => app.objects.filter(({ file, action }) => file.role === 'crd' && action === 'create');
  const suppliesOf = ({ manifest, followsHelm }: Hook) =>
    followsHelm ? { early: crds(), copies: [] } : suppliesFor(objectOf(manifest), 'hook', app);
  const steps = hooks
    .filter((hook) => hook.when === when)
    .map((hook): HookStep => ({
      ...hook,
      type: 'hook',
      app: app.name,
      supplies: when === 'after' ? undefined : suppliesOf(hook),
    }));
  return { type: 'hooks', steps };
}

/** The steps for the hooks in a tool's record that run when the app is removed. */
export const deleteHookSteps = (app: string, recorded: Manifest[]) =>
  hooksAmong(recorded, 'delete', true).map((hook): HookStep => ({ ...hook, type: 'hook', app }));

export function earlierHooksPhase(steps: HookStep[], hasWork: boolean, { action }: Desired): EarlierHooksPhase {
  const tasks = steps.map(({ ref }) => ref).filter(isTask);
  // A rollback that runs no hook itself does not wait, because it is for an emergency.
  return { type: 'earlier-hooks', steps: [], tasks, mustWait: hasWork && (action !== 'rollback' || tasks.length > 0) };
}

export function temporaryOfHooks(steps: HookStep[]): TemporaryObject[] {
  return steps.flatMap(({ app, ref, followsHelm, supplies }) => [
    ...(isTask(ref) ? [{ app, ref, role: followsHelm ? 'tool-hook' : 'hook' } as const] : []),
    ...temporaryOfSupplies(app, supplies),
  ]);
}

/** What an app's tool gets beside the objects. Helm runs no hook, and keeps them for its own commands. */
export function extrasForTool({ entry: { deployer } }: BundledApp, extras: Manifest[]): Manifest[] {
  return extras.filter(
    ({ file, source }) => file.role !== 'hook' || (deployer.name === 'helm' && annotationOf(source(), HELM_HOOK)),
  );
}
