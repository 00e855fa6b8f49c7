import type { Manifest } from '../../bundle/manifest.js';
import { hasStatus } from '../../kube/api-error.js';
import type { Client, ListScope, Selectors } from '../../kube/client.js';
import { EVENTS, PODS, REPLICA_SETS } from '../../kube/discovery.js';
import { Informer } from '../../kube/informer.js';
import type { ApiResource } from '../../kube/kinds.js';
import { RELEASE_LABEL } from '../../kube/labels.js';
import { keyOf, refOf, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { newController } from '../../system/cancellation.js';
import { cached, groupBy } from '../../system/collections.js';
import { warn } from '../../system/context.js';
import { stringAt } from '../../system/json.js';
import type { Cluster } from '../access.js';
import type { Children } from './pods.js';

/** Timers such as the grace period are looked at this often when nothing happens. */
const TICK = 250;
/** Changes that arrive together are judged together. */
const BATCH = 10;

/** When many apps end their windows together, one fresh list serves all that do so within this time. */
export const FRESH_ENOUGH = 1000;

/** Field selectors for events. */
export const WARNINGS = 'type=Warning';
export const KILLINGS = 'reason=Killing';

type EventSubject = Omit<ObjectRef, 'apiVersion'>;

/** The watches of one deploy: one per kind and namespace, shared by all apps. */
export class Observer {
  private readonly informers = new Map<string, Informer>();
  private readonly indexes = new Map<Informer, Map<string, KubeObject[]>>();
  private readonly deleted = new Map<string, KubeObject>();
  private readonly skipped = new Set<string>();
  private readonly stop: AbortController;
  private readonly client: Client;
  private wakers: (() => void)[] = [];
  private timer?: NodeJS.Timeout;
  private soon = false;
  private refreshed = { at: -Infinity, done: Promise.resolve() };
  /** When the deploy began, by the cluster's clock. */
  readonly began: number;

  constructor(private readonly cluster: Cluster) {
    this.stop = newController(cluster.context.signal);
    this.client = cluster.client.with({ signal: this.stop.signal });
    this.began = cluster.client.transport.serverTime();
  }

  /** The release's own objects in a scope. */
  owned(scope: ListScope): Informer {
    return this.informer(scope, { labelSelector: `${RELEASE_LABEL}=${this.cluster.release.id}` });
  }

  /** All objects of a kind in a namespace, whoever has made them. */
  all(resource: ApiResource, namespace: string | undefined): Informer {
    return this.informer({ resource, namespace });
  }

  /** One of the release's objects as it was when a watch saw it deleted. */
  lastStateOf(ref: ObjectRef): KubeObject | undefined {
    return this.deleted.get(keyOf(ref));
  }

  readonly children: Children = (kind, { metadata: { namespace, uid = '' } }) => {
    const informer = this.informer({ resource: kind === 'Pod' ? PODS : REPLICA_SETS, namespace });
    const ownerOf = (child: KubeObject) => stringAt(child.metadata, 'ownerReferences', 0, 'uid') ?? '';
    return this.lookUp(informer, ownerOf, uid).filter(({ metadata }) => !metadata.deletionTimestamp);
  };

  warningsAbout(ref: EventSubject): KubeObject[] {
    return this.eventsAbout(ref, WARNINGS);
  }

  /** It waits for the events from before the first question too. */
  async listedEventsAbout(ref: EventSubject, fieldSelector: string): Promise<KubeObject[]> {
    await this.events(ref, fieldSelector).listed;
    return this.eventsAbout(ref, fieldSelector);
  }

  /** Reads everything again, so that no verdict rests on a watch that has gone silent. A read of `maxAge` will do. */
  refresh(maxAge = 0): Promise<void> {
    if (performance.now() - this.refreshed.at >= maxAge) {
      const lists = [...this.informers.values()].map((informer) => informer.refresh());
      this.refreshed = { at: performance.now(), done: Promise.all(lists).then(() => undefined) };
    }
    return this.refreshed.done;
  }

  /** Says once what is not checked, if the pods of a namespace cannot be read. */
  async canSeePods(namespace: string | undefined): Promise<boolean> {
    const error = await this.podsListed(namespace);
    if (error) this.skip(`pods in namespace ${namespace ?? ''} crash or restart`, error);
    return !error;
  }

  /** Names a check that the credentials do not allow. Any other error is thrown. */
  skip(whether: string, error: unknown): void {
    if (!hasStatus(error, 403)) throw error;
    if (!this.skipped.has(whether)) warn(this.cluster.context, `Not checked whether ${whether}: ${error.message}`);
    this.skipped.add(whether);
  }

  /** Resolves when the pods of a namespace are known, or else with the reason why they cannot be read. */
  async podsListed(namespace: string | undefined): Promise<unknown> {
    const informers = [PODS, REPLICA_SETS].map((resource) => this.informer({ resource, namespace }));
    await Promise.all(informers.map(({ listed }) => listed));
    return informers.find(({ error }) => error)?.error;
  }

  /** Resolves after the next change, or the next tick. */
  async next(): Promise<void> {
    this.timer ??= setTimeout(this.wake, TICK);
    await new Promise<void>((resolve) => this.wakers.push(resolve));
    this.stop.signal.throwIfAborted();
  }

  [Symbol.dispose](): void {
    this.stop.abort();
    this.wake();
  }

  private eventsAbout(ref: EventSubject, fieldSelector: string): KubeObject[] {
    const subjectOf = (event: KubeObject) =>
      ['kind', 'name'].map((field) => stringAt(event, 'involvedObject', field)).join('/');
    return this.lookUp(this.events(ref, fieldSelector), subjectOf, `${ref.kind}/${ref.name}`);
  }

  /** Those about an object of the whole cluster are kept in `default`. */
  private events({ namespace = 'default' }: EventSubject, fieldSelector: string): Informer {
    return this.informer({ resource: EVENTS, namespace }, { fieldSelector });
  }

  private lookUp(informer: Informer, indexOf: (object: KubeObject) => string, key: string): KubeObject[] {
    informer.follow();
    return cached(this.indexes, informer, () => groupBy(informer.all(), indexOf)).get(key) ?? [];
  }

  private informer(scope: ListScope, selectors: Selectors = {}): Informer {
    const { resource, namespace } = scope;
    const key = [
      resource.apiVersion,
      resource.plural,
      namespace,
      selectors.labelSelector,
      selectors.fieldSelector,
    ].join(' ');
    return cached(this.informers, key, () => {
      const informer: Informer = new Informer(this.client, scope, selectors, (object, isDeleted) => {
        if (object && isDeleted && selectors.labelSelector) this.deleted.set(keyOf(refOf(object)), object);
        this.changed(informer);
      });
      return informer;
    });
  }

  private changed(informer: Informer): void {
    this.indexes.delete(informer);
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

/** A Job that removes itself may be gone by the time its deployer ends. Only a watch from before shows how it ended. */
export async function watchFromNow(manifests: Manifest[], observer: Observer): Promise<void> {
  for (const { ref, resource } of manifests) {
    const informer = resource && observer.owned({ resource, namespace: ref.namespace });
    await informer?.listed;
    informer?.follow();
  }
}
