import { appliesServerSide } from '../bundle/deployers.js';
import type { Profile } from '../config/model.js';
import { groupKind, type KubeObject } from '../kube/object.js';
import type { Resource } from '../render/resource.js';
import type { AppOutput } from '../render/run-steps.js';
import { unique } from '../system/collections.js';
import { info, type Context } from '../system/context.js';
import type { Problem } from '../system/errors.js';
import { count, some } from '../system/words.js';
import { findRepeatedEntries, nameOf } from './consistency.js';
import { checkObject } from './objects.js';

/** Warns of what is doubtful in a profile's objects, and returns the errors and the objects that have no schema. */
export async function checkObjects(
  outputs: (AppOutput & { deployed: Resource[] })[],
  profile: Profile,
  { withSchemas }: { withSchemas: boolean },
  context: Context,
): Promise<{ errors: Problem[]; unchecked: KubeObject[] }> {
  const errors: Problem[] = [];
  const warnings: Problem[] = [];
  for (const { app, resources } of outputs) {
    for (const resource of resources)
      for (const { path, what } of checkObject(resource.object, profile.kubeVersion))
        errors.push({ message: `${nameOf(resource)} ${what}`, place: resource.placeOf(path) });
    (appliesServerSide(app.deployer) ? errors : warnings).push(...resources.flatMap(findRepeatedEntries));
  }
  const deployed = outputs.map(({ app, deployed: resources }) => ({ app, resources }));
  const more = withSchemas ? await (await import('./validate.js')).validate(deployed, profile) : undefined;
  for (const warning of [...warnings, ...(more?.warnings ?? [])]) context.emit({ type: 'warning', ...warning });
  return { errors: [...errors, ...(more?.errors ?? [])], unchecked: more?.unchecked ?? [] };
}

export function noteUnchecked(objects: KubeObject[], context: Context): void {
  if (objects.length === 0) return;
  const kinds = some(unique(objects.map(groupKind)).sort());
  info(
    context,
    `Not checked, because there is no schema: ${count(objects.length, 'object')} of ${kinds}. To check them, save the facts of a cluster that has their CRDs with "waybill facts".`,
  );
}
