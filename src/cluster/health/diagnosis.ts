import type { Client } from '../../kube/client.js';
import { EVENTS, PODS } from '../../kube/discovery.js';
import type { KubeObject } from '../../kube/object.js';
import { at, byText, stringAt, type JsonObject } from '../../system/json.js';
import { sleep } from '../../system/time.js';
import { indent } from '../../system/words.js';
import { filterFor, messageOfEvent, type PodFilter } from '../pod-logs.js';
import { containerStatuses, phaseOf, restartsOf } from './pods.js';
import { hasCompleted, troubleOfContainer, whyDown } from './troubles.js';
import { timeOfEvent } from './warnings.js';

const EVENT_LINES = 8;
const LOG_LINES = 20;
/** The kubelet sends this as the log of a run that it has removed. */
const LOG_IS_GONE = 'unable to retrieve container logs';

export interface Diagnosis {
  /** The probe that keeps a pod unready or has had it restarted, with its answer. */
  probe?: string;
  /** The latest Warning event. */
  warning?: string;
  /** Indented lines, each after a line break. */
  details: string;
}

/** From the latest events of an object and, for a pod, its last log lines. What cannot be read is left out. */
export async function diagnose(object: KubeObject, usual: Client): Promise<Diagnosis> {
  const client = usual.with({ attempts: 2, idleTimeout: 5000 });
  const filter = object.kind === 'Pod' ? await filterFor(object, client) : undefined;
  const [events, log] = await Promise.all([
    eventsOf(object, filter, client).catch(() => []),
    filter ? logOf(object, filter, client).catch(() => '') : '',
  ]);
  const lines = events.slice(-EVENT_LINES).map(({ reason, message }) => `${reason}: ${message}`);
  const warning = events.findLast(({ isWarning }) => isWarning);
  return {
    probe: headline(failingProbe(object, events)),
    warning: headline(warning && `${warning.reason}: ${warning.message}`),
    details: section(`Events of ${object.kind} ${object.metadata.name}`, lines.join('\n')) + log,
  };
}

const section = (title: string, text: string) => text && `\n${indent(`${title}:\n${indent(text)}`)}`;
const headline = (text: string | undefined) => text?.replace(/\s+/g, ' ').trim().slice(0, 300);

interface Event {
  reason: string;
  /** As it may be shown. */
  message: string;
  isWarning: boolean;
  /** `readiness`, `liveness` or `startup`, if it tells of such a probe's failure. */
  probe?: string;
}

async function eventsOf({ metadata }: KubeObject, filter: PodFilter | undefined, client: Client): Promise<Event[]> {
  const scope = { resource: EVENTS, namespace: metadata.namespace };
  const { items } = await client.list(scope, { fieldSelector: `involvedObject.uid=${metadata.uid ?? ''}` });
  return items
    .sort((a, b) => byText(timeOfEvent(a), timeOfEvent(b)))
    .map((event) => ({
      reason: stringAt(event, 'reason') ?? '',
      message: messageOfEvent(event, filter),
      isWarning: event.type === 'Warning',
      probe: /\b(readiness|liveness|startup) probe/i.exec(stringAt(event, 'message') ?? '')?.[1]?.toLowerCase(),
    }));
}

function failingProbe(pod: KubeObject, events: Event[]): string | undefined {
  const killer = events.findLast(({ reason, probe }) => reason === 'Killing' && probe)?.probe;
  // A container that crashes by itself fails its probes too, and they are not the cause.
  if (!killer && (whyDown(pod) ?? containerStatuses(pod).some(restartsOf))) return undefined;
  const failure = events.findLast(({ reason, probe }) => reason === 'Unhealthy' && (!killer || probe === killer));
  if (!failure?.probe) return undefined;
  return failure.message.includes(' probe ') ? failure.message : `its ${failure.probe} probe fails ${failure.message}`;
}

/** Of the run that has crashed, or else of the container that is not ready. */
async function logOf(pod: KubeObject, filter: PodFilter, client: Client): Promise<string> {
  const statuses = containerStatuses(pod).filter((each) => !hasCompleted(pod, each));
  const isDown = (each: JsonObject) => troubleOfContainer(pod, each);
  const status =
    (phaseOf(pod) === 'Failed' ? statuses.findLast(isDown) : statuses.find(isDown)) ??
    statuses.find(restartsOf) ??
    statuses.find(({ ready }) => ready !== true);
  const container = stringAt(status, 'name');
  if (!container) return '';
  const read = (previous: boolean) => {
    const query = { container, previous: String(previous), tailLines: String(LOG_LINES) };
    return client.podLog({ resource: PODS, ...pod.metadata }, query).catch(() => '');
  };
  // For one that is down, the kubelet gives its last run by itself. But the first restart comes at once, so by now
  // that may be the next run. Only then is there a previous one.
  const isRunning = at(status, 'state', 'running') !== undefined;
  const mayBeNextRun = isRunning ? restartsOf(status) > 0 : restartsOf(status) === 0;
  const readBoth = async () => {
    const [current, previous] = [await read(false), await read(true)];
    return mayBeNextRun ? [previous, current] : [current, previous];
  };
  const isGone = (text: string) => text.startsWith(LOG_IS_GONE);
  let answers = await readBoth();
  // The kubelet may have removed a run of which its status still tells.
  for (let tries = 0; tries < 3 && answers.some(isGone) && answers.every((each) => !each || isGone(each)); tries++)
    answers = await sleep(700, client.signal).then(readBoth);
  const log = answers.find((each) => each && !isGone(each)) ?? '';
  // Cut only after redacting, or half a secret could remain.
  const lines = filter.apply(log).trimEnd().split('\n');
  return section(`Last log lines of container ${container}`, lines.map((line) => line.slice(0, 500)).join('\n'));
}
