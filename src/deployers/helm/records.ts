import { setImmediate } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { ignoring } from '../../kube/api-error.js';
import type { Address, Client } from '../../kube/client.js';
import { SECRETS } from '../../kube/discovery.js';
import type { Owner } from '../../kube/labels.js';
import { labelOf, type KubeObject } from '../../kube/object.js';
import { readYaml } from '../../kube/yaml/read.js';
import { writeYamlStream } from '../../kube/yaml/write.js';
import { cached, groupBy, unique } from '../../system/collections.js';
import { info } from '../../system/context.js';
import { failure } from '../../system/errors.js';
import {
  isObject,
  objectAt,
  objectsAt,
  parseJson,
  sameJson,
  stringAt,
  toJson,
  type JsonObject,
} from '../../system/json.js';
import type { AppContext } from '../deployer.js';

/** Labels on the Helm revisions that we make. Helm copies them to later ones, so the second says which we meant. */
export const DEPLOYED_BY = 'waybill/deployed-by';
export const MADE_AS = 'waybill/helm-revision';
/** The revision that was applied with all its hooks, and that we marked as failed afterwards. */
export const APPLIED_AS = 'waybill/helm-applied';

/** One revision of a Helm release, which Helm keeps in a Secret. */
export interface HelmRecord {
  address: Address;
  revision: number;
  status: string;
  /** The id of the Waybill release that made this revision or an earlier one. */
  deployedBy?: string;
  /** The given Waybill release made this very revision. */
  isOurs: boolean;
  /** Although it is failed, all its hooks have run. */
  wasApplied: boolean;
}

/** The releases of one namespace that are asked for, and their records by release. */
interface SharedList {
  names: Set<string>;
  records: Promise<Map<string, KubeObject[]>>;
}

const gathering = new WeakMap<Client, Map<string, SharedList>>();
/** More names than this would make the address too long. */
const MOST_NAMES = 20;

/** All who ask in the same moment share one list, as the apps of a plan do. */
async function secretsOf(name: string, namespace: string, client: Client): Promise<KubeObject[]> {
  const lists = gathering.get(client) ?? new Map<string, SharedList>();
  gathering.set(client, lists);
  const list = async (names: Set<string>) => {
    await setImmediate();
    lists.delete(namespace);
    const labelSelector = names.size > MOST_NAMES ? 'owner=helm' : `owner=helm,name in (${[...names].join()})`;
    const { items } = await client.list({ resource: SECRETS, namespace }, { labelSelector, metadataOnly: true });
    return groupBy(items, (secret) => labelOf(secret, 'name') ?? '');
  };
  const { names, records } = cached(lists, namespace, () => {
    const asked = new Set<string>();
    return { names: asked, records: list(asked) };
  });
  names.add(name);
  return (await records).get(name) ?? [];
}

/** Oldest first. */
export async function listRecords(
  name: string,
  namespace: string,
  release: Owner,
  client: Client,
): Promise<HelmRecord[]> {
  const scope = { resource: SECRETS, namespace };
  const items = await secretsOf(name, namespace, client);
  const records = items.map((secret) => ({
    address: { ...scope, name: secret.metadata.name },
    revision: Number(labelOf(secret, 'version')),
    status: labelOf(secret, 'status') ?? 'unknown',
    deployedBy: labelOf(secret, DEPLOYED_BY),
    isOurs: labelOf(secret, DEPLOYED_BY) === release.id && labelOf(secret, MADE_AS) === labelOf(secret, 'version'),
    wasApplied: labelOf(secret, APPLIED_AS) === labelOf(secret, 'version'),
  }));
  return records.sort((a, b) => a.revision - b.revision);
}

/** A revision's content is JSON, gzipped, and in base64 twice. */
function decode(secret: KubeObject): JsonObject {
  const damaged = (cause?: unknown) =>
    failure('ledger-damaged', `Helm's record ${secret.metadata.name} is damaged. Delete that Secret.`, cause);
  const encoded = Buffer.from(stringAt(secret, 'data', 'release') ?? '', 'base64').toString();
  let content;
  try {
    content = parseJson(gunzipSync(Buffer.from(encoded, 'base64')));
  } catch (error) {
    throw damaged(error);
  }
  if (!isObject(content)) throw damaged();
  return content;
}

const encode = (content: JsonObject) => Buffer.from(gzipSync(toJson(content)).toString('base64')).toString('base64');

export async function readHelmRecord(record: HelmRecord | undefined, client: Client): Promise<JsonObject | undefined> {
  const secret = record && (await client.get(record.address));
  return secret && decode(secret);
}

/** The objects in some text of a record, with the items of a List in its place. */
export function objectsIn(text: string): KubeObject[] {
  const values = readYaml(text, "Helm's record").flatMap(({ value }) => [value, ...objectsAt(value, 'items')]);
  return values.filter((value) => stringAt(value, 'apiVersion') && stringAt(value, 'metadata', 'name')) as KubeObject[];
}

/** The events of one of a record's hooks. */
export const eventsIn = (hook: JsonObject) => [hook.events].flat().flatMap((event) => stringAt(event) ?? []);

export async function editRecord(
  record: HelmRecord,
  edit: (content: JsonObject) => JsonObject,
  client: Client,
  labels: JsonObject = {},
) {
  for (;;) {
    const secret = await client.get(record.address);
    if (!secret) return;
    const content = decode(secret);
    const edited = edit(content);
    if (edited === content) return;
    // Two apps may edit the record of a release that both have adopted from.
    const { resourceVersion } = secret.metadata;
    const metadata = { resourceVersion, labels: { ...labels, status: stringAt(edited, 'info', 'status') } };
    const patch = { metadata, data: { release: encode(edited) } };
    if (await client.mergePatch(record.address, patch).catch(ignoring(409))) return;
  }
}

/** An edit that sets fields of a revision's `info`, such as its status. */
export const withInfo = (info: JsonObject) => (content: JsonObject) => ({
  ...content,
  info: { ...objectAt(content, 'info'), ...info },
});

/** Adds a revision that is a copy of an earlier one, as `helm rollback` does, but with no hook and no change to an object. */
export async function copyRecord({ address, revision }: HelmRecord, version: number, client: Client): Promise<void> {
  const secret = await client.get(address);
  if (!secret) return;
  const info = { status: 'deployed', description: `Rollback to ${revision}`, last_deployed: new Date().toISOString() };
  const metadata = {
    name: address.name.replace(/\d+$/, String(version)),
    labels: { ...secret.metadata.labels, status: 'deployed', version: String(version) },
  };
  const data = { release: encode({ ...withInfo(info)(decode(secret)), version }) };
  await client
    .create(address, { apiVersion: 'v1', kind: 'Secret', type: secret.type, metadata, data })
    .catch(ignoring(409));
}

export async function copyRecordTo(namespace: string, { address }: HelmRecord, client: Client): Promise<void> {
  const secret = await client.get(address);
  if (!secret) return;
  const { type, data, metadata } = secret;
  const copy = {
    apiVersion: 'v1',
    kind: 'Secret',
    type,
    data,
    metadata: { name: metadata.name, labels: metadata.labels },
  };
  await client.create({ ...address, namespace }, copy).catch(ignoring(409));
}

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
export async function recover(records: HelmRecord[], app: AppContext): Promise<HelmRecord[]> {
  const last = records.at(-1);
  if (!last?.isOurs || last.status === 'deployed') return records;
  if (isUnderWay(last))
    info(app.context, `${app.app}: recovering the Helm release, which an interrupted deploy left ${last.status}.`);
  if (isAbortedInstall(records)) {
    await Promise.all(records.map(({ address }) => app.client.delete(address)));
    return [];
  }
  if (isUnderWay(last)) await editRecord(last, INTERRUPTED, app.client);
  return records;
}

/**
 * Has the revisions that Helm compares with name only APIs that are served. An object gets another version of its
 * kind, or leaves the manifest if the kind is gone, as the object then is.
 */
export async function forgetRemovedApis(records: HelmRecord[], client: Client): Promise<void> {
  // This very deploy may have dropped the version from its CRD.
  client.discovery.forget();
  for (const record of unique([records.findLast(({ status }) => status === 'deployed'), records.at(-1)])) {
    const manifest = stringAt(await readHelmRecord(record, client), 'manifest') ?? '';
    const documents = manifest.split(/^(?=---)/m).map(async (text) => {
      const objects = objectsIn(text);
      const served = (await Promise.all(objects.map((object) => inServedVersion(object, client)))).flat();
      return sameJson(served, objects) ? text : writeYamlStream(served);
    });
    const mended = (await Promise.all(documents)).join('');
    if (record && mended !== manifest) await editRecord(record, (each) => ({ ...each, manifest: mended }), client);
  }
}

async function inServedVersion(object: KubeObject, client: Client): Promise<KubeObject[]> {
  const found = await client.discovery.anyVersion(object);
  if (found === 'absent') return [];
  return [found === 'unavailable' ? object : { ...object, apiVersion: found.apiVersion }];
}
