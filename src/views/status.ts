import type { Freezing, ListedRelease, Listing, Status } from '../commands/results.js';
import { describeRef } from '../kube/object.js';
import { describeProgress } from '../plan/results.js';
import { WORST_FIRST, type AppStatus } from '../plan/view/status.js';
import type { Freeze } from '../storage/ledger/format.js';
import { groupBy, unique } from '../system/collections.js';
import { shortDigest } from '../system/hash.js';
import { toSecond } from '../system/time.js';
import { count, some } from '../system/words.js';
import { folded, imagesCell, table, title, type Block, type Cell } from './blocks.js';
import { titleOfRelease } from './release.js';

export function statusView(status: Status): Block[] {
  const apps = status.apps.toSorted((a, b) => WORST_FIRST.indexOf(a.health) - WORST_FIRST.indexOf(b.health));
  const counts = [...groupBy(apps, ({ health }) => health)].map(([health, group]) => `${group.length} ${health}`);
  const rows = apps.map((app) => [
    ...[app.name, app.health, noticesOf(app).join(', '), imagesCell(app.images), app.commit?.slice(0, 7) ?? ''],
    ...[String(app.revision ?? ''), toSecond(app.time ?? ''), app.actor ?? ''],
  ]);
  const unchecked = apps.flatMap((app) => app.unchecked ?? []);
  const kinds = some(unique(unchecked.map(({ kind }) => kind)));
  return [
    title(
      `${titleOfRelease(status)} in namespace ${status.namespace}: ${counts.join(', ') || 'no apps'}`,
      status.healthy ? 'good' : 'bad',
    ),
    ...table(
      ['App', 'Note'],
      apps.flatMap((app) => notesOf(app).map((note) => [app.name, note])),
    ),
    ...freezeTable(status.freezes),
    ...table(['App', 'Health', 'State', 'Images', 'Commit', 'Revision', 'Time', 'Actor'], rows, Infinity),
    ...runTable(apps),
    ...(kinds
      ? [{ type: 'line', text: `Not checked for drift: ${count(unchecked.length, 'object')} (${kinds}).` } as const]
      : []),
  ];
}

/** A table of its own, because one more column of addresses would not fit into a terminal. */
function runTable(apps: AppStatus[]): Block[] {
  const runs = new Map(apps.flatMap(({ revision, run }) => (revision && run ? [[revision, run] as const] : [])));
  const rows = [...runs].sort(([a], [b]) => b - a).map(([revision, run]) => [String(revision), run]);
  return folded(count(rows.length, 'workflow run'), table(['Revision', 'Run'], rows, Infinity));
}

export function noticesOf({ outcome, drift, freeze, underWay, canary }: AppStatus): string[] {
  const flags = [
    underWay && 'deploying',
    ['failed', 'interrupted'].includes(outcome) && `last deploy ${outcome}`,
    outcome === 'paused' ? 'paused' : canary && (underWay ? 'canary' : 'canary left'),
    drift.length > 0 && 'drifted',
    freeze && 'frozen',
  ];
  return flags.filter((flag) => typeof flag === 'string');
}

function notesOf({ reasons, drift, underWay, outcome, stoppedEarly, canary, rollout, images }: AppStatus): string[] {
  const edited = drift.flatMap(({ object, host, state }) =>
    state === 'edited' ? describeRef(object) + (host ? ` on ${host}` : '') : [],
  );
  const canaryLead =
    (underWay ?? outcome === 'paused')
      ? 'Its canary'
      : "A canary was left, which the app's next deploy or rollback removes";
  const deploy = underWay && outcome === 'pending' ? underWay : undefined;
  return [
    ...reasons.slice(0, 3),
    ...(reasons.length > 3 ? [`${reasons.length - 3} more objects are not ready.`] : []),
    ...(edited.length > 0 ? [`Edited since it was deployed: ${some(edited)}`] : []),
    ...(outcome === 'interrupted' ? ['Its last deploy never ended. Deploy again, or roll back.'] : []),
    ...(stoppedEarly ? [`Revision ${stoppedEarly.revision} failed before it changed the app.`] : []),
    ...(rollout
      ? [
          `${outcome === 'paused' ? 'Paused at' : 'At'} ${describeProgress(rollout)}.`,
          `New: ${some(rollout.images)}, of bundle ${shortDigest(rollout.digest)}. Stable: ${some(images)}.`,
        ]
      : []),
    ...(outcome === 'paused' ? ['Go on with "resume", or end it with "rollback".'] : []),
    ...(canary ? [`${canaryLead}: ${some(canary.map(describeRef))}`] : []),
    ...(deploy
      ? [`Revision ${deploy.revision} is under way since ${toSecond(deploy.time)}, by ${deploy.actor ?? 'unknown'}`]
      : []),
  ];
}

export function listView({ namespace, releases, unread = [] }: Listing): Block[] {
  const rows = releases.map((each): Cell[] => [
    ...[each.context ?? '', each.name, each.namespace, each.profile, String(each.apps?.length ?? '')],
    { lines: [each.health ?? ''], tone: each.health === 'unhealthy' ? 'bad' : 'plain' },
    ...[[each.revision, each.outcome].join(' ').trim(), toSecond(each.time ?? ''), each.actor ?? ''],
  ]);
  const columns = ['Context', 'Release', 'Namespace', 'Profile', 'Apps', 'Health', 'Revision', 'Time', 'Actor'];
  const notes = [
    ...unread.map(({ context = '', problem }) => [context, '', '', problem]),
    ...releases.flatMap((each) =>
      noteOf(each) ? [[each.context ?? '', titleOfRelease(each), each.namespace, noteOf(each)]] : [],
    ),
  ];
  return [
    title(`${count(releases.length, 'release')}${namespace ? ` in namespace ${namespace}` : ''}`),
    ...table(columns, rows, Infinity),
    ...table(['Context', 'Release', 'Namespace', 'Note'], notes, Infinity),
  ];
}

function noteOf({ health, notHealthy, unsettled = [], freezes = [], preview, problem }: ListedRelease): string {
  const notes = [
    health && notHealthy && `${health}: ${some(notHealthy, 3)}`,
    preview && `preview${preview.expires ? ` until ${toSecond(preview.expires)}` : ''}`,
    unsettled.length > 0 && `last deploy has not succeeded: ${some(unsettled, 3)}`,
    freezes.length > 0 &&
      `frozen: ${some(
        freezes.map(({ app = 'all apps' }) => app),
        3,
      )}`,
    problem,
  ];
  return notes.filter(Boolean).join('; ');
}

export function freezeView(type: 'frozen' | 'unfrozen', freezing: Freezing): Block[] {
  const name = titleOfRelease(freezing);
  const lifted = freezing.changed ? `Unfroze ${name}` : `Nothing to lift: ${name} was not frozen`;
  return [title(type === 'frozen' ? `Froze ${name}` : lifted, 'good'), ...freezeTable(freezing.freezes)];
}

function freezeTable(freezes: Freeze[]): Block[] {
  const rows = freezes.map(({ app = 'all apps', actor, time, until, reason }) => [
    app,
    actor,
    toSecond(time),
    until ? toSecond(until) : 'unfreeze',
    reason,
  ]);
  return table(['Frozen', 'By', 'Since', 'Until', 'Reason'], rows, Infinity);
}
