import type { Address } from '../kube/client.js';
import { describeRef } from '../kube/object.js';
import type { Target } from '../release/release.js';
import { failure } from '../system/errors.js';
import { backoff, formatDuration, sleep } from '../system/time.js';

/** A target while one app is being deployed or removed. */
export interface AppContext extends Target {
  app: string;
  /** On the clock of `performance.now`. */
  deadline: number;
}

export function startWork(target: Target, app: string): AppContext {
  return { ...target, app, deadline: performance.now() + target.options.timeout };
}

export const timeLeft = ({ deadline }: AppContext) => Math.max(0, deadline - performance.now());

export function showProgress({ context, app }: AppContext, message?: string): void {
  context.emit({ type: 'progress', topic: app, message });
}

export function timedOut({ options }: AppContext, waitingFor: string) {
  return failure('timeout', `Timed out after ${formatDuration(options.timeout)} waiting for ${waitingFor}`);
}

/** Repeats `attempt` until it no longer returns what it is waiting for, or the app's time is up. */
export async function retryUntil(work: AppContext, attempt: () => Promise<string | undefined>): Promise<void> {
  for (let tries = 0; ; tries++) {
    const waitingFor = await attempt();
    if (waitingFor === undefined) return;
    if (timeLeft(work) === 0) throw timedOut(work, waitingFor);
    if (tries >= 3) showProgress(work, `waiting for ${waitingFor}`);
    await sleep(Math.min(backoff(tries, 1000), timeLeft(work)), work.context.signal);
  }
}

export function waitUntilGone(address: Address, uid: string | undefined, work: AppContext): Promise<void> {
  return retryUntil(work, async () => {
    const live = await work.client.get(address, { metadataOnly: true });
    if (!live || live.metadata.uid !== uid) return undefined;
    const finalizers = Array.isArray(live.metadata.finalizers) ? live.metadata.finalizers.map(String) : [];
    const held = finalizers.length > 0 ? ` Its finalizers are ${finalizers.join(', ')}.` : '';
    return `${describeRef({ ...address.resource, ...address })} to be deleted.${held}`;
  });
}
