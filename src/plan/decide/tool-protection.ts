// Which objects have to be protected from their tools' own deletes. See kube/tool-protection.ts.
import { installationKey } from '../../bundle/installation.js';
import { annotationOf, keyOf, withMetadata } from '../../kube/object.js';
import { deletesByItself, protectingAnnotations, PROTECTIONS } from '../../kube/tool-protection.js';
import type { Ledger } from '../../storage/ledger/format.js';
import { groupBy, ofType } from '../../system/collections.js';
import type { ChangingApp, PruneChange } from '../change.js';
import type { PrunePhase } from '../phase.js';
import type { PlannedApp } from '../plan.js';
import type { Inputs } from '../scope.js';

interface Decisions {
  apps: ChangingApp[];
  plannedApps: PlannedApp[];
  removals: PruneChange[];
  retirements: PrunePhase['steps'];
}

/** The objects to protect `before` any tool runs, and those that may still be protected `after` the prune. */
export function toolProtection(decisions: Decisions, { ledger }: Inputs) {
  const { apps, plannedApps, removals, retirements } = decisions;
  const installations = groupBy(
    [...ledger.installations, ...plannedApps.map((app) => app.installation)],
    ({ app }) => app,
  );
  const deployersOf = (app: string) => installations.get(app)?.map(({ deployer }) => deployer.name) ?? [];
  const before = leavingObjects(decisions, ledger).map((each) => ({ ...each, deployers: deployersOf(each.app) }));

  const uninstalled = ofType(retirements, 'deployer').flatMap(({ app, action }) =>
    action === 'uninstall' && deployersOf(app).some(deletesByItself) ? app : [],
  );
  const protectedNow = new Set([
    ...before.flatMap(({ change, deployers }) => (deployers.some(deletesByItself) ? change.key : [])),
    ...removals.flatMap(({ app, key }) => (uninstalled.includes(app) ? key : [])),
  ]);
  const after = [...apps.flatMap(({ objects }) => objects), ...removals].filter(
    ({ key, live }) => live && (protectedNow.has(key) || annotationOf(live, PROTECTIONS) !== undefined),
  );
  return { before, after };
}

/** The objects that leave an app whose tool is about to run, or that move to another app, each with the app that had it. */
function leavingObjects({ apps, plannedApps, removals }: Decisions, { installations }: Ledger) {
  const working = plannedApps.filter(({ hasWork }) => hasWork).map(({ installation }) => installation);
  // An app that was renamed has its objects in the same record under its old name.
  const records = new Set(working.map(installationKey));
  const sharing = installations.filter((each) => records.has(installationKey(each)));
  const running = new Set([...working, ...sharing].map(({ app }) => app));
  // An object of a record that is taken over may go to any app of the bundle.
  const takenBy = new Map(
    apps.flatMap(({ name, foreignRecord }) => foreignRecord?.refs.map((ref) => [keyOf(ref), name] as const) ?? []),
  );
  const moving = apps.flatMap(({ name, objects }) =>
    objects.flatMap((change) => {
      const taker = takenBy.get(change.key);
      const app = taker !== undefined && taker !== name ? taker : change.movedFrom;
      return app ? { change, app } : [];
    }),
  );
  return [...removals.flatMap((change) => (running.has(change.app) ? { change, app: change.app } : [])), ...moving];
}

/**
 * A tool deletes what has left its app, also if a hook has just made that object again. So a hook that has been a
 * plain object until now carries the same protection.
 */
export function withProtectedHooks(app: ChangingApp, removals: PruneChange[]): ChangingApp {
  if (app.extras.length === 0 || removals.length === 0) return app;
  const leaving = new Set(removals.flatMap(({ app: owner, key }) => (owner === app.name ? key : [])));
  const extras = app.extras.map((hook) => {
    const isLeaving = hook.file.role === 'hook' && leaving.has(keyOf(hook.ref));
    const annotations = isLeaving && protectingAnnotations(hook.source(), app.name, [app.bundled.entry.deployer.name]);
    return annotations ? { ...hook, source: () => withMetadata(hook.source(), 'annotations', annotations) } : hook;
  });
  return { ...app, extras };
}
