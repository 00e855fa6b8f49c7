import { once } from 'node:events';
import https from 'node:https';
import { text } from 'node:stream/consumers';

/** A bare client for the API server, which shares no code with the product. */
export function apiClient({ server, ca, token }) {
  const agent = new https.Agent({ keepAlive: true, ca, maxSockets: 16 });
  async function open(method, path, body, type = 'application/json') {
    const headers = { authorization: `Bearer ${token}`, 'content-type': type, 'user-agent': 'tests' };
    const data = body && JSON.stringify(body);
    const length = data && { 'content-length': Buffer.byteLength(data) };
    const request = https.request(server + path, { method, headers: { ...headers, ...length }, agent });
    return (await once(request.on('error', () => {}).end(data), 'response'))[0];
  }
  async function call(method, path, body, type) {
    const response = await open(method, path, body, type);
    const answer = await text(response);
    if (response.statusCode === 404 && ['GET', 'DELETE'].includes(method)) return undefined;
    if (response.statusCode >= 300) throw new Error(`${method} ${path}: ${answer}`);
    return answer.startsWith('{') ? JSON.parse(answer) : answer;
  }
  return {
    open,
    get: (path) => call('GET', path),
    post: (path, body) => call('POST', path, body),
    put: (path, body) => call('PUT', path, body),
    patch: (path, body, flavour = 'merge') => call('PATCH', path, body, `application/${flavour}-patch+json`),
    apply: (path, body) => call('PATCH', path, body, 'application/apply-patch+yaml'),
    delete: (path, body) => call('DELETE', path, body),
    close: () => agent.destroy(),
  };
}
