import path from 'node:path';
import type * as z from 'zod';
import { DEFAULT_NAMESPACE, DEFAULT_PROFILE } from '../bundle/names.js';
import type { YamlDocument } from '../kube/yaml/read.js';
import { shownPath, type Context } from '../system/context.js';
import { badInput, distinct, WaybillError, type Place, type Problem } from '../system/errors.js';
import { sortGraph } from '../system/graph.js';
import { at, isObject, mergePatch, objectAt, stringAt, type JsonPath } from '../system/json.js';
import { schemaProblems } from '../system/schema.js';
import { suggest } from '../system/words.js';
import { defaultName } from './default-name.js';
import { deployerFor } from './deployer.js';
import { readConfigDocuments } from './documents.js';
import type { App, Overrides, Profile, Project } from './model.js';
import { documentSchema } from './schema.js';

export const CONFIG_FILES = ['waybill.yaml', 'waybill.yml'];

type PlaceOf = (path: JsonPath) => Place;
const SAME_IN_EVERY_PROFILE = ['apiVersion', 'kind', 'name', 'profiles'];

/** Reads `waybill.yaml`. Every profile is checked, also those that are not rendered this time. */
export async function readConfig(file: string, overrides: Overrides, context: Context): Promise<Project> {
  const shown = shownPath(context, file);
  // Its keys are names of apps and profiles.
  const [document, second] = readConfigDocuments(file, context, { keysAsText: true });
  if (!document) throw badInput('The config is empty. It needs apiVersion, kind and apps.', { file: shown });
  if (second) throw badInput('The config must be one document. Remove this one.', second.placeOf());

  const declared = Object.keys(objectAt(document.value, 'profiles') ?? {});
  const problems: Problem[] = [];
  const profiles = (declared.length > 0 ? declared : [DEFAULT_PROFILE]).flatMap((name) => {
    const { data, placeOf, found } = applyProfile(document, name);
    const profile = data && toProfile(name, data, { folder: path.dirname(file), placeOf, overrides });
    problems.push(...found, ...(profile ? checkNeeds(profile.apps, placeOf) : []));
    return profile ?? [];
  });
  if (problems.length > 0) throw new WaybillError('invalid-source', distinct(problems));

  const name = overrides.name ?? stringAt(document.value, 'name') ?? (await defaultName(path.dirname(file), context));
  return { name, profiles: narrow(profiles, overrides.profiles, { file: shown }) };
}

export function narrow(profiles: Profile[], wanted: string[], place?: Place): Profile[] {
  const names = profiles.map(({ name }) => name);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) throw badInput(`There is no profile "${unknown}". ${suggest(unknown, names)}`, place);
  return profiles.filter(({ name }) => wanted.length === 0 || wanted.includes(name));
}

function applyProfile(document: YamlDocument, name: string) {
  const patch = at(document.value, 'profiles', name);
  const merged = isObject(patch) ? mergePatch(document.value, patch) : document.value;
  const placeOf: PlaceOf = (where) => {
    const patched = where.length > 0 && at(patch, ...where) !== undefined;
    const inherited = at(document.value, ...where) !== undefined;
    const inProfile = patched || (!inherited && where.length > 1 && at(patch, ...where.slice(0, -1)) !== undefined);
    return document.placeOf(inProfile ? ['profiles', name, ...where] : where);
  };
  const { data, error } = documentSchema.safeParse(merged);
  const fixed = SAME_IN_EVERY_PROFILE.filter((key) => at(patch, key) !== undefined).map((key) => {
    return { message: `A profile cannot change "${key}". Remove it here.`, place: placeOf([key]) };
  });
  return { data, placeOf, found: [...fixed, ...(error ? schemaProblems(error, merged, placeOf) : [])] };
}

function toProfile(
  name: string,
  document: z.infer<typeof documentSchema>,
  { folder, placeOf, overrides }: { folder: string; placeOf: PlaceOf; overrides: Overrides },
): Profile {
  const namespace = overrides.namespace ?? document.namespace ?? DEFAULT_NAMESPACE;
  const apps = Object.entries(document.apps).map(([appName, app]): App => {
    const { render, deploy, needs = [], ...rest } = app;
    const steps = render.map((step, index) => ({ ...step, place: placeOf(['apps', appName, 'render', index]) }));
    return {
      ...rest,
      name: appName,
      folder,
      namespace: app.namespace ?? namespace,
      needs,
      steps,
      deployer: deployerFor(appName, steps, deploy),
      place: placeOf(['apps', appName]),
    };
  });
  const { images = {}, secrets, pinImages, kubeVersion } = document;
  return { name, namespace, configuredNamespace: document.namespace, images, secrets, pinImages, kubeVersion, apps };
}

function checkNeeds(apps: App[], placeOf: PlaceOf): Problem[] {
  const names = apps.map(({ name }) => name);
  const problems = apps.flatMap(({ name, needs }) =>
    needs.flatMap((need, index) => {
      const message = `App "${name}" needs "${need}", which is not an app.`;
      if (names.includes(need)) return [];
      return { message: `${message} ${suggest(need, names)}`, place: placeOf(['apps', name, 'needs', index]) };
    }),
  );
  const sorted = sortGraph(new Map(apps.map(({ name, needs }) => [name, needs])));
  if ('order' in sorted) return problems;
  const message = `The apps need each other in a cycle: ${sorted.cycle.join(' -> ')}. Remove one of these needs.`;
  return [...problems, { message, place: placeOf(['apps', sorted.cycle[0] ?? '', 'needs']) }];
}
