import { setTimeout as sleep } from 'node:timers/promises';
import { startApiProxy } from '../support/api-proxy.js';
import { MAIN_DEPLOYERS } from '../support/deployers.js';
import { claim, configMap, crd, namespace, object, workload } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';

const CLAIMS = ['--prune-kind', 'PersistentVolumeClaim'];
const RECREATE = { annotations: { 'waybill/recreate': 'true' } };

function database({
  name = 'db',
  policy = { whenDeleted: 'Delete' },
  metadata,
  size = '1Gi',
  storageClassName,
  ...spec
} = {}) {
  const data = {
    metadata: { name: 'data' },
    spec: { ...claim().spec, storageClassName, resources: { requests: { storage: size } } },
  };
  const settings = { replicas: 2, podManagementPolicy: 'Parallel', persistentVolumeClaimRetentionPolicy: policy };
  return workload('StatefulSet', name, 'db:1', { ...settings, volumeClaimTemplates: [data], ...spec }, metadata);
}

function volume({ namespace: name }, reclaimPolicy = 'Retain') {
  const spec = {
    storageClassName: name,
    accessModes: ['ReadWriteOnce'],
    capacity: { storage: '1Gi' },
    hostPath: { path: '/none' },
  };
  return object('v1', 'PersistentVolume', name, { spec: { ...spec, persistentVolumeReclaimPolicy: reclaimPolicy } });
}

const liveHolders = async (stage) =>
  (await stage.get('persistentvolumeclaims')).items.filter(({ metadata }) => !metadata.deletionTimestamp);
const namesOf = (objects) => objects.map(({ metadata }) => metadata.name);
const keep = (stage, name) =>
  stage.patch(`persistentvolumeclaims/${name}`, { metadata: { annotations: { 'waybill/keep': 'true' } } });
const described = (stage, ...names) => names.map((name) => `PersistentVolumeClaim ${stage.namespace}/${name}`);

/** Deploys a StatefulSet, and waits until the real controller has made its claims. */
async function withDatabase(stage, set = database(), ...args) {
  await stage.deploy([configMap('a'), set], '--no-wait', ...args);
  const isOwned = set.spec.persistentVolumeClaimRetentionPolicy.whenDeleted === 'Delete';
  await eventually(
    async () => (await liveHolders(stage)).filter(({ metadata }) => !isOwned || metadata.ownerReferences).length === 2,
  );
  return liveHolders(stage);
}

/** The claims that are left once the garbage collector has dealt with a StatefulSet, which its pods' end shows. */
async function claimsAfter(stage, uid) {
  const isOrphan = ({ metadata }) => metadata.ownerReferences?.some((owner) => owner.uid === uid);
  await eventually(async () => ![...(await stage.get('pods')).items, ...(await liveHolders(stage))].some(isOrphan));
  return liveHolders(stage);
}

for (const { title, programs, newStage } of MAIN_DEPLOYERS) {
  clusterSuite(`the claims of a StatefulSet with whenDeleted: Delete, under ${title}`, programs, () => {
    test.concurrent('outlast a recreate, a rename and a delete, and each plan says so', async () => {
      const stage = await newStage();
      const uids = (await withDatabase(stage)).map(({ metadata }) => metadata.uid);
      const survive = async (name, action, kept, change) => {
        const { uid } = (await stage.get(`statefulsets/${name}`)).metadata;
        const { changes } = await change();
        expect(changes.find((each) => each.object.name === name)).toMatchObject({
          action,
          keeps: described(stage, ...kept),
        });
        expect((await claimsAfter(stage, uid)).map(({ metadata }) => metadata.uid)).toEqual(
          expect.arrayContaining(uids),
        );
      };
      const deploy = (set) => () => stage.deploy([configMap('a'), set], '--no-wait');
      await survive(
        'db',
        'recreate',
        ['data-db-0', 'data-db-1'],
        deploy(database({ serviceName: 'other', metadata: RECREATE })),
      );
      await survive('db', 'delete', ['data-db-0', 'data-db-1'], deploy(database({ name: 'store' })));
      await eventually(
        async () => (await liveHolders(stage)).filter(({ metadata }) => metadata.ownerReferences).length === 2,
      );
      await survive('store', 'delete', ['data-store-0', 'data-store-1'], () => stage.ok(stage.release('delete')));
      expect(await liveHolders(stage)).toHaveLength(4);
    });
  });
}

clusterSuite('what goes with a StatefulSet', [], () => {
  test.concurrent(
    '--prune-kind deletes its claims, but for one that is marked, and the mark voids an approval',
    async () => {
      const stage = new Stage();
      const [{ metadata }] = await withDatabase(stage);
      const bundle = await stage.bundle([configMap('a')]);
      const { plan, changes } = await stage.ok(['diff', bundle, ...CLAIMS]);
      expect(changes).toMatchObject([{ takesAlong: described(stage, 'data-db-0', 'data-db-1') }]);
      await keep(stage, 'data-db-0');
      await stage.fails(4, ['deploy', bundle, ...CLAIMS, '--plan', plan]);
      const { stdout } = await stage.run(['deploy', bundle, ...CLAIMS]);
      expect(stdout).toMatch(
        /takes along PersistentVolumeClaim \S+data-db-1; keeps\s+PersistentVolumeClaim \S+data-db-0/,
      );
      expect(namesOf(await claimsAfter(stage, metadata.ownerReferences[0].uid))).toEqual(['data-db-0']);
    },
  );

  test.concurrent('a recreate with --prune-kind starts with new claims', async () => {
    const stage = new Stage();
    const [{ metadata }] = await withDatabase(stage);
    await stage.deploy([database({ serviceName: 'other', metadata: RECREATE })], '--no-wait', ...CLAIMS);
    expect((await eventually(() => stage.get('persistentvolumeclaims/data-db-0'))).metadata.uid).not.toBe(metadata.uid);
  });

  test.concurrent('a scale-down names the claims that it deletes, and is refused for a marked one', async () => {
    const stage = new Stage();
    const policy = { whenScaled: 'Delete' };
    await withDatabase(stage, database({ policy }));
    await keep(stage, 'data-db-0');
    expect(await stage.deployFails([database({ policy, replicas: 0 })])).toMatch(
      /cannot be scaled down: .*data-db-0, which is marked waybill\/keep/,
    );
    expect((await stage.get('statefulsets/db')).spec.replicas).toBe(2);
    const { changes } = await stage.deploy([configMap('a'), database({ policy, replicas: 1 })], '--no-wait');
    expect(changes).toMatchObject([{ action: 'update', takesAlong: described(stage, 'data-db-1') }]);
    await eventually(async () => namesOf(await liveHolders(stage)).join() === 'data-db-0');
  });

  test.concurrent('a scale-down that brings whenScaled: Delete is refused if its claims cannot be listed', async () => {
    const stage = new Stage();
    await withDatabase(stage, database({ policy: {} }));
    const bundle = await stage.bundle([database({ policy: { whenScaled: 'Delete' }, replicas: 1 })]);
    const proxy = await startApiProxy(cluster, ({ url }) =>
      url.includes('/persistentvolumeclaims') ? { status: 403 } : undefined,
    );
    const through = stage.using({ cluster: { server: proxy.server } });
    expect(await stage.fails(1, ['deploy', bundle, '--no-wait'], through).finally(proxy.close)).toMatch(
      /its claims cannot be listed/,
    );
  });

  test.concurrent('claims that it retains stay even with --prune-kind, and go with a preview', async () => {
    const [lasting, preview] = [new Stage(), new Stage()];
    await withDatabase(lasting, database({ policy: {} }));
    await lasting.ok(lasting.release('delete', ...CLAIMS));
    expect(await liveHolders(lasting)).toHaveLength(2);

    await preview.createNamespace();
    await withDatabase(preview, database({ policy: {} }), '--preview', preview.namespace);
    await api.post(preview.url('persistentvolumeclaims'), claim('data-db-backup'));
    await preview.ok(['delete', '--preview', preview.namespace]);
    expect(namesOf(await liveHolders(preview))).toEqual(['data-db-backup']);
  });

  test.concurrent("a preview's namespace names what it takes along", async () => {
    const stage = new Stage();
    await stage.deploy([configMap('a')], '--preview', stage.namespace);
    await api.post(stage.url('persistentvolumeclaims'), claim('extra'));
    const { changes } = await stage.ok(['delete', '--preview', stage.namespace, '--no-wait']);
    expect(changes.at(-1)).toMatchObject({ object: { kind: 'Namespace' }, takesAlong: described(stage, 'extra') });
  });

  test.concurrent('its claims keep their Namespace, although they have an owner', async () => {
    const stage = new Stage();
    const other = `${stage.namespace}-db`;
    await stage.deploy([configMap('a'), namespace(other), database({ metadata: { namespace: other } })], '--no-wait');
    const url = `/api/v1/namespaces/${other}/persistentvolumeclaims/data-db-0`;
    await eventually(async () => (await api.get(url))?.metadata.ownerReferences);
    const { changes } = await stage.deploy([configMap('a')], '--prune-kind', 'Namespace');
    expect(changes.find((each) => each.object.kind === 'Namespace')).toMatchObject({
      action: 'keep',
      reason: expect.stringContaining('data-db-0'),
    });
    expect((await api.get(url)).metadata.deletionTimestamp).toBeUndefined();
  });

  test.concurrent.each([
    ['while the garbage collector works', false],
    ['while the garbage collector is behind', true],
  ])('a cancellation %s leaves it in place, with its pod', async (_, isBehind) => {
    const stage = new Stage();
    const storageClassName = stage.namespace;
    const storageClass = {
      metadata: { name: storageClassName },
      provisioner: 'example.com/none',
      allowVolumeExpansion: true,
    };
    await api.post('/apis/storage.k8s.io/v1/storageclasses', storageClass);
    await api.post('/api/v1/persistentvolumes', volume(stage));
    await stage.deploy([database({ storageClassName, replicas: 1 })]);
    const pod = (await stage.get('pods/db-0')).metadata.uid;
    const bundle = await stage.bundle([database({ storageClassName, replicas: 1, size: '2Gi' })]);

    // To stand in for a slow garbage collector, the set is shown as terminating until its finalizer is patched.
    const set = await stage.get('statefulsets/db');
    const terminating = JSON.stringify({ ...set, metadata: { ...set.metadata, finalizers: ['orphan'] } });
    let isHeld = false;
    const proxy = await startApiProxy(cluster, ({ method, url }) => {
      if (!url.includes('/statefulsets/db')) return undefined;
      if (method === 'PATCH') isHeld = false;
      if (method === 'GET' && isHeld) return { status: 200, body: terminating };
      return method === 'DELETE'
        ? { onAnswer: () => ((isHeld = isBehind), victim.child.kill('SIGTERM'), sleep(100)) }
        : undefined;
    });
    const victim = stage.startProcess(['deploy', bundle], stage.using({ cluster: { server: proxy.server } }));
    expect(await victim.done.finally(proxy.close)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('SIGTERM'),
    });
    const { metadata } = await stage.get('statefulsets/db');
    expect([metadata.uid === set.metadata.uid, metadata.deletionTimestamp]).toEqual([false, undefined]);
    await stage.ok(['deploy', bundle]);
    expect((await stage.get('pods/db-0')).metadata.uid).toBe(pod);
  });
});

clusterSuite('what goes with other objects', [], () => {
  const boundClaim = (stage) => ({ ...claim('data'), spec: { ...claim().spec, storageClassName: stage.namespace } });
  const volumeOf = (stage) => api.get(`/api/v1/persistentvolumes/${stage.namespace}`);
  const actionsOf = ({ changes }) => Object.fromEntries(changes.map(({ object: { kind }, action }) => [kind, action]));
  const bound = (stage) => eventually(async () => (await volumeOf(stage)).status.phase === 'Bound');

  test.concurrent('a volume needs its own --prune-kind, and stays while its claim does', async () => {
    const stage = new Stage();
    await stage.deploy([configMap('a'), volume(stage), boundClaim(stage)]);
    await bound(stage);
    const volumes = ['--prune-kind', 'PersistentVolume'];
    for (const args of [[], volumes])
      expect(actionsOf(await stage.deploy([configMap('a')], ...args))).toEqual({
        PersistentVolume: 'keep',
        PersistentVolumeClaim: 'keep',
      });
    expect((await volumeOf(stage)).metadata.deletionTimestamp).toBeUndefined();
    await stage.deploy([configMap('a')], ...volumes, ...CLAIMS);
    expect(await volumeOf(stage)).toBeUndefined();
  });

  test.concurrent('a claim names the volume that is reclaimed with it, and stays if that is marked', async () => {
    const stage = new Stage();
    await api.post('/api/v1/persistentvolumes', volume(stage, 'Delete'));
    await stage.deploy([configMap('a'), boundClaim(stage)]);
    await bound(stage);
    const diff = ['diff', await stage.bundle([configMap('a')]), ...CLAIMS];
    expect((await stage.ok(diff)).changes).toMatchObject([
      { action: 'delete', takesAlong: [`PersistentVolume ${stage.namespace}`] },
    ]);
    await stage.kubectl(`annotate pv ${stage.namespace} waybill/keep=true`);
    expect((await stage.ok(diff)).changes).toMatchObject([
      { action: 'keep', reason: expect.stringContaining('marked waybill/keep') },
    ]);
  });

  test.concurrent('a custom resource stays while it owns a claim, also through a StatefulSet', async () => {
    const stage = new Stage();
    const definition = crd(stage.group, 'Database');
    await stage.deploy([definition, object(`${stage.group}/v1`, 'Database', 'main')]);
    const { apiVersion, kind, metadata } = await stage.get('databases/main', `${stage.group}/v1`);
    const ownerReferences = [{ apiVersion, kind, name: 'main', uid: metadata.uid }];
    await api.post(stage.url('statefulsets'), database({ replicas: 1, metadata: { ownerReferences } }));
    await eventually(async () => (await stage.get('persistentvolumeclaims/data-db-0'))?.metadata.ownerReferences);

    const kept = await stage.deploy([configMap('a')], '--prune-kind', 'CustomResourceDefinition');
    expect(actionsOf(kept)).toMatchObject({ Database: 'keep', CustomResourceDefinition: 'keep' });
    const { changes } = await stage.ok(['diff', await stage.bundle([configMap('a'), definition]), ...CLAIMS]);
    expect(changes).toMatchObject([
      { action: 'delete', takesAlong: [...described(stage, 'data-db-0'), `StatefulSet ${stage.namespace}/db`] },
    ]);
  });
});
