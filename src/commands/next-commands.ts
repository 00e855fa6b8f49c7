// The command lines that a deploy offers when it ends, with every flag that they need.
import path from 'node:path';
import { inScope } from '../plan/desired.js';
import type { Plan } from '../plan/plan.js';
import type { Release } from '../plan/release.js';
import { undoingOf } from '../plan/rollback/of-deploy.js';
import type { AppChange, Ledger } from '../storage/ledger/format.js';
import type { Context } from '../system/context.js';
import { statOf } from '../system/files.js';
import { shortDigest } from '../system/hash.js';
import { shellWord } from '../system/words.js';
import type { TargetOptions } from './connect.js';
import { shownAddress } from './options.js';

interface Deployed {
  release: Release;
  plan: Plan;
  revision: number;
  /** As the deploy has left it. */
  ledger: Ledger;
}

export const nextCommands = (deployed: Deployed, given: TargetOptions, context: Context) => ({
  resumeCommand: resumeLine(deployed, given, context),
  rollbackCommand: rollbackLine(deployed, given, context),
});

/** Undefined if nothing has paused. */
function resumeLine({ release, plan, ledger }: Deployed, given: TargetOptions, context: Context) {
  if (!ledger.paused?.some(({ app }) => inScope(plan.scope, app))) return undefined;
  const prometheus = given.prometheus && shownAddress(given.prometheus);
  const own = { 'to-digest': [shortDigest(plan.digest)], prometheus: [prometheus] };
  return commandLine(
    { command: 'resume', own, versions: plan.apps.map(({ change }) => change), release },
    given,
    context,
  );
}

/** Undefined if there is nothing to undo. */
function rollbackLine({ release, plan, revision, ledger }: Deployed, given: TargetOptions, context: Context) {
  const undoing = undoingOf(revision, ledger);
  if (!undoing) return undefined;
  // Of a revision by the first release, the best guess is that it is like the present one.
  const versions = undoing.ways.map(({ app, step }) =>
    !step || step.version || step.removed ? step : plan.apps.find(({ name }) => name === app)?.change,
  );
  const own = { app: undoing.ways.map(({ app }) => app), 'to-revision': [undoing.toRevision?.toString()] };
  return commandLine({ command: undoing.command, own, versions, release }, given, context);
}

type Flags = Record<string, (string | undefined)[]>;

interface NextCommand {
  command: string;
  own: Flags;
  /** What it deploys. */
  versions: (AppChange | undefined)[];
  release: Release;
}

function commandLine({ command, own, versions, release }: NextCommand, given: TargetOptions, context: Context): string {
  // A credential that was given as text is never shown, and a runner's path is of no use to the reader.
  const files = (values: (string | undefined)[]) =>
    values.filter((each) => context.host === 'cli' && each && statOf(path.resolve(context.cwd, each))?.isFile());
  const keys = files(given.unsealKeys);
  const options: Flags = {
    profile: [release.profile],
    namespace: given.targetDir ? [] : [release.namespace],
    ...own,
    kubeconfig: files([given.kubeconfig]),
    context: given.context === undefined ? given.contexts : [given.context],
    'target-dir': [given.targetDir],
    host: given.hosts,
    k0sctl: [given.k0sctl],
    'data-dir': [given.dataDir],
    'ssh-key': files([given.sshKey]),
    'known-hosts': files([given.knownHosts]),
    'unseal-key': versions.some((each) => each?.isSealed) ? (keys.length > 0 ? keys : ['KEY']) : [],
  };
  const flags = Object.entries(options).flatMap(([name, values]) =>
    values.flatMap((value) => (value ? `--${name} ${shellWord(value)}` : [])),
  );
  if (versions.some((each) => each?.hasCommands)) flags.push('--allow-commands');
  return `waybill ${command} ${release.name} ${flags.join(' ')}`;
}
