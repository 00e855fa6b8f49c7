import { cpSync } from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ENTRY, PATH, ROOT, which } from '../../scripts/programs.js';
import { freePort, listen } from './servers.js';

/** act's artifact server predates the `mime_type` field, and needs the padding that the client strips from `sig`. */
function startArtifactProxy(port) {
  const server = http.createServer(async (request, response) => {
    let body = await buffer(request);
    if (request.url.endsWith('/CreateArtifact'))
      body = Buffer.from(JSON.stringify({ ...JSON.parse(body), mime_type: undefined }));
    const pad = (_, sig) => `sig=${sig.padEnd(Math.ceil(sig.length / 4) * 4, '=')}`;
    const url = request.url.replace(/sig=([\w-]+)(?:=|%3D)*/, pad);
    const headers = { ...request.headers, 'content-length': body.length };
    const forwarded = http.request(
      { host: '127.0.0.1', port, path: url, method: request.method, headers },
      (answer) => {
        answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      },
    );
    forwarded.on('error', () => response.destroy()).end(body);
  });
  return listen(server);
}

/** Runs a workflow of a workspace under act, with this project as `org/waybill@v1`. */
export async function runWorkflow(space, workflow, { event = 'push', secrets = {}, variables = {}, args = [] } = {}) {
  const action = space.path('../action');
  cpSync(path.dirname(ENTRY), path.join(action, 'dist'), { recursive: true });
  cpSync(path.join(ROOT, 'action.yml'), path.join(action, 'action.yml'));
  await space.exec('git', ['init', '--quiet', '--initial-branch=main']);
  await space.exec('git', ['config', 'remote.origin.url', 'https://github.com/org/shop.git']);
  await space.exec('git', ['add', '.']);
  await space.exec('git', ['commit', '--quiet', '--allow-empty', '--message=test']);

  const port = await freePort();
  const proxy = await startArtifactProxy(port);
  const options = [
    ...['--workflows', workflow, '--platform', 'ubuntu-latest=-self-hosted', '--action-offline-mode'],
    ...['--local-repository', `org/waybill@v1=${action}`, '--container-daemon-socket', '-'],
    ...['--artifact-server-path', space.path('../artifacts'), '--artifact-server-addr', '127.0.0.1'],
    ...['--artifact-server-port', String(port), '--cache-server-addr', '127.0.0.1'],
    ...Object.entries({ GITHUB_TOKEN: 'test-token', ...secrets }).flatMap(([name, value]) => [
      '--secret',
      `${name}=${value}`,
    ]),
    ...Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ];
  const env = {
    PATH: [path.dirname(which('node24')), PATH].join(path.delimiter),
    KUBECONFIG: undefined,
    ACTIONS_RUNTIME_URL: `${proxy.url}/`,
    // Without this, act asks its makers' server for notices.
    ACT_DISABLE_VERSION_CHECK: '1',
  };
  try {
    return await space.spawn(which('act'), [event, ...options, ...args], { env }).done;
  } finally {
    await proxy.close();
  }
}
