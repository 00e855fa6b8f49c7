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
import type { Json } from '../../system/json.js';

export const { BOOL, DYN, INT, STRING } = CelScalar;
export const LIST = listType(DYN);
export const MAP = mapType(DYN, DYN);

const converted = new WeakMap<object, CelValue>();

/** As on the server, a whole number is an `int`. Several policies read the same object, which is converted once. */
export function fromJson(value: Json | undefined): CelValue {
  if (typeof value !== 'object' || value === null) return convert(value);
  const result = converted.get(value) ?? convert(value);
  converted.set(value, result);
  return result;
}

function convert(value: Json | undefined): CelValue {
  if (typeof value === 'number') return Number.isInteger(value) ? BigInt(value) : value;
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (Array.isArray(value)) return celList(value.map(convert));
  const fields = new Map<string, CelValue>();
  for (const [key, each] of Object.entries(value)) if (each !== undefined) fields.set(key, convert(each));
  return celMap(fields);
}

/** Gives a field's value, or undefined if there is none. It may throw. */
type Lookup = (field: string) => CelValue | undefined;

/** A map whose fields are worked out when an expression reads them. Counting or listing them calls `refuse`. */
export function lazyMap(lookup: Lookup, refuse: () => never): CelMap {
  return celMap(new LazyFields(lookup, refuse));
}

class LazyFields implements ReadonlyMap<string, CelValue> {
  constructor(
    readonly get: Lookup,
    readonly keys: () => never,
  ) {}

  has(field: string) {
    return this.get(field) !== undefined;
  }
  get size() {
    return this.keys();
  }
  values() {
    return this.keys();
  }
  entries() {
    return this.keys();
  }
  forEach() {
    this.keys();
  }
  [Symbol.iterator]() {
    return this.keys();
  }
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
