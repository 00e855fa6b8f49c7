// The table of apps by profiles.
import type { Overview, ProfileStatus } from '../commands/results.js';
import { isWell, WORST_FIRST } from '../plan/view/status.js';
import { describeFreeze } from '../storage/ledger/freezes.js';
import { unique } from '../system/collections.js';
import { count } from '../system/words.js';
import { linksTo, table, title, type Block, type Cell } from './blocks.js';
import { noticesOf } from './status.js';

export function overviewView({ name, healthy, profiles }: Overview): Block[] {
  const all = profiles.flatMap(({ apps }) => apps);
  const counts = [
    ...WORST_FIRST.map((health) => [all.filter((app) => app.health === health).length, health] as const),
    [all.filter(({ behind }) => behind).length, 'behind'] as const,
  ].flatMap(([n, what]) => (n > 0 ? `${n} ${what}` : []));
  const unread = profiles.filter(({ problem }) => problem).length;
  if (unread > 0) counts.unshift(`${count(unread, 'profile')} not read`);

  const columns = profiles.map((profile) => ({ ...profile, heading: headingOf(profile, profiles) }));
  const rows = unique(all.map((app) => app.name))
    .sort()
    .map((app) => [app, ...profiles.map((profile) => cellOf(app, profile))]);
  const reasons = columns.flatMap(({ heading, apps }) =>
    apps.flatMap((app) => app.reasons.slice(0, 1).map((reason) => [app.name, heading, reason])),
  );
  const places = profiles.map((each) => [
    each.name,
    each.context ?? '',
    each.namespace ?? '',
    { lines: notesOf(each) },
  ]);
  return [
    title(
      `${name} in ${count(profiles.length, 'profile')}: ${counts.join(', ') || 'no apps'}`,
      healthy ? 'good' : 'bad',
    ),
    ...table(['App', ...columns.map(({ heading }) => heading)], rows, Infinity),
    ...table(['App', 'Profile', 'Note'], reasons),
    ...table(['Profile', 'Context', 'Namespace', 'Note'], places, Infinity),
  ];
}

/** One profile may be in several clusters or namespaces. */
function headingOf({ name, context, namespace }: ProfileStatus, all: ProfileStatus[]): string {
  const namesakes = all.filter((each) => each.name === name);
  const differences = [
    namesakes.some((each) => each.context !== context) && (context ?? 'current context'),
    namesakes.some((each) => each.namespace !== namespace) && namespace,
  ].filter(Boolean);
  return differences.length > 0 ? `${name} (${differences.join(', ')})` : name;
}

function cellOf(name: string, { apps, problem, repository }: ProfileStatus): Cell {
  const app = apps.find((each) => each.name === name);
  if (!app) return problem ? { lines: ['error'], tone: 'bad' } : '-';
  const states = [app.health, ...(app.behind ? ['behind'] : []), ...noticesOf(app)];
  return {
    lines: [`${app.version} (${states.join(', ')})`],
    tone: isWell(app) ? 'good' : 'bad',
    links: linksTo({ repository, commit: app.commit, run: app.run }),
  };
}

function notesOf({ problem, revision, freezes = [] }: ProfileStatus): string[] {
  if (revision === undefined) return [problem ?? 'not deployed'];
  return freezes.map((freeze) => `${freeze.app ?? 'all apps'} ${describeFreeze(freeze)}`);
}
