// The cluster's Warning events about a workload, its pods and their claims.
import type { Client } from '../../kube/client.js';
import { managedFieldsOf } from '../../kube/field-managers.js';
import { refOf, type KubeObject } from '../../kube/object.js';
import { byText, objectsAt, stringAt } from '../../system/json.js';
import { filterFor, messageOfEvent } from '../pod-logs.js';
import type { Observer } from './observer.js';
import { containerStatuses, restartsOf, whyUnscheduled } from './pods.js';

export interface Warning {
  /** The same for each repetition, and for each pod of a workload. */
  key: string;
  about: string;
  reason: string;
  text: string;
  /** It tells of a failed probe, and no container was restarted for that. */
  isOfStartingPod: boolean;
}

/** When an event last happened, by the cluster's clock. */
export const timeOfEvent = (event: KubeObject) =>
  stringAt(event, 'series', 'lastObservedTime') ??
  stringAt(event, 'lastTimestamp') ??
  stringAt(event, 'eventTime') ??
  stringAt(event.metadata, 'creationTimestamp') ??
  '';

/** When an object was last written, other than its status, by the same clock. */
export function timeOfLastWrite(object: KubeObject): string {
  const writes = managedFieldsOf(object).filter(({ subresource }) => !subresource);
  return (
    [object.metadata.creationTimestamp, ...writes.map(({ time }) => time)]
      .map((time) => stringAt(time) ?? '')
      .sort()
      .at(-1) ?? ''
  );
}

const claimsOf = (pod: KubeObject) =>
  objectsAt(pod, 'spec', 'volumes').flatMap((volume) => stringAt(volume, 'persistentVolumeClaim', 'claimName') ?? []);

/** No node takes them, or a quota or policy keeps them from being made. */
export function whyPodsAreMissing(
  workload: KubeObject,
  unready: KubeObject[],
  warnings: Warning[],
): string | undefined {
  // A Deployment says the latter in its own status. The other kinds only send events, which stay when it is over.
  const mayBeRefused = workload.kind !== 'Deployment' && unready.length === 0;
  if (mayBeRefused) return warnings.findLast(({ reason }) => reason === 'FailedCreate')?.text;
  return unready.map(whyUnscheduled).find(Boolean);
}

/** About an object, its ReplicaSets, some of its pods and their claims. Oldest first, and none from before `since`. */
export async function warningsOf(
  object: KubeObject,
  pods: KubeObject[],
  since: string,
  observer: Observer,
  client: Client,
): Promise<Warning[]> {
  const { name: workload, namespace } = object.metadata;
  const sets = ['Deployment', 'Rollout'].includes(object.kind) ? observer.children('ReplicaSet', object) : [];
  const claims = pods.flatMap(claimsOf).map((name) => ({ kind: 'PersistentVolumeClaim', name, namespace }));
  const events = [...[object, ...sets, ...pods].map(refOf), ...claims].flatMap((ref) => observer.warningsAbout(ref));
  const troubled = pods.filter((pod) => observer.warningsAbout(refOf(pod)).length > 0);
  const filters = new Map(
    await Promise.all(troubled.map(async (pod) => [pod.metadata.name, await filterFor(pod, client)] as const)),
  );
  const restarted = pods.filter((pod) => containerStatuses(pod).some(restartsOf)).map(({ metadata }) => metadata.name);
  const toSecond = (time: string) => time.slice(0, 19);
  return events
    .filter((event) => toSecond(timeOfEvent(event)) >= toSecond(since))
    .sort((a, b) => byText(timeOfEvent(a), timeOfEvent(b)))
    .map((event) => {
      const [kind = '', name = ''] = ['kind', 'name'].map((field) => stringAt(event, 'involvedObject', field));
      const reason = stringAt(event, 'reason') ?? '';
      const message = messageOfEvent(event, kind === 'Pod' ? filters.get(name) : undefined)
        .replace('(combined from similar events): ', '')
        .trim();
      // Each try has another pod's name, address or count in it.
      const gist = message.split(/[\s"]+/).filter((word) => !word.includes(`${workload}-`) && !/\d/.test(word));
      return {
        key: [kind, reason, ...gist].join(' '),
        about: `${kind} ${name}`,
        reason,
        text: `${reason}: ${message}`,
        isOfStartingPod: reason === 'Unhealthy' && (!restarted.includes(name) || message.startsWith('Readiness')),
      };
    });
}
