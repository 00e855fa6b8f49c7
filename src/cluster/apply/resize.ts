// Grows a StatefulSet's claims and templates, as an operator would by hand.
import { waitUntilGone } from '../../deployers/retry.js';
import { ignoring } from '../../kube/api-error.js';
import { sizePatch, templatesPatch, type SizeChange } from '../../kube/claim-templates.js';
import type { Address, Client } from '../../kube/client.js';
import { CLAIMS, CONTROLLER_REVISIONS, PODS } from '../../kube/discovery.js';
import {
  describeFinalizers,
  describeRef,
  finalizersOf,
  refOf,
  SERVER_FIELDS,
  type KubeObject,
} from '../../kube/object.js';
import { deadlineIn, timeUntil } from '../../system/time.js';
import { failure } from '../../system/errors.js';
import { mergePatch, without } from '../../system/json.js';
import { sleep } from '../../system/time.js';
import type { ClusterApp } from '../access.js';
import { orphan } from '../prune/claims.js';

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
  const metadata = without(live.metadata, ...SERVER_FIELDS);
  const twin = mergePatch(
    { ...without(live, 'status'), metadata },
    templatesPatch(live, templates, 'to'),
  ) as KubeObject;
  // From the delete on, a cancellation must not stop this, or the pods would be left with no controller.
  app.context.signal.throwIfAborted();
  const { closing = client } = app;
  await closing.delete(address, { uid }, 'Orphan');
  try {
    await waitUntilGone(address, uid, app);
  } catch {
    await finishOrphaning(address, live, closing);
  }
  // A retry conflicts with its own first try, if only the answer to that was lost.
  await closing.create(address, twin).catch(ignoring(409));
  // Whoever creates an object owns all of it, so the fields go back to their owners.
  return closing.mergePatch(address, { metadata: { managedFields } });
}

/** How long the garbage collector still gets once the deploy has no more time. */
const LAST_WAIT = 1500;

/** Gives the garbage collector a moment, and then does its work. */
async function finishOrphaning(address: Address, set: KubeObject, client: Client): Promise<void> {
  const remaining = async () => {
    const live = await client.get(address, { metadataOnly: true });
    return live?.metadata.uid === set.metadata.uid ? live : undefined;
  };
  const deadline = deadlineIn(LAST_WAIT);
  while (timeUntil(deadline) > 0 && (await remaining())) await sleep(100, client.signal);
  const live = await remaining();
  if (!live) return;
  await Promise.all([PODS, CONTROLLER_REVISIONS, CLAIMS].map((resource) => orphan(resource, set, client)));
  const finalizers = finalizersOf(live).filter((name) => name !== 'orphan');
  await client.mergePatch(address, { metadata: { finalizers } }).catch(ignoring(404));
  // With another finalizer it cannot be created again.
  if (await remaining())
    throw failure(
      'timeout',
      `${describeRef(refOf(set))} is ${describeFinalizers({ ...live, metadata: { ...live.metadata, finalizers } })}. Deploy again once it is gone.`,
    );
}
