import path from 'node:path';
import { annotationOf } from '../kube/object.js';
import { writeYaml, writeYamlStream } from '../kube/yaml/write.js';
import { desiredOf } from '../release/plan/item.js';
import { refusal } from '../system/errors.js';
import type { Deployer, InstallationOf } from './deployer.js';
import { runTool, secondsLeft, supplyKinds, withToolsNotes } from './tool.js';

const MANAGER = 'kpt';
const RESOURCE_GROUP = { apiVersion: 'kpt.dev/v1alpha1', kind: 'ResourceGroup' };

function inventoryOf({ app, deployer }: InstallationOf<'kpt'>) {
  if (!deployer.options.inventory)
    throw refusal('bundle-damaged', `App "${app}" has no kpt inventory in the bundle. Render it again.`);
  return deployer.options.inventory;
}

/** kpt cannot be told not to wait, only to give up at once, and then exits with 3. Health is the release layer's job. */
function isOnlyUnready(code: number, output: string): boolean {
  return (
    code === 3 &&
    /^apply result: .* 0 skipped, 0 failed/m.test(output) &&
    !/^prune result: .* [1-9]\d* failed/m.test(output)
  );
}

export const kpt: Deployer<'kpt'> = {
  hasTool: true,
  isIndirect: true,
  spare: { 'cli-utils.sigs.k8s.io/on-remove': 'keep' },

  writer: () => ({
    manager: MANAGER,
    serverSide: true,
    adapt: (desired, live) =>
      withToolsNotes(desired, live, /^config\.k8s\.io\/owning-inventory$|^(internal\.)?config\.kubernetes\.io\//),
  }),

  record: (installation) => `kpt inventory ${inventoryOf(installation).id}`,

  async apply(installation, { items }, work) {
    await supplyKinds(items, MANAGER, work);
    const { name, namespace, id } = inventoryOf(installation);
    const objects = items.map(desiredOf);
    const isOrdered = objects.some((object) => annotationOf(object, 'config.kubernetes.io/depends-on'));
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
      ...[`--reconcile-timeout=${isOrdered ? secondsLeft(work) : '1ms'}`, `--prune-timeout=${secondsLeft(work)}`],
      ...(installation.deployer.options.flags ?? []),
    ];
    await runTool(installation, { args, files, excuses: isOnlyUnready }, work);
  },

  async forget(installation, { client }) {
    const resource = await client.discovery.refresh(RESOURCE_GROUP);
    if (typeof resource !== 'string') await client.delete({ resource, ...inventoryOf(installation) });
  },
};
