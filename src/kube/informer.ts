import { newController } from '../system/cancellation.js';
import { numberAt } from '../system/json.js';
import { backoff, sleep } from '../system/time.js';
import { hasStatus } from './api-error.js';
import type { Client, ListScope, Selectors } from './client.js';
import type { KubeObject } from './object.js';

const POLL_INTERVAL = 1000;

/** Keeps a copy of the objects in a scope up to date, until the client's signal aborts. */
export class Informer {
  private objects = new Map<string, KubeObject>();
  /** Why the copy cannot be kept. It is then empty or stale. */
  error?: unknown;
  /** Resolves after the first list, or when that has failed. */
  readonly listed: Promise<void>;
  private watching?: AbortController;
  private refreshing?: Promise<void>;
  private resourceVersion = '';

  /** `onChange` gets the object that has changed, or none after a list. Of a deleted one that is its last state. */
  constructor(
    private readonly client: Client,
    private readonly scope: ListScope,
    private readonly selectors: Selectors,
    private readonly onChange: (object?: KubeObject, isDeleted?: boolean) => void,
  ) {
    this.listed = this.list(client).catch((error: unknown) => void (this.error = error));
  }

  get(namespace: string | undefined, name: string): KubeObject | undefined {
    return this.objects.get(`${namespace ?? ''}/${name}`);
  }

  all(): KubeObject[] {
    return [...this.objects.values()];
  }

  /** Starts the watch. When the first list already shows everything ready, none is needed. */
  follow(): void {
    if (this.watching) return;
    const { signal } = (this.watching = newController(this.client.signal));
    Promise.all([this.listed, this.refreshing])
      .then(() => (this.error ? undefined : this.keepUp(this.client.with({ signal }))))
      .catch((error: unknown) => {
        if (signal.aborted) return;
        this.error = error;
        this.onChange();
      });
  }

  /** Reads everything again, in case the watch has gone silent. Callers that ask together share the list. */
  refresh(): Promise<void> {
    return (this.refreshing ??= this.listAgain().finally(() => (this.refreshing = undefined)));
  }

  private async listAgain(): Promise<void> {
    await this.listed;
    if (this.error) return;
    // The old watch could still deliver what is older than the list.
    const old = this.watching;
    old?.abort();
    await this.list(this.client).catch((error: unknown) => void (this.error = error));
    if (!old) return;
    this.watching = undefined;
    this.follow();
  }

  private async list(client: Client): Promise<void> {
    const { items, resourceVersion } = await client.list(this.scope, this.selectors);
    this.objects = new Map(items.map((item) => [slot(item), slim(item)]));
    this.resourceVersion = resourceVersion;
    this.onChange();
  }

  private async keepUp(client: Client): Promise<void> {
    for (let quiet = 0; ; quiet++) {
      const start = performance.now();
      try {
        if ((await this.watchOnce(client)) || performance.now() - start > POLL_INTERVAL) quiet = 0;
      } catch (error) {
        if (!hasStatus(error, 410, 403, 405)) throw error;
        // Without the right to watch, listing now and then is the next best thing.
        if (error.status !== 410) await sleep(POLL_INTERVAL, client.signal);
        await this.list(client);
      }
      await sleep(backoff(quiet), client.signal);
    }
  }

  /** Whether the watch delivered anything. */
  private async watchOnce(client: Client): Promise<boolean> {
    const from = this.resourceVersion;
    for await (const { type, object } of client.watch(this.scope, from, this.selectors)) {
      client.signal.throwIfAborted();
      if (type === 'ERROR') {
        if (numberAt(object, 'code') === 410) await this.list(client);
        break;
      }
      this.resourceVersion = object.metadata.resourceVersion ?? this.resourceVersion;
      if (type === 'BOOKMARK') continue;
      if (type === 'DELETED') this.objects.delete(slot(object));
      else this.objects.set(slot(object), slim(object));
      this.onChange(object, type === 'DELETED');
    }
    return this.resourceVersion !== from;
  }
}

const slot = ({ metadata }: KubeObject) => `${metadata.namespace ?? ''}/${metadata.name}`;

function slim(object: KubeObject): KubeObject {
  object.metadata.managedFields = undefined;
  return object;
}
