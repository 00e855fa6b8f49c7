import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { ignoring } from '../../kube/api-error.js';
import type { Address, Client } from '../../kube/client.js';
import { CONFIG_MAPS } from '../../kube/discovery.js';
import { describeOwner, OWNER_ANNOTATION, RECORD_LABEL } from '../../kube/labels.js';
import type { KubeObject } from '../../kube/object.js';
import { isSecret } from '../../kube/secrets.js';
import type { Release } from '../../plan/release.js';
import { mapValues } from '../../system/collections.js';
import { parseJson, stringAt, toJson, without } from '../../system/json.js';
import { compacted, parseLedger } from '../ledger/encoding.js';
import type { Ledger } from '../ledger/format.js';
import { CHUNK_BYTES, unzip } from './blobs.js';
import type { Head } from './ledger-head.js';

/** So many digits of an ordinary file's hash tell a diff whether the file has changed. */
export const SHORT_HASH = 6;

const KEY = 'record.json.gz';

/** A ConfigMap with the public part of a ledger, for users of the built-in `view` role. Nothing is decided from it. */
export class PublicRecord {
  private readonly address: Address;
  /** From before the ledger was last written, so that nothing newer is overwritten unnoticed. */
  private known?: Promise<KubeObject | undefined>;

  constructor(private readonly release: Release) {
    this.address = { resource: CONFIG_MAPS, namespace: release.namespace, name: `waybill.${release.id}` };
  }

  async read(client: Client): Promise<Ledger | undefined> {
    const record = await client.get(this.address);
    const bytes = Buffer.from(stringAt(record, 'binaryData', KEY) ?? '', 'base64');
    const where = `The public record of ${describeOwner(this.release.owner)}, in ConfigMap ${this.address.name},`;
    return record && parseLedger(parseJson(unzip(bytes)), where);
  }

  /** It has to end before the ledger is written. Its failure shows in `write`. */
  async prepare(client: Client): Promise<void> {
    await (this.known ??= this.readMetadata(client)).catch(() => undefined);
  }

  /** If another command has written the record meanwhile, the ledger may be newer too, and is read again. */
  async write(written: Head, readAgain: () => Promise<Head>, client: Client): Promise<void> {
    let known = this.known;
    // After a failure, the next write starts afresh.
    this.known = undefined;
    for (let head = written; head.secret; head = await readAgain()) {
      const before = await known;
      const record = await this.recordOf(head.ledger, head.secret, before?.metadata.resourceVersion);
      const write = before ? client.mergePatch(this.address, record) : client.create(this.address, record);
      const after = await write.catch(before ? ignoring(404, 409) : ignoring(409));
      if (after) return void (this.known = Promise.resolve(after));
      known = Promise.resolve(await this.readMetadata(client));
    }
  }

  async delete(client: Client): Promise<void> {
    await client.delete(this.address).catch(ignoring(403));
  }

  private readMetadata(client: Client): Promise<KubeObject | undefined> {
    return client.get(this.address, { metadataOnly: true });
  }

  private async recordOf(ledger: Ledger, secret: KubeObject, resourceVersion: string | undefined): Promise<KubeObject> {
    const zip = (each: Ledger) => promisify(gzip)(toJson(compacted(each)));
    const part = publicPart(ledger);
    const whole = await zip(part);
    const bytes = whole.length > CHUNK_BYTES ? await zip({ ...part, inventory: [], lacksInventory: true }) : whole;
    const metadata = {
      name: this.address.name,
      resourceVersion,
      labels: { [RECORD_LABEL]: this.release.name },
      annotations: { [OWNER_ANNOTATION]: this.release.owner },
      // It goes with the ledger, also if someone deletes that by hand.
      ownerReferences: [{ apiVersion: 'v1', kind: 'Secret', name: secret.metadata.name, uid: secret.metadata.uid }],
    };
    return { apiVersion: 'v1', kind: 'ConfigMap', metadata, binaryData: { [KEY]: bytes.toString('base64') } };
  }
}

/**
 * What someone who may not read Secrets is shown of a ledger. It has no copy of anything, and no hash of an app or a
 * secret file, against which guesses could be tested. Of a bundle it has the digest, as every job's log does.
 */
function publicPart(ledger: Ledger): Ledger {
  return {
    revisions: ledger.revisions.map((each) => ({
      ...each,
      changes: each.changes.map((change) => without(change, 'version', 'settings')),
    })),
    apps: mapValues(ledger.apps, ({ digest }) => ({ digest })),
    pendingOrFailed: ledger.pendingOrFailed,
    repository: ledger.repository,
    commits: ledger.commits,
    homes: ledger.homes,
    freezes: ledger.freezes,
    freezeHistory: ledger.freezeHistory,
    preview: ledger.preview,
    installations: ledger.installations.map(({ app, namespace, needs, deployer, health }) => ({
      ...{ app, namespace, needs, health, tools: {} },
      deployer: { name: deployer.name, options: {} },
    })),
    inventory: ledger.inventory.map(
      ({ app, ref, hash, metadataFingerprint, fields, ignoredPointers, mayBeGone, secret }) => ({
        ...{ app, ref, metadataFingerprint, fields, ignoredPointers, mayBeGone, secret },
        hash: hash && (secret || isSecret(ref) ? 'hidden' : hash.slice(0, SHORT_HASH)),
      }),
    ),
    temporary: ledger.temporary,
    paused: ledger.paused,
    bundles: {},
  };
}
