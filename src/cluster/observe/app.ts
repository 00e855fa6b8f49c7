import { hashOfFile, hideSecretsOf, isHashOf, type BundledApp } from '../../bundle/app.js';
import { isReadable, readObject } from '../../bundle/bundle.js';
import { installationKey, installationOf } from '../../bundle/installation.js';
import { asSource } from '../../bundle/manifest.js';
import { filesIn, type FileEntry, type Phase } from '../../bundle/waybill.js';
import type { RecordState } from '../../deployers/deployer.js';
import { deployerOf } from '../../deployers/index.js';
import { naming } from '../../kube/api-error.js';
import type { Client } from '../../kube/client.js';
import { isAsDeployed } from '../../kube/drift.js';
import { splitApi } from '../../kube/facts/format.js';
import { locate } from '../../kube/locate.js';
import { keyOf, type KubeObject } from '../../kube/object.js';
import type { Desired } from '../../plan/desired.js';
import { isUntouched, type ObservedApp, type ObservedObject, type WrongAnswer } from '../../plan/observation.js';
import type { Inputs } from '../../plan/scope.js';
import type { StoredBundles } from '../../plan/stored-bundles.js';
import { withoutOverride } from '../../rollout/canary/override.js';
import type { InventoryEntry, Ledger } from '../../storage/ledger/format.js';
import { liveDigestsOf } from '../../storage/ledger/revisions.js';
import { once, own } from '../../system/collections.js';
import { without } from '../../system/json.js';
import { readRecord } from '../../trust/provenance.js';
import type { Cluster } from '../access.js';
import type { LiveValues } from './live-values.js';
import type { Question } from './refusals.js';
import { dryRunWithResize } from './resize.js';

/** An app's files and kinds, and what its tool's record says. `installed` has the keys of the ledger's installations. */
export async function readApp(
  bundled: BundledApp,
  installed: Set<string>,
  inputs: Inputs,
  cluster: Cluster,
): Promise<ObservedApp> {
  const { desired, ledger } = inputs;
  const { name, entry } = bundled;
  const installation = installationOf(bundled);
  const deployer = deployerOf(installation);
  const record = await deployer.inspect?.(installation, cluster, installed.has(installationKey(installation)));
  const recorded = record?.state ?? (own(ledger.apps, name) ? 'installed' : 'absent');
  const state = isInstalling(name, record, ledger) ? 'absent' : recorded;
  const phase = state === 'absent' ? 'install' : 'upgrade';
  const located = await locateFiles(bundled, phase, Boolean(desired.preview ?? ledger.preview), cluster);
  const foreign = record?.foreign?.refs.map(async (ref) => (await locate(ref, cluster.client, entry.namespace)).ref);
  const foreignRecord = record?.foreign && { ...record.foreign, refs: await Promise.all(foreign ?? []) };
  return { name, bundled, state, ...located, foreignRecord };
}

/** An app's files for a phase, each object with its place in the API. A preview leaves the cluster-scoped ones out. */
export async function locateFiles(
  bundled: BundledApp,
  phase: Phase,
  isPreview: boolean,
  { client, release }: Pick<Cluster, 'client' | 'release'>,
): Promise<Pick<ObservedApp, 'files' | 'objects' | 'extras' | 'leftOut'>> {
  const { entry, bundle } = bundled;
  const due = filesIn(entry, phase);
  const outside = isPreview ? await clusterScoped(due, client) : [];
  const files = due.filter((file) => !outside.includes(file));
  hideSecretsOf(bundled, files);

  const located = files.map(async (file): Promise<ObservedObject[]> => {
    if (!file.object) return [];
    const { ref, resource } =
      file.role === 'config'
        ? { ref: file.object, resource: undefined }
        : await locate(file.object, client, entry.namespace);
    const source = once(() => asSource(readObject(bundle, file), file, release));
    return [{ file, ref, resource, source, hash: hashOfFile(entry, file) }];
  });
  const all = (await Promise.all(located)).flat();
  const isOwned = ({ file }: ObservedObject) => file.role === undefined || file.role === 'crd';
  return {
    files,
    objects: all.filter(isOwned),
    extras: all.filter((each) => !isOwned(each)),
    leftOut: outside.flatMap(({ object }) => (object ? without(object, 'namespace') : [])),
  };
}

/** An install is not over until its hooks have succeeded, whatever the record of the app's tool says by then. */
function isInstalling(name: string, record: RecordState | undefined, ledger: Ledger): boolean {
  if (own(ledger.apps, name) ?? !own(ledger.pendingOrFailed, name)) return false;
  const wasTakenOver = ledger.installations.some(({ app, takeover }) => app === name && takeover);
  const isOlderThanLedger = ledger.inventory.some(({ app, recovered }) => app === name && recovered);
  return !record?.foreign && !record?.hasRunHooks && !wasTakenOver && !isOlderThanLedger;
}

async function clusterScoped(files: FileEntry[], client: Client): Promise<FileEntry[]> {
  const located = await Promise.all(files.map(async ({ object }) => object && locate(object, client)));
  return files.filter((_, index) => located[index]?.resource?.namespaced === false);
}

/** What the dry runs of one plan share. */
export interface DryRuns {
  entries: Map<string, InventoryEntry>;
  applied: ReturnType<typeof appliedSources>;
  liveValues: LiveValues;
  /** The keys of the objects in which a canary has changed a field, for as long as it runs. */
  overridden: Set<string>;
  /** An existing namespace, in which an object for a missing one can be validated. */
  standIn: string;
  isReadOnly?: Question['isReadOnly'];
  client: Client;
}

/** Gives an app's objects that are `due` their dry runs, unless they have one or need none. */
export async function withDryRuns(
  app: ObservedApp,
  isDue: (object: ObservedObject) => boolean,
  shared: DryRuns,
): Promise<ObservedApp> {
  const examine = async (object: ObservedObject) => {
    if (!isDue(object) || object.dryRun || isUntouched(app.name, object, shared.entries.get(keyOf(object.ref))))
      return object;
    return withDryRun(object, app.bundled, shared).catch(naming(object.ref));
  };
  return { ...app, objects: await Promise.all(app.objects.map(examine)) };
}

export async function withDryRun(object: ObservedObject, app: BundledApp, shared: DryRuns): Promise<ObservedObject> {
  const { entries, applied, liveValues, standIn, isReadOnly, client } = shared;
  const installation = installationOf(app);
  const writer = deployerOf(installation).writer(installation);
  const entry = entries.get(keyOf(object.ref));
  const { live, fromLive, ...values } = object.live ? await liveValues.read(object, writer) : {};
  const manifest = { ...object, live, fromLive };
  const warnings = new Set<string>();
  const history = {
    isKnown: isHashOf(entry?.hash, object.file),
    isTakeover: entry?.hash === undefined,
    isAsDeployed: (whole: KubeObject) => isAsDeployed(whole, entry),
    earlier: async () => entry && (await applied(entry))?.source(),
  };
  const { needsSecondApply, ...answer } = await dryRunWithResize(
    { manifest, writer, standIn, isReadOnly, ...history },
    client.with({ onWarning: (text) => warnings.add(text) }),
  );
  const rejection = object.isIncomplete && answer.rejection?.cause === 'invalid' ? undefined : answer.rejection;
  const dryRun = { ...values, ...answer, rejection, warnings: [...warnings] };
  if (!live || !shared.overridden.has(keyOf(object.ref))) return { ...manifest, needsSecondApply, dryRun };
  // The canary's end undoes its change, which is therefore neither drift nor the deploy's own.
  const after = dryRun.after && withoutOverride(dryRun.after);
  return { ...manifest, needsSecondApply, live: withoutOverride(live), dryRun: { ...dryRun, after, conflicts: [] } };
}

/** Finds what was last applied of an entry, in the ledger's copies of bundles, if that can be unsealed. */
export function appliedSources(ledger: Ledger, stored: StoredBundles) {
  const { release } = stored.target;
  return async ({ app, hash }: InventoryEntry) => {
    for (const digest of liveDigestsOf(ledger, app).toReversed()) {
      const bundled = await stored.wholeApp(app, digest);
      const file = bundled?.entry.files.find((each) => each.object && isHashOf(hash, each));
      if (!bundled || !file) continue;
      await stored.tryToUnseal(bundled, [file]);
      if (isReadable(bundled.bundle, file))
        return { bundled, file, source: once(() => asSource(readObject(bundled.bundle, file), file, release)) };
    }
    return undefined;
  };
}

/** Holds what charts were told about APIs against the cluster. A rollback restores what ran, whatever it was told. */
export async function findWrongAnswers(
  { action, apps }: Desired,
  { client, release }: Cluster,
): Promise<WrongAnswer[]> {
  if (action !== 'deploy') return [];
  const answers = apps.flatMap(({ name, bundle }) => {
    const ofApp = own(readRecord(bundle).apiAnswers, `${release.profile}/${name}`) ?? [];
    return ofApp.map((answer) => ({ ...answer, app: name }));
  });
  const truths = await Promise.all(answers.map(({ api }) => client.discovery.serves(splitApi(api))));
  return answers.filter(({ served }, index) => truths[index] === !served);
}
