import { hasStatus, ignoring } from '../../kube/api-error.js';
import type { Client } from '../../kube/client.js';
import type { Resource } from '../../kube/discovery.js';
import { describeRef, groupKind, keyOf, refOf, type KubeObject } from '../../kube/object.js';
import { groupBy } from '../../system/collections.js';
import { failure } from '../../system/errors.js';
import { sha256 } from '../../system/hash.js';
import { canonicalJson, objectsAt, without } from '../../system/json.js';
import { addressOf, type Located } from './item.js';

/** Up to this many single reads, or lists of single namespaces, are cheaper than one list of everything around them. */
const FEW = 3;
const METADATA = { metadataOnly: true };

/** Sets `live` to each object's metadata, with one list per kind where that is allowed. */
export async function survey(wanted: Located[], client: Client): Promise<void> {
  const kinds = groupBy(wanted, ({ ref }) => groupKind(ref)).values();
  await Promise.all(
    [...kinds].map(async (ofKind) => {
      const { resource } = ofKind[0];
      if (!resource) return;
      const namespaces = groupBy(ofKind, ({ ref }) => ref.namespace ?? '');
      if (namespaces.size > FEW && (await fromList(ofKind, resource, undefined, client))) return;
      await Promise.all([...namespaces].map(([namespace, group]) => inNamespace(group, resource, namespace, client)));
    }),
  );
}

async function inNamespace(group: Located[], resource: Resource, namespace: string, client: Client): Promise<void> {
  if (group.length > FEW && (await fromList(group, resource, namespace, client))) return;
  await Promise.all(
    group.map(async (each) => {
      each.live = await client.get(addressOf(each, resource), METADATA).catch((error: unknown) => {
        if (!hasStatus(error, 403)) throw error;
        throw failure(
          'forbidden',
          `Cannot read ${describeRef(each.ref)}. Give the deploy's credentials that right: ${error.message}`,
          error,
        );
      });
    }),
  );
}

async function fromList(group: Located[], resource: Resource, namespace: string | undefined, client: Client) {
  const list = await client.list({ resource, namespace }, METADATA).catch(ignoring(403, 404, 405));
  const live = new Map(list?.items.map((item) => [keyOf(refOf(item)), item]));
  for (const each of group) each.live = live.get(keyOf(each.ref));
  return list !== undefined;
}

/**
 * Changes with every edit of an object, and can be had from its metadata alone. Where there is a generation, the
 * resource version is left out, because it also changes with each report of status.
 */
export function stampOf(live: KubeObject): string {
  const { uid, resourceVersion, generation, labels, annotations = {}, deletionTimestamp } = live.metadata;
  if (!generation) return sha256(`${uid ?? ''} ${resourceVersion ?? ''}`).slice(0, 16);
  const fields = objectsAt(live.metadata, 'managedFields').filter(({ subresource }) => subresource !== 'status');
  const notes = without(annotations, 'deployment.kubernetes.io/revision');
  return sha256(canonicalJson([uid, generation, deletionTimestamp, labels, notes, fields])).slice(0, 16);
}
