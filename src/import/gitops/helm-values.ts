// Values as Argo CD's parameters and Flux's `targetPath` give them, in the syntax of Helm's `--set`.
import { mergeValues } from '../../config/app-values.js';
import type { YamlDocument } from '../../kube/yaml/read.js';
import { assertValueMaps } from '../../render/values.js';
import { at, objectAt, type Json, type JsonObject, type JsonPath } from '../../system/json.js';

export interface Parameter {
  /** Such as `a.b[0].c`. */
  name: string;
  value: Json;
}

/** A value as `--set` reads it. `{a,b}` is a list. */
export function parameterValue(text: string, isString = false): Json {
  const list = /^\{(.*)\}$/s.exec(text)?.[1];
  if (list !== undefined) return list.split(/(?<!\\),/).map((item) => parameterValue(item, isString));
  const value = text.replace(/\\(.)/gs, '$1');
  if (isString) return value;
  if (/^(true|false|null)$/i.test(value)) return JSON.parse(value.toLowerCase()) as Json;
  if (!/^(0|[-+]\d{1,18}|[1-9]\d{0,17})$/.test(value)) return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : BigInt(value);
}

/** The `values` and `set` of a `helm` step. A whole number goes by `set`: from a file, Helm would print 20240101 as 2.0240101e+07. */
export function withParameters(given: JsonObject, parameters: Parameter[]) {
  const values = parameters.reduce<Json>((all, { name, value }) => withValueAt(all, pathOf(name), value), given);
  const last = [...new Map(parameters.map((each) => [each.name, each])).values()];
  const numbers = last.flatMap(({ name, value }) =>
    typeof value === 'number' || typeof value === 'bigint' ? [[name, String(value)] as const] : [],
  );
  return { values, set: numbers.length > 0 ? Object.fromEntries(numbers) : undefined };
}

/** Whether a parameter changes one item of a list, which the files before it may have. */
export const isInList = ({ name }: Parameter) => pathOf(name).some((key) => typeof key === 'number');

const pathOf = (name: string): JsonPath =>
  [...name.matchAll(/\[(\d{1,4})\]|(?:\\.|[^.[\\])+/gs)].map(([key, index]) =>
    index === undefined ? key.replace(/\\(.)/gs, '$1') : Number(index),
  );

function withValueAt(holder: Json | undefined, [key, ...rest]: JsonPath, value: Json): Json {
  if (key === undefined) return value;
  if (typeof key === 'string') return { ...objectAt(holder), [key]: withValueAt(at(holder, key), rest, value) };
  const items = Array.isArray(holder) ? holder : [];
  return Array.from({ length: Math.max(items.length, key + 1) }, (_, index) =>
    index === key ? withValueAt(items[key], rest, value) : (items[index] ?? null),
  );
}

/** Some documents of values as one map, each over those before it. */
export function mergedValues(documents: YamlDocument[]): JsonObject {
  assertValueMaps(documents);
  return documents.map(({ value }) => value as JsonObject).reduce(mergeValues, {});
}
