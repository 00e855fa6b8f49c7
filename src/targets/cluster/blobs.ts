import { ignoring } from '../../kube/api-error.js';
import type { Address, Client } from '../../kube/client.js';
import { SECRETS } from '../../kube/discovery.js';
import type { KubeObject } from '../../kube/object.js';
import type { Blob } from '../../release/ledger/format.js';
import { sha256 } from '../../system/hash.js';
import { stringAt } from '../../system/json.js';

/** A Secret holds at most 1 MiB. */
export const CHUNK_BYTES = 900 * 1024;
const CHUNK_LABEL = 'waybill/chunk-of';

const idOf = (bytes: Buffer) => sha256(bytes).slice(0, 24);
const versionOf = ({ metadata }: KubeObject) => `${metadata.uid ?? ''} ${metadata.resourceVersion ?? ''}`;

/** A release's byte strings of any size in one namespace. Their Secrets are named by content. */
export class Blobs {
  /** The version of each chunk by name. */
  private existing?: Promise<Map<string, string>>;

  constructor(
    private readonly releaseId: string,
    private readonly namespace: string,
  ) {}

  async isEmpty(client: Client): Promise<boolean> {
    return (await this.list(client)).size === 0;
  }

  /** Changes when any of a blob's Secrets does, so that an unchanged blob need not be read to be trusted. */
  async stampOf(blob: Blob, client: Client): Promise<string> {
    const existing = await this.list(client);
    return sha256(
      this.namesOf(blob)
        .map((name) => existing.get(name))
        .join(),
    ).slice(0, 16);
  }

  /** A chunk that is there already is checked, and replaced if it is not what its name says. */
  async write(bytes: Buffer, client: Client): Promise<Blob> {
    const blob = { id: idOf(bytes), chunks: Math.ceil(bytes.length / CHUNK_BYTES) };
    const existing = await this.list(client);
    const writes = this.namesOf(blob).map(async (name, index) => {
      const address = this.address(name);
      const data = { chunk: bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES).toString('base64') };
      const metadata = { name, labels: { [CHUNK_LABEL]: this.releaseId } };
      const create = () =>
        client
          .create(address, { apiVersion: 'v1', kind: 'Secret', type: 'waybill/chunk', immutable: true, metadata, data })
          .catch(ignoring(409));
      let secret = existing.has(name) ? undefined : await create();
      if (!secret) {
        secret = await client.get(address);
        if (stringAt(secret, 'data', 'chunk') !== data.chunk) secret = await client.delete(address).then(create);
      }
      existing.set(name, secret ? versionOf(secret) : '');
    });
    await Promise.all(writes);
    return blob;
  }

  /** Undefined if a part is missing or changed. */
  async read(blob: Blob, client: Client): Promise<Buffer | undefined> {
    const secrets = await Promise.all(this.namesOf(blob).map((name) => client.get(this.address(name))));
    const bytes = Buffer.concat(
      secrets.map((secret) => Buffer.from(stringAt(secret, 'data', 'chunk') ?? '', 'base64')),
    );
    return idOf(bytes) === blob.id ? bytes : undefined;
  }

  /** Deletes all others, including what a killed deploy wrote and never recorded. */
  async keepOnly(blobs: Blob[], client: Client): Promise<void> {
    const existing = await this.list(client);
    const kept = new Set(blobs.flatMap((blob) => this.namesOf(blob)));
    const unused = [...existing.keys()].filter((name) => !kept.has(name));
    for (const name of unused) existing.delete(name);
    await Promise.all(unused.map((name) => client.delete(this.address(name))));
  }

  private list(client: Client): Promise<Map<string, string>> {
    const options = { labelSelector: `${CHUNK_LABEL}=${this.releaseId}`, metadataOnly: true };
    return (this.existing ??= client
      .list({ resource: SECRETS, namespace: this.namespace }, options)
      .then(({ items }) => new Map(items.map((item) => [item.metadata.name, versionOf(item)]))));
  }

  private namesOf({ id, chunks }: Blob): string[] {
    return Array.from({ length: chunks }, (_, index) => `waybill.${this.releaseId}.${id}.${index}`);
  }

  private address(name: string): Address {
    return { resource: SECRETS, namespace: this.namespace, name };
  }
}
