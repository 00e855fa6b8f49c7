// Holds a value against its schema: fields, types and enums. What else applies depends on where the schema is from.
import type { Fit } from '../../kube/facts/catalog.js';
import type { Schema } from '../../kube/openapi.js';
import { parseQuantity } from '../../kube/quantity.js';
import { own } from '../../system/collections.js';
import { isObject, sameJson, toJson, type Json, type JsonObject, type JsonPath } from '../../system/json.js';
import type { Finding } from '../finding.js';
import { unknownName } from './unknown-name.js';

/** A value of the right type, with its schema. */
export interface Visit {
  value: Exclude<Json, null>;
  schema: Schema;
  /** The built-in type, if it is one. */
  type?: string;
  path: JsonPath;
}

export interface Dialect {
  types: Record<string, Schema>;
  fit: Fit;
  /** Built-in kinds are read into Go's types, in which empty text means that a field is unset. */
  isBuiltIn: boolean;
  /** Whether the server looks at more than the types below a path. */
  validates: (path: JsonPath) => boolean;
  check: (visit: Visit) => Finding[];
}

/** What a deploy fills in can be any text. */
export const hasPlaceholder = (value: unknown) =>
  typeof value === 'string' && /\$\{(secret|drawn):\w+(\|raw)?\}/.test(value);

export function checkValue(value: Json | undefined, declared: Schema, path: JsonPath, dialect: Dialect): Finding[] {
  const findings: Finding[] = [];
  walk(value, declared, path, dialect, findings);
  return findings;
}

function walk(value: Json | undefined, declared: Schema, path: JsonPath, dialect: Dialect, findings: Finding[]): void {
  // A null stands for an absent field.
  if (value === null || value === undefined) return;
  const type = declared.$ref;
  const schema = type === undefined ? declared : (own(dialect.types, type) ?? {});
  const mismatch = typeMismatch(value, schema, type, dialect.isBuiltIn);
  if (mismatch) return void findings.push({ path, what: mismatch });

  if (Array.isArray(value))
    value.forEach((item, index) => walk(item, schema.items ?? {}, [...path, index], dialect, findings));
  else if (isObject(value)) walkFields(value, schema, path, dialect, findings);
  if (hasPlaceholder(value)) return;
  const found = [...checkEnum(value, schema, path, dialect), ...dialect.check({ value, schema, type, path })];
  for (const finding of found)
    findings.push(dialect.validates(finding.path) ? finding : { ...finding, isDoubtful: true });
}

const EMBEDDED_FIELDS = ['apiVersion', 'kind', 'metadata'];

function walkFields(value: JsonObject, schema: Schema, path: JsonPath, dialect: Dialect, findings: Finding[]): void {
  const { properties, additionalProperties } = schema;
  const takesAny =
    schema['x-kubernetes-preserve-unknown-fields'] ?? (!properties && (dialect.isBuiltIn || !schema.type));
  for (const [key, each] of Object.entries(value)) {
    if (each === undefined || (schema['x-kubernetes-embedded-resource'] && EMBEDDED_FIELDS.includes(key))) continue;
    const known = own(properties, key) ?? additionalProperties;
    if (known) walk(each, known, [...path, key], dialect, findings);
    else if (!takesAny) {
      const finding = unknownName('is not a known field.', key, Object.keys(properties ?? {}), dialect.fit);
      findings.push({ path: [...path, key], ...finding, isUnknownField: true });
    }
  }
}

function checkEnum(value: Json, { enum: allowed }: Schema, path: JsonPath, dialect: Dialect): Finding[] {
  const isUnset = value === '' && dialect.isBuiltIn && typeof path.at(-1) === 'string';
  if (!allowed || isUnset || allowed.some((each) => sameJson(each, value))) return [];
  const textOf = (each: Json) => (typeof each === 'string' ? each : toJson(each));
  return [{ path, ...unknownName('has an unknown value.', textOf(value), allowed.map(textOf), dialect.fit) }];
}

const isWhole = (value: Json) => typeof value === 'bigint' || Number.isInteger(value);
const fitsBits = (value: Json, bits: number) =>
  Number(value) >= -(2 ** (bits - 1)) && Number(value) <= 2 ** (bits - 1) - 1;
const BASE64 = /^[A-Za-z0-9+/]*={0,2}$/;
const TIME = /^\d{4}-\d\d-\d\dT\d\d?:\d\d:\d\d([.,]\d+)?(Z|[+-]\d\d:\d\d)$/;

/** What a value has to be, if it is not that. The server fails on these while it reads the object. */
function typeMismatch(value: Json, schema: Schema, type: string | undefined, isBuiltIn: boolean): string | undefined {
  const isText = typeof value === 'string';
  const unquote = isText && /^(-?[\d.]+|true|false)$/.test(value) ? ' Remove the quotes.' : '';
  if (type === 'api.resource.Quantity')
    return (parseQuantity(value) ?? hasPlaceholder(value))
      ? undefined
      : 'must be a quantity, such as 250m, 2 or 512Mi.';
  if (type === 'util.intstr.IntOrString' || schema['x-kubernetes-int-or-string'])
    return isText || isWhole(value) ? undefined : 'must be a whole number or text.';
  if (type === 'pkg.runtime.RawExtension') return undefined;
  switch (schema.type) {
    case 'object':
      return isObject(value) ? undefined : 'must be a map.';
    case 'array':
      return Array.isArray(value) ? undefined : 'must be a list.';
    case 'boolean':
      return typeof value === 'boolean' ? undefined : `must be true or false.${unquote}`;
    case 'number':
      return typeof value === 'number' || typeof value === 'bigint' ? undefined : `must be a number.${unquote}`;
    case 'integer':
      if (!isWhole(value)) return `must be a whole number.${unquote}`;
      return isBuiltIn && !fitsBits(value, schema.format === 'int32' ? 32 : 64) ? 'is too large a number.' : undefined;
    case 'string':
      // Go reads a list of numbers as bytes too.
      if (isBuiltIn && schema.format === 'byte' && Array.isArray(value) && value.every(isWhole)) return undefined;
      if (!isText) return typeof value === 'object' ? 'must be text.' : 'must be text. Quote the value.';
      return isBuiltIn && !hasPlaceholder(value) ? formatMismatch(value, schema.format) : undefined;
    default:
      return undefined;
  }
}

function formatMismatch(text: string, format: string | undefined): string | undefined {
  if (format === 'date-time') return TIME.test(text) ? undefined : 'must be a time, such as 2030-01-31T12:00:00Z.';
  if (format !== 'byte') return undefined;
  const joined = text.replace(/[\r\n]/g, '');
  return joined.length % 4 === 0 && BASE64.test(joined) ? undefined : 'must be base64. Encode the value.';
}
