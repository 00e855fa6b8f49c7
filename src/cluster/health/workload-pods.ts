import { PODS } from '../../kube/discovery.js';
import { isJob } from '../../kube/kinds.js';
import { conditionOf, describeRef, refOf, type KubeObject } from '../../kube/object.js';
import { isStatefulSet } from '../../kube/volumes.js';
import { cached } from '../../system/collections.js';
import { info, warn } from '../../system/context.js';
import { messageOf } from '../../system/errors.js';
import { at, numberAt, stringAt } from '../../system/json.js';
import { formatDuration } from '../../system/time.js';
import type { ClusterApp } from '../access.js';
import { failsLiveness } from './liveness.js';
import type { Observer } from './observer.js';
import { PodHistory, type OpenTrouble } from './pod-history.js';
import {
  containerStatuses,
  countOfPods,
  currentPods,
  exceededOwnLimit,
  isLost,
  isReady,
  phaseOf,
  restartsOf,
  revisionHashOf,
} from './pods.js';
import { whyDown } from './troubles.js';
import { failed, heldUp, READY, type Verdict } from './verdict.js';

export interface PodRules {
  stableFor: number;
  /** The deploy has changed its app, or one that it waits for. */
  hasChanges?: boolean;
}

/** Judges one workload by its pods, which tell more than its status: whether they stay up, and what keeps them down. */
export class WorkloadPods {
  private readonly histories = new Map<string | undefined, PodHistory>();
  /** The pods with which it became ready. Those that an HPA or a drain adds later do not prolong the window. */
  private watched = new Set<string | undefined>();
  private readySince?: number;
  private minReady = 0;
  private readonly announced = new Set<string>();
  private readonly deleted = new Set<string | undefined>();
  /** The pod that the latest verdict is about. */
  culprit?: KubeObject;

  constructor(
    private readonly rules: PodRules,
    private readonly observer: Observer,
    private readonly app: ClusterApp,
  ) {}

  /** Its current pods that run, or should. */
  living(workload: KubeObject): KubeObject[] {
    const pods = currentPods(workload, this.observer.children);
    return pods.filter((pod) => !isLost(pod) && !['Succeeded', 'Failed'].includes(phaseOf(pod)));
  }

  /** `own` is the verdict by its status, and is ready or waiting. */
  async judge(workload: KubeObject, own: Verdict): Promise<Verdict> {
    const canSeePods = await this.observer.canSeePods(workload.metadata.namespace);
    const now = performance.now();
    if (!canSeePods) return this.byStatusAlone(own, now);

    const evicted = currentPods(workload, this.observer.children).find(
      (pod) => exceededOwnLimit(pod) && (this.histories.has(pod.metadata.uid) || !this.isEarlier(pod)),
    );
    this.culprit = evicted;
    if (evicted && !isJob(workload)) return failed(whyDown(evicted) ?? '');

    const pods = this.living(workload);
    this.minReady = (numberAt(workload, 'spec', 'minReadySeconds') ?? 0) * 1000;
    const failing = await Promise.all(pods.map((pod) => this.failsLiveness(pod)));
    pods.forEach((pod, index) => this.historyOf(pod).update(pod, now, failing[index]));
    if (own.state === 'waiting') await this.replaceStuckPods(workload, pods);
    return this.byTroubles(workload, pods, now) ?? this.byStability(workload, pods, own, now);
  }

  private async failsLiveness(pod: KubeObject): Promise<boolean> {
    // One that has run since before the deploy, and never had to restart, has passed its probe.
    if (this.rules.stableFor === 0 || (this.isEarlier(pod) && !containerStatuses(pod).some(restartsOf))) return false;
    return failsLiveness(pod, this.app.client.transport.serverTime(), this.observer);
  }

  private isEarlier({ metadata }: KubeObject): boolean {
    // The time is cut to the second.
    return Date.parse(stringAt(metadata, 'creationTimestamp') ?? '') + 1000 <= this.observer.began;
  }

  private historyOf(pod: KubeObject): PodHistory {
    return cached(this.histories, pod.metadata.uid, () => {
      const clusterTime = this.isEarlier(pod) ? this.app.client.transport.serverTime() : undefined;
      return new PodHistory({ stableFor: this.rules.stableFor, minReady: this.minReady }, clusterTime);
    });
  }

  private byTroubles(workload: KubeObject, pods: KubeObject[], now: number): Verdict | undefined {
    const { grace } = this.app.options;
    // A Job retries its crashes up to its own backoffLimit, and a Pod that is never restarted fails by itself.
    const countsCrashes = !isJob(workload) && at(workload, 'spec', 'restartPolicy') !== 'Never';
    const all = pods
      .flatMap((pod) => this.historyOf(pod).troubles.map((trouble) => ({ pod, ...trouble })))
      .filter(({ kind, isFatal }) => countsCrashes || kind !== 'crash' || isFatal);
    const hopeless = all.find(({ isFatal, isDown, since = Infinity }) => isDown && (isFatal || now - since >= grace));
    const worst = hopeless ?? all.find(({ isDown }) => isDown) ?? all[0];
    if (!worst) return undefined;
    this.culprit = worst.pod;
    if (hopeless) return failed(worst.text);
    this.announce(worst);
    this.watched.clear();
    return { ...heldUp(worst.text), isRecovering: all.every(({ pod }) => isReady(pod)) };
  }

  private announce({ container, kind, text, since }: OpenTrouble): void {
    const key = `${container} ${kind}`;
    if (since === undefined || this.announced.has(key)) return;
    this.announced.add(key);
    const { context, app, options } = this.app;
    info(context, `${app}: ${text.replace(/\.$/, '')}. It has ${formatDuration(options.grace)} to recover.`);
  }

  private byStability(workload: KubeObject, pods: KubeObject[], own: Verdict, now: number): Verdict {
    if (isJob(workload) || this.rules.stableFor === 0) return own;
    let watched = pods.filter(({ metadata }) => this.watched.has(metadata.uid));
    if (watched.length === 0 || !watched.every(isReady)) {
      this.watched.clear();
      if (own.state !== 'ready') return own;
      // The watch of pods may be behind that of their workload.
      if (pods.length < countOfPods(workload) || !pods.every(isReady)) return this.settling(own);
      watched = pods;
      this.watched = new Set(pods.map(({ metadata }) => metadata.uid));
    }
    const ready = own.state === 'ready' ? own : READY;
    return watched.every((pod) => this.historyOf(pod).isStable(now)) ? ready : this.settling(ready);
  }

  private byStatusAlone(own: Verdict, now: number): Verdict {
    this.readySince = own.state === 'ready' ? (this.readySince ?? now) : undefined;
    const isSettling = this.rules.hasChanges && now - (this.readySince ?? -Infinity) < this.rules.stableFor;
    return isSettling ? this.settling(own) : own;
  }

  private settling(ready: Verdict): Verdict {
    const detail = `its pods have to stay ready for ${formatDuration(this.rules.stableFor)}`;
    return { ...ready, state: 'settling', detail: ready.isPaused ? ready.detail : detail };
  }

  /** Whether a pod of an earlier template is stuck. One of the stable version may be unready for a moment. */
  private holdsUp(set: KubeObject, pod: KubeObject): boolean {
    const [update, stable] = ['updateRevision', 'currentRevision'].map((field) => stringAt(set, 'status', field));
    const partition = numberAt(set, 'spec', 'updateStrategy', 'rollingUpdate', 'partition') ?? 0;
    const ordinal = Number(pod.metadata.name.split('-').at(-1)) - (numberAt(set, 'spec', 'ordinals', 'start') ?? 0);
    if (isReady(pod) || revisionHashOf(pod) === update || ordinal < partition) return false;
    const unreadySince = conditionOf(pod, 'Ready')?.time ?? stringAt(pod.metadata, 'creationTimestamp');
    const wasUnready = Date.parse(unreadySince ?? '') <= this.observer.began;
    return revisionHashOf(pod) !== stable || wasUnready || whyDown(pod) !== undefined;
  }

  /**
   * A StatefulSet waits for ever on an unready pod of an earlier template. And a pod that is in a back-off from before the
   * deploy would not try what the deploy has mended for up to five minutes.
   */
  private async replaceStuckPods(workload: KubeObject, current: KubeObject[]): Promise<void> {
    const outdated = isStatefulSet(workload)
      ? this.observer.children('Pod', workload).filter((pod) => this.holdsUp(workload, pod))
      : [];
    const isBackingOff = (pod: KubeObject) =>
      this.historyOf(pod).troubles.some(({ since, isDown, isFatal }) => since === undefined && isDown && !isFatal);
    const isReplaceable = this.rules.hasChanges && !['Pod', 'Job'].includes(workload.kind);
    for (const pod of [...outdated, ...(isReplaceable ? current.filter(isBackingOff) : [])]) {
      const { name, uid } = pod.metadata;
      if (this.deleted.has(uid)) continue;
      this.deleted.add(uid);
      const what = `the broken pod ${name}, which held up ${describeRef(refOf(workload))}`;
      await this.app.client.delete({ resource: PODS, ...pod.metadata }, { uid }).then(
        () => info(this.app.context, `Deleted ${what}.`),
        (error: unknown) => warn(this.app.context, `Could not delete ${what}: ${messageOf(error)}`),
      );
    }
  }
}
