// A hook with a `generateName` gets one lasting name, so that the next deploy finds it.
import { hookAnnotationOf, waveOf } from './annotations.js';
import { annotationOf, type KubeObject } from '../../kube/object.js';
import { sha256 } from '../../system/hash.js';
import { canonicalJson, isObject, objectsAt, stringAt, type Json } from '../../system/json.js';

/** As the server makes them: at most 58 characters of the prefix, and five more. */
const withSuffix = (prefix: string, seed: unknown) => prefix.slice(0, 58) + sha256(canonicalJson(seed)).slice(0, 5);

/** It depends on nothing that a value or an image could change. */
function provisionalName(object: KubeObject): string | undefined {
  const [prefix, annotation] = [stringAt(object.metadata, 'generateName'), hookAnnotationOf(object)];
  if (!prefix || !annotation) return undefined;
  const containers = [['spec'], ['spec', 'template', 'spec']].flatMap((path) =>
    objectsAt(object, ...path, 'containers'),
  );
  return withSuffix(prefix, [annotationOf(object, annotation), waveOf(object), containers.map(({ name }) => name)]);
}

/** Names a nameless hook for its way through the render steps. */
export function nameHook(value: Json): void {
  if (isObject(value) && isObject(value.metadata) && !value.metadata.name)
    value.metadata.name = provisionalName(value as KubeObject) ?? value.metadata.name;
}

export const hasGeneratedName = (object: KubeObject) => object.metadata.name === provisionalName(object);

/** Two apps or releases may have the same hook in one namespace. */
export function settleGeneratedName({ metadata }: KubeObject, owner: string): void {
  metadata.name = withSuffix(stringAt(metadata, 'generateName') ?? '', [owner, metadata.name]);
  delete metadata.generateName;
}
