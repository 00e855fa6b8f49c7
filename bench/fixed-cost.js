// What a command costs whatever its size, beside the least that any Node program would.
import path from 'node:path';
import { configMap } from '../__tests__/support/objects.js';
import { withControlPlane, withFolder } from './control-plane.js';
import { fleet, waybillProject, write } from './fleet.js';
import { median, NODE, timed, waybill } from './process.js';
import { TOOLS } from './tools.js';

/** A process this short is timed many times. */
async function typical(command, options) {
  const times = [];
  for (let run = 0; run < 15; run++) times.push((await timed(command, options)).seconds);
  return { seconds: median(times) };
}

export const version = {
  tools: { Waybill: { command: waybill('--version') }, 'node -e 0': { command: [NODE, '-e', '0'] } },
  run: ({ command }) => withFolder(async (cwd) => ({ '--version': await typical(command, { cwd }) })),
};

export const unchangedRender = {
  tools: { Waybill: {} },
  run: () =>
    withFolder(async (cwd) => {
      write(cwd, waybillProject(fleet(1), 'kustomize'));
      return { 'Render of one unchanged kustomization': await typical(waybill('render'), { cwd }) };
    }),
};

const ONE_REQUEST = `
  const { clusters: [{ cluster }] } = JSON.parse(require('node:fs').readFileSync(process.env.KUBECONFIG));
  const ca = Buffer.from(cluster['certificate-authority-data'], 'base64');
  const request = require('node:http2').connect(cluster.server, { ca }).request({ ':path': '/version' });
  request.on('response', () => process.exit());`;

/** The same deploy as a step of a workflow. */
function asAction(_, { cwd, env }) {
  write(cwd, { outputs: '', summary: '' });
  const inputs = { MODE: 'deploy', BUNDLE: 'fleet.tgz', 'VERIFY-KEY': 'signing.pub', 'NO-WAIT': 'true' };
  const runner = { GITHUB_OUTPUT: path.join(cwd, 'outputs'), GITHUB_STEP_SUMMARY: path.join(cwd, 'summary') };
  const variables = Object.entries(inputs).map(([name, value]) => [`INPUT_${name}`, value]);
  return typical(waybill(), { cwd, env: { ...env, ...runner, RUNNER_TEMP: cwd, ...Object.fromEntries(variables) } });
}

export const unchangedObject = {
  tools: { Waybill: TOOLS.Waybill, 'kubectl server-side': TOOLS['kubectl server-side'] },
  run: (tool) =>
    withControlPlane(tool, {}, async (deploy) => {
      const apps = { one: [configMap('one')] };
      await deploy(apps);
      const rows = { 'One unchanged ConfigMap': await deploy(apps, { time: typical }) };
      if (tool !== TOOLS.Waybill) return rows;
      return {
        ...rows,
        'The same in the Action': await deploy(apps, { time: asAction }),
        'Node alone, with one TLS request': await deploy(apps, { time: typical, command: [NODE, '-e', ONE_REQUEST] }),
      };
    }),
};
