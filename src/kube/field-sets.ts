// The server notes who owns which field as trees (FieldsV1): `f:NAME` is a field, `k:{…}` the list item with those keys,
// `v:…` the item with that value, and `.` the node itself.
import { groupBy } from '../system/collections.js';
import {
  at,
  isObject,
  parseJson,
  sameJson,
  toJson,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../system/json.js';

/** The names that lead to one field in such a tree. */
export type FieldPath = readonly string[];

export function pathsOf(set: Json | undefined, path: FieldPath = []): FieldPath[] {
  const children = isObject(set) ? Object.entries(set) : [];
  if (children.length === 0) return path.length > 0 ? [path] : [];
  return children.flatMap(([name, child]) => (name === '.' ? [path] : pathsOf(child, [...path, name])));
}

export function setOf(paths: readonly FieldPath[]): JsonObject {
  const groups = groupBy(paths, ([name = '.']) => name);
  if (groups.size === 1 && groups.has('.')) return {};
  return Object.fromEntries([...groups].map(([name, group]) => [name, setOf(group.map((path) => path.slice(1)))]));
}

export const isListItem = (name: string | undefined) => name !== undefined && !name.startsWith('f:');

/** A field as the server names it in a conflict: `.spec.containers[name="main"].image`. */
export function describeField(path: FieldPath): string {
  const parts = path.map((name) => {
    if (!isListItem(name)) return `.${name.slice(2)}`;
    const id = parseJson(name.slice(2));
    const keys = isObject(id) ? Object.entries(id) : [['', id] as const];
    return `[${keys.map(([key, value]) => `${key}=${toJson(value)}`).join(',')}]`;
  });
  return parts.join('');
}

/** The fields of some entries of `managedFields`. */
export const fieldsOfAll = (entries: JsonObject[]) => entries.flatMap(({ fieldsV1 }) => pathsOf(fieldsV1));

export function except(paths: FieldPath[], others: FieldPath[]): FieldPath[] {
  const names = new Set(others.map(describeField));
  return paths.filter((path) => !names.has(describeField(path)));
}

export function valueAt(value: Json | undefined, path: FieldPath): Json | undefined {
  const step = (holder: Json | undefined, name: string) => {
    if (!isListItem(name)) return at(holder, name.slice(2)) ?? undefined;
    return Array.isArray(holder) ? holder.find((item) => namesItem(name, item)) : undefined;
  };
  return path.reduce(step, value);
}

/** The start of a path, up to the first field that a value lacks. Undefined if the value has the whole path. */
export function firstMissing(value: Json, path: FieldPath): FieldPath | undefined {
  let holder: Json | undefined = value;
  const index = path.findIndex((name) => (holder = valueAt(holder, [name])) === undefined);
  return index < 0 ? undefined : path.slice(0, index + 1);
}

/** Whether one of a path and a JSON pointer's keys lies within the other. A pointer into a list stands for all its items. */
export const overlaps = (path: FieldPath, keys: string[]) =>
  keys.every((key, index) => path[index] === `f:${key}` || !path[index]?.startsWith('f:'));

/** What some sets have under the names that pass a test. */
function below(sets: JsonObject[], isMeant: (name: string) => boolean): JsonObject[] {
  return sets.flatMap((set) =>
    Object.keys(set)
      .filter(isMeant)
      .map((name) => set[name])
      .filter(isObject),
  );
}

const isLeaf = (set: JsonObject) => Object.keys(set).length === 0;
const nameOfItem = (sets: JsonObject[], item: Json) =>
  sets.flatMap((set) => Object.keys(set)).find((name) => namesItem(name, item));

/**
 * A copy of a value without the fields that are in one of the `dropped` sets and in none of the `kept`. As in a
 * server-side apply, a map in which nothing is kept goes as a whole, with what the server has filled into it.
 */
export function withoutFields(value: Json, dropped: JsonObject[], kept: JsonObject[]): Json {
  const visit = (child: Json, isMeant: (name: string) => boolean): Json[] => {
    const [owners, keepers] = [below(dropped, isMeant), below(kept, isMeant)];
    if (owners.length === 0) return [child];
    return keepers.length === 0 ? [] : [withoutFields(child, owners, keepers)];
  };
  if (Array.isArray(value)) return value.flatMap((item) => visit(item, (name) => namesItem(name, item)));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).flatMap(([key, child = null]) =>
    visit(child, (name) => name === `f:${key}`).map((each) => [key, each] as const),
  );
  return Object.fromEntries(entries);
}

/** The fields of a value that are in none of the sets, such as the server's defaults. Whole list items are not among them. */
export function unownedFields(value: Json | undefined, sets: JsonObject[], path: FieldPath = []): FieldPath[] {
  if (sets.length === 0) return [path];
  if (sets.every(isLeaf)) return [];
  const children = Array.isArray(value)
    ? value.map((item) => [nameOfItem(sets, item), item] as const)
    : Object.entries(isObject(value) ? value : {}).map(([key, child]) => [`f:${key}`, child] as const);
  return children.flatMap(([name, child]) => {
    const owners = below(sets, (each) => each === name);
    return name === undefined ? [] : unownedFields(child, owners, [...path, name]);
  });
}

/** One value merged into another, as by a server-side apply. The `sets` of the first tell which lists have keys. */
export function merged(live: Json | undefined, desired: Json, sets: JsonObject[]): Json {
  if (sets.length > 0 && sets.every(isLeaf)) return desired;
  const within = (name: string | undefined) => below(sets, (each) => each === name);
  if (isObject(live) && isObject(desired)) {
    const fields = Object.entries(desired).flatMap(([key, value]) =>
      value === undefined ? [] : [[key, merged(at(live, key), value, within(`f:${key}`))] as const],
    );
    return { ...live, ...Object.fromEntries(fields) };
  }
  if (!Array.isArray(live) || !Array.isArray(desired) || sets.length === 0) return desired;
  const names = desired.map((item) => nameOfItem(sets, item));
  const items = desired.map((item, index) => {
    const name = names[index];
    return name === undefined ? item : merged(valueAt(live, [name]), item, within(name));
  });
  const isOthers = (name: string | undefined) => name !== undefined && !names.includes(name);
  return [...items, ...live.filter((item) => isOthers(nameOfItem(sets, item)))];
}

/** Whether a set has the field at a path of a value, or something inside it. */
export function hasField(set: Json | undefined, value: Json | undefined, [key, ...rest]: JsonPath): boolean {
  if (!isObject(set) || key === undefined) return isObject(set);
  // A list or map that is only written whole has no entries for its parts.
  if (isLeaf(set)) return true;
  const child = at(value, key) ?? null;
  const children = below([set], (name) => (typeof key === 'number' ? namesItem(name, child) : name === `f:${key}`));
  return children.some((each) => hasField(each, child, rest));
}

/** A source may leave out a key that has a default, such as a port's protocol. */
function namesItem(name: string, item: Json): boolean {
  const id = parseJson(name.slice(2));
  if (name.startsWith('v:')) return sameJson(id, item);
  const hasKey = ([key, value]: [string, Json | undefined]) =>
    sameJson(value, at(item, key) ?? (key === 'protocol' ? 'TCP' : value));
  return name.startsWith('k:') && isObject(id) && isObject(item) && Object.entries(id).every(hasKey);
}
