import { unlessEmpty } from '../system/collections.js';
import { differences, objectAt, objectsAt, stringAt, walkObjects, type Json } from '../system/json.js';
import { groupKind, type KubeObject, type ObjectRef } from './object.js';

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
}

export function configUsedBy(spec: Json | undefined, namespace: string | undefined): ConfigUse[] {
  const uses: ConfigUse[] = [];
  walkObjects(spec, (holder, path) => {
    const field = path.findLast((key) => typeof key === 'string') ?? '';
    const kind = REFERENCES.get(field);
    const name = stringAt(holder, 'secretName') ?? stringAt(holder, 'name');
    const named = [holder, ...objectsAt(holder, 'items')].flatMap((each) => stringAt(each, 'key') ?? []);
    if (kind && name)
      uses.push({
        apiVersion: 'v1',
        kind,
        name,
        namespace,
        keys: field === 'imagePullSecrets' ? [] : unlessEmpty(named),
      });
  });
  return uses;
}

/** The keys that differ between two states of a ConfigMap or Secret. */
export function changedKeys(before: KubeObject | undefined, after: KubeObject): string[] {
  const dataOf = (object: KubeObject | undefined) => ({
    ...objectAt(object, 'data'),
    ...objectAt(object, 'binaryData'),
  });
  return differences(dataOf(before), dataOf(after)).map(([key]) => String(key));
}
