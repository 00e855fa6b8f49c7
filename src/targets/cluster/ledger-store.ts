import { randomUUID } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Bundle } from '../../bundle/bundle.js';
import { ignoring } from '../../kube/api-error.js';
import type { Address, Client } from '../../kube/client.js';
import { SECRETS } from '../../kube/discovery.js';
import { OWNER_ANNOTATION } from '../../kube/marks.js';
import { annotationOf, type KubeObject } from '../../kube/object.js';
import { blobSchema, emptyLedger, parseLedger, type Blob, type LedgerData } from '../../release/ledger/format.js';
import type { Release } from '../../release/release.js';
import { failure } from '../../system/errors.js';
import { parseJson, stringAt, toJson } from '../../system/json.js';
import { LIMITS } from '../../system/limits.js';
import { openCopy, packCopy, signatureOf } from '../bundle-copies.js';
import { Blobs, CHUNK_BYTES } from './blobs.js';

/** On each release's head Secret, with the bundle's name. */
export const LEDGER_LABEL = 'waybill/ledger';
const WRITE_ID = 'waybill/write';

/** A release's ledger. One head Secret decides everything, and is only ever replaced if it is as it was read. */
export class Ledger {
  data: LedgerData = emptyLedger();
  private head?: KubeObject;
  /** Where the data stands when it is too large for the head. */
  private overflow?: Blob;
  /** Our writes. One whose answer never came may yet have replaced the head. */
  private readonly writes = new Set<string>();
  private readonly blobs: Blobs;
  private readonly address: Address;

  private constructor(private readonly release: Release) {
    this.blobs = new Blobs(release);
    this.address = { resource: SECRETS, namespace: release.namespace, name: `waybill.${release.id}` };
  }

  static async read(release: Release, client: Client): Promise<Ledger> {
    const ledger = new Ledger(release);
    ledger.head = await client.get(ledger.address);
    if (ledger.head) ledger.data = await ledger.decode(client);
    return ledger;
  }

  async save(client: Client): Promise<void> {
    const bytes = gzipSync(toJson(this.data));
    this.overflow = bytes.length > CHUNK_BYTES ? await this.blobs.write(bytes, client) : undefined;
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
  }

  /** Keeps the profile's part of a bundle for rollbacks, once per digest. A signed copy replaces any other. */
  async store(bundle: Bundle, client: Client): Promise<void> {
    const signature = signatureOf(bundle);
    const stored = this.data.bundles[bundle.digest];
    if (stored && (signature ?? stored.signature) === stored.signature && (await this.blobs.has(stored, client)))
      return;
    const blob = await this.blobs.write(await packCopy(bundle, this.release), client);
    this.data.bundles[bundle.digest] = { ...blob, signature };
  }

  /** A stored bundle, checked like one from any other store. */
  async load(digest: string, client: Client): Promise<Bundle> {
    const stored = this.data.bundles[digest];
    const bytes = stored && (await this.blobs.read(stored, client));
    return openCopy(bytes, digest, this.release);
  }

  /** Deletes the chunks that the saved ledger no longer names. */
  sweep(client: Client): Promise<void> {
    return this.blobs.keepOnly(
      [...Object.values(this.data.bundles), ...(this.overflow ? [this.overflow] : [])],
      client,
    );
  }

  /** The head goes last, so that a delete that was killed can be run again. */
  async erase(client: Client): Promise<void> {
    this.data = emptyLedger();
    await this.save(client);
    await this.sweep(client);
    await client.delete(this.address);
  }

  get exists(): boolean {
    return this.head !== undefined;
  }

  private async decode(client: Client): Promise<LedgerData> {
    const field = (key: string) => Buffer.from(stringAt(this.head, 'data', key) ?? '', 'base64');
    const where = `The ledger in Secret ${this.release.namespace}/${this.address.name}`;
    this.overflow = blobSchema.safeParse(parseJson(field('overflow'))).data;
    const json = parseJson(unzip(this.overflow ? await this.blobs.read(this.overflow, client) : field('ledger')));
    return parseLedger(json, where);
  }
}

function unzip(bytes: Buffer | undefined): Buffer | string {
  try {
    return gunzipSync(bytes ?? '', { maxOutputLength: LIMITS.unpackedBundleBytes });
  } catch {
    return '';
  }
}
