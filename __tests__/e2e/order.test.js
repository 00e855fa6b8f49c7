import { randomBytes, randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { startApiProxy } from '../support/api-proxy.js';
import { MAIN_DEPLOYERS } from '../support/deployers.js';
import { claim, configMap, crd, deployment, hook, mounting, object, service, template } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';

const idle = (name, image, pod) => deployment(name, '', { replicas: 0, template: template(name, image, pod) });
const quota = (services) => object('v1', 'ResourceQuota', 'limits', { spec: { hard: { services } } });

function withNodePort(name, nodePort) {
  const { spec, ...rest } = service(name);
  return { ...rest, spec: { ...spec, type: 'NodePort', ports: [{ port: 80, nodePort }] } };
}

/** Stands in for an operator, which finishes its work on a widget only while its Deployment exists. */
async function finalize(stage, alsoNeeds = () => true) {
  const [url, version] = ['widgets/a', `${stage.group}/v1`];
  await eventually(async () => (await stage.get(url, version)).metadata.deletionTimestamp);
  // A prune that does not wait would be done by then.
  await setTimeout(500);
  const isReady = Boolean((await stage.get('deployments/operator')) && (await alsoNeeds()));
  await stage.patch(url, { metadata: { finalizers: null } }, version);
  return isReady;
}

const widget = (stage) =>
  object(`${stage.group}/v1`, 'Widget', 'a', { metadata: { finalizers: ['example.com/operator'] } });

for (const { title, programs, newStage } of MAIN_DEPLOYERS)
  clusterSuite(`the order of a deploy under ${title}`, programs, () => {
    test.concurrent('a quota that is raised makes room, unless it is still too small', async () => {
      const stage = await newStage();
      const used = (services) =>
        eventually(async () => (await stage.get('resourcequotas/limits')).status.used.services === services);
      await stage.deploy([quota('1')]);
      await used('0');
      await stage.deploy([quota('1'), service('a')]);
      await used('1');
      expect(await stage.deployFails([quota('0'), service('a'), service('b')])).toMatch(/nothing was changed/);
      await stage.deploy([quota('2'), service('a'), service('b')]);
      expect(await stage.names('services')).toEqual(['a', 'b']);
    });

    test.concurrent.each(['LimitRange', 'policy'])('a %s that is loosened makes room', async (gate) => {
      const stage = await newStage();
      const ADMISSION = 'admissionregistration.k8s.io/v1';
      const limit = (size) => [
        object('v1', 'LimitRange', 'sizes', {
          spec: { limits: [{ type: 'PersistentVolumeClaim', max: { storage: size } }] },
        }),
      ];
      const resourceRules = [
        { apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['persistentvolumeclaims'] },
      ];
      const namespaceSelector = { matchLabels: { 'kubernetes.io/metadata.name': stage.namespace } };
      const policy = (size) => [
        object(ADMISSION, 'ValidatingAdmissionPolicy', stage.namespace, {
          spec: {
            matchConstraints: { namespaceSelector, resourceRules },
            validations: [{ expression: String(size === '2Gi') }],
          },
        }),
        object(ADMISSION, 'ValidatingAdmissionPolicyBinding', stage.namespace, {
          spec: { policyName: stage.namespace, validationActions: ['Deny'] },
        }),
      ];
      const allowing = gate === 'policy' ? policy : limit;
      await stage.deploy(allowing('1Mi'));
      const isRefused = () =>
        api.post(`${stage.url('persistentvolumeclaims')}?dryRun=All`, claim('data')).then(
          () => false,
          () => true,
        );
      await eventually(isRefused);
      await stage.deploy([...allowing('2Gi'), claim('data')], '--no-wait');
      expect(await stage.names('persistentvolumeclaims')).toEqual(['data']);
    });

    test.concurrent('a node port moves between Services, but not from one that is pruned', async () => {
      const stage = await newStage();
      // The server hands out these only when all others are taken.
      const port = 30_000 + MAIN_DEPLOYERS.findIndex((each) => each.title === title) * 10 + randomInt(10);
      await stage.deploy([withNodePort('earlier', port)]);
      expect(await stage.deployFails([withNodePort('later', port)])).toMatch(
        /nothing was changed[^]*Service \S+\/earlier is in its way.*Keep the old name/,
      );
      await stage.deploy([service('earlier'), withNodePort('later', port)]);
      expect((await stage.get('services/later')).spec.ports[0].nodePort).toBe(port);
    });

    test.concurrent.each([
      ['the same app', []],
      ['another app', []],
      ['the same app', ['--no-wait']],
      ['another app', ['--no-wait']],
    ])('a custom resource goes before its operator in %s, with %j', async (where, flags) => {
      const stage = await newStage();
      const operator = [crd(stage.group), idle('operator', 'web:1')];
      await stage.deploy(where === 'the same app' ? [...operator, widget(stage)] : { operator, web: [widget(stage)] });
      const [, hadOperator] = await Promise.all([stage.ok(stage.release('delete', ...flags)), finalize(stage)]);
      expect([hadOperator, await stage.names('deployments')]).toEqual([true, []]);
    });
  });

clusterSuite("an app's own webhook that is down", [], () => {
  test.concurrent(
    'holds back its ConfigMap and the users of that, and not the Deployment that repairs it',
    async () => {
      const stage = new Stage();
      const name = `guard.${stage.group}`;
      const clientConfig = { service: { name: 'guard', namespace: stage.namespace } };
      const webhooks = [{ name, clientConfig, admissionReviewVersions: ['v1'], sideEffects: 'None' }];
      const version = (n) => [
        ...[configMap('settings', { key: String(n) }), service('guard')],
        ...['guard', 'web'].map((each) => idle(each, `web:${n}`, mounting('settings'))),
        object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', stage.namespace, { webhooks }),
      ];
      await stage.deploy(version(1));
      const written = [];
      const body = JSON.stringify({ kind: 'Status', message: `failed calling webhook "${name}": no endpoints` });
      const proxy = await startApiProxy(cluster, ({ method, writes, url }) => {
        const [, target] = /\/(?:configmaps|deployments)\/(settings|guard|web)\?/.exec(url) ?? [];
        if (target === 'settings' && method === 'PATCH' && !written.includes('guard')) return { status: 500, body };
        if (target && writes) written.push(target);
      });
      const options = stage.using({ cluster: { server: proxy.server } });
      await stage.ok(['deploy', await stage.bundle(version(2))], options).finally(proxy.close);
      expect(written).toEqual(['guard', 'settings', 'web']);
    },
  );
});

clusterSuite('an app under Helm', ['helm'], () => {
  const helmStage = () => Object.assign(new Stage(), { everyApp: { deploy: { helm: {} } } });
  const tables = (count) =>
    Array.from({ length: count }, (_, n) => configMap(`table-${n}`, { rows: randomBytes(150_000).toString('hex') }));

  test.concurrent("may fill Helm's record, and is refused at render if it is larger", async () => {
    const stage = helmStage();
    expect((await stage.deploy(tables(4))).counts.created).toBe(4);
    await expect(stage.bundle(tables(5))).rejects.toThrow(/App "web" is too large for Helm's record/);
  });

  test.concurrent('is deployed and deleted although its record names an API that is gone', async () => {
    const stage = helmStage();
    const url = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';
    for (const kind of ['Widget', 'Gadget']) await api.post(url, crd(stage.group, kind));
    const remove = async (plural) => {
      await api.delete(`${url}/${plural}.${stage.group}`);
      await eventually(async () => !(await api.get(`${url}/${plural}.${stage.group}`)));
    };
    const [first, second] = ['Widget', 'Gadget'].map((kind) => object(`${stage.group}/v1`, kind, 'a'));
    await stage.deploy([first, second, configMap('settings')]);
    await remove('widgets');
    await stage.deploy([second, configMap('settings', { key: '2' })]);
    await remove('gadgets');
    await stage.ok(stage.release('delete'));
    expect((await stage.get('secrets')).items).toEqual([]);
  });

  test.concurrent(
    'runs its pre-delete hook before its custom resources go, and its post-delete hook last',
    async () => {
      const stage = helmStage();
      const hooks = [hook('early', 'pre-delete'), hook('late', 'post-delete')];
      await stage.deploy([crd(stage.group), idle('operator', 'web:1'), widget(stage), ...hooks]);
      const phaseOf = async (name) => (await stage.get(`pods/${name}`))?.status.phase;
      const isBetween = async () => (await phaseOf('early')) === 'Succeeded' && !(await phaseOf('late'));
      const [, wasBetween] = await Promise.all([stage.ok(stage.release('delete')), finalize(stage, isBetween)]);
      expect([wasBetween, await phaseOf('late'), (await stage.get('secrets')).items]).toEqual([true, 'Succeeded', []]);
    },
  );

  test.concurrent.each([undefined, 'run'])(
    'keeps an object that becomes a hook and plain again, with hooks: %s',
    async (hooks) => {
      const stage = helmStage();
      const version = (n, annotations) => ({
        web: {
          hooks,
          objects: [
            configMap('settings', { key: String(n) }),
            configMap('moving', { key: String(n) }, { annotations }),
          ],
        },
      });
      const asHook = { 'helm.sh/hook': 'pre-install,pre-upgrade' };
      await stage.deploy(version(1));
      expect((await stage.deploy(version(2, asHook))).counts.pruned).toBe(0);
      const { data, metadata } = await stage.get('configmaps/moving');
      expect([data.key, metadata.annotations]).toEqual(['2', asHook]);
      await stage.deploy(version(3));
      const plain = await stage.get('configmaps/moving');
      expect([plain.data.key, plain.metadata.annotations['helm.sh/hook']]).toEqual(['3', undefined]);
    },
  );
});
