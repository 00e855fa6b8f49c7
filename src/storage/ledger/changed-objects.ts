// What `history` says that a revision has changed in an app, beside its images.
import { isPodConfig } from '../../kube/pod-config.js';
import type { Change } from '../../plan/change.js';
import { unique, unlessEmpty } from '../../system/collections.js';
import type { AppChange } from './format.js';

const MOST_NAMED = 20;

const namesOf = (changes: Change[]) =>
  unlessEmpty(unique(changes.map(({ ref }) => `${ref.kind} ${ref.name}`)).slice(0, MOST_NAMED));

/** A restart is caused by a secret too, but holds none. */
const getsNewSecret = (change: Change) =>
  change.type === 'object' &&
  (change.secretKeys !== undefined || (change.isCausedBySecret && 'file' in change && !!change.suppliedPaths?.length));

export function changedObjects(all: Change[], hasNewImage: boolean): Pick<AppChange, 'config' | 'rotated' | 'objects'> {
  const changes = all.filter(({ action }) => ['create', 'update', 'recreate', 'delete'].includes(action));
  const rotated = changes.filter(getsNewSecret);
  const rest = changes.filter((change) => !getsNewSecret(change));
  const config = rest.filter(({ ref }) => isPodConfig(ref));
  // A new image or new config says already why pods are replaced.
  const isExplained = hasNewImage || rotated.length + config.length > 0;
  const objects = rest.filter(
    (each) => !isPodConfig(each.ref) && !(isExplained && each.type === 'object' && each.restarts),
  );
  return { config: namesOf(config), rotated: namesOf(rotated), objects: namesOf(objects) };
}
