import { gzipSync } from 'node:zlib';
import type { Bundle } from '../../bundle/bundle.js';
import { hasStatus, ignoring } from '../../kube/api-error.js';
import type { Client } from '../../kube/client.js';
import { keyOf, refOf, type KubeObject } from '../../kube/object.js';
import { hideAllValues, hideSecretValues, isSecret } from '../../kube/secrets.js';
import { blobsOf, emptyLedger, type Blob, type InventoryEntry, type Ledger } from '../ledger/format.js';
import type { Release } from '../../plan/release.js';
import type { LedgerChange, LedgerStore } from '../../plan/target.js';
import { cached, groupBy } from '../../system/collections.js';
import { objectsAt, parseJson, toJson } from '../../system/json.js';
import { Copies } from '../copies/index.js';
import { Blobs, packsIn, unzip } from './blobs.js';
import { HeadSecret, type Head } from './ledger-head.js';
import { PublicRecord } from './public-record.js';

/** What only the holder of a lock has. */
export interface ClusterLockAccess {
  holderId: string;
  /** Still works for a moment after a cancellation. */
  closing: Client;
  /** The same, and it needs no lock. It is for the public record, which no write can put out of step. */
  unguarded: Client;
  readHolders: () => Promise<string[]>;
  onUnpublished: (error: unknown) => void;
  onUnswept: (error: unknown) => void;
}

/** A release's ledger and all that it refers to, in Secrets. */
export class ClusterLedger implements LedgerStore {
  private head?: Promise<Head>;
  /** Undefined while there is no ledger. */
  uid?: string;
  /** Ends when the public record has caught up, or could not. Nothing else waits for that. */
  published: Promise<void> = Promise.resolve();
  private isCurrent?: Promise<boolean>;
  private readonly secret: HeadSecret;
  private readonly blobs = new Map<string, Blobs>();
  /** The chunks that any version of the ledger has named. */
  private readonly everNamed = new Set<string>();
  private readonly copies: Copies;
  private readonly record: PublicRecord;

  constructor(
    private readonly release: Release,
    private readonly client: Client,
    private readonly writer?: ClusterLockAccess,
  ) {
    this.secret = new HeadSecret(release, this.blobsIn());
    this.record = new PublicRecord(release);
    this.copies = new Copies(packsIn(this.blobsIn(), client), release.profile);
  }

  /** Goes by a head that was read just before the lock was ours. `confirm` has to follow before anything is decided. */
  presume(head: Head): void {
    this.head = Promise.resolve(this.seen(head));
    this.isCurrent = this.secret.stillIs(head, this.client).catch(() => false);
  }

  /** False if a presumed head was out of date. The ledger is then read again. */
  async confirm(): Promise<boolean> {
    const isCurrent = (await this.isCurrent) ?? true;
    this.isCurrent = undefined;
    if (!isCurrent) await this.refresh();
    return isCurrent;
  }

  /** Starts the reads that the first write would have to wait for. */
  prepareToWrite(): void {
    void this.record.prepare(this.client);
    this.blobsIn()
      .chunks(this.client)
      .catch(() => this.blobsIn().forget());
  }

  /** Whether an earlier ledger has left copies of bundles behind. */
  async hasChunks(): Promise<boolean> {
    return Boolean((await this.blobsIn().chunks(this.client).catch(ignoring(403)))?.length);
  }

  async read(): Promise<Ledger> {
    return (await this.readHead()).ledger;
  }

  readForDisplay(): Promise<Ledger> {
    return this.read().catch(async (error: unknown) => {
      const ledger = hasStatus(error, 403) ? await this.record.read(this.client).catch(ignoring(403)) : undefined;
      if (!ledger) throw error;
      return ledger;
    });
  }

  refresh(): Promise<Ledger> {
    this.head = undefined;
    this.blobsIn().forget();
    return this.read();
  }

  async update(change: LedgerChange, client = this.client): Promise<Ledger> {
    for (;;) {
      const before = await this.readHead();
      const [next] = await Promise.all([change(before.ledger), this.published.then(() => this.record.prepare(client))]);
      const { head, isWritten } = await this.secret.replace(before, next, client);
      this.head = Promise.resolve(this.seen(head));
      if (!isWritten) {
        this.blobsIn().forget();
        continue;
      }
      this.copies.endChange();
      if (next.revisions.length > 0) this.publish(head);
      return next;
    }
  }

  async close(change: LedgerChange): Promise<Ledger> {
    const ledger = await this.update(change, this.writer?.closing);
    if (this.writer && !this.client.signal.aborted) await this.sweep(this.writer).catch(this.writer.onUnswept);
    return ledger;
  }

  /** The head goes last, so that a delete that was killed can be run again. */
  async erase(): Promise<void> {
    await this.update(emptyLedger, this.writer?.closing);
    if (this.writer) await this.sweep(this.writer);
    await this.record.delete(this.client);
    await this.secret.delete(this.client);
  }

  withBundle(ledger: Ledger, bundle: Bundle): Promise<Ledger> {
    return this.copies.add(ledger, bundle);
  }

  async loadBundle(digest: string, profiles?: 'all'): Promise<Bundle> {
    return this.copies.load(await this.read(), digest, profiles);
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

  readHead(): Promise<Head> {
    return (this.head ??= this.secret.read(this.client).then((head) => this.seen(head)));
  }

  private publish(head: Head): void {
    const client = this.writer?.unguarded ?? this.client;
    this.published = this.record
      .write(head, () => this.secret.read(client), client)
      .catch((error: unknown) => this.writer?.onUnpublished(error));
  }

  private seen(head: Head): Head {
    this.uid = head.secret?.metadata.uid;
    for (const name of this.chunksOf(head)) this.everNamed.add(name);
    return head;
  }

  /** From then on, each namespace that holds one of them is swept. */
  private chunksOf({ ledger, overflow }: Head): Set<string> {
    const all = [...blobsOf(ledger), ...(overflow ? [overflow] : [])];
    return new Set(all.flatMap((blob) => this.blobsIn(blob.namespace).namesOf(blob)));
  }

  /**
   * Deletes the chunks that the ledger has dropped, and those that a command wrote and never recorded. Another's are
   * only known to be that if its holder is gone, and the ledger lacks them after that.
   */
  private async sweep({ holderId, closing, readHolders }: ClusterLockAccess): Promise<void> {
    const named = this.chunksOf(await this.readHead());
    const sweeps = [...this.blobs.values()].map(async (blobs) => {
      const unnamed = (await blobs.chunks(closing)).filter(({ name }) => !named.has(name));
      const dropped = unnamed.filter(({ name, writer }) => writer === holderId || this.everNamed.has(name));
      await blobs.delete(dropped, closing);
      const others = unnamed.filter((chunk) => !dropped.includes(chunk));
      if (others.length === 0) return;
      const holders = await readHolders();
      const namedNow = this.chunksOf(await this.secret.read(closing));
      await blobs.delete(
        others.filter(({ name, writer = '' }) => !holders.includes(writer) && !namedNow.has(name)),
        closing,
      );
    });
    await Promise.all(sweeps);
  }

  private blobsIn(namespace = this.release.namespace): Blobs {
    return cached(this.blobs, namespace, () => new Blobs(this.release.id, namespace, this.writer?.holderId));
  }
}
