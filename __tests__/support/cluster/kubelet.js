import https from 'node:https';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { listen } from '../servers.js';

/** A pod whose image has one of these words in its tag does not start. */
const FAULTS = { crash: 'CrashLoopBackOff', missing: 'ImagePullBackOff', noconfig: 'CreateContainerConfigError' };
/** With `slow` in the tag a pod takes this long to be ready, with `flaky` it crashes for this long, with `never` it hangs. */
const DELAY = 2500;

/**
 * The one simulated part of the cluster: a node that reports on its pods and runs nothing. Pods get no address,
 * so that the API server never dials one. Their log is the annotation `test/log`.
 */
export async function startKubelet(api, serving) {
  const pods = new Map();
  const logs = await listen(
    https.createServer(serving, (request, response) => {
      const [, , namespace, name] = request.url.split('/');
      const pod = pods.get(`${namespace}/${name}`);
      const waiting = pod?.status.containerStatuses?.[0].state.waiting?.reason;
      // A container that has never started has no log.
      if ([FAULTS.missing, FAULTS.noconfig].includes(waiting))
        response.writeHead(400).end('container is waiting to start');
      else response.end(`${pod?.metadata.annotations?.['test/log'] ?? 'started'}\n`);
    }),
  );
  const capacity = { cpu: '1000', memory: '4Ti', pods: '10000', 'ephemeral-storage': '4Ti' };
  await api.post('/api/v1/nodes', {
    metadata: { name: 'node', labels: { 'kubernetes.io/os': 'linux', 'kubernetes.io/hostname': 'node' } },
    status: {
      capacity,
      allocatable: capacity,
      conditions: [{ type: 'Ready', status: 'True' }],
      addresses: [{ type: 'InternalIP', address: '127.0.0.1' }],
      daemonEndpoints: { kubeletEndpoint: { Port: logs.port } },
    },
  });

  let running = true;
  const started = new Set();
  const follow = async () => {
    const input = await api.open('GET', '/api/v1/pods?watch=true&fieldSelector=spec.nodeName%3Dnode');
    for await (const line of createInterface({ input })) {
      const { type, object: pod } = JSON.parse(line);
      if (type === 'DELETED' || type === 'ERROR') continue;
      const { namespace, name, uid, deletionTimestamp, deletionGracePeriodSeconds } = pod.metadata;
      const path = `/api/v1/namespaces/${namespace}/pods/${name}`;
      pods.set(`${namespace}/${name}`, pod);
      // Pods come and go while they are being reported on, so failures here are expected.
      if (deletionGracePeriodSeconds)
        api.delete(path, { gracePeriodSeconds: 0, preconditions: { uid } }).catch(() => {});
      else if (!deletionTimestamp && !started.has(uid)) runPod(api, pod, path).catch(() => {});
      started.add(uid);
    }
  };
  (async () => {
    while (running) await follow().catch(() => sleep(200));
  })();
  return { stop: () => ((running = false), logs.close()) };
}

async function runPod(api, pod, path) {
  const tags = pod.spec.containers.map(({ image }) => image.split(':')[1]).join();
  const report = (phase, state) => {
    const ready = phase === 'Running' && 'running' in state && !tags.includes('never');
    const containerStatuses = pod.spec.containers.map(({ name, image }) => ({
      name,
      image,
      imageID: '',
      ready,
      restartCount: 0,
      state,
    }));
    const conditions = [
      { type: 'Ready', status: ready ? 'True' : 'False', lastTransitionTime: new Date().toISOString() },
    ];
    return api.patch(`${path}/status`, {
      metadata: { uid: pod.metadata.uid },
      status: { phase, conditions, containerStatuses },
    });
  };
  const fault = Object.keys(FAULTS).find((word) => tags.includes(word));
  if (tags.includes('flaky')) await report('Running', { waiting: { reason: FAULTS.crash } });
  if (/slow|flaky/.test(tags)) await sleep(DELAY);
  if (pod.spec.restartPolicy !== 'Always' && !tags.includes('never') && (fault ?? 'crash') === 'crash') {
    return report(fault ? 'Failed' : 'Succeeded', { terminated: { exitCode: fault ? 1 : 0 } });
  }
  if (!fault) return report('Running', { running: {} });
  const { namespace, name, uid } = pod.metadata;
  await api.post(`/api/v1/namespaces/${namespace}/events`, {
    metadata: { generateName: `${name}.` },
    involvedObject: { kind: 'Pod', namespace, name, uid },
    type: 'Warning',
    reason: 'BackOff',
    message: `Simulated ${FAULTS[fault]}`,
    lastTimestamp: new Date().toISOString(),
  });
  return report(fault === 'crash' ? 'Running' : 'Pending', { waiting: { reason: FAULTS[fault] } });
}
