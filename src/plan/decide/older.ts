import { commitOf, commitsByApp, isOlder } from '../../storage/ledger/commits.js';
import { runningApps } from '../../storage/ledger/revisions.js';
import { groupBy, unique } from '../../system/collections.js';
import { some } from '../../system/words.js';
import { readRecord } from '../../trust/provenance.js';
import { inScope, skipping, withWarnings, type Desired } from '../desired.js';
import type { Inputs } from '../scope.js';

/** Warns of the apps that a deploy would move to an older commit, or leaves them alone. Removing one is such a move too. */
export function skipOlderCommits({ desired, ledger, options }: Inputs): Desired {
  if (desired.action !== 'deploy') return desired;
  const current = commitsByApp(ledger);
  const origins = new Map(desired.apps.map(({ name, bundle }) => [name, readRecord(bundle).origin]));
  const apps = unique([...origins.keys(), ...Object.keys(runningApps(ledger))]);
  const older = apps.flatMap((app) => {
    const [from, to] = [current.get(app), commitOf(origins.get(app) ?? desired.origin)];
    if (!inScope(desired.scope, app) || !from || !to || !isOlder(to, from)) return [];
    return { app, reason: `commit ${to.id.slice(0, 7)} is older than the deployed ${from.id.slice(0, 7)}` };
  });
  if (options.skipOlder) {
    const hasCommit = desired.origin.commit ?? [...origins.values()].some(({ commit }) => commit);
    const unknown = hasCommit ? [] : ['The bundle names no commit, so --skip-older cannot tell its age.'];
    const skipped = older.map((each) => ({ ...each, cause: 'older' as const }));
    return withWarnings(skipping(desired, skipped), unknown);
  }
  const warnings = [...groupBy(older, ({ reason }) => reason)].map(
    ([reason, group]) =>
      `This moves ${some(group.map(({ app }) => app))} back: ${reason}. If runs can finish out of order, pass --skip-older.`,
  );
  return withWarnings(desired, warnings);
}
