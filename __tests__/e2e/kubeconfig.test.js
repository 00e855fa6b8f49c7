import http from 'node:http';
import net from 'node:net';
import path from 'node:path';
import { startApiProxy } from '../support/api-proxy.js';
import { kubeconfigFor } from '../support/cluster/index.js';
import { configMap } from '../support/objects.js';
import { freePort, listen } from '../support/servers.js';
import { cluster, clusterSuite, Stage } from '../support/stage.js';

clusterSuite('kubeconfigs', [], () => {
  const stage = new Stage();
  const { token, admin, ca } = cluster;
  const port = cluster.server && new URL(cluster.server).port;
  const history = (...args) => stage.release('history', ...args);
  const works = async (options, ...args) =>
    expect((await stage.ok(history(...args), options)).revisions).toHaveLength(1);
  beforeAll(() => stage.deploy([configMap('a')]));

  test('client certificates and token files, at paths relative to the kubeconfig', async () => {
    stage.write({ '../tls/ca': ca, '../tls/cert': admin.cert, '../tls/key': admin.key, '../tls/token': `${token}\n` });
    const trust = { 'certificate-authority-data': '', 'certificate-authority': 'tls/ca' };
    await works(stage.using({ cluster: trust, user: { 'client-certificate': 'tls/cert', 'client-key': 'tls/key' } }));
    await works(
      stage.using({ user: { 'client-certificate-data': btoa(admin.cert), 'client-key-data': btoa(admin.key) } }),
    );
    await works(stage.using({ user: { tokenFile: 'tls/token' } }));
  });

  test('without a certificate authority of its own, those of SSL_CERT_FILE count', async () => {
    const { env } = stage.write({ '../tls/ca': ca }).using({ cluster: { 'certificate-authority-data': undefined } });
    expect(await stage.fails(1, history(), { env })).toContain('its certificate authority');
    await works({ env: { ...env, SSL_CERT_FILE: stage.path('../tls/ca') } });
  });

  test('several files, of which the first to define a name wins, and --context', async () => {
    const { users, contexts, clusters } = kubeconfigFor(cluster);
    const wrong = { name: 'wrong', context: { cluster: 'test', user: 'wrong' } };
    const stale = ['test', 'wrong'].map((name) => ({ name, user: { token: 'stale' } }));
    stage.write({
      one: { users, contexts: [wrong], 'current-context': 'wrong' },
      two: { users: stale, contexts, clusters, 'current-context': 'test' },
    });
    const options = { env: { KUBECONFIG: ['absent', 'one', 'two'].join(path.delimiter) } };
    await works(options, '--context', 'test');
    expect(await stage.fails(1, history(), options)).toMatch(/does not accept the kubeconfig's credentials/);
    expect(await stage.fails(2, history('--context', 'tset'), options)).toMatch(/Did you mean "test"/);
  });

  test.each([
    ['rejected', { token: 'revoked' }],
    ['expired', { token, expirationTimestamp: '2001-01-01T00:00:00Z' }],
  ])('an exec plugin is run again when its credential is %s', async (name, first) => {
    const answer = (status) => `echo '${JSON.stringify({ kind: 'ExecCredential', status })}'`;
    const script = `#!/bin/sh\necho "$KUBERNETES_EXEC_INFO" >> "$CALLS"\nif [ "$(wc -l < "$CALLS")" = 1 ]; then ${answer(first)}; else ${answer({ token })}; fi\n`;
    stage.write({ [`../bin/${name}`]: script });
    const exec = {
      command: `./bin/${name}`,
      env: [{ name: 'CALLS', value: stage.path(name) }],
      provideClusterInfo: true,
    };
    await works(stage.using({ user: { exec } }));
    const calls = stage.read(name).trim().split('\n');
    expect(calls.map((call) => JSON.parse(call).spec.cluster.server)).toEqual([cluster.server, cluster.server]);
  });

  test('an auth-provider works only through its stored id-token', async () => {
    const providing = (config) => stage.using({ user: { 'auth-provider': { name: 'oidc', config } } });
    await works(providing({ 'id-token': token }));
    expect(await stage.fails(2, history(), providing({ 'refresh-token': token }))).toMatch(/Use its exec plugin/);
  });

  test('proxy-url and HTTPS_PROXY', async () => {
    const tunnels = [];
    const server = http.createServer().on('connect', (request, socket) => {
      tunnels.push(request.url);
      const upstream = net.connect(port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
      for (const end of [socket, upstream]) end.on('error', () => {});
      socket.pipe(upstream).pipe(socket);
    });
    const proxy = await listen(server);
    await works(stage.using({ cluster: { 'proxy-url': proxy.url } }));
    await works({
      env: { ...stage.using({ cluster: { server: 'https://cluster.test' } }).env, HTTPS_PROXY: proxy.url },
    });
    await proxy.close();
    expect(new Set(tunnels)).toEqual(new Set([`127.0.0.1:${port}`, 'cluster.test:443']));
  });

  test('tls-server-name is the name that the certificate must have', async () => {
    await works(stage.using({ cluster: { 'tls-server-name': 'cluster.test' } }));
    expect(await stage.fails(1, history(), stage.using({ cluster: { 'tls-server-name': 'other.test' } }))).toMatch(
      /altnames/,
    );
  });

  test('a server URL with a path prefix', async () => {
    const proxy = await startApiProxy(cluster, undefined, { prefix: '/k8s/c-1' });
    await works(stage.using({ cluster: { server: `${proxy.server}/` } })).finally(proxy.close);
  });

  test('no kubeconfig, and a cluster that is down, each say so', async () => {
    expect(await stage.fails(2, history(), { env: { KUBECONFIG: undefined } })).toMatch(/Give a kubeconfig/);
    const server = `https://127.0.0.1:${await freePort()}`;
    expect(await stage.fails(1, history(), stage.using({ cluster: { server } }))).toMatch(
      /Cannot reach the cluster.*ECONNREFUSED/,
    );
  });
});

clusterSuite("after a cloud's login step", ['helm'], () => {
  test.concurrent.each([
    ['KUBECONFIG', '../login'],
    ['~/.kube/config', '../home/.kube/config'],
  ])("the Action and its tools use %s, and the plugin gets the job's credentials", async (place, file) => {
    const plugin = `#!/bin/sh\nprintf '{"apiVersion":"%s","kind":"ExecCredential","status":{"token":"%s"}}' "$1" "$CLOUD_TOKEN"\n`;
    const apiVersion = 'client.authentication.k8s.io/v1beta1';
    const user = { exec: { apiVersion, command: 'cloud', args: [apiVersion] } };
    const stage = new Stage({ '../bin/cloud': plugin, [file]: kubeconfigFor(cluster, { user }) });
    const bundle = await stage.bundle({ a: [configMap('a')], b: { deploy: { helm: {} }, objects: [configMap('b')] } });
    const env = {
      PATH: [stage.path('../bin'), stage.env.PATH].join(path.delimiter),
      KUBECONFIG: place === 'KUBECONFIG' ? stage.path(file) : undefined,
      CLOUD_TOKEN: cluster.token,
    };
    expect(await stage.action({ mode: 'deploy', bundle }, env)).toMatchObject({ code: 0 });
    expect(await stage.names('configmaps')).toEqual(['a', 'b']);
  });
});
