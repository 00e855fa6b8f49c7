import type { Writer } from '../../deployers/deployer.js';
import { ApiError, hasStatus } from '../../kube/api-error.js';
import type { Address, Client } from '../../kube/client.js';
import { comparable } from '../../kube/comparable.js';
import { hasEarlierManagers } from '../../kube/field-managers.js';
import { RECREATE } from '../../kube/marks.js';
import { annotationOf, labelOf, type KubeObject } from '../../kube/object.js';
import { isBusy } from '../../kube/transport.js';
import { sameJson } from '../../system/json.js';
import { strategyPatch } from '../prepare.js';
import { addressOf, desiredOf, type Item } from './item.js';

export interface Rejection {
  item: Item;
  error: ApiError;
  /** The object itself is valid, and only the change is not. */
  immutable: boolean;
}

const IMMUTABLE = /immutable|may not (be )?change|cannot change|updates? to .* (is|are) forbidden/;

/**
 * Asks the server, in a dry run, what applying an item would do, and notes that in the item. `known` says that its
 * content is what the ledger last applied.
 */
export async function examine(
  item: Item,
  known: boolean,
  writer: Writer,
  client: Client,
): Promise<Rejection | undefined> {
  const { live, resource } = item;
  item.action = !live ? 'create' : live.metadata.deletionTimestamp ? 'recreate' : 'update';
  item.write = true;
  if (resource?.apiVersion !== item.ref.apiVersion || item.action === 'recreate') return undefined;
  const address = addressOf(item, resource);
  const desired = writer.adapt?.(desiredOf(item), live, item.file.role) ?? desiredOf(item);
  try {
    if (!live && (await isPlainlyAccepted(address, desired, client))) return undefined;
    const preview = await dryRun(item, address, desired, writer.manager, client);
    if (!live) return undefined;
    item.preview = preview;
    if (sameJson(comparable(live), comparable(preview))) Object.assign(item, { action: 'unchanged', write: !known });
    return undefined;
  } catch (error) {
    if (!(error instanceof ApiError) || isBusy(error)) throw error;
    // A client-side tool accepts repeated list entries, which only server-side apply cannot represent.
    if (error.breaksSchema && !writer.serverSide && error.says(/duplicate entries/)) return undefined;
    if (!live || error.status !== 422 || !(await couldCreate(address, desired, client))) {
      return { item, error, immutable: false };
    }
    if (writer.replaces?.(desired)) return undefined;
    const immutable = error.says(IMMUTABLE);
    // Fields that the dry run keeps are gone by the time of the real apply.
    if (!immutable && (hasEarlierManagers(live, writer.manager) || strategyPatch(desired, live))) return undefined;
    if ((annotationOf(desired, RECREATE) ?? labelOf(desired, RECREATE) ?? 'false') === 'false')
      return { item, error, immutable };
    item.action = 'recreate';
    return undefined;
  }
}

/** A create costs the server far less than an apply. Where it is refused, the apply's own verdict counts. */
function isPlainlyAccepted(address: Address, desired: KubeObject, client: Client): Promise<boolean> {
  return client.create(address, desired, { dryRun: true }).then(Boolean, (error: unknown) => {
    if (!(error instanceof ApiError) || isBusy(error) || error.status === 404) throw error;
    return false;
  });
}

/** A first try without force makes the server name the fields that someone else has changed. */
async function dryRun(item: Item, address: Address, desired: KubeObject, manager: string, client: Client) {
  try {
    return await client.apply(address, desired, { manager, force: !item.live, dryRun: true });
  } catch (error) {
    if (!hasStatus(error, 409)) throw error;
    item.overwritten = error.causes.map(
      ({ field, message }) => `${field} (by ${/"(.*?)"/.exec(message)?.[1] ?? 'another manager'})`,
    );
    return client.apply(address, desired, { manager, force: true, dryRun: true });
  }
}

/** The server validates a new object before it finds that the name is taken. */
async function couldCreate(address: Address, desired: KubeObject, client: Client): Promise<boolean> {
  try {
    return Boolean(await client.create(address, desired, { dryRun: true }));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return error.status === 409 || error.says(/already allocated|exceeded quota/);
  }
}
