// Each scenario runs one tool once, and returns its measurements by the name of their row.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { parseAllDocuments } from 'yaml';
import { CORPUS, ROOT } from '../scripts/programs.js';
import { baseDiff } from './base-diff.js';
import { helmFleet, publicCharts, smallCharts } from './charts.js';
import { unchangedObject, unchangedRender, version } from './fixed-cost.js';
import { appObjects, asYaml, compliantFleet, fleet, NAMESPACE, waybillProject, write } from './fleet.js';
import { timed, timedWithMemory, waybill } from './process.js';
import { withFolder, withControlPlane } from './control-plane.js';
import { realNode } from './real-node.js';
import { TOOLS } from './tools.js';

const SIZE = 300;
/** In milliseconds. */
const FAR = 40;
/** So slow that the time it adds to a deploy tells the number of round trips, whatever else varies. */
const VERY_FAR = 540;

const deploying = (task, tools = TOOLS) => ({
  tools,
  run: (tool) => withControlPlane(tool, {}, (deploy) => task(deploy, tool)),
});

/** Client-side kubectl, Helm and kpt take minutes over a distance, and are never the fastest there. */
const FAR_TOOLS = { Waybill: TOOLS.Waybill, 'kubectl server-side': TOOLS['kubectl server-side'], kapp: TOOLS.kapp };

function deployOneObject(tool, roundTrip) {
  const one = (tag) => ({ one: appObjects('one', tag).filter(({ kind }) => kind === 'Deployment') });
  return withControlPlane(tool, {}, async (deploy) => ({
    'One object, first deploy, 40 ms away': await deploy(one('1'), { roundTrip }),
    'One object, changed, 40 ms away': await deploy(one('2'), { roundTrip }),
  }));
}

/** A folder of the corpus as one app. Every object names its namespace, so that all tools get the very same. */
function fromCorpus(name, folder) {
  const read = () =>
    withFolder(async (cwd) => {
      await timed(waybill('render', path.join(CORPUS, folder), '--name', name, '--namespace', NAMESPACE), { cwd });
      const { stdout } = await timed(waybill('inspect', `${name}.waybill.tgz`, '--objects', '--show-secrets'), { cwd });
      return { [name]: parseAllDocuments(stdout).map((document) => document.toJS()) };
    });
  const scenario = deploying(async (deploy) => ({ [`${name}, first deploy`]: await deploy(await read()) }));
  return { ...scenario, skipped: !existsSync(CORPUS) && 'WAYBILL_CORPUS names no folder' };
}

export const SCENARIOS = {
  'real-node': realNode,
  'base-diff': baseDiff,
  charts: publicCharts,
  'small-charts': smallCharts,

  'one-object': {
    tools: FAR_TOOLS,
    async run(tool) {
      const rows = await deployOneObject(tool, FAR);
      const slow = tool === TOOLS.Waybill ? await deployOneObject(tool, VERY_FAR) : {};
      for (const [title, { seconds }] of Object.entries(slow))
        rows[title].roundTrips = Math.round(((seconds - rows[title].seconds) * 1000) / (VERY_FAR - FAR));
      return rows;
    },
  },

  'sixty-apps': deploying(
    async (deploy) => ({ '60 apps, first deploy, 40 ms away': await deploy(fleet(60), { roundTrip: FAR }) }),
    FAR_TOOLS,
  ),

  fleet: deploying(async (deploy, tool) => {
    const [first, unchanged, changed] = [
      await deploy(fleet(SIZE)),
      await deploy(fleet(SIZE)),
      await deploy(fleet(SIZE, '2')),
    ];
    // The proxy costs time, so requests are counted in runs of their own.
    if (tool === TOOLS.Waybill) {
      unchanged.requests = (await deploy(fleet(SIZE, '2'), { counted: true })).requests;
      changed.requests = (await deploy(fleet(SIZE, '3'), { counted: true })).requests;
    }
    return { 'Fleet, first deploy': first, 'Fleet, unchanged': unchanged, 'Fleet, one image changed': changed };
  }),

  app: {
    tools: { Waybill: TOOLS.Waybill },
    run: (tool) =>
      withControlPlane(tool, {}, async (deploy) => {
        await deploy(fleet(SIZE));
        const one = [...tool.command, '--app', 'app-0'];
        const status = waybill('status', 'fleet', '--namespace', NAMESPACE);
        const measure = async (command, timedWith, countedWith) => ({
          ...(await deploy(fleet(SIZE, timedWith), { command })),
          requests: (await deploy(fleet(SIZE, countedWith), { command, counted: true })).requests,
        });
        return {
          'One app of the fleet': await measure(one, '2', '3'),
          'Status of the fleet': await measure(status, '3', '3'),
        };
      }),
  },

  far: deploying(
    async (deploy) => ({
      'Fleet, first deploy, 40 ms away': await deploy(fleet(SIZE), { roundTrip: FAR }),
    }),
    FAR_TOOLS,
  ),

  boutique: fromCorpus('boutique', 'boutique/kubernetes-manifests'),
  'kube-prometheus': fromCorpus('kube-prometheus', 'kube-prometheus'),

  render: {
    tools: {
      Waybill: { command: waybill('render') },
      'kustomize loop': { command: ['sh', '-ec', 'for app in app-*; do kustomize build $app; done'] },
    },
    run: ({ command }) =>
      withFolder(async (cwd) => {
        write(cwd, waybillProject(fleet(SIZE), 'kustomize'));
        const cold = await timed(command, { cwd });
        write(cwd, { 'app-0/objects.yaml': asYaml(appObjects('app-0', '2')) });
        const warm = await timed(command, { cwd });
        if (!warm.stdout.includes('registry.test/app-0:2')) throw new Error('The render lacks the change');
        return { 'Render of 300 kustomizations, cold': cold, 'The same, one changed': warm };
      }),
  },

  checks: {
    tools: {
      Waybill: { settings: {}, checks: [{ policy: { paths: [path.join(ROOT, 'examples/policies')] } }] },
      'with schemas alone': { settings: {} },
      'with no checks': { settings: { validate: false } },
    },
    async run({ settings, checks }) {
      const render = (step) =>
        withFolder((cwd) => {
          write(cwd, waybillProject(compliantFleet(SIZE), step, settings, { checks }));
          return timed(waybill('render'), { cwd });
        });
      return {
        'Cold render of 300 kustomizations, with schemas and four policies': await render('kustomize'),
        'The same as plain manifests': await render('manifests'),
      };
    },
  },

  masking: {
    tools: { Waybill: {} },
    run: () =>
      withFolder(async (cwd) => {
        write(cwd, { 'small.yaml': asYaml([{ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'users' } }]) });
        await timed(waybill('render', 'small.yaml', '--to', 'small.tgz'), { cwd });
        const diff = async (count) => {
          const holding = (kind, field, prefix) => {
            const file = Array.from({ length: count }, (_, index) => `${prefix}${1e8 + index}`).join('\n');
            return { apiVersion: 'v1', kind, metadata: { name: 'users' }, [field]: { file } };
          };
          write(cwd, {
            'users.yaml': asYaml([holding('Secret', 'stringData', 'user'), holding('ConfigMap', 'data', 'user_')]),
          });
          await timed(waybill('render', 'users.yaml', '--to', 'users.tgz'), { cwd });
          return timed(waybill('diff', 'users.tgz', '--against', 'small.tgz'), { cwd });
        };
        return {
          'Masking a Secret of 4,000 similar lines': await diff(4000),
          'The same with 16,000': await diff(16_000),
        };
      }),
  },

  version,
  'unchanged-object': unchangedObject,
  'unchanged-render': unchangedRender,

  ready: {
    tools: { Waybill: TOOLS.Waybill },
    run: (tool) =>
      withControlPlane(tool, { controllers: true }, async (deploy, api) => {
        const input = await api.open(
          'GET',
          `/apis/apps/v1/namespaces/${NAMESPACE}/deployments?watch=true&resourceVersion=0`,
        );
        let availableAt;
        createInterface({ input })
          .on('error', () => {})
          .on('line', (line) => {
            if (JSON.parse(line).object.status?.availableReplicas) availableAt ??= performance.now();
          });
        const { endedAt } = await deploy(fleet(1, 'slow'), {
          command: tool.command.map((word) => (word === '--no-wait' ? '--stable-for=0s' : word)),
        });
        return { 'From the Deployment being available to exit': { seconds: (endedAt - availableAt) / 1000 } };
      }),
  },

  helm: helmFleet,

  large: {
    tools: { Waybill: TOOLS.Waybill },
    async run(tool) {
      const apps = fleet(SIZE * 10);
      const render = await withFolder(
        (cwd) => (write(cwd, waybillProject(apps)), timedWithMemory(waybill('render'), { cwd })),
      );
      return withControlPlane(tool, {}, async (deploy) => ({
        'Ten times the fleet, first deploy': await deploy(apps, { time: timedWithMemory }),
        'Ten times the fleet, unchanged': await deploy(apps, { time: timedWithMemory }),
        'Ten times the fleet, render': render,
      }));
    },
  },
};
