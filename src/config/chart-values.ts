import { assertAppsExist } from '../bundle/partial.js';
import { unique } from '../system/collections.js';
import { shownPath, warn, type Context } from '../system/context.js';
import { badInput } from '../system/errors.js';
import { some } from '../system/words.js';
import type { App, ChartOverrides, Project } from './model.js';

const chartsOf = ({ steps }: App) => steps.flatMap((step) => (step.name === 'helm' ? step.options.chart : []));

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

  const names = unique(apps.map(({ name }) => name));
  if (names.length > 1 || apps.some((app) => chartsOf(app).length > 1)) {
    const remedy =
      names.length > 1 ? 'Choose one with --app, or give the values' : 'To reach one, give the values to its step';
    warn(context, `--values and --set reach every chart of ${some(names)}. ${remedy} in the config.`);
  }
  for (const app of apps)
    app.chartOverrides = { ...overrides, files: files.map((file) => shownPath({ cwd: app.folder }, file)) };
}
