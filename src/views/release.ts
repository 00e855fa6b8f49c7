import type { Comparison, ReleaseName } from '../commands/results.js';
import { describeRef } from '../kube/object.js';
import type { Revision } from '../release/ledger/format.js';
import { describeCounts, type AppReport, type Change, type Counts, type DeployReport } from '../release/report.js';
import { groupBy } from '../system/collections.js';
import { shortDigest } from '../system/hash.js';
import { some } from '../system/words.js';
import { table, title, type Block, type Tone } from './blocks.js';

const nameOf = ({ name, profile }: ReleaseName) => (profile === 'default' ? name : `${name} (${profile})`);

const TONES: Record<AppReport['outcome'], Tone> = {
  deployed: 'good',
  unchanged: 'plain',
  failed: 'bad',
  skipped: 'plain',
};
/** What a reviewer must not miss comes first. */
const WEIGHT: Change['action'][] = ['delete', 'recreate', 'update', 'create', 'keep'];
const weighed = (changes: Change[]) => changes.toSorted((a, b) => WEIGHT.indexOf(a.action) - WEIGHT.indexOf(b.action));

const subjectOf = ({ object, host }: Change) => describeRef(object) + (host ? ` on ${host}` : '');

function changeTable(changes: Change[]): Block[] {
  const note = ({ reason, overwritten }: Change) =>
    reason ?? (overwritten ? `hand edits: ${overwritten.join(', ')}` : '');
  const rows = weighed(changes).map((change) => [change.action, subjectOf(change), change.app, note(change)]);
  return table(['Change', 'Object', 'App', 'Note'], rows, 40);
}

/** One row for each change of image, however many objects it is in. */
function imageTable(changes: Change[]): Block[] {
  const all = changes.flatMap(({ object, images = [] }) =>
    images.map(({ from = 'none', to = 'none' }) => ({ from, to, object })),
  );
  const rows = [...groupBy(all, ({ from, to }) => `${from} ${to}`).values()].map((group) => {
    return [
      group[0].from,
      group[0].to,
      some(
        group.map(({ object }) => describeRef(object)),
        2,
      ),
    ];
  });
  return table(['Image', 'Becomes', 'In'], rows, 20);
}

export function deployView(report: DeployReport): Block[] {
  const { name, namespace, profile, outcome, restores, apps } = report;
  const good = outcome === 'succeeded';
  const done =
    restores === undefined ? `Deployed ${nameOf(report)}` : `Rolled ${nameOf(report)} back to revision ${restores}`;
  const notDone = `The ${restores === undefined ? 'deploy' : 'rollback'} of ${nameOf(report)} ${outcome === 'failed' ? 'failed' : 'was interrupted'}`;
  const troubledFirst = apps.toSorted((a, b) => Number(b.outcome === 'failed') - Number(a.outcome === 'failed'));
  const uses = (deployer: string) => apps.some((app) => app.deployer === deployer);
  const where = uses('files')
    ? '--target-dir DIR --host HOST'
    : `--namespace ${namespace}${uses('k0s') ? ' --k0sctl FILE' : ''}`;
  const command = `waybill rollback ${name} --profile ${profile} ${where}`;
  const canRollBack = report.revision > 1 && restores === undefined && !report.rollback;
  return [
    title(`${good ? done : notDone}: ${describeCounts(report.counts)}`, good ? 'good' : 'bad'),
    {
      type: 'facts',
      facts: [
        ['Revision', `${report.revision}, in namespace ${namespace}`],
        ['Bundle', report.ref],
        ['Signed by', report.signer],
      ],
    },
    ...table(
      ['App', 'Deployer', 'Outcome', 'Time'],
      troubledFirst.map((app) => [app.name, app.deployer, app.outcome, `${app.seconds}s`]),
    ),
    { type: 'graph', nodes: apps.map((app) => ({ name: app.name, after: app.needs, tone: TONES[app.outcome] })) },
    ...changeTable(report.changes),
    ...(canRollBack ? [{ type: 'command', title: 'To roll back', command } as const] : []),
    ...(report.rollback ? deployView(report.rollback) : []),
  ];
}

export function diffView(comparison: Comparison): Block[] {
  const { changed, changes, against, counts } = comparison;
  const planned = [`${counts.created} to create`, `${counts.updated} to update`, `${counts.pruned} to delete`];
  const diffs = weighed(changes).flatMap((change): Block[] => {
    return change.diff ? [{ type: 'diff', title: `${change.action} ${subjectOf(change)}`, diff: change.diff }] : [];
  });
  return [
    title(
      `${nameOf(comparison)}: ${changed ? planned.join(', ') : 'no changes'}, ${counts.unchanged} unchanged`,
      changed ? 'plain' : 'good',
    ),
    ...imageTable(changes),
    ...changeTable(changes),
    {
      type: 'facts',
      facts: [
        ['Bundle', comparison.ref],
        ['Against', against ?? `the cluster, namespace ${comparison.namespace}`],
      ],
    },
    ...diffs,
  ];
}

export function historyView(history: ReleaseName & { revisions: Revision[] }): Block[] {
  const rows = history.revisions.map(({ revision, time, outcome, digest, commit, actor, restores, apps, error }) => {
    const isMixed = Object.values(apps).some((each) => each !== digest);
    const notes = [restores && `rollback to ${restores}`, isMixed && 'some apps only', error].filter(Boolean);
    const when = time.replace(/\.\d+/, '');
    return [
      String(revision),
      when,
      outcome,
      shortDigest(digest),
      commit?.slice(0, 7) ?? '',
      actor ?? '',
      notes.join('; '),
    ];
  });
  return [
    title(`History of ${nameOf(history)} in namespace ${history.namespace}`),
    ...table(['Revision', 'Time', 'Outcome', 'Digest', 'Commit', 'Actor', 'Note'], rows, Infinity),
  ];
}

export function deleteView(deleted: ReleaseName & { counts: Counts; changes: Change[] }): Block[] {
  return [
    title(`Deleted ${nameOf(deleted)}: ${describeCounts(deleted.counts)}`, 'good'),
    ...changeTable(deleted.changes),
  ];
}
