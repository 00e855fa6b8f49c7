import { ignoring } from '../../kube/api-error.js';
import type { Client } from '../../kube/client.js';
import { AUTOSCALERS } from '../../kube/discovery.js';
import type { Located } from '../../kube/kinds.js';
import { addressOf } from '../../kube/locate.js';
import { groupKind, keyOf, type KubeObject } from '../../kube/object.js';
import { cached } from '../../system/collections.js';

const SCALABLE = ['Deployment.apps', 'StatefulSet.apps'];

/** Reads whole objects, and the HPAs that may scale them. */
export class LiveReads {
  private readonly autoscalers = new Map<string, Promise<KubeObject[] | undefined>>();
  private readonly prefetched = new Map<string, Promise<KubeObject | undefined>>();

  constructor(private readonly client: Client) {}

  /** Starts the reads for an object that is going to be asked for. A failure shows then. */
  prefetch(located: Located): void {
    const reads: Promise<unknown>[] = [cached(this.prefetched, keyOf(located.ref), () => this.get(located))];
    if (SCALABLE.includes(groupKind(located.ref))) reads.push(this.autoscalersIn(located.ref.namespace ?? ''));
    void Promise.allSettled(reads);
  }

  object(located: Located): Promise<KubeObject | undefined> {
    const early = this.prefetched.get(keyOf(located.ref));
    this.prefetched.delete(keyOf(located.ref));
    return early ?? this.get(located);
  }

  /** Undefined if they may not be listed. */
  autoscalersIn(namespace: string): Promise<KubeObject[] | undefined> {
    return cached(this.autoscalers, namespace, async () => {
      return (await this.client.list({ resource: AUTOSCALERS, namespace }).catch(ignoring(403, 404)))?.items;
    });
  }

  private async get(located: Located): Promise<KubeObject | undefined> {
    return located.resource && this.client.get(addressOf(located, located.resource));
  }
}
