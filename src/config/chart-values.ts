import path from 'node:path';
import { assertAppsExist } from '../bundle/partial.js';
import { unique } from '../system/collections.js';
import { shownPath, warn, type Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { some } from '../system/words.js';
import type { App, ChartOverrides, Project } from './model.js';
import { canonicalJson } from '../system/json.js';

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
