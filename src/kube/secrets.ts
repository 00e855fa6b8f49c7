import { isObject, mapLeaves, objectAt, without, type Json, type JsonObject, type JsonPath } from '../system/json.js';
import { registerSecret } from '../system/redact.js';
import { groupKind, type KubeObject, type ObjectRef } from './object.js';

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

const IDENTITY = ['apiVersion', 'kind', 'metadata'];
/** In an object that is no Secret, shorter values are mostly words such as `Always`. */
const SHORTEST_HIDDEN = 8;

/** Keeps the values of any object out of all output. */
export function hideAllValues(object: unknown): void {
  hideSecretValues(object);
  if (!isObject(object) || object.kind === 'Secret') return;
  const register = (value: Json) => (
    typeof value === 'string' && value.length >= SHORTEST_HIDDEN && registerSecret(value),
    value
  );
  mapLeaves(without(object, ...IDENTITY), register);
}

/** An object with a word in place of each secret value. The default is not base64, so the result cannot be applied by mistake. */
export function withHiddenValues(
  object: KubeObject,
  word: (value: Json, path: JsonPath) => string = () => '(hidden)',
): KubeObject {
  const hidden = mapLeaves(secretPart(object), word) as JsonObject;
  return { ...without(object, 'stringData'), ...hidden };
}

/** Of a Secret its data, and of any other object all but its identity. */
export function secretPart(object: KubeObject): JsonObject {
  if (!isSecret(object)) return without(object, ...IDENTITY);
  const data = secretData(object);
  return { data: Object.keys(data).length > 0 ? data : undefined };
}
