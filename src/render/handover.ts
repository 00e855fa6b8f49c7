import { annotationOf, keyOf, refOf, withMetadata, type KubeObject } from '../kube/object.js';
import { badInput } from '../system/errors.js';
import { isObject, walkObjects, without, type Json } from '../system/json.js';
import type { Resource } from './resource.js';
import type { StepContext } from './step.js';

const TAG = 'internal.waybill/resource';
/** Notes that KRM tools make for themselves while they work. */
const TRANSIENT =
  /^(internal\.waybill\/resource|internal\.config\.(kubernetes|k8s)\.io\/.*|config\.kubernetes\.io\/(path|index)|config\.k8s\.io\/id)$/;

/** Hands objects to another program, and knows them again afterwards. */
export class Handover {
  private readonly given: Resource[] = [];

  /** A hook, a generated key, a secret or a random checksum has to stay one if it is renamed, so those are tagged. */
  give(resources: Resource[]): KubeObject[] {
    return resources.map((resource) => {
      const index = this.given.push(resource) - 1;
      return (resource.role ??
        resource.generated ??
        resource.secret ??
        resource.checksums?.find(({ isRandom }) => isRandom))
        ? withMetadata(resource.object, 'annotations', { [TAG]: `resource-${index}` })
        : resource.object;
    });
  }

  takeBack(resources: Resource[]): Resource[] {
    const byKey = new Map(this.given.map((resource) => [keyOf(refOf(resource.object)), resource]));
    return resources.map((resource) => {
      const earlier =
        this.given[Number(annotationOf(resource.object, TAG)?.slice('resource-'.length))] ??
        byKey.get(keyOf(refOf(resource.object)));
      walkObjects(resource.object, (holder) => {
        const transient = Object.keys(isObject(holder.annotations) ? holder.annotations : {}).filter((key) =>
          TRANSIENT.test(key),
        );
        if (transient.length === 0 || !isObject(holder.annotations)) return;
        holder.annotations = without(holder.annotations, ...transient);
        if (Object.keys(holder.annotations).length === 0) delete holder.annotations;
      });
      return { ...resource, ...earlier, object: resource.object };
    });
  }
}

/** The objects after a step that either adds its result to those so far, or replaces them. */
export function combine(
  before: Resource[],
  result: Resource[],
  output: 'add' | 'replace' | undefined,
  context: StepContext,
): Resource[] {
  if (output === 'add') return [...before, ...result];
  const kinds = new Set(result.map(({ object }) => object.kind));
  if (output === undefined && before.length > 0 && !before.some(({ object }) => kinds.has(object.kind))) {
    throw badInput(
      'This step returns none of the objects that it was given, and a deploy would prune them. Set its "output" to add or replace.',
      context.place,
    );
  }
  return result;
}

/** The objects anywhere in a value, as Jsonnet and CUE programs nest them in maps and lists. */
export function objectsWithin(value: Json | undefined): Json[] {
  if (isObject(value) && 'kind' in value && ('apiVersion' in value || 'metadata' in value)) return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(objectsWithin) : [];
}
