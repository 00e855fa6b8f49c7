import type { Comparison, Deletion, ReleaseName } from '../commands/results.js';
import type { Revision } from '../release/ledger/format.js';
import type { AppReport, DeployReport } from '../release/report.js';
import { shortDigest } from '../system/hash.js';
import { table, title, type Block, type Tone } from './blocks.js';
import { describeDone, describePlanned, diffBlocks, imageTable, stepTables } from './changes.js';

const nameOf = ({ name, profile }: ReleaseName) => (profile === 'default' ? name : `${name} (${profile})`);

const describeRestored = (revision: number) => (revision > 0 ? `revision ${revision}` : 'before its takeover');

const TONES: Record<AppReport['outcome'], Tone> = {
  deployed: 'good',
  unchanged: 'plain',
  failed: 'bad',
  skipped: 'plain',
};

export function deployView(report: DeployReport): Block[] {
  const { name, namespace, profile, outcome, restores, apps } = report;
  const good = outcome === 'succeeded';
  const done =
    restores === undefined
      ? `Deployed ${nameOf(report)}`
      : `Rolled ${nameOf(report)} back to ${describeRestored(restores)}`;
  const notDone = `The ${restores === undefined ? 'deploy' : 'rollback'} of ${nameOf(report)} ${outcome === 'failed' ? 'failed' : 'was interrupted'}`;
  const troubledFirst = apps.toSorted((a, b) => Number(b.outcome === 'failed') - Number(a.outcome === 'failed'));
  const uses = (deployer: string) => apps.some((app) => app.deployer === deployer);
  const where = uses('files')
    ? '--target-dir DIR --host HOST'
    : `--namespace ${namespace}${uses('k0s') ? ' --k0sctl FILE' : ''}`;
  const command = `waybill rollback ${name} --profile ${profile} ${where}`;
  const canRollBack = report.revision > 1 && restores === undefined && !report.rollback;
  return [
    title(`${good ? done : notDone}: ${describeDone(report.counts)}`, good ? 'good' : 'bad'),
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
    ...stepTables(report),
    ...(canRollBack ? [{ type: 'command', title: 'To roll back', command } as const] : []),
    ...(report.rollback ? deployView(report.rollback) : []),
  ];
}

export function diffView(comparison: Comparison): Block[] {
  const { changed, against, counts, action, restores, error } = comparison;
  const name = nameOf(comparison);
  const subject =
    action === 'delete'
      ? `Deleting ${name}`
      : restores === undefined
        ? name
        : `Rolling ${name} back to ${describeRestored(restores)}`;
  const heading = `${subject}: ${changed ? describePlanned(comparison) : 'no changes'}, ${counts.unchanged} unchanged`;
  return [
    error ? title(`The plan has changed. ${heading}`, 'bad') : title(heading, changed ? 'plain' : 'good'),
    ...stepTables(comparison),
    ...imageTable(comparison),
    {
      type: 'facts',
      facts: [
        ['Bundle', comparison.ref],
        ['Against', against ?? `the cluster, namespace ${comparison.namespace}`],
        ['Plan', comparison.plan],
      ],
    },
    ...diffBlocks(comparison),
  ];
}

export function historyView(history: ReleaseName & { revisions: Revision[] }): Block[] {
  const rows = history.revisions.map(({ revision, time, outcome, digest, commit, actor, restores, apps, error }) => {
    const isMixed = Object.values(apps).some((each) => each !== digest);
    const notes = [
      restores !== undefined && `rollback to ${restores || 'before the takeover'}`,
      isMixed && 'some apps only',
      error,
    ].filter(Boolean);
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

export function deleteView(deletion: Deletion): Block[] {
  const heading = deletion.error ? `The delete of ${nameOf(deletion)} failed` : `Deleted ${nameOf(deletion)}`;
  return [
    title(`${heading}: ${describeDone(deletion.counts)}`, deletion.error ? 'bad' : 'good'),
    ...stepTables(deletion),
  ];
}
