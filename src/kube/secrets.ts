import {
  at,
  isObject,
  leavesOf,
  mapLeaves,
  objectAt,
  stringAt,
  stringsOf,
  without,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../system/json.js';
import { redactDistinctive, registerSecret } from '../system/redact.js';
import { groupOf, type KubeObject, type ObjectRef } from './object.js';

/** Of a reference, an object, or a value that may be neither. */
export const isSecret = (value: Pick<ObjectRef, 'apiVersion' | 'kind'> | Json) =>
  at(value, 'kind') === 'Secret' && !stringAt(value, 'apiVersion')?.includes('/');

/** A Secret's values in base64, with `stringData` over `data` as the API server has it. */
export function secretData(secret: JsonObject): JsonObject {
  const plain = Object.entries(objectAt(secret, 'stringData') ?? {});
  const encoded = plain.map(([key, value]) => {
    return [key, typeof value === 'string' ? Buffer.from(value).toString('base64') : (value ?? '')] as const;
  });
  return { ...objectAt(secret, 'data'), ...Object.fromEntries(encoded) };
}

/** The Secrets that have other values in a second render of the same inputs, with those keys. */
export function randomSecretKeys(first: KubeObject[], second: KubeObject[]): { secret: KubeObject; keys: string[] }[] {
  const identity = ({ metadata }: KubeObject) => `${metadata.namespace ?? ''}/${metadata.name}`;
  const others = new Map(second.filter(isSecret).map((secret) => [identity(secret), secretData(secret)]));
  return first.filter(isSecret).flatMap((secret) => {
    const [own, other] = [secretData(secret), others.get(identity(secret))];
    const keys = Object.keys(own).filter((key) => other && at(other, key) !== at(own, key));
    return keys.length > 0 ? { secret, keys } : [];
  });
}

/** Keeps the values of an object out of all output, if it is a Secret. */
export function hideSecretValues(object: unknown): void {
  if (!isObject(object) || !isSecret(object)) return;
  for (const value of Object.values(secretData(object))) {
    if (typeof value === 'object' || value === undefined) continue;
    registerSecret(String(value));
    registerSecret(Buffer.from(String(value), 'base64').toString());
  }
}

const IDENTITY = ['apiVersion', 'kind', 'metadata'];
/** In an object that is no Secret, shorter values are mostly words such as `Always`. */
const SHORTEST_HIDDEN = 8;
/** Labels and annotations whose values are names that tools print all the time. */
const STANDARD_NOTE = /^(app$|(app\.kubernetes\.io|(meta\.)?helm\.sh|waybill)\/)/;

/** Keeps the values of an object that is treated as a Secret out of all output. */
export function hideAllValues(object: unknown): void {
  hideSecretValues(object);
  if (!isObject(object)) return;
  for (const [text, path] of stringsOf(secretPart(object as KubeObject, true))) {
    const isStandard = path[0] === 'metadata' && STANDARD_NOTE.test(String(path[2]));
    if (text.length >= SHORTEST_HIDDEN && !isStandard) registerSecret(text, { mayBeOrdinary: true });
  }
}

/** Whether a Secret holds anything, also in a field that is misspelt or has the wrong shape. */
export function hasSecretContent(secret: KubeObject): boolean {
  return leavesOf(secretPart(secret, false)).some(([value]) => value);
}

/** The part of an object that is never shown. One that is `treatedAsSecret` shows only its identity, and the keys of the rest. */
function secretPart(object: KubeObject, treatedAsSecret: boolean): JsonObject {
  const { labels, annotations } = objectAt(object, 'metadata') ?? {};
  const notes = treatedAsSecret ? { metadata: { labels, annotations } } : {};
  if (!isSecret(object)) return treatedAsSecret ? { ...without(object, ...IDENTITY), ...notes } : {};
  const data = secretData(object);
  const wellFormed = ['data', 'stringData'].filter((field) => isObject(object[field] ?? {}));
  const rest = without(object, ...IDENTITY, 'type', 'immutable', ...wellFormed);
  return { ...rest, ...(Object.keys(data).length > 0 && { data }), ...notes };
}

/**
 * An object as it may be shown. The word for a value is not base64, so the result cannot be applied by mistake. With
 * another version of the object, the word says whether the value differs from that one.
 */
export function withHiddenValues(
  object: KubeObject,
  treatedAsSecret: boolean,
  compared?: { other: KubeObject; side: string },
): KubeObject {
  const other = compared && withDataAlone(compared.other);
  const hidden = secretPart(object, treatedAsSecret);
  const wordFor = (value: Json, path: JsonPath) =>
    (at(other, ...path) ?? value) === value ? '(hidden)' : `(hidden, ${compared?.side ?? ''} the change)`;
  return mapLeaves(withDataAlone(object), (value, path) => {
    if (at(hidden, ...path) !== undefined) return wordFor(value, path);
    return typeof value === 'string' && !isName(object, path) ? redactDistinctive(value, wordFor(value, path)) : value;
  }) as KubeObject;
}

/** A Secret with `stringData` folded into `data`, as the API server stores it. */
export function withDataAlone(object: KubeObject): KubeObject {
  return isSecret(object) && isObject(object.stringData)
    ? { ...without(object, 'stringData'), data: secretData(object) }
    : object;
}

/** A live Secret that also has the text of each key in `stringData`, as its source may. */
export function withStringData(object: KubeObject): KubeObject {
  if (!isSecret(object)) return object;
  const texts = Object.entries(secretData(object)).map(
    ([key, value]) => [key, Buffer.from(stringAt(value) ?? '', 'base64').toString()] as const,
  );
  return { ...object, stringData: Object.fromEntries(texts) };
}

/** What says which object this is, or who is granted what, is never hidden for looking like a secret. */
function isName({ apiVersion }: KubeObject, [field, key]: JsonPath): boolean {
  if (field === 'metadata') return key === 'name' || key === 'namespace';
  return field === 'apiVersion' || field === 'kind' || groupOf(apiVersion) === 'rbac.authorization.k8s.io';
}
