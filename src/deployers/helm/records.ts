import { setImmediate } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Address, Client } from '../../kube/client.js';
import { SECRETS } from '../../kube/discovery.js';
import { labelOf, type KubeObject } from '../../kube/object.js';
import type { Release } from '../../release/release.js';
import { cached, groupBy } from '../../system/collections.js';
import { failure } from '../../system/errors.js';
import { isObject, parseJson, stringAt, toJson, type JsonObject } from '../../system/json.js';

/** Labels on the Helm revisions that we make. Helm copies them to later ones, so the second says which we meant. */
export const DEPLOYED_BY = 'waybill/deployed-by';
export const MADE_AS = 'waybill/helm-revision';

/** One revision of a Helm release, which Helm keeps in a Secret. */
export interface HelmRecord {
  address: Address;
  revision: number;
  status: string;
  /** The id of the Waybill release that made this revision or an earlier one. */
  deployedBy?: string;
  /** The given Waybill release made this very revision. */
  isOurs: boolean;
}

const gathering = new WeakMap<Client, Map<string, Promise<Map<string, KubeObject[]>>>>();

/** A namespace's records by release. All who ask in the same moment share one list, as the apps of a plan do. */
function recordsIn(namespace: string, client: Client): Promise<Map<string, KubeObject[]>> {
  const lists = gathering.get(client) ?? new Map<string, Promise<Map<string, KubeObject[]>>>();
  gathering.set(client, lists);
  return cached(lists, namespace, async () => {
    await setImmediate();
    lists.delete(namespace);
    const { items } = await client.list(
      { resource: SECRETS, namespace },
      { labelSelector: 'owner=helm', metadataOnly: true },
    );
    return groupBy(items, (secret) => labelOf(secret, 'name') ?? '');
  });
}

/** Oldest first. */
export async function listRecords(
  name: string,
  namespace: string,
  release: Release,
  client: Client,
): Promise<HelmRecord[]> {
  const scope = { resource: SECRETS, namespace };
  const items = (await recordsIn(namespace, client)).get(name) ?? [];
  const records = items.map((secret) => ({
    address: { ...scope, name: secret.metadata.name },
    revision: Number(labelOf(secret, 'version')),
    status: labelOf(secret, 'status') ?? 'unknown',
    deployedBy: labelOf(secret, DEPLOYED_BY),
    isOurs: labelOf(secret, DEPLOYED_BY) === release.id && labelOf(secret, MADE_AS) === labelOf(secret, 'version'),
  }));
  return records.sort((a, b) => a.revision - b.revision);
}

/** Rewrites a revision, which is JSON, gzipped, and in base64 twice. */
export async function editRecord({ address }: HelmRecord, edit: (content: JsonObject) => JsonObject, client: Client) {
  const secret = await client.get(address);
  if (!secret) return;
  const encoded = Buffer.from(stringAt(secret, 'data', 'release') ?? '', 'base64').toString();
  const content = parseJson(gunzipSync(Buffer.from(encoded, 'base64')));
  if (!isObject(content))
    throw failure('ledger-damaged', `Helm's record ${address.name} is damaged. Delete that Secret.`);
  const edited = edit(content);
  const release = Buffer.from(gzipSync(toJson(edited)).toString('base64')).toString('base64');
  const labels = { status: stringAt(edited, 'info', 'status') };
  await client.mergePatch(address, { metadata: { labels }, data: { release } });
}
