import type { Address } from '../../kube/client.js';
import { isJob, removesItself } from '../../kube/kinds.js';
import type { Located } from '../../kube/kinds.js';
import { describeRef, refOf, type KubeObject } from '../../kube/object.js';
import { info, warn } from '../../system/context.js';
import { at, byText, stringAt } from '../../system/json.js';
import type { ClusterApp } from '../access.js';
import { diagnose } from './diagnosis.js';
import { isGateway, isRoute } from './gateways.js';
import type { Judge } from './judge.js';
import type { Observer } from './observer.js';
import { currentPods, HAS_PODS, isReady, phaseOf } from './pods.js';
import { lastCrashOf, whyDown } from './troubles.js';
import { DELETED_EARLY, endOfJob } from './vanished.js';
import { CONTROLLER_LAG, failed, heldUp, READY, UNOBSERVED, waiting, type Verdict } from './verdict.js';
import { timeOfLastWrite, warningsOf, whyPodsAreMissing, type Warning } from './warnings.js';
import { WorkloadPods, type PodRules } from './workload-pods.js';
import { fitsNoNode } from './workloads.js';

/** A Gateway's controller may batch its work for some seconds. */
const GATEWAY_LAG = 5000;
/** Many waits are over before this, and then cost no watch of events. */
const LOOK_CLOSER_AFTER = 1000;

/** From then on, the progress shows the probe that a starting pod fails. */
const SLOW_START = 60_000;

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
  /** Whether the bundle pauses it, or leaves that to others. */
  mayBePaused?: () => boolean;
  /** In place of the one for its kind. */
  judge?: Judge;
  onReady?: (verdict: Verdict) => void;
}

/** Follows one object until it is ready or has failed. */
export class Tracker {
  private readonly start = performance.now();
  private readonly pods: WorkloadPods;
  private stalledSince?: number;
  private polledAt = this.start;
  private latest?: KubeObject;
  private missingSince?: number;
  private wasSeen = false;
  private readonly shownWarnings = new Set<string>();

  constructor(
    readonly subject: Subject,
    private readonly address: Address,
    private readonly judge: Judge,
    private readonly rules: PodRules,
    private readonly observer: Observer,
    private readonly app: ClusterApp,
  ) {
    this.pods = new WorkloadPods(rules, observer, app);
  }

  /** One of ready, settling, waiting and failed. If it `isFinal`, nothing is put off until a later check. */
  async check(isFinal = false): Promise<Verdict> {
    const informer = this.observer.owned(this.address);
    await informer.listed;
    const watched = informer.error ? undefined : informer.get(this.address.namespace, this.address.name);
    if (watched) this.latest = watched;
    else if (!(await this.poll(isFinal || this.lastState() !== undefined))) return this.vanished();
    this.missingSince = undefined;
    this.wasSeen ||= this.latest !== undefined;
    const verdict = await this.weigh();
    if (verdict.state !== 'ready') informer.follow();
    else if (this.subject.changedAt !== undefined && this.latest && fitsNoNode(this.latest))
      warn(
        this.app.context,
        `${describeRef(this.subject.ref)} has no pods, because it fits no node. Check its node selector, affinity and tolerations.`,
      );
    return verdict;
  }

  /** A verdict's detail with its cause, and below that the events and log lines. */
  async explain({ detail, hasCause }: Verdict): Promise<string> {
    if (!this.latest) return detail;
    const pod = this.pods.culprit ?? (await this.suspect(this.latest));
    const { probe, warning, details } = await diagnose(pod ?? this.latest, this.app.client);
    const down = pod && !this.pods.culprit ? (whyDown(pod) ?? lastCrashOf(pod)) : undefined;
    const causes = [down, probe].filter(Boolean);
    if (causes.length === 0 && pod && !this.pods.culprit && !hasCause && warning) causes.push(warning);
    return detail + (causes.length > 0 ? ` (${causes.join('; ')})` : '') + details;
  }

  /** The newest pod that is not well, and before others one that is down. */
  private async suspect(workload: KubeObject): Promise<KubeObject | undefined> {
    if (!HAS_PODS.includes(workload.kind)) return undefined;
    await this.observer.podsListed(this.address.namespace);
    const createdAt = ({ metadata }: KubeObject) => stringAt(metadata, 'creationTimestamp') ?? '';
    const isTask = isJob(workload) || workload.kind === 'Pod';
    const living = this.pods.living(workload);
    // Pods that were evicted stay in the list, and tell something only if none has taken their place.
    const pods = (isTask || living.length === 0 ? currentPods(workload, this.observer.children) : living)
      .filter((pod) => phaseOf(pod) !== 'Succeeded')
      .sort((a, b) => byText(createdAt(a), createdAt(b)));
    const hasWarnings = (pod: KubeObject) => this.observer.warningsAbout(refOf(pod)).length > 0;
    const signs = [whyDown, (pod: KubeObject) => !isReady(pod), lastCrashOf, hasWarnings];
    return signs.map((sign) => pods.findLast(sign)).find(Boolean);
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
    return performance.now() - this.missingSince < CONTROLLER_LAG ? waiting('it is gone') : DELETED_EARLY;
  }

  private async weigh(): Promise<Verdict> {
    const { latest, subject } = this;
    const { uid, generation = 0 } = subject.live?.metadata ?? {};
    // A watch can lag behind our own write, and what it shows until then is the old generation's health.
    if (!latest || latest.metadata.uid !== uid || (latest.metadata.generation ?? 0) < generation) return UNOBSERVED;
    const own = this.byStatus(latest);
    if (own === UNOBSERVED || own.state === 'failed') return own;
    const isEarly = performance.now() - this.start < LOOK_CLOSER_AFTER;
    const hasWindow = this.rules.stableFor > 0 && !isJob(latest);
    const hasPods = HAS_PODS.includes(latest.kind) && at(latest, 'spec', 'replicas') !== 0;
    const needsPods = hasPods && (hasWindow || (own.state === 'waiting' && !isEarly));
    const verdict = needsPods ? await this.pods.judge(latest, own) : own;
    if (isEarly || verdict.state !== 'waiting') return verdict;

    const unready = hasPods ? this.pods.living(latest).filter((pod) => !isReady(pod)) : [];
    const since = timeOfLastWrite(subject.live ?? latest);
    const warnings = await warningsOf(latest, unready, since, this.observer, this.app.client);
    // A probe is meant to fail while its pod starts.
    this.showOnce(warnings.filter(({ isOfStartingPod }) => !isOfStartingPod));
    const isSlow = performance.now() - this.start > SLOW_START;
    const hint = isSlow ? warnings.findLast(({ isOfStartingPod }) => isOfStartingPod)?.text : undefined;
    const cause = verdict.hasCause ? undefined : whyPodsAreMissing(latest, unready, warnings);
    return cause ? heldUp(`${verdict.detail} (${cause})`) : { ...verdict, hint };
  }

  /** One of ready, waiting and failed, by what its controller says and has had time to say. */
  private byStatus(latest: KubeObject): Verdict {
    const { ref, changedAt = -Infinity, mayBePaused } = this.subject;
    const verdict = this.judge(latest);
    const now = performance.now();
    // What got stuck before this deploy began may be what the deploy mends.
    const isStalled = verdict.state === 'stalled' && !((verdict.stuckSince ?? Infinity) < this.observer.began);
    this.stalledSince = isStalled ? (this.stalledSince ?? now) : undefined;
    switch (verdict.state) {
      case 'stalled':
        if (!isStalled) return waiting('no progress yet');
        return (now - (this.stalledSince ?? now) > CONTROLLER_LAG ? failed : waiting)(verdict.detail);
      case 'presumed': {
        const isFresh = now - changedAt < (isRoute(ref) || isGateway(ref) ? GATEWAY_LAG : CONTROLLER_LAG);
        return isFresh && this.address.resource.hasStatus ? waiting(verdict.detail) : READY;
      }
      // It must not hold up the app that brings its backend. `checkTraffic` comes back to it.
      case 'rejected':
        return READY;
      default:
        return verdict.isPaused && ref.kind === 'Deployment' && mayBePaused?.() === false
          ? heldUp('someone has paused it during the deploy')
          : verdict;
    }
  }

  private showOnce(warnings: Warning[]): void {
    for (const { key, about, text } of warnings) {
      if (!this.shownWarnings.has(key)) info(this.app.context, `${this.app.app}: Warning about ${about}: ${text}`);
      this.shownWarnings.add(key);
    }
  }
}
