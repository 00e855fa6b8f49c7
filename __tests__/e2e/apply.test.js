import path from 'node:path';
import { startApiProxy } from '../support/api-proxy.js';
import { apiClient } from '../support/cluster/api.js';
import { startControlPlane } from '../support/cluster/index.js';
import { configMap, crd, deployment, job, object, secret, service, workload } from '../support/objects.js';
import { eventually, freePort } from '../support/servers.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';
import { CORPUS } from '../support/suites.js';

const ADMISSION = 'admissionregistration.k8s.io/v1';

async function deadWebhook({ namespace }, scope = namespace) {
  const webhook = {
    name: 'check.example.com',
    admissionReviewVersions: ['v1'],
    sideEffects: 'None',
    clientConfig: { url: `https://127.0.0.1:${await freePort()}` },
    namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': scope } },
    rules: [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['services'] }],
  };
  return object(ADMISSION, 'ValidatingWebhookConfiguration', namespace, { webhooks: [webhook] });
}

clusterSuite('the apply deployer', [], () => {
  test.concurrent('writes in order, needs no kubectl, and waits for every kind of workload', async () => {
    const stage = new Stage();
    const workloads = ['Deployment', 'StatefulSet', 'DaemonSet'].map((kind) =>
      workload(kind, kind.toLowerCase(), 'web:slow'),
    );
    const widget = object(`${stage.group}/v1`, 'Widget', 'w');
    const bundle = await stage.bundle([
      await deadWebhook(stage),
      widget,
      ...workloads,
      job('task', 'task:slow'),
      service('web'),
      crd(stage.group),
    ]);
    const proxy = await startApiProxy(cluster);
    const { env } = stage.using({ cluster: { server: proxy.server } });
    const { counts } = await stage.ok(['deploy', bundle], { env: { ...env, PATH: '' } }).finally(proxy.close);
    expect(counts.created).toBe(8);
    const order = proxy.requests
      .filter(({ method, writes, url }) => method === 'PATCH' && writes && !url.includes('/waybill.'))
      .map(({ url }) => url.split('/').at(-2));
    expect([...order.slice(0, 2), ...order.slice(-2)]).toEqual([
      'customresourcedefinitions',
      'services',
      'widgets',
      'validatingwebhookconfigurations',
    ]);
    expect((await stage.get('statefulsets/statefulset')).status.readyReplicas).toBe(1);
    expect((await stage.get('jobs/task')).status.succeeded).toBe(1);
  });

  test.concurrent(
    "creates an app's namespace, marks only the object's own metadata, and keeps every character",
    async () => {
      const stage = new Stage();
      const namespace = `${stage.namespace}-app`;
      const data = { odd: 'a\u0085b\u2028c\u007f😀\r\n', mode: '0644' };
      await stage.deploy({ web: { namespace, objects: [deployment('web'), configMap('a', data)] } }, '--no-wait');
      const { metadata, spec } = await api.get(`/apis/apps/v1/namespaces/${namespace}/deployments/web`);
      expect(metadata.annotations['waybill/owner']).toBe(`${stage.namespace}/shop/default`);
      expect(JSON.stringify(spec)).not.toContain('waybill');
      expect((await api.get(`/api/v1/namespaces/${namespace}/configmaps/a`)).data).toEqual(data);
    },
  );

  test.concurrent('leaves an unchanged object as it is, and repairs one that was edited or deleted', async () => {
    const stage = new Stage();
    const bundle = await stage.bundle([
      configMap('same'),
      configMap('gone'),
      secret('db', { key: 'value' }),
      deployment('web', 'web:1', {}, { labels: { team: 'a' } }),
    ]);
    await stage.ok(['deploy', bundle]);
    const before = await stage.get('configmaps/same');
    await stage.kubectl('delete configmap gone');
    await stage.kubectl('label deployment web team-');
    await stage.patch('secrets/db', { stringData: { key: 'edited' } });
    const { json, stderr } = await stage.run(['deploy', bundle, '--json']);
    expect(json.counts).toMatchObject({ created: 1, updated: 2, unchanged: 1 });
    expect(stderr).toMatch(/Secret \S+db had been edited by hand. Restored: .data.key \(by tests\)/);
    expect(await stage.get('configmaps/same')).toEqual(before);
    expect((await stage.get('deployments/web')).metadata.labels.team).toBe('a');
    expect(atob((await stage.get('secrets/db')).data.key)).toBe('value');
  });

  test.concurrent('honours Retry-After', async () => {
    const stage = new Stage();
    let refused = false;
    const isApply = ({ method, writes }) => method === 'PATCH' && writes;
    const proxy = await startApiProxy(cluster, (request) => {
      if (isApply(request) && !refused) return ((refused = true), { status: 429, headers: { 'retry-after': '1' } });
    });
    await stage
      .ok(['deploy', await stage.bundle([configMap('a')])], stage.using({ cluster: { server: proxy.server } }))
      .finally(proxy.close);
    const [first, second] = proxy.requests.filter(isApply);
    expect(second.at - first.at).toBeGreaterThanOrEqual(990);
  });

  test.concurrent('lists all rejections together, and writes nothing', async () => {
    const stage = new Stage();
    stage.everyApp = { validate: false };
    await stage.deploy([configMap('a')]);
    const said = await stage.deployFails([
      configMap('a', { key: 'new' }),
      deployment('typo', 'web:1', { replcias: 2 }),
      deployment('negative', 'web:1', { replicas: -1 }),
      object('extensions/v1beta1', 'Ingress', 'old'),
      configMap('lost', {}, { namespace: 'no-such-namespace' }),
    ]);
    for (const reason of [
      /4 objects/,
      /replcias/,
      /spec.replicas: Invalid/,
      /no Ingress in extensions/,
      /Add a Namespace/,
    ])
      expect(said).toMatch(reason);
    expect((await stage.get('configmaps/a')).data.key).toBe('value');
    expect(await stage.outcomes()).toEqual(['succeeded']);
  });

  test.concurrent('refuses a change to an immutable field, or recreates the object when it is marked', async () => {
    const stage = new Stage();
    await stage.deploy([job('task', 'task:1')]);
    const { uid } = (await stage.get('jobs/task')).metadata;
    const said = await stage.deployFails([job('task', 'task:2')]);
    expect(said).toMatch(/cannot be changed in place. spec.template: field is immutable.*waybill\/recreate/);
    await stage.deploy([job('task', 'task:2', {}, { annotations: { 'waybill/recreate': 'true' } })]);
    const { metadata, status } = await stage.get('jobs/task');
    expect([metadata.uid === uid, status.succeeded]).toEqual([false, 1]);
  });

  test.concurrent(
    'switches a Deployment from the default strategy to Recreate, and drops a key of stringData',
    async () => {
      const stage = new Stage();
      await stage.deploy([deployment('web'), secret('db', { a: '1', b: '2' })]);
      await stage.deploy([deployment('web', 'web:1', { strategy: { type: 'Recreate' } }), secret('db', { a: '1' })]);
      expect((await stage.get('deployments/web')).spec.strategy).toEqual({ type: 'Recreate' });
      expect(Object.keys((await stage.get('secrets/db')).data)).toEqual(['a']);
    },
  );

  test.concurrent('retries an object whose CRD or webhook comes late', async () => {
    const stage = new Stage();
    const webhooks = `/apis/${ADMISSION}/validatingwebhookconfigurations`;
    await api.post(webhooks, await deadWebhook(stage));
    const bundle = await stage.bundle({
      custom: [object(`${stage.group}/v1`, 'Widget', 'w')],
      guarded: [service('web')],
    });
    const { done, seen } = stage.start(['deploy', bundle]);
    await eventually(() => /to serve Widget/.test(seen.stderr) && /failed calling webhook/.test(seen.stderr));
    await api.post(
      '/apis/apiextensions.k8s.io/v1/customresourcedefinitions',
      crd(stage.group, 'Widget', { scope: 'Cluster' }),
    );
    await api.delete(`${webhooks}/${stage.namespace}`);
    expect((await done).code).toBe(0);
    expect((await stage.ok(['deploy', bundle])).counts).toMatchObject({ unchanged: 2, pruned: 0 });
  });

  test.concurrent(
    'deploys an app after those it needs, skips the dependants of a failure, and finishes the rest',
    async () => {
      const stage = new Stage();
      const bundle = await stage.bundle({
        broken: [job('broken', 'task:crash')],
        blocked: { needs: ['broken'], objects: [configMap('blocked')] },
        db: [deployment('db', 'db:slow')],
        web: { needs: ['db'], objects: [configMap('web')] },
      });
      const { done } = stage.start(['deploy', bundle, '--json']);
      await eventually(() => stage.get('configmaps/web'));
      expect((await stage.get('deployments/db')).status.availableReplicas).toBe(1);
      const { code, json } = await done;
      const outcomes = Object.fromEntries(json.apps.map(({ name, outcome }) => [name, outcome]));
      expect([code, outcomes]).toEqual([1, { broken: 'failed', blocked: 'skipped', db: 'deployed', web: 'deployed' }]);
      expect(await stage.names('configmaps')).toEqual(['web']);
    },
  );
});

clusterSuite('kube-prometheus', ['corpus', 'kustomize'], () => {
  test('deploys to an empty cluster in one pass, and again past its unavailable APIService', async () => {
    const empty = await startControlPlane({ simulatedPods: true });
    const client = apiClient(empty);
    try {
      const stage = new Stage({}, { KUBECONFIG: empty.kubeconfig });
      const { ref, name, profiles } = await stage.ok(['render', path.join(CORPUS, 'kube-prometheus')]);
      expect((await stage.ok(['deploy', ref])).counts.created).toBe(131);
      expect(await client.get('/apis/monitoring.coreos.com/v1/namespaces/monitoring/prometheuses/k8s')).toBeDefined();
      expect((await stage.ok(['deploy', ref])).counts.unchanged).toBe(131);
      const deletion = ['delete', name, '--namespace', profiles[0].namespace, '--prune-kind', 'Namespace', '--dry-run'];
      const { changes } = await stage.ok(deletion);
      expect(changes.find(({ object }) => object.kind === 'Namespace').action).toBe('delete');
    } finally {
      client.close();
      await empty.stop();
    }
  });
});
