// Sets and ends the protection of objects against their tools' own deletes. See kube/tool-protection.ts.
import { installationKey } from '../bundle/installation.js';
import { hasStatus, ignoring } from '../kube/api-error.js';
import type { Client } from '../kube/client.js';
import { addressOf, type Located } from '../kube/locate.js';
import { marksPatch } from '../kube/marks.js';
import { annotationOf, keyOf, type KubeObject } from '../kube/object.js';
import {
  deletesByItself,
  protectingAnnotations,
  PROTECTION_MANAGER,
  SPARED,
  unprotectingPatch,
  type Protection,
} from '../kube/tool-protection.js';
import { inScope, UNKNOWN_APP } from '../plan/desired.js';
import { stepsOf } from '../plan/plan.js';
import { groupBy } from '../system/collections.js';
import { manifestOf } from './manifests.js';
import type { Execution } from './apply/execution.js';

type Live = Located & { live?: KubeObject };

/** The objects that leave an app whose tool is about to run, or that move to another app, each with the app that had it. */
function endangered({ plan, ledger, observation }: Execution): { object: Live; app: string; isInherited?: boolean }[] {
  const working = plan.apps.filter(({ hasWork }) => hasWork).map(({ installation }) => installation);
  // An app that was renamed has its objects in the same record under its old name.
  const records = new Set(working.map(installationKey));
  const running = new Set(
    [...working, ...ledger.installations.filter((each) => records.has(installationKey(each)))].map(({ app }) => app),
  );
  const inherited = new Set(stepsOf(plan.steps, 'removal').flatMap(({ entry, takeover }) => (takeover ? entry : [])));
  const moved = new Map(
    stepsOf(plan.steps, 'object').flatMap(({ ref, movedFrom }) =>
      movedFrom ? [[keyOf(ref), movedFrom] as const] : [],
    ),
  );
  // An object of a record that is taken over may go to any app of the bundle.
  for (const { name, foreignRecord, objects } of observation.apps) {
    const staying = new Set(foreignRecord && objects.map(({ ref }) => keyOf(ref)));
    for (const key of foreignRecord?.keys ?? []) if (!staying.has(key)) moved.set(key, name);
  }
  const leftovers = observation.leftovers.filter(({ entry }) => running.has(entry.app));
  return [
    ...leftovers.map((object) => ({ object, app: object.entry.app, isInherited: inherited.has(object.entry) })),
    ...observation.apps
      .flatMap(({ objects }) => objects)
      .flatMap((object) => {
        const app = moved.get(keyOf(object.ref));
        return app ? { object, app } : [];
      }),
  ];
}

/** What comes with a tool's record also gets the release's marks, so that a later prune knows it. */
export async function protectFromTools(execution: Execution): Promise<void> {
  const { plan, ledger, cluster } = execution;
  const installations = groupBy(
    [...ledger.installations, ...plan.apps.map(({ installation }) => installation)],
    ({ app }) => app,
  );
  const patches = endangered(execution).map(async ({ object, app, isInherited }) => {
    if (isInherited && object.resource)
      await cluster.client
        .mergePatch(addressOf(object, object.resource), marksPatch(cluster.release))
        .catch(ignoring(404));
    await protectFromTool(
      object,
      app,
      installations.get(app)?.map(({ deployer }) => deployer.name) ?? [],
      cluster.client,
    );
  });
  await Promise.all(patches);
}

export async function protectFromTool(object: Live, app: string, deployers: string[], client: Client): Promise<void> {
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
export async function endProtections(execution: Execution, gone: Set<string>): Promise<void> {
  const { plan, desired, observation, cluster } = execution;
  const installations = [...execution.ledger.installations, ...plan.apps.map(({ installation }) => installation)];
  const withTools = new Set(
    installations.filter(({ deployer }) => deletesByItself(deployer.name)).map(({ app }) => app),
  );
  const protectedNow = new Set(endangered(execution).flatMap(({ object, app }) => (withTools.has(app) ? object : [])));
  const removed = new Set(
    stepsOf(plan.steps, 'deployer').flatMap(({ app, action }) =>
      action === 'uninstall' && withTools.has(app) ? app : [],
    ),
  );
  const uninstalled = new Set<Live>(observation.leftovers.filter(({ entry }) => removed.has(entry.app)));
  const mayBeProtected = (object: Live) =>
    object.live &&
    (protectedNow.has(object) || uninstalled.has(object) || annotationOf(object.live, SPARED) !== undefined) &&
    !gone.has(keyOf(object.ref));
  const isOver = ({ app = UNKNOWN_APP }: Protection) => inScope(plan.scope, app);
  const wanted = observation.apps.flatMap(({ name, objects }) =>
    objects.filter(mayBeProtected).map((object) => {
      const app = desired.apps.find((each) => each.name === name);
      return unprotect(object, isOver, cluster.client, app && manifestOf(app, object, cluster.release).source());
    }),
  );
  await Promise.all([
    ...wanted,
    ...observation.leftovers.filter(mayBeProtected).map((each) => unprotect(each, isOver, cluster.client)),
  ]);
}
