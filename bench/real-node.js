// One chart on the real node: the time from a command's start until the other version's pod serves.
import { on } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { apiClient } from '../__tests__/support/cluster/api.js';
import { startRealCluster } from '../__tests__/support/cluster/node/index.js';
import { configMap, deployment, service } from '../__tests__/support/objects.js';
import { eventually } from '../__tests__/support/servers.js';
import { isPresent } from '../__tests__/support/suites.js';
import { withFolder } from './control-plane.js';
import { asYaml, write } from './fleet.js';
import { median, timed, waybill } from './process.js';

/** The kubelet looks at its containers once a second, so one upgrade says little. */
const UPGRADES = 9;
const PODS = '/api/v1/namespaces/default/pods';

const chartOf = (tag) => ({
  'web/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0\n',
  'web/values.yaml': `tag: "${tag}"\n`,
  'web/templates/all.yaml': asYaml([
    configMap('web'),
    service('web'),
    deployment('web', 'web:{{ .Values.tag }}', { replicas: 1 }),
  ]),
});

/** The time at which a watch first shows an object with that image that passes `test`. */
async function whenSeen(api, path, image, test = () => true) {
  const input = await api.open('GET', `${path}?watch=true&resourceVersion=0`);
  const seen = async () => {
    for await (const [line] of on(createInterface({ input }), 'line')) {
      const { object } = JSON.parse(line);
      const { containers } = object.spec.template?.spec ?? object.spec;
      if (containers[0].image === image && test(object)) return { at: performance.now(), object };
    }
  };
  return { seen: seen().finally(() => input.destroy()) };
}

const isReady = ({ status }) => status.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True');

/** Runs a command that brings a version, and waits until no other version has a pod. */
async function timeUntilServing(command, tag, api, options) {
  const image = `web:${tag}`;
  const written = await whenSeen(api, '/apis/apps/v1/namespaces/default/deployments', image);
  const ready = await whenSeen(api, PODS, image, isReady);
  const start = performance.now();
  const [whole, write, { at, object }] = await Promise.all([timed(command, options), written.seen, ready.seen]);
  const answer = await eventually(() => api.get(`${PODS}/${object.metadata.name}:8080/proxy/`));
  if (answer.trim() !== String(tag)) throw new Error(`The pod of ${image} answers ${answer}`);
  await eventually(async () => (await api.get(PODS)).items.length === 1);
  return { written: (write.at - start) / 1000, serving: (at - start) / 1000, whole: whole.seconds };
}

export const realNode = {
  skipped: !isPresent('root on Linux') && 'the real node needs root on Linux',
  tools: {
    Waybill: {
      render: waybill('render', 'web'),
      upgrade: waybill('deploy', 'web.waybill.tgz', '--stable-for', '0s'),
      rollback: waybill('rollback', 'web', '--stable-for', '0s'),
    },
    Helm: {
      upgrade: ['helm', 'upgrade', '--install', 'web', 'web', '-n', 'default', '--wait'],
      rollback: ['helm', 'rollback', 'web', '-n', 'default', '--wait'],
    },
  },
  async run({ render, upgrade, rollback }) {
    const cluster = await startRealCluster();
    const api = apiClient(cluster);
    const [upgrades, rollbacks] = [[], []];
    try {
      await withFolder(async (cwd) => {
        const options = { cwd, env: { KUBECONFIG: cluster.kubeconfig } };
        const deploy = async (tag) => {
          write(cwd, chartOf(tag));
          if (render) await timed(render, options);
          return timeUntilServing(upgrade, tag, api, options);
        };
        await deploy(1);
        for (let round = 0; round < UPGRADES; round++) {
          // Otherwise each command would start at the same point of the kubelet's second.
          await sleep((round * 1000) / UPGRADES);
          upgrades.push(await deploy(2));
          await sleep((round * 1000) / UPGRADES);
          rollbacks.push(await timeUntilServing(rollback, 1, api, options));
        }
      });
    } finally {
      api.close();
      await cluster.stop();
    }
    const row = (runs, field) => ({ seconds: median(runs.map((run) => run[field])) });
    return {
      'One chart on the real node, until the new pod serves': row(upgrades, 'serving'),
      'The same until its Deployment is written': row(upgrades, 'written'),
      'The same until the command ends': row(upgrades, 'whole'),
      'Its rollback, until the old pod serves': row(rollbacks, 'serving'),
      'The rollback until its Deployment is written': row(rollbacks, 'written'),
      'The rollback until the command ends': row(rollbacks, 'whole'),
    };
  },
};
