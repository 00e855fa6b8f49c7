// Sets and ends the protection of objects against their tools' own deletes. See kube/tool-protection.ts.
import { hasStatus, ignoring } from '../kube/api-error.js';
import type { Client } from '../kube/client.js';
import type { Located } from '../kube/kinds.js';
import { addressOf } from '../kube/locate.js';
import { ownershipPatch } from '../kube/labels.js';
import type { KubeObject } from '../kube/object.js';
import {
  protectingAnnotations,
  PROTECTION_MANAGER,
  unprotectingPatch,
  type Protection,
} from '../kube/tool-protection.js';
import type { ObjectChange, PruneChange } from '../plan/change.js';
import { inScope, UNKNOWN_APP, type Scope } from '../plan/desired.js';
import type { ProtectPhase, PrunePhase } from '../plan/phase.js';
import type { Cluster } from './access.js';

/** What comes with a tool's record also gets the release's ownership labels, so that a later prune knows it. */
export async function protectFromTools({ objects }: ProtectPhase, { client, release }: Cluster): Promise<void> {
  const patches = objects.map(async ({ change, app, deployers }) => {
    if (change.type === 'removal' && change.takeover && change.resource)
      await client.mergePatch(addressOf(change, change.resource), ownershipPatch(release)).catch(ignoring(404));
    await protectFromTool(change, app, deployers, client);
  });
  await Promise.all(patches);
}

export async function protectFromTool(
  object: ObjectChange | PruneChange,
  app: string,
  deployers: string[],
  client: Client,
): Promise<void> {
  const annotations = object.live && protectingAnnotations(object.live, app, deployers);
  if (!annotations || !object.resource) return;
  const options = { manager: PROTECTION_MANAGER };
  await client
    .mergePatch(addressOf(object, object.resource), { metadata: { annotations } }, options)
    .catch(ignoring(404));
}

/** Ends some protections of an object, and returns the object as it is then. */
export async function unprotect(
  object: Located,
  isOver: (each: Protection) => boolean,
  client: Client,
  desired?: KubeObject,
): Promise<KubeObject | undefined> {
  const address = object.resource && addressOf(object, object.resource);
  for (let tries = 1; address; tries++) {
    const live = await client.get(address, { metadataOnly: true });
    const patch = live && unprotectingPatch(live, isOver, desired);
    if (!patch) return live;
    try {
      return await client.mergePatch(address, patch, { manager: PROTECTION_MANAGER });
    } catch (error) {
      if (!hasStatus(error, 404, 409) || tries === 10) throw error;
    }
  }
  return undefined;
}

/** Once every tool in the scope has let go of what left its app, the objects that remain need no protection. */
export async function endProtections(
  changes: PrunePhase['protectedObjects'],
  scope: Scope,
  client: Client,
): Promise<void> {
  const isOver = ({ app = UNKNOWN_APP }: Protection) => inScope(scope, app);
  await Promise.all(
    changes.map((each) => unprotect(each, isOver, client, each.type === 'object' ? each.source() : undefined)),
  );
}
