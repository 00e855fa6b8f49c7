import type { Cluster } from '../../cluster/access.js';
import { createNamespace } from '../../cluster/namespaces.js';
import { hasStatus, ignoring } from '../../kube/api-error.js';
import type { Client } from '../../kube/client.js';
import { ACCESS_REVIEWS, LEASES } from '../../kube/discovery.js';
import { annotationOf, type KubeObject } from '../../kube/object.js';
import { failure } from '../../system/errors.js';
import { at, toJson } from '../../system/json.js';
import { leaseOf, type LockHolder, type Lease, type LeaseStore } from './holders.js';

const HOLDERS = 'waybill/claims';
/** Each reading of the server's clock is up to a second early, and a cluster may have several servers. */
const CLOCK_SKEW = 5000;

/** A Lease in the release's home namespace, which is created if it is missing. `onCreated` is called then. */
export function clusterLease(cluster: Cluster, client: Client, onCreated?: () => void): LeaseStore {
  const { namespace, id } = cluster.release;
  const address = { resource: LEASES, namespace, name: `waybill.${id}` };

  const create = async (lease: KubeObject) => {
    try {
      return await client.create(address, lease, { whole: true });
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
      if (error.about !== 'namespaces')
        throw failure('cluster-unreachable', "The kubeconfig's server has no Lease API. Check its URL.", error);
      if (await createNamespace(namespace, cluster)) onCreated?.();
      return client.create(address, lease, { whole: true });
    }
  };

  const put = (holders: LockHolder[], uid?: string, resourceVersion?: string) => {
    const annotations = { [HOLDERS]: toJson(holders) };
    const lease = {
      apiVersion: LEASES.apiVersion,
      kind: LEASES.kind,
      metadata: { name: address.name, uid, resourceVersion, annotations },
      // For those who look with kubectl.
      spec: {
        holderIdentity: holders[0]?.identity,
        leaseDurationSeconds: holders[0]?.seconds,
        renewTime: new Date().toISOString().replace('Z', '000Z'),
      },
    };
    return (uid ? client.update(address, lease) : create(lease)).catch(ignoring(404, 409));
  };

  const read = async () => parseLease(await client.get(address));
  return {
    clock: () => ({ now: client.transport.serverTime(), skew: CLOCK_SKEW }),
    read,
    async write(holders, over) {
      const [uid, resourceVersion] = over?.version.split(' ') ?? [];
      if (holders.length === 0) return (await client.deleteIfUnchanged(address, resourceVersion)) ? undefined : read();
      // A retry conflicts with its own first try, if only the answer to that was lost.
      return parseLease(await put(holders, uid, resourceVersion)) ?? read();
    },
  };
}

function parseLease(object: KubeObject | undefined): Lease | undefined {
  if (!object) return undefined;
  const { uid = '', resourceVersion = '' } = object.metadata;
  return leaseOf(annotationOf(object, HOLDERS), `${uid} ${resourceVersion}`);
}

/** Whether the credentials could take the lock, as every deploy has to. Anyone who is signed in may ask that. */
export async function mayLock({ client, release }: Cluster): Promise<boolean> {
  const resourceAttributes = {
    verb: 'update',
    group: 'coordination.k8s.io',
    resource: 'leases',
    namespace: release.namespace,
    name: `waybill.${release.id}`,
  };
  const { apiVersion, kind } = ACCESS_REVIEWS;
  const review = { apiVersion, kind, metadata: { name: '' }, spec: { resourceAttributes } };
  const answer = await client.create({ resource: ACCESS_REVIEWS }, review, { whole: true }).catch(ignoring(403));
  return at(answer, 'status', 'allowed') === true;
}
