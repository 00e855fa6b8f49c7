import { fleet, waybillProject } from '../../bench/fleet.js';
import { startApiProxy } from '../support/api-proxy.js';
import { apiClient } from '../support/cluster/api.js';
import { kubeconfigFor, startControlPlane } from '../support/cluster/index.js';
import { configMap } from '../support/objects.js';
import { cluster as shared, clusterSuite, Stage } from '../support/stage.js';
import { Workspace } from '../support/workspace.js';

clusterSuite('a fleet of 300 apps', [], () => {
  const space = new Workspace();
  let cluster, api, proxy;
  let refuse = () => undefined;
  const at = (group, what) => `/${group}/namespaces/fleet/${what}`;

  /** Deploys, and returns the result with the requests that it took. */
  async function deploy() {
    proxy.requests.length = 0;
    const result = await space.ok('deploy fleet.waybill.tgz --no-wait --verify-key signing.pub');
    return { ...result, requests: proxy.requests.length };
  }

  beforeAll(async () => {
    // Its own control plane, without controllers, so that its 300 Deployments make no pods.
    cluster = await startControlPlane();
    api = apiClient(cluster);
    proxy = await startApiProxy(cluster, (request) => refuse(request));
    space.write({
      ...waybillProject(fleet(300)),
      '../home/.kube/config': kubeconfigFor(cluster, { cluster: { server: proxy.server } }),
    });
    await space.ok('keygen');
    await space.ok('render --sign-key signing.key');
  });
  afterAll(() => (api.close(), Promise.all([proxy.close(), cluster.stop()])));

  test('is first deployed with one dry run and one write per object', async () => {
    const { counts, requests } = await deploy();
    expect(counts.created).toBe(1500);
    expect(requests).toBeLessThanOrEqual(2 * 1500 + 40);
  });

  test('takes at most 40 requests when nothing or one image has changed', async () => {
    const unchanged = await deploy();
    await space.ok('render --sign-key signing.key --image registry.test/app-7:2');
    const changed = await deploy();
    expect([unchanged.counts.updated, changed.counts.updated]).toEqual([0, 1]);
    expect(Math.max(unchanged.requests, changed.requests)).toBeLessThanOrEqual(40);
  });

  test('takes at most 25 requests to deploy one app, and as many for its status', async () => {
    await space.ok('render --app app-8 --image registry.test/app-8:2 --to one.tgz');
    const counts = [];
    for (const line of ['deploy one.tgz --no-wait', 'status fleet --namespace fleet']) {
      proxy.requests.length = 0;
      const { apps } = await space.ok(line);
      counts.push([apps.length, proxy.requests.length <= 25 || proxy.requests.map(({ url }) => url)]);
    }
    expect(counts).toEqual([
      [1, true],
      [300, true],
    ]);
    await deploy();
  });

  test("takes only its restart's two more to change one app's ConfigMap, although any app may use it", async () => {
    const original = space.read('app-9/objects.yaml');
    await space
      .write({ 'app-9/objects.yaml': original.replace('LOG_LEVEL: info', 'LOG_LEVEL: warn') })
      .ok('render --app app-9 --to one.tgz');
    proxy.requests.length = 0;
    const { changes } = await space.write({ 'app-9/objects.yaml': original }).ok('deploy one.tgz --no-wait');
    expect(changes).toMatchObject([
      { object: { kind: 'ConfigMap' } },
      { object: { kind: 'Deployment', name: 'app-9' }, restarts: true },
    ]);
    expect(proxy.requests.length).toBeLessThanOrEqual(25 + 2);
    await deploy();
  });

  test('still has what was edited or deleted by hand repaired, even a label alone', async () => {
    await api.patch(at('apis/apps/v1', 'deployments/app-1'), { metadata: { labels: { app: 'edited' } } });
    await api.patch(at('api/v1', 'services/app-2'), { metadata: { labels: { app: null } } });
    await api.patch(at('api/v1', 'configmaps/app-3'), { data: { LOG_LEVEL: 'debug' } });
    await api.delete(at('api/v1', 'serviceaccounts/app-4'));
    const { counts, requests } = await deploy();
    // The fourth is the restart of the pods that read that ConfigMap.
    expect(counts).toMatchObject({ created: 1, updated: 4 });
    expect(requests).toBeLessThanOrEqual(40);
    expect((await api.get(at('apis/apps/v1', 'deployments/app-1'))).metadata.labels.app).toBe('app-1');
    expect((await api.get(at('api/v1', 'services/app-2'))).metadata.labels.app).toBe('app-2');
    expect((await api.get(at('api/v1', 'configmaps/app-3'))).data.LOG_LEVEL).toBe('info');
  });

  test('is read one by one where a list is forbidden', async () => {
    refuse = ({ url }) => (url.includes('/configmaps?') ? { status: 403 } : undefined);
    await api.delete(at('api/v1', 'configmaps/app-5'));
    const { counts, requests } = await deploy();
    expect(counts).toMatchObject({ created: 1, updated: 1, unchanged: 1498 });
    expect(requests).toBeGreaterThan(300);
  });
});

clusterSuite('a deploy', [], () => {
  test('plans again if the ledger that it read beside the lock was out of date', async () => {
    const stage = new Stage();
    const [first, other] = [await stage.bundle([configMap('a')]), await stage.bundle([configMap('b')])];
    await stage.ok(['deploy', first]);
    const { plan } = await stage.ok(['diff', first]);
    let between, onRead;
    const wasRead = new Promise((resolve) => (onRead = resolve));
    const proxy = await startApiProxy(shared, async ({ method, url }) => {
      if (method === 'GET' && url.includes('/secrets/waybill.')) return { onAnswer: onRead };
      if (method === 'POST' && url.includes('/leases'))
        await (between ??= wasRead.then(() => stage.ok(['deploy', other])));
    });
    const far = stage.using({ cluster: { server: proxy.server } });
    const { code, json } = await stage.run(['deploy', first, '--plan', plan, '--json'], far).finally(proxy.close);
    expect([code, json.counts]).toEqual([4, expect.objectContaining({ created: 1, pruned: 1 })]);
    expect(await stage.names('configmaps')).toEqual(['b']);
  });
});

clusterSuite('unchanged Helm apps', ['helm'], () => {
  test('share one list, of their own records alone, also with a server that speaks only HTTP/1.1', async () => {
    const stage = new Stage();
    stage.everyApp = { deploy: { helm: {} } };
    const ref = await stage.bundle(Object.fromEntries(['a', 'b', 'c'].map((name) => [name, [configMap(name)]])));
    await stage.ok(['deploy', ref]);
    const proxy = await startApiProxy(shared, undefined, { http1: true });
    await stage.ok(['deploy', ref], stage.using({ cluster: { server: proxy.server } })).finally(proxy.close);
    const selectors = proxy.requests.map(({ url }) => new URL(url, proxy.server).searchParams.get('labelSelector'));
    expect(selectors.filter((each) => each?.includes('owner=helm'))).toEqual(['owner=helm,name in (a,b,c)']);
  });
});

clusterSuite('an answer that is cut off', [], () => {
  test.each([false, true])('is asked for again (HTTP/1.1 only: %s)', async (http1) => {
    const stage = new Stage();
    const ref = await stage.bundle([configMap('a'), configMap('b')]);
    const tries = new Map();
    const proxy = await startApiProxy(
      shared,
      ({ method, url }) => ({
        halfway: tries.set(method + url, (tries.get(method + url) ?? 0) + 1).get(method + url) <= 2,
      }),
      { http1 },
    );
    await stage.ok(['deploy', ref], stage.using({ cluster: { server: proxy.server } })).finally(proxy.close);
    expect([await stage.names('configmaps'), await stage.outcomes()]).toEqual([['a', 'b'], ['succeeded']]);
  });
});
