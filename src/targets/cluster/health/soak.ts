// Watches pods that have become ready for any sign that they do not stay so.
import { conditionOf } from '../../../kube/conditions.js';
import { addressOf, type Located } from '../../../kube/locate.js';
import type { KubeObject } from '../../../kube/object.js';
import { failure, messageOf } from '../../../system/errors.js';
import { numberAt, objectsAt, stringAt } from '../../../system/json.js';
import type { ClusterApp } from '../access.js';
import { diagnose } from './diagnosis.js';
import type { Observer } from './observer.js';
import { containerStatuses, currentPods } from './pods.js';

const readySince = (pod: KubeObject) => {
  const ready = objectsAt(pod, 'status', 'conditions').find(({ type }) => type === 'Ready');
  return ready?.status === 'True' ? (stringAt(ready, 'lastTransitionTime') ?? '') : undefined;
};

/** What has gone wrong with a pod between two looks at it. */
export function setbackBetween(before: KubeObject, now: KubeObject): string | undefined {
  const pod = `pod ${now.metadata.name}`;
  for (const status of containerStatuses(now)) {
    const earlier = containerStatuses(before).find(({ name }) => name === status.name);
    const hasRestarted = (numberAt(status, 'restartCount') ?? 0) > (numberAt(earlier, 'restartCount') ?? 0);
    const container = `container ${stringAt(status, 'name') ?? ''} of ${pod}`;
    const ends = hasRestarted ? ['state', 'lastState'] : ['state'];
    if (ends.some((state) => stringAt(status, state, 'terminated', 'reason') === 'OOMKilled'))
      return `${container} was killed because it ran out of memory`;
    if (hasRestarted) return `${container} has restarted`;
  }
  // The time also tells of a loss that was over before anyone looked.
  if (readySince(before) === undefined || readySince(before) === readySince(now)) return undefined;
  const { status, text } = conditionOf(now, 'Ready') ?? {};
  return `${pod} has lost its readiness${status !== 'True' && text ? ` (${text})` : ''}`;
}

/** The running pods of some workloads. One that is deleted, as by an HPA or a drain, has not failed. */
export class PodWatch {
  private readonly seen = new Map<string | undefined, KubeObject>();

  constructor(
    private readonly workloads: Located[],
    private readonly observer: Observer,
    private readonly app: ClusterApp,
  ) {}

  async pods(): Promise<KubeObject[]> {
    const lists = this.workloads.map(async (workload) => {
      if (!workload.resource) return [];
      const address = addressOf(workload, workload.resource);
      const informer = this.observer.owned(address);
      const [unreadable] = await Promise.all([this.observer.podsListed(address.namespace), informer.listed]);
      const error = unreadable ?? informer.error;
      if (error) throw failure('verify-failed', `The app's pods cannot be watched: ${messageOf(error)}`, error);
      informer.follow();
      const live = informer.get(address.namespace, address.name);
      return live ? currentPods(live, this.observer.children) : [];
    });
    return (await Promise.all(lists)).flat().filter((pod) => stringAt(pod, 'status', 'phase') !== 'Succeeded');
  }

  /** Fails if a pod has had a setback since the last call. */
  async check(): Promise<void> {
    for (const pod of await this.pods()) {
      const before = this.seen.get(pod.metadata.uid);
      const setback = before && before !== pod && setbackBetween(before, pod);
      if (setback) throw failure('verify-failed', `The soak failed: ${setback}${await diagnose(pod, this.app.client)}`);
      this.seen.set(pod.metadata.uid, pod);
    }
  }
}
