// Where the plans of commands that run at the same time meet.
import { installationKey } from '../../bundle/installation.js';
import { cascadesOnDelete } from '../../kube/kinds.js';
import { keyOf } from '../../kube/object.js';
import type { Ledger } from '../../storage/ledger/format.js';
import { runningApps } from '../../storage/ledger/revisions.js';
import type { LockScope } from '../../storage/lock/holders.js';
import { own, unique, unlessEmpty } from '../../system/collections.js';
import { sameJson, without } from '../../system/json.js';
import { inScope, UNKNOWN_APP, type Desired } from '../desired.js';
import type { Plan } from '../plan.js';

export function lockScopeOf({ scope, apps }: Pick<Desired, 'scope' | 'apps'>): LockScope {
  return 'only' in scope ? { apps: scope.only, needs: unique(apps.flatMap(({ entry }) => entry.needs)) } : {};
}

/** A rollback or delete waits only for its own apps. With none named, those are all. */
export const lockOn = (apps: string[]): LockScope => ({ apps: unlessEmpty(apps) });

const keysOf = ({ changes }: Plan) =>
  new Set(changes.map((change) => keyOf(change.type === 'removal' ? change.entry.ref : change.ref)));

/**
 * The lock that a plan needs, if the one that is held will not do: for the apps that share an object with it, or for all
 * if it deletes a Namespace or CRD, into which any of them could be deploying.
 */
export function widerLockScope(held: LockScope, plan: Plan, { inventory }: Ledger): LockScope | undefined {
  if (!held.apps) return undefined;
  if (plan.changes.some(({ action, ref }) => action === 'delete' && cascadesOnDelete(ref)))
    return without(held, 'apps', 'needs');
  const keys = keysOf(plan);
  const sharing = inventory
    .flatMap(({ ref, app, movingTo = app }) => (keys.has(keyOf(ref)) ? [app, movingTo] : []))
    .filter((app) => app !== UNKNOWN_APP);
  const apps = unique([...held.apps, ...sharing]);
  return apps.length > unique(held.apps).length ? { ...held, apps } : undefined;
}

/** Whether a plan still holds after other commands have changed the ledger that it was decided from. */
export function stillHolds(plan: Plan, then: Ledger, now: Ledger): boolean {
  if (then === now) return true;
  const keys = new Set([...keysOf(plan), ...plan.recovered.inventory.map(({ ref }) => keyOf(ref))]);
  const records = new Set(plan.apps.map(({ installation }) => installationKey(installation)));
  const partOf = (ledger: Ledger) => {
    const { repository, inventory, installations, freezes = [], preview } = ledger;
    const entries = inventory.filter(({ app, ref }) => inScope(plan.scope, app) || keys.has(keyOf(ref)));
    const related = installations.filter(
      (each) => records.has(installationKey(each)) || each.needs.some((app) => plan.removedApps.includes(app)),
    );
    // A rollback takes back what an app that is gone has left behind, and that app may have just returned.
    const running = runningApps(ledger);
    const areRunning = entries.map(({ app }) => own(running, app) !== undefined);
    return [freezes, Boolean(preview), repository ?? plan.origin.repository, entries, areRunning, related];
  };
  return sameJson(partOf(then), partOf(now));
}
