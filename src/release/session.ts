import { hasStatus } from '../kube/api-error.js';
import type { Client } from '../kube/client.js';
import { failure } from '../system/errors.js';
import { clusterLease } from '../targets/cluster/lease.js';
import { Ledger } from '../targets/cluster/ledger-store.js';
import { closingSignal, Lock } from '../targets/lock.js';
import { closeAbandoned } from './ledger/revisions.js';
import type { Target } from './release.js';

/** A target whose lock is held. Its client refuses to write once the lock is lost. */
export interface Session extends Target {
  ledger: Ledger;
  /** Still works for a moment after a cancellation, to record the outcome. */
  closing: Client;
}

/** Takes the release's lock, reads its ledger, runs `task` and frees the lock. */
export async function withLock<T>(target: Target, task: (session: Session) => Promise<T>): Promise<T> {
  const { client, context, release } = target;
  const lock = new Lock(clusterLease(target, client.with({ urgent: true })), target);
  const closing = client.with({ signal: closingSignal(context.signal), urgent: true });
  try {
    await lock.acquire().catch(explainRights(release.namespace));
    const guarded = client.with({ signal: lock.signal, guard: lock.confirm });
    const ledger = await Ledger.read(release, guarded).catch(explainRights(release.namespace));
    closeAbandoned(ledger.data);
    const controllers = target.controllers.map((each) => each.with({ signal: lock.signal, guard: lock.confirm }));
    const locked = { client: guarded, controllers, context: { ...context, signal: lock.signal } };
    return await task({ ...target, ...locked, ledger, closing: closing.with({ guard: lock.confirm }) });
  } finally {
    await lock.release(clusterLease(target, closing));
  }
}

const explainRights = (namespace: string) => (error: unknown) => {
  if (!hasStatus(error, 403) || error.says(/being terminated/)) throw error;
  throw failure(
    'forbidden',
    `Waybill keeps its lock and ledger in namespace ${namespace}, and needs Leases and Secrets there: ${error.message}`,
    error,
  );
};
