// The hooks for a delete come from a tool's record, where their secrets are filled in and unsealed already.
import { installationKey } from '../../bundle/installation.js';
import type { Manifest } from '../../bundle/manifest.js';
import type { FileEntry } from '../../bundle/waybill.js';
import { deployerOf } from '../../deployers/index.js';
import { locate } from '../../kube/locate.js';
import { refOf } from '../../kube/object.js';
import { hideAllValues, hideSecretValues, withDataAlone } from '../../kube/secrets.js';
import type { ClusterObservation } from '../../plan/observation.js';
import { retiredBy, type Inputs } from '../../plan/scope.js';
import type { StoredBundles } from '../../plan/stored-bundles.js';
import { hideFilledValues } from '../../secrets/deploy/read-back.js';
import { runningApps } from '../../storage/ledger/revisions.js';
import { own } from '../../system/collections.js';
import type { Cluster } from '../access.js';

export async function removalHooksOf(
  { desired, ledger }: Inputs,
  stored: StoredBundles,
  cluster: Cluster,
): Promise<ClusterObservation['removalHooks']> {
  const ending = desired.skipCommands ? [] : retiredBy(desired, ledger.installations);
  const pairs = ending.map(async (installation) => {
    const objects = (await deployerOf(installation).recordedHooks?.(installation, cluster)) ?? [];
    const { app } = installation;
    const bundled = objects.length > 0 ? await stored.wholeApp(app, own(runningApps(ledger), app)) : undefined;
    const manifests = objects.map(async (object): Promise<Manifest> => {
      const isIt = (each: FileEntry) => each.object?.kind === object.kind && each.object.name === object.metadata.name;
      // Only its bundle knows whether it holds a secret, which its log must not show.
      const file = bundled?.entry.files.find(isIt) ?? { path: '', sha256: '', secret: true };
      (file.secret ? hideAllValues : hideSecretValues)(object);
      if (bundled) await hideFilledValues({ app: bundled, file }, object);
      const located = await locate(refOf(object), cluster.client, installation.namespace);
      return { ...located, file, source: () => withDataAlone(object) };
    });
    return [installationKey(installation), await Promise.all(manifests)] as const;
  });
  return Object.fromEntries(await Promise.all(pairs));
}
