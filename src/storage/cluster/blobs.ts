import { gunzipSync } from 'node:zlib';
import { randomUUID } from 'node:crypto';
import { ignoring } from '../../kube/api-error.js';
import type { Address, Client } from '../../kube/client.js';
import { SECRETS } from '../../kube/discovery.js';
import { annotationOf, type KubeObject } from '../../kube/object.js';
import type { Blob } from '../ledger/format.js';
import { sha256 } from '../../system/hash.js';
import { stringAt } from '../../system/json.js';
import { LIMITS } from '../../system/limits.js';
import type { PackStore } from '../copies/index.js';

/** A Secret holds at most 1 MiB. */
export const CHUNK_BYTES = 900 * 1024;
const CHUNK_LABEL = 'waybill/chunk-of';
/** The lock holder under which a chunk was written. */
const WRITER = 'waybill/writer';

const idOf = (bytes: Buffer) => sha256(bytes).slice(0, 24);
const versionOf = ({ metadata }: KubeObject) => `${metadata.uid ?? ''} ${metadata.resourceVersion ?? ''}`;

export interface Chunk {
  name: string;
  version: string;
  writer?: string;
}

function chunkOf(secret: KubeObject): Chunk {
  return { name: secret.metadata.name, version: versionOf(secret), writer: annotationOf(secret, WRITER) };
}

/** The same gzip stream with a random comment in its header (RFC 1952, FCOMMENT), and so with a hash of its own. */
function madeUnique(gzipped: Buffer): Buffer {
  const header = Buffer.from(gzipped.subarray(0, 10));
  header[3] = 0x10;
  return Buffer.concat([header, Buffer.from(`${randomUUID()}\0`), gzipped.subarray(10)]);
}

/**
 * A release's gzipped byte strings of any size in one namespace. Their Secrets are named by content, and no name is ever
 * used twice, so that one deploy can delete what the ledger has dropped while another stores the same again.
 */
export class Blobs {
  private existing?: Promise<Map<string, Chunk>>;

  constructor(
    private readonly releaseId: string,
    private readonly namespace: string,
    private readonly writer?: string,
  ) {}

  /** Someone else has written, so the next question lists the chunks again. */
  forget(): void {
    this.existing = undefined;
  }

  async chunks(client: Client): Promise<Chunk[]> {
    return [...(await this.list(client)).values()];
  }

  /** Changes when any of a blob's Secrets does, so that an unchanged blob need not be read to be trusted. */
  async fingerprintOf(blob: Blob, client: Client): Promise<string> {
    const existing = await this.list(client);
    return sha256(
      this.namesOf(blob)
        .map((name) => existing.get(name)?.version)
        .join(),
    ).slice(0, 16);
  }

  async write(gzipped: Buffer, client: Client): Promise<Blob> {
    const bytes = madeUnique(gzipped);
    const blob = { id: idOf(bytes), chunks: Math.ceil(bytes.length / CHUNK_BYTES) };
    const existing = await this.list(client);
    const writes = this.namesOf(blob).map(async (name, index) => {
      const address = this.address(name);
      const data = { chunk: bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES).toString('base64') };
      const metadata = { name, labels: { [CHUNK_LABEL]: this.releaseId }, annotations: { [WRITER]: this.writer } };
      const secret = { apiVersion: 'v1', kind: 'Secret', type: 'waybill/chunk', immutable: true, metadata, data };
      // A retry conflicts with its own first try, if only the answer to that was lost.
      const written = (await client.create(address, secret).catch(ignoring(409))) ?? (await client.get(address));
      if (written) existing.set(name, chunkOf(written));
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

  async delete(chunks: Chunk[], client: Client): Promise<void> {
    const existing = await this.list(client);
    for (const { name } of chunks) existing.delete(name);
    await Promise.all(chunks.map(({ name }) => client.delete(this.address(name))));
  }

  namesOf({ id, chunks }: Blob): string[] {
    return Array.from({ length: chunks }, (_, index) => `waybill.${this.releaseId}.${id}.${index}`);
  }

  private list(client: Client): Promise<Map<string, Chunk>> {
    const options = { labelSelector: `${CHUNK_LABEL}=${this.releaseId}`, metadataOnly: true };
    return (this.existing ??= client
      .list({ resource: SECRETS, namespace: this.namespace }, options)
      .then(({ items }) => new Map(items.map((item) => [item.metadata.name, chunkOf(item)]))));
  }

  private address(name: string): Address {
    return { resource: SECRETS, namespace: this.namespace, name };
  }
}

export function packsIn(blobs: Blobs, client: Client): PackStore {
  return {
    async verify(pack) {
      const fingerprint = await blobs.fingerprintOf(pack, client);
      return fingerprint === pack.fingerprint || (await blobs.read(pack, client))
        ? { ...pack, fingerprint }
        : undefined;
    },
    read: (blob, open) => blobs.read(blob, client).then((bytes) => bytes && open(bytes)),
    async write(bytes) {
      const blob = await blobs.write(bytes, client);
      return { ...blob, fingerprint: await blobs.fingerprintOf(blob, client) };
    },
  };
}

/** Empty if the bytes are missing or damaged. */
export function unzip(bytes: Buffer | undefined): Buffer | string {
  try {
    return gunzipSync(bytes ?? '', { maxOutputLength: LIMITS.unpackedBundleBytes });
  } catch {
    return '';
  }
}
