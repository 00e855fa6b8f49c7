// The scenarios with Helm charts: public ones, and small ones of our own.
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { withControlPlane, withFolder } from './control-plane.js';
import { appObjects, asYaml, fleet, NAMESPACE, write } from './fleet.js';
import { timed, waybill } from './process.js';

const FOLDER = process.env.WAYBILL_CHARTS && path.resolve(process.env.WAYBILL_CHARTS);
const SMALL_CHARTS = 20;

const chartsIn = (folder) => readdirSync(folder).filter((name) => existsSync(path.join(folder, name, 'Chart.yaml')));

/** Each chart in the folder that `WAYBILL_CHARTS` names, with its default values. */
export const publicCharts = {
  skipped: !FOLDER && 'WAYBILL_CHARTS names no folder',
  tools: {
    Waybill: { commandFor: (chart) => waybill('render', chart) },
    'helm template': { commandFor: (chart) => ['helm', 'template', path.basename(chart), chart, '--include-crds'] },
  },
  async run({ commandFor }) {
    const rows = {};
    for (const name of chartsIn(FOLDER)) {
      await withFolder(async (cwd) => {
        const command = commandFor(path.join(FOLDER, name));
        rows[`Render ${name}`] = await timed(command, { cwd });
        rows[`Render ${name} again`] = await timed(command, { cwd });
      });
    }
    return rows;
  },
};

const TEMPLATE = asYaml(appObjects('RELEASE', 'TAG'))
  .replaceAll('RELEASE', '{{ .Release.Name }}')
  .replaceAll('TAG', '{{ .Values.tag }}');

/** A chart for each app, which renders that app of the fleet. */
function writeCharts(cwd, apps) {
  for (const [name, objects] of Object.entries(apps)) {
    const { image } = objects.find(({ kind }) => kind === 'Deployment').spec.template.spec.containers[0];
    write(path.join(cwd, 'charts', name), {
      'Chart.yaml': stringify({ apiVersion: 'v2', name, version: '1.0.0' }),
      'values.yaml': stringify({ tag: image.split(':')[1] }),
      'templates/objects.yaml': TEMPLATE,
    });
  }
}

const fromCharts = (file, configOf, command) => ({
  command,
  prepare(cwd, apps) {
    writeCharts(cwd, apps);
    write(cwd, { [file]: stringify(configOf(Object.keys(apps))) });
  },
});

const waybillConfig = (names) => ({
  ...{ apiVersion: 'waybill/v1', kind: 'Config', name: 'fleet', namespace: NAMESPACE },
  apps: Object.fromEntries(
    names.map((name) => [name, { render: [{ helm: { chart: `charts/${name}` } }], deploy: { helm: {} } }]),
  ),
});

const helmfileConfig = (names) => ({
  releases: names.map((name) => ({ name, namespace: NAMESPACE, chart: `./charts/${name}` })),
});

/** From sources to deployed. Both tools make a Helm release of each chart. */
export const smallCharts = {
  tools: {
    Waybill: fromCharts('waybill.yaml', waybillConfig, waybill('run', '--no-wait')),
    'helmfile sync': { program: 'helmfile', ...fromCharts('helmfile.yaml', helmfileConfig, ['helmfile', 'sync']) },
  },
  run: (tool) =>
    withControlPlane(tool, {}, async (deploy) => ({
      [`${SMALL_CHARTS} small charts, sources to deployed`]: await deploy(fleet(SMALL_CHARTS)),
      [`${SMALL_CHARTS} small charts, one changed`]: await deploy(fleet(SMALL_CHARTS, '2')),
    })),
};
