import { appliesServerSide } from '../bundle/deployers.js';
import type { Profile } from '../config/model.js';
import { groupKind, type KubeObject } from '../kube/object.js';
import { unique } from '../system/collections.js';
import { info, type Context } from '../system/context.js';
import type { Problem } from '../system/errors.js';
import { count, some } from '../system/words.js';
import type { AppOutput } from '../render/app.js';
import type { Piece } from '../render/piece.js';
import { findRepeatedEntries, nameOf } from './consistency.js';
import { checkObject } from './objects.js';

/** Warns of what is doubtful in a profile's objects, and returns the errors and the objects that have no schema. */
export async function checkObjects(
  outputs: (AppOutput & { deployed: Piece[] })[],
  profile: Profile,
  { withSchemas }: { withSchemas: boolean },
  context: Context,
): Promise<{ errors: Problem[]; unchecked: KubeObject[] }> {
  const errors: Problem[] = [];
  const warnings: Problem[] = [];
  for (const { app, pieces } of outputs) {
    for (const piece of pieces)
      for (const { path, what } of checkObject(piece.object, profile.kubeVersion))
        errors.push({ message: `${nameOf(piece)} ${what}`, place: piece.placeOf(path) });
    (appliesServerSide(app.deployer) ? errors : warnings).push(...pieces.flatMap(findRepeatedEntries));
  }
  const deployed = outputs.map(({ app, deployed: pieces }) => ({ app, pieces }));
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
