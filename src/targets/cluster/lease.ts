import { hasStatus, ignoring } from '../../kube/api-error.js';
import { Client } from '../../kube/client.js';
import { LEASES } from '../../kube/discovery.js';
import { annotationOf, type KubeObject } from '../../kube/object.js';
import { failure } from '../../system/errors.js';
import { numberAt, stringAt } from '../../system/json.js';
import type { Lease, LeaseStore } from '../lock.js';
import type { Cluster } from './access.js';
import { createNamespace } from './namespaces.js';

const HOLDER = 'waybill/holder';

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

  return {
    read: async () => leaseOf(await client.get(address)),
    async write({ identity, holder, seconds }, over) {
      const [uid, resourceVersion] = over?.version.split(' ') ?? [];
      const lease = {
        apiVersion: LEASES.apiVersion,
        kind: LEASES.kind,
        metadata: { name: address.name, uid, resourceVersion, annotations: { [HOLDER]: holder } },
        spec: {
          holderIdentity: identity,
          leaseDurationSeconds: seconds,
          renewTime: new Date().toISOString().replace('Z', '000Z'),
        },
      };
      const written = await (over ? client.update(address, lease) : create(lease)).catch(ignoring(404, 409));
      // A retry conflicts with its own first try, if only the answer to that was lost.
      return leaseOf(written ?? (await client.get(address)));
    },
    remove: async ({ version }) => void (await client.delete(address, { resourceVersion: version.split(' ')[1] })),
  };
}

function leaseOf(object: KubeObject | undefined): Lease | undefined {
  return (
    object && {
      identity: stringAt(object, 'spec', 'holderIdentity') ?? '',
      holder: annotationOf(object, HOLDER) ?? 'another deploy',
      seconds: numberAt(object, 'spec', 'leaseDurationSeconds') ?? 0,
      version: `${object.metadata.uid ?? ''} ${object.metadata.resourceVersion ?? ''}`,
    }
  );
}
