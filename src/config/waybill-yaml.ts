import path from 'node:path';
import * as z from 'zod';
import { DEFAULT_NAMESPACE, DEFAULT_PROFILE, nameSchema } from '../bundle/names.js';
import type { Imported } from '../import/gitops/importer.js';
import type { YamlDocument } from '../kube/yaml/read.js';
import { checkSecretReferences } from '../secrets/render/references.js';
import { unique } from '../system/collections.js';
import { shownPath, type Context } from '../system/context.js';
import { badInput, distinct, settle, WaybillError, type Place, type Problem } from '../system/errors.js';
import { sortGraph } from '../system/graph.js';
import { at, isObject, objectAt, without, type JsonObject } from '../system/json.js';
import { schemaProblems } from '../system/schema.js';
import { suggest } from '../system/words.js';
import { layeredApp, type Layers } from './app-layers.js';
import { defaultName } from './default-name.js';
import { readConfigDocuments } from './documents.js';
import type { App, Overrides, Profile, Project } from './model.js';
import { lineageOf, profileNames, promotionOf, withProfiles, type PlaceOf } from './profiles.js';
import { documentSchema } from './schema.js';
import { expanderFor, usesReferences } from './variables.js';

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
  const profiles: Profile[] = [];
  for (const name of declared.length > 0 ? declared : [DEFAULT_PROFILE]) {
    const read = await readProfile(name, document, path.dirname(file), overrides, context);
    problems.push(...read.problems);
    names.push(read.bundleName);
    if (read.profile) profiles.push(read.profile);
  }
  if (problems.length > 0) throw new WaybillError('invalid-source', distinct(problems));
  if (unique(names).length > 1)
    throw badInput(
      'One bundle holds every profile, so its name cannot depend on the profile. Write it out.',
      document.placeOf(['name']),
    );
  // A profile that lists none must not deploy another's placeholders as text.
  if (profiles.some(({ secrets }) => secrets?.supplied))
    for (const profile of profiles) profile.secrets = { ...profile.secrets, supplied: profile.secrets?.supplied ?? [] };
  const promotion = promotionOf(document);
  const order = promotion && [...promotion.keys()];
  const homes = profiles.map(({ name, namespace, context }) => ({
    name,
    namespace,
    context,
    after: promotion?.get(name),
  }));
  return {
    name: overrides.name ?? names[0] ?? (await defaultName(path.dirname(file), context)),
    profiles: narrow(profiles, overrides.profiles, { file: shownPath(context, file) }),
    promotionOrder: order,
    homes: order ? homes.sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name)) : homes,
  };
}

export function narrow(profiles: Profile[], wanted: string[], place?: Place): Profile[] {
  const names = profiles.map(({ name }) => name);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) throw badInput(`There is no profile "${unknown}". ${suggest(unknown, names)}`, place);
  return profiles.filter(({ name }) => wanted.length === 0 || wanted.includes(name));
}

/** Each app is checked by itself, once it has its defaults. */
const settingsSchema = documentSchema.extend({ apps: z.record(nameSchema, z.unknown()).optional() });

async function readProfile(
  name: string,
  document: YamlDocument,
  folder: string,
  overrides: Overrides,
  context: Context,
) {
  const { merged, patch, placeOf } = withProfiles(lineageOf(name, document), document);
  const problems: Problem[] = [];
  const expand = expanderFor(
    document.value,
    { profile: name, vars: objectAt(merged, 'vars') ?? {} },
    placeOf,
    problems,
  );
  const expanded = expand(isObject(merged) ? without(merged, 'defaults') : merged, []);
  const defaultsFor = (app: string) => expand(at(merged, 'defaults'), ['defaults'], app);
  const whole = isObject(expanded) ? { ...expanded, defaults: defaultsFor('app') } : expanded;
  // What an unknown var has left empty would only be reported a second time.
  if (problems.length > 0) return { problems };

  for (const key of SAME_IN_EVERY_PROFILE.filter((each) => at(document.value, 'profiles', name, each) !== undefined))
    problems.push({ message: `A profile cannot change "${key}". Remove it here.`, place: placeOf([key]) });
  const { data, error } = settingsSchema.safeParse(whole);
  if (error) problems.push(...schemaProblems(error, whole, placeOf));
  // Every app would repeat it.
  if (error?.issues.some((issue) => issue.path[0] === 'defaults')) return { problems };
  if (data && usesReferences(document.value))
    problems.push(...checkSecretReferences(whole as JsonObject, secretsOf(data)?.supplied ?? [], placeOf));
  const profile = data && toProfile(name, data, { folder, placeOf, overrides });
  const layers: Layers = {
    folder,
    namespace: profile?.namespace ?? DEFAULT_NAMESPACE,
    entries: objectAt(expanded, 'apps') ?? {},
    patches: objectAt(patch, 'apps') ?? {},
    defaultsFor,
    placeOf,
  };

  let imported: Imported = { apps: [], paused: [], names: [] };
  if (at(whole, 'import', 0) !== undefined) {
    // An import fetches and renders, so only the profiles that are rendered have theirs.
    const { scratch, profiles } = overrides;
    const isWanted = scratch !== undefined && (profiles.length === 0 || profiles.includes(name));
    if (!profile || !isWanted || problems.length > 0) return { problems, profile, bundleName: data?.name };
    const { importApps } = await import('../import/apps.js');
    imported = await importApps(data.import ?? [], { profile, layers, scratch }, context);
  }
  const apps = [...imported.apps, ...(await ownApps(layers, imported.names, problems))];
  if (problems.length === 0 && apps.length === 0)
    problems.push({ message: 'apps: Give at least one app.', place: placeOf(['apps']) });
  if (problems.length === 0) problems.push(...checkNeeds(apps, placeOf));
  return { problems, profile: profile && { ...profile, apps, paused: imported.paused }, bundleName: data?.name };
}

/** The entries under `apps` that are not for an imported app. */
async function ownApps(layers: Layers, imported: string[], problems: Problem[]): Promise<App[]> {
  const make = (name: string) => {
    const hasSteps = [at(layers.entries, name), layers.defaultsFor(name)].some((each) => at(each, 'render'));
    if (!hasSteps && imported.length > 0)
      throw badInput(
        `No imported app is named "${name}", and it has no "render" of its own. ${suggest(name, imported)} An entry for an app that only some profiles have belongs in those.`,
        layers.placeOf(['apps', name]),
      );
    return layeredApp(name, layers);
  };
  const names = Object.keys(layers.entries).filter((name) => !imported.includes(name));
  const { values, error } = await settle(names.map((name) => Promise.resolve(name).then(make)));
  problems.push(...(error?.problems ?? []));
  return values;
}

const secretsOf = ({ secrets }: z.infer<typeof settingsSchema>) =>
  secrets === 'plaintext' ? { plaintext: true } : secrets;

function toProfile(
  name: string,
  document: z.infer<typeof settingsSchema>,
  { folder, placeOf, overrides }: { folder: string; placeOf: PlaceOf; overrides: Overrides },
): Profile {
  const namespace = overrides.namespace ?? document.namespace ?? DEFAULT_NAMESPACE;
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
    apps: [],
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
