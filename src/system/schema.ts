import * as z from 'zod';
import type { Place, Problem } from './errors.js';
import { at, describePath, isObject, type JsonPath } from './json.js';
import { suggest } from './words.js';

/** An object that refuses unknown keys, each with the nearest known one. */
export function strict<Shape extends z.ZodRawShape>(shape: Shape) {
  const known = Object.keys(shape);
  const advice = (key: string) => (known.length > 0 ? suggest(key, known) : 'No keys are allowed here.');
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => `Unknown key ${JSON.stringify(key)}. ${advice(key)}`).join('\n')
        : undefined,
  });
}

type Schemas = Record<string, z.ZodType>;

/** One of several named things, with its options. */
export type Chosen<S extends Schemas> = { [N in keyof S & string]: { name: N; options: z.output<S[N]> } }[keyof S &
  string];

/** A map with exactly one key, which chooses among `schemas`: `{helm: {chart: …}}`. A bare `helm:` has no options. */
export function oneOf<S extends Schemas>(schemas: S) {
  const shape = Object.entries(schemas).map(([name, schema]) => {
    return [name, z.preprocess((value) => value ?? {}, schema).optional()] as const;
  });
  const error = `Give exactly one of: ${Object.keys(schemas).join(', ')}. To replace one in a profile, set it to null.`;
  return strict(Object.fromEntries(shape))
    .refine((value) => Object.keys(value).length === 1, { error, when: ({ issues }) => issues.length === 0 })
    .transform((value) => Object.entries(value).map(([name, options]) => ({ name, options }))[0] as Chosen<S>);
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text. If it looks like a number or a boolean, quote it',
  array: 'a list',
  object: 'a map',
  record: 'a map',
  boolean: 'true or false',
};

/** Each failed check as a problem at its place. Values are never quoted, because they may be secret. */
export function schemaProblems(
  error: Pick<z.ZodError, 'issues'>,
  input: unknown,
  placeOf: (path: JsonPath) => Place | undefined,
): Problem[] {
  return error.issues.flatMap((issue): Problem[] => {
    const path = issue.path as JsonPath;
    // Of a word or a map, the map's own problems are the helpful ones.
    const inner = issue.code === 'invalid_union' && isObject(at(input, ...path)) ? issue.errors.at(-1) : undefined;
    if (inner?.length)
      return schemaProblems(
        { issues: inner.map((each) => ({ ...each, path: [...path, ...each.path] })) },
        input,
        placeOf,
      );
    const name = describePath(path) || 'The document';
    if (issue.code === 'unrecognized_keys') {
      const messages = issue.message.split('\n');
      return issue.keys.map((key, index) => ({ message: messages[index] ?? '', place: placeOf([...path, key]) }));
    }
    let message = `${name}: ${(issue.code === 'invalid_key' ? issue.issues[0] : issue)?.message ?? ''}`;
    if (issue.code === 'invalid_value') message = `${name} must be ${issue.values.map(String).join(' or ')}.`;
    if (issue.code === 'invalid_type')
      message = `${name} must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}.`;
    if (issue.code === 'invalid_type' && at(input, ...path) === undefined) message = `${name} is missing. Add it.`;
    return [{ message, place: placeOf(path) }];
  });
}
