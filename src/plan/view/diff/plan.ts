// The diffs of a plan's steps. They are made only to be shown, so a deploy does not pay for them.
import { appsOf, type BundledApp } from '../../../bundle/app.js';
import { isReadable, readObject } from '../../../bundle/bundle.js';
import { filesIn, type Phase } from '../../../bundle/waybill.js';
import { MARKS } from '../../../kube/marks.js';
import { keyOf, sentObject, type KubeObject, type ObjectRef } from '../../../kube/object.js';
import { completed } from '../../../kube/original.js';
import { cached, own, unique } from '../../../system/collections.js';
import { objectAfter, takeoverMarks } from '../../decide/objects.js';
import { runningApps } from '../../../storage/ledger/revisions.js';
import type { ClusterObservation, MachinesObservation } from '../../observation.js';
import { stepsOf, type HookStep, type Step } from '../../plan.js';
import { summarisePlan, type Details, type Summary } from '../report.js';
import type { Planned } from '../../run/revision.js';
import { unlessDamaged, type Target } from '../../target.js';
import { describeChange, diffFiles } from './objects.js';

type DetailsOf = (step: Step) => Details | undefined;

export async function describePlan(planned: Planned, target: Target): Promise<Summary> {
  const { plan, observation } = planned;
  if (observation.type === 'machines') return summarisePlan(plan, fileDetails(planned, observation));
  const [ofObject, ofHook] = [await objectDetails(planned, observation, target), await hookDetails(planned, target)];
  return summarisePlan(plan, (step) => (step.type === 'hook' ? ofHook(step) : ofObject(step)));
}

async function objectDetails(
  { plan, ledger }: Planned,
  observation: ClusterObservation,
  target: Target,
): Promise<DetailsOf> {
  const objects = new Map(observation.apps.flatMap((app) => app.objects).map((each) => [keyOf(each.ref), each]));
  const leftovers = new Map(observation.leftovers.map((each) => [each.entry, each]));
  const entries = [...ledger.inventory, ...plan.recovered.inventory];
  const wasSecret = new Set(entries.filter(({ secret }) => secret).map(({ ref }) => keyOf(ref)));
  const released = stepsOf(plan.steps, 'removal').filter(({ action }) => action === 'release');
  const originals = await target.ledger.loadOriginals(released.map(({ entry }) => entry));
  return (step) => {
    if (step.type === 'removal') {
      const live = leftovers.get(step.entry)?.live;
      if (step.action === 'delete') return describeChange(live, undefined, step.entry.secret);
      const original = originals.get(keyOf(step.ref));
      return step.action === 'release'
        ? describeChange(live, original && completed(original, live), step.entry.secret, MARKS)
        : undefined;
    }
    const object = step.type === 'object' && step.action !== 'takeover' ? objects.get(keyOf(step.ref)) : undefined;
    if (step.type !== 'object' || !object?.dryRun) return undefined;
    const { ref, live, dryRun } = object;
    const hidden = step.takeover && live ? takeoverMarks(live, dryRun) : [];
    const after = live ? objectAfter(object, dryRun) : sentObject(dryRun.source, ref);
    return describeChange(live, after, step.secret ?? wasSecret.has(keyOf(ref)), hidden);
  };
}

/** A hook is shown against the one in the bundle that its app runs now, because the live one is often deleted. */
async function hookDetails({ plan, desired, ledger }: Planned, target: Target) {
  const running = runningApps(ledger);
  const bundles = new Map<string, ReturnType<typeof load>>();
  const load = (digest: string) => target.ledger.loadBundle(digest).catch(unlessDamaged);
  const previous = new Map<string, BundledApp | undefined>();
  for (const app of unique(stepsOf(plan.steps, 'hook').map((step) => step.app))) {
    const digest = own(running, app);
    const bundle = digest === undefined ? undefined : await cached(bundles, digest, () => load(digest));
    previous.set(app, bundle && appsOf(bundle, target.release.profile, [app])[0]);
  }
  return ({ app, ref, events }: HookStep): Details | undefined => {
    const when = events.some((event) => event.endsWith('-install')) ? 'install' : 'upgrade';
    const [before, after] = [previous.get(app), desired.apps.find(({ name }) => name === app)].map((each) =>
      hookIn(each, ref, when),
    );
    return after && describeChange(before?.object, after.object, before?.secret ?? after.secret);
  };
}

function hookIn(
  app: BundledApp | undefined,
  ref: ObjectRef,
  phase: Phase,
): { object: KubeObject; secret?: true } | undefined {
  const file =
    app &&
    filesIn(app.entry, phase).find(
      ({ role, object }) => role === 'hook' && object?.kind === ref.kind && object.name === ref.name,
    );
  return file && isReadable(app.bundle, file)
    ? { object: readObject(app.bundle, file), secret: file.secret }
    : undefined;
}

function fileDetails({ ledger }: Planned, { folders }: MachinesObservation): DetailsOf {
  const entries = new Map(ledger.inventory.map((entry) => [entry.ref.name, entry]));
  return (step) => {
    if ((step.type !== 'object' && step.type !== 'removal') || step.reason) return undefined;
    const folder = folders.find(({ machine, path }) => path === step.folder && machine === (step.host ?? machine));
    const path = step.ref.name.slice(step.app.length + 1);
    const [before, after] = [folder?.files.get(path)?.content, folder?.wanted?.get(path)?.content];
    const entry = entries.get(step.ref.name);
    // Nobody knows what is in a file that the ledger does not list.
    const isUnknown = before !== undefined && !entry;
    return diffFiles(before, after, isUnknown || (entry?.secret ?? (step.type === 'object' && step.secret)));
  };
}
