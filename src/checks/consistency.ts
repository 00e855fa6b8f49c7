import type { Profile } from '../config/model.js';
import { CONTAINER_LISTS } from '../kube/images.js';
import { isBuiltIn } from '../kube/kinds.js';
import { groupKind, keyOf, type ObjectRef } from '../kube/object.js';
import { describePlace, type Problem } from '../system/errors.js';
import { objectsAt, toJson, walkObjects, type JsonObject, type JsonPath } from '../system/json.js';
import type { Resource } from '../render/resource.js';
import type { RenderedProfile } from '../bundle/build.js';
import { describeRef } from '../kube/object.js';
import { groupBy, unique } from '../system/collections.js';
import { warn, type Context } from '../system/context.js';
import { some } from '../system/words.js';

export const nameOf = ({ object }: Resource) => `${object.kind} "${object.metadata.name}"`;

/** Objects that are defined twice, each with both of its places. */
export function findDuplicates(resources: { resource: Resource; ref: ObjectRef }[]): Problem[] {
  const first = new Map<string, Resource>();
  return resources.flatMap(({ resource, ref }) => {
    // Charts run a hook before the plain object of the same name exists.
    const identity = `${keyOf(ref)} ${resource.role === 'hook'}`;
    const keys = (resource.when ? [resource.when] : ['install', 'upgrade']).map((phase) => `${identity} ${phase}`);
    const earlier = keys.map((key) => first.get(key)).find(Boolean);
    for (const key of keys) if (!first.has(key)) first.set(key, resource);
    if (!earlier) return [];
    const message = `${nameOf(resource)} is also defined in ${describePlace(earlier.placeOf())}. Remove one of them.`;
    return [{ message, place: resource.placeOf() }];
  });
}

const portOf = (field: string) => (port: JsonObject) => {
  return `port ${toJson(port[field] ?? null)}/${typeof port.protocol === 'string' ? port.protocol : 'TCP'}`;
};
const variableOf = (variable: JsonObject) => `env ${toJson(variable.name ?? null)}`;

/** Repeated `env` names and ports. Server-side apply refuses them, with a message that names no file. */
export function findRepeatedEntries(resource: Resource): Problem[] {
  const problems: Problem[] = [];
  const check = (holder: JsonObject, path: JsonPath, list: string, describe: (entry: JsonObject) => string) => {
    const names = objectsAt(holder, list).map(describe);
    for (const [index, name] of names.entries()) {
      if (names.indexOf(name) === index) continue;
      const message = `${nameOf(resource)} lists ${name} twice, which server-side apply rejects. Remove one of them.`;
      problems.push({ message, place: resource.placeOf([...path, list, index]) });
    }
  };
  const { object } = resource;
  if (!isBuiltIn(object) || object.kind === 'CustomResourceDefinition') return [];
  walkObjects(object, (holder, path) => {
    if (groupKind(object) === 'Service' && path.join() === 'spec') check(holder, path, 'ports', portOf('port'));
    if (!CONTAINER_LISTS.includes(String(path.at(-2)))) return;
    check(holder, path, 'env', variableOf);
    check(holder, path, 'ports', portOf('containerPort'));
  });
  return problems;
}

/** A release has one ledger, which is either in a cluster or on machines. */
export function checkOneKindOfTarget({ name, apps }: Profile): Problem[] {
  const [files, other] = [true, false].map((wanted) =>
    apps.find(({ deployer }) => (deployer.name === 'files') === wanted),
  );
  if (!files || !other) return [];
  const message = `Profile ${name} has files for machines in app "${files.name}", and objects for a cluster in "${other.name}". Give each a profile of its own.`;
  return [{ message, place: files.place }];
}

/** Whoever gives --namespace may expect all objects to follow it. Those that name their own do not. */
export function warnOfOtherNamespaces({ namespace, apps }: RenderedProfile, context: Context): void {
  const refs = Object.values(apps).flatMap((app) =>
    app.objects.map(({ ref }) => ({ ref, within: ref.namespace ?? namespace })),
  );
  for (const [other, group] of groupBy(refs, ({ within }) => within)) {
    if (other === namespace) continue;
    warn(
      context,
      `--namespace ${namespace} does not move what names namespace ${other}: ${some(unique(group.map(({ ref }) => describeRef(ref))), 3)}. ` +
        'A deploy writes there, and needs --adopt for what exists already. For a throwaway copy, use --preview.',
    );
  }
}
