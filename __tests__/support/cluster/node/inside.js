// Runs inside the node's namespaces. It starts everything, and then relays connections until its parent disconnects.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import net from 'node:net';
import { which } from '../../../../scripts/programs.js';
import { apiClient } from '../api.js';
import { ControlPlane } from '../control-plane.js';
import { joinWithPriority } from './cgroups.js';
import { EDGE_PORTS, startEdge } from './edge.js';
import { NODE_ADDRESS, startKubelet } from './kubelet.js';

const { cluster, cgroup } = JSON.parse(process.env.TEST_NODE);
const plane = new ControlPlane(cluster, apiClient(cluster));
const busybox = (line, ...more) => execFileSync(which('busybox'), [...line.split(' '), ...more]);

/** The kubelet would retune the machine's kernel and write to its folders, so it gets copies. */
function isolate() {
  for (const folder of ['/proc/sys/vm', '/proc/sys/kernel']) {
    busybox('mount --bind', folder, folder);
    busybox('mount -o remount,bind,ro', folder, folder);
  }
  for (const setting of ['kernel/panic', 'kernel/panic_on_oops', 'vm/overcommit_memory']) {
    const file = `/proc/sys/${setting}`;
    busybox('mount --bind', plane.write(setting.replace('/', '.'), readFileSync(file, 'utf8')), file);
  }
  for (const folder of ['/run', '/var/lib', '/var/log']) busybox('mount -t tmpfs tmpfs', folder);
  busybox('mount --make-rshared /');

  busybox('ip link set lo up');
  busybox('ip link add cni0 type bridge');
  busybox(`ip addr add ${NODE_ADDRESS}/16 dev cni0`);
  busybox('ip link set cni0 up');
  busybox('ip route add default dev cni0');
}

/** `socket` listens outside, and `port` is in here. */
function relay(socket, port) {
  socket.on('connection', (near) => {
    const far = net.connect({ port, host: '127.0.0.1', noDelay: true });
    near.setNoDelay().pipe(far).pipe(near);
    near.on('error', () => far.destroy());
    far.on('error', () => near.destroy());
  });
}

const ports = { api: new URL(cluster.server).port, ...EDGE_PORTS };
process.setMaxListeners(0);
process.on('disconnect', () => process.exit());
process.on('message', (name, socket) => relay(socket, ports[name]));
try {
  joinWithPriority(cgroup);
  isolate();
  await plane.startApiServer([2379, 2380], {
    'advertise-address': NODE_ADDRESS,
    'service-cluster-ip-range': '10.96.0.0/16',
  });
  await Promise.all([plane.startControllers(), startKubelet(plane, cgroup), cluster.gateway && startEdge(plane)]);
  process.send(true);
} catch (error) {
  console.error(error);
  for (const log of readdirSync(cluster.folder).filter((name) => /(?<!node)\.log$/.test(name)))
    console.error(`${log}:\n${readFileSync(plane.file(log), 'utf8').slice(-1000)}`);
  process.exit(1);
}
