import path from 'node:path';
import type * as z from 'zod';
import { DEFAULT_NAMESPACE, DEFAULT_PROFILE } from '../bundle/names.js';
import type { YamlDocument } from '../kube/yaml/read.js';
import { unique } from '../system/collections.js';
import { shownPath, type Context } from '../system/context.js';
import { badInput, distinct, WaybillError, type Place, type Problem } from '../system/errors.js';
import { sortGraph } from '../system/graph.js';
import { at, isObject, type JsonObject } from '../system/json.js';
import { schemaProblems } from '../system/schema.js';
import { suggest } from '../system/words.js';
import { takesValues, withAppValues } from './app-values.js';
import { defaultName } from './default-name.js';
import { deployerFor } from './deployer.js';
import { readConfigDocuments } from './documents.js';
import type { App, Overrides, Profile, Project } from './model.js';
import { lineageOf, profileNames, promotionOrder, withProfiles, type PlaceOf } from './profiles.js';
import { documentSchema } from './schema.js';
import { checkSecretReferences } from '../secrets/render/references.js';
import { expandVariables, usesReferences } from './variables.js';

export const CONFIG_FILES = ['waybill.yaml', 'waybill.yml'];

const SAME_IN_EVERY_PROFILE = ['apiVersion', 'kind', 'name', 'profiles'];

/** Reads `waybill.yaml`. Every profile is checked, also those that are not rendered this time. */
export async function readConfig(file: string, overrides: Overrides, context: Context): Promise<Project> {
  const shown = shownPath(context, file);
  // Its keys are names of apps and profiles.
  const [document, second] = readConfigDocuments(file, context, { keysAsText: true });
  if (!document) throw badInput('The config is empty. It needs apiVersion, kind and apps.', { file: shown });
  if (second) throw badInput('The config must be one document. Remove this one.', second.placeOf());
  return projectOf(document, file, overrides, context);
}

/** The project of a config that lies, or would lie, at `file`. */
export async function projectOf(
  document: YamlDocument,
  file: string,
  overrides: Overrides,
  context: Context,
): Promise<Project> {
  const declared = profileNames(document);
  const problems: Problem[] = [];
  const names: (string | undefined)[] = [];
  const profiles = (declared.length > 0 ? declared : [DEFAULT_PROFILE]).flatMap((name) => {
    const { data, placeOf, found } = applyProfile(document, name);
    const profile = data && toProfile(name, data, { folder: path.dirname(file), placeOf, overrides });
    problems.push(...found, ...(profile ? checkNeeds(profile.apps, placeOf) : []));
    names.push(data?.name);
    return profile ?? [];
  });
  if (problems.length > 0) throw new WaybillError('invalid-source', distinct(problems));
  if (unique(names).length > 1)
    throw badInput(
      'One bundle holds every profile, so its name cannot depend on the profile. Write it out.',
      document.placeOf(['name']),
    );
  // A profile that lists none must not deploy another's placeholders as text.
  if (profiles.some(({ secrets }) => secrets?.supplied))
    for (const profile of profiles) profile.secrets = { ...profile.secrets, supplied: profile.secrets?.supplied ?? [] };
  return {
    name: overrides.name ?? names[0] ?? (await defaultName(path.dirname(file), context)),
    profiles: narrow(profiles, overrides.profiles, { file: shownPath(context, file) }),
    promotionOrder: promotionOrder(document),
    homes: profiles.map(({ namespace }) => namespace),
  };
}

export function narrow(profiles: Profile[], wanted: string[], place?: Place): Profile[] {
  const names = profiles.map(({ name }) => name);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) throw badInput(`There is no profile "${unknown}". ${suggest(unknown, names)}`, place);
  return profiles.filter(({ name }) => wanted.length === 0 || wanted.includes(name));
}

function applyProfile(document: YamlDocument, name: string) {
  const { merged, placeOf } = withProfiles(lineageOf(name, document), document);
  const hasReferences = isObject(merged) && usesReferences(document.value);
  const { expanded, problems } = hasReferences
    ? expandVariables(merged, name, placeOf)
    : { expanded: merged, problems: [] as Problem[] };
  // What an unknown var has left empty would only be reported a second time.
  const { data, error } = problems.length > 0 ? {} : documentSchema.safeParse(expanded);
  if (data && hasReferences)
    problems.push(...checkSecretReferences(expanded as JsonObject, secretsOf(data)?.supplied ?? [], placeOf));
  const fixed = SAME_IN_EVERY_PROFILE.filter((key) => at(document.value, 'profiles', name, key) !== undefined).map(
    (key) => {
      return { message: `A profile cannot change "${key}". Remove it here.`, place: placeOf([key]) };
    },
  );
  return { data, placeOf, found: [...fixed, ...problems, ...(error ? schemaProblems(error, expanded, placeOf) : [])] };
}

const secretsOf = ({ secrets }: z.infer<typeof documentSchema>) =>
  secrets === 'plaintext' ? { plaintext: true } : secrets;

function toProfile(
  name: string,
  document: z.infer<typeof documentSchema>,
  { folder, placeOf, overrides }: { folder: string; placeOf: PlaceOf; overrides: Overrides },
): Profile {
  const namespace = overrides.namespace ?? document.namespace ?? DEFAULT_NAMESPACE;
  const apps = Object.entries(document.apps).map(([appName, app]): App => {
    const { render, deploy, values, needs = [], ...rest } = app;
    const own = render.map((step, index) => ({ ...step, place: placeOf(['apps', appName, 'render', index]) }));
    if (values && !own.some(takesValues))
      throw badInput(
        `No step of app "${appName}" takes values. Remove them, or add a chart or a script.`,
        placeOf(['apps', appName, 'values']),
      );
    const steps = values ? own.map((step) => withAppValues(step, values as JsonObject)) : own;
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
  const { images = {}, pinImages, kubeVersion } = document;
  const secrets = secretsOf(document);
  const cluster =
    document.cluster === undefined
      ? undefined
      : { file: path.resolve(folder, document.cluster), place: placeOf(['cluster']) };
  return {
    name,
    namespace,
    configuredNamespace: document.namespace,
    context: document.context,
    images,
    secrets,
    pinImages,
    kubeVersion,
    cluster,
    checks: document.checks?.map((check, index) => ({ ...check, folder, place: placeOf(['checks', index]) })),
    apps,
  };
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

export const SKAFFOLD_FILES = ['skaffold.yaml', 'skaffold.yml'];
