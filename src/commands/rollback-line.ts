import path from 'node:path';
import type { Plan } from '../plan/plan.js';
import type { Release } from '../plan/release.js';
import { undoingOf } from '../plan/rollback/of-deploy.js';
import type { Ledger } from '../storage/ledger/format.js';
import type { Context } from '../system/context.js';
import { statOf } from '../system/files.js';
import type { Options } from './options.js';

interface Deployed {
  release: Release;
  plan: Plan;
  revision: number;
  /** As the deploy has left it. */
  ledger: Ledger;
}

/** The command that undoes a deploy, with every flag that it needs. Undefined if there is nothing to undo. */
export function rollbackLine(deployed: Deployed, given: Options, context: Context): string | undefined {
  const { release, plan, revision, ledger } = deployed;
  const undoing = undoingOf(revision, ledger);
  if (!undoing) return undefined;
  // Of a revision by the first release, the best guess is that it is like the present one.
  const versions = undoing.ways.map(({ app, step }) =>
    !step || step.version || step.removed ? step : plan.apps.find(({ name }) => name === app)?.change,
  );

  // A credential that was given as text is never shown, and a runner's path is of no use to the reader.
  const files = (values: (string | undefined)[]) =>
    values.filter((each) => context.host === 'cli' && each && statOf(path.resolve(context.cwd, each))?.isFile());
  const keys = files(given.unsealKeys);
  const options = {
    profile: [release.profile],
    namespace: given.targetDir ? [] : [release.namespace],
    app: undoing.ways.map(({ app }) => app),
    'to-revision': [undoing.toRevision?.toString()],
    kubeconfig: files([given.kubeconfig]),
    context: [given.context],
    'target-dir': [given.targetDir],
    host: given.hosts,
    k0sctl: [given.k0sctl],
    'data-dir': [given.dataDir],
    'ssh-key': files([given.sshKey]),
    'known-hosts': files([given.knownHosts]),
    'unseal-key': versions.some((each) => each?.isSealed) ? (keys.length > 0 ? keys : ['KEY']) : [],
  };
  const flags = Object.entries(options).flatMap(([name, values]) =>
    values.flatMap((value) => (value ? `--${name} ${quoted(value)}` : [])),
  );
  if (versions.some((each) => each?.hasCommands)) flags.push('--allow-commands');
  return `waybill ${undoing.command} ${release.name} ${flags.join(' ')}`;
}

const quoted = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);
