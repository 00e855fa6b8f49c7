// What is wrong with a pod's containers, as its status tells.
import { conditionOf, type KubeObject } from '../../kube/object.js';
import { containersOf } from '../../kube/pod-config.js';
import { own } from '../../system/collections.js';
import { numberAt, objectAt, objectsAt, stringAt, type JsonObject } from '../../system/json.js';
import { redact } from '../../system/redact.js';
import { containerStatuses, exceededOwnLimit, isLost, phaseOf, restartsOf } from './pods.js';

export interface Trouble {
  kind: 'image' | 'config' | 'crash';
  /** The kubelet's, while the container waits. */
  reason?: string;
  /** No retry can end it. */
  isFatal: boolean;
  /** It names the container, the pod and the cause. */
  text: string;
}

const KINDS: Record<string, Trouble['kind']> = {
  ErrImagePull: 'image',
  ImagePullBackOff: 'image',
  ErrImageNeverPull: 'image',
  InvalidImageName: 'image',
  CreateContainerConfigError: 'config',
  CreateContainerError: 'config',
  CrashLoopBackOff: 'crash',
  RunContainerError: 'crash',
};
const FATAL_REASONS = ['InvalidImageName', 'ErrImageNeverPull'];
const FATAL_MESSAGES = /has runAsNonRoot and image|breaks non-root policy|executable file not found in \$PATH/;

/** What the kubelet and the runtime put before the reason why an image cannot be pulled. */
const PULL_PREAMBLE =
  /Back-off pulling image "[^"]*": ErrImagePull: |failed to pull and unpack image "[^"]*": (?=failed to resolve)|rpc error: code = \w+ desc = /g;

const nameOf = (pod: KubeObject, status: JsonObject) =>
  `container ${stringAt(status, 'name') ?? ''} of pod ${pod.metadata.name}`;

/** Whether it has done all that it should: it is an init container or a Job's, and has exited with 0. */
export function hasCompleted(pod: KubeObject, status: JsonObject): boolean {
  const init = objectsAt(pod, 'spec', 'initContainers').find(({ name }) => name === status.name);
  const policy = init ? stringAt(init, 'restartPolicy') : (stringAt(pod, 'spec', 'restartPolicy') ?? 'Always');
  return policy !== 'Always' && numberAt(status, 'state', 'terminated', 'exitCode') === 0;
}

/** How a container's last run has ended. */
export function crashOf(pod: KubeObject, status: JsonObject): Trouble {
  const end = objectAt(status, 'state', 'terminated') ?? objectAt(status, 'lastState', 'terminated');
  // Any other message is the container's own, and may hold a secret.
  const startError = end?.reason === 'StartError' ? redact(stringAt(end, 'message') ?? '') : undefined;
  const spec = containersOf(pod.spec).find(({ name }) => name === status.name);
  const limit = stringAt(spec, 'resources', 'limits', 'memory');
  let how = end && `exited with code ${numberAt(end, 'exitCode') ?? 0}`;
  if (startError) how = `could not start: ${startError}`;
  if (end?.reason === 'OOMKilled')
    how = `ran out of memory (OOMKilled, with ${limit ? `a limit of ${limit}` : 'no limit'})`;

  // The first restart comes at once. The status says "terminated" for a part of each later back-off.
  const isBackingOff = restartsOf(status) > 0 && !objectAt(status, 'state', 'running');
  const what = isBackingOff ? `is in CrashLoopBackOff${how ? `: it ${how}` : ''}` : (how ?? 'has restarted');
  return { kind: 'crash', isFatal: FATAL_MESSAGES.test(startError ?? ''), text: `${nameOf(pod, status)} ${what}` };
}

/** Why a container is down. Undefined if it runs, has completed or is only starting. */
export function troubleOfContainer(pod: KubeObject, status: JsonObject): Trouble | undefined {
  const reason = stringAt(status, 'state', 'waiting', 'reason') ?? '';
  const kind = own(KINDS, reason);
  const hasEnded = objectAt(status, 'state', 'terminated') !== undefined && !hasCompleted(pod, status);
  if (hasEnded || (kind === 'crash' && objectAt(status, 'lastState', 'terminated'))) return crashOf(pod, status);
  if (!kind) return undefined;
  const message = redact(stringAt(status, 'state', 'waiting', 'message') ?? '').replace(PULL_PREAMBLE, '');
  const isFatal = FATAL_REASONS.includes(reason) || FATAL_MESSAGES.test(message);
  return { kind, reason, isFatal, text: `${nameOf(pod, status)} is in ${reason}${message && `: ${message}`}` };
}

/** Why a pod does not run: what has ended all of it, or else the trouble of a container. */
export function whyDown(pod: KubeObject): string | undefined {
  const [reason, message] = ['reason', 'message'].map((field) => stringAt(pod, 'status', field));
  if (phaseOf(pod) === 'Failed' && (isLost(pod) || exceededOwnLimit(pod))) {
    const why = reason ? redact(message ?? reason).trim() : (conditionOf(pod, 'DisruptionTarget')?.text ?? '');
    return `pod ${pod.metadata.name} was ${reason === 'Evicted' ? 'evicted' : 'stopped'}: ${why}`;
  }
  // A Job's sidecars are killed when its own containers have ended, so those come first.
  const troubles = containerStatuses(pod).flatMap((status) => troubleOfContainer(pod, status) ?? []);
  return (phaseOf(pod) === 'Failed' ? troubles.at(-1) : troubles[0])?.text;
}

/** How a container that runs again had ended. */
export function lastCrashOf(pod: KubeObject): string | undefined {
  const status = containerStatuses(pod).find((each) => restartsOf(each) > 0 && !hasCompleted(pod, each));
  return status && crashOf(pod, status).text;
}
