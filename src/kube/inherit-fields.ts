import { hasStatus } from './api-error.js';
import type { Address, Client } from './client.js';
import { hasEarlierManagers, isDeployTool, managedFieldsOf } from './field-managers.js';
import { except, pathsOf, setOf, type FieldPath } from './field-sets.js';
import { deployedFields } from './foreign-fields.js';
import { isBuiltIn, type ApiResource } from './kinds.js';
import type { KubeObject } from './object.js';

/**
 * Hands the fields of every deploy tool, and those in `taken`, to one manager's server-side apply. A field stays for as
 * long as anyone owns it, so without this a field that `kubectl apply` once set could never be removed from the source.
 */
export async function inheritFields(
  live: KubeObject,
  address: Address,
  manager: string,
  client: Client,
  taken: FieldPath[] = [],
) {
  for (let current: KubeObject | undefined = live, tries = 1; current; tries++) {
    const managedFields = handedOver(current, manager, address.resource, taken);
    if (!managedFields) return current;
    const { resourceVersion } = current.metadata;
    try {
      return await client.mergePatch(address, { metadata: { resourceVersion, managedFields } });
    } catch (error) {
      if (!hasStatus(error, 404, 409) || tries === 10) throw error;
      current = await client.get(address, { metadataOnly: true });
    }
  }
  return undefined;
}

/** The new `managedFields`, or undefined if they can stay. */
function handedOver(live: KubeObject, manager: string, resource: ApiResource, taken: FieldPath[]) {
  const { apiVersion } = resource;
  const entries = managedFieldsOf(live);
  // An apply fails if an entry names a version of a custom resource that is gone, or that lacks one of the fields.
  const isMigrated = !isBuiltIn(resource) && entries.some((entry) => entry.apiVersion !== apiVersion);
  if (taken.length === 0 && !isMigrated && !hasEarlierManagers(live, manager)) return undefined;
  const others = entries.flatMap((entry) => {
    const kept = except(pathsOf(entry.fieldsV1), taken);
    return isDeployTool(entry) || kept.length === 0 ? [] : { ...entry, fieldsV1: setOf(kept) };
  });
  const fieldsV1 = setOf([...deployedFields(live), ...taken]);
  const heir = {
    apiVersion,
    fieldsType: 'FieldsV1',
    ...entries.find(isDeployTool),
    manager,
    operation: 'Apply',
    fieldsV1,
  };
  return [heir, ...others].map((entry) => (isMigrated ? { ...entry, apiVersion } : entry));
}
