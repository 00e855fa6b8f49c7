import jsonPatch from 'fast-json-patch';
import * as z from 'zod';
import type { YamlDocument } from '../../kube/yaml/read.js';
import { unique } from '../../system/collections.js';
import { info, type Context } from '../../system/context.js';
import { badInput, type Place } from '../../system/errors.js';
import { at, clone, objectAt, put, without, type Json, type JsonObject, type JsonPath } from '../../system/json.js';
import { parseDocument, supported } from '../../config/documents.js';
import { overlayProfile } from './overlay.js';

/** What decides which profiles apply. */
export interface Selection {
  /** In the order given. A leading hyphen turns a profile off. */
  named: string[];
  /** What a profile's `command` is matched against. */
  command: string;
}

const text = z.string().optional();
const activationSchema = supported({ env: text, kubeContext: text, command: text });
const patchSchema = supported({
  op: z.enum(['add', 'remove', 'replace', 'move', 'copy', 'test']).default('replace'),
  path: z.string(),
  from: text,
  value: z.unknown().optional(),
});
const profilesSchema = z.looseObject({
  profiles: z
    .array(
      z.looseObject({
        name: z.coerce.string(),
        activation: z.array(activationSchema).nullish(),
        requiresAllActivations: z.boolean().nullish(),
        patches: z.array(patchSchema).nullish(),
      }),
    )
    .nullish(),
});

type SkaffoldProfile = NonNullable<z.infer<typeof profilesSchema>['profiles']>[number];

/** Applies the profiles that activate themselves and then the named ones, each first as an overlay and then as patches. */
export function applyProfiles(document: YamlDocument, selection: Selection, context: Context) {
  const profiles = parseDocument(profilesSchema, document).profiles ?? [];
  const placeIn = (profile: SkaffoldProfile, ...where: JsonPath) =>
    document.placeOf(['profiles', profiles.indexOf(profile), ...where]);
  let active = profiles.filter((each) => isActivated(each, selection, context, placeIn(each, 'activation')));
  for (const name of selection.named) {
    if (name.startsWith('-')) active = active.filter((each) => each.name !== name.slice(1));
    else active = unique([...active, ...profiles.filter((each) => each.name === name)]);
  }

  let value = without(document.value as JsonObject, 'profiles');
  for (const profile of active) {
    const fields = without(profile, 'name', 'activation', 'requiresAllActivations', 'patches') as JsonObject;
    value = clone(overlayProfile(value, fields));
    for (const [index, patch] of (profile.patches ?? []).entries()) {
      applyPatch(value, patch, placeIn(profile, 'patches', index));
    }
  }
  const placeOf = (where: JsonPath = []) => {
    const source = where.length > 0 && active.findLast((profile) => at(profile, ...where) !== undefined);
    return source ? placeIn(source, ...where) : document.placeOf(where);
  };
  return { value, placeOf, active: active.map(({ name }) => name) };
}

function isActivated(profile: SkaffoldProfile, { command }: Selection, context: Context, place: Place): boolean {
  const holds = ({ env, kubeContext, command: wanted }: z.infer<typeof activationSchema>) => {
    const [, variable, expected = ''] = /^([^=]+)=(.*)$/s.exec(env ?? '') ?? [];
    if (env && !variable) throw badInput('Write an activation by environment as NAME=VALUE.', place);
    const actual = context.env[variable ?? ''] ?? '';
    if (variable && !(expected ? fits(actual, expected) : actual === '')) return false;
    if (wanted && !fits(command, wanted)) return false;
    if (kubeContext)
      info(
        context,
        `Profile ${profile.name} follows the kube context, which a render never reads. It applies only if named.`,
      );
    return !kubeContext;
  };
  const results = (profile.activation ?? []).map(holds);
  return results.includes(true) && !(profile.requiresAllActivations && results.includes(false));
}

/** Skaffold's match: equal, or found as a regular expression, and the opposite after a `!`. */
function fits(actual: string, expected: string): boolean {
  if (expected.startsWith('!')) return !fits(actual, expected.slice(1));
  try {
    return actual === expected || new RegExp(expected).test(actual);
  } catch {
    return false;
  }
}

function applyPatch(config: Json, patch: z.infer<typeof patchSchema>, place: Place): void {
  try {
    if (patch.op === 'add') addParents(config, patch.path);
    jsonPatch.applyOperation(config, patch as jsonPatch.Operation, true);
  } catch (error) {
    // How an image is built has no bearing on a render, and such patches often rest on Skaffold's defaults.
    if (/^\/build\/(?!artifacts(\/[^/]+(\/image)?)?$)/.test(patch.path)) return;
    throw badInput(
      `This patch does not apply: the config has nothing to ${patch.op} at ${patch.path}. Correct its path.`,
      place,
      error,
    );
  }
}

function addParents(config: Json, pointer: string): void {
  const keys = pointer.split('/').slice(1).map(jsonPatch.unescapePathComponent);
  for (const [index, key] of keys.slice(0, -1).entries()) {
    const holder = objectAt(config, ...keys.slice(0, index));
    if (holder && !at(holder, key)) put(holder, key, /^(\d+|-)$/.test(keys[index + 1] ?? '') ? [] : {});
  }
}
