import http2 from 'node:http2';
import https from 'node:https';
import net from 'node:net';
import { pipeline } from 'node:stream';
import { listen } from '../__tests__/support/servers.js';
import { endToEnd } from '../__tests__/support/api-proxy.js';

/** Counts requests, in HTTP/1.1 or HTTP/2, and delays every packet by half of `roundTrip`, handshakes included. */
export async function startProxy(cluster, roundTrip) {
  const proxy = { requests: 0 };
  const agent = new https.Agent({ keepAlive: true, ca: cluster.ca });
  const counter = await listen(
    http2.createSecureServer({ ...cluster.serving, allowHTTP1: true, noDelay: true }, (request, response) => {
      proxy.requests++;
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
  );
  const wire = await listen(
    net.createServer({ noDelay: true }, (client) => {
      const server = net.connect({ port: counter.port, host: '127.0.0.1', noDelay: true });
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
  return Object.assign(proxy, {
    server: wire.url,
    close: () => (agent.destroy(), Promise.all([wire.close(), counter.close()])),
  });
}
