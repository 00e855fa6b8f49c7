import { annotationOf } from '../../kube/object.js';
import { addressOf, type Item } from '../../release/plan/item.js';
import { info } from '../../system/context.js';
import { objectAt } from '../../system/json.js';
import { waitUntilGone, type AppContext } from '../retry.js';
import { editRecord, type HelmRecord } from './records.js';

export const isUnderWay = ({ status }: HelmRecord) => status.startsWith('pending-') || status === 'uninstalling';

/** Whether we began an install that never finished. Helm would upgrade that, and the install hooks would never run. */
export function isAbortedInstall(records: HelmRecord[]): boolean {
  return (
    records[0]?.revision === 1 &&
    records.every(({ isOurs, status }) => isOurs && ['pending-install', 'failed'].includes(status))
  );
}

/** Clears what a killed or failed deploy of ours left in Helm's way. Returns the records that remain. */
export async function recover(records: HelmRecord[], hooks: Item[], work: AppContext): Promise<HelmRecord[]> {
  const last = records.at(-1);
  if (!last?.isOurs || last.status === 'deployed') return records;
  await Promise.all(hooks.map((hook) => deleteStaleHook(hook, work)));
  if (isUnderWay(last))
    info(work.context, `${work.app}: recovering the Helm release, which an interrupted deploy left ${last.status}.`);
  if (isAbortedInstall(records)) {
    await Promise.all(records.map(({ address }) => work.client.delete(address)));
    return [];
  }
  const ending = { status: 'failed', description: 'Interrupted' };
  if (isUnderWay(last))
    await editRecord(
      last,
      (content) => ({ ...content, info: { ...objectAt(content, 'info'), ...ending } }),
      work.client,
    );
  return records;
}

/** A hook that Helm deletes only afterwards is still there, and Helm would fail to create it again. */
async function deleteStaleHook(hook: Item, work: AppContext): Promise<void> {
  const policy = annotationOf(hook.source(), 'helm.sh/hook-delete-policy') ?? '';
  if (!hook.resource || !policy.includes('hook-succeeded') || policy.includes('before-hook-creation')) return;
  const address = addressOf(hook, hook.resource);
  const uid = (await work.client.get(address, { metadataOnly: true }))?.metadata.uid;
  if (!uid) return;
  await work.client.delete(address, { uid });
  await waitUntilGone(address, uid, work);
}
