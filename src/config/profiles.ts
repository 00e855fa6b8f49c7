// How the profiles of a waybill.yaml build on each other, and in which order they are promoted.
import type { YamlDocument } from '../kube/yaml/read.js';
import { badInput, type Place } from '../system/errors.js';
import { sortGraph } from '../system/graph.js';
import {
  at,
  isObject,
  mergePatch,
  objectAt,
  put,
  stringAt,
  without,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../system/json.js';
import { suggest } from '../system/words.js';
import { mergeValues } from './app-values.js';

export type PlaceOf = (path: JsonPath) => Place;

export const profileNames = ({ value }: YamlDocument) => Object.keys(objectAt(value, 'profiles') ?? {});

/** The profiles that one is built from, from the first to itself. */
export function lineageOf(name: string, document: YamlDocument): string[] {
  const known = profileNames(document);
  const lineage = [name];
  for (let current = name; ;) {
    const parent = stringAt(document.value, 'profiles', current, 'extends');
    if (parent === undefined) return lineage.reverse();
    const place = document.placeOf(['profiles', current, 'extends']);
    if (!known.includes(parent))
      throw badInput(
        `Profile "${current}" extends "${parent}", which is not a profile. ${suggest(parent, known)}`,
        place,
      );
    if (lineage.includes(parent)) {
      const cycle = [...lineage.slice(lineage.indexOf(parent)), parent].join(' -> ');
      throw badInput(`The profiles extend each other in a cycle: ${cycle}. Remove one "extends".`, place);
    }
    lineage.push((current = parent));
  }
}

/** The config with some profiles laid over it, and where each of its values was written. */
export function withProfiles(
  lineage: string[],
  document: YamlDocument,
): { merged: Json; patch: JsonObject; placeOf: PlaceOf } {
  const patchOf = (name: string) => without(objectAt(document.value, 'profiles', name) ?? {}, 'extends', 'after');
  const lastWith = (path: JsonPath) => lineage.findLast((name) => at(patchOf(name), ...path) !== undefined);
  const placeOf: PlaceOf = (path) => {
    const isMissing = path.length > 1 && at(document.value, ...path) === undefined;
    const profile =
      path.length > 0 ? (lastWith(path) ?? (isMissing ? lastWith(path.slice(0, -1)) : undefined)) : undefined;
    return document.placeOf(profile === undefined ? path : ['profiles', profile, ...path]);
  };
  return {
    merged: isObject(document.value) ? lineage.map(patchOf).reduce(applyPatch, document.value) : document.value,
    // Its nulls also remove what an app gets from `defaults` or from an import.
    patch: lineage.map(patchOf).reduce(mergeValues, {}),
    placeOf,
  };
}

/** A JSON merge patch, with two exceptions. */
function applyPatch(config: JsonObject, patch: JsonObject): JsonObject {
  const merged = mergePatch(config, patch) as JsonObject;
  // A null among an app's values has to reach the layers below them.
  for (const [name, app] of Object.entries(objectAt(merged, 'apps') ?? {})) {
    const values = objectAt(patch, 'apps', name, 'values');
    if (values && isObject(app))
      put(app, 'values', mergeValues(objectAt(config, 'apps', name, 'values') ?? {}, values));
  }
  // "secrets: plaintext" takes the place of sealing, and must not turn placeholders into text.
  const { supplied, drawAtDeploy } = objectAt(config, 'secrets') ?? {};
  if (patch.secrets === 'plaintext') merged.secrets = { plaintext: true, supplied, drawAtDeploy };
  return merged;
}

/** What each profile comes `after`, with each behind those. Undefined if none of them says. */
export function promotionOf(document: YamlDocument): Map<string, string[]> | undefined {
  const names = profileNames(document);
  const afterOf = (name: string) => at(document.value, 'profiles', name, 'after') as string[] | undefined;
  if (!names.some(afterOf)) return undefined;
  const placeOf = (name: string) => document.placeOf(['profiles', name, 'after']);
  for (const name of names) {
    const unknown = afterOf(name)?.find((each) => !names.includes(each));
    if (unknown !== undefined)
      throw badInput(
        `Profile "${name}" comes after "${unknown}", which is not a profile. ${suggest(unknown, names)}`,
        placeOf(name),
      );
  }
  const inherited = (name: string) =>
    lineageOf(name, document)
      .map(afterOf)
      .findLast(Boolean)
      ?.filter((each) => each !== name);
  const graph = new Map(names.map((name) => [name, afterOf(name) ?? inherited(name) ?? []]));
  const sorted = sortGraph(graph);
  if ('order' in sorted) return new Map(sorted.order.map((name) => [name, graph.get(name) ?? []]));
  throw badInput(
    `The profiles come after each other in a cycle: ${sorted.cycle.join(' -> ')}. Remove one "after".`,
    placeOf(sorted.cycle.find(afterOf) ?? ''),
  );
}
