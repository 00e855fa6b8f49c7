import type { Address } from '../../../kube/client.js';
import { PODS } from '../../../kube/discovery.js';
import type { Located } from '../../../kube/locate.js';
import { describeRef, type KubeObject } from '../../../kube/object.js';
import { cached } from '../../../system/collections.js';
import { info } from '../../../system/context.js';
import { at, stringAt } from '../../../system/json.js';
import type { ClusterApp } from '../access.js';
import { diagnose } from './diagnosis.js';
import type { Judge } from './judge.js';
import type { Observer } from './observer.js';
import { currentPods, revisionHashOf, troubleOf } from './pods.js';
import { failed, READY, UNOBSERVED, waiting, type Verdict } from './verdict.js';
import { pod as judgePod } from './workloads.js';

/** How long a controller is given to write a first status, or to withdraw an old one. */
const SETTLE = 2000;
/** Most waits are over before this, and then cost no watch of pods. */
const LOOK_CLOSER_AFTER = 1000;
const HAS_PODS = [
  'Deployment',
  'StatefulSet',
  'DaemonSet',
  'ReplicaSet',
  'ReplicationController',
  'Job',
  'Pod',
  'Rollout',
];

/** An object to wait for. */
export interface Subject extends Located {
  /** Its metadata, from after any write. */
  live?: KubeObject;
  /** When this deploy changed it, on the clock of `performance.now`. */
  changedAt?: number;
  source: () => KubeObject;
}

/** Follows one object until it is ready or has failed. */
export class Tracker {
  private readonly start = performance.now();
  private readonly troubledSince = new Map<string, number>();
  private stalledSince?: number;
  private polledAt = this.start;
  private latest?: KubeObject;
  private failingPod?: KubeObject;

  constructor(
    readonly subject: Subject,
    private readonly address: Address,
    private readonly judge: Judge,
    private readonly observer: Observer,
    private readonly app: ClusterApp,
  ) {}

  /** One of ready, waiting and failed. */
  async check(): Promise<Verdict> {
    const informer = this.observer.owned(this.address);
    await informer.listed;
    const watched = informer.error ? undefined : informer.get(this.address.namespace, this.address.name);
    if (watched) this.latest = watched;
    else if (!(await this.poll())) return this.vanished();
    const verdict = await this.weigh();
    if (verdict.state === 'waiting') informer.follow();
    return verdict;
  }

  /** The events and log lines that tell why it is not ready. */
  async explain(): Promise<string> {
    if (!this.latest) return '';
    await this.observer.podsListed(this.address.namespace);
    const unready = this.pods(this.latest).findLast((pod) => judgePod(pod).state !== 'ready');
    return diagnose(this.failingPod ?? unready ?? this.latest, this.app.client);
  }

  /** For an object that no watch shows. False if it does not exist. */
  private async poll(): Promise<boolean> {
    if (performance.now() - this.polledAt < LOOK_CLOSER_AFTER) return true;
    this.polledAt = performance.now();
    this.latest = await this.app.client.get(this.address);
    return this.latest !== undefined;
  }

  private vanished(): Verdict {
    const cleansUp = at(this.subject.source(), 'spec', 'ttlSecondsAfterFinished') !== undefined;
    return cleansUp ? READY : failed('it was deleted during the deploy');
  }

  private async weigh(): Promise<Verdict> {
    const { latest, subject } = this;
    const { uid, generation = 0 } = subject.live?.metadata ?? {};
    // A watch can lag behind our own write, and what it shows until then is the old generation's health.
    if (!latest || latest.metadata.uid !== uid || (latest.metadata.generation ?? 0) < generation) return UNOBSERVED;
    const verdict = this.judge(latest);
    const now = performance.now();
    this.stalledSince = verdict.state === 'stalled' ? (this.stalledSince ?? now) : undefined;
    if (this.stalledSince !== undefined) return (now - this.stalledSince > SETTLE ? failed : waiting)(verdict.detail);
    if (verdict.state === 'presumed') {
      const isFresh = subject.changedAt !== undefined && now - subject.changedAt < SETTLE;
      return isFresh && this.address.resource.hasStatus ? waiting(verdict.detail) : READY;
    }
    if (verdict.state !== 'waiting' || verdict === UNOBSERVED || now - this.start < LOOK_CLOSER_AFTER) return verdict;
    if (latest.kind === 'StatefulSet') await this.unblock(latest);
    return this.podVerdict(latest) ?? verdict;
  }

  private pods(workload: KubeObject): KubeObject[] {
    return HAS_PODS.includes(workload.kind) ? currentPods(workload, this.observer.children) : [];
  }

  private podVerdict(workload: KubeObject): Verdict | undefined {
    let verdict: Verdict | undefined;
    for (const pod of this.pods(workload)) {
      const trouble = troubleOf(pod);
      // A Job retries its crashes up to its own backoffLimit.
      if (!trouble || (workload.kind === 'Job' && trouble.reason === 'CrashLoopBackOff')) continue;
      const since = cached(this.troubledSince, pod.metadata.uid ?? '', () => performance.now());
      const detail = `container ${trouble.container} of pod ${pod.metadata.name} is in ${trouble.reason}`;
      verdict = waiting(detail);
      if (performance.now() - since < this.app.options.grace) continue;
      this.failingPod = pod;
      return failed(trouble.message ? `${detail}: ${trouble.message}` : detail);
    }
    return verdict;
  }

  /** A StatefulSet waits for ever on a broken pod of an earlier template, even after the template has been fixed. */
  private async unblock(set: KubeObject): Promise<void> {
    if (at(set, 'spec', 'updateStrategy', 'rollingUpdate', 'partition')) return;
    for (const pod of this.observer.children('Pod', set)) {
      const isOutdated = revisionHashOf(pod) !== stringAt(set, 'status', 'updateRevision');
      if (!isOutdated || !troubleOf(pod)) continue;
      await this.app.client.delete({ resource: PODS, ...pod.metadata }, { uid: pod.metadata.uid }).then(
        () =>
          info(
            this.app.context,
            `Deleted the broken pod ${pod.metadata.name}, which held up ${describeRef(this.subject.ref)}.`,
          ),
        () => undefined,
      );
      // Marked in our copy, so that it is tried once.
      pod.metadata.deletionTimestamp = new Date().toISOString();
    }
  }
}
