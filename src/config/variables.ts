// `${var:NAME}` and `${profile}` in a waybill.yaml.
import type { Problem } from '../system/errors.js';
import { at, isObject, objectAt, type Json, type JsonObject, type JsonPath } from '../system/json.js';
import { suggest } from '../system/words.js';
import type { PlaceOf } from './profiles.js';

/** With a second `$` in front, it stands for its own text. */
const REFERENCE = /(\$?)\$\{(?:profile|var:([^{}]*))\}/g;

/** Whether a config, or any of its profiles, declares what makes `${…}` more than text. */
export function usesReferences(config: Json): boolean {
  const declares = (layer: unknown) => (at(layer, 'vars') ?? at(layer, 'secrets', 'supplied')) !== undefined;
  return [config, ...Object.values(objectAt(config, 'profiles') ?? {})].some(declares);
}

/** One profile's config with the references in its texts and keys replaced. */
export function expandVariables(
  config: JsonObject,
  profile: string,
  placeOf: PlaceOf,
): { expanded: JsonObject; problems: Problem[] } {
  const vars = objectAt(config, 'vars') ?? {};
  const problems: Problem[] = [];
  const complain = (message: string, path: JsonPath) => (problems.push({ message, place: placeOf(path) }), '');

  const valueOf = (name: string | undefined, path: JsonPath, trail: string[]): Json => {
    if (name === undefined) return profile;
    const value = at(vars, name);
    if (value === undefined) {
      const remedy = Object.keys(vars).length > 0 ? suggest(name, Object.keys(vars)) : 'Add it under "vars".';
      return complain(`Profile ${profile} has no var "${name}". ${remedy}`, path);
    }
    if (trail.includes(name))
      return complain(
        `The vars refer to each other in a cycle: ${[...trail, name].join(' -> ')}. Write one out.`,
        path,
      );
    return typeof value === 'string' ? expandText(value, ['vars', name], [...trail, name]) : value;
  };
  const expandText = (text: string, path: JsonPath, trail: string[] = []): Json => {
    const [first] = text.matchAll(REFERENCE);
    // A number or a boolean stays one where it is the whole value.
    if (first?.[0] === text && !first[1]) return valueOf(first[2], path, trail);
    return text.replace(REFERENCE, (reference, escape: string, name: string | undefined) =>
      escape ? reference.slice(1) : asText(valueOf(name, path, trail)),
    );
  };
  const expand = (value: Json | undefined, path: JsonPath): Json | undefined => {
    if (typeof value === 'string') return expandText(value, path);
    if (Array.isArray(value)) return value.map((item, index) => expand(item, [...path, index]) ?? null);
    if (!isObject(value) || path[0] === 'profiles' || path[0] === 'vars') return value;
    const entries = Object.entries(value).map(([key, each]) => [
      asText(expandText(key, [...path, key])),
      expand(each, [...path, key]),
    ]);
    return Object.fromEntries(entries) as JsonObject;
  };
  return { expanded: expand(config, []) as JsonObject, problems };
}

/** The schema refuses a var that is a map or a list. */
const asText = (value: Json) => (typeof value === 'object' ? '' : String(value));
