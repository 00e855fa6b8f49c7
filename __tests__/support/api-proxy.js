import https from 'node:https';
import { pipeline } from 'node:stream';
import { startRelay } from './relay.js';
import { listen } from './servers.js';
import http2 from 'node:http2';
import { buffer } from 'node:stream/consumers';

/** The headers that a proxy passes on. */
export function endToEnd(headers) {
  return Object.fromEntries(
    Object.entries(headers).filter(([name]) => !/^(:|connection|keep-alive|transfer-encoding)/.test(name)),
  );
}

/**
 * Stands between a client and the API server, and records the requests. `decide` may return, or resolve to:
 * `{status, headers, body}` to answer by itself, `{reset: true}` to drop the connection, either with `after: true`
 * to do so once the server has handled the request, `{halfway: true}` to drop it in the middle of the answer,
 * and `{cutAfter: ms}` to end a watch early. `onAnswer` is called when the server has handled the request.
 * With `canSilence`, it has the methods of a relay, and `silence` picks connections by a request that they carried.
 */
export async function startApiProxy(
  cluster,
  decide = () => undefined,
  { prefix = '', http1 = false, canSilence = false } = {},
) {
  const requests = [];
  const ports = new Map();
  const agent = new https.Agent({ keepAlive: true, ca: cluster.ca });
  const server = (http1 ? https.createServer : http2.createSecureServer)(
    { ...cluster.serving, allowHTTP1: true },
    async (request, response) => {
      const { method } = request;
      const headers = endToEnd(request.headers);
      // In HTTP/2 every other reset ends one request, and the others end the whole connection.
      const reset = () =>
        requests.length % 2 && request.stream ? request.stream.session?.destroy() : request.socket.destroy();
      const url = request.url.slice(prefix.length);
      const seen = { method, url, at: Date.now(), writes: method !== 'GET' && !url.includes('dryRun') };
      requests.push(seen);
      ports.set(seen, request.socket.remotePort);
      const fault = request.url.startsWith(prefix) ? ((await decide(seen)) ?? {}) : { status: 404 };
      const misbehave = () => {
        if (fault.reset) reset();
        else
          response.writeHead(fault.status, fault.headers).end(fault.body ?? '{"kind":"Status","message":"injected"}');
      };
      if ((fault.reset || fault.status) && !fault.after) return misbehave();
      const forwarded = https.request(cluster.server + url, { method, headers, agent }, async (answer) => {
        answer.on('error', () => {});
        await fault.onAnswer?.();
        if (fault.after) return (answer.resume(), misbehave());
        if (fault.halfway) {
          const body = await buffer(answer);
          return response
            .writeHead(answer.statusCode, endToEnd(answer.headers))
            .write(body.subarray(0, body.length / 2), reset);
        }
        if (fault.cutAfter) setTimeout(() => request.socket.destroy(), fault.cutAfter);
        if ((request.stream ?? response).destroyed) return answer.destroy();
        response.writeHead(answer.statusCode, endToEnd(answer.headers)).flushHeaders();
        pipeline(answer, response, () => {});
      });
      request.on('error', () => forwarded.destroy()).pipe(forwarded.on('error', () => request.socket?.destroy()));
    },
  );
  const { url, port, close } = await listen(server, 'https');
  const relay = canSilence ? await startRelay(port) : undefined;
  const carried = (choose) => (far) => requests.some((request) => ports.get(request) === far && choose(request));
  return {
    ...relay,
    server: (relay?.url ?? url) + prefix,
    requests,
    silence: (choose) => relay.silence(choose && carried(choose)),
    close: () => (agent.destroy(), Promise.all([relay?.close(), close()])),
  };
}
