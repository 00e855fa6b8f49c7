import { numberAt } from '../system/json.js';
import { backoff, sleep } from '../system/time.js';
import { hasStatus } from './api-error.js';
import type { Client, Scope } from './client.js';
import type { KubeObject } from './object.js';

const POLL_INTERVAL = 1000;

/** Keeps a copy of the objects in a scope up to date, until the client's signal aborts. */
export class Informer {
  private objects = new Map<string, KubeObject>();
  /** Why the copy cannot be kept. It is then empty or stale. */
  error?: unknown;
  /** Resolves after the first list, or when that has failed. */
  readonly listed: Promise<void>;
  private following = false;
  private resourceVersion = '';

  constructor(
    private readonly client: Client,
    private readonly scope: Scope,
    private readonly labelSelector: string | undefined,
    private readonly onChange: (object?: KubeObject) => void,
  ) {
    this.listed = this.list().catch((error: unknown) => void (this.error = error));
  }

  get(namespace: string | undefined, name: string): KubeObject | undefined {
    return this.objects.get(`${namespace ?? ''}/${name}`);
  }

  all(): KubeObject[] {
    return [...this.objects.values()];
  }

  /** Starts the watch. When the first list already shows everything ready, none is needed. */
  follow(): void {
    if (this.following) return;
    this.following = true;
    this.listed
      .then(() => (this.error ? undefined : this.keepUp()))
      .catch((error: unknown) => {
        this.error = error;
        this.onChange();
      });
  }

  private async list(): Promise<void> {
    const { items, resourceVersion } = await this.client.list(this.scope, { labelSelector: this.labelSelector });
    this.objects = new Map(items.map((item) => [slot(item), slim(item)]));
    this.resourceVersion = resourceVersion;
    this.onChange();
  }

  private async keepUp(): Promise<void> {
    for (let quiet = 0; ; quiet++) {
      try {
        if (await this.watchOnce()) quiet = 0;
      } catch (error) {
        if (!hasStatus(error, 410, 403, 405)) throw error;
        // Without the right to watch, listing now and then is the next best thing.
        if (error.status !== 410) await sleep(POLL_INTERVAL, this.client.signal);
        await this.list();
      }
      await sleep(backoff(quiet), this.client.signal);
    }
  }

  /** Whether the watch delivered anything. */
  private async watchOnce(): Promise<boolean> {
    const from = this.resourceVersion;
    for await (const { type, object } of this.client.watch(this.scope, from, this.labelSelector)) {
      if (type === 'ERROR') {
        if (numberAt(object, 'code') === 410) await this.list();
        break;
      }
      this.resourceVersion = object.metadata.resourceVersion ?? this.resourceVersion;
      if (type === 'BOOKMARK') continue;
      if (type === 'DELETED') this.objects.delete(slot(object));
      else this.objects.set(slot(object), slim(object));
      this.onChange(object);
    }
    return this.resourceVersion !== from;
  }
}

const slot = ({ metadata }: KubeObject) => `${metadata.namespace ?? ''}/${metadata.name}`;

function slim(object: KubeObject): KubeObject {
  object.metadata.managedFields = undefined;
  return object;
}
