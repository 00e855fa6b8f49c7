// Which commit each app is at, and which of two commits is the older.
import { groupBy, unlessEmpty } from '../../system/collections.js';
import type { Origin } from '../../trust/origin.js';
import type { Commit, Ledger } from './format.js';

export function commitOf({ commit, committed, ancestors }: Origin): Commit | undefined {
  return commit ? { id: commit, time: committed, ancestors } : undefined;
}

export function commitsByApp({ commits = [] }: Ledger): Map<string, Commit> {
  return new Map(commits.flatMap(({ apps, ...commit }) => apps.map((app) => [app, commit] as const)));
}

/** A ledger's `commits` after some apps have moved. One that has moved to no known commit is dropped. */
export function withCommits(
  ledger: Ledger,
  moved: (readonly [app: string, commit: Commit | undefined])[],
): Ledger['commits'] {
  const all = [...new Map([...commitsByApp(ledger), ...moved])].flatMap(([app, commit]) =>
    commit ? { app, commit } : [],
  );
  const groups = [...groupBy(all, ({ commit }) => commit.id).values()];
  return unlessEmpty(groups.map((group) => ({ ...group[0].commit, apps: group.map(({ app }) => app) })));
}

/** Ancestry decides where either commit knows the other, because a rebase gives several commits one time. */
export function isOlder(commit: Commit, than: Commit): boolean {
  const descends = (child: Commit, parent: Commit) => child.ancestors?.some((id) => parent.id.startsWith(id));
  if (commit.id === than.id || descends(commit, than)) return false;
  if (descends(than, commit)) return true;
  return commit.time !== undefined && than.time !== undefined && commit.time < than.time;
}
