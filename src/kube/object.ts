import { isObject, objectAt, stringAt, without, type Json, type JsonObject } from '../system/json.js';
import { registerSecret } from '../system/redact.js';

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

/** A copy of an object with more labels or annotations. */
export function withMetadata(object: KubeObject, field: 'labels' | 'annotations', values: JsonObject): KubeObject {
  return { ...object, metadata: { ...object.metadata, [field]: { ...object.metadata[field], ...values } } };
}

export const isSecret = (ref: Pick<ObjectRef, 'apiVersion' | 'kind'>) => groupKind(ref) === 'Secret';

/** A Secret's values in base64, with `stringData` over `data` as the API server has it. */
export function secretData(secret: JsonObject): JsonObject {
  const plain = Object.entries(objectAt(secret, 'stringData') ?? {});
  const encoded = plain.map(([key, value]) => {
    return [key, typeof value === 'string' ? Buffer.from(value).toString('base64') : (value ?? '')] as const;
  });
  return { ...objectAt(secret, 'data'), ...Object.fromEntries(encoded) };
}

/** Keeps the values of an object out of all output, if it is a Secret. */
export function hideSecretValues(object: unknown): void {
  if (!isObject(object) || object.kind !== 'Secret' || object.apiVersion !== 'v1') return;
  for (const value of Object.values(secretData(object))) {
    if (typeof value === 'object' || value === undefined) continue;
    registerSecret(String(value));
    registerSecret(Buffer.from(String(value), 'base64').toString());
  }
}

/** A Secret with a word in place of each value. The default is not base64, so the result cannot be applied by mistake. */
export function withHiddenValues(
  secret: KubeObject,
  word: (key: string, value?: Json) => string = () => '(hidden)',
): KubeObject {
  const entries = Object.entries(secretData(secret)).map(([key, value]) => [key, word(key, value)] as const);
  return { ...without(secret, 'stringData'), data: entries.length > 0 ? Object.fromEntries(entries) : undefined };
}
