import { folderOf } from '../../deployers/files.js';
import { mapValues, unique } from '../../system/collections.js';
import { info } from '../../system/context.js';
import { asWaybillError, type Problem } from '../../system/errors.js';
import { toJson } from '../../system/json.js';
import { commandVariables } from '../../targets/cluster/commands.js';
import { installationOf } from '../installations.js';
import type { Revision } from '../ledger/format.js';
import { addRevision, endingOf, trim } from '../ledger/revisions.js';
import { announce, noteUnrecorded, reportOf, type AppReport, type Change, type DeployReport } from '../report.js';
import { scopeOf, type Shipment, type ShippedApp } from '../shipment.js';
import { countUnchanged, fileEntriesOf, planPlacements, surveyMachines, type Placement } from './plan.js';
import type { FleetSession } from './session.js';

const COMMAND = `
cd "$1"
systems=$2
shift 2
case " $systems " in "  " | *" $(uname -s | tr A-Z a-z) "*) exec env "$@" </dev/null ;; esac`;

/** Makes one revision on machines: one after the other, and no further than the first failure. */
export async function deployFiles(shipment: Shipment, session: FleetSession): Promise<DeployReport> {
  const { context, ledger, release } = session;
  const placements = await planPlacements(shipment, ledger.data, session);
  const revision = await recordIntent(shipment, session);
  announce(release, revision, context);

  const problems: Problem[] = [];
  const done = new Map<Placement, number>();
  let current: Placement | undefined;
  try {
    // Apps are removed only once every machine has the others.
    for (current of [...placements.filter(({ app }) => app), ...placements.filter(({ app }) => !app)]) {
      const start = performance.now();
      if (!current.app) await current.folder.remove(release.owner);
      else if (current.hasWork) await place(current, current.app, revision.revision, session);
      done.set(current, performance.now() - start);
    }
  } catch (error) {
    problems.push(
      ...asWaybillError(error).problems.map(({ message }) => ({ message: `${current?.name ?? ''}: ${message}` })),
    );
  }

  Object.assign(revision, endingOf(problems.length === 0, problems, context.signal));
  await recordOutcome(shipment, revision, session).catch(noteUnrecorded(problems, context));
  const apps = shipment.apps.map(({ name, entry }): AppReport => {
    const own = placements.filter(({ app }) => app?.name === name);
    const time = own.reduce((sum, each) => sum + (done.get(each) ?? 0), 0);
    const unfinished = current?.name === name ? 'failed' : 'skipped';
    const outcome = !own.every((each) => done.has(each))
      ? unfinished
      : own.some(({ hasWork }) => hasWork)
        ? 'deployed'
        : 'unchanged';
    return { name, deployer: 'files', needs: entry.needs, outcome, seconds: Math.round(time / 100) / 10 };
  });
  const changes = [...done.keys()].flatMap((each) => each.changes);
  return reportOf(release, revision, { apps, changes, unchanged: countUnchanged(placements), problems });
}

async function place(
  { folder, wanted, hash = '' }: Placement,
  app: ShippedApp,
  revision: number,
  session: FleetSession,
) {
  const { release, options, context } = session;
  const name = await folder.upload(wanted, revision, release.owner);
  const variables = Object.entries(commandVariables(app, release)).map((pair) => pair.join('='));
  const runAll = async (when: 'before' | 'after') => {
    for (const { run, os = [] } of app.entry[when] ?? []) {
      const how = {
        showAs: `${app.name}: ${when}`,
        what: `The ${when} command ${run[0] ?? ''}`,
        timeout: options.timeout,
      };
      await folder.machine.sh(COMMAND, [`${folder.path}/revisions/${name}`, os.join(' '), ...variables, ...run], how);
    }
  };
  await runAll('before');
  await folder.switchTo(name);
  await runAll('after');
  await folder.finish(hash, options.historyLimit);
  info(context, `${app.name}: in place on ${folder.machine.name}.`);
}

async function recordIntent(shipment: Shipment, { ledger, machines, context }: FleetSession): Promise<Revision> {
  const { data } = ledger;
  for (const bundle of unique([shipment.bundle, ...shipment.apps.map((app) => app.bundle)]))
    await ledger.store(bundle, machines);
  const revision = addRevision(data, shipment, context.env);
  const installations = [...data.installations, ...shipment.apps.map(installationOf)];
  data.installations = [...new Map(installations.map((each) => [folderOf(each), each])).values()];
  const known = new Set(data.inventory.map((entry) => toJson(entry)));
  data.inventory.push(...shipment.apps.flatMap(fileEntriesOf).filter((entry) => !known.has(toJson(entry))));
  await ledger.save(machines);
  return revision;
}

async function recordOutcome(shipment: Shipment, revision: Revision, { ledger, closing, options }: FleetSession) {
  const { data } = ledger;
  if (revision.outcome === 'succeeded') {
    const decidesAbout = scopeOf(shipment);
    data.apps = mapValues(revision.apps, (digest) => ({ digest }));
    data.installations = [
      ...data.installations.filter(({ app }) => !decidesAbout(app)),
      ...shipment.apps.map(installationOf),
    ];
    data.inventory = [
      ...data.inventory.filter(({ app }) => !decidesAbout(app)),
      ...shipment.apps.flatMap(fileEntriesOf),
    ];
  }
  trim(data, options.historyLimit);
  await ledger.save(closing);
  if (revision.outcome !== 'interrupted') await ledger.sweep(closing);
}

/** Removes a release's apps from every machine, and then its ledger. */
export async function removeFiles(session: FleetSession): Promise<Change[]> {
  const { ledger, machines, release } = session;
  const placements = await surveyMachines(
    ledger.data.installations.map((installation) => ({ installation })),
    session,
  );
  for (const { folder } of placements) await folder.remove(release.owner);
  await ledger.erase(machines);
  return placements.flatMap(({ changes }) => changes);
}
