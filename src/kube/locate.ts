import { groupBy } from '../system/collections.js';
import { failure } from '../system/errors.js';
import { without } from '../system/json.js';
import { hasStatus, ignoring } from './api-error.js';
import type { Address, Client, ListOptions } from './client.js';
import type { ApiResource, Located } from './kinds.js';
import { describeRef, groupKind, keyOf, refOf, type KubeObject, type ObjectRef } from './object.js';

export function addressOf({ ref: { namespace, name } }: Located, resource: ApiResource): Address {
  return { resource, namespace, name };
}

/** Gives an identity a namespace if its kind has them, and takes it away if not. */
export function scoped(ref: ObjectRef, resource: ApiResource | undefined, fallback?: string): ObjectRef {
  return resource?.namespaced === false ? without(ref, 'namespace') : { ...ref, namespace: ref.namespace ?? fallback };
}

export async function locate(
  ref: ObjectRef,
  client: Client,
  fallback?: string,
): Promise<Located & { isUnavailable?: true }> {
  const found = await client.discovery.anyVersion(ref);
  const resource = typeof found === 'string' ? undefined : found;
  return { ref: scoped(ref, resource, fallback), resource, ...(found === 'unavailable' && { isUnavailable: true }) };
}

/** Undefined if the object or its kind does not exist. */
export async function readLive(
  ref: ObjectRef,
  client: Client,
  options?: ListOptions,
): Promise<{ address: Address; live: KubeObject } | undefined> {
  const located = await locate(ref, client);
  const address = located.resource && addressOf(located, located.resource);
  const live = address && (await client.get(address, options));
  return live && { address, live };
}

/** Up to this many single reads, or lists of single namespaces, are cheaper than one list of everything around them. */
const FEW = 3;
const METADATA = { metadataOnly: true };

/**
 * The metadata of objects by key, with one list per kind where that is allowed. What a list shows of other objects is
 * there too. With `alwaysList`, even a single object is read by a list.
 */
export async function readMetadata(
  wanted: Located[],
  client: Client,
  { alwaysList = false } = {},
): Promise<Map<string, KubeObject>> {
  const found = new Map<string, KubeObject>();
  const list = async (resource: ApiResource, namespace?: string) => {
    const answer = await client.list({ resource, namespace }, METADATA).catch(ignoring(403, 404, 405));
    for (const item of answer?.items ?? []) found.set(keyOf(refOf(item)), item);
    return answer !== undefined;
  };
  const get = async (each: Located, resource: ApiResource) => {
    const live = await client.get(addressOf(each, resource), METADATA).catch((error: unknown) => {
      if (!hasStatus(error, 403)) throw error;
      const remedy = `Give the deploy's credentials that right: ${error.message}`;
      throw failure('forbidden', `Cannot read ${describeRef(each.ref)}. ${remedy}`, error);
    });
    if (live) found.set(keyOf(each.ref), live);
  };
  const readKind = async (ofKind: [Located, ...Located[]]) => {
    const { resource } = ofKind[0];
    const namespaces = groupBy(ofKind, ({ ref }) => ref.namespace ?? '');
    if (!resource || (namespaces.size > FEW && (await list(resource)))) return;
    const reads = [...namespaces].map(async ([namespace, group]) => {
      if ((alwaysList || group.length > FEW) && (await list(resource, namespace))) return;
      await Promise.all(group.map((each) => get(each, resource)));
    });
    await Promise.all(reads);
  };
  await Promise.all([...groupBy(wanted, ({ ref }) => groupKind(ref)).values()].map(readKind));
  return found;
}

/**
 * The metadata of every object with a label, of any kind. Where the whole cluster may not be listed, it looks in the
 * given namespaces, and it passes over what it may not list there either.
 */
export async function findByLabel(labelSelector: string, namespaces: string[], client: Client): Promise<KubeObject[]> {
  const list = (resource: ApiResource, namespace?: string) =>
    client.list({ resource, namespace }, { ...METADATA, labelSelector }).catch(ignoring(403, 404, 405));
  const { resources } = await client.discovery.all();
  const lists = resources.map(async (resource) => {
    const whole = await list(resource);
    return whole || !resource.namespaced ? [whole] : Promise.all(namespaces.map((each) => list(resource, each)));
  });
  return (await Promise.all(lists)).flat().flatMap((each) => each?.items ?? []);
}
