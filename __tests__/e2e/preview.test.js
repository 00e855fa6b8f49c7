import { startApiProxy } from '../support/api-proxy.js';
import { MAIN_DEPLOYERS } from '../support/deployers.js';
import { claim, configMap, crd, namespace, object, secret } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';
import { isPresent } from '../support/suites.js';

const rbac = (kind, name, fields) => object('rbac.authorization.k8s.io/v1', kind, name, fields);
const inNamespace = (name, what, version = 'api/v1') => api.get(`/${version}/namespaces/${name}${what}`);

/** A stage whose namespace is staging, where kubectl has put a ConfigMap that an overlay names too. */
async function withStaging(stage = new Stage()) {
  await stage.createNamespace();
  await stage.kubectl('apply -f -', configMap('app', { key: 'staging' }));
  stage.write({
    'overlay/kustomization.yaml': { namespace: stage.namespace, resources: ['app.yaml'] },
    'overlay/app.yaml': configMap('app', { key: 'preview' }),
  });
  return { stage, preview: `${stage.namespace}-pr` };
}

clusterSuite('a preview', ['kustomize', 'helm'], () => {
  test.concurrent('of an overlay leaves its namespace alone, and --namespace no longer overwrites that', async () => {
    const { stage, preview } = await withStaging();
    const run = ['run', 'overlay', '--name', 'shop'];
    expect(await stage.fails(1, [...run, '--namespace', `${preview}-old`])).toMatch(
      /does not move what names namespace t-[^]*ConfigMap \S+\/app exists already, outside of --namespace/,
    );
    expect(await stage.fails(1, [...run, '--preview', stage.namespace])).toMatch(/exists already, and deleting/);
    await stage.ok([...run, '--preview', preview]);
    expect((await inNamespace(preview, '/configmaps/app')).data.key).toBe('preview');
    expect(await stage.fails(1, [...run, '--namespace', preview, '--adopt'])).toMatch(/is a preview/);

    const remove = { mode: 'delete', name: 'shop', preview };
    expect((await stage.ok(['delete', '--preview', preview, '--dry-run'])).counts.pruned).toBe(2);
    expect(await stage.action(remove)).toMatchObject({ code: 0, outputs: { changed: 'true', pruned: '2' } });
    expect([await inNamespace(preview, ''), await stage.value('app')]).toEqual([undefined, 'staging']);
    expect(await stage.action(remove)).toMatchObject({ code: 0, outputs: { changed: 'false' } });
    expect(await inNamespace(preview, '')).toBeUndefined();

    await stage.ok([...run, '--namespace', `${preview}-old`, '--adopt']);
    expect(await stage.value('app')).toBe('preview');
  });

  test.concurrent.each(MAIN_DEPLOYERS.filter(({ programs }) => programs.every(isPresent)))(
    'of a sealed bundle under $title writes nowhere else, and lists what it leaves out',
    async (deployer) => {
      const stage = Object.assign(new Stage(), { everyApp: { deploy: { [deployer.name]: deployer.options } } });
      const [old, preview] = [stage.namespace, `${stage.namespace}-pr`];
      await api.post(
        '/apis/apiextensions.k8s.io/v1/customresourcedefinitions',
        crd(stage.group, 'Issuer', { scope: 'Cluster' }),
      );
      await eventually(() => api.get(`/apis/${stage.group}/v1/issuers`));
      const subjects = [
        { kind: 'ServiceAccount', name: 'web', namespace: old },
        { kind: 'ServiceAccount', name: 'agent', namespace: 'monitoring' },
        { kind: 'Group', name: `system:serviceaccounts:${old}` },
      ];
      const roleRef = { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'view' };
      const web = [
        ...[namespace(old), rbac('ClusterRole', old), object(`${stage.group}/v1`, 'Issuer', 'main')],
        ...[rbac('RoleBinding', 'web', { roleRef, subjects }), secret('db', { key: 'value' })],
        configMap('far', { key: `db.${old}.svc` }, { namespace: `${old}-other` }),
      ];
      const { sealing } = await stage.ok('keygen');
      const bundle = await stage.bundle({ web, crds: [crd(stage.group)] }, {}, ['--seal-to', sealing.publicKey]);
      const args = [bundle, '--preview', preview, '--unseal-key', 'sealing.key'];
      const { plan } = await stage.ok(['diff', ...args]);
      const proxy = await startApiProxy(cluster);
      const through = stage.using({ cluster: { server: proxy.server } });
      const { json, stderr } = await stage
        .run(['deploy', ...args, '--plan', plan, '--json'], through)
        .finally(proxy.close);

      expect(stderr).toContain('no Service for an address of another environment, in data.key of ConfigMap far');
      expect((await inNamespace(preview, '/configmaps/far')).data.key).toBe(`db.${preview}.svc`);
      expect([json.outcome, json.leftOut.map(({ kind }) => kind).sort()]).toEqual([
        'succeeded',
        ['ClusterRole', 'CustomResourceDefinition', 'Issuer', 'Namespace'],
      ]);
      const elsewhere = proxy.requests.filter(({ writes, url }) => writes && !url.includes(`/namespaces/${preview}/`));
      expect(elsewhere.map(({ url }) => url.split('?')[0]).filter((url) => url !== '/api/v1/namespaces')).toEqual([]);
      expect(await inNamespace(old, '')).toBeUndefined();
      const binding = await inNamespace(preview, '/rolebindings/web', 'apis/rbac.authorization.k8s.io/v1');
      expect(binding.subjects.map((each) => each.namespace ?? each.name)).toEqual([
        preview,
        'monitoring',
        `system:serviceaccounts:${preview}`,
      ]);
    },
  );

  test.concurrent(
    'is rendered with its namespace in charts, and refuses two objects that would become one',
    async () => {
      const stage = new Stage({
        'v1/chart/Chart.yaml': 'apiVersion: v2\nname: c\nversion: 1.0.0',
        'v1/chart/templates/a.yaml': configMap('a', { key: 'db.{{ .Release.Namespace }}.svc' }),
      });
      const chart = { web: { render: [{ helm: { chart: 'chart', namespace: 'staging' } }] } };
      const bundle = await stage.bundle(chart, {}, ['--preview', 'pr-1', '--strict']);
      expect(await stage.objects(bundle)).toMatchObject([
        { metadata: { namespace: 'pr-1' }, data: { key: 'db.pr-1.svc' } },
      ]);
      const rules = ['shop.example.com', 'pr-1.example.com'].map((host) => ({ host }));
      stage.write({ 'ingress.yaml': object('networking.k8s.io/v1', 'Ingress', 'web', { spec: { rules } }) });
      expect((await stage.run('render ingress.yaml --preview pr-1')).stderr).toContain(
        'claims shop.example.com, and may',
      );
      stage.write({ 'twins.yaml': ['one', 'two'].map((name) => configMap('a', undefined, { namespace: name })) });
      expect(await stage.fails(2, 'render twins.yaml --preview pr-1')).toMatch(
        /one\/a and ConfigMap two\/a would be one/,
      );
    },
  );

  test.concurrent(
    'is deleted to the end by a second try after a kill, and leaves a lasting neighbour its namespace',
    async () => {
      const stage = new Stage();
      const preview = ['--preview', stage.namespace];
      await stage.ok(['deploy', await stage.bundle([configMap('a')]), ...preview]);
      await stage.ok(['deploy', await stage.bundle([configMap('b')], { name: 'lasting' })]);
      const proxy = await startApiProxy(cluster, ({ method, url }) => {
        if (method !== 'DELETE' || !/\/secrets\/waybill\.[^.]+$/.test(url)) return undefined;
        victim.child.kill('SIGKILL');
        return { reset: true };
      });
      const victim = stage.startProcess(
        ['delete', ...preview, '--lock-ttl', '1s'],
        stage.using({ cluster: { server: proxy.server } }),
      );
      expect((await victim.done.finally(proxy.close)).code).toBeNull();
      const { stderr, code } = await stage.run(['delete', ...preview]);
      expect([code, stderr]).toEqual([0, expect.stringMatching(/stays, because it still holds "lasting" \([^)]*\)\./)]);
      expect(await stage.names('configmaps')).toEqual(['b']);
    },
  );

  test.concurrent('expires, and takes along neither a lasting release nor a namespace that was there', async () => {
    const stage = new Stage();
    const name = stage.namespace;
    const bundle = await stage.bundle([configMap('a'), claim('data')], { name });
    await stage.ok(['deploy', bundle]);
    expect(await stage.fails(1, ['deploy', bundle, '--preview', name])).toMatch(/is not a preview/);
    expect(await stage.fails(2, ['delete', '--preview', name])).toMatch(/is not a preview/);
    expect(await stage.fails(2, ['deploy', bundle, '--expires', '1d'])).toMatch(/Only a preview expires/);

    await api.post('/api/v1/namespaces', namespace(`${name}-given`));
    const deploy = (suffix, time, what = bundle) =>
      stage.run(['deploy', what, '--preview', `${name}-${suffix}`, '--expires', time]);
    const refused = await stage.bundle(
      { web: { validate: false, objects: [configMap('a', { 'bad key': '' })] } },
      { name },
    );
    const runs = await Promise.all([
      deploy('old', '1ms'),
      deploy('given', '1ms'),
      deploy('renewed', '1ms'),
      deploy('refused', '1ms', refused),
    ]);
    expect([...runs, await deploy('renewed', '30d')].map(({ code }) => code)).toEqual([0, 0, 0, 1, 0]);

    const { releases } = await stage.ok(['delete', name, '--expired']);
    expect(releases.map((each) => each.namespace).sort()).toEqual([`${name}-given`, `${name}-old`]);
    const exists = async (suffix) => Boolean(await inNamespace(`${name}${suffix}`, ''));
    expect(await Promise.all(['', '-given', '-renewed', '-old', '-refused'].map(exists))).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
    expect((await inNamespace(`${name}-given`, '/persistentvolumeclaims')).items).toEqual([]);
    expect((await stage.run(['list', '--namespace', `${name}-renewed`])).stdout).toMatch(/preview until 20/);
  });
});
