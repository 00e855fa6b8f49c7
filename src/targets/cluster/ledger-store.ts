import { randomUUID } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Bundle } from '../../bundle/bundle.js';
import { hasStatus, ignoring } from '../../kube/api-error.js';
import type { Address, Client } from '../../kube/client.js';
import { SECRETS } from '../../kube/discovery.js';
import { LEDGER_LABEL, OWNER_ANNOTATION } from '../../kube/marks.js';
import { annotationOf, keyOf, refOf, type KubeObject } from '../../kube/object.js';
import { hideAllValues, hideSecretValues, isSecret } from '../../kube/secrets.js';
import {
  blobSchema,
  blobsOf,
  emptyLedger,
  parseLedger,
  type Blob,
  type InventoryEntry,
  type Ledger,
  type StoredBundle,
} from '../../release/ledger/format.js';
import type { Release } from '../../release/release.js';
import type { LedgerStore } from '../../release/target.js';
import { cached, groupBy, own } from '../../system/collections.js';
import { failure } from '../../system/errors.js';
import { objectsAt, parseJson, stringAt, toJson } from '../../system/json.js';
import { LIMITS } from '../../system/limits.js';
import { mayKeep, openCopy, packCopy, signatureOf } from '../bundle-copies.js';
import { Blobs, CHUNK_BYTES } from './blobs.js';

const WRITE_ID = 'waybill/write';

/** A release's ledger in Secrets. One head Secret decides everything, and is only ever replaced if it is as it was read. */
export class ClusterLedger implements LedgerStore {
  private ledger?: Promise<Ledger>;
  private head?: KubeObject;
  /** Where the ledger stands when it is too large for the head. */
  private overflow?: Blob;
  /** Our writes. One whose answer never came may yet have replaced the head. */
  private readonly writes = new Set<string>();
  private readonly blobs = new Map<string, Blobs>();
  private readonly address: Address;

  /** `closing` still works for a moment after a cancellation. */
  constructor(
    private readonly release: Release,
    private readonly client: Client,
    private readonly closing = client,
  ) {
    this.address = { resource: SECRETS, namespace: release.namespace, name: `waybill.${release.id}` };
  }

  /** Undefined while there is no ledger. */
  get uid(): string | undefined {
    return this.head?.metadata.uid;
  }

  /** Whether an earlier ledger has left copies of bundles behind. */
  async hasChunks(): Promise<boolean> {
    return (await this.blobsIn().isEmpty(this.client).catch(ignoring(403))) === false;
  }

  read(): Promise<Ledger> {
    return (this.ledger ??= this.fetch());
  }

  async save(ledger: Ledger, client = this.client): Promise<void> {
    const bytes = gzipSync(toJson(ledger));
    this.overflow = bytes.length > CHUNK_BYTES ? await this.blobsIn().write(bytes, client) : undefined;
    const [key, content] = this.overflow ? ['overflow', Buffer.from(toJson(this.overflow))] : ['ledger', bytes];
    const id = randomUUID();
    this.writes.add(id);
    while (annotationOf(this.head, WRITE_ID) !== id) {
      const { uid, resourceVersion } = this.head?.metadata ?? {};
      const labels = { [LEDGER_LABEL]: this.release.name };
      const annotations = { [OWNER_ANNOTATION]: this.release.owner, [WRITE_ID]: id };
      const metadata = { name: this.address.name, uid, resourceVersion, labels, annotations };
      const data = { [key]: content.toString('base64') };
      const secret = { apiVersion: 'v1', kind: 'Secret', type: 'waybill/ledger', metadata, data };
      const write = this.head ? client.update(this.address, secret) : client.create(this.address, secret);
      const current = (await write.catch(ignoring(404, 409))) ?? (await client.get(this.address));
      const writer = annotationOf(current, WRITE_ID) ?? '';
      if (!current || !(this.writes.has(writer) || writer === annotationOf(this.head, WRITE_ID))) {
        throw failure(
          'lock-lost',
          'Stopped, because someone else changed the ledger during this deploy. Deploy again to converge.',
        );
      }
      this.head = current;
    }
    this.ledger = Promise.resolve(ledger);
  }

  async close(ledger: Ledger): Promise<void> {
    await this.save(ledger, this.closing);
    if (this.client.signal.aborted) return;
    const named = [...blobsOf(ledger), ...(this.overflow ? [this.overflow] : [])];
    const byNamespace = groupBy(named, ({ namespace }) => namespace ?? this.release.namespace);
    await Promise.all(
      [...this.blobs].map(([namespace, blobs]) => blobs.keepOnly(byNamespace.get(namespace) ?? [], this.closing)),
    );
  }

  /** The head goes last, so that a delete that was killed can be run again. */
  async erase(): Promise<void> {
    await this.close(emptyLedger());
    await this.client.delete(this.address);
  }

  async saveBundle(bundle: Bundle, stored: StoredBundle | undefined): Promise<StoredBundle> {
    const blobs = this.blobsIn();
    if (stored && mayKeep(stored, bundle)) {
      const stamp = await blobs.stampOf(stored, this.client);
      if (stamp === stored.stamp || (await blobs.read(stored, this.client))) return { ...stored, stamp };
    }
    const blob = await blobs.write(await packCopy(bundle, this.release), this.client);
    return { ...blob, signature: signatureOf(bundle), stamp: await blobs.stampOf(blob, this.client) };
  }

  async loadBundle(digest: string): Promise<Bundle> {
    const stored = own((await this.read()).bundles, digest);
    return openCopy(stored && (await this.blobsIn().read(stored, this.client)), digest, this.release);
  }

  /** Keeps objects as they are. A Secret's copy stays in its own namespace, so that nobody new can read it, if that is allowed. */
  async saveOriginals(objects: KubeObject[]): Promise<Record<string, Blob>> {
    const groups = groupBy(
      objects,
      (each) => (isSecret(each) ? each.metadata.namespace : undefined) ?? this.release.namespace,
    );
    const write = async (namespace: string, bytes: Buffer): Promise<Blob> => {
      try {
        return { ...(await this.blobsIn(namespace).write(bytes, this.client)), namespace };
      } catch (error) {
        if (!hasStatus(error, 403) || namespace === this.release.namespace) throw error;
        this.blobs.delete(namespace);
        return write(this.release.namespace, bytes);
      }
    };
    const saved = [...groups].map(async ([namespace, group]) => {
      const blob = await write(namespace, gzipSync(toJson(group)));
      return group.map((each) => [keyOf(refOf(each)), blob] as const);
    });
    return Object.fromEntries((await Promise.all(saved)).flat());
  }

  async loadOriginals(entries: InventoryEntry[]): Promise<Map<string, KubeObject>> {
    const blobs = groupBy(
      entries.flatMap(({ takeover }) => takeover?.original ?? []),
      ({ id }) => id,
    );
    const contents = await Promise.all(
      [...blobs.values()].map(([blob]) => this.blobsIn(blob.namespace).read(blob, this.client)),
    );
    const objects = contents.flatMap((bytes) => objectsAt(parseJson(unzip(bytes))) as KubeObject[]);
    const byKey = new Map(objects.map((each) => [keyOf(refOf(each)), each]));
    for (const { ref, secret } of entries) (secret ? hideAllValues : hideSecretValues)(byKey.get(keyOf(ref)));
    return byKey;
  }

  private async fetch(): Promise<Ledger> {
    this.head = await this.client.get(this.address);
    if (!this.head) return emptyLedger();
    const field = (key: string) => Buffer.from(stringAt(this.head, 'data', key) ?? '', 'base64');
    this.overflow = blobSchema.safeParse(parseJson(field('overflow'))).data;
    const bytes = this.overflow ? await this.blobsIn().read(this.overflow, this.client) : field('ledger');
    const ledger = parseLedger(
      parseJson(unzip(bytes)),
      `The ledger in Secret ${this.release.namespace}/${this.address.name}`,
    );
    // Every namespace that has held a blob is swept when the ledger is closed.
    for (const { namespace } of blobsOf(ledger)) this.blobsIn(namespace);
    return ledger;
  }

  private blobsIn(namespace = this.release.namespace): Blobs {
    return cached(this.blobs, namespace, () => new Blobs(this.release.id, namespace));
  }
}

function unzip(bytes: Buffer | undefined): Buffer | string {
  try {
    return gunzipSync(bytes ?? '', { maxOutputLength: LIMITS.unpackedBundleBytes });
  } catch {
    return '';
  }
}
