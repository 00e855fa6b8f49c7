import { mergePatch, objectsAt } from '../system/json.js';
import { hasStatus } from './api-error.js';
import type { Address, Client } from './client.js';
import { hasEarlierManagers, isDeployTool } from './field-managers.js';
import type { KubeObject } from './object.js';

/**
 * Hands the fields of every deploy tool to one manager's server-side apply. A field stays for as long as anyone
 * owns it, so without this a field that `kubectl apply` once set could never be removed from the source.
 */
export async function inheritFields(live: KubeObject, address: Address, manager: string, client: Client) {
  for (let current: KubeObject | undefined = live, tries = 1; current; tries++) {
    if (!hasEarlierManagers(current, manager)) return current;
    const entries = objectsAt(current.metadata, 'managedFields');
    const inherited = entries.filter(isDeployTool);
    const fieldsV1 = inherited.map((entry) => entry.fieldsV1).reduce(mergePatch);
    const heir = { ...inherited[0], manager, operation: 'Apply', fieldsV1 };
    const managedFields = [heir, ...entries.filter((entry) => !isDeployTool(entry))];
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
