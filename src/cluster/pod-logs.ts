import { hasStatus } from '../kube/api-error.js';
import type { Client } from '../kube/client.js';
import { PODS, SECRETS } from '../kube/discovery.js';
import type { KubeObject } from '../kube/object.js';
import { configUsedBy, podSpecOf } from '../kube/pod-config.js';
import { isSecret, hideSecretValues } from '../kube/secrets.js';
import type { Transport } from '../kube/transport.js';
import { cached, unique } from '../system/collections.js';
import { warn, type Context } from '../system/context.js';
import { messageOf } from '../system/errors.js';
import { at, stringAt, toJson } from '../system/json.js';
import { redact } from '../system/redact.js';
import { containerStatuses } from './health/pods.js';

export interface PodFilter {
  /** What stands in for all of the pod's output, if none may be shown. */
  notice?: string;
  apply: (output: string) => string;
}

const filters = new WeakMap<Transport, Map<string, Promise<PodFilter>>>();

/**
 * All that a pod writes goes through this: its log, and the output of its probes in events. It hides the values of each
 * Secret that the pod names, whoever has deployed that. If one cannot be read, nothing of the output is shown.
 */
export function filterFor(pod: KubeObject, client: Client): Promise<PodFilter> {
  const known = filters.get(client.transport) ?? new Map<string, Promise<PodFilter>>();
  filters.set(client.transport, known);
  return cached(known, pod.metadata.uid ?? '', async () => {
    const uses = configUsedBy(podSpecOf(pod), pod.metadata.namespace).filter(
      (use) => isSecret(use) && use.keys?.length !== 0,
    );
    const reads = unique(uses.map(({ name }) => name)).map((name) =>
      client.get({ resource: SECRETS, namespace: pod.metadata.namespace, name }).then(hideSecretValues, () => name),
    );
    const unread = (await Promise.all(reads)).find(Boolean);
    const notice = unread
      ? `(not shown, because it may hold values of Secret ${unread}, which could not be read)`
      : undefined;
    return { notice, apply: (output: string) => notice ?? redact(output) };
  });
}

/** The reasons of the events in which the kubelet quotes a container's output. */
const QUOTING = ['Unhealthy', 'ProbeWarning', 'FailedPostStartHook', 'FailedPreStopHook'];

/** An event's message as it may be shown. `filter` is that of the pod which it is about. */
export function messageOfEvent(event: KubeObject, filter: PodFilter | undefined): string {
  const message = stringAt(event, 'message') ?? '';
  return filter && QUOTING.includes(stringAt(event, 'reason') ?? '') ? filter.apply(message) : redact(message);
}

/** Shows the logs of containers as they are written, each run once, until the client's signal aborts. */
export class PodLogs {
  private readonly streams = new Map<string, Promise<void>>();

  constructor(
    private readonly client: Client,
    private readonly context: Context,
    private readonly query: Record<string, string> = {},
  ) {}

  /** Begins with those containers of a pod that have started. */
  follow(pod: KubeObject): void {
    for (const status of containerStatuses(pod).filter((each) => !at(each, 'state', 'waiting'))) {
      const container = stringAt(status, 'name') ?? '';
      const key = toJson([pod.metadata.uid, container, status.restartCount]);
      if (!this.streams.has(key)) this.streams.set(key, this.stream(pod, container));
    }
  }

  async ended(): Promise<void> {
    await Promise.all(this.streams.values());
  }

  private async stream(pod: KubeObject, container: string): Promise<void> {
    const { client, context } = this;
    const source = `${pod.metadata.name}/${container}`;
    const filter = await filterFor(pod, client);
    const show = (line: string) => context.emit({ type: 'output', source, line: filter.apply(line) });
    if (filter.notice) return client.signal.aborted ? undefined : show(filter.notice);
    const query = { container, follow: 'true', ...this.query };
    await client.followLog({ resource: PODS, ...pod.metadata }, query, show).catch((error: unknown) => {
      if (!client.signal.aborted && !hasStatus(error, 404))
        warn(context, `Cannot follow the log of ${source}: ${messageOf(error)}`);
    });
  }
}
