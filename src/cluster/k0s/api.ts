import { once } from 'node:events';
import { createServer } from 'node:net';
import { bareHost } from '../../clients/http/proxy.js';
import type { Machine } from '../../clients/ssh/machine.js';
import { loadConnection, type Connection } from '../../kube/config/kubeconfig.js';
import type { Context } from '../../system/context.js';

/** sudo's own PATH often lacks the folder that k0s is installed in. */
const KUBECONFIG = `
PATH=$PATH:/usr/local/bin
k0s kubectl --data-dir "$1" config view --raw --flatten --minify`;

/**
 * Reaches a k0s cluster as `k0s kubectl` does on a controller: with its credentials, which stay in memory, and
 * through an SSH tunnel that stays open until `tunnel` aborts.
 */
export async function controllersApi(controller: Machine, tunnel: AbortSignal, context: Context): Promise<Connection> {
  const text = await controller.sh(KUBECONFIG, [controller.folder], {
    urgent: true,
    what: 'Without a kubeconfig, k0s kubectl',
  });
  const { cluster, user } = loadConnection({ kubeconfig: text.toString() }, context);
  if (!controller.isRemote) return { cluster, user };
  const server = new URL(cluster.server);
  const port = await freePort();
  await new Promise<unknown>((opened, failed) => {
    const answer = (line: string) => Promise.resolve(void (line === 'open' && opened(undefined)));
    const sshFlags = ['-L', `127.0.0.1:${port}:${server.hostname}:${server.port || '443'}`];
    // It ends with its stdin, and so with this process, also one that is killed.
    controller
      .with({ signal: tunnel })
      .sh('echo open; cat >/dev/null', [], { urgent: true, answer, sshFlags })
      .then(opened, failed);
  });
  const name = cluster['tls-server-name'] ?? bareHost(server);
  return { cluster: { ...cluster, server: `https://127.0.0.1:${port}`, 'tls-server-name': name }, user };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  await once(server.close(), 'close');
  return port;
}
