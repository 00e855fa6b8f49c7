// Fills the placeholders of the objects that a deploy sends.
import { asSource } from '../../bundle/manifest.js';
import type { Cluster } from '../../cluster/access.js';
import { readLive } from '../../kube/locate.js';
import { keyOf, refOf, type KubeObject } from '../../kube/object.js';
import { isPodConfig } from '../../kube/pod-config.js';
import { hideAllValues, hideSecretValues, isSecret, withStringData } from '../../kube/secrets.js';
import type { ObservedApp, ObservedObject } from '../../plan/observation.js';
import type { StoredBundles } from '../../plan/stored-bundles.js';
import { cached } from '../../system/collections.js';
import { fillPlaceholders, type FillInputs, type SecretFindings } from './fill.js';
import type { AppFile } from './read-back.js';

export async function withValues<App extends Pick<ObservedApp, 'bundled' | 'objects' | 'extras'>>(
  apps: App[],
  inputs: FillInputs,
  stored: StoredBundles,
  cluster: Cluster,
): Promise<{ apps: App[]; secrets: SecretFindings }> {
  const reads = new Map<string, Promise<KubeObject | undefined>>();
  const read = (each: AppFile) =>
    cached(reads, `${each.app.name} ${each.file.path}`, () => readLiveObject(each, cluster));
  const liveVersionsOf = async (each: AppFile) => {
    const live = await read(each);
    return live ? [withStringData(live)] : [];
  };
  const files = apps.flatMap(({ bundled: app, objects, extras }) =>
    [...objects, ...extras].map(({ file }) => ({ app, file })),
  );
  const { filled, secrets } = await fillPlaceholders(files, liveVersionsOf, inputs, stored);

  const fill = (object: ObservedObject): ObservedObject => {
    const found = filled.get(object.file);
    if (!found) return object;
    const { file } = found;
    (file.secret ? hideAllValues : hideSecretValues)(found.value);
    const suppliedPaths = found.suppliedPaths.map((path) =>
      isSecret(object.ref) && path[0] === 'stringData' ? ['data', ...path.slice(1)] : path,
    );
    const source = asSource(found.value as KubeObject, file, cluster.release);
    return {
      ...object,
      file,
      source: () => source,
      suppliedPaths,
      isIncomplete: found.isIncomplete,
    };
  };
  const fillApp = async (app: App): Promise<App> => {
    const hooks = app.extras.filter(({ file, ref }) => file.role === 'hook' && filled.has(file) && isPodConfig(ref));
    const live = await Promise.all(hooks.map(({ file }) => read({ app: app.bundled, file })));
    const liveHooks = new Map(live.flatMap((each) => (each ? [[keyOf(refOf(each)), each]] : [])));
    return { ...app, objects: app.objects.map(fill), extras: app.extras.map(fill), liveHooks };
  };
  return { apps: await Promise.all(apps.map(fillApp)), secrets };
}

async function readLiveObject({ app, file }: AppFile, { client }: Cluster): Promise<KubeObject | undefined> {
  const ref = file.object && { ...file.object, namespace: file.object.namespace ?? app.entry.namespace };
  const live = ref && (await readLive(ref, client))?.live;
  hideSecretValues(live);
  return live;
}
