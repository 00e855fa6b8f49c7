import { hasStatus } from '../kube/api-error.js';
import type { Client } from '../kube/client.js';
import { newController } from '../system/cancellation.js';
import { warn } from '../system/context.js';
import { failure, messageOf } from '../system/errors.js';
import { currentRun } from '../system/github.js';
import { currentActor } from '../trust/origin.js';
import { Ledger } from './ledger/ledger.js';
import { Lock } from './lock.js';
import type { Target } from './release.js';

/** A target whose lock is held. Its client refuses to write once the lock is lost. */
export interface Session extends Target {
  ledger: Ledger;
  /** Still works for a moment after a cancellation, to record the outcome. */
  closing: Client;
}

/** Of the five seconds after a cancellation, this much may go to recording it and freeing the lock. */
const CLOSING_TIME = 4000;

/** Takes the release's lock, reads its ledger, runs `task` and frees the lock. */
export async function withLock<T>(target: Target, task: (session: Session) => Promise<T>): Promise<T> {
  const { client, context, release } = target;
  const run = currentRun(context.env);
  const since = new Date().toISOString().replace(/\.\d+/, '');
  const lock = new Lock(
    target,
    `${currentActor(context.env)} (${run?.url ?? `process ${process.pid}`}, started ${since})`,
  );
  const late = newController();
  context.signal.addEventListener('abort', () =>
    setTimeout(() => late.abort(context.signal.reason), CLOSING_TIME).unref(),
  );
  const closing = client.with({ signal: late.signal, urgent: true });
  let acquired = false;
  try {
    await lock.acquire().catch(explainRights(release.namespace));
    acquired = true;
    const guarded = client.with({ signal: lock.signal, guard: lock.confirm });
    const ledger = await Ledger.read(release, guarded).catch(explainRights(release.namespace));
    // Whoever left a revision pending no longer holds the lock.
    for (const revision of ledger.data.revisions) if (revision.outcome === 'pending') revision.outcome = 'interrupted';
    const locked = { client: guarded, context: { ...context, signal: lock.signal } };
    return await task({ ...target, ...locked, ledger, closing: closing.with({ guard: lock.confirm }) });
  } finally {
    if (acquired || context.signal.aborted) {
      await lock.release(closing).catch((error: unknown) => {
        if (acquired) warn(context, `The lock could not be freed, and will expire by itself: ${messageOf(error)}`);
      });
    }
  }
}

const explainRights = (namespace: string) => (error: unknown) => {
  if (!hasStatus(error, 403) || error.says(/being terminated/)) throw error;
  throw failure(
    `Waybill keeps its lock and ledger in namespace ${namespace}, and needs Leases and Secrets there: ${error.message}`,
  );
};
