// What the server checks in a custom resource beyond fields, types and enums. Rules in CEL are left to it.
import type { Schema } from '../../kube/openapi.js';
import { own } from '../../system/collections.js';
import { at, isObject, type Json, type JsonObject } from '../../system/json.js';
import type { Finding } from '../finding.js';
import { checkValue, type Dialect, type Visit } from './walk.js';

export interface CustomOptions extends Pick<Dialect, 'fit'> {
  /** A webhook may add what is missing. */
  isMutated: boolean;
  /** Undefined if the pattern cannot be read. */
  matches: (pattern: string, text: string) => boolean | undefined;
}

export function customDialect(options: CustomOptions): Dialect {
  const dialect: Dialect = {
    types: {},
    fit: options.fit,
    isBuiltIn: false,
    validates: () => true,
    check: (visit) => [
      ...checkRequired(visit, options),
      ...[...boundsBroken(visit, options)].map((what) => ({ path: visit.path, what })),
      ...checkAlternatives(visit, dialect, options),
    ],
  };
  return dialect;
}

function checkRequired({ value, schema, path }: Visit, { isMutated }: CustomOptions): Finding[] {
  if (!isObject(value)) return [];
  const isMissing = (key: string) => {
    const field = own(schema.properties, key);
    return (
      field?.default === undefined && (field?.nullable ? at(value, key) : (at(value, key) ?? undefined)) === undefined
    );
  };
  return (schema.required ?? [])
    .filter((key) => isMissing(key) && !(path.length === 0 && key === 'status'))
    .map((key) => ({ path: [...path, key], what: 'is missing. Add it.', isDoubtful: isMutated }));
}

function* boundsBroken({ value, schema }: Visit, { matches }: CustomOptions): Generator<string> {
  function* count(size: number, noun: string, least = 0, most = Infinity) {
    if (size < least) yield `must have at least ${least} ${noun}.`;
    if (size > most) yield `must have at most ${most} ${noun}.`;
  }
  if (typeof value === 'string') {
    yield* count(Array.from(value).length, 'characters', schema.minLength, schema.maxLength);
    if (schema.pattern && matches(schema.pattern, value) === false) yield `must match ${schema.pattern}`;
  } else if (Array.isArray(value)) yield* count(value.length, 'entries', schema.minItems, schema.maxItems);
  else if (isObject(value))
    yield* count(Object.keys(completed(value, schema)).length, 'keys', schema.minProperties, schema.maxProperties);
  else if (typeof value !== 'boolean') {
    const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum, exclusiveMaximum } = schema;
    if (exclusiveMinimum ? value <= minimum : value < minimum)
      yield `must be ${exclusiveMinimum ? 'above' : 'at least'} ${minimum}.`;
    if (exclusiveMaximum ? value >= maximum : value > maximum)
      yield `must be ${exclusiveMaximum ? 'below' : 'at most'} ${maximum}.`;
  }
}

/** A map as the server validates it: without nulls, and with defaults. */
function completed(value: JsonObject, { properties = {} }: Schema): JsonObject {
  const defaults = Object.entries(properties).map(([key, field]) => [key, field.default] as const);
  const given = Object.entries(value).filter(([key, each]) => each !== null || own(properties, key)?.nullable);
  return Object.fromEntries([...defaults, ...given].filter(([, each]) => each !== undefined));
}

/**
 * Only that no alternative fits is reported. That several do, or that a `not` does, cannot be told for sure, because
 * formats are not checked.
 */
function checkAlternatives({ value, schema, path }: Visit, dialect: Dialect, { isMutated }: CustomOptions): Finding[] {
  const { allOf = [], anyOf, oneOf } = schema;
  if (allOf.length === 0 && !anyOf && !oneOf) return [];
  const whole: Json = isObject(value) ? completed(value, schema) : value;
  // An alternative names only the fields that it is about.
  const against = (branch: Schema) => checkValue(whole, branch, path, dialect).filter((each) => !each.isUnknownField);
  const unmet = [anyOf, oneOf].filter(
    (branches) => branches?.length && branches.every((each) => against(each).length > 0),
  );
  return [
    ...allOf.flatMap(against),
    ...unmet.map((branches = []) => {
      const fields = branches.flatMap(({ required = [] }) => (required.length > 0 ? required.join(' with ') : []));
      const remedy = fields.length > 0 ? `Give one of: ${fields.join(', ')}.` : 'See its CRD.';
      return { path, what: `fits none of the forms that its schema allows. ${remedy}`, isDoubtful: isMutated };
    }),
  ];
}
