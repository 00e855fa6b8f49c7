import * as z from 'zod';
import { readYaml, type YamlDocument } from '../kube/yaml/read.js';
import { unique } from '../system/collections.js';
import { shownPath, type Context } from '../system/context.js';
import { WaybillError, type Problem } from '../system/errors.js';
import { readInput } from '../system/files.js';
import { isObject } from '../system/json.js';
import { schemaProblems } from '../system/schema.js';
import { suggest } from '../system/words.js';
import { longest } from '../system/time.js';

/** The documents of a config. */
export function readConfigDocuments(file: string, context: Context, options?: { keysAsText: boolean }): YamlDocument[] {
  const warnOf = (problem: Problem) => context.emit({ type: 'warning', ...problem });
  return readYaml(readInput(context, file), shownPath(context, file), warnOf, options);
}

/** A map of another tool's config. A key that is not listed could change the result, so it is an error. */
export function supported<Shape extends z.ZodRawShape>(shape: Shape) {
  const known = Object.keys(shape);
  const describe = (key: string) => `The field "${key}" is not supported. ${suggest(key, known)}`;
  const object = z.strictObject(shape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? issue.keys.map(describe).join('\n') : undefined),
  });
  // As in Go, a key without a value counts as absent.
  const present = (value: unknown) =>
    isObject(value) ? Object.fromEntries(Object.entries(value).filter(([, each]) => each !== null)) : value;
  return z.preprocess(present, object);
}

/** A field that has no bearing on what is rendered or deployed. */
export const ignored = z.unknown().optional();

/** A field that is accepted only while it is off or empty. */
export function unsupported(remedy: string) {
  const isOff = (value: unknown) => !value || (typeof value === 'object' && Object.keys(value).length === 0);
  return z.unknown().refine(isOff, `This field is not supported. ${remedy}`).optional();
}

export function parseDocument<T>(schema: z.ZodType<T>, { value, placeOf }: YamlDocument): T {
  const { data, error } = schema.safeParse(value);
  if (error) throw new WaybillError('invalid-source', schemaProblems(error, value, placeOf));
  return data;
}

/** Flags as single words: `--a b`, in one word or two, becomes `--a=b`. */
export function joinFlags(...lists: (string[] | undefined)[]): string[] {
  const flags: string[] = [];
  for (const word of lists.flatMap((list) => list ?? [])) {
    if (word.startsWith('-') || !/^-[^=]*$/.test(flags.at(-1) ?? '')) flags.push(word.replace(/^(-[\w-]+) +/, '$1='));
    else flags.push(`${flags.pop() ?? ''}=${word}`);
  }
  return unique(flags);
}

/** The documents of a file that merely lies around, and may be anything. */
export function documentsIfAny(file: string, context: Context): YamlDocument[] {
  try {
    return readYaml(readInput(context, file), shownPath(context, file));
  } catch {
    return [];
  }
}

/** The time that a flag gives, among some that `joinFlags` has made. */
export function timeoutIn(flags: string[] | undefined, name: string): string | undefined {
  return longest(flags?.map((flag) => (flag.startsWith(`${name}=`) ? flag.slice(name.length + 1) : undefined)) ?? []);
}
