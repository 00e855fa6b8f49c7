import { mergePatch, numberAt, objectsAt, stringAt, toJson, without, type JsonObject } from '../system/json.js';
import { redact } from '../system/redact.js';

export interface Metadata extends JsonObject {
  name: string;
  namespace?: string;
  uid?: string;
  resourceVersion?: string;
  generation?: number;
  deletionTimestamp?: string;
  labels?: JsonObject;
  annotations?: JsonObject;
}

export interface KubeObject extends JsonObject {
  apiVersion: string;
  kind: string;
  metadata: Metadata;
}

export interface ObjectRef {
  apiVersion: string;
  kind: string;
  name: string;
  namespace?: string;
}

export function refOf({ apiVersion, kind, metadata: { name, namespace } }: KubeObject): ObjectRef {
  return namespace ? { apiVersion, kind, name, namespace } : { apiVersion, kind, name };
}

export const versionOfApi = (apiVersion: string) => apiVersion.split('/').at(-1) ?? '';

export function groupOf(apiVersion: string): string {
  return apiVersion.includes('/') ? apiVersion.slice(0, apiVersion.indexOf('/')) : '';
}

/** `Deployment.apps`, or `Secret` in the core group. */
export function groupKind({ apiVersion, kind }: Pick<ObjectRef, 'apiVersion' | 'kind'>): string {
  const group = groupOf(apiVersion);
  return group ? `${kind}.${group}` : kind;
}

/** An object's identity. It leaves out the API version, which is only a view of the object. */
export function keyOf(ref: ObjectRef): string {
  return `${groupKind(ref)}/${ref.namespace ?? ''}/${ref.name}`;
}

export function describeRef({ kind, name, namespace }: ObjectRef): string {
  return `${kind} ${namespace ? `${namespace}/` : ''}${name}`;
}

export const labelOf = (object: unknown, name: string) => stringAt(object, 'metadata', 'labels', name);
export const annotationOf = (object: unknown, name: string) => stringAt(object, 'metadata', 'annotations', name);

/** The annotation that makes an object a hook of Helm's. It lists the events. */
export const HELM_HOOK = 'helm.sh/hook';

export function finalizersOf({ metadata: { finalizers } }: KubeObject): string[] {
  return Array.isArray(finalizers) ? finalizers.map(String) : [];
}

export const ownersOf = ({ metadata }: KubeObject) => objectsAt(metadata, 'ownerReferences');

export const isOwnedBy = (object: KubeObject, owner: KubeObject) =>
  ownersOf(object).some(({ uid }) => uid === owner.metadata.uid);

/** A copy of an object with more labels or annotations. */
export function withMetadata(object: KubeObject, field: 'labels' | 'annotations', values: JsonObject): KubeObject {
  return { ...object, metadata: { ...object.metadata, [field]: { ...object.metadata[field], ...values } } };
}

/** A client-side apply copies the object into an annotation, and all annotations together may take 256 KiB. */
export const fitsAnnotation = (object: KubeObject) => Buffer.byteLength(toJson(object)) <= 250_000;

/**
 * Lists an object's checksums that were made of values that only the deploy knows. It is not sent to the cluster.
 */
export const DEFERRED_CHECKSUMS = 'waybill/open-checksums';

/** An object as it is sent to the cluster: in the namespace that its kind allows, and with the live values that stay. */
export function sentObject(source: KubeObject, { namespace }: ObjectRef, fromLive?: JsonObject): KubeObject {
  const object = { ...source, metadata: { ...source.metadata, namespace } };
  if (annotationOf(source, DEFERRED_CHECKSUMS) !== undefined)
    object.metadata.annotations = without(source.metadata.annotations ?? {}, DEFERRED_CHECKSUMS);
  return fromLive ? (mergePatch(object, fromLive) as KubeObject) : object;
}

export function describeFinalizers(live: KubeObject): string {
  const names = finalizersOf(live).join(', ');
  return names ? `held by finalizers: ${names}` : 'still being deleted';
}

export function conditionOf(object: unknown, type: string) {
  const found = objectsAt(object, 'status', 'conditions').find((condition) => condition.type === type);
  if (!found) return undefined;
  const reason = stringAt(found, 'reason');
  const text = redact([reason, stringAt(found, 'message')].filter(Boolean).join(': '));
  return {
    status: stringAt(found, 'status'),
    reason,
    text,
    observedGeneration: numberAt(found, 'observedGeneration'),
    time: stringAt(found, 'lastUpdateTime') ?? stringAt(found, 'lastTransitionTime'),
  };
}

export const isTrue = (object: unknown, type: string) => conditionOf(object, type)?.status === 'True';

/** The metadata that the API server writes, and that describes one copy of an object. */
export const SERVER_FIELDS = ['uid', 'resourceVersion', 'generation', 'creationTimestamp', 'managedFields', 'selfLink'];
