import { hasStatus } from '../../kube/api-error.js';
import type { Desired } from '../../release/desired.js';
import type { Ledger } from '../../release/ledger/format.js';
import type { Plan } from '../../release/plan.js';
import type { Target } from '../../release/target.js';
import { failure } from '../../system/errors.js';
import { closingSignal, Lock } from '../lock.js';
import type { Cluster } from './access.js';
import { clusterExecutor } from './execute/index.js';
import { clusterLease } from './lease.js';
import { ClusterLedger } from './ledger-store.js';
import { observeCluster, type Home } from './observe/index.js';

export const clusterTarget = (cluster: Cluster) =>
  targetOf(cluster, new ClusterLedger(cluster.release, cluster.client), 'unknown');

function targetOf(cluster: Cluster, store: ClusterLedger, home: Home): Target {
  const { release, options, context } = cluster;
  return {
    ...{ release, options, context, ledger: store },
    async observe(desired: Desired, ledger: Ledger) {
      const observation = await observeCluster({ desired, ledger, release, options }, store, home, cluster);
      return {
        observation,
        executor: (plan: Plan) => clusterExecutor({ plan, desired, ledger, observation, store, cluster }),
      };
    },
    withLock: (task) => withLock(cluster, task),
  };
}

async function withLock<T>(cluster: Cluster, task: (locked: Target) => Promise<T>): Promise<T> {
  const { client, context, release } = cluster;
  let home: Home = 'exists';
  const lock = new Lock(
    clusterLease(cluster, client.with({ urgent: true }), () => (home = 'created')),
    cluster,
  );
  const closing = client.with({ signal: closingSignal(context.signal), urgent: true });
  try {
    await lock.acquire().catch(explainRights(release.namespace));
    const guard = { signal: lock.signal, guard: lock.confirm };
    const locked = {
      ...cluster,
      client: client.with(guard),
      controllers: cluster.controllers.map((each) => each.with(guard)),
      context: { ...context, signal: lock.signal },
    };
    const store = new ClusterLedger(release, locked.client, closing.with({ guard: lock.confirm }));
    await store.read().catch(explainRights(release.namespace));
    return await task(targetOf(locked, store, home));
  } finally {
    await lock.release(clusterLease(cluster, closing));
  }
}

const explainRights = (namespace: string) => (error: unknown) => {
  if (!hasStatus(error, 403) || error.says(/being terminated/)) throw error;
  const needs = `Waybill keeps its lock and ledger in namespace ${namespace}, and needs Leases and Secrets there`;
  throw failure('forbidden', `${needs}: ${error.message}`, error);
};
