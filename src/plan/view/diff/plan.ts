// The diffs of a plan's steps. They are made only to be shown, so a deploy does not pay for them.
import { appsOf, type BundledApp } from '../../../bundle/app.js';
import { isReadable, readObject } from '../../../bundle/bundle.js';
import { filesIn, type Phase } from '../../../bundle/waybill.js';
import { OWNERSHIP_KEYS } from '../../../kube/labels.js';
import { keyOf, sentObject, type KubeObject, type ObjectRef } from '../../../kube/object.js';
import { completed } from '../../../kube/original.js';
import type { HookStep } from '../../../rollout/hooks/plan.js';
import { runningApps } from '../../../storage/ledger/revisions.js';
import { cached, ofType, own, unique } from '../../../system/collections.js';
import { pruneChanges, type Change } from '../../change.js';
import { keysOfTakeover } from '../../decide/objects.js';
import { objectAfter } from '../../observation.js';
import { operationsOf } from '../../plan.js';
import type { Planned } from '../../run/make-plan.js';
import { unlessDamaged, type Target } from '../../target.js';
import { summarisePlan, type Details, type Summary } from '../report.js';
import { describeChange, diffFiles } from './objects.js';

export async function describePlan(planned: Planned, target: Target): Promise<Summary> {
  const restored = pruneChanges(planned.plan.changes).filter(({ action }) => action === 'unadopt');
  const originals = await target.ledger.loadOriginals(restored.map(({ entry }) => entry));
  const ofHook = await hookDetails(planned, target);
  return summarisePlan(planned.plan, (step) => {
    if (step.type === 'hook') return ofHook(step);
    return 'key' in step ? changeDetails(step, originals) : undefined;
  });
}

function changeDetails(change: Change, originals: Map<string, KubeObject>): Details | undefined {
  if ('content' in change) {
    const { live, desired, isSecret } = change.content;
    return change.reason ? undefined : diffFiles(live, desired, isSecret);
  }
  const { ref, live, action } = change;
  if (change.type === 'removal') {
    if (action === 'delete') return describeChange(live, undefined, change.entry.secret);
    const original = originals.get(keyOf(ref));
    return action === 'unadopt'
      ? describeChange(live, original && completed(original, live), change.entry.secret, OWNERSHIP_KEYS)
      : undefined;
  }
  if (action === 'takeover' || !change.dryRun) return undefined;
  const hidden = change.takeover && live ? keysOfTakeover(live, change.source()) : [];
  const after = live ? objectAfter(change) : sentObject(change.source(), ref);
  return describeChange(live, after, change.secret ?? change.wasSecret, hidden);
}

/** A hook is shown against the one in the bundle that its app runs now, because the live one is often deleted. */
async function hookDetails({ plan, ledger }: Planned, target: Target) {
  const running = runningApps(ledger);
  const bundles = new Map<string, ReturnType<typeof load>>();
  const load = (digest: string) => target.ledger.loadBundle(digest).catch(unlessDamaged);
  const previous = new Map<string, BundledApp | undefined>();
  for (const app of unique(ofType(operationsOf(plan), 'hook').map((step) => step.app))) {
    const digest = own(running, app);
    const bundle = digest === undefined ? undefined : await cached(bundles, digest, () => load(digest));
    previous.set(app, bundle && appsOf(bundle, target.release.profile, [app])[0]);
  }
  return ({ app, ref, events }: HookStep): Details | undefined => {
    const when = events.some((event) => event.endsWith('-install')) ? 'install' : 'upgrade';
    const [before, after] = [previous.get(app), plan.apps.find(({ name }) => name === app)?.bundled].map((each) =>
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
