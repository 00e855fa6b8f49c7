// Sources as a project, with what the options say over it, and its render.
import path from 'node:path';
import { narrowToApps } from '../../config/apps.js';
import { readFactsFile, withFacts } from '../../config/facts-file.js';
import type { Overrides, Project } from '../../config/model.js';
import { moveToNamespace, overrideChartValues, useLocalSources } from '../../config/overrides.js';
import { readSource } from '../../import/source.js';
import { CacheStore } from '../../render/cache/store.js';
import { parseReplacement, readBuildArtifacts, type Replacement } from '../../render/images.js';
import { shownPath, type Context } from '../../system/context.js';
import { storeContext } from '../open/bundle.js';
import type { Options } from '../options.js';
import { overridesOf } from './inputs.js';

export type SourceRequest = Options & Pick<Overrides, 'command' | 'needsNoTags'> & { renderedApps: string[] };

export function replacementsOf({ buildArtifacts, images }: Options, context: Context): Replacement[] {
  return [...(buildArtifacts ? readBuildArtifacts(buildArtifacts, context) : []), ...images.map(parseReplacement)];
}

/** `scratch` is a temporary folder that has to last until the project is rendered. */
export async function readProject(
  source: string,
  images: Replacement[],
  request: SourceRequest,
  scratch: string,
  context: Context,
) {
  const { cluster: factsFile, preview: namespace, needsNoTags } = request;
  const facts =
    factsFile === undefined ? undefined : readFactsFile(path.resolve(context.cwd, factsFile), undefined, context);
  const overrides = {
    ...overridesOf(request, images, request.command),
    preview: namespace,
    facts,
    scratch,
    needsNoTags,
  };
  const whole = await readSource(source, overrides, storeContext(request, context));
  const narrowed = narrowToApps(whole, request.renderedApps);
  const project: Project = { ...narrowed, profiles: withFacts(narrowed.profiles, context, facts) };
  const otherHomes = project.homes?.map((home) => home.namespace);
  const preview = namespace && { namespace, replaced: moveToNamespace(project, namespace), otherHomes };
  const files = request.values.map((file) => path.resolve(context.cwd, file));
  overrideChartValues(project, { files, set: request.set, literal: request.setLiteral }, request.apps, context);
  useLocalSources(project, request.local, context);
  return { project, preview };
}

/** Runs a task with a source's render cache, unless the options turn that off, and keeps what it has added. */
export async function withCache<T>(
  source: string,
  { name }: Project,
  request: SourceRequest,
  context: Context,
  task: (store?: CacheStore) => Promise<T>,
): Promise<T> {
  const scope = [shownPath(context, source), name, ...request.profiles, ...request.renderedApps].join(' ');
  const cache = request.noCache ? undefined : await context.openCache?.(scope);
  const store = cache && new CacheStore(cache.folder);
  const result = await task(store);
  if (store?.hasChanged) {
    store.trim();
    await cache?.save?.();
  }
  return result;
}
