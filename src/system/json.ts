import { randomUUID } from 'node:crypto';

/** Integers that a double cannot hold exactly are bigints: Kubernetes keeps all 64 bits. */
export type Json = null | boolean | number | bigint | string | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json | undefined;
}

export type JsonPath = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value at a path, or undefined where the path leads nowhere. */
export function at(value: unknown, ...path: JsonPath): Json | undefined {
  let current = value;
  for (const key of path) {
    if (typeof current !== 'object' || current === null || !Object.hasOwn(current, key)) return undefined;
    current = (current as Record<string | number, unknown>)[key];
  }
  return current as Json | undefined;
}

export function stringAt(value: unknown, ...path: JsonPath): string | undefined {
  const found = at(value, ...path);
  return typeof found === 'string' ? found : undefined;
}

export function numberAt(value: unknown, ...path: JsonPath): number | undefined {
  const found = at(value, ...path);
  return typeof found === 'number' ? found : undefined;
}

export function objectAt(value: unknown, ...path: JsonPath): JsonObject | undefined {
  const found = at(value, ...path);
  return isObject(found) ? found : undefined;
}

export function objectsAt(value: unknown, ...path: JsonPath): JsonObject[] {
  const found = at(value, ...path);
  return Array.isArray(found) ? found.filter(isObject) : [];
}

/** Sets a key of any name. Plain assignment would take `__proto__` for the prototype. */
export function put(object: JsonObject, key: string | number, value: Json | undefined): void {
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

export function without<T extends object>(object: T, ...keys: readonly string[]): T {
  const rest: JsonObject = {};
  for (const key of Object.keys(object)) if (!keys.includes(key)) put(rest, key, (object as JsonObject)[key]);
  return rest as T;
}

export function clone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(clone) as T;
  if (!isObject(value)) return value;
  const copy: JsonObject = {};
  for (const key of Object.keys(value)) put(copy, key, clone(value[key]));
  return copy as T;
}

export const byText = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);

/** `JSON.stringify` that writes bigints as numbers. */
export function toJson(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, null, indent);
  } catch {
    const tag = randomUUID();
    return JSON.stringify(value, (_, each: unknown) => (typeof each === 'bigint' ? `${tag}${each}` : each), indent) //
      .replace(new RegExp(`"${tag}(-?\\d+)"`, 'g'), '$1');
  }
}

/** JSON that is the same for equal values, whatever the order of their keys. */
export function canonicalJson(value: unknown, indent?: number): string {
  return toJson(sortKeys(value), indent);
}

function sortKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(sortKeys);
  if (!isObject(value)) return value;
  const sorted: JsonObject = {};
  for (const key of Object.keys(value).sort()) put(sorted, key, sortKeys(value[key]) as Json);
  return sorted;
}

/** Whether two values are the same as JSON. A key whose value is undefined is no key. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => sameJson(item ?? null, b[index] ?? null));
  if (!isObject(a) || !isObject(b)) return typeof a !== 'object' && typeof b !== 'object' && toJson(a) === toJson(b);
  const keysOf = (object: JsonObject) => Object.keys(object).filter((key) => object[key] !== undefined);
  const keys = keysOf(a);
  return keys.length === keysOf(b).length && keys.every((key) => Object.hasOwn(b, key) && sameJson(a[key], b[key]));
}

export function parseJson(text: string | Buffer): Json | undefined {
  try {
    return JSON.parse(text.toString()) as Json;
  } catch {
    return undefined;
  }
}

const BIGINT = '\0bigint';

/** JSON for our own use, from which `decodeJson` gets bigints back. */
export function encodeJson(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return JSON.stringify(value, (_, each: unknown) => (typeof each === 'bigint' ? { [BIGINT]: String(each) } : each));
  }
}

export function decodeJson(text: string): unknown {
  const revive = (_: string, each: unknown) =>
    isObject(each) && typeof each[BIGINT] === 'string' ? BigInt(each[BIGINT]) : each;
  return JSON.parse(text, text.includes('\\u0000bigint') ? revive : undefined);
}

/** RFC 7386: objects merge, null removes, and anything else replaces. */
export function mergePatch(target: Json | undefined, patch: Json | undefined): Json | undefined {
  if (!isObject(patch)) return patch;
  const base = isObject(target) ? target : {};
  const result = without(base, ...Object.keys(patch).filter((key) => patch[key] === null));
  for (const [key, value] of Object.entries(patch)) {
    if (value !== null) put(result, key, mergePatch(at(base, key), value));
  }
  return result;
}

/** The merge patch that makes one object into another. */
export function mergePatchBetween(from: JsonObject, to: JsonObject): JsonObject {
  const keys = [...new Set([...Object.keys(from), ...Object.keys(to)])];
  const entries = keys.flatMap((key) => {
    const [old, fresh] = [at(from, key), at(to, key)];
    if (sameJson(old, fresh)) return [];
    return [[key, isObject(old) && isObject(fresh) ? mergePatchBetween(old, fresh) : (fresh ?? null)] as const];
  });
  return Object.fromEntries(entries);
}

/** The paths of the smallest parts in which two values differ. */
export function differences(a: Json | undefined, b: Json | undefined, path: JsonPath = []): JsonPath[] {
  if (a === b) return [];
  if (Array.isArray(a) && Array.isArray(b) && a.length === b.length) {
    return a.flatMap((item, index) => differences(item, b[index], [...path, index]));
  }
  if (!isObject(a) || !isObject(b)) return sameJson(a ?? null, b ?? null) ? [] : [path];
  return [...new Set([...Object.keys(a), ...Object.keys(b)])].flatMap((key) =>
    differences(at(a, key), at(b, key), [...path, key]),
  );
}

/** Replaces a value whose holder exists. */
export function putAt(value: Json, path: JsonPath, replacement: Json | undefined): void {
  put(at(value, ...path.slice(0, -1)) as JsonObject, path.at(-1) ?? '', replacement);
}

/** Calls `visit` on every object in a value, outermost first. */
export function walkObjects(value: unknown, visit: (object: JsonObject, path: JsonPath) => void, path: JsonPath = []) {
  if (typeof value !== 'object' || value === null) return;
  if (isObject(value)) visit(value, path);
  const isList = Array.isArray(value);
  for (const key of Object.keys(value)) {
    const each = (value as JsonObject)[key];
    if (typeof each === 'object') walkObjects(each, visit, path.concat(isList ? Number(key) : key));
  }
}

/** A copy of a value with each scalar in it changed. */
export function mapLeaves(value: Json, change: (leaf: Json, path: JsonPath) => Json, path: JsonPath = []): Json {
  if (Array.isArray(value)) return value.map((item, index) => mapLeaves(item, change, [...path, index]));
  if (!isObject(value)) return change(value, path);
  const entries = Object.entries(value).map(
    ([key, each]) => [key, each === undefined ? each : mapLeaves(each, change, [...path, key])] as const,
  );
  return Object.fromEntries(entries);
}

/** A copy of a value with each string in it changed. Keys stay. */
export function mapStrings<T>(value: T, change: (text: string, path: JsonPath) => string): T {
  return mapLeaves(value as Json, (leaf, path) => (typeof leaf === 'string' ? change(leaf, path) : leaf)) as T;
}

/** Each scalar in a value, with its path. */
export function leavesOf(value: Json): [leaf: Json, path: JsonPath][] {
  const leaves: [Json, JsonPath][] = [];
  const visit = (each: Json | undefined, path: JsonPath) => {
    if (Array.isArray(each)) each.forEach((item, index) => visit(item, [...path, index]));
    else if (isObject(each)) for (const key of Object.keys(each)) visit(each[key], [...path, key]);
    else if (each !== undefined) leaves.push([each, path]);
  };
  visit(value, []);
  return leaves;
}

export const stringsOf = (value: Json) =>
  leavesOf(value).filter((pair): pair is [string, JsonPath] => typeof pair[0] === 'string');

export function describePath(path: readonly PropertyKey[]): string {
  return path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key)}`))
    .join('');
}
