import { readFileSync, rmSync } from 'node:fs';
import { freePort } from '../servers.js';
import { apiClient } from './api.js';
import { ControlPlane, newCluster } from './control-plane.js';
import { startSimulatedNode } from './simulated-node.js';

export { kubeconfigFor } from './control-plane.js';

export const CLUSTER_PROGRAMS = [
  'etcd',
  'kube-apiserver',
  'kube-controller-manager',
  'kube-scheduler',
  'kubectl',
  'openssl',
];

/**
 * A real control plane on loopback, which needs no root. It is etcd and the API server alone, unless it has
 * `simulatedPods`. For real pods, see `node/index.js`.
 */
export async function startControlPlane({ simulatedPods = false } = {}) {
  const [port, ...etcdPorts] = await Promise.all([freePort(), freePort(), freePort()]);
  const cluster = newCluster(port);
  const api = apiClient(cluster);
  const plane = new ControlPlane(cluster, api);
  let node;
  const stop = async () => {
    await Promise.all([plane.stop(), node?.stop()]);
    api.close();
    rmSync(cluster.folder, { recursive: true, force: true });
  };
  try {
    await plane.startApiServer(etcdPorts, {
      'bind-address': '127.0.0.1',
      'advertise-address': '127.0.0.1',
      'endpoint-reconciler-type': 'none',
      // The API server dials webhooks and APIServices at their Service's address, and nothing may leave loopback.
      'service-cluster-ip-range': '127.96.0.0/16',
    });
    if (simulatedPods) {
      node = await startSimulatedNode(api);
      await plane.startControllers();
    }
  } catch (error) {
    const log = readFileSync(plane.file('kube-apiserver.log'), 'utf8').slice(-2000);
    await stop();
    throw new Error(`The cluster did not start:\n${log}`, { cause: error });
  }
  return { ...cluster, stop };
}
