import { claim, configMap, crd, deployment, object, secret, service, template } from '../support/objects.js';
import { MAIN_DEPLOYERS } from '../support/deployers.js';
import { dataOf, supplying } from '../support/secrets.js';
import { eventually } from '../support/servers.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';

const web = (container, pod) =>
  deployment('web', '', { replicas: 0, template: template('web', 'web:1', { container, ...pod }) });
const envOf = async (stage) => (await stage.get('deployments/web')).spec.template.spec.containers[0].env;
const deploy = (stage, objects) => stage.deploy(objects, '--no-wait');
const driftIn = async (stage) =>
  (await stage.ok(stage.release('status'))).apps[0].drift.map(({ object }) => object.name);

clusterSuite('a Secret whose values the bundle does not show', [], () => {
  const KEY = ['--unseal-key', '../keys/sealing.key'];
  const sealing = async (stage) => ({ secrets: { sealTo: [(await stage.ok('keygen ../keys')).sealing.publicKey] } });
  const edit = (stage, stringData, manager = 'kubectl-edit') =>
    api.patch(`${stage.url('secrets/login')}?fieldManager=${manager}`, { stringData });

  test.concurrent('loses a sealed key that another writer has changed', async () => {
    const stage = new Stage();
    const fields = await sealing(stage);
    await stage.ok(['deploy', await stage.bundle([secret('login', { kept: '1', dropped: '1' })], fields), ...KEY]);
    await edit(stage, { dropped: '2' }, 'operator');
    await stage.ok(['deploy', await stage.bundle([secret('login', { kept: '1' })], fields), ...KEY]);
    expect(await dataOf(stage, 'login')).toEqual({ kept: '1' });
  });

  test.concurrent.each(['sealed', 'supplied'])('has the same drift in status and diff if it is %s', async (how) => {
    const stage = new Stage();
    const [value, fields, args, options] =
      how === 'sealed'
        ? ['hunter2', await sealing(stage), KEY, {}]
        : ['${secret:P}', { secrets: { supplied: ['P'] } }, [], supplying({ P: 'hunter2' })];
    const bundle = await stage.bundle([secret('login', { password: value })], fields);
    const verdicts = async () => [
      (await stage.ok(stage.release('status', ...args), options)).apps[0].drift.length,
      (await stage.ok(['diff', bundle, ...args], options)).changes.length,
    ];
    await stage.ok(['deploy', bundle, ...args], options);
    await edit(stage, { password: 'edited' });
    expect([await verdicts(), await driftIn(stage)]).toEqual([[1, 1], ['login']]);
    await edit(stage, { password: 'hunter2' });
    expect(await verdicts()).toEqual([0, 0]);

    await stage.ok(['deploy', bundle, ...args], options);
    await edit(stage, { password: 'again' });
    expect(await verdicts()).toEqual([1, 1]);
    expect((await stage.ok(stage.release('status'))).apps[0].unchecked).toMatchObject([{ name: 'login' }]);
  });
});

clusterSuite('a field', [], () => {
  test.concurrent('that the server has filled into a CRD does not keep it from being taken over', async () => {
    const stage = new Stage();
    await api.post(
      '/apis/apiextensions.k8s.io/v1/customresourcedefinitions?fieldManager=kubectl-create',
      crd(stage.group),
    );
    expect((await deploy(stage, [crd(stage.group)])).changes).toMatchObject([{ action: 'takeover' }]);
  });

  test.concurrent('that the server has derived goes, also under a quota that is full', async () => {
    const stage = new Stage();
    const quota = object('v1', 'ResourceQuota', 'limits', { spec: { hard: { 'count/deployments.apps': '1' } } });
    await deploy(stage, [web({}, { serviceAccountName: 'old' })]);
    await api.post(stage.url('resourcequotas'), quota);
    await eventually(
      async () => (await stage.get('resourcequotas/limits')).status.used['count/deployments.apps'] === '1',
    );
    await deploy(stage, [web()]);
    expect((await stage.get('deployments/web')).spec.template.spec).not.toHaveProperty('serviceAccount');
  });

  test.concurrent('that leaves the source goes, also if another writer has changed it', async () => {
    const stage = new Stage();
    await deploy(stage, [configMap('settings', { kept: '1', dropped: '1' })]);
    await api.patch(`${stage.url('configmaps/settings')}?fieldManager=operator`, { data: { dropped: '2', own: '1' } });
    await deploy(stage, [configMap('settings', { kept: '1' })]);
    expect((await stage.get('configmaps/settings')).data).toEqual({ kept: '1', own: '1' });
  });

  test.concurrent.each(['argocd-controller', 'some-other-tool'])(
    'that only %s has set is shown at the takeover, and removed',
    async (tool) => {
      const stage = new Stage();
      const env = [{ name: 'SKIP_AUTH', value: '1' }];
      await stage.createNamespace();
      await api.apply(`${stage.url('deployments/web')}?fieldManager=${tool}`, web({ env }));
      const bundle = await stage.bundle([web()]);
      const { changes, plan } = await stage.ok(['diff', bundle]);
      expect(changes).toMatchObject([{ action: 'update', diff: expect.stringMatching(/^-.*SKIP_AUTH/m) }]);
      const deployed = await stage.ok(['deploy', bundle, '--plan', plan]);
      expect([await envOf(stage), deployed.changes[0].overwritten]).toEqual([undefined, undefined]);
    },
  );

  test.concurrent('that is added with kubectl is drift under spec, and is listed and kept elsewhere', async () => {
    const stage = new Stage();
    const workload = web();
    delete workload.spec.replicas;
    const bundle = await stage.bundle([workload, configMap('settings')]);
    await stage.ok(['deploy', bundle, '--no-wait']);
    for (const args of ['scale deploy/web --replicas=0', 'rollout restart deploy/web', 'label deploy/web team=a'])
      await stage.kubectl(args);
    await stage.kubectl('patch configmap settings --patch {"data":{"more":"1"}}');
    expect(await driftIn(stage)).toEqual([]);
    const { changes, addedByHand } = await stage.ok(['diff', bundle]);
    expect([changes, addedByHand.flatMap(({ fields }) => fields).sort()]).toEqual([
      [],
      ['.data.more', '.metadata.labels.team'],
    ]);

    await stage.kubectl('set env deploy/web SKIP_AUTH=1');
    expect(await driftIn(stage)).toEqual(['web']);
    const { stderr } = await stage.run(['deploy', bundle, '--no-wait']);
    expect(stderr).toMatch(/edited by hand.*\.env \(added by kubectl-set\)/);
    const { metadata, spec } = await stage.get('deployments/web');
    expect([
      await envOf(stage),
      spec.replicas,
      metadata.labels.team,
      Object.keys(spec.template.metadata.annotations),
    ]).toEqual([undefined, 0, 'a', ['kubectl.kubernetes.io/restartedAt']]);
    expect(await driftIn(stage)).toEqual([]);
  });

  test.concurrent('is drift for status exactly while diff shows it', async () => {
    const stage = new Stage();
    const bundle = await stage.bundle([configMap('settings')]);
    await stage.ok(['deploy', bundle]);
    const edit = async (key) => {
      await stage.kubectl(`patch configmap settings --patch {"data":{"key":"${key}"}}`);
      return [await driftIn(stage), (await stage.ok(['diff', bundle])).changed];
    };
    expect(await edit('wrong')).toEqual([['settings'], true]);
    expect(await edit('value')).toEqual([[], false]);
    await stage.ok(['deploy', bundle]);
    expect(await edit('wrong')).toEqual([['settings'], true]);
  });

  test.concurrent.each(MAIN_DEPLOYERS)(
    "of another writer gives way to the source's, under $title",
    async (deployer) => {
      const stage = await deployer.newStage();
      await deploy(stage, [web()]);
      const env = [
        { name: 'MODE', value: 'injected' },
        { name: 'OTHER', value: 'injected' },
      ];
      await api.patch(
        `${stage.url('deployments/web')}?fieldManager=operator`,
        { spec: web({ env }).spec },
        'strategic-merge',
      );
      const fromField = { name: 'MODE', valueFrom: { fieldRef: { apiVersion: 'v1', fieldPath: 'metadata.name' } } };
      await deploy(stage, [web({ env: [fromField] })]);
      expect(await envOf(stage)).toEqual([fromField, env[1]]);
    },
  );

  test.concurrent('that an injector has filled goes with its parent', async () => {
    const stage = new Stage();
    const definition = crd(stage.group);
    const url = `/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${definition.metadata.name}`;
    const webhook = { conversionReviewVersions: ['v1'], clientConfig: { url: 'https://127.0.0.1:1/' } };
    await deploy(stage, [
      { ...definition, spec: { ...definition.spec, conversion: { strategy: 'Webhook', webhook } } },
    ]);
    const caBundle = btoa(cluster.ca);
    await api.patch(`${url}?fieldManager=injector`, {
      spec: { conversion: { webhook: { clientConfig: { caBundle } } } },
    });
    await deploy(stage, [definition]);
    expect((await api.get(url)).spec.conversion).toEqual({ strategy: 'None' });
  });

  test.concurrent('that binds a claim stays, if someone has set it by hand', async () => {
    const stage = new Stage();
    await deploy(stage, [claim('data')]);
    await stage.kubectl('patch pvc data --patch {"spec":{"volumeName":"restored"}}');
    await deploy(stage, [{ ...claim('data'), metadata: { name: 'data', labels: { version: '2' } } }]);
    expect([(await stage.get('persistentvolumeclaims/data')).spec.volumeName, await driftIn(stage)]).toEqual([
      'restored',
      [],
    ]);
  });

  test.concurrent('that made a Service headless cannot go in place', async () => {
    const stage = new Stage();
    const plain = service('db');
    await deploy(stage, [{ ...plain, spec: { ...plain.spec, clusterIP: 'None' } }]);
    expect(await stage.deployFails([plain])).toMatch(/nothing was changed[^]*clusterIP.*waybill\/recreate/);
  });
});

for (const { title, programs, newStage } of MAIN_DEPLOYERS)
  clusterSuite(`a custom resource under ${title}`, programs, () => {
    const spec = (properties) => ({ type: 'object', properties: { spec: { type: 'object', properties } } });
    const size = { type: 'integer' };
    const widget = (stage, version, fields) => object(`${stage.group}/${version}`, 'Widget', 'a', { spec: fields });
    const specOf = async (stage) => (await stage.get('widgets/a', `${stage.group}/v1`)).spec;

    test.concurrent('moves to a version with a further field, and outlasts the end of its old one', async () => {
      const stage = await newStage();
      const definition = crd(stage.group, 'Widget', { versions: ['v1', 'v1beta1'], schema: spec({ size }) });
      definition.spec.versions[0].schema = {
        openAPIV3Schema: spec({ size, policy: { type: 'string', default: 'deny' } }),
      };
      const url = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';
      const writeAsOperator = () =>
        api.patch(`${stage.url('widgets/a', `${stage.group}/v1beta1`)}?fieldManager=operator`, {
          metadata: { labels: { seen: String(Date.now()) } },
        });
      await api.post(url, definition);
      await eventually(() => api.get(`/apis/${stage.group}/v1beta1/widgets`));
      await deploy(stage, [widget(stage, 'v1beta1', { size: 1 })]);
      await writeAsOperator();
      await deploy(stage, [widget(stage, 'v1', { size: 2 })]);
      expect(await specOf(stage)).toEqual({ size: 2, policy: 'deny' });

      await writeAsOperator();
      await api.patch(`${url}/${definition.metadata.name}`, {
        spec: { versions: definition.spec.versions.slice(0, 1) },
      });
      await eventually(async () => !(await api.get(`/apis/${stage.group}/v1beta1/widgets`)));
      await deploy(stage, [widget(stage, 'v1', { size: 3 })]);
      expect(await specOf(stage)).toEqual({ size: 3, policy: 'deny' });
    });

    test.concurrent('keeps a map that the source has emptied', async () => {
      const stage = await newStage();
      const definition = crd(stage.group, 'Widget', {
        schema: spec({ selfSigned: { type: 'object', properties: { size } } }),
      });
      await deploy(stage, [definition, widget(stage, 'v1', { selfSigned: { size: 1 } })]);
      await deploy(stage, [definition, widget(stage, 'v1', { selfSigned: {} })]);
      expect(await specOf(stage)).toEqual({ selfSigned: {} });
    });

    test.concurrent.each(['the same app', 'another app'])(
      'waits for a field that its CRD gains in %s',
      async (where) => {
        const stage = await newStage();
        const apps = (properties, fields) => {
          const [definition, resource] = [
            crd(stage.group, 'Widget', { schema: spec(properties) }),
            widget(stage, 'v1', fields),
          ];
          return where === 'the same app' ? [definition, resource] : { crds: [definition], web: [resource] };
        };
        await deploy(stage, apps({ size }, { size: 1 }));
        await deploy(stage, apps({ size, count: size }, { size: 1, count: 2 }));
        expect(await specOf(stage)).toEqual({ size: 1, count: 2 });
      },
    );
  });
