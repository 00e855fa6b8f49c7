import path from 'node:path';
import { keyOf, refOf, withMetadata, type KubeObject } from '../../kube/object.js';
import { readYaml } from '../../kube/yaml/read.js';
import { writeYamlStream } from '../../kube/yaml/write.js';
import type { Target } from '../../release/release.js';
import { failure } from '../../system/errors.js';
import { stringAt, type JsonObject } from '../../system/json.js';
import { majorOf } from '../../system/tools.js';
import { applyItems } from '../apply.js';
import type { Deployer, InstallationOf } from '../deployer.js';
import { runTool, secondsLeft, supplyKinds, toolOf } from '../tool.js';
import { frozenChart } from './frozen-chart.js';
import { DEPLOYED_BY, editRecord, listRecords, MADE_AS } from './records.js';
import { isAbortedInstall, isUnderWay, recover } from './recovery.js';

type Helm = InstallationOf<'helm'>;

const MANAGER = 'helm';

const nameOf = ({ app, deployer }: Helm) => deployer.options.releaseName ?? app;
const describe = (installation: Helm) => `Helm release ${installation.namespace}/${nameOf(installation)}`;

function recordsOf(installation: Helm, { release, client }: Target) {
  return listRecords(nameOf(installation), installation.namespace, release, client);
}

/** The records of a release, if we have deployed it. One that we only meant to take over is not ours to remove. */
async function ownRecords(installation: Helm, target: Target) {
  const records = await recordsOf(installation, target);
  return records.at(-1)?.deployedBy === target.release.id ? records : [];
}

export const helm: Deployer<'helm'> = {
  hasTool: true,
  isIndirect: true,
  spare: { 'helm.sh/resource-policy': 'keep' },
  record: describe,

  // Whether Helm applies server-side depends on its version, and a diff runs without Helm.
  writer: (installation) => ({
    manager: MANAGER,
    serverSide: false,
    adapt(desired, _, role) {
      if (role === 'crd') return desired;
      const release = {
        'meta.helm.sh/release-name': nameOf(installation),
        'meta.helm.sh/release-namespace': installation.namespace,
      };
      return withMetadata(
        withMetadata(desired, 'labels', { 'app.kubernetes.io/managed-by': 'Helm' }),
        'annotations',
        release,
      );
    },
  }),

  async state(installation, target) {
    const records = await recordsOf(installation, target);
    const last = records.at(-1);
    if (!last || last.status === 'uninstalled' || isAbortedInstall(records)) return 'absent';
    if (isUnderWay(last) && !last.isOurs) {
      throw failure(
        'helm-busy',
        `${describe(installation)} is ${last.status}, and no deploy of this release started that. Wait for it or, if it is dead, run "helm rollback".`,
      );
    }
    if ((last.deployedBy ?? target.release.id) !== target.release.id && !target.options.adopt) {
      throw failure(
        'owned-by-other',
        `${describe(installation)} belongs to release ${last.deployedBy ?? ''}. Give it another releaseName, or take it over with --adopt.`,
      );
    }
    return last.status === 'deployed' && last.isOurs ? 'installed' : 'unsettled';
  },

  async apply(installation, delivery, work) {
    const { serverSide = true, flags = [] } = installation.deployer.options;
    // Helm itself never upgrades what is in crds/.
    await applyItems(
      delivery.items.filter(({ file }) => file.role === 'crd'),
      MANAGER,
      work,
    );
    await supplyKinds(
      delivery.items.filter(({ file }) => file.role !== 'crd'),
      MANAGER,
      work,
    );
    const isHelm4 = majorOf((await toolOf(installation, work.context)).version) >= 4;
    const args = async (folder: string) => {
      const records = await recover(await recordsOf(installation, work), delivery.extras, work);
      return [
        ...[
          'upgrade',
          nameOf(installation),
          path.join(folder, 'chart'),
          '--install',
          `--namespace=${installation.namespace}`,
        ],
        // Ownership was checked before anything was written, and the values of a plain install must not live on.
        ...['--take-ownership', '--reset-values', `--timeout=${secondsLeft(work)}`],
        `--labels=${DEPLOYED_BY}=${work.release.id},${MADE_AS}=${(records.at(-1)?.revision ?? 0) + 1}`,
        ...(!isHelm4 ? [] : serverSide ? ['--server-side=true', '--force-conflicts'] : ['--server-side=false']),
        ...flags,
      ];
    };
    await runTool(installation, { args, files: frozenChart(delivery) }, work);
  },

  /** Helm deletes whatever its last manifest lists, so that is first cut down to what may go. */
  async uninstall(installation, doomed, work) {
    const last = (await ownRecords(installation, work)).at(-1);
    if (!last) return;
    const keys = new Set(doomed.map(keyOf));
    const isDoomed = (object: KubeObject) =>
      [refOf(object), { namespace: installation.namespace, ...refOf(object) }].some((ref) => keys.has(keyOf(ref)));
    const cutDown = (content: JsonObject) => {
      const objects = readYaml(stringAt(content, 'manifest') ?? '', describe(installation)).map(
        ({ value }) => value as KubeObject,
      );
      return { ...content, manifest: writeYamlStream(objects.filter(isDoomed)) };
    };
    await editRecord(last, cutDown, work.client);
    const noHooks = installation.deployer.options.flags?.filter((flag) => flag.startsWith('--no-hooks')) ?? [];
    const args = () => [
      'uninstall',
      nameOf(installation),
      `--namespace=${installation.namespace}`,
      `--timeout=${secondsLeft(work)}`,
      ...noHooks,
    ];
    await runTool(installation, { args }, work);
  },

  async forget(installation, work) {
    for (const { address } of await ownRecords(installation, work)) await work.client.delete(address);
  },
};
