import { spawn } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import http from 'node:http';
import net from 'node:net';
import path from 'node:path';
import { pipeline } from 'node:stream';
import { listen } from './servers.js';

/** Serves a folder on loopback, and records what was asked for. */
export async function serveFolder(folder) {
  const requests = [];
  const server = http.createServer((request, response) => {
    requests.push(request.url);
    readFile(path.join(folder, request.url)).then(
      (content) => response.end(content),
      () => response.writeHead(404).end(),
    );
  });
  return { ...(await listen(server)), requests };
}

/** Serves the repositories below a folder in git's own protocol. */
export function serveGit(folder) {
  const server = net.createServer((socket) => {
    const { stdin, stdout } = spawn('git', ['daemon', '--inetd', '--export-all', `--base-path=${folder}`], {
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    pipeline(socket, stdin, () => {});
    stdout.pipe(socket);
  });
  return listen(server, 'git');
}
