import { autoscaler, claim, configMap, crd, deployment, job, object } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { api, clusterSuite, Stage } from '../support/stage.js';

const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';

clusterSuite('prune', [], () => {
  test.concurrent('deletes only what the ledger lists and is still marked, and only after a success', async () => {
    const stage = new Stage();
    await stage.deploy({
      web: [configMap('a'), configMap('old'), configMap('disowned')],
      retired: [configMap('retired')],
    });
    const { labels, annotations } = (await stage.get('configmaps/a')).metadata;
    await api.post(stage.url('configmaps'), configMap('copy', {}, { labels, annotations }));
    await stage.kubectl('label configmap disowned waybill/release-');
    await stage.deployFails([configMap('a'), job('task', 'task:crash')]);
    expect(await stage.names('configmaps')).toEqual(['a', 'copy', 'old', 'retired']);
    expect((await stage.deploy([configMap('a')])).counts.pruned).toBe(3);
    expect([await stage.names('configmaps'), await stage.names('jobs')]).toEqual([['a', 'copy'], []]);
    expect(await stage.get('configmaps/disowned')).toBeDefined();
  });

  test.concurrent('an object that moves between apps or changes its apiVersion keeps its UID', async () => {
    const stage = new Stage();
    const widget = (version) => object(`${stage.group}/${version}`, 'Widget', 'w');
    const uids = async () =>
      [await stage.get('configmaps/moved'), await stage.get('widgets/w', `${stage.group}/v1`)].map(
        ({ metadata }) => metadata.uid,
      );
    await stage.deploy({ a: [configMap('moved'), crd(stage.group), widget('v1')] }, '--no-wait');
    const before = await uids();
    const apps = { a: [crd(stage.group, 'Widget', { versions: ['v1', 'v2'] }), widget('v2')], b: [configMap('moved')] };
    await stage.deploy(apps, '--no-wait', '--app', 'a');
    await stage.deploy(apps, '--no-wait');
    expect(await uids()).toEqual(before);
  });

  test.concurrent(
    'keeps and reports namespaces, CRDs, claims and marked objects, unless the user opts in',
    async () => {
      const stage = new Stage();
      const marked = [{ 'waybill/keep': 'true' }, { 'helm.sh/resource-policy': 'keep' }].map((annotations, n) =>
        configMap(`kept-${n}`, {}, { annotations }),
      );
      const extra = `${stage.namespace}-extra`;
      await stage.deploy([
        configMap('a'),
        claim('data'),
        crd(stage.group),
        object('v1', 'Namespace', extra),
        ...marked,
      ]);
      const { json, stderr } = await stage.run(['deploy', await stage.bundle([configMap('a')]), '--json']);
      expect(json.counts).toMatchObject({ kept: 5, pruned: 0 });
      expect(stderr).toMatch(
        /Kept PersistentVolumeClaim \S+data: deleting it needs --prune-kind PersistentVolumeClaim/,
      );
      const { counts } = await stage.deploy(
        [configMap('a')],
        '--prune-kind',
        'Namespace,CustomResourceDefinition,PersistentVolumeClaim',
      );
      expect(counts).toMatchObject({ kept: 2, pruned: 3 });
      expect(await stage.names('persistentvolumeclaims')).toEqual([]);
      await eventually(async () => !(await api.get(`/api/v1/namespaces/${extra}`)));
    },
  );

  test.concurrent('an object whose CRD has gone is no error', async () => {
    const stage = new Stage();
    await api.post(CRDS, crd(stage.group));
    await stage.deploy([configMap('a'), object(`${stage.group}/v1`, 'Widget', 'w')], '--no-wait');
    await api.delete(`${CRDS}/widgets.${stage.group}`);
    await eventually(async () => !(await api.get(`${CRDS}/widgets.${stage.group}`)));
    expect((await stage.deploy([configMap('a')])).counts.pruned).toBe(0);
  });

  test.concurrent('delete removes apps in reverse order, and leaves neither ledger nor lock', async () => {
    const stage = new Stage();
    const version = `${stage.group}/v1`;
    const guarded = object(version, 'Widget', 'w', { metadata: { finalizers: ['example.com/cleanup'] } });
    await stage.deploy(
      { operator: [crd(stage.group), configMap('operator')], user: { needs: ['operator'], objects: [guarded] } },
      '--no-wait',
    );
    const { done, seen } = stage.start(stage.release('delete'));
    await eventually(() => /Its finalizers are example.com\/cleanup/.test(seen.stderr));
    expect(await stage.names('configmaps')).toEqual(['operator']);
    await stage.patch('widgets/w', { metadata: { finalizers: null } }, version);
    expect((await done).code).toBe(0);
    expect([
      await stage.names('configmaps'),
      (await stage.get('secrets')).items,
      (await stage.get('leases')).items,
    ]).toEqual([[], [], []]);
    expect((await api.get(`${CRDS}/widgets.${stage.group}`)).metadata.labels).toBeUndefined();
    expect(await stage.fails(2, stage.release('history'))).toMatch(/There is no release "shop"/);
  });
});

clusterSuite('ownership', [], () => {
  test.concurrent("another release's object is refused by name, unless it is adopted", async () => {
    const stage = new Stage();
    await stage.deploy([configMap('shared'), configMap('a')]);
    const other = await stage.bundle([configMap('shared')], { name: 'other' });
    expect(await stage.fails(1, ['deploy', other])).toMatch(/shared belongs to release "shop".*--adopt/);
    await stage.ok(['deploy', other, '--adopt']);
    await stage.deploy([configMap('a')]);
    expect((await stage.get('configmaps/shared')).metadata.annotations['waybill/owner']).toContain('/other/');
  });

  test.concurrent('a bundle of the same name from another repository is refused', async () => {
    const stage = new Stage({}, { GITHUB_RUN_ID: '1', GITHUB_REPOSITORY: 'org/first' });
    await stage.deploy([configMap('a')]);
    stage.env.GITHUB_REPOSITORY = 'org/second';
    expect(await stage.deployFails([configMap('b')])).toMatch(
      /deployed from \S+org\/first, and this bundle is from \S+org\/second/,
    );
    expect((await stage.deploy([configMap('b')], '--adopt')).counts).toMatchObject({ created: 1, pruned: 1 });
  });

  test.concurrent.each(['apply -f -', 'apply --server-side -f -'])(
    'what "kubectl %s" set disappears when the source drops it',
    async (command) => {
      const stage = new Stage();
      const withEnv = (variable) => {
        const web = deployment('web');
        web.spec.template.spec.containers[0].env = [{ name: 'A', ...variable }];
        return web;
      };
      const valueFrom = { fieldRef: { apiVersion: 'v1', fieldPath: 'metadata.name' } };
      await stage.createNamespace();
      await stage.kubectl(command, [configMap('a', { one: '1', two: '2', three: '3' }), withEnv({ value: 'x' })]);
      const { uid } = (await stage.get('configmaps/a')).metadata;
      await stage.deploy([configMap('a', { one: '1', two: '2' }), withEnv({ valueFrom })]);
      await stage.deploy([configMap('a', { one: '1' }), withEnv({ valueFrom })]);
      const { metadata, data } = await stage.get('configmaps/a');
      expect([metadata.uid, data, Object.keys(metadata.annotations)]).toEqual([uid, { one: '1' }, ['waybill/owner']]);
      expect((await stage.get('deployments/web')).spec.template.spec.containers[0].env).toEqual([
        { name: 'A', valueFrom },
      ]);
    },
  );

  test.concurrent('replicas stay where an HPA owns them, and are restored where none does', async () => {
    const stage = new Stage();
    const objects = (image, scaled) => [
      deployment('scaled', image, scaled),
      autoscaler('scaled'),
      deployment('fixed', image, { replicas: 1 }),
    ];
    const replicas = async (name) => (await stage.get(`deployments/${name}`)).spec.replicas;
    await stage.deploy(objects('web:1', { replicas: 1 }));
    await stage.kubectl('scale deployment scaled fixed --replicas=3');
    const { changes } = await stage.deploy(objects('web:2', { replicas: 1 }));
    expect([await replicas('scaled'), await replicas('fixed')]).toEqual([3, 1]);
    expect(changes.flatMap(({ overwritten = [] }) => overwritten)).toEqual(['.spec.replicas (by kubectl)']);
    await stage.deploy(objects('web:3', {}));
    expect(await replicas('scaled')).toBe(3);
  });
});
