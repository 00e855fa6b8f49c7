import { Ajv, type ErrorObject } from 'ajv';
import ajvErrors from 'ajv-errors';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { YamlDocument } from '../kube/yaml/read.js';
import type { Context } from '../system/context.js';
import { badInput, distinct, messageOf, WaybillError, type Place, type Problem } from '../system/errors.js';
import {
  describePath,
  isObject,
  parseJson,
  stringAt,
  toJson,
  without,
  type JsonObject,
  type JsonPath,
} from '../system/json.js';

export interface ValuesSchema {
  path: string;
  level?: 'error' | 'warning';
  document?: YamlDocument;
}

/** Checks values against each schema. A schema's `errorMessage` takes the place of the findings below it. */
export function checkValues(
  values: JsonObject,
  schemas: ValuesSchema[],
  placeOf: (path: JsonPath) => Place | undefined,
  context: Context,
) {
  const errors: Problem[] = [];
  for (const schema of schemas) {
    const validate = compile(schema);
    validate(parseJson(toJson(values)));
    const problems = distinct(
      (validate.errors ?? []).filter(({ keyword }) => keyword !== 'if').map((error) => problemOf(error, placeOf)),
    );
    if (schema.level !== 'warning') errors.push(...problems);
    else for (const problem of problems) context.emit({ type: 'warning', ...problem });
  }
  if (errors.length > 0) throw new WaybillError('invalid-source', errors);
}

function compile({ document, path }: ValuesSchema) {
  const schema = document?.value;
  if (!isObject(schema)) throw badInput('A JSON Schema must be a map.', { file: path });
  const ajv = new (/20(19|20)/.test(stringAt(schema, '$schema') ?? '') ? Ajv2020 : Ajv)({
    allErrors: true,
    strict: false,
    logger: false,
  });
  ajvErrors.default(ajv);
  try {
    return ajv.compile(without(schema, '$schema'));
  } catch (error) {
    throw badInput(`This is not a valid JSON Schema: ${messageOf(error)}.`, document?.placeOf(), error);
  }
}

function problemOf(
  { instancePath, keyword, message = '', params }: ErrorObject,
  placeOf: (path: JsonPath) => Place | undefined,
): Problem {
  const keys = instancePath
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
  const path = keys.map((key) => (/^\d+$/.test(key) ? Number(key) : key));
  if (keyword === 'errorMessage') return { message, place: placeOf(path) };
  const extra = stringAt(params, 'additionalProperty');
  const name = describePath(['values', ...path]);
  if (extra) return { message: `${name} has the unknown key "${extra}". Remove it.`, place: placeOf([...path, extra]) };
  return {
    message: `${name} ${message}${keyword === 'enum' ? `: ${toJson(params.allowedValues)}` : ''}.`,
    place: placeOf(path),
  };
}
