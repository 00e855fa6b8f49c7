import { stringAt, walkObjects, type Json } from '../system/json.js';
import { groupKind, type ObjectRef } from './object.js';

/** The fields of a pod that refer to an object: in volumes of every type, in `env`, in `envFrom` and for pulling images. */
const REFERENCES = new Map([
  ...['configMap', 'configMapRef', 'configMapKeyRef'].map((field) => [field, 'ConfigMap'] as const),
  ...['secret', 'secretRef', 'secretKeyRef', 'nodePublishSecretRef', 'azureFile', 'imagePullSecrets'].map(
    (field) => [field, 'Secret'] as const,
  ),
]);

export const isPodConfig = (ref: Pick<ObjectRef, 'apiVersion' | 'kind'>) =>
  ['ConfigMap', 'Secret'].includes(groupKind(ref));

/** The ConfigMaps and Secrets that a pod's spec names. */
export function configUsedBy(spec: Json | undefined, namespace: string | undefined): ObjectRef[] {
  const refs: ObjectRef[] = [];
  walkObjects(spec, (holder, path) => {
    const kind = REFERENCES.get(path.findLast((key) => typeof key === 'string') ?? '');
    const name = stringAt(holder, 'secretName') ?? stringAt(holder, 'name');
    if (kind && name) refs.push({ apiVersion: 'v1', kind, name, namespace });
  });
  return refs;
}
