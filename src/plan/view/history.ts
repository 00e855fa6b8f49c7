// A ledger's revisions as users and their programs see them.
import type { AppChange, FreezeEvent, Ledger, Revision } from '../../storage/ledger/format.js';
import { assertKnownApps, runningApps } from '../../storage/ledger/revisions.js';
import { unique } from '../../system/collections.js';
import { without } from '../../system/json.js';

export interface RevisionReport extends Omit<Revision, 'changes' | 'holderId' | 'pendingOrFailed'> {
  /** The apps that it left alone after an earlier deploy of them had not succeeded. */
  unsettled?: string[];
  changes: (Pick<AppChange, 'app' | 'config' | 'rotated' | 'objects'> & {
    outcome: 'deployed' | 'removed' | 'failed' | 'pending' | 'paused';
    /** Those that the app did not have before. */
    images: string[];
  })[];
}

/** All revisions, or those that changed one of the `apps`. */
export function historyOf(ledger: Ledger, apps: string[]): RevisionReport[] {
  const changed = ledger.revisions.flatMap(({ changes }) => changes.map(({ app }) => app));
  assertKnownApps(apps, unique([...Object.keys(runningApps(ledger)), ...changed]));
  const imagesBefore = new Map<string, string[]>();
  return ledger.revisions.flatMap((revision) => {
    const changes = revision.changes
      .filter(({ app }) => apps.length === 0 || apps.includes(app))
      .map(
        ({
          app,
          images = [],
          config,
          rotated,
          objects,
          removed,
          succeeded,
          paused,
        }): RevisionReport['changes'][number] => {
          const before = imagesBefore.get(app) ?? [];
          if (!paused) imagesBefore.set(app, images);
          const done = removed ? 'removed' : 'deployed';
          const notDone = paused ? 'paused' : revision.outcome === 'pending' ? 'pending' : 'failed';
          const added = images.filter((each) => !before.includes(each));
          return { app, outcome: succeeded ? done : notDone, images: added, config, rotated, objects };
        },
      );
    return apps.length > 0 && changes.length === 0
      ? []
      : { ...without(revision, 'holderId', 'pendingOrFailed'), unsettled: revision.pendingOrFailed, changes };
  });
}

/** The freezes that were set and lifted, of the release and of all apps or the given ones. */
export const freezeHistoryOf = ({ freezeHistory, freezes = [] }: Ledger, apps: string[]): FreezeEvent[] =>
  (freezeHistory ?? freezes).filter(({ app }) => app === undefined || apps.length === 0 || apps.includes(app));
