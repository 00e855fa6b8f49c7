import type { Address } from '../kube/client.js';
import { describeRef, finalizersOf } from '../kube/object.js';
import type { Progress } from '../system/context.js';
import { failure } from '../system/errors.js';
import { backoff, formatDuration, sleep } from '../system/time.js';
import type { AppContext, ClusterContext } from './deployer.js';

/** Starts an app's clock. */
export function appContext<T extends ClusterContext>(cluster: T, app: string): T & AppContext {
  return { ...cluster, app, deadline: performance.now() + cluster.options.timeout };
}

export const timeLeft = ({ deadline }: AppContext) => Math.max(0, deadline - performance.now());

export function showProgress({ context, app, deadline }: AppContext, message?: string, more?: Partial<Progress>): void {
  context.emit({ type: 'progress', topic: app, message, deadline, ...more });
}

export function timedOut({ options }: AppContext, waitingFor: string) {
  return failure('timeout', `Timed out after ${formatDuration(options.timeout)} waiting for ${waitingFor}`);
}

/** Repeats `attempt` while it returns text, which says what it is waiting for, or until the app's time is up. */
export async function retryUntil<T extends object | undefined>(
  app: AppContext,
  attempt: () => Promise<T | string>,
): Promise<T> {
  for (let tries = 0; ; tries++) {
    const result = await attempt();
    if (typeof result !== 'string') return result;
    if (timeLeft(app) === 0) throw timedOut(app, result);
    if (tries >= 3) showProgress(app, `waiting for ${result}`);
    app.makeWay?.();
    await sleep(Math.min(backoff(tries, 1000), timeLeft(app)), app.context.signal);
  }
}

export async function waitUntilGone(address: Address, uid: string | undefined, app: AppContext): Promise<void> {
  await retryUntil(app, async () => {
    const live = await app.client.get(address, { metadataOnly: true });
    if (!live || live.metadata.uid !== uid) return undefined;
    const finalizers = finalizersOf(live);
    const held = finalizers.length > 0 ? ` Its finalizers are ${finalizers.join(', ')}.` : '';
    return `${describeRef({ ...address.resource, ...address })} to be deleted.${held}`;
  });
}
