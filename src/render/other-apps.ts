import type { App, Profile } from '../config/model.js';
import { offlineScopes } from '../kube/kinds.js';
import { keyOf, refOf } from '../kube/object.js';
import { unique } from '../system/collections.js';
import { info, type Context } from '../system/context.js';
import { settle } from '../system/errors.js';
import type { ObjectsByApp } from '../trust/provenance.js';
import { redirectedNamespace } from './for-deployer.js';
import type { AppOutput } from './run-steps.js';

/** What the apps that a render leaves out have now. One that fails is another team's, and fails nothing here. */
export async function objectsOfOtherApps(
  { otherApps = [] }: Profile,
  outputOf: (app: App) => Promise<AppOutput>,
  context: Context,
): Promise<ObjectsByApp> {
  const inClusters = otherApps.filter(({ deployer }) => deployer.name !== 'files');
  const pairs = inClusters.map(async (app) => {
    const {
      values: [output],
    } = await settle([outputOf(app)]);
    context.signal.throwIfAborted();
    if (!output)
      info(
        context,
        `App "${app.name}" cannot be rendered. An object may have moved to it, so this bundle prunes nothing.`,
      );
    return [app.name, output ? keysOf(output) : null] as const;
  });
  return Object.fromEntries(await Promise.all(pairs));
}

/** An object has two if only the cluster knows whether its kind has namespaces. */
function keysOf({ app, resources }: AppOutput): string[] {
  const objects = resources.map(({ object }) => object);
  const isNamespaced = offlineScopes(objects);
  const keys = objects.flatMap((object) => {
    const namespace = redirectedNamespace(app.deployer, object.metadata.namespace ?? app.namespace);
    const scope = isNamespaced(object);
    const namespaces = scope === undefined ? [namespace, undefined] : [scope ? namespace : undefined];
    return namespaces.map((each) => keyOf({ ...refOf(object), namespace: each }));
  });
  return unique(keys).sort();
}
