import { shownPath } from '../system/context.js';
import { badInput } from '../system/errors.js';
import type { Project } from './model.js';

/** Lays values from the command line over those of every chart. */
export function overrideChartValues(project: Project, files: string[], set: string[]): void {
  if (files.length === 0 && set.length === 0) return;
  const apps = project.profiles
    .flatMap((profile) => profile.apps)
    .filter(({ steps }) => steps.some(({ name }) => name === 'helm'));
  if (apps.length === 0) throw badInput('--values and --set are for charts, and this source has none. Remove them.');
  if (set.some((pair) => !pair.includes('='))) throw badInput('--set takes KEY=VALUE.');
  for (const app of apps)
    app.chartOverrides = { files: files.map((file) => shownPath({ cwd: app.folder }, file)), set };
}
