// A pod stays ready while its liveness probe fails, and while its container is being killed. Only events tell of either.
import { refOf, type KubeObject } from '../../kube/object.js';
import { containersOf } from '../../kube/pod-config.js';
import { isObject, numberAt, objectAt, stringAt, type JsonObject } from '../../system/json.js';
import { KILLINGS, WARNINGS, type Observer } from './observer.js';
import { containerStatuses, restartsOf } from './pods.js';
import { CONTROLLER_LAG } from './verdict.js';
import { timeOfEvent } from './warnings.js';

const roundOf = (probe: JsonObject) =>
  ((numberAt(probe, 'periodSeconds') ?? 10) + (numberAt(probe, 'timeoutSeconds') ?? 1)) * 1000;

/** Whether a liveness probe has failed in its last round, or has given up on a container that still runs. */
export async function failsLiveness(pod: KubeObject, clusterTime: number, observer: Observer): Promise<boolean> {
  const probes = containersOf(pod.spec)
    .map((container) => objectAt(container, 'livenessProbe'))
    .filter(isObject);
  if (probes.length === 0) return false;
  const eventsWith = async (fieldSelector: string, words: string) =>
    (await observer.listedEventsAbout(refOf(pod), fieldSelector)).filter(
      (event) =>
        stringAt(event, 'involvedObject', 'uid') === pod.metadata.uid && stringAt(event, 'message')?.includes(words),
    );

  const failures = await eventsWith(WARNINGS, 'Liveness probe failed');
  if (failures.length === 0) return false;
  const lastRound = clusterTime - Math.max(...probes.map(roundOf)) - CONTROLLER_LAG;
  if (failures.some((event) => Date.parse(timeOfEvent(event)) > lastRound)) return true;
  // The kubelet stops probing then, and the container may take its whole termination grace period to end.
  const killings = await eventsWith(KILLINGS, 'failed liveness probe');
  return containerStatuses(pod).some((status) => killings.some((event) => isOfCurrentRun(event, status)));
}

function isOfCurrentRun(killing: KubeObject, status: JsonObject): boolean {
  if (!stringAt(killing, 'involvedObject', 'fieldPath')?.endsWith(`{${stringAt(status, 'name') ?? ''}}`)) return false;
  const afterStart =
    Date.parse(timeOfEvent(killing)) - Date.parse(stringAt(status, 'state', 'running', 'startedAt') ?? '');
  // Both times are cut to the second, and within one the run may have begun before the killing or after it.
  return afterStart === 0 ? (numberAt(killing, 'count') ?? 1) > restartsOf(status) : afterStart > 0;
}
