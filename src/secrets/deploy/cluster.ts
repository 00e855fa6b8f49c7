// Fills the placeholders of the objects that a deploy sends.
import { readLive } from '../../kube/locate.js';
import type { KubeObject } from '../../kube/object.js';
import { hideAllValues, hideSecretValues, isSecret, withStringData } from '../../kube/secrets.js';
import type { Ledger } from '../../storage/ledger/format.js';
import type { AppInBundle, ObservedObject } from '../../plan/observation.js';
import type { Unsupplied } from './supplied.js';
import type { Target } from '../../plan/target.js';
import { cached } from '../../system/collections.js';
import { fillPlaceholders, type AppFile } from './fill.js';
import type { Cluster } from '../../cluster/access.js';
import { asSource } from '../../cluster/manifests.js';

export async function withValues<T extends AppInBundle>(
  apps: T[],
  ledger: Ledger,
  target: Target,
  cluster: Cluster,
): Promise<{ apps: T[]; unsupplied: Unsupplied[] }> {
  const reads = new Map<string, Promise<KubeObject | undefined>>();
  const liveVersionsOf = async (each: AppFile) => {
    const live = await cached(reads, `${each.app.name} ${each.file.path}`, () => readLiveObject(each, cluster));
    return live ? [withStringData(live)] : [];
  };
  const files = apps.flatMap(({ bundled: app, objects, extras }) =>
    [...objects, ...extras].map(({ file }) => ({ app, file })),
  );
  const { filled, unsupplied } = await fillPlaceholders(files, liveVersionsOf, ledger, target);

  const fill = (object: ObservedObject): ObservedObject => {
    const { file } = object;
    const found = filled.get(file);
    if (!found) return object;
    (file.secret ? hideAllValues : hideSecretValues)(found.value);
    const suppliedPaths = found.suppliedPaths.map((path) =>
      isSecret(object.ref) && path[0] === 'stringData' ? ['data', ...path.slice(1)] : path,
    );
    return {
      ...object,
      source: asSource(found.value as KubeObject, file, cluster.release),
      suppliedPaths,
      isIncomplete: found.isIncomplete,
    };
  };
  return {
    apps: apps.map((app) => ({ ...app, objects: app.objects.map(fill), extras: app.extras.map(fill) })),
    unsupplied,
  };
}

export async function readLiveObject({ app, file }: AppFile, { client }: Cluster): Promise<KubeObject | undefined> {
  const ref = file.object && { ...file.object, namespace: file.object.namespace ?? app.entry.namespace };
  const live = ref && (await readLive(ref, client))?.live;
  hideSecretValues(live);
  return live;
}
