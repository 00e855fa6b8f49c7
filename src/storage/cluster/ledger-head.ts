import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { ignoring } from '../../kube/api-error.js';
import type { Address, Client } from '../../kube/client.js';
import { CONFIG_MAPS, SECRETS } from '../../kube/discovery.js';
import type { ApiResource } from '../../kube/kinds.js';
import { describeOwner, LEDGER_LABEL, OWNER_ANNOTATION, RECORD_LABEL } from '../../kube/labels.js';
import { annotationOf, type KubeObject } from '../../kube/object.js';
import { releaseNamed, type Release } from '../../plan/release.js';
import { parseJson, stringAt, toJson } from '../../system/json.js';
import { sleep } from '../../system/time.js';
import { compacted, parseLedger } from '../ledger/encoding.js';
import { blobSchema, emptyLedger, type Blob, type Ledger } from '../ledger/format.js';
import { CHUNK_BYTES, unzip, type Blobs } from './blobs.js';

/** The ids of the latest writes. One whose answer never came is found there, also after others have written since. */
const WRITES = 'waybill/write';
const MOST_WRITES = 64;
/** Spreads out those who have tried to write at the same time. */
const CONFLICT_PAUSE = 100;

/** The ledger as one version of its Secret has it. */
export interface Head {
  ledger: Ledger;
  secret?: KubeObject;
  /** Where the ledger stands when it is too large for the Secret. */
  overflow?: Blob;
}

const writesOf = (secret: KubeObject | undefined) => annotationOf(secret, WRITES)?.split(' ') ?? [];

/** The one Secret that decides everything about a release. It is only ever replaced if it is as it was read. */
export class HeadSecret {
  private readonly address: Address;

  constructor(
    private readonly release: Release,
    private readonly blobs: Blobs,
  ) {
    this.address = { resource: SECRETS, namespace: release.namespace, name: `waybill.${release.id}` };
  }

  async read(client: Client): Promise<Head> {
    for (let secret = await client.get(this.address); secret;) {
      const field = (key: string) => Buffer.from(stringAt(secret, 'data', key) ?? '', 'base64');
      const overflow = blobSchema.safeParse(parseJson(field('overflow'))).data;
      const bytes = overflow ? await this.blobs.read(overflow, client) : field('ledger');
      // The next writer deletes the overflow that it has replaced.
      const again = bytes ? secret : await client.get(this.address);
      if (again?.metadata.resourceVersion === secret.metadata.resourceVersion) {
        const where = `The ledger of ${describeOwner(this.release.owner)}, in Secret ${this.address.name},`;
        return { ledger: parseLedger(parseJson(unzip(bytes)), where), secret, overflow };
      }
      secret = again;
    }
    return { ledger: emptyLedger() };
  }

  async stillIs({ secret }: Head, client: Client): Promise<boolean> {
    const now = await client.get(this.address, { metadataOnly: true });
    return now?.metadata.resourceVersion === secret?.metadata.resourceVersion;
  }

  /** Returns what stands there afterwards, and whether the write has happened. */
  async replace(before: Head, ledger: Ledger, client: Client): Promise<{ head: Head; isWritten: boolean }> {
    const bytes = gzipSync(toJson(compacted(ledger)));
    const overflow = bytes.length > CHUNK_BYTES ? await this.blobs.write(bytes, client) : undefined;
    const [key, content] = overflow ? ['overflow', Buffer.from(toJson(overflow))] : ['ledger', bytes];
    const id = randomBytes(6).toString('hex');
    const { uid, resourceVersion } = before.secret?.metadata ?? {};
    const labels = { [LEDGER_LABEL]: this.release.name };
    const writes = [id, ...writesOf(before.secret)].slice(0, MOST_WRITES).join(' ');
    const annotations = { [OWNER_ANNOTATION]: this.release.owner, [WRITES]: writes };
    const metadata = { name: this.address.name, uid, resourceVersion, labels, annotations };
    const data = { [key]: content.toString('base64') };
    const next = { apiVersion: 'v1', kind: 'Secret', type: 'waybill/ledger', metadata, data };
    const write = before.secret ? client.update(this.address, next) : client.create(this.address, next);
    const secret = await write.catch(before.secret ? ignoring(404, 409) : ignoring(409));
    if (secret) return { head: { ledger, secret, overflow }, isWritten: true };
    await sleep(Math.random() * CONFLICT_PAUSE, client.signal);
    const head = await this.read(client);
    return { head, isWritten: writesOf(head.secret).includes(id) };
  }

  async delete(client: Client): Promise<void> {
    await client.delete(this.address);
  }
}

/** The releases of a namespace, or of all. Someone who may not read Secrets finds those that have a public record. */
export async function listReleases(client: Client, namespace?: string): Promise<Release[]> {
  const list = (resource: ApiResource, labelSelector: string) =>
    client.list({ resource, namespace }, { labelSelector, metadataOnly: true });
  const { items } = (await list(SECRETS, LEDGER_LABEL).catch(ignoring(403))) ?? (await list(CONFIG_MAPS, RECORD_LABEL));
  return items.flatMap((head) => {
    const release = releaseNamed(annotationOf(head, OWNER_ANNOTATION));
    return release && release.namespace === head.metadata.namespace ? [release] : [];
  });
}
