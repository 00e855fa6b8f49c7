// Grows a StatefulSet's claims and templates, as an operator would by hand.
import { waitUntilGone } from '../../../deployers/retry.js';
import { ignoring } from '../../../kube/api-error.js';
import { sizePatch, templatesPatch, type SizeChange } from '../../../kube/claim-templates.js';
import type { Address } from '../../../kube/client.js';
import { CLAIMS } from '../../../kube/discovery.js';
import type { KubeObject } from '../../../kube/object.js';
import { mergePatch, without } from '../../../system/json.js';
import type { ClusterApp } from '../access.js';

export async function growClaims({ namespace }: Address, claims: SizeChange[], { client }: ClusterApp): Promise<void> {
  await Promise.all(
    claims.map(({ name, to }) =>
      client.mergePatch({ resource: CLAIMS, namespace, name }, sizePatch(to)).catch(ignoring(404)),
    ),
  );
}

/**
 * Deletes a StatefulSet without its pods, and creates its twin with other sizes, which adopts them. The twin is a copy of
 * the live object and not of the bundle's: without what others have added to the template, its pods would be replaced.
 */
export async function replaceKeepingPods(
  address: Address,
  templates: SizeChange[],
  app: ClusterApp,
): Promise<KubeObject | undefined> {
  const { client } = app;
  const live = await client.get(address);
  if (!live) return undefined;
  const { uid, managedFields } = live.metadata;
  const metadata = without(live.metadata, 'uid', 'resourceVersion', 'generation', 'creationTimestamp', 'managedFields');
  const twin = mergePatch(
    { ...without(live, 'status'), metadata },
    templatesPatch(live, templates, 'to'),
  ) as KubeObject;
  await client.delete(address, { uid }, 'Orphan');
  await waitUntilGone(address, uid, app);
  // A retry conflicts with its own first try, if only the answer to that was lost.
  await client.create(address, twin).catch(ignoring(409));
  // Whoever creates an object owns all of it, so the fields go back to their owners.
  return client.mergePatch(address, { metadata: { managedFields } });
}
