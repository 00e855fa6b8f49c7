import path from 'node:path';
import { describeRecordOf, helmReleaseOf, type InstallationOf } from '../../bundle/installation.js';
import type { Manifest } from '../../bundle/manifest.js';
import { OWNER_ANNOTATION } from '../../kube/labels.js';
import { keyOf, refOf, withMetadata, type KubeObject } from '../../kube/object.js';
import { describeObjectOwner } from '../../kube/ownership.js';
import { readYaml } from '../../kube/yaml/read.js';
import { writeYamlStream } from '../../kube/yaml/write.js';
import { unique } from '../../system/collections.js';
import { warn } from '../../system/context.js';
import { failure, settle } from '../../system/errors.js';
import { stringAt, type JsonObject } from '../../system/json.js';
import { majorOf } from '../../system/tools.js';
import { applyObjects } from '../apply.js';
import type { AppContext, AppInput, ClusterContext, Deployer, Writer } from '../deployer.js';
import { runAndReadBack } from '../read-back.js';
import { runTool, secondsLeft, supplyKinds, toolOf } from '../tool.js';
import { frozenChart } from './frozen-chart.js';
import { hooksOfDeploy, hooksOfUninstall, hooksStarted, noHooksFlags, withoutEvent } from './hooks.js';
import {
  APPLIED_AS,
  copyRecord,
  DEPLOYED_BY,
  editRecord,
  forgetRemovedApis,
  INTERRUPTED,
  isAbortedInstall,
  isUnderWay,
  listRecords,
  MADE_AS,
  readHelmRecord,
  recover,
  withInfo,
  type HelmRecord,
} from './records.js';

type Helm = InstallationOf<'helm'>;

const MANAGER = 'helm';

const describe = (installation: Helm) => describeRecordOf(installation) ?? '';

function recordsOf(installation: Helm, { release, client }: ClusterContext) {
  return listRecords(helmReleaseOf(installation), installation.namespace, release, client);
}

/** The records of a release, if we have deployed it. One that we only meant to take over is not ours to remove. */
async function ownRecords(installation: Helm, cluster: ClusterContext) {
  const records = await recordsOf(installation, cluster);
  return records.at(-1)?.deployedBy === cluster.release.id ? records : [];
}

function manifestOf(content: JsonObject | undefined, installation: Helm): KubeObject[] {
  const values = readYaml(stringAt(content, 'manifest') ?? '', describe(installation)).map(({ value }) => value);
  return values.filter((value) => stringAt(value, 'kind') && stringAt(value, 'metadata', 'name')) as KubeObject[];
}

// Whether Helm applies server-side depends on its version, and a diff runs without Helm.
const writer = (installation: Helm): Writer => ({
  manager: MANAGER,
  serverSide: false,
  adapt(desired, _, role) {
    if (role === 'crd') return desired;
    const release = {
      'meta.helm.sh/release-name': helmReleaseOf(installation),
      'meta.helm.sh/release-namespace': installation.namespace,
    };
    return withMetadata(
      withMetadata(desired, 'labels', { 'app.kubernetes.io/managed-by': 'Helm' }),
      'annotations',
      release,
    );
  },
});

function mayWait(installation: Helm, { extras }: Pick<AppInput, 'extras'>): boolean {
  const hasHooks = [true, false].some((isInstall) => hooksOfDeploy(installation, extras, isInstall).length > 0);
  return hasHooks || (installation.deployer.options.flags ?? []).some((flag) => flag.startsWith('--wait'));
}

export const helm: Deployer<'helm'> = {
  hasTool: true,
  isIndirect: true,
  writer,
  hooks: hooksOfDeploy,
  mayWait,

  async inspect(installation, cluster) {
    const records = await recordsOf(installation, cluster);
    const last = records.at(-1);
    if (!last || last.status === 'uninstalled' || isAbortedInstall(records)) return { state: 'absent' };
    await assertAvailable(last, installation, cluster);
    if (last.isOurs) return { state: last.status === 'deployed' ? 'installed' : 'pending-or-failed' };
    const running = records.findLast(({ status }) => status === 'deployed') ?? last;
    const contents = await Promise.all(unique([running, last]).map((each) => readHelmRecord(each, cluster.client)));
    const refs = contents.flatMap((each) => manifestOf(each, installation)).map(refOf);
    return { state: 'pending-or-failed', foreign: { refs, previous: String(running.revision) } };
  },

  async apply(installation, input, app) {
    let revision: number | undefined;
    const run = () => runHelm(installation, input, app, (number) => (revision = number));
    const result = await runAndReadBack(input.objects, writer(installation), app, run);
    if (!result.error) return result;
    const made = async () =>
      readHelmRecord(
        (await recordsOf(installation, app)).find((each) => each.revision === revision),
        app.client,
      );
    return { ...result, hooks: await made().then(hooksStarted, () => undefined) };
  },

  async markFailed(installation, app) {
    const last = (await recordsOf(installation, app)).at(-1);
    if (!last?.isOurs || last.status !== 'deployed') return;
    const failed = withInfo({ status: 'failed', description: 'Applied, but the Waybill deploy failed' });
    await editRecord(last, failed, app.client, { [APPLIED_AS]: String(last.revision) });
  },

  async removalHooks(installation, cluster) {
    return hooksOfUninstall(
      installation,
      await readHelmRecord((await ownRecords(installation, cluster)).at(-1), cluster.client),
    );
  },

  /** Helm deletes whatever its last manifest lists, so that is first cut down to what may go. */
  async uninstall(installation, deletable, app, deleteFirst) {
    const last = (await ownRecords(installation, app)).at(-1);
    if (!last) return;
    const keys = new Set(deletable.map(keyOf));
    const mayGo = (object: KubeObject) =>
      [refOf(object), { namespace: installation.namespace, ...refOf(object) }].some((ref) => keys.has(keyOf(ref)));
    const content = await readHelmRecord(last, app.client);
    const manifest = writeYamlStream(manifestOf(content, installation).filter(mayGo));
    const run = async (fields: JsonObject, ...flags: string[]) => {
      await editRecord(last, (each) => ({ ...each, ...fields }), app.client);
      await forgetRemovedApis([last], app.client);
      const args = () => [
        ...['uninstall', helmReleaseOf(installation), `--namespace=${installation.namespace}`],
        ...[`--timeout=${secondsLeft(app)}`, ...noHooksFlags(installation), ...flags],
      ];
      await runTool(installation, { args, mayWait: true }, app);
    };
    const hasEarlyHooks = hooksOfUninstall(installation, content).some(({ events }) => events.includes('pre-delete'));
    // Those hooks may need the custom resources, so they get a run of their own, which deletes nothing.
    const isSplit = deleteFirst !== undefined && hasEarlyHooks;
    const whole = { manifest, info: content?.info, hooks: content?.hooks };
    const rest = isSplit ? { ...whole, hooks: withoutEvent(content, 'pre-delete') } : whole;
    if (isSplit) {
      const restore = (fields: JsonObject) => editRecord(last, (each) => ({ ...each, ...fields }), app.client);
      const { error } = await settle([
        run({ manifest: '', hooks: withoutEvent(content, 'post-delete') }, '--keep-history'),
      ]);
      await restore(error ? whole : rest);
      if (error) throw error;
    }
    await deleteFirst?.();
    await run(rest);
  },

  async forget(installation, app) {
    for (const { address } of await ownRecords(installation, app)) await app.client.delete(address);
  },

  async unadopt(installation, previous, app) {
    const records = await recordsOf(installation, app);
    const [last, wanted] = [records.at(-1), records.find(({ revision }) => String(revision) === previous)];
    if (!last?.isOurs) return;
    if (!wanted)
      return warn(
        app.context,
        `${describe(installation)} no longer has revision ${previous ?? ''}, so its history stays as it is.`,
      );
    if (isUnderWay(last)) await editRecord(last, INTERRUPTED, app.client);
    for (const each of records.filter(({ status }) => status === 'deployed'))
      await editRecord(each, withInfo({ status: 'superseded' }), app.client);
    await copyRecord(wanted, last.revision + 1, app.client);
  },
};

async function assertAvailable(last: HelmRecord, installation: Helm, cluster: ClusterContext): Promise<void> {
  const { release, options, client } = cluster;
  if (isUnderWay(last) && !last.isOurs) {
    throw failure(
      'helm-busy',
      `${describe(installation)} is ${last.status}, and no deploy of this release started that. Wait for it or, if it is dead, run "helm rollback".`,
    );
  }
  if ((last.deployedBy ?? release.id) !== release.id && !options.adopt) {
    const manifest = stringAt(await readHelmRecord(last, client), 'manifest') ?? '';
    const owner = new RegExp(`${OWNER_ANNOTATION}"?: "?([\\w./+-]+)`).exec(manifest)?.[1];
    throw failure(
      'owned-by-other',
      `${describe(installation)} belongs to ${describeObjectOwner({ tool: 'waybill', release: owner })}. Give it another releaseName, or take it over with --adopt.`,
    );
  }
}

/** `onStart` gets the number of the revision that Helm is about to make. */
async function runHelm(installation: Helm, input: AppInput, app: AppContext, onStart: (revision: number) => void) {
  const { serverSide = true, flags = [] } = installation.deployer.options;
  const isShared = ({ file }: Manifest) => file.role === 'crd';
  // Helm itself never upgrades what is in crds/.
  const { error } = await applyObjects(input.objects.filter(isShared), MANAGER, app);
  if (error) throw error;
  const objects = await supplyKinds(
    input.objects.filter((each) => !isShared(each)),
    MANAGER,
    app,
  );
  const isHelm4 = majorOf((await toolOf(installation, app.context)).version) >= 4;
  let tries = 0;
  const args = async (folder: string) => {
    const records = await recover(await recordsOf(installation, app), input.extras, app);
    // Helm refuses to run while its record names an API that is gone, and that is one reason for a second try.
    if (tries++ > 0) await forgetRemovedApis(records, app.client);
    const revision = (records.at(-1)?.revision ?? 0) + 1;
    onStart(revision);
    return [
      ...[
        'upgrade',
        helmReleaseOf(installation),
        path.join(folder, 'chart'),
        '--install',
        `--namespace=${installation.namespace}`,
      ],
      // Ownership was checked before anything was written, and the values of a plain install must not live on.
      ...['--take-ownership', '--reset-values', `--timeout=${secondsLeft(app)}`],
      // Helm would download the cluster's schemas only to find that the server validates fields itself.
      '--disable-openapi-validation',
      `--labels=${DEPLOYED_BY}=${app.release.id},${MADE_AS}=${revision}`,
      ...(!isHelm4 ? [] : serverSide ? ['--server-side=true', '--force-conflicts'] : ['--server-side=false']),
      ...flags,
    ];
  };
  await runTool(
    installation,
    {
      args,
      mayWait: mayWait(installation, input),
      files: frozenChart({ ...input, objects }),
    },
    app,
  );
}
