// Reads all that the decisions need from a cluster, and writes nothing.
import { installationKey } from '../../bundle/installation.js';
import { ignoring } from '../../kube/api-error.js';
import type { Client } from '../../kube/client.js';
import { identityOf } from '../../kube/config/kubeconfig.js';
import { RELEASE_LABEL } from '../../kube/labels.js';
import { locate, readMetadata } from '../../kube/locate.js';
import { keyOf, refOf, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { isPodConfig } from '../../kube/pod-config.js';
import { isWorkload } from '../../kube/restart.js';
import { claimsScaledAway } from '../../kube/volumes.js';
import { inScope, type Desired } from '../../plan/desired.js';
import type { FirstRound, ObservedApp, ObservedObject, PruneCandidate } from '../../plan/observation.js';
import { unwantedEntries, withoutDuplicates, type Inputs } from '../../plan/scope.js';
import { StoredBundles } from '../../plan/stored-bundles.js';
import type { Target } from '../../plan/target.js';
import { overriddenIn } from '../../rollout/canary/override.js';
import { mayHaveCanary } from '../../rollout/canary/plan.js';
import { surroundingsOf, type SharedLists } from '../../rollout/canary/surroundings.js';
import { findTemporary } from '../../rollout/temporary/run.js';
import { withClaimNames } from '../../secrets/deploy/claims.js';
import { withValues } from '../../secrets/deploy/cluster.js';
import type { ClusterLedger } from '../../storage/cluster/ledger-store.js';
import type { InventoryEntry } from '../../storage/ledger/format.js';
import { mayLock } from '../../storage/lock/in-cluster.js';
import { groupBy, once, unique } from '../../system/collections.js';
import { limitHeapGrowth, MANY_OBJECTS } from '../../system/limits.js';
import type { Cluster } from '../access.js';
import { isMissingNamespace } from '../namespaces.js';
import { appliedSources, findWrongAnswers, readApp, withDryRuns, type DryRuns } from './app.js';
import { dependentsOf } from './dependents.js';
import { LiveReads, LiveValues } from './live-values.js';
import { findUnlisted } from './lost-ledger.js';
import { observePruneCandidates } from './prune-candidates.js';
import { removalHooksOf } from './removal-hooks.js';
import { findSyncers } from './syncers.js';

/** What taking the lock has shown of the home namespace. */
export type Home = 'unknown' | 'exists' | 'created';

export async function observeCluster(
  inputs: Inputs,
  { store, home, target }: { store: ClusterLedger; home: Home; target: Target },
  cluster: Cluster,
): Promise<FirstRound> {
  const { desired, ledger, release } = inputs;
  const { client } = cluster;
  const stored = new StoredBundles(target);
  const isFirst = store.uid === undefined;
  const installed = new Set(ledger.installations.map(installationKey));
  const unread = withoutDuplicates(
    await Promise.all(desired.apps.map((app) => readApp(app, installed, inputs, cluster))),
    inputs,
  );
  const wanted = unread.flatMap(({ objects }) => objects);
  if (wanted.length > MANY_OBJECTS) limitHeapGrowth();

  const reads = new LiveReads(client);
  const hashes = new Map(ledger.inventory.map(({ ref, hash }) => [keyOf(ref), hash]));
  const hasChanged = ({ ref, hash }: ObservedObject) => (hashes.get(keyOf(ref)) ?? hash) !== hash;
  for (const each of wanted.filter(hasChanged)) reads.prefetch(each);
  const [found, lacksHome] = await Promise.all([
    readMetadata(wanted, client, { alwaysList: isFirst }),
    isFirst && (home === 'unknown' ? isMissingNamespace(release.namespace, client) : home === 'created'),
  ]);
  // The lock has made the home namespace. A plan is the same as it would have been just before that.
  const isNew = ({ kind, name, namespace }: ObjectRef) =>
    lacksHome && (kind === 'Namespace' ? name : namespace) === release.namespace;
  const located = unread.map((app) => ({
    ...app,
    objects: app.objects.map((each) => ({ ...each, live: isNew(each.ref) ? undefined : found.get(keyOf(each.ref)) })),
  }));
  const { apps, secrets } = await withValues(located, inputs, stored, cluster);

  const recovered = isFirst ? await findUnlisted(desired, [...found.values()], store, cluster) : [];
  const inventory = [...ledger.inventory, ...recovered];
  const unwanted = leavingEntries(apps, inventory, inputs);
  const leaving = unwanted.map(({ entry }) => keyOf(entry.ref));
  const dryRuns: DryRuns = {
    entries: new Map(inventory.map((entry) => [keyOf(entry.ref), entry])),
    applied: appliedSources(ledger, stored),
    overridden: overriddenIn(ledger),
    liveValues: new LiveValues(
      apps.flatMap(({ objects }) => objects),
      leaving,
      reads,
    ),
    standIn: lacksHome && home === 'unknown' ? 'default' : release.namespace,
    isReadOnly: once(async () => target.holderId === undefined && !(await mayLock(cluster))),
    client,
  };

  const observeUnwanted = async () => {
    const entries = unwanted.map(async (each) => ({
      ...each,
      entry: await withClaimNames(each.entry, ledger, stored),
    }));
    return observePruneCandidates(await Promise.all(entries), dryRuns.liveValues, cluster);
  };
  const complete: FirstRound['complete'] = async (restarted, changingIn) => {
    const [examined, candidates, otherWorkloads, missing, removalHooks, wrongAnswers, temporary, syncers] =
      await Promise.all([
        examineApps(restarted, dryRuns, desired, cluster),
        observeUnwanted(),
        workloadsOfOtherApps(changingIn, inputs, client),
        missingNamespaces(apps, cluster),
        removalHooksOf(inputs, stored, cluster),
        findWrongAnswers(desired, cluster),
        findTemporary(ledger.temporary?.filter(({ app }) => inScope(desired.scope, app)) ?? [], client),
        findSyncers(apps, client),
      ]);
    const endangering = examined.flatMap(({ objects }) => objects.flatMap(ifEndangering));
    return {
      type: 'cluster',
      identity: store.uid ?? identityOf(client.transport.connection),
      apps: examined,
      ...candidates,
      dependents: { ...candidates.dependents, ...(await dependentsOf(endangering, client)) },
      missingNamespaces: [...(lacksHome ? [release.namespace] : []), ...missing],
      secrets,
      otherWorkloads,
      recovered,
      removalHooks,
      wrongAnswers,
      temporary,
      syncers,
    };
  };
  const isLiveConfig = ({ ref, live }: ObservedObject) => live !== undefined && isPodConfig(ref);
  return {
    type: 'first-round',
    apps: await Promise.all(apps.map((app) => withDryRuns(app, isLiveConfig, dryRuns))),
    complete,
  };
}

function examineApps(
  apps: ObservedApp[],
  dryRuns: DryRuns,
  desired: Desired,
  cluster: Cluster,
): Promise<ObservedApp[]> {
  const lists: SharedLists = new Map();
  const examined = apps.map(async (unexamined) => {
    const app = await withDryRuns(unexamined, () => true, dryRuns);
    if (!mayHaveCanary(app.bundled, desired)) return app;
    return { ...app, surroundings: await surroundingsOf(app.objects, lists, cluster) };
  });
  return Promise.all(examined);
}

/** The object, if its write may delete others: it may be recreated, or is scaled down. */
function ifEndangering({ live, dryRun }: ObservedObject): KubeObject[] {
  if (!live || !dryRun) return [];
  const { after, rejection, isReplacedByTool } = dryRun;
  if (isReplacedByTool || rejection?.cause === 'immutable' || rejection?.cause === 'update-only') return [live];
  // The retention policy that counts is the new one, which may come with the scale-down.
  return after && claimsScaledAway(live, after).length > 0 ? [after] : [];
}

/** What the apps no longer have: entries of the inventory, and objects that come with a tool's record. */
function leavingEntries(
  apps: ObservedApp[],
  inventory: InventoryEntry[],
  { desired }: Inputs,
): Pick<PruneCandidate, 'entry' | 'isInherited'>[] {
  const inherited = new Map(
    apps.flatMap(
      ({ name, foreignRecord }) =>
        foreignRecord?.refs.map((ref) => [keyOf(ref), { app: name, ref, secret: true }] as const) ?? [],
    ),
  );
  const all = new Map<string, InventoryEntry>([
    ...inherited,
    ...inventory.map((entry) => [keyOf(entry.ref), entry] as const),
  ]);
  const unwanted = unwantedEntries(
    [...all.values()],
    apps.flatMap(({ objects }) => objects),
    desired,
  );
  return unwanted.map((entry) => ({ entry, isInherited: inherited.has(keyOf(entry.ref)) }));
}

/** The live workloads, in some namespaces, of the apps that the revision leaves alone. */
async function workloadsOfOtherApps(
  namespaces: (string | undefined)[],
  { desired, ledger }: Inputs,
  client: Client,
): Promise<KubeObject[]> {
  const refs = ledger.inventory.flatMap(({ app, ref }) =>
    namespaces.includes(ref.namespace) && isWorkload(ref) && !inScope(desired.scope, app) ? ref : [],
  );
  const lists = [...groupBy(refs, (ref) => keyOf({ ...ref, name: '' })).values()].map(async ([ref]) => {
    const { resource } = await locate(ref, client);
    const scope = resource && { resource, namespace: ref.namespace };
    return scope && client.list(scope, { labelSelector: RELEASE_LABEL }).catch(ignoring(403));
  });
  const keys = new Set(refs.map(keyOf));
  return (await Promise.all(lists)).flatMap((list) => list?.items ?? []).filter((each) => keys.has(keyOf(refOf(each))));
}

async function missingNamespaces(apps: ObservedApp[], { client, release }: Cluster): Promise<string[]> {
  const seen = new Set(apps.flatMap(({ objects }) => objects.map(({ live }) => live?.metadata.namespace)));
  const unseen = unique(apps.map(({ bundled }) => bundled.entry.namespace)).filter(
    (name) => name !== release.namespace && !seen.has(name),
  );
  const missing = await Promise.all(unseen.map((name) => isMissingNamespace(name, client)));
  return unseen.filter((_, index) => missing[index]);
}
