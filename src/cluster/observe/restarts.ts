// Finds the ConfigMaps and Secrets that a deploy changes, and gives the workloads that follow them their restart.
import { readContent, readObject } from '../../bundle/bundle.js';
import { ignoring } from '../../kube/api-error.js';
import { locate } from '../../kube/locate.js';
import { RELEASE_LABEL } from '../../kube/marks.js';
import { keyOf, OPEN_CHECKSUMS, refOf, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { changedKeys, configUsedBy, isPodConfig, podSpecOf } from '../../kube/pod-config.js';
import { isWorkload } from '../../kube/restart.js';
import type { Inputs } from '../../plan/decide/inputs.js';
import { objectAfter } from '../../plan/decide/objects.js';
import { inScope } from '../../plan/desired.js';
import type { InventoryEntry } from '../../storage/ledger/format.js';
import type { AppInBundle, ObservedConfig, ObservedObject } from '../../plan/observation.js';
import { Restarts, type DeployedConfig } from '../../plan/decide/restarts.js';
import { groupBy, once, unique } from '../../system/collections.js';
import type { Cluster } from '../access.js';
import { manifestOf } from '../manifests.js';
import { readLiveObject } from '../../secrets/deploy/cluster.js';

interface Means {
  inputs: Inputs;
  entries: Map<string, InventoryEntry>;
  /** Gives an object its dry run, if it needs one. */
  examine: (app: AppInBundle, object: ObservedObject) => Promise<ObservedObject>;
  cluster: Cluster;
}

export async function withRestarts<T extends AppInBundle>(
  apps: T[],
  means: Means,
): Promise<{ apps: T[]; config: ObservedConfig }> {
  const { desired, ledger, release } = means.inputs;
  const optional = once(() => optionalForRunningPods(apps));
  const configs = (await Promise.all(apps.map((app) => configsOf(app, optional, means)))).flat();
  const restarts = new Restarts(configs, desired, ledger, new Date().toISOString());
  const { changes, fresh, recorded } = restarts;
  const changedNames = unique(changes.map(({ object }) => object.slice(object.lastIndexOf('/') + 1)));

  const withRestart = ({ bundled }: AppInBundle, object: ObservedObject): ObservedObject => {
    // This spares most files their parsing.
    const content = readContent(bundled.bundle, object.file);
    const mayFollow =
      (isWorkload(object.ref) && changedNames.some((name) => content.includes(name))) ||
      content.includes(OPEN_CHECKSUMS);
    const carried = mayFollow
      ? restarts.carriedBy(
          manifestOf(bundled, object, release).source(),
          object.ref,
          bundled.name,
          bundled.entry.restartOnChange,
        )
      : undefined;
    // With the time in its hash, a workload that has had its restart needs no dry run.
    return carried ? { ...object, source: carried.source, hash: `${object.hash} ${carried.time}` } : object;
  };
  const restarted =
    changes.length > 0
      ? apps.map((app) => ({ ...app, objects: app.objects.map((each) => withRestart(app, each)) }))
      : apps;
  const config = {
    recorded,
    changing: unique(fresh.map(({ app }) => app)),
    waits: Object.fromEntries(apps.map(({ name }) => [name, restarts.waitsOf(name)])),
    users: fresh.length > 0 ? usersOfFresh(restarts, apps, await otherWorkloads(configs, means)) : {},
  };
  return { apps: restarted, config };
}

/** The keys of the ConfigMaps and Secrets that existing workloads can start without. */
function optionalForRunningPods(apps: AppInBundle[]): Set<string> {
  const uses = apps.flatMap(({ bundled: { bundle }, objects }) =>
    objects
      .filter(({ ref, live, file }) => live && isWorkload(ref) && readContent(bundle, file).includes('optional'))
      .flatMap(({ ref, file }) => configUsedBy(podSpecOf(readObject(bundle, file)), ref.namespace)),
  );
  return new Set(uses.filter(({ isOptional }) => isOptional).map(keyOf));
}

async function configsOf(
  app: AppInBundle,
  optional: () => Set<string>,
  { entries, examine, cluster }: Means,
): Promise<DeployedConfig[]> {
  const describe = ({ ref, suppliedPaths = [] }: ObservedObject, changed: string[] = []): DeployedConfig => {
    return { app: app.name, ref, changedKeys: changed, suppliedKeys: suppliedPaths.map(([, key]) => String(key)) };
  };
  const owned = app.objects
    .filter(({ ref }) => isPodConfig(ref))
    .map(async (object) => {
      // No running pod lacks what is created for the first time, unless it is optional.
      const isFirst = !object.live && !entries.get(keyOf(object.ref))?.hash;
      if (isFirst && !optional().has(keyOf(object.ref))) return describe(object);
      const examined = await examine(app, object);
      return describe(object, examined.dryRun && changedKeys(examined.live, objectAfter(examined, examined.dryRun)));
    });
  // A chart may make its Secret a hook, so that a migration finds it.
  const hooks = app.extras
    .filter(({ ref }) => isPodConfig(ref) && app.hooks.some((hook) => keyOf(hook.ref) === keyOf(ref)))
    .map(async (hook) => {
      const { file, source } = hook;
      const live = source && (await readLiveObject({ app: app.bundled, file }, cluster));
      const changed = live && changedKeys(live, source).filter((key) => !file.generated?.includes(key));
      return describe(hook, changed);
    });
  return Promise.all([...owned, ...hooks]);
}

/** The workloads of the whole release that get a key which this revision changes, by the key of its object. */
function usersOfFresh(restarts: Restarts, apps: AppInBundle[], others: KubeObject[]): Record<string, ObjectRef[]> {
  const own = apps.flatMap(({ bundled, objects }) =>
    objects.flatMap(({ ref, file }) => (isWorkload(ref) ? { ref, workload: readObject(bundled.bundle, file) } : [])),
  );
  const uses = [...own, ...others.map((workload) => ({ ref: refOf(workload), workload }))].flatMap(
    ({ ref, workload }) => {
      const used = restarts.usedBy(workload, ref.namespace).filter((change) => restarts.fresh.includes(change));
      return unique(used.map(({ object }) => object)).map((object) => ({ object, ref }));
    },
  );
  return Object.fromEntries(
    [...groupBy(uses, ({ object }) => object)].map(([object, group]) => [object, group.map(({ ref }) => ref)]),
  );
}

/** The live workloads of the apps that the revision leaves alone, beside the objects that it changes. */
async function otherWorkloads(
  configs: DeployedConfig[],
  { inputs, cluster: { client } }: Means,
): Promise<KubeObject[]> {
  const namespaces = configs.flatMap(({ ref, changedKeys }) => (changedKeys.length > 0 ? [ref.namespace] : []));
  const refs = inputs.ledger.inventory.flatMap(({ app, ref }) =>
    !inScope(inputs.desired.scope, app) && isWorkload(ref) && namespaces.includes(ref.namespace) ? ref : [],
  );
  const lists = [...groupBy(refs, (ref) => keyOf({ ...ref, name: '' })).values()].map(async ([ref]) => {
    const { resource } = await locate(ref, client);
    const scope = resource && { resource, namespace: ref.namespace };
    return scope && client.list(scope, { labelSelector: RELEASE_LABEL }).catch(ignoring(403));
  });
  const keys = new Set(refs.map(keyOf));
  return (await Promise.all(lists)).flatMap((list) => list?.items ?? []).filter((each) => keys.has(keyOf(refOf(each))));
}
