// Runs the table of upgrades on a real node with each tool, and prints their verdicts and times.
import { setTimeout as sleep } from 'node:timers/promises';
import { apiClient } from '../__tests__/support/cluster/api.js';
import { startRealCluster } from '../__tests__/support/cluster/node/index.js';
import { UPGRADES } from '../__tests__/support/upgrades.js';
import { withFolder } from './control-plane.js';
import { asYaml, write } from './fleet.js';
import { median, timed, waybill } from './process.js';

/** Between the starts of two upgrades, which then run side by side. */
const STAGGER = 5000;
const TIMEOUT = '--timeout=5m';

/** Each tool's commands for some objects, which are the templates of `chart`. Five minutes is Waybill's and Helm's default. */
const TOOLS = {
  Waybill: (namespace) => [waybill('run', 'chart/templates', '--name', 'web', '--namespace', namespace)],
  Helm: (namespace) => [['helm', 'upgrade', '--install', 'web', 'chart', '-n', namespace, '--wait', '--wait-for-jobs']],
  kubectl: (namespace, objects) => [
    ['kubectl', 'apply', '-n', namespace, '-f', 'chart/templates'],
    ...objects
      .filter(({ spec }) => spec?.template)
      .map(({ kind, metadata: { name } }) => {
        const wait = kind === 'Job' ? ['wait', '--for=condition=Complete'] : ['rollout', 'status'];
        return ['kubectl', ...wait, '-n', namespace, `${kind}/${name}`, TIMEOUT];
      }),
  ],
};

async function deploy(commandsFor, namespace, objects, options) {
  write(options.cwd, {
    'chart/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0\n',
    'chart/templates/all.yaml': asYaml(objects),
  });
  let seconds = 0;
  for (const command of commandsFor(namespace, objects)) {
    const result = await timed(command, { ...options, codes: [0, 1], longest: 400_000 });
    seconds += result.seconds;
    if (result.code !== 0) return { seconds, succeeded: false, said: result.stderr };
  }
  return { seconds, succeeded: true };
}

async function runTable(commandsFor) {
  const cluster = await startRealCluster();
  const api = apiClient(cluster);
  const upgrade = async ({ name, before, after }, index, cwd) => {
    const [namespace, options] = [`upgrade-${index}`, { cwd, env: { KUBECONFIG: cluster.kubeconfig } }];
    await sleep(index * STAGGER);
    await api.post('/api/v1/namespaces', { metadata: { name: namespace } });
    const first = await deploy(commandsFor, namespace, before, options);
    if (!first.succeeded) throw new Error(`The version before "${name}" did not deploy: ${first.said}`);
    return deploy(commandsFor, namespace, after, options);
  };
  try {
    return await Promise.all(UPGRADES.map((each, index) => withFolder((cwd) => upgrade(each, index, cwd))));
  } finally {
    api.close();
    await cluster.stop();
  }
}

export async function printVerdicts({ alone }) {
  const tools = alone ? ['Waybill'] : Object.keys(TOOLS);
  const columns = [];
  for (const tool of tools) columns.push(await runTable(TOOLS[tool]));

  const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
  const isTrue = ({ succeeded }, index) => succeeded === UPGRADES[index].isGood;
  const medianWhere = (isGood) => (results) => {
    const chosen = results.filter((each, index) => isTrue(each, index) && UPGRADES[index].isGood === isGood);
    return `${Math.round(median(chosen.map(({ seconds }) => seconds)))} s`;
  };
  row('Upgrade', ...tools);
  row('---', ...tools.map(() => '---'));
  row('**True verdicts**', ...columns.map((results) => `**${results.filter(isTrue).length} of ${UPGRADES.length}**`));
  row('Median time to a true success', ...columns.map(medianWhere(true)));
  row('Median time to a true failure', ...columns.map(medianWhere(false)));
  for (const [index, { name, isGood }] of UPGRADES.entries()) {
    const cellOf = (results) => {
      const text = `${results[index].succeeded ? 'succeeded' : 'failed'}, ${Math.round(results[index].seconds)} s`;
      return isTrue(results[index], index) ? text : `**wrongly ${text}**`;
    };
    row(`${name}${isGood ? '' : ' (broken)'}`, ...columns.map(cellOf));
  }
}
