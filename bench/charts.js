// The scenarios with Helm charts: public ones, and small ones of our own.
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { hook } from '../__tests__/support/objects.js';
import { withControlPlane, withFolder } from './control-plane.js';
import { appObjects, asYaml, fleet, NAMESPACE, write } from './fleet.js';
import { timed, timedWithChildren, waybill } from './process.js';
import { waybillWith } from './tools.js';

const FOLDER = process.env.WAYBILL_CHARTS && path.resolve(process.env.WAYBILL_CHARTS);
const SMALL_CHARTS = 20;
const HELM_APPS = 300;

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

/** A chart for each app, which renders that app of the fleet, and its hook if it has one. */
function writeCharts(cwd, apps) {
  for (const [name, objects] of Object.entries(apps)) {
    const { image } = objects.find(({ kind }) => kind === 'Deployment').spec.template.spec.containers[0];
    write(path.join(cwd, 'charts', name), {
      'Chart.yaml': stringify({ apiVersion: 'v2', name, version: '1.0.0' }),
      'values.yaml': stringify({ tag: image.split(':')[1] }),
      'templates/objects.yaml': TEMPLATE + asYaml(objects.filter(({ kind }) => kind === 'Pod')),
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

const helmfile = (...flags) => ({
  program: 'helmfile',
  ...fromCharts('helmfile.yaml', helmfileConfig, ['helmfile', 'sync', ...flags]),
});

/** Only the two runs of Helm that Waybill makes for each of some charts, four at a time. */
const helmAlone = (charts) => [
  ...['sh', '-ec'],
  `ls -d ${charts} | xargs -P 4 -n 1 sh -ec 'helm template $0 && helm upgrade --install \${0#*/} $0 --disable-openapi-validation'`,
];

const deployTwice = (tool, commands = []) =>
  withControlPlane(tool, {}, async (deploy) => [
    await deploy(fleet(SMALL_CHARTS), { command: commands[0] }),
    await deploy(fleet(SMALL_CHARTS, '2'), { command: commands[1] }),
  ]);

/** From sources to deployed. Both tools make a Helm release of each chart. */
export const smallCharts = {
  tools: {
    Waybill: fromCharts('waybill.yaml', waybillConfig, waybill('run', '--no-wait')),
    'helmfile sync': helmfile(),
  },
  async run(tool) {
    const [first, changed] = await deployTwice(tool);
    const rows = {
      [`${SMALL_CHARTS} small charts, sources to deployed`]: first,
      [`${SMALL_CHARTS} small charts, one changed`]: changed,
    };
    if (tool !== smallCharts.tools.Waybill) return rows;
    const [all, one] = await deployTwice(tool, [helmAlone('charts/*'), helmAlone('charts/app-0')]);
    return { ...rows, [`Helm alone, for the ${SMALL_CHARTS}`]: all, 'Helm alone, for the changed one': one };
  },
};

/** A third of the apps have a hook that takes 2.5 s. By default helmfile starts all at once, and the server times out. */
export const helmFleet = {
  mostRuns: 1,
  tools: { Waybill: waybillWith({ deploy: { helm: {} } }), 'helmfile sync': helmfile('--concurrency=16') },
  run: (tool) =>
    withControlPlane(tool, { controllers: true }, async (deploy) => {
      const hooked = Object.entries(fleet(HELM_APPS)).map(([name, objects], index) => [
        name,
        index < HELM_APPS / 3 ? [...objects, hook(`${name}-hook`, 'pre-install', 'task:slow')] : objects,
      ]);
      const result = await deploy(Object.fromEntries(hooked), { time: timedWithChildren });
      return { [`Fleet as ${HELM_APPS} Helm apps, a third with a hook`]: result };
    }),
};
