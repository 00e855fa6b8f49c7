// The server notes who owns which field as trees (FieldsV1): `f:NAME` is a field, `k:{…}` the list item with those keys,
// `v:…` the item with that value, and `.` the node itself.
import { at, isObject, parseJson, sameJson, type Json, type JsonObject, type JsonPath } from '../system/json.js';

/** A copy of a value without the fields that are in one of the `dropped` sets and in none of the `kept`. */
export function withoutFields(value: Json, dropped: JsonObject[], kept: JsonObject[]): Json {
  const visit = (child: Json, names: (name: string) => boolean): Json[] => {
    const below = (sets: JsonObject[]) =>
      sets.flatMap((set) =>
        Object.keys(set)
          .filter(names)
          .map((name) => set[name])
          .filter(isObject),
      );
    const [owners, keepers] = [below(dropped), below(kept)];
    if (owners.length === 0) return [child];
    const ownsWhole = owners.some((set) => '.' in set || Object.keys(set).length === 0);
    return keepers.length === 0 && ownsWhole ? [] : [withoutFields(child, owners, keepers)];
  };
  if (Array.isArray(value)) return value.flatMap((item) => visit(item, (name) => namesItem(name, item)));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).flatMap(([key, child = null]) =>
    visit(child, (name) => name === `f:${key}`).map((each) => [key, each] as const),
  );
  return Object.fromEntries(entries);
}

/** Whether a set has the field at a path of a value, or something inside it. */
export function hasField(set: Json | undefined, value: Json | undefined, [key, ...rest]: JsonPath): boolean {
  if (!isObject(set) || key === undefined) return isObject(set);
  // A list or map that is only written whole has no entries for its parts.
  if (Object.keys(set).length === 0) return true;
  const child = at(value, key) ?? null;
  const names = Object.keys(set).filter((name) =>
    typeof key === 'number' ? namesItem(name, child) : name === `f:${key}`,
  );
  return names.some((name) => hasField(set[name], child, rest));
}

function namesItem(name: string, item: Json): boolean {
  const id = parseJson(name.slice(2));
  if (name.startsWith('v:')) return sameJson(id, item);
  return (
    name.startsWith('k:') && isObject(id) && Object.entries(id).every(([key, each]) => sameJson(each, at(item, key)))
  );
}
