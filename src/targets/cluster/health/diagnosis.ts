import type { Client } from '../../../kube/client.js';
import { EVENTS, PODS } from '../../../kube/discovery.js';
import type { KubeObject } from '../../../kube/object.js';
import { byText, numberAt, stringAt } from '../../../system/json.js';
import { indent } from '../../../system/words.js';
import { filterFor, type PodFilter, messageOfEvent } from '../pod-logs.js';
import { containerStatuses } from './pods.js';
import { timeOfEvent } from './warnings.js';

const EVENT_LINES = 8;
const LOG_LINES = 20;

/** The latest events of an object and, for a pod, its last log lines. What cannot be read is left out. */
export async function diagnose(object: KubeObject, usual: Client): Promise<string> {
  const client = usual.with({ attempts: 2, idleTimeout: 5000 });
  const filter = object.kind === 'Pod' ? await filterFor(object, client) : undefined;
  const sections = await Promise.allSettled([
    eventsOf(object, filter, client),
    filter ? logOf(object, filter, client) : '',
  ]);
  const texts = sections.map((section) => (section.status === 'fulfilled' ? section.value : ''));
  return texts.join('');
}

const section = (title: string, text: string) => text && `\n${indent(`${title}:\n${indent(text)}`)}`;

async function eventsOf(
  { kind, metadata }: KubeObject,
  filter: PodFilter | undefined,
  client: Client,
): Promise<string> {
  const scope = { resource: EVENTS, namespace: metadata.namespace };
  const { items } = await client.list(scope, { fieldSelector: `involvedObject.uid=${metadata.uid ?? ''}` });
  const latest = items.sort((a, b) => byText(timeOfEvent(a), timeOfEvent(b))).slice(-EVENT_LINES);
  const lines = latest.map((event) => `${stringAt(event, 'reason') ?? ''}: ${messageOfEvent(event, filter)}`);
  return section(`Events of ${kind} ${metadata.name}`, lines.join('\n'));
}

async function logOf(pod: KubeObject, filter: PodFilter, client: Client): Promise<string> {
  const status = containerStatuses(pod).find(
    (each) => each.ready !== true && numberAt(each, 'state', 'terminated', 'exitCode') !== 0,
  );
  const container = stringAt(status, 'name');
  if (!container) return '';
  const previous = stringAt(status, 'state', 'waiting', 'reason') === 'CrashLoopBackOff';
  const query = { container, previous: String(previous), tailLines: String(LOG_LINES) };
  const log = await client.podLog({ resource: PODS, ...pod.metadata }, query);
  // Cut only after redacting, or half a secret could remain.
  const lines = filter.apply(log).trimEnd().split('\n');
  return section(`Last log lines of container ${container}`, lines.map((line) => line.slice(0, 500)).join('\n'));
}
