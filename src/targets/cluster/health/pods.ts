import { conditionOf } from '../../../kube/conditions.js';
import { annotationOf, labelOf, type KubeObject } from '../../../kube/object.js';
import { objectsAt, stringAt } from '../../../system/json.js';
import { redact } from '../../../system/redact.js';

/** A container that will not start by waiting alone. */
export interface Trouble {
  container: string;
  reason: string;
  message: string;
}

export const HAS_PODS = [
  'Deployment',
  'StatefulSet',
  'DaemonSet',
  'ReplicaSet',
  'ReplicationController',
  'Job',
  'Pod',
  'Rollout',
];

const REASONS = new Set([
  'CrashLoopBackOff',
  'CreateContainerConfigError',
  'CreateContainerError',
  'ErrImageNeverPull',
  'ErrImagePull',
  'ImagePullBackOff',
  'InvalidImageName',
  'RunContainerError',
]);

export function containerStatuses(pod: KubeObject) {
  return [...objectsAt(pod, 'status', 'initContainerStatuses'), ...objectsAt(pod, 'status', 'containerStatuses')];
}

export function troubleOf(pod: KubeObject): Trouble | undefined {
  for (const status of containerStatuses(pod)) {
    const reason = stringAt(status, 'state', 'waiting', 'reason') ?? '';
    const message = redact(stringAt(status, 'state', 'waiting', 'message') ?? '');
    if (REASONS.has(reason)) return { container: stringAt(status, 'name') ?? '', reason, message };
  }
  return undefined;
}

export const describeTrouble = (pod: KubeObject, { container, reason }: Trouble) =>
  `container ${container} of pod ${pod.metadata.name} is in ${reason}`;

/** Why no node takes a pod. */
export function whyUnscheduled(pod: KubeObject): string | undefined {
  const scheduled = conditionOf(pod, 'PodScheduled');
  return scheduled?.status === 'False' ? `pod ${pod.metadata.name}: ${scheduled.text}` : undefined;
}

/** The objects of a namespace that have a given owner. */
export type Children = (kind: 'Pod' | 'ReplicaSet', owner: KubeObject) => KubeObject[];

const REVISION = 'deployment.kubernetes.io/revision';
export const revisionHashOf = (pod: KubeObject) => labelOf(pod, 'controller-revision-hash');

/** The pods of a workload's current template. The crashes of older ones are often what the deploy is about to fix. */
export function currentPods(workload: KubeObject, children: Children): KubeObject[] {
  const own = () => children('Pod', workload);
  const podsOfSets = (isCurrent: (set: KubeObject) => boolean) => {
    return children('ReplicaSet', workload)
      .filter(isCurrent)
      .flatMap((set) => children('Pod', set));
  };
  switch (workload.kind) {
    case 'Pod':
      return [workload];
    case 'Deployment':
      return podsOfSets((set) => annotationOf(set, REVISION) === annotationOf(workload, REVISION));
    case 'Rollout':
      return podsOfSets(
        (set) => labelOf(set, 'rollouts-pod-template-hash') === stringAt(workload, 'status', 'currentPodHash'),
      );
    case 'StatefulSet':
      return own().filter((pod) => revisionHashOf(pod) === stringAt(workload, 'status', 'updateRevision'));
    case 'DaemonSet': {
      const generation = annotationOf(workload, 'deprecated.daemonset.template.generation');
      return own().filter((pod) => labelOf(pod, 'pod-template-generation') === generation);
    }
    default:
      return own();
  }
}
