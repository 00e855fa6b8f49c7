// CEL's values: made from JSON, worked out on demand, or of a type that Kubernetes adds.
import {
  celEnv,
  celList,
  celMap,
  CelScalar,
  isCelError,
  listType,
  mapType,
  type CelMap,
  type CelValue,
} from '@bufbuild/cel';
import type { Json } from '../../../system/json.js';

export const { BOOL, DOUBLE, DYN, INT, STRING } = CelScalar;
export const LIST = listType(DYN);
export const MAP = mapType(DYN, DYN);

/** As on the server, a whole number is an `int`. */
export function fromJson(value: Json | undefined): CelValue {
  if (typeof value === 'number') return Number.isInteger(value) ? BigInt(value) : value;
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (Array.isArray(value)) return celList(value.map(fromJson));
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  return celMap(new Map(entries.map(([key, each]) => [key, fromJson(each)])));
}

/** Gives a field's value, or undefined if there is none. It may throw. */
type Lookup = (field: string) => CelValue | undefined;

/** A map whose fields are worked out when an expression reads them. Counting or listing them calls `refuse`. */
export function lazyMap(lookup: Lookup, refuse: () => never): CelMap {
  return celMap({
    keys: refuse,
    values: refuse,
    entries: refuse,
    forEach: refuse,
    [Symbol.iterator]: refuse,
    get: lookup,
    has: (field: string) => lookup(field) !== undefined,
    get size() {
      return refuse();
    },
  });
}

/** The library has no types of the user's own, so a value is a map. Two are equal if their `identity` is. */
export function opaqueType<T>(name: string, identity: (content: T) => CelValue) {
  const contents = new WeakMap<object, { content: T }>();
  const find = (value: CelValue) => (typeof value === 'object' && value !== null ? contents.get(value) : undefined);
  return {
    has: (value: CelValue) => find(value) !== undefined,
    wrap(content: T): CelMap {
      const value = celMap(new Map([[`@${name}`, identity(content)]]));
      contents.set(value, { content });
      return value;
    },
    unwrap(value: CelValue): T {
      const found = find(value);
      if (!found) throw new Error(`no such overload: the value is no ${name}`);
      return found.content;
    },
  };
}

const { funcs: standard } = celEnv();

/** Applies one of CEL's own operators, such as `==`. */
export function operate(left: CelValue, operator: '==' | '<' | '+', right: CelValue): CelValue {
  const result = standard.find(`_${operator}_`)?.call(0, undefined, [left, right]);
  if (result === undefined) throw new Error(`no such overload: ${operator}`);
  if (isCelError(result)) throw result;
  return result;
}
