// The parts that rules are made of. A rule passes over a value of the wrong type, which the schema reports.
import type { KubeObject } from '../../kube/object.js';
import { at, objectAt, objectsAt, stringAt, type Json, type JsonObject, type JsonPath } from '../../system/json.js';
import { suggest } from '../../system/words.js';
import { hasPlaceholder } from '../schema/walk.js';

/** `path` leads on from the value that the rule was given. */
export type Report = (path: JsonPath, what: string) => void;
export type Rule = (value: JsonObject, report: Report, where: { object: KubeObject; path: JsonPath }) => void;
/** By the built-in type that they apply to. */
export type Rules = Record<string, Rule[]>;

/** Go cannot tell empty text or an empty list from none. */
export const isSet = (value: Json | undefined) =>
  value !== undefined && value !== null && value !== '' && !(Array.isArray(value) && value.length === 0);

/** Text that is set, and that a deploy will not change. */
export function textAt(value: unknown, ...path: JsonPath): string | undefined {
  const text = stringAt(value, ...path);
  return text && !hasPlaceholder(text) ? text : undefined;
}

/** The maps in a list, each with its index. */
export function entriesAt(value: JsonObject, field: string): [JsonObject, number][] {
  const list = value[field];
  return objectsAt(value, field).map((entry) => [entry, Array.isArray(list) ? list.indexOf(entry) : 0]);
}

export const required =
  (...fields: string[]): Rule =>
  (value, report) => {
    for (const field of fields) if (!isSet(value[field])) report([field], 'is missing. Add it.');
  };

export const forbidden =
  (reason: string, ...fields: string[]): Rule =>
  (value, report) => {
    for (const field of fields) if (isSet(value[field])) report([field], `cannot be set ${reason}. Remove it.`);
  };

export const when =
  (test: (value: JsonObject, where: Parameters<Rule>[2]) => unknown, ...rules: Rule[]): Rule =>
  (value, report, where) => {
    if (test(value, where)) for (const rule of rules) rule(value, report, where);
  };

/** Applies rules to a map further down. An absent one counts as empty. */
export const within =
  (path: JsonPath, ...rules: Rule[]): Rule =>
  (value, report, where) => {
    const inner = (at(value, ...path) ?? undefined) === undefined ? {} : objectAt(value, ...path);
    const reportWithin: Report = (rest, what) => report([...path, ...rest], what);
    if (inner) for (const rule of rules) rule(inner, reportWithin, { ...where, path: [...where.path, ...path] });
  };

/** Applies rules to every map in a list. */
export const each =
  (field: string, ...rules: Rule[]): Rule =>
  (value, report, where) => {
    for (const [, index] of entriesAt(value, field)) within([field, index], ...rules)(value, report, where);
  };

export const between =
  (least: number, most: number, ...fields: string[]): Rule =>
  (value, report) => {
    const range = most === Infinity ? `at least ${least}` : least === most ? least : `between ${least} and ${most}`;
    for (const field of fields) {
      const found = value[field];
      if (typeof found === 'number' && (found < least || found > most)) report([field], `must be ${range}.`);
    }
  };

export const notNegative = (...fields: string[]) => between(0, Infinity, ...fields);

/** For a field whose values the schema does not list. */
export const among =
  (field: string, ...allowed: string[]): Rule =>
  (value, report) => {
    const text = textAt(value, field);
    if (text && !allowed.includes(text)) report([field], `has an unknown value. ${suggest(text, allowed)}`);
  };

export const atMostOne =
  (...fields: string[]): Rule =>
  (value, report) => {
    const [first, second] = fields.filter((field) => isSet(value[field]));
    if (second) report([second], `cannot be set together with ${first ?? ''}. Remove one of them.`);
  };

export const atLeastOne =
  (...fields: string[]): Rule =>
  (value, report) => {
    if (!fields.some((field) => isSet(value[field]))) report([], `needs one of: ${fields.join(', ')}.`);
  };

/** A field that is none of these, and not among the `others`, may be a newer choice. */
export const exactlyOne =
  (fields: string[], others: string[] = []): Rule =>
  (value, report, where) => {
    const isAllKnown = Object.keys(value).every((key) => fields.includes(key) || others.includes(key));
    if (isAllKnown) atLeastOne(...fields)(value, report, where);
    atMostOne(...fields)(value, report, where);
  };

/** No two entries of these lists have the same value in a field. */
export const distinctBy =
  (key: string, ...lists: string[]): Rule =>
  (value, report) => {
    const seen = new Set<string>();
    for (const list of lists) {
      for (const [entry, index] of entriesAt(value, list)) {
        const text = textAt(entry, key);
        if (text && seen.has(text)) report([list, index, key], 'repeats that of an earlier entry. Change one of them.');
        if (text) seen.add(text);
      }
    }
  };

export interface Format {
  test: (text: string) => boolean;
  /** Completes "must be". */
  description: string;
}

export const shaped =
  ({ test, description }: Format, ...fields: string[]): Rule =>
  (value, report) => {
    for (const field of fields) {
      const text = textAt(value, field);
      if (text && !test(text)) report([field], `must be ${description}.`);
    }
  };

/** The same for the keys of maps. */
export const keysShaped =
  ({ test, description }: Format, ...fields: string[]): Rule =>
  (value, report) => {
    for (const field of fields)
      for (const key of Object.keys(objectAt(value, field) ?? {}))
        if (!test(key)) report([field, key], `has an invalid key. It must be ${description}.`);
  };
