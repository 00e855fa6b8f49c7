import { deployerOf } from '../deployers/index.js';
import { toolOf } from '../deployers/tool.js';
import { ignoring } from '../kube/api-error.js';
import { SPARED } from '../kube/marks.js';
import { annotationOf, keyOf } from '../kube/object.js';
import { groupBy } from '../system/collections.js';
import type { Context } from '../system/context.js';
import { allOrProblems, badInput, failure } from '../system/errors.js';
import type { Installation, InventoryEntry } from './ledger/format.js';
import { addressOf, type Located } from './plan/item.js';
import type { Target } from './release.js';
import type { ShippedApp } from './shipment.js';

export function installationOf({ name, entry: { namespace, needs, deployer, tools } }: ShippedApp): Installation {
  return { app: name, namespace, needs, deployer, tools };
}

/** Two installations with one key are the same to their deployer. */
export function installationKey(installation: Installation): string {
  return deployerOf(installation).record?.(installation) ?? `app ${installation.app}`;
}

/** Fails, with all that are missing, unless every deployer's tool is there. */
export async function requireTools(installations: Installation[], context: Context): Promise<void> {
  const needing = installations.filter((each) => deployerOf(each).hasTool);
  const distinct = groupBy(needing, ({ deployer, tools }) =>
    JSON.stringify([deployer.name, tools, 'version' in deployer.options && deployer.options.version]),
  );
  await allOrProblems([...distinct.values()].map(([first]) => toolOf(first, context)));
}

/** Fails unless the hosts are known, if an app needs them. */
export function requireHosts(installations: Installation[], { controllers }: Target): void {
  const needing = installations.find((each) => deployerOf(each).usesHosts);
  if (needing && controllers.length === 0)
    throw badInput(`App "${needing.app}" is a k0s stack. Name the controllers with --k0sctl or --host.`);
}

/** Those of the installations that only their tool can remove. */
export const toUninstall = (installations: Installation[]) =>
  installations.filter((each) => deployerOf(each).uninstall);

/** Refuses two apps with one record, and a change of deployer that would not keep the app's objects. */
export function checkInstallations(current: Installation[], retired: Installation[]): void {
  for (const [key, [first, second]] of groupBy(current, installationKey)) {
    if (second) throw badInput(`Apps "${first.app}" and "${second.app}" are both the ${key}. Give one another name.`);
  }
  for (const before of retired) {
    const after = current.find(({ app }) => app === before.app);
    const reason = after && (deployerOf(before).noHandover ?? deployerOf(after).noHandover);
    if (!reason) continue;
    throw failure(
      'deployer-change',
      `App "${before.app}" cannot go from ${describe(before)} to ${describe(after)} in place, because ${reason}. ` +
        'Deploy a bundle without the app first, which deletes its objects, and then this one.',
    );
  }
}

const describe = (installation: Installation) =>
  deployerOf(installation).record?.(installation) ?? installation.deployer.name;

/**
 * A tool deletes what leaves its app, at once and by its own rules. It is told to spare those objects, so that only
 * the prune deletes: after a success, and never what has moved to another app or is protected.
 */
export async function spare(
  leaving: { object: Located; entry: InventoryEntry }[],
  installations: Installation[],
  { client }: Target,
) {
  const byApp = groupBy(installations, ({ app }) => app);
  await Promise.all(
    leaving.map(async ({ object, entry }) => {
      const wanted = byApp.get(entry.app)?.flatMap((each) => Object.entries(deployerOf(each).spare ?? {})) ?? [];
      const missing = wanted.filter(([key, value]) => annotationOf(object.live, key) !== value);
      if (!object.live || !object.resource || missing.length === 0) return;
      const annotations = { ...Object.fromEntries(missing), [SPARED]: 'true' };
      await client
        .mergePatch(addressOf(object, object.resource), { metadata: { annotations } }, 'waybill-prune')
        .catch(ignoring(404));
    }),
  );
}

/** The objects that the inventory has under another app than the one that now wants them. */
export function movedObjects(items: (Located & { app: string })[], inventory: InventoryEntry[]) {
  const entries = new Map(inventory.map((entry) => [keyOf(entry.ref), entry]));
  return items.flatMap((object) => {
    const entry = entries.get(keyOf(object.ref));
    return entry && entry.app !== object.app ? [{ object, entry }] : [];
  });
}
