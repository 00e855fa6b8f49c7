// A diff for credentials that may not read Secrets, such as the built-in `view` role. It has no ledger and so no plan, and
// compares the bundle's objects with the live ones.
import type { BundledApp } from '../bundle/app.js';
import { installationOf } from '../bundle/installation.js';
import { objectOf } from '../bundle/manifest.js';
import { locateFiles } from '../cluster/observe/app.js';
import { LiveReads, LiveValues } from '../cluster/observe/live-values.js';
import { deployerOf } from '../deployers/index.js';
import { ignoring } from '../kube/api-error.js';
import { predictWithoutServer } from '../kube/apply-locally.js';
import type { Client } from '../kube/client.js';
import { isAsDeployed } from '../kube/drift.js';
import { fieldsToTake, foreignFields } from '../kube/foreign-fields.js';
import { pointersToIgnore } from '../kube/ignored-fields.js';
import { reasonToKeep } from '../kube/keep.js';
import { readLive } from '../kube/locate.js';
import { describeRef, keyOf } from '../kube/object.js';
import { NO_DRY_RUN } from '../plan/decide/cluster.js';
import { skipFrozenApps } from '../plan/decide/frozen.js';
import { consequencesOf } from '../plan/decide/objects.js';
import { skipOlderCommits } from '../plan/decide/older.js';
import { namedIn, type Desired } from '../plan/desired.js';
import type { ObservedObject } from '../plan/observation.js';
import { unwantedEntries } from '../plan/scope.js';
import type { Target } from '../plan/target.js';
import { describeChange } from '../plan/view/diff/objects.js';
import { announce, countChanges, type ChangeReport } from '../plan/view/report.js';
import { SHORT_HASH } from '../storage/cluster/public-record.js';
import { emptyLedger, type InventoryEntry } from '../storage/ledger/format.js';
import { activeFreezes } from '../storage/ledger/freezes.js';
import { own, unlessEmpty } from '../system/collections.js';
import { failure } from '../system/errors.js';
import { some } from '../system/words.js';
import type { ClusterAccess } from './connect.js';
import type { Comparison } from './results.js';

const NO_LEDGER =
  'They may not read the ledger either, so the diff has no hooks, checks or restarts for config, and no value for --plan.';

type Wanted = ObservedObject & { app: BundledApp };
type Finding = ChangeReport | 'unchanged' | 'unread';

export async function diffWithoutLedger(
  given: Desired,
  target: Target,
  { client }: ClusterAccess,
): Promise<Comparison> {
  const { release, options, context } = target;
  const ledger = (await target.ledger.readForDisplay().catch(ignoring(403))) ?? emptyLedger();
  const current = skipOlderCommits({ desired: given, ledger, release, options });
  const freezes = activeFreezes(ledger, new Date().toISOString());
  const desired = skipFrozenApps({ desired: current, ledger, release, options }, freezes, true);

  const located = desired.apps.map(async (app): Promise<Wanted[]> => {
    const phase = own(ledger.apps, app.name) ? 'upgrade' : 'install';
    const { objects } = await locateFiles(app, phase, desired.preview !== undefined, { client, release });
    return objects.map((object) => ({ ...object, app }));
  });
  const wanted = (await Promise.all(located)).flat();
  const leaving = unwantedEntries(ledger.inventory, wanted, desired);
  const values = new LiveValues(
    wanted,
    leaving.map(({ ref }) => keyOf(ref)),
    new LiveReads(client),
  );
  const entries = new Map(ledger.inventory.map((entry) => [keyOf(entry.ref), entry]));
  const findings = await Promise.all(wanted.map((each) => compare(each, entries.get(keyOf(each.ref)), values)));
  const removals = await Promise.all(leaving.map((entry) => removalOf(entry, target, client)));

  const unread = wanted.filter((_, index) => findings[index] === 'unread').map(({ ref }) => describeRef(ref));
  if (unread.length > 0 && unread.length === wanted.length)
    throw failure(
      'forbidden',
      `These credentials can read neither the ledger nor ${some(unread)}. Give them that right.`,
    );
  const warnings = [
    ...(desired.warnings ?? []),
    `${NO_DRY_RUN} ${NO_LEDGER}`,
    ...(unread.length > 0 ? [`Not compared, because they cannot be read or hold a secret: ${some(unread, 20)}.`] : []),
  ];
  const notes = { only: namedIn(desired.scope), skipped: unlessEmpty(desired.skipped ?? []), warnings };
  announce(notes, context);
  const changes = [...findings.filter((each) => typeof each !== 'string'), ...removals.flat()];
  return {
    ...{ name: release.name, profile: release.profile, namespace: release.namespace },
    ...{ action: 'deploy', digest: desired.digest, ref: desired.ref, ...notes },
    changed: changes.some(({ action }) => action !== 'keep'),
    counts: countChanges(changes, findings.filter((each) => each === 'unchanged').length),
    changes,
    operations: [],
  };
}

/** Only the ledger's copies say where a supplied secret stands in a live object. One that has any has no fingerprint. */
const mayHoldSecret = (entry: InventoryEntry | undefined) =>
  entry !== undefined && (entry.secret ?? entry.metadataFingerprint === undefined);

async function compare(wanted: Wanted, entry: InventoryEntry | undefined, values: LiveValues): Promise<Finding> {
  const { app, file, ref } = wanted;
  const installation = installationOf(app);
  const writer = deployerOf(installation).writer(installation);
  const found = await values.read(wanted, writer).catch(ignoring(403));
  if (!found || (found.live && file.placeholders)) return 'unread';
  const { live, fromLive } = found;
  const change = { app: app.name, object: ref };
  const isKnown = entry?.hash === wanted.hash.slice(0, SHORT_HASH);
  if (!live && isKnown && entry.mayBeGone) return 'unchanged';
  if (!live) return { ...change, action: 'create', ...describeChange(undefined, objectOf(wanted), file.secret) };

  const sent = objectOf({ ...wanted, fromLive });
  const source = writer.adapt?.(sent, live, file.role) ?? sent;
  const foreign = foreignFields(live, source, pointersToIgnore(ref, source, file.ignore));
  const { taken } = fieldsToTake(live, source, foreign, { isTakeover: entry?.hash === undefined });
  const after = predictWithoutServer(live, source, taken, isKnown && isAsDeployed(live, entry) ? source : undefined);
  const details = describeChange(live, after, file.secret ?? mayHoldSecret(entry));
  return details.diff ? { ...change, action: 'update', ...consequencesOf(live, after), ...details } : 'unchanged';
}

async function removalOf(entry: InventoryEntry, { options }: Target, client: Client): Promise<ChangeReport[]> {
  const change = { app: entry.app, object: entry.ref };
  const found = await readLive(entry.ref, client).then((each) => ({ live: each?.live }), ignoring(403));
  if (!found) return [{ ...change, action: 'delete', reason: 'unless it is protected, which cannot be read' }];
  if (!found.live) return [];
  const reason = reasonToKeep(found.live, options.pruneKinds);
  return [
    reason
      ? { ...change, action: 'keep', reason }
      : { ...change, action: 'delete', ...describeChange(found.live, undefined, mayHoldSecret(entry)) },
  ];
}
