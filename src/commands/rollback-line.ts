import path from 'node:path';
import { namedIn, restoredFor } from '../plan/desired.js';
import type { Plan } from '../plan/plan.js';
import type { Release } from '../plan/release.js';
import type { Rollback } from '../plan/rollback/choice.js';
import { chooseRollback } from '../plan/rollback/release.js';
import type { Ledger } from '../storage/ledger/format.js';
import { appHistories, runningApps } from '../storage/ledger/revisions.js';
import type { Context } from '../system/context.js';
import { WaybillError } from '../system/errors.js';
import { statOf } from '../system/files.js';
import type { Options } from './options.js';

/** A deploy of all apps is undone app by app if it changed no more than this, because other teams may deploy next. */
const FEW_APPS = 10;

interface Deployed {
  release: Release;
  plan: Plan;
  revision: number;
  /** As the deploy has left it. */
  ledger: Ledger;
}

/** The command that undoes a deploy, with every flag that it needs. Undefined if there is nothing to go back to. */
export function rollbackLine(deployed: Deployed, given: Options, context: Context): string | undefined {
  const { release, plan, ledger } = deployed;
  const apps = appsToName(deployed);
  const rollback = apps && tryRollback(ledger, apps);
  if (!rollback) return undefined;

  const histories = appHistories(ledger.revisions);
  const versions = Object.keys(rollback.apps).map((app) => {
    const restored = histories.get(app)?.findLast((each) => each.in.revision <= (restoredFor(app, rollback) ?? 0));
    // Of a revision by the first release, the best guess is that it is like the present one.
    return restored?.version ? restored : plan.apps.find(({ name }) => name === app)?.change;
  });
  // A credential that was given as text is never shown, and a runner's path is of no use to the reader.
  const files = (values: (string | undefined)[]) =>
    values.filter((each) => context.host === 'cli' && each && statOf(path.resolve(context.cwd, each))?.isFile());
  const keys = files(given.unsealKeys);
  const options = {
    profile: [release.profile],
    namespace: given.targetDir ? [] : [release.namespace],
    app: apps,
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
  return `waybill rollback ${release.name} ${flags.join(' ')}`;
}

/** Empty for a rollback of the whole release, and undefined for none. */
function appsToName({ plan, revision, ledger }: Deployed): string[] | undefined {
  const changed = ledger.revisions.find((each) => each.revision === revision)?.changes.map(({ app }) => app) ?? [];
  const isFew = changed.length <= FEW_APPS && changed.length < Object.keys(runningApps(ledger)).length;
  if (changed.length === 0) return undefined;
  if (!namedIn(plan.scope) && !isFew) return [];
  const restorable = changed.filter((app) => tryRollback(ledger, [app]));
  if (restorable.length < changed.length && !namedIn(plan.scope)) return [];
  return restorable.length > 0 ? restorable : undefined;
}

function tryRollback(ledger: Ledger, apps: string[]): Rollback | undefined {
  try {
    return chooseRollback(ledger, { apps }, []);
  } catch (error) {
    if (error instanceof WaybillError && error.code === 'revision-not-found') return undefined;
    throw error;
  }
}

const quoted = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);
