import type { Client, Scope } from '../../../kube/client.js';
import { PODS, REPLICA_SETS } from '../../../kube/discovery.js';
import { Informer } from '../../../kube/informer.js';
import { RELEASE_LABEL } from '../../../kube/marks.js';
import type { KubeObject } from '../../../kube/object.js';
import { newController } from '../../../system/cancellation.js';
import { cached, groupBy } from '../../../system/collections.js';
import { stringAt } from '../../../system/json.js';
import type { Cluster } from '../access.js';
import type { Children } from './pods.js';

/** Timers such as the grace period are looked at this often when nothing happens. */
const TICK = 250;
/** Changes that arrive together are judged together. */
const BATCH = 10;

/** The watches of one deploy: one per kind and namespace, shared by all apps. */
export class Observer {
  private readonly informers = new Map<string, Informer>();
  private readonly byOwner = new Map<Informer, Map<string, KubeObject[]>>();
  private readonly stop: AbortController;
  private readonly client: Client;
  private wakers: (() => void)[] = [];
  private timer?: NodeJS.Timeout;
  private soon = false;

  constructor(private readonly cluster: Cluster) {
    this.stop = newController(cluster.context.signal);
    this.client = cluster.client.with({ signal: this.stop.signal });
  }

  /** The release's own objects in a scope. */
  owned(scope: Scope): Informer {
    return this.informer(scope, `${RELEASE_LABEL}=${this.cluster.release.id}`);
  }

  readonly children: Children = (kind, { metadata: { namespace, uid = '' } }) => {
    const informer = this.informer({ resource: kind === 'Pod' ? PODS : REPLICA_SETS, namespace });
    informer.follow();
    const ownerOf = (child: KubeObject) => stringAt(child.metadata, 'ownerReferences', 0, 'uid') ?? '';
    const children = cached(this.byOwner, informer, () => groupBy(informer.all(), ownerOf)).get(uid) ?? [];
    return children.filter(({ metadata }) => !metadata.deletionTimestamp);
  };

  /** Resolves when the pods of a namespace are known, or known to be unreadable. */
  async podsListed(namespace: string | undefined): Promise<void> {
    await Promise.all([PODS, REPLICA_SETS].map((resource) => this.informer({ resource, namespace }).listed));
  }

  /** Resolves after the next change, or the next tick. */
  async next(): Promise<void> {
    this.timer ??= setTimeout(this.wake, TICK);
    await new Promise<void>((resolve) => this.wakers.push(resolve));
    this.stop.signal.throwIfAborted();
  }

  close(): void {
    this.stop.abort();
    this.wake();
  }

  private informer(scope: Scope, selector?: string): Informer {
    const key = [scope.resource.apiVersion, scope.resource.plural, scope.namespace, selector].join(' ');
    return cached(this.informers, key, () => {
      const informer: Informer = new Informer(this.client, scope, selector, () => this.changed(informer));
      return informer;
    });
  }

  private changed(informer: Informer): void {
    this.byOwner.delete(informer);
    if (this.soon) return;
    this.soon = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(this.wake, BATCH);
  }

  private readonly wake = () => {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.soon = false;
    for (const wake of this.wakers.splice(0)) wake();
  };
}
