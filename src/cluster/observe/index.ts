// Reads all that the decisions need from a cluster, and writes nothing.
import { hashOfFile, hideSecretsOf, type BundledApp } from '../../bundle/app.js';
import { installationKey, installationOf, type Installation } from '../../bundle/installation.js';
import { filesIn, type FileEntry } from '../../bundle/waybill.js';
import { deployerOf } from '../../deployers/index.js';
import { locate, readMetadata } from '../../kube/locate.js';
import { keyOf, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { claimsScaledAway } from '../../kube/volumes.js';
import type { Inputs } from '../../plan/decide/inputs.js';
import { retiredBy } from '../../plan/decide/installations.js';
import { isKnown, isUntouched, withoutDuplicates } from '../../plan/decide/objects.js';
import { unwantedEntries } from '../../plan/decide/removals.js';
import { mayHaveCanary } from '../../rollout/phases.js';
import { inScope } from '../../plan/desired.js';
import type { InventoryEntry } from '../../storage/ledger/format.js';
import type {
  AppInBundle,
  ClusterObservation,
  Leftover,
  ObservedApp,
  ObservedObject,
} from '../../plan/observation.js';
import type { Target } from '../../plan/target.js';
import { cached, own, unique } from '../../system/collections.js';
import { without } from '../../system/json.js';
import { limitHeapGrowth } from '../../system/memory.js';
import type { Cluster } from '../access.js';
import { identityOf } from '../identity.js';
import type { ClusterLedger } from '../../storage/cluster/ledger-store.js';
import { extrasForTool, manifestOf } from '../manifests.js';
import { isMissingNamespace } from '../namespaces.js';
import { findWrongAnswers } from './answers.js';
import { dependentsOf } from './dependents.js';
import { withOwnHooks } from '../../rollout/hooks/plan.js';
import { observeLeftovers } from './prune-candidates.js';
import { LiveReads } from './live-reads.js';
import { LiveValues } from './live-values.js';
import { findUnlisted } from './lost-ledger.js';
import { withValues } from '../../secrets/deploy/cluster.js';
import { dryRunWithResize } from './resize.js';
import { withRestarts } from './restarts.js';
import { surroundingsOf, type SharedLists } from '../../rollout/canary/surroundings.js';
import { findTemporary } from '../../rollout/temporary/find.js';

/** What taking the lock has shown of the home namespace. */
export type Home = 'unknown' | 'exists' | 'created';

const MANY_OBJECTS = 5000;

/** An app with what has been read of it so far. */
type Reading = AppInBundle & { foreignRefs: ObjectRef[] };

export async function observeCluster(
  inputs: Inputs,
  { store, home, target }: { store: ClusterLedger; home: Home; target: Target },
  cluster: Cluster,
): Promise<ClusterObservation> {
  const { desired, ledger, release } = inputs;
  const { client } = cluster;
  const isFirst = store.uid === undefined;
  const installed = new Set(ledger.installations.map(installationKey));
  const unread = withoutDuplicates(
    await Promise.all(desired.apps.map((app) => readApp(app, installed, inputs, cluster))),
    inputs,
  );
  const wanted = unread.flatMap(({ objects }) => objects);
  if (wanted.length > MANY_OBJECTS) await limitHeapGrowth();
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

  const { apps: filled, unsupplied } = await withValues(located, ledger, target, cluster);
  const apps = filled.map((app) => withOwnHooks(app, inputs));
  const recovered = isFirst ? await findUnlisted(desired, [...found.values()], store, cluster) : [];
  const inventory = [...ledger.inventory, ...recovered];
  const unwanted = leavingEntries(apps, inventory, inputs);
  const manifests = apps.flatMap(({ bundled, objects }) => objects.map((each) => manifestOf(bundled, each, release)));
  const liveValues = new LiveValues(
    manifests,
    unwanted.map(({ entry }) => keyOf(entry.ref)),
    reads,
  );
  const entries = new Map(inventory.map((entry) => [keyOf(entry.ref), entry]));
  const standIn = lacksHome && home === 'unknown' ? 'default' : release.namespace;
  const dryRuns = new Map<ObservedObject, Promise<ObservedObject>>();
  const examine = ({ bundled }: Pick<Reading, 'bundled'>, object: ObservedObject) => {
    const entry = entries.get(keyOf(object.ref));
    return cached(dryRuns, object, () => examineObject(bundled, object, entry, { liveValues, standIn }, cluster));
  };
  const examineApps = async () => {
    const { apps: restarted, config } = await withRestarts(apps, { inputs, entries, examine, cluster });
    const lists: SharedLists = new Map();
    const all = restarted.map(async (app): Promise<ObservedApp> => {
      const objects = await Promise.all(app.objects.map((each) => examine(app, each)));
      const surroundings = mayHaveCanary(app.bundled, desired)
        ? await surroundingsOf(objects, lists, client)
        : undefined;
      return { ...without(app, 'bundled', 'foreignRefs'), objects, surroundings };
    });
    return { examined: await Promise.all(all), config };
  };
  const [{ examined, config }, { leftovers, dependents, users }, missing, removalHooks, wrongAnswers, temporary] =
    await Promise.all([
      examineApps(),
      observeLeftovers(unwanted, liveValues, cluster),
      missingNamespaces(apps, cluster),
      removalHooksOf(retiredBy(desired, ledger.installations), cluster),
      findWrongAnswers(desired, cluster),
      findTemporary(ledger.temporary?.filter(({ app }) => inScope(desired.scope, app)) ?? [], client),
    ]);

  const endangering = examined.flatMap(({ objects }) => objects.flatMap(ifEndangering));
  return {
    type: 'cluster',
    unsupplied,
    identity: store.uid ?? identityOf(client.transport.connection),
    apps: examined,
    config,
    leftovers,
    users,
    dependents: { ...dependents, ...(await dependentsOf(endangering, client)) },
    missingNamespaces: [...(lacksHome ? [release.namespace] : []), ...missing],
    recovered,
    removalHooks,
    wrongAnswers,
    temporary,
  };
}

/** The object, if its write may delete others: it may be recreated, or is scaled down. */
function ifEndangering({ live, dryRun }: ObservedObject): KubeObject[] {
  if (!live || !dryRun) return [];
  const { after, rejection, isReplacedByTool } = dryRun;
  if (isReplacedByTool || rejection?.cause === 'immutable' || rejection?.cause === 'update-only') return [live];
  // The retention policy that counts is the new one, which may come with the scale-down.
  return after && claimsScaledAway(live, after).length > 0 ? [after] : [];
}

/** An app's files and kinds, and what its tool's record says. */
async function readApp(
  app: BundledApp,
  installed: Set<string>,
  { desired, ledger }: Inputs,
  cluster: Cluster,
): Promise<Reading> {
  const { name, entry } = app;
  const installation = installationOf(app);
  const deployer = deployerOf(installation);
  const record = await deployer.inspect?.(installation, cluster, installed.has(installationKey(installation)));
  const state = record?.state ?? (own(ledger.apps, name) ? 'installed' : 'absent');
  const inPhase = filesIn(entry, state === 'absent' ? 'install' : 'upgrade');
  const outside = (desired.preview ?? ledger.preview) ? await clusterScoped(inPhase, cluster) : [];
  const files = inPhase.filter((file) => !outside.includes(file));
  hideSecretsOf(app, files);
  const find = (ref: ObjectRef) => locate(ref, cluster.client, entry.namespace);
  const located = files.map(async (file): Promise<ObservedObject[]> => {
    if (!file.object) return [];
    const { ref, resource } =
      file.role === 'config' ? { ref: file.object, resource: undefined } : await find(file.object);
    return [{ file, ref, resource, hash: hashOfFile(entry, file) }];
  });
  const all = (await Promise.all(located)).flat();
  const isOwned = ({ file }: ObservedObject) => file.role === undefined || file.role === 'crd';
  const extras = all.filter((each) => !isOwned(each));
  const hooks = deployer.hooks?.(installation, extrasForTool(app, extras, cluster.release), state === 'absent') ?? [];
  const foreignRefs = (await Promise.all(record?.foreign?.refs.map(find) ?? [])).map(({ ref }) => ref);
  const foreignRecord = record?.foreign && { keys: foreignRefs.map(keyOf), previous: record.foreign.previous };
  const leftOut = outside.flatMap(({ object }) => (object ? without(object, 'namespace') : []));
  return {
    name,
    state,
    files,
    objects: all.filter(isOwned),
    extras,
    leftOut,
    hooks,
    foreignRecord,
    bundled: app,
    foreignRefs,
  };
}

async function clusterScoped(files: FileEntry[], { client }: Cluster): Promise<FileEntry[]> {
  const located = await Promise.all(files.map(async ({ object }) => object && locate(object, client)));
  return files.filter((_, index) => located[index]?.resource?.namespaced === false);
}

/** What the apps no longer have: entries of the inventory, and objects that come with a tool's record. */
function leavingEntries(
  apps: Reading[],
  inventory: InventoryEntry[],
  { desired }: Inputs,
): Pick<Leftover, 'entry' | 'isInherited'>[] {
  const inherited = new Map(
    apps.flatMap(({ name, foreignRefs }) =>
      foreignRefs.map((ref) => [keyOf(ref), { app: name, ref, secret: true }] as const),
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

async function examineObject(
  app: BundledApp,
  object: ObservedObject,
  entry: InventoryEntry | undefined,
  { liveValues, standIn }: { liveValues: LiveValues; standIn: string },
  cluster: Cluster,
): Promise<ObservedObject> {
  if (isUntouched(app.name, object, entry)) return object;
  const installation = installationOf(app);
  const writer = deployerOf(installation).writer(installation);
  const unread = manifestOf(app, object, cluster.release);
  const { live, ...values } = object.live ? await liveValues.read(unread, writer) : {};
  const manifest = { ...unread, live, fromLive: values.fromLive };
  const warnings = new Set<string>();
  const answer = await dryRunWithResize(
    { manifest, writer, isKnown: isKnown(app.name, object, entry), standIn },
    cluster.client.with({ onWarning: (text) => warnings.add(text) }),
  );
  const rejection = object.isIncomplete && answer.rejection?.cause === 'invalid' ? undefined : answer.rejection;
  return {
    ...object,
    live,
    dryRun: { source: unread.source(), ...values, ...answer, rejection, warnings: [...warnings] },
  };
}

async function missingNamespaces(apps: Reading[], { client, release }: Cluster): Promise<string[]> {
  const seen = new Set(apps.flatMap(({ objects }) => objects.map(({ live }) => live?.metadata.namespace)));
  const unseen = unique(apps.map(({ bundled }) => bundled.entry.namespace)).filter(
    (name) => name !== release.namespace && !seen.has(name),
  );
  const missing = await Promise.all(unseen.map((name) => isMissingNamespace(name, client)));
  return unseen.filter((_, index) => missing[index]);
}

async function removalHooksOf(retired: Installation[], cluster: Cluster): Promise<ClusterObservation['removalHooks']> {
  const pairs = retired.map(
    async (each) => [installationKey(each), (await deployerOf(each).removalHooks?.(each, cluster)) ?? []] as const,
  );
  return Object.fromEntries(await Promise.all(pairs));
}
