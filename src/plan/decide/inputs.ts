import { inScope, restoredFor, type Desired } from '../desired.js';
import type { InventoryEntry, Ledger, Takeover } from '../../storage/ledger/format.js';
import type { Plan } from '../plan.js';
import type { Release, RevisionOptions } from '../release.js';

/** What every decision knows, apart from what the target has observed. */
export interface Inputs {
  desired: Desired;
  ledger: Ledger;
  release: Release;
  options: Pick<RevisionOptions, 'adopt' | 'pruneKinds' | 'skipOlder' | 'overrideFreeze' | 'wait'>;
}

export type Decision = Pick<Plan, 'apps' | 'steps' | 'recovered' | 'configChanges' | 'temporary' | 'warnings'>;

/** Whether something that leaves the release goes back to what it was: its takeover failed, or is rolled back. */
export function isUndone({ app, takeover }: { app: string; takeover?: Takeover }, desired: Desired): boolean {
  const restores = restoredFor(app, desired);
  return takeover !== undefined && (!takeover.confirmed || (restores !== undefined && restores < takeover.revision));
}

/** The app outside the scope that an object is, or may be, part of. */
export function appLeftAlone({ app, movingTo }: InventoryEntry, { scope }: Desired): string | undefined {
  return [app, movingTo].find((each) => each !== undefined && !inScope(scope, each));
}
