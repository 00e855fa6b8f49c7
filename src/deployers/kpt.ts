import path from 'node:path';
import { kptInventoryOf, type InstallationOf } from '../bundle/installation.js';
import { objectOf, type Manifest } from '../bundle/manifest.js';
import { ignoring } from '../kube/api-error.js';
import { annotationOf } from '../kube/object.js';
import { writeYaml, writeYamlStream } from '../kube/yaml/write.js';
import { objectsAt, parseJson, stringAt, toJson } from '../system/json.js';
import type { AppContext, Deployer, Writer } from './deployer.js';
import { runAndReadBack } from './read-back.js';
import { runTool, secondsLeft, supplyKinds, withToolMetadata } from './tool.js';

const MANAGER = 'kpt';
const RESOURCE_GROUP = { apiVersion: 'kpt.dev/v1alpha1', kind: 'ResourceGroup' };

/** kpt cannot be told not to wait, only to give up at once, and then exits with 3. Health is Waybill's job. */
function isOnlyUnready(code: number, output: string): boolean {
  return (
    code === 3 &&
    /^apply result: .* 0 skipped, 0 failed/m.test(output) &&
    !/^prune result: .* [1-9]\d* failed/m.test(output)
  );
}

const WRITER: Writer = {
  manager: MANAGER,
  serverSide: true,
  adapt: (desired, live) =>
    withToolMetadata(desired, live, /^config\.k8s\.io\/owning-inventory$|^(internal\.)?config\.kubernetes\.io\//),
};

const hasOrder = (manifests: Manifest[]) =>
  manifests.some(({ source }) => annotationOf(source(), 'config.kubernetes.io/depends-on'));

export const kpt: Deployer<'kpt'> = {
  hasTool: true,
  isIndirect: true,
  writer: () => WRITER,
  mayWait: (_, { objects }) => hasOrder(objects),

  async inspect(installation, { client }, isKnown) {
    const resource = isKnown ? 'known' : await client.discovery.lookup(RESOURCE_GROUP);
    const group =
      typeof resource === 'string' ? undefined : await client.get({ resource, ...kptInventoryOf(installation) });
    // The inventory names no versions. Any will do to look an object up.
    const refs = objectsAt(group, 'spec', 'resources').map((each) => {
      const [api, kind = '', name = '', namespace] = ['group', 'kind', 'name', 'namespace'].map((field) =>
        stringAt(each, field),
      );
      return { apiVersion: api ? `${api}/v1` : 'v1', kind, name, namespace: namespace || undefined };
    });
    return group ? { foreign: { refs, previous: toJson(objectsAt(group, 'spec', 'resources')) } } : {};
  },

  apply: (installation, { objects }, app) =>
    runAndReadBack(objects, WRITER, app, () => runKpt(installation, objects, app)),

  /** Our apply has taken what the bundle lacks out of the inventory. */
  async unadopt(installation, previous, { client }) {
    const resource = await client.discovery.refresh(RESOURCE_GROUP);
    if (typeof resource === 'string') return;
    const patch = { spec: { resources: parseJson(previous ?? '') } };
    await client.mergePatch({ resource, ...kptInventoryOf(installation) }, patch).catch(ignoring(404));
  },

  async forget(installation, { client }) {
    const resource = await client.discovery.refresh(RESOURCE_GROUP);
    if (typeof resource !== 'string') await client.delete({ resource, ...kptInventoryOf(installation) });
  },
};

async function runKpt(installation: InstallationOf<'kpt'>, manifests: Manifest[], app: AppContext): Promise<void> {
  const objects = (await supplyKinds(manifests, MANAGER, app)).map(objectOf);
  const { name, namespace, id } = kptInventoryOf(installation);
  const isOrdered = hasOrder(manifests);
  const kptfile = { apiVersion: 'kpt.dev/v1', kind: 'Kptfile', metadata: { name: installation.app } };
  const group = {
    ...RESOURCE_GROUP,
    metadata: { name, namespace, labels: { 'cli-utils.sigs.k8s.io/inventory-id': id } },
  };
  const files = [
    ['package/Kptfile', writeYaml(kptfile)],
    ['package/resourcegroup.yaml', writeYaml(group)],
    ['package/objects.yaml', writeYamlStream(objects)],
  ] as const;
  const args = (folder: string) => [
    ...['live', 'apply', path.join(folder, 'package'), '--install-resource-group', '--inventory-policy=force-adopt'],
    ...['--server-side', '--force-conflicts', `--field-manager=${MANAGER}`],
    ...[`--reconcile-timeout=${isOrdered ? secondsLeft(app) : '1ms'}`, `--prune-timeout=${secondsLeft(app)}`],
    ...(installation.deployer.options.flags ?? []),
  ];
  await runTool(installation, { args, files, mayWait: isOrdered, excuses: isOnlyUnready }, app);
}
