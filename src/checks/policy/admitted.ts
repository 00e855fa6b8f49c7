// A policy does not see the object that was sent. The server first reads it into its own types and fills in defaults.
import { isBuiltIn } from '../../kube/kinds.js';
import type { KubeObject } from '../../kube/object.js';
import type { Schema } from '../../kube/openapi.js';
import { formatQuantity, parseQuantity } from '../../kube/quantity.js';
import { withDataAlone } from '../../kube/secrets.js';
import { cached, own } from '../../system/collections.js';
import { isObject, put, type Json, type JsonObject } from '../../system/json.js';
import type { Catalog } from '../../kube/facts/catalog.js';
import { DEFAULTS } from './defaults.js';

/** Fields that Go leaves out when they are `false` or 0. In the others, that differs from being absent. */
const ZERO_IS_ABSENT = new Set([
  ...['hostIPC', 'hostNetwork', 'hostPID', 'stdin', 'stdinOnce', 'tty', 'readOnly', 'paused', 'globalDefault'],
  ...['publishNotReadyAddresses', 'hostPort', 'nodePort', 'targetPort', 'minReadySeconds'],
  ...['initialDelaySeconds', 'periodSeconds', 'successThreshold', 'failureThreshold'],
]);
/** Empty text counts as absent, except in these. */
const EMPTY_IS_A_VALUE = new Set(['storageClassName', 'volumeAttributesClassName', 'runtimeClassName']);

type Types = Catalog['types'];

/** The object as a policy on the server sees it. Webhooks may change it further. */
export function asAdmitted(object: KubeObject, catalog: Catalog): KubeObject {
  const schema = catalog.lookup(object)?.schema ?? {};
  const admit = isBuiltIn(object) ? admitBuiltIn : admitCustom;
  return admit(withDataAlone(object), schema, catalog.types) as KubeObject;
}

function admitBuiltIn(value: Json, declared: Schema, types: Types): Json {
  const type = declared.$ref ?? '';
  const schema = own(types, type) ?? declared;
  const quantity = type === 'api.resource.Quantity' && parseQuantity(value);
  if (quantity) return formatQuantity(quantity);
  if (Array.isArray(value)) return value.map((item) => admitBuiltIn(item, schema.items ?? {}, types));
  if (!isObject(value)) return value ?? declared.default ?? null;

  const given = Object.entries(value).filter(([key, each]) => !isAbsent(key, each, own(schema.properties, key)));
  const defaults = own(DEFAULTS, type);
  const fields: JsonObject = Object.fromEntries(given);
  const filled = withDefaults(fields, typeof defaults === 'function' ? defaults(fields) : defaults);
  return mapFields(filled as JsonObject, schema, (each, field) => admitBuiltIn(each, field, types));
}

/** `field` is undefined for the entries of a map, which all stay. */
function isAbsent(key: string, value: Json | undefined, field: Schema | undefined): boolean {
  if (!field) return false;
  if (value === null || value === undefined) return true;
  if (value === '') return !EMPTY_IS_A_VALUE.has(key);
  if (value === false || value === 0) return ZERO_IS_ABSENT.has(key);
  return typeof value === 'object' && field.$ref === undefined && Object.keys(value).length === 0;
}

function withDefaults(value: Json | undefined, defaults: Json | undefined): Json | undefined {
  if (Array.isArray(value) && Array.isArray(defaults))
    return value.map((item, index) => withDefaults(item, defaults[index]) ?? null);
  if (!isObject(value) || !isObject(defaults))
    return value === '' || value === undefined || value === null ? (defaults ?? value) : value;
  const filled = Object.entries(defaults).map(([key, each]) => [key, withDefaults(value[key], each)] as const);
  return { ...value, ...Object.fromEntries(filled) };
}

function admitCustom(value: Json, schema: Schema, types: Types): Json {
  if (schema.$ref !== undefined) return admitBuiltIn(value, schema, types);
  if (Array.isArray(value)) return value.map((item) => admitCustom(item, schema.items ?? {}, types));
  if (!isObject(value)) return value;
  const isKept = (field: Schema | undefined) => field === undefined || field.nullable;
  const given = Object.entries(value).filter(
    ([key, each]) => each !== null || isKept(own(schema.properties, key) ?? schema.additionalProperties),
  );
  return mapFields(Object.fromEntries(given), schema, (each, field) => admitCustom(each, field, types));
}

const NO_FIELDS: Record<string, Schema> = {};
const fieldsWithDefaults = new Map<object, [string, Schema][]>();
const hasDefault = ([, field]: [string, Schema]) => field.default !== undefined;

/** Changes each field, and each default that the schema has for an absent one. */
function mapFields(value: JsonObject, schema: Schema, change: (value: Json, field: Schema) => Json): JsonObject {
  const { properties = NO_FIELDS, additionalProperties = {} } = schema;
  const result: JsonObject = {};
  for (const [key, each] of Object.entries(value))
    if (each !== undefined) put(result, key, change(each, own(properties, key) ?? additionalProperties));
  for (const [key, field] of cached(fieldsWithDefaults, properties, () =>
    Object.entries(properties).filter(hasDefault),
  ))
    if (!Object.hasOwn(result, key)) put(result, key, change(field.default ?? null, field));
  return result;
}
