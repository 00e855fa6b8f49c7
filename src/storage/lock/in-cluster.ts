import { hasStatus, ignoring } from '../../kube/api-error.js';
import type { Client } from '../../kube/client.js';
import { LEASES } from '../../kube/discovery.js';
import { annotationOf, type KubeObject } from '../../kube/object.js';
import { failure } from '../../system/errors.js';
import { numberAt, stringAt, toJson } from '../../system/json.js';
import { holderOf, leaseOf, type Claim, type Lease, type LeaseStore } from './holders.js';
import type { Cluster } from '../../cluster/access.js';
import { createNamespace } from '../../cluster/namespaces.js';

const HOLDER = 'waybill/holder';
const CLAIMS = 'waybill/claims';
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

  const put = (claims: Claim[], uid?: string, resourceVersion?: string) => {
    const { identity, holder, seconds } = holderOf(claims);
    const annotations = { [HOLDER]: holder, [CLAIMS]: toJson(claims) };
    const lease = {
      apiVersion: LEASES.apiVersion,
      kind: LEASES.kind,
      metadata: { name: address.name, uid, resourceVersion, annotations },
      spec: {
        holderIdentity: identity,
        leaseDurationSeconds: seconds,
        renewTime: new Date().toISOString().replace('Z', '000Z'),
      },
    };
    return (uid ? client.update(address, lease) : create(lease)).catch(ignoring(404, 409));
  };

  const read = async () => parseLease(await client.get(address));
  return {
    clock: () => ({ now: client.transport.serverTime(), skew: CLOCK_SKEW }),
    read,
    async write(claims, over) {
      const [uid, resourceVersion] = over?.version.split(' ') ?? [];
      if (claims.length === 0) return (await client.deleteIfUnchanged(address, resourceVersion)) ? undefined : read();
      // A retry conflicts with its own first try, if only the answer to that was lost.
      return parseLease(await put(claims, uid, resourceVersion)) ?? read();
    },
  };
}

function parseLease(object: KubeObject | undefined): Lease | undefined {
  if (!object) return undefined;
  const holder = {
    identity: stringAt(object, 'spec', 'holderIdentity') ?? '',
    holder: annotationOf(object, HOLDER) ?? 'another deploy',
    seconds: numberAt(object, 'spec', 'leaseDurationSeconds') ?? 0,
  };
  const { uid = '', resourceVersion = '' } = object.metadata;
  return leaseOf(holder, annotationOf(object, CLAIMS), `${uid} ${resourceVersion}`);
}
