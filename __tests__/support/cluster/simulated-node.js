import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

/** With `slow` in its image's tag, a pod takes this long to be ready. */
const DELAY = 2500;

/**
 * A node that reports on its pods and runs nothing. It is for hundreds of pods, for public manifests whose images are
 * not at hand, and for the tutorial without root. Pods get no address, so that the API server never dials one.
 */
export async function startSimulatedNode(api) {
  const capacity = { cpu: '1000', memory: '4Ti', pods: '10000', 'ephemeral-storage': '4Ti' };
  await api.post('/api/v1/nodes', {
    metadata: { name: 'node', labels: { 'kubernetes.io/os': 'linux', 'kubernetes.io/hostname': 'node' } },
    status: { capacity, allocatable: capacity, conditions: [{ type: 'Ready', status: 'True' }] },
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
  return { stop: () => (running = false) };
}

async function runPod(api, { metadata, spec }, path) {
  const report = (phase, state) => {
    const ready = 'running' in state;
    const containerStatuses = spec.containers.map(({ name, image }) => {
      return { name, image, imageID: '', ready, restartCount: 0, state };
    });
    const conditions = [
      { type: 'Ready', status: ready ? 'True' : 'False', lastTransitionTime: new Date().toISOString() },
    ];
    const status = { phase, conditions, containerStatuses };
    return api.patch(`${path}/status`, { metadata: { uid: metadata.uid }, status });
  };
  const tags = spec.containers.map(({ image }) => image.split(':')[1]).join();
  if (tags.includes('slow')) await sleep(DELAY);
  if (tags.includes('missing')) return report('Pending', { waiting: { reason: 'ImagePullBackOff' } });
  if (spec.restartPolicy !== 'Always') return report('Succeeded', { terminated: { exitCode: 0 } });
  return report('Running', { running: {} });
}
