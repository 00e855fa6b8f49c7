import { readFile } from 'node:fs/promises';
import http from 'node:http';
import path from 'node:path';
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
