import type { Manifest } from '../../bundle/manifest.js';
import { addressOf } from '../../kube/locate.js';
import { annotationOf } from '../../kube/object.js';
import { info } from '../../system/context.js';
import type { AppContext } from '../deployer.js';
import { waitUntilGone } from '../retry.js';
import { editRecord, withInfo, type HelmRecord } from './records.js';

export const isUnderWay = ({ status }: HelmRecord) => status.startsWith('pending-') || status === 'uninstalling';

export const INTERRUPTED = withInfo({ status: 'failed', description: 'Interrupted' });

/** Whether we began an install that never finished. Helm would upgrade that, and the install hooks would never run. */
export function isAbortedInstall(records: HelmRecord[]): boolean {
  return (
    records[0]?.revision === 1 &&
    records.every(
      ({ isOurs, wasApplied, status }) => isOurs && !wasApplied && ['pending-install', 'failed'].includes(status),
    )
  );
}

/** Clears what a killed or failed deploy of ours left in Helm's way. Returns the records that remain. */
export async function recover(records: HelmRecord[], hooks: Manifest[], app: AppContext): Promise<HelmRecord[]> {
  const last = records.at(-1);
  if (!last?.isOurs || last.status === 'deployed') return records;
  await Promise.all(hooks.map((hook) => deleteStaleHook(hook, app)));
  if (isUnderWay(last))
    info(app.context, `${app.app}: recovering the Helm release, which an interrupted deploy left ${last.status}.`);
  if (isAbortedInstall(records)) {
    await Promise.all(records.map(({ address }) => app.client.delete(address)));
    return [];
  }
  if (isUnderWay(last)) await editRecord(last, INTERRUPTED, app.client);
  return records;
}

/** A hook that Helm deletes only afterwards is still there, and Helm would fail to create it again. */
async function deleteStaleHook(hook: Manifest, app: AppContext): Promise<void> {
  const policy = annotationOf(hook.source(), 'helm.sh/hook-delete-policy') ?? '';
  if (!hook.resource || !policy.includes('hook-succeeded') || policy.includes('before-hook-creation')) return;
  const address = addressOf(hook, hook.resource);
  const uid = (await app.client.get(address, { metadataOnly: true }))?.metadata.uid;
  if (!uid) return;
  await app.client.delete(address, { uid });
  await waitUntilGone(address, uid, app);
}
