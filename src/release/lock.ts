import { randomUUID } from 'node:crypto';
import { hasStatus, ignoring } from '../kube/api-error.js';
import type { Address, Client } from '../kube/client.js';
import { LEASES } from '../kube/discovery.js';
import { annotationOf, type KubeObject } from '../kube/object.js';
import { newController } from '../system/cancellation.js';
import { info } from '../system/context.js';
import { failure, messageOf } from '../system/errors.js';
import { numberAt, stringAt } from '../system/json.js';
import { formatDuration, sleep } from '../system/time.js';
import { createNamespace } from './namespaces.js';
import { describeOwner, type Target } from './release.js';

const HOLDER = 'waybill/holder';
const POLL_INTERVAL = 400;

/**
 * A release's Lease. A waiter takes it over once it has stood unchanged for its whole duration, as timed by the
 * waiter alone, so that no two clocks are ever compared.
 */
export class Lock {
  private readonly identity = randomUUID();
  private readonly address: Address;
  private readonly client: Client;
  private readonly held: AbortController;
  private lease?: KubeObject;
  private renewedAt = 0;
  private renewal?: Promise<void>;
  private timer?: NodeJS.Timeout;
  lost = false;

  /** `holder` tells a waiter who it is waiting for. */
  constructor(
    private readonly target: Target,
    private readonly holder: string,
  ) {
    const { release, client, context } = target;
    this.address = { resource: LEASES, namespace: release.namespace, name: `waybill.${release.id}` };
    this.client = client.with({ urgent: true });
    this.held = newController(context.signal);
  }

  /** Aborts when the command is cancelled or the lock is lost. */
  get signal(): AbortSignal {
    return this.held.signal;
  }

  async acquire(): Promise<void> {
    const { context, options, release } = this.target;
    const start = performance.now();
    let seen = { version: '', since: start, holder: '', alive: false };
    for (let other = await this.claim(); other !== 'ours';) {
      const now = performance.now();
      const version = other?.metadata.resourceVersion ?? '';
      const holder = annotationOf(other, HOLDER) ?? 'another deploy';
      if (other && holder !== seen.holder) info(context, `Waiting for the lock, which is held by ${holder}.`);
      if (other && version !== seen.version) seen = { version, since: now, holder, alive: seen.version !== '' };
      const expired = other && now - seen.since > (numberAt(other, 'spec', 'leaseDurationSeconds') ?? 0) * 1000;
      if (expired) info(context, `The lock of ${holder} has expired. Taking it over.`);
      if (!other || expired) {
        other = await this.claim(other);
        continue;
      }
      if (seen.alive && now - start > options.lockTimeout) {
        const waited = formatDuration(options.lockTimeout);
        throw failure(
          `Release ${describeOwner(release.owner)} is still locked by ${holder} after ${waited}. Wait for it, or raise --lock-timeout.`,
        );
      }
      await sleep(POLL_INTERVAL * (0.5 + Math.random()), context.signal);
      other = await this.client.get(this.address);
    }
    this.timer = setInterval(() => void this.renew(), options.lockTtl / 4).unref();
  }

  /** Called before every write. After a pause in which the lock could have expired, it asks the server first. */
  readonly confirm = async (): Promise<void> => {
    while (!this.lost && performance.now() - this.renewedAt > this.target.options.lockTtl * 0.75) {
      await this.renew();
      this.signal.throwIfAborted();
    }
    if (this.lost) this.signal.throwIfAborted();
  };

  /** Frees the lock if it is ours, as it may be even when the answer to our claim never came. */
  async release(client: Client): Promise<void> {
    clearInterval(this.timer);
    await this.renewal;
    const lease = this.lease ?? (await client.get(this.address));
    if (this.lost || !lease || !this.isOurs(lease)) return;
    await client.delete(this.address, { resourceVersion: lease.metadata.resourceVersion });
  }

  private isOurs(lease: KubeObject | undefined): boolean {
    return stringAt(lease, 'spec', 'holderIdentity') === this.identity;
  }

  /** Writes the lease over `previous`. If someone else was first, the result is what stands there now. */
  private async claim(previous?: KubeObject): Promise<'ours' | KubeObject | undefined> {
    const sentAt = performance.now();
    const lease = this.describe(previous);
    this.lease = undefined;
    const written = await (previous ? this.client.update(this.address, lease) : this.create(lease)).catch(
      ignoring(404, 409),
    );
    // A retry conflicts with its own first try, if only the answer to that was lost.
    const current = written ?? (await this.client.get(this.address));
    if (!this.isOurs(current)) return current;
    this.lease = current;
    this.renewedAt = sentAt;
    return 'ours';
  }

  private async create(lease: KubeObject): Promise<KubeObject> {
    try {
      return await this.client.create(this.address, lease);
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
      if (error.about !== 'namespaces') throw failure("The kubeconfig's server has no Lease API. Check its URL.");
      await createNamespace(this.target.release.namespace, this.target);
      return this.client.create(this.address, lease);
    }
  }

  private describe(previous?: KubeObject): KubeObject {
    const { uid, resourceVersion } = previous?.metadata ?? {};
    return {
      apiVersion: LEASES.apiVersion,
      kind: LEASES.kind,
      metadata: { name: this.address.name, uid, resourceVersion, annotations: { [HOLDER]: this.holder } },
      spec: {
        holderIdentity: this.identity,
        leaseDurationSeconds: Math.ceil(this.target.options.lockTtl / 1000),
        renewTime: new Date().toISOString().replace('Z', '000Z'),
      },
    };
  }

  private renew(): Promise<void> {
    return (this.renewal ??= this.renewOnce().finally(() => (this.renewal = undefined)));
  }

  private async renewOnce(): Promise<void> {
    if (this.signal.aborted) return;
    let reason: string;
    try {
      const other = await this.claim(this.lease);
      if (other === 'ours') return;
      reason = other
        ? `it is now held by ${annotationOf(other, HOLDER) ?? 'another deploy'}`
        : 'it was taken or deleted';
    } catch (error) {
      if (this.target.context.signal.aborted) return;
      reason = `it could not be renewed (${messageOf(error)})`;
    }
    this.lost = true;
    clearInterval(this.timer);
    this.held.abort(failure(`Stopped, because the release's lock was lost: ${reason}. Deploy again to converge.`));
  }
}
