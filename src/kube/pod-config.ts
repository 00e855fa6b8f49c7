import path from 'node:path';
import { unlessEmpty } from '../system/collections.js';
import {
  at,
  clone,
  differences,
  objectAt,
  objectsAt,
  stringAt,
  walkObjects,
  type Json,
  type JsonObject,
} from '../system/json.js';
import { groupKind, keyOf, type KubeObject, type ObjectRef } from './object.js';

/** The fields of a pod that refer to an object: in volumes of every type, in `env`, in `envFrom` and for pulling images. */
const REFERENCES = new Map([
  ...['configMap', 'configMapRef', 'configMapKeyRef'].map((field) => [field, 'ConfigMap'] as const),
  ...['secret', 'secretRef', 'secretKeyRef', 'nodePublishSecretRef', 'azureFile', 'imagePullSecrets'].map(
    (field) => [field, 'Secret'] as const,
  ),
]);

export const isPodConfig = (ref: Pick<ObjectRef, 'apiVersion' | 'kind'>) =>
  ['ConfigMap', 'Secret'].includes(groupKind(ref));

/** A ConfigMap or Secret that a pod's spec names. */
export interface ConfigUse extends ObjectRef {
  /** Undefined if the pod gets all of them. A Secret for pulling images gives it none. */
  keys?: string[];
  /** The pod starts without it. */
  isOptional?: true;
}

/** The spec of a Pod, or of the pods that a workload or Job makes. */
export const podSpecOf = (object: KubeObject) =>
  object.kind === 'Pod' ? objectAt(object, 'spec') : objectAt(object, 'spec', 'template', 'spec');

/** Each use, with the part of the spec that has the name. */
function usesIn(spec: Json | undefined, namespace: string | undefined): [ConfigUse, JsonObject][] {
  const uses: [ConfigUse, JsonObject][] = [];
  walkObjects(spec, (holder, place) => {
    const field = place.findLast((key) => typeof key === 'string') ?? '';
    const kind = REFERENCES.get(field);
    const name = stringAt(holder, 'secretName') ?? stringAt(holder, 'name');
    const named = [holder, ...objectsAt(holder, 'items')].flatMap((each) => stringAt(each, 'key') ?? []);
    const keys = field === 'imagePullSecrets' ? [] : unlessEmpty(named);
    if (kind && name)
      uses.push([
        { apiVersion: 'v1', kind, name, namespace, keys, ...(holder.optional === true && { isOptional: true }) },
        holder,
      ]);
  });
  return uses;
}

export function configUsedBy(spec: Json | undefined, namespace: string | undefined): ConfigUse[] {
  return usesIn(spec, namespace).map(([use]) => use);
}

/** The uses that a container reads once, when it starts. The kubelet keeps all other mounts up to date. */
export function configReadAtStart(spec: Json | undefined, namespace: string | undefined): ConfigUse[] {
  const containers = containersOf(spec);
  const mounts = containers.flatMap((container) => objectsAt(container, 'volumeMounts'));
  const ofSubPaths = objectsAt(spec, 'volumes').flatMap((volume) =>
    mounts
      .filter(({ name, subPath, subPathExpr }) => name === volume.name && (Boolean(subPath) || Boolean(subPathExpr)))
      .flatMap((mount) =>
        usesIn(volume, namespace).map(([use, holder]) => ({
          ...use,
          keys: keysAt(stringAt(mount, 'subPath'), holder) ?? use.keys,
        })),
      ),
  );
  return [...configUsedBy(containers, namespace), ...ofSubPaths];
}

/** The keys that a path in a volume leads to. Undefined if only the kubelet knows the path. */
function keysAt(subPath: string | undefined, source: JsonObject): string[] | undefined {
  if (!subPath) return undefined;
  const [mounted, items] = [path.posix.join(subPath, '.'), objectsAt(source, 'items')];
  if (items.length === 0) return [mounted];
  const isMounted = (item: JsonObject) =>
    `${path.posix.join(stringAt(item, 'path') ?? '', '.')}/`.startsWith(`${mounted}/`);
  return items.filter(isMounted).flatMap((item) => stringAt(item, 'key') ?? []);
}

/** A copy of an object whose pods use other ConfigMaps and Secrets. `names` has the new names by the keys of the old. */
export function withConfigNames(object: KubeObject, names: Map<string, string>): KubeObject {
  const copy = clone(object);
  for (const [use, holder] of usesIn(podSpecOf(copy), copy.metadata.namespace))
    holder[holder.secretName ? 'secretName' : 'name'] = names.get(keyOf(use)) ?? use.name;
  return copy;
}

/** The keys that differ between two states of a ConfigMap or Secret. */
export function changedKeys(before: KubeObject | undefined, after: KubeObject): string[] {
  const dataOf = (object: KubeObject | undefined) => ({
    ...objectAt(object, 'data'),
    ...objectAt(object, 'binaryData'),
  });
  return differences(dataOf(before), dataOf(after)).map(([key]) => String(key));
}

/** A pod spec's containers, with its init containers first. */
export const containersOf = (spec: Json | undefined) => [
  ...objectsAt(spec, 'initContainers'),
  ...objectsAt(spec, 'containers'),
];

/** The labels of a pod, or of the pods that a workload makes. */
export const podLabelsOf = (object: KubeObject) =>
  objectAt(object.kind === 'Pod' ? object : at(object, 'spec', 'template'), 'metadata', 'labels') ?? {};
