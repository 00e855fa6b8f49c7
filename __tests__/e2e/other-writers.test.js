import { MAIN_DEPLOYERS } from '../support/deployers.js';
import { configMap, crd, deployment, job, object, secret, template, workload } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';

const CA = btoa(cluster.ca ?? '');
const ADMISSION = 'admissionregistration.k8s.io/v1';
const RBAC = 'rbac.authorization.k8s.io/v1';

/** Objects with fields for others to fill. Each `version` changes something else in every one of them. */
function withOpenFields({ namespace: name }, version) {
  const metadata = { labels: { version } };
  // With no rules, the webhook is never called.
  const webhook = { name: 'a.example.com', admissionReviewVersions: ['v1'], sideEffects: 'None' };
  const clientConfig = { service: { namespace: name, name: 'none' }, caBundle: 'Cg==' };
  const aggregationRule = { clusterRoleSelectors: [{ matchLabels: { 'part-of': name } }] };
  const objects = [
    object(ADMISSION, 'ValidatingWebhookConfiguration', name, { metadata, webhooks: [{ ...webhook, clientConfig }] }),
    object(RBAC, 'ClusterRole', name, { metadata, aggregationRule, rules: [] }),
    secret('tls', { 'tls.crt': '' }, metadata),
    deployment('web', `web:${version}`, { replicas: 1 }),
  ];
  return { web: { objects, ignore: [{ kind: 'Deployment', name: 'web', paths: ['/spec/replicas'] }] } };
}

function database(storage, className, image = 'db:1') {
  const spec = { accessModes: ['ReadWriteOnce'], storageClassName: className, resources: { requests: { storage } } };
  return workload('StatefulSet', 'db', image, {
    replicas: 2,
    volumeClaimTemplates: [{ metadata: { name: 'data' }, spec }],
  });
}

const sizesIn = async (stage) =>
  [
    ...(await stage.get('persistentvolumeclaims')).items,
    ...(await stage.get('statefulsets/db')).spec.volumeClaimTemplates,
  ].map(({ spec }) => spec.resources.requests.storage);
const podsIn = async (stage) =>
  (await stage.get('pods')).items.map(({ metadata }) => [metadata.uid, metadata.deletionTimestamp]);

function using(config, workload) {
  workload.spec.template.spec.containers[0].envFrom = [{ configMapRef: { name: config } }];
  return [configMap(config), workload];
}

for (const { title, programs, newStage } of MAIN_DEPLOYERS.filter(({ options }) => !options.serverSide)) {
  clusterSuite(`other writers, under ${title}`, programs, () => {
    test.concurrent('what they fill in is no drift, and outlasts a deploy', async () => {
      const stage = await newStage();
      const { namespace: name } = stage;
      const [hooks, role] = [
        `/apis/${ADMISSION}/validatingwebhookconfigurations/${name}`,
        `/apis/${RBAC}/clusterroles/${name}`,
      ];
      const first = await stage.bundle(withOpenFields(stage, '1'));
      await stage.ok(['deploy', first]);
      const rules = [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }];
      await api.post(`/apis/${RBAC}/clusterroles`, {
        metadata: { name: `${name}-part`, labels: { 'part-of': name } },
        rules,
      });
      await api.patch(hooks, [{ op: 'replace', path: '/webhooks/0/clientConfig/caBundle', value: CA }], 'json');
      await stage.patch('secrets/tls', { data: { 'tls.crt': CA, more: CA } });
      await stage.patch('deployments/web', { spec: { replicas: 2 } });
      const { metadata } = await eventually(async () => (await api.get(role)).rules?.length && api.get(role));
      expect((await stage.ok(['diff', first])).changes).toEqual([]);

      expect((await stage.deploy(withOpenFields(stage, '2'))).counts.updated).toBe(4);
      expect(
        await Promise.all([api.get(hooks), api.get(role), stage.get('secrets/tls'), stage.get('deployments/web')]),
      ).toMatchObject([
        { webhooks: [{ clientConfig: { caBundle: CA } }] },
        { rules, metadata: { uid: metadata.uid, labels: { version: '2' } } },
        { data: { 'tls.crt': CA, more: CA } },
        { spec: { replicas: 2 } },
      ]);
    });

    test.concurrent("a StatefulSet's claims grow while its pods keep running", async () => {
      const stage = await newStage();
      const className = await stage.provideVolumes(true);
      await stage.deploy([database('1Gi', className)]);
      const [pods, larger] = [await podsIn(stage), await stage.bundle([database('2Gi', className)])];
      const { changes, plan } = await stage.ok(['diff', larger]);
      const grows = [0, 1].map((n) => ({ name: `data-db-${n}`, from: '1Gi', to: '2Gi' }));
      expect(changes).toMatchObject([{ action: 'update', grows, diff: expect.stringMatching(/\+ +storage: "?2Gi/) }]);
      await stage.ok(['deploy', larger, '--plan', plan]);
      expect([await sizesIn(stage), await podsIn(stage)]).toEqual([['2Gi', '2Gi', '2Gi'], pods]);
      expect((await stage.ok(['diff', larger])).changed).toBe(false);
    });
  });
}

clusterSuite('growing a StatefulSet', [], () => {
  test.concurrent('keeps what others added to its template, and a rollback keeps the size', async () => {
    const stage = new Stage();
    const className = await stage.provideVolumes(true);
    await stage.deploy([database('1Gi', className)]);
    await stage.kubectl('rollout restart statefulset/db');
    await stage.kubectl('rollout status statefulset/db');
    const pods = await podsIn(stage);
    await stage.deploy([database('2Gi', className)]);
    expect(await podsIn(stage)).toEqual(pods);

    const failing = { web: { objects: [database('3Gi', className, 'db:2')], after: [{ run: ['false'] }] } };
    const { rollback } = await stage.deployFailing(failing, '--rollback-on-failure');
    expect(rollback).toMatchObject({
      outcome: 'succeeded',
      changes: [{ reason: expect.stringMatching(/stays at 3Gi/) }],
    });
    expect([await sizesIn(stage), (await stage.get('pods/db-0')).spec.containers[0].image]).toEqual([
      ['3Gi', '3Gi', '3Gi'],
      'db:1',
    ]);
  });

  test.concurrent.each([
    ['a shrink', true, '512Mi', /would shrink "data" from 1Gi to 512Mi/],
    ['a class that cannot expand', false, '2Gi', /cannot grow its claims.*must support resize.*allowVolumeExpansion/],
  ])('is refused beforehand for %s, also with waybill/recreate', async (_, canExpand, size, said) => {
    const stage = new Stage();
    const className = await stage.provideVolumes(canExpand);
    await stage.deploy([database('1Gi', className)]);
    const [pods, changed] = [await podsIn(stage), database(size, className)];
    changed.metadata.annotations = { 'waybill/recreate': 'true' };
    expect(await stage.deployFails([changed])).toMatch(said);
    expect([await sizesIn(stage), await podsIn(stage), await stage.outcomes()]).toEqual([
      ['1Gi', '1Gi', '1Gi'],
      pods,
      ['succeeded'],
    ]);
  });
});

clusterSuite('a ConfigMap that is still in use', ['helm'], () => {
  test.concurrent.each(['apply', 'helm'])(
    'by old pods is kept under %s, and pruned by a later deploy',
    async (name) => {
      const stage = Object.assign(new Stage(), { everyApp: { deploy: { [name]: {} } } });
      await stage.deploy(using('one', deployment('web', 'web:1')));
      const { changes } = await stage.deploy(using('two', deployment('web', 'web:never')), '--no-wait');
      expect(changes).toContainEqual(
        expect.objectContaining({ action: 'keep', reason: expect.stringMatching(/^Pod \S+ still uses it/) }),
      );
      expect(await stage.names('configmaps')).toEqual(['one', 'two']);
      await stage.deploy(using('three', deployment('web', 'web:3')));
      expect(await stage.names('configmaps')).toEqual(['three']);
    },
  );

  test.concurrent("by a CronJob's running Job is kept until that has finished", async () => {
    const stage = new Stage();
    const cronJob = (config) => {
      const [map, { spec }] = using(config, job('task', 'task:never'));
      return [map, object('batch/v1', 'CronJob', 'task', { spec: { schedule: '0 0 30 2 *', jobTemplate: { spec } } })];
    };
    await stage.deploy(cronJob('one'));
    await stage.kubectl('create job run --from=cronjob/task');
    const second = await stage.bundle(cronJob('two'));
    expect((await stage.ok(['deploy', second])).counts).toMatchObject({ pruned: 0, kept: 1 });
    expect((await stage.ok(['diff', second])).changed).toBe(false);
    await stage.finishPods();
    await stage.kubectl('wait --for=condition=Complete job/run');
    expect((await stage.ok(['deploy', second])).counts).toMatchObject({ pruned: 1, kept: 0 });
  });
});

clusterSuite('a wait', [], () => {
  const quota = object('v1', 'ResourceQuota', 'none', { spec: { hard: { pods: '0' } } });
  const picky = deployment('web', 'web:1', {
    replicas: 2,
    template: template('web', 'web:1', { nodeSelector: { gpu: 'yes' } }),
  });

  test.concurrent.each([
    [
      'an unschedulable pod',
      [picky],
      /0 of 2 pods available \(pod web-\S+ Unschedulable: .*node affinity/,
      'FailedScheduling',
    ],
    ["a Deployment's quota", [quota, deployment('web')], /0 of 1 pods updated \(FailedCreate: .*quota/, 'FailedCreate'],
    ["a Job's quota", [quota, job('web')], /not complete yet \(FailedCreate: .*quota/, 'FailedCreate'],
  ])('names %s as its cause, and shows the Warning once', async (_, objects, cause, reason) => {
    const stage = new Stage();
    await stage.deploy(objects.length > 1 ? [quota] : [configMap('a')]);
    if (objects.length > 1) await eventually(async () => (await stage.get('resourcequotas/none')).status.used);
    const { child, done, seen } = stage.startProcess([
      'deploy',
      await stage.bundle([deployment('another', 'web:never', { replicas: objects.length > 1 ? 0 : 1 }), ...objects]),
    ]);
    await eventually(() => cause.test(seen.stderr) && seen.stderr.includes('Warning about')).finally(() =>
      child.kill(),
    );
    expect((await done).stderr.match(/Warning about \S+ \S+ \w+/g)).toEqual([expect.stringContaining(reason)]);
  });
});

clusterSuite('an ignored key of a Secret', [], () => {
  test.concurrent('is set at creation, left alone, and restored once it is no longer ignored', async () => {
    const stage = new Stage();
    const objects = (other) => [secret('db', { password: 'initial', other })];
    const ignoring = (other) => ({
      web: { objects: objects(other), ignore: [{ kind: 'Secret', paths: ['/stringData/password'] }] },
    });
    const password = async () => atob((await stage.get('secrets/db')).data.password);
    await stage.deploy(ignoring('1'));
    expect(await password()).toBe('initial');
    await stage.patch('secrets/db', { stringData: { password: 'rotated' } });
    await stage.deploy(ignoring('2'));
    await stage.ok(stage.release('rollback'));
    expect(await password()).toBe('rotated');
    await stage.deploy(objects('1'));
    expect(await password()).toBe('initial');
  });
});

clusterSuite("a CRD's conversion webhook", [], () => {
  test.concurrent('keeps its injected CA', async () => {
    const stage = new Stage();
    const definition = (version) => {
      const plain = crd(stage.group);
      const clientConfig = { service: { namespace: stage.namespace, name: 'none' }, caBundle: '' };
      const conversion = { strategy: 'Webhook', webhook: { conversionReviewVersions: ['v1'], clientConfig } };
      return { ...plain, metadata: { ...plain.metadata, labels: { version } }, spec: { ...plain.spec, conversion } };
    };
    const url = `/apis/apiextensions.k8s.io/v1/customresourcedefinitions/widgets.${stage.group}`;
    const injected = { spec: { conversion: { webhook: { clientConfig: { caBundle: CA } } } } };
    await stage.deploy([definition('1')]);
    await api.patch(url, injected);
    await stage.deploy([definition('2')]);
    expect(await api.get(url)).toMatchObject({ ...injected, metadata: { labels: { version: '2' } } });
  });
});
