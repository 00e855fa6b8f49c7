import type { Address } from '../../../kube/client.js';
import { PODS } from '../../../kube/discovery.js';
import { isJob, removesItself } from '../../../kube/jobs.js';
import type { Located } from '../../../kube/locate.js';
import { describeRef, type KubeObject } from '../../../kube/object.js';
import { cached } from '../../../system/collections.js';
import { info } from '../../../system/context.js';
import { at, stringAt } from '../../../system/json.js';
import type { ClusterApp } from '../access.js';
import { diagnose } from './diagnosis.js';
import type { Judge } from './judge.js';
import type { Observer } from './observer.js';
import { currentPods, describeTrouble, HAS_PODS, revisionHashOf, troubleOf } from './pods.js';
import { DELETED_EARLY, endOfJob } from './vanished.js';
import { failed, heldUp, READY, UNOBSERVED, waiting, type Verdict } from './verdict.js';
import { timeOfLastWrite, warningsOf, whyPodsAreMissing, type Warning } from './warnings.js';
import { pod as judgePod } from './workloads.js';

/** How long a controller is given to write a first status, or to withdraw an old one. */
const SETTLE = 2000;
/** Most waits are over before this, and then cost no watch of pods. */
const LOOK_CLOSER_AFTER = 1000;

/** An object to wait for. */
export interface Subject extends Located {
  /** Its metadata, from after any write. */
  live?: KubeObject;
  /** When this deploy changed it, on the clock of `performance.now`. */
  changedAt?: number;
  source: () => KubeObject;
  /** This deploy wrote it. It may then be gone before `live` was read, and `replaces` is the UID that it does not have. */
  isWritten?: boolean;
  replaces?: string;
  /** In place of the one for its kind. */
  judge?: Judge;
  onReady?: (verdict: Verdict) => void;
}

/** Follows one object until it is ready or has failed. */
export class Tracker {
  private readonly start = performance.now();
  private readonly troubledSince = new Map<string, number>();
  private stalledSince?: number;
  private polledAt = this.start;
  private latest?: KubeObject;
  private failingPod?: KubeObject;
  private missingSince?: number;
  private wasSeen = false;
  private readonly shownWarnings = new Set<string>();

  constructor(
    readonly subject: Subject,
    private readonly address: Address,
    private readonly judge: Judge,
    private readonly observer: Observer,
    private readonly app: ClusterApp,
  ) {}

  /** One of ready, waiting and failed. If it `isFinal`, nothing is put off until a later check. */
  async check(isFinal = false): Promise<Verdict> {
    const informer = this.observer.owned(this.address);
    await informer.listed;
    const watched = informer.error ? undefined : informer.get(this.address.namespace, this.address.name);
    if (watched) this.latest = watched;
    else if (!(await this.poll(isFinal || this.lastState() !== undefined))) return this.vanished();
    this.missingSince = undefined;
    this.wasSeen ||= this.latest !== undefined;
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
  private async poll(now: boolean): Promise<boolean> {
    if (!now && performance.now() - this.polledAt < LOOK_CLOSER_AFTER) return this.missingSince === undefined;
    this.polledAt = performance.now();
    this.latest = await this.app.client.get(this.address);
    return this.latest !== undefined;
  }

  private readonly isThisOne = (uid: string | undefined) =>
    this.subject.live ? uid === this.subject.live.metadata.uid : uid !== this.subject.replaces;

  private lastState(): KubeObject | undefined {
    const last = this.observer.lastStateOf(this.subject.ref);
    return last && this.isThisOne(last.metadata.uid) ? last : undefined;
  }

  /** Only what had finished may be gone. */
  private async vanished(): Promise<Verdict> {
    const { ref, source, isWritten } = this.subject;
    const [last, cleansUp] = [this.lastState(), removesItself(source())];
    if (!cleansUp && !isJob(ref)) return failed('it was deleted during the deploy');
    if (last) {
      const { state, detail } = this.judge(last);
      return state === 'waiting' ? DELETED_EARLY : ['failed', 'stalled'].includes(state) ? failed(detail) : READY;
    }
    if (!isJob(ref)) return READY;
    const ending = await endOfJob(this.address, this.isThisOne, this.app.client);
    // One that an earlier deploy started, and that we never saw running, has had its time.
    if (ending ?? (cleansUp && !isWritten && !this.wasSeen)) return ending ?? READY;
    // Events, and a watch's last word, come a moment after the fact.
    this.missingSince ??= performance.now();
    return performance.now() - this.missingSince < SETTLE ? waiting('it is gone') : DELETED_EARLY;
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
    if (HAS_PODS.includes(latest.kind)) await this.observer.podsListed(this.address.namespace);
    if (latest.kind === 'StatefulSet') await this.unblock(latest);
    const unready = this.pods(latest).filter((pod) => judgePod(pod).state !== 'ready');
    const warnings = await warningsOf(
      latest,
      unready,
      timeOfLastWrite(subject.live ?? latest),
      this.observer,
      this.app.client,
    );
    this.showOnce(warnings);
    const cause = whyPodsAreMissing(latest, unready, warnings);
    return this.podVerdict(latest) ?? (cause ? heldUp(`${verdict.detail} (${cause})`) : verdict);
  }

  private showOnce(warnings: Warning[]): void {
    for (const { key, about, text } of warnings) {
      if (!this.shownWarnings.has(key)) info(this.app.context, `${this.app.app}: Warning about ${about}: ${text}`);
      this.shownWarnings.add(key);
    }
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
      const detail = describeTrouble(pod, trouble);
      verdict = heldUp(detail);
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
