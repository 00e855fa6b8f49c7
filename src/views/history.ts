import type { History } from '../commands/results.js';
import type { RevisionReport } from '../plan/view/history.js';
import type { FreezeEvent } from '../storage/ledger/format.js';
import { shortDigest } from '../system/hash.js';
import { toSecond } from '../system/time.js';
import { count, some } from '../system/words.js';
import { imagesCell, linksTo, table, title, type Block, type Cell } from './blocks.js';
import { titleOfRelease } from './release.js';

const MOST_APPS = 5;

export function historyView(history: History): Block[] {
  const rows = history.revisions.map((each) => ({ time: each.time, cells: revisionRow(each, history.repository) }));
  // Revisions keep their order, whatever the clocks of their runners say.
  for (const event of history.freezes) {
    const next = rows.findIndex(({ time }) => time > event.time);
    rows.splice(next < 0 ? rows.length : next, 0, { time: event.time, cells: freezeRow(event) });
  }
  const columns = ['Revision', 'Time and actor', 'Commit', 'Changes'];
  return [
    title(`History of ${titleOfRelease(history)} in namespace ${history.namespace}`),
    ...table(
      columns,
      rows.map(({ cells }) => cells),
      Infinity,
    ),
  ];
}

const linesOf = (...lines: (string | false | 0 | undefined)[]) => lines.filter((line) => typeof line === 'string');

function revisionRow(each: RevisionReport, repository: string | undefined): Cell[] {
  const { revision, time, outcome, changes, digest, commit, subject, author, dirty, actor, run } = each;
  const hasFailed = outcome === 'failed' || outcome === 'interrupted';
  const apps = changes.toSorted((a, b) => Number(b.outcome === 'failed') - Number(a.outcome === 'failed'));
  const more = apps.length > MOST_APPS && `and ${count(apps.length - MOST_APPS, 'more app')}`;
  return [
    { lines: [`${revision} ${outcome}`, shortDigest(digest)], tone: hasFailed ? 'bad' : 'plain' },
    { lines: linesOf(toSecond(time), actor) },
    {
      lines: linesOf(
        commit && [commit.slice(0, 7), subject].join(' ').trim(),
        author && `by ${author}`,
        dirty && 'with uncommitted changes',
      ),
      links: linksTo({ repository, commit, run }),
    },
    {
      lines: linesOf(
        apps.length === 0 && 'none',
        ...apps.slice(0, MOST_APPS).map(describeChange),
        more,
        ...notesOf(each),
      ),
    },
  ];
}

function describeChange({ app, outcome, images, config, rotated, objects }: RevisionReport['changes'][number]): string {
  const name = ['removed', 'failed', 'paused'].includes(outcome) ? `${app} (${outcome})` : app;
  const parts = [
    imagesCell(images),
    config && `config in ${some(config, 3)}`,
    rotated && `rotated ${some(rotated, 3)}`,
    objects && some(objects, 3),
  ];
  return [name, parts.filter(Boolean).join('; ')].filter(Boolean).join(': ');
}

const notesOf = ({ restores, continues, skippedCommands, overrides, error }: RevisionReport) => [
  restores !== undefined && `rollback to ${restores || 'before the takeover'}`,
  continues && `resumes ${continues}`,
  skippedCommands && 'commands skipped',
  overrides && `overrode the freeze of ${some(overrides.map(({ app = 'all apps' }) => app))}`,
  error,
];

function freezeRow({ app = 'all apps', reason, until, time, actor, run }: FreezeEvent): Cell[] {
  const what = reason === undefined ? app : `${app}${until ? ` until ${toSecond(until)}` : ''}: ${reason}`;
  return [
    reason === undefined ? 'unfreeze' : 'freeze',
    { lines: [toSecond(time), actor], links: linksTo({ run }) },
    '',
    what,
  ];
}
