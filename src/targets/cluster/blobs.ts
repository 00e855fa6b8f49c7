import { ignoring } from '../../kube/api-error.js';
import type { Address, Client } from '../../kube/client.js';
import { SECRETS } from '../../kube/discovery.js';
import type { Blob } from '../../release/ledger/format.js';
import type { Release } from '../../release/release.js';
import { sha256 } from '../../system/hash.js';
import { stringAt } from '../../system/json.js';

/** A Secret holds at most 1 MiB. */
export const CHUNK_BYTES = 900 * 1024;
const CHUNK_LABEL = 'waybill/chunk-of';

const idOf = (bytes: Buffer) => sha256(bytes).slice(0, 24);

/** Byte strings of any size in a release's home namespace. Their Secrets are named by content, and never change. */
export class Blobs {
  private existing?: Promise<Set<string>>;

  constructor(private readonly release: Release) {}

  async has(blob: Blob, client: Client): Promise<boolean> {
    const existing = await this.list(client);
    return this.namesOf(blob).every((name) => existing.has(name));
  }

  async write(bytes: Buffer, client: Client): Promise<Blob> {
    const blob = { id: idOf(bytes), chunks: Math.ceil(bytes.length / CHUNK_BYTES) };
    const existing = await this.list(client);
    const writes = this.namesOf(blob).map(async (name, index) => {
      if (existing.has(name)) return;
      const metadata = { name, labels: { [CHUNK_LABEL]: this.release.id } };
      const data = { chunk: bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES).toString('base64') };
      const secret = { apiVersion: 'v1', kind: 'Secret', type: 'waybill/chunk', immutable: true, metadata, data };
      await client.create(this.address(name), secret).catch(ignoring(409));
      existing.add(name);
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
    const unused = [...existing].filter((name) => !kept.has(name));
    for (const name of unused) existing.delete(name);
    await Promise.all(unused.map((name) => client.delete(this.address(name))));
  }

  private list(client: Client): Promise<Set<string>> {
    const options = { labelSelector: `${CHUNK_LABEL}=${this.release.id}`, metadataOnly: true };
    return (this.existing ??= client
      .list({ resource: SECRETS, namespace: this.release.namespace }, options)
      .then(({ items }) => new Set(items.map(({ metadata }) => metadata.name))));
  }

  private namesOf({ id, chunks }: Blob): string[] {
    return Array.from({ length: chunks }, (_, index) => `waybill.${this.release.id}.${id}.${index}`);
  }

  private address(name: string): Address {
    return { resource: SECRETS, namespace: this.release.namespace, name };
  }
}
