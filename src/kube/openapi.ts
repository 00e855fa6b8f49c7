// Of the OpenAPI schemas that an API server publishes and that CRDs hold, the part that decides what is valid.
import { mapValues, pick } from '../system/collections.js';
import { isObject, objectsAt, stringAt, type Json, type JsonObject } from '../system/json.js';

export interface Schema {
  /** The name of a built-in type, as `typeName` gives it. */
  $ref?: string;
  type?: string;
  format?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema;
  items?: Schema;
  required?: string[];
  enum?: Json[];
  default?: Json;
  nullable?: boolean;
  pattern?: string;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: boolean;
  exclusiveMaximum?: boolean;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  minProperties?: number;
  maxProperties?: number;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  not?: Schema;
  'x-kubernetes-int-or-string'?: boolean;
  'x-kubernetes-preserve-unknown-fields'?: boolean;
  'x-kubernetes-embedded-resource'?: boolean;
}

/** The keywords that hold no schema themselves. Descriptions are left out: they are nine tenths of the text. */
const PLAIN = new Set([
  ...['type', 'format', 'required', 'enum', 'default', 'nullable', 'pattern'],
  ...['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'],
  ...['minLength', 'maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties'],
  ...['int-or-string', 'preserve-unknown-fields', 'embedded-resource'].map((name) => `x-kubernetes-${name}`),
]);

/** `core.v1.Pod` for `#/components/schemas/io.k8s.api.core.v1.Pod`. */
export const typeName = (reference: string) => reference.split('.').slice(-3).join('.');

/** `onReference` is told each `$ref` as it was written. */
export function reduceSchema(source: Json | undefined, onReference?: (reference: string) => void): Schema {
  if (!isObject(source)) return {};
  const reduce = (each: Json | undefined) => reduceSchema(each, onReference);
  const schema = pick(source, (key) => PLAIN.has(key)) as Schema;
  // OpenAPI allows nothing beside a reference, so one with a default is wrapped.
  const reference = stringAt(source, '$ref') ?? stringAt(source, 'allOf', 0, '$ref');
  if (reference) {
    onReference?.(reference);
    return { ...schema, $ref: typeName(reference) };
  }
  if (isObject(source.properties)) schema.properties = mapValues(source.properties, reduce);
  for (const key of ['additionalProperties', 'items', 'not'] as const)
    if (source[key]) schema[key] = reduce(source[key]);
  for (const key of ['allOf', 'anyOf', 'oneOf'] as const)
    if (source[key]) schema[key] = objectsAt(source, key).map(reduce);
  return schema;
}

/** The schema of a whole object. No bundle has a status, and the server ignores what a CRD says about metadata. */
export function reduceKind(source: JsonObject, onReference?: (reference: string) => void): Schema {
  const properties = isObject(source.properties) ? source.properties : {};
  const own = pick(properties, (key) => !['apiVersion', 'kind', 'metadata', 'status'].includes(key));
  const schema = reduceSchema({ ...source, properties: own }, onReference);
  const text = { type: 'string' };
  const common = { apiVersion: text, kind: text, metadata: { $ref: OBJECT_META }, status: {} };
  return { ...schema, properties: { ...schema.properties, ...common } };
}

export const OBJECT_META = 'meta.v1.ObjectMeta';
