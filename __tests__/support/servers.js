import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { openSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { which } from '../../scripts/programs.js';

/** Starts a server on a free loopback port. */
export async function listen(server, scheme = 'http') {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const close = () => {
    sockets.forEach((socket) => socket.destroy());
    return new Promise((resolve) => server.close(resolve));
  };
  return { port, url: `${scheme}://127.0.0.1:${port}`, close };
}

/**
 * A port for a program that cannot be given a socket. It lies below the range from which the system hands out ports,
 * and a UDP socket of the same number keeps it from other callers, also in other processes.
 */
export async function freePort() {
  for (;;) {
    const port = 20_000 + randomInt(10_000);
    const [reservation, probe] = [createSocket('udp4').unref(), createServer()];
    try {
      await once(reservation.bind(port, '127.0.0.1'), 'listening');
      await once(probe.listen(port, '127.0.0.1'), 'listening');
      await once(probe.close(), 'close');
      return port;
    } catch (error) {
      reservation.close();
      if (error.code !== 'EADDRINUSE') throw error;
    }
  }
}

/** Starts a program that runs until `stop`, or until this process exits. */
export function daemon(program, args, log, env = {}) {
  const output = openSync(log, 'a');
  const child = spawn(which(program), args, { stdio: ['ignore', output, output], env: { ...process.env, ...env } });
  const exited = once(child, 'exit');
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  return {
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
    },
  };
}

/** The first truthy result of `check`, which may throw until then. */
export async function eventually(check, seconds = 60) {
  const deadline = Date.now() + seconds * 1000;
  for (let reason; ; await sleep(50)) {
    try {
      const result = await check();
      if (result) return result;
    } catch (error) {
      reason = error;
    }
    if (Date.now() > deadline) throw reason ?? new Error(`Still not true after ${seconds} s: ${check}`);
  }
}

/** Kubernetes' programs otherwise spend a good part of a busy machine on collecting garbage and on waking threads. */
export const THRIFTY_GO = { GOGC: '400', GOMAXPROCS: '1' };
