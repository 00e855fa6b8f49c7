import { installationKey } from '../../bundle/installation.js';
import { keyOf } from '../../kube/object.js';
import { deletesRelease, inScope, restoredFor } from '../../plan/desired.js';
import { operationsOf, type Plan } from '../../plan/plan.js';
import { groupBy, mapValues, ofType, own, pick, unlessEmpty } from '../../system/collections.js';
import { sameJson } from '../../system/json.js';
import { changedObjects } from './changed-objects.js';
import type { AppChange, Blob, InventoryEntry, Ledger, LedgerInstallation, Revision } from './format.js';
import { activeFreezes } from './freezes.js';
import { appsDeployedBy, latestNumber, runningApps } from './revisions.js';
import { appHistories, stepAt, stepNamedBy, withAbandoned, withChecked } from './versions.js';

export interface Intent {
  /** The stored copies of the objects that the plan takes over. */
  originals: Record<string, Blob>;
  /** The apps that were seen to fail just before, with a version that was never waited for. */
  failing: string[];
  preview: Ledger['preview'];
  author: Pick<Revision, 'actor' | 'run' | 'time' | 'holderId'>;
}

/**
 * Records a pending revision before anything else is written. The inventory becomes the union of old and new, and
 * each app with work counts as pending, so whatever a killed deploy leaves behind, the next one finds.
 */
export function recordIntent(ledger: Ledger, plan: Plan, intent: Intent): Ledger {
  const running = runningApps(ledger);
  const changing = {
    ...pick(running, (app) => plan.removedApps.includes(app)),
    ...Object.fromEntries(plan.apps.filter(({ hasWork }) => hasWork).map(({ name, digest }) => [name, digest])),
  };
  // Whoever left a revision of our apps pending no longer holds their lock.
  const isOver = (each: Revision) =>
    'except' in plan.scope || appsDeployedBy(each).some((app) => inScope(plan.scope, app));
  const closed = ledger.revisions.map((each): Revision =>
    each.outcome === 'pending' && isOver(each) ? { ...each, outcome: 'interrupted', holderId: undefined } : each,
  );
  const judged = withJudgements(closed, plan, intent.failing);
  return {
    ...ledger,
    repository: (plan.action === 'deploy' ? plan.origin.repository : undefined) ?? ledger.repository,
    homes: plan.homes ?? ledger.homes,
    revisions: deletesRelease(plan) ? judged : [...judged, pendingRevision(ledger, plan, intent)],
    apps: mapValues(ledger.apps, (last, app) => (own(changing, app) ? { digest: last.digest } : last)),
    pendingOrFailed: { ...ledger.pendingOrFailed, ...changing },
    preview: intent.preview ? { expires: intent.preview.expires ?? ledger.preview?.expires } : ledger.preview,
    freezes: unlessEmpty(activeFreezes(ledger, intent.author.time)),
    configChanges: unlessEmpty([
      ...(ledger.configChanges ?? []).filter(({ app }) => !inScope(plan.scope, app)),
      ...(plan.configChanges ?? []),
    ]),
    temporary: unlessEmpty([
      ...(ledger.temporary ?? []).filter(({ app }) => !inScope(plan.scope, app)),
      ...(plan.temporary ?? []).map(({ entry }) => entry),
    ]),
    // A resume that is killed can be run again.
    paused: unlessEmpty(
      (ledger.paused ?? []).filter(
        ({ app }) => !inScope(plan.scope, app) || own(plan.resumes?.steps, app) !== undefined,
      ),
    ),
    installations: intendedInstallations(ledger, plan),
    inventory: intendedInventory(ledger, plan, intent.originals),
  };
}

function withJudgements(revisions: Revision[], plan: Plan, failing: string[]): Revision[] {
  if (plan.action !== 'rollback') return withChecked(revisions, new Map(failing.map((app) => [app, false])));
  const apps = [...plan.apps.map(({ name }) => name), ...plan.removedApps];
  return withAbandoned(revisions, new Map(apps.map((app) => [app, restoredFor(app, plan) ?? 0])));
}

/** The changes of the apps that have work. One that comes to an earlier version is recorded as that version. */
function changesOf(plan: Plan, { revisions }: Ledger): AppChange[] {
  const histories = appHistories(revisions);
  const byApp = groupBy(plan.changes, ({ app }) => app);
  return plan.apps.flatMap(({ name, hasWork, keepsVersion, change }) => {
    if (!hasWork) return [];
    const history = histories.get(name) ?? [];
    const restored = revisions.find(({ revision }) => revision === restoredFor(name, plan));
    const same = restored ? stepNamedBy(history, restored) : keepsVersion ? stepAt(history) : undefined;
    const before = stepAt(history);
    const hasNewImage = !sameJson(before?.images, change.images);
    const changed = before && !before.removed && changedObjects(byApp.get(name) ?? [], hasNewImage);
    return { ...change, ...changed, version: same?.version ?? change.version };
  });
}

function pendingRevision(ledger: Ledger, plan: Plan, { author }: Intent): Revision {
  const others = pick(runningApps(ledger), (app) => !inScope(plan.scope, app));
  const { commit, subject, committed, dirty } = plan.origin;
  const leftAlone = Object.keys(others);
  const pendingOrFailed = leftAlone.filter((app) => own(ledger.pendingOrFailed, app));
  return {
    revision: latestNumber(ledger) + 1,
    outcome: 'pending',
    digest: plan.digest,
    ref: plan.ref,
    apps: { ...others, ...Object.fromEntries(plan.apps.map(({ name, digest }) => [name, digest])) },
    leftAlone: unlessEmpty(leftAlone),
    pendingOrFailed: unlessEmpty(pendingOrFailed),
    changes: [...changesOf(plan, ledger), ...plan.removedApps.map((app) => ({ app, removed: true as const }))].map(
      (change) => ({ ...change, restores: restoredFor(change.app, plan) }),
    ),
    restores: plan.restores,
    continues: plan.resumes?.revision,
    skippedCommands: plan.skipCommands,
    overrides: plan.overrides,
    ...{ commit, subject, author: plan.origin.author, committed, dirty: dirty || undefined, rendered: plan.rendered },
    ...author,
  };
}

function intendedInstallations(ledger: Ledger, plan: Plan): LedgerInstallation[] {
  const known: LedgerInstallation[] = [
    ...ledger.installations,
    ...plan.recovered.installations.map((each) => ({ ...each, recovered: true as const })),
  ];
  const all = new Map(known.map((each) => [installationKey(each), each]));
  const taken = ofType(operationsOf(plan), 'deployer').filter(({ action }) => action === 'takeover');
  for (const { name, installation, health } of plan.apps) {
    const [key, step] = [installationKey(installation), taken.find(({ app }) => app === name)];
    const takeover = step ? { revision: latestNumber(ledger) + 1, previous: step.previous } : all.get(key)?.takeover;
    all.set(key, { ...installation, health, takeover, recovered: all.get(key)?.recovered });
  }
  return [...all.values()];
}

function intendedInventory(ledger: Ledger, plan: Plan, originals: Intent['originals']): InventoryEntry[] {
  const entries = new Map([...ledger.inventory, ...plan.recovered.inventory].map((each) => [keyOf(each.ref), each]));
  // What comes with a tool's record is in no inventory yet.
  for (const { action, entry } of ofType(plan.changes, 'removal'))
    if (action !== 'forget' && !entries.has(keyOf(entry.ref))) entries.set(keyOf(entry.ref), entry);
  for (const change of plan.changes) {
    if (!(change.type === 'object' && change.write) && !(change.type === 'removal' && change.takeover)) continue;
    const key = keyOf(change.ref);
    const entry = entries.get(key) ?? { app: change.app, ref: change.ref };
    const original = change.takeover && own(originals, key);
    const recreated = change.action === 'recreate' || undefined;
    entries.set(key, {
      ...entry,
      wasKept: entry.wasKept ?? (change.type === 'object' ? change.dropsKeepMark : undefined),
      moved: entry.app === change.app ? entry.moved : { from: entry.app, revision: latestNumber(ledger) + 1 },
      movingTo: entry.app === change.app ? entry.movingTo : change.app,
      secret: entry.secret ?? (change.type === 'object' ? change.secret : undefined),
      takeover: original
        ? { revision: latestNumber(ledger) + 1, original, viaTool: change.takeover.viaTool, recreated }
        : entry.takeover,
    });
  }
  return [...entries.values()];
}
