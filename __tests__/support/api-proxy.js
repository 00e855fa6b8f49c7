import https from 'node:https';
import { pipeline } from 'node:stream';
import { listen } from './servers.js';

/**
 * Stands between a client and the API server, and records the requests. `decide` may return, or resolve to:
 * `{status, headers, body}` to answer by itself, `{reset: true}` to drop the connection, either with `after: true`
 * to do so once the server has handled the request, and `{cutAfter: ms}` to end a watch early.
 */
export async function startApiProxy(cluster, decide = () => undefined, { prefix = '' } = {}) {
  const requests = [];
  const agent = new https.Agent({ keepAlive: true, ca: cluster.ca });
  const server = https.createServer(cluster.serving, async (request, response) => {
    const { method, headers } = request;
    const url = request.url.slice(prefix.length);
    const seen = { method, url, at: Date.now(), writes: method !== 'GET' && !url.includes('dryRun') };
    requests.push(seen);
    const fault = request.url.startsWith(prefix) ? ((await decide(seen)) ?? {}) : { status: 404 };
    const misbehave = () => {
      if (fault.reset) request.socket.destroy();
      else response.writeHead(fault.status, fault.headers).end(fault.body ?? '{"kind":"Status","message":"injected"}');
    };
    if ((fault.reset || fault.status) && !fault.after) return misbehave();
    const forwarded = https.request(cluster.server + url, { method, headers, agent }, async (answer) => {
      if (fault.after) return (answer.resume(), await fault.onAnswer?.(), misbehave());
      if (fault.cutAfter) setTimeout(() => request.socket.destroy(), fault.cutAfter);
      response.writeHead(answer.statusCode, answer.headers).flushHeaders();
      pipeline(answer, response, () => {});
    });
    pipeline(
      request,
      forwarded.on('error', () => request.socket.destroy()),
      () => {},
    );
  });
  const { url, close } = await listen(server, 'https');
  return { server: url + prefix, requests, close: () => (agent.destroy(), close()) };
}
