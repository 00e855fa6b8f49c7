import { randomUUID } from 'node:crypto';
import { hasStatus } from '../kube/api-error.js';
import { isBuiltIn } from '../kube/kinds.js';
import { StalePlan, warnOfUnswept, type LockedTarget, type Target } from '../plan/target.js';
import type { Head } from '../storage/cluster/ledger-head.js';
import { ClusterLedger } from '../storage/cluster/ledger-store.js';
import { identitiesIn, type LockScope } from '../storage/lock/holders.js';
import { clusterLease } from '../storage/lock/in-cluster.js';
import { closingSignal, Lock, type OpenLease } from '../storage/lock/lock.js';
import { unique } from '../system/collections.js';
import { info, type Context } from '../system/context.js';
import { failure, messageOf } from '../system/errors.js';
import { endPrograms } from '../system/processes/supervisor.js';
import { WritePermit } from '../system/write-permit.js';
import type { Cluster } from './access.js';
import { clusterExecutor } from './executor.js';
import { observeCluster, type Home } from './observe/index.js';
import { surveyCluster } from './survey.js';

export const clusterTarget = (cluster: Cluster) =>
  targetOf(cluster, new ClusterLedger(cluster.release, cluster.client), 'unknown');

function targetOf(cluster: Cluster, store: ClusterLedger, home: Home, holderId?: string): Target {
  const { release, options, context, client } = cluster;
  let early: Promise<Head | undefined> | undefined;
  const target: Target = {
    ...{ release, options, context, ledger: store, holderId },
    observe: (inputs) =>
      observeCluster(inputs, { store, home, target }, cluster).finally(async () => {
        if (await store.confirm()) return;
        client.discovery.forget();
        throw new StalePlan();
      }),
    executor: (plan) => clusterExecutor(plan, store, cluster),
    ledgerOf: (other) => new ClusterLedger(other, client).readForDisplay(),
    survey: (ledger, apps) => surveyCluster(ledger, apps, target, cluster),
    prefetch({ apps }) {
      const apiVersions = apps.flatMap(({ entry }) => entry.files.flatMap(({ object }) => object?.apiVersion ?? []));
      client.discovery.prefetch(unique(apiVersions).filter((apiVersion) => isBuiltIn({ apiVersion })));
      early = store.readHead().catch(() => undefined);
    },
    lock(scope) {
      const head = early;
      early = undefined;
      return lockCluster(cluster, scope, head);
    },
  };
  return target;
}

/** `early` is the ledger as it is being read beside the lock's first request. */
async function lockCluster(
  cluster: Cluster,
  scope?: LockScope,
  early?: Promise<Head | undefined>,
): Promise<LockedTarget> {
  const { client, context, release } = cluster;
  let home: Home = 'exists';
  const permit = new WritePermit();
  const openLease: OpenLease = (signal, timeout) => {
    const limits = timeout === undefined ? {} : { idleTimeout: timeout, attempts: 1 };
    return clusterLease(cluster, client.with({ signal, urgent: true, ...limits }), () => (home = 'created'));
  };
  const holderId = randomUUID();
  const lock = new Lock(openLease, permit, cluster, scope, holderId);
  const guard = async (signal: AbortSignal) => {
    await lock.confirm(signal);
    return permit.signalFor(signal);
  };
  const unguarded = client.with({ signal: closingSignal(context.signal), urgent: true });
  const closing = unguarded.with({ guard });
  let store: ClusterLedger | undefined;
  const unlock = async () => {
    client.transport.outlastOutage = undefined;
    endPrograms(permit);
    await Promise.all([lock.release(), store?.published]);
  };
  try {
    const { wasContended } = await lock.acquire().catch(explainRights(release.namespace));
    if (wasContended) client.discovery.forget();
    client.transport.outlastOutage = (since, signal) => lock.outlastOutage(since, signal);
    const { signal } = lock;
    const locked = {
      ...cluster,
      closing,
      client: client.with({ signal, guard }),
      controllers: cluster.controllers.map((each) =>
        each.with({ signal, permit, guard: () => lock.confirm(signal) }).sharingConnection(),
      ),
      context: { ...context, signal, permit },
    };
    const readHolders = async () => identitiesIn(await clusterLease(cluster, closing).read());
    const onUnpublished = explainUnpublished(locked.context);
    const onUnswept = warnOfUnswept(context);
    store = new ClusterLedger(release, locked.client, {
      holderId,
      closing,
      unguarded,
      readHolders,
      onUnpublished,
      onUnswept,
    });
    const head = wasContended ? undefined : await early;
    if (head) store.presume(head);
    await store.read().catch(explainRights(release.namespace));
    store.prepareToWrite();
    return {
      ...targetOf(locked, store, home, holderId),
      allowStop: () => lock.allowStop(),
      [Symbol.asyncDispose]: unlock,
    };
  } catch (error) {
    await unlock();
    throw error;
  }
}

const explainRights = (namespace: string) => (error: unknown) => {
  if (!hasStatus(error, 403) || error.says(/being terminated/)) throw error;
  const needs = `Waybill keeps its lock and ledger in namespace ${namespace}, and needs Leases and Secrets there`;
  throw failure('forbidden', `${needs}: ${error.message}`, error);
};

/** A Role that allows no ConfigMaps is enough to deploy, so this is no warning, and is said once. */
function explainUnpublished(context: Context): (error: unknown) => void {
  let hasExplained = false;
  return (error) => {
    const lead =
      'Users who may not read Secrets will not see this in "status", because its ConfigMap cannot be written';
    if (!hasExplained && !context.signal.aborted) info(context, `${lead}: ${messageOf(error)}`);
    hasExplained = true;
  };
}
