import http2 from 'node:http2';
import https from 'node:https';
import net from 'node:net';
import { pipeline } from 'node:stream';
import { endToEnd } from '../__tests__/support/api-proxy.js';
import { listen } from '../__tests__/support/servers.js';

/** Counts requests, in HTTP/1.1 or HTTP/2. It takes processor time for each, so a run through it is not timed. */
export async function startCounter(cluster) {
  const agent = new https.Agent({ keepAlive: true, ca: cluster.ca });
  const counter = { requests: 0 };
  const { url, close } = await listen(
    http2.createSecureServer({ ...cluster.serving, allowHTTP1: true, noDelay: true }, (request, response) => {
      counter.requests++;
      const forwarded = https.request(
        cluster.server + request.url,
        { method: request.method, headers: endToEnd(request.headers), agent },
        (answer) => {
          if (request.stream?.destroyed) return answer.destroy();
          response.writeHead(answer.statusCode, endToEnd(answer.headers));
          pipeline(answer, response, () => {});
        },
      );
      request.pipe(forwarded.on('error', () => response.destroy()));
    }),
    'https',
  );
  return Object.assign(counter, { server: url, close: () => (agent.destroy(), close()) });
}

/** Delays every packet by half of `roundTrip`, handshakes included. */
export async function startDelay(cluster, roundTrip) {
  const { url, close } = await listen(
    net.createServer({ noDelay: true }, (client) => {
      const server = net.connect({ port: Number(new URL(cluster.server).port), host: '127.0.0.1', noDelay: true });
      // TCP's own handshake takes a round trip before the first byte can be sent.
      client.pause();
      setTimeout(() => client.resume(), roundTrip);
      for (const [from, to] of [
        [client, server],
        [server, client],
      ]) {
        from.on('data', (chunk) => setTimeout(() => to.write(chunk), roundTrip / 2));
        from.on('close', () => setTimeout(() => to.end(), roundTrip / 2)).on('error', () => {});
      }
    }),
    'https',
  );
  return { server: url, close };
}
