import path from 'node:path';
import { assertAppsExist } from '../bundle/transform.js';
import { unique } from '../system/collections.js';
import { shownPath, warn, type Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { statOf } from '../system/files.js';
import { canonicalJson } from '../system/json.js';
import { count, some, suggest } from '../system/words.js';
import type { App, ChartOverrides, Project } from './model.js';

/** One text for each of an app's charts. It is the same for apps that share a chart, in any version. */
function chartsOf({ steps, folder, fetch, prepared }: App): string[] {
  return steps.flatMap(({ name, options }) => {
    if (name !== 'helm') return [];
    const isRemote = options.repo !== undefined || options.chart.includes('://');
    const location = isRemote ? [options.repo, options.chart] : [fetch, path.resolve(folder, options.chart)];
    return prepared?.chartUri ?? canonicalJson(location);
  });
}

/** Lays values from the command line over those of the charts of the `chosen` apps, or of all. */
export function overrideChartValues(
  project: Project,
  overrides: ChartOverrides,
  chosen: string[],
  context: Context,
): void {
  const { files, set, literal } = overrides;
  if (files.length + set.length + literal.length === 0) return;
  const all = project.profiles.flatMap((profile) => profile.apps);
  assertAppsExist(
    chosen,
    all.map(({ name }) => name),
  );
  const apps = all.filter((app) => chartsOf(app).length > 0 && (chosen.length === 0 || chosen.includes(app.name)));
  if (apps.length === 0) {
    const lacking = chosen.length > 0 ? `--app ${chosen.join()}` : 'this source';
    throw badInput(`--values and --set are for charts, and ${lacking} has none. Remove them.`);
  }
  if (set.some((pair) => !pair.includes('='))) throw badInput('--set takes KEY=VALUE.');
  if (literal.some((pair) => !pair.includes('='))) throw badInput('--set-literal takes KEY=VALUE.');

  for (const profile of chosen.length === 0 ? project.profiles : []) {
    const reached = profile.apps.filter((app) => apps.includes(app));
    if (unique(reached.flatMap(chartsOf)).length > 1)
      throw badInput(
        `--values and --set would reach different charts, in ${some(reached.map(({ name }) => name))}. Choose the apps with --app, or give the values in the config.`,
      );
  }
  for (const name of unique(apps.flatMap((app) => (unique(chartsOf(app)).length > 1 ? app.name : []))))
    warn(context, `--values and --set reach every chart of ${name}. To reach one, give the values to its step.`);
  for (const app of apps)
    app.chartOverrides = { ...overrides, files: files.map((file) => shownPath({ cwd: app.folder }, file)) };
}

/** Gives every app and chart one namespace, so that templates see it. Returns those that it replaces, by profile. */
export function moveToNamespace({ profiles }: Project, namespace: string): Map<string, string[]> {
  const replaced = new Map<string, string[]>();
  for (const profile of profiles) {
    const charts = profile.apps
      .flatMap(({ steps }) => steps)
      .flatMap((step) => (step.name === 'helm' ? step.options : []));
    const holders = [profile, ...profile.apps, ...charts.filter((options) => options.namespace)];
    replaced.set(
      profile.name,
      holders.flatMap((each) => each.namespace ?? []),
    );
    for (const each of holders) each.namespace = namespace;
  }
  return replaced;
}

/** Puts working folders in the place of fetched sources. Each is `DIR`, `APP=DIR`, or `APP/N=DIR` for the Nth from 0. */
export function useLocalSources(project: Project, given: string[], context: Context): void {
  const fetching = project.profiles.flatMap(({ apps }) => apps).filter(({ fetch }) => fetch?.length);
  const names = unique(fetching.map(({ name }) => name));
  for (const text of given) {
    const [, name, position, location = text] = /^([a-z0-9-]+)(?:\/(\d+))?=(.+)$/.exec(text) ?? [];
    const folder = path.resolve(context.cwd, location);
    if (!statOf(folder)?.isDirectory()) throw badInput(`${location} is not a folder. Check --local.`);
    if (names.length === 0)
      throw badInput('--local replaces what an app fetches, and no app fetches anything. Remove it.');
    if (name === undefined && names.length > 1)
      throw badInput(`Several apps fetch sources. Write --local APP=DIR, with one of ${some(names)}.`);
    if (name !== undefined && !names.includes(name))
      throw badInput(`No app "${name}" fetches sources. ${suggest(name, names)}`);

    for (const app of fetching.filter((each) => (name ?? each.name) === each.name)) {
      const all = app.fetch ?? [];
      const remote = all.filter((each) => each.name !== 'inline');
      const [replaced, other] =
        position === undefined ? (remote.length > 0 ? remote : all) : all.slice(Number(position)).slice(0, 1);
      if (!replaced || other)
        throw badInput(
          `App "${app.name}" has ${count(all.length, 'source')}. Write --local ${app.name}/N=DIR, counting from 0.`,
        );
      // The folder may stand for the whole repository, or for the part of it that the app fetches.
      const part =
        'path' in replaced.options && replaced.name !== 'folder'
          ? path.join(folder, replaced.options.path ?? '')
          : folder;
      const options = { path: statOf(part)?.isDirectory() ? part : folder, into: replaced.options.into };
      app.fetch = all.map((each) => (each === replaced ? { name: 'folder', options } : each));
    }
  }
}
