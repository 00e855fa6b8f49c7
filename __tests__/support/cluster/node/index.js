// A whole cluster with one real node. It lives in network, mount and process namespaces of its own, so nothing in it
// reaches outside, and it ends with its first process. Clients come in through sockets that listen on our loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync, rmSync } from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { which } from '../../../../scripts/programs.js';
import { newCluster } from '../control-plane.js';
import { CLUSTER_PROGRAMS } from '../index.js';
import { createCgroup, removeCgroup } from './cgroups.js';

export const NODE_NEEDS = [
  'root on Linux',
  ...CLUSTER_PROGRAMS,
  ...['kubelet', 'kube-proxy', 'containerd', 'runc', 'xtables-nft-multi', 'busybox', 'coredns', 'unshare'],
  ...['traefik', 'prometheus'],
];

const SIGNALS = ['SIGINT', 'SIGTERM'];

async function listening() {
  const server = net.createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** With `edge`, it also has the addresses of a `gateway` and a `prometheus`. */
export async function startRealCluster({ edge = false } = {}) {
  const sockets = { api: await listening() };
  if (edge) Object.assign(sockets, { gateway: await listening(), prometheus: await listening() });
  const urlOf = (name) => sockets[name] && `http://127.0.0.1:${sockets[name].address().port}`;
  const cluster = {
    ...newCluster(sockets.api.address().port),
    gateway: urlOf('gateway'),
    prometheus: urlOf('prometheus'),
  };
  const cgroup = path.basename(cluster.folder);
  const log = path.join(cluster.folder, 'node.log');
  const output = openSync(log, 'a');

  createCgroup(cgroup);
  // The shell stays as the first process, because it reaps the orphans that Node would not.
  const inside = ['sh', '-c', '"$@"; exit', 'sh', process.execPath, path.join(import.meta.dirname, 'inside.js')];
  const child = spawn(which('unshare'), ['--net', '--mount', '--pid', '--fork', '--mount-proc', ...inside], {
    stdio: ['ignore', output, output, 'ipc'],
    env: { ...process.env, TEST_NODE: JSON.stringify({ cluster, cgroup }) },
    detached: true,
  });
  const exited = once(child, 'exit');
  // The node ends with this process in any case, but its folder and its control group would stay.
  const interrupt = (signal) => stop().then(() => process.kill(process.pid, signal));
  for (const signal of SIGNALS) process.once(signal, interrupt);
  const stop = async () => {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    if (child.connected) child.disconnect();
    await exited;
    await removeCgroup(cgroup);
    rmSync(cluster.folder, { recursive: true, force: true });
  };

  const [isReady] = await Promise.race([once(child, 'message'), exited.then(() => [false])]);
  for (const [name, socket] of Object.entries(sockets)) {
    if (isReady) await new Promise((resolve) => child.send(name, socket, resolve));
    socket.close();
  }
  if (isReady) return { ...cluster, stop };
  const said = readFileSync(log, 'utf8');
  await stop();
  throw new Error(`The node did not start:\n${said}`);
}
