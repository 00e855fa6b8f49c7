import { configMap, deployment, httpRoute, object, secret, service, template } from '../support/objects.js';
import { clusterSuite, Stage } from '../support/stage.js';

/** Credentials with some rules, or with the built-in `view` role, in the stage's namespace. */
async function userWith(stage, rules) {
  const metadata = { name: 'user' };
  if (rules)
    await stage.kubectl('create -f -', { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'Role', metadata, rules });
  const role = rules ? '--role user' : '--clusterrole system:aggregate-to-view';
  await stage.kubectl('create serviceaccount user');
  await stage.kubectl(`create rolebinding user ${role} --serviceaccount ${stage.namespace}:user`);
  return stage.using({ user: { token: (await stage.kubectl('create token user')).trim() } });
}

const READS_ALL = [{ apiGroups: ['*'], resources: ['*'], verbs: ['get', 'list', 'watch'] }];

/** It has much that the server fills in, drops or spells otherwise. */
function web(image, more = []) {
  const env = [
    { name: 'POD', valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } },
    { name: 'EMPTY', value: '' },
    ...more,
  ];
  const container = { env, resources: { limits: { cpu: 0.5, memory: '1024Mi' } }, ports: [{ containerPort: 8080 }] };
  return deployment('web', '', { replicas: 0, template: template('web', image, { container, hostNetwork: false }) });
}
const policy = object('networking.k8s.io/v1', 'NetworkPolicy', 'web', {
  spec: { podSelector: {}, ingress: [{ ports: [{ port: 80 }] }] },
});
const shared = [service('web'), policy, secret('db', { password: 'canary-value' })];

const actionsOf = ({ changes }) =>
  changes.map(({ action, object }) => `${action} ${object.kind} ${object.name}`).sort();

clusterSuite('a diff with credentials that can only read', ['helm'], () => {
  describe.each(['apply', 'helm'])('of an app with the %s deployer', (deployer) => {
    test.concurrent.each([
      ['everything', READS_ALL],
      ['no Secrets', undefined],
    ])('and %s has the changes that a deploy would make', async (_, rules) => {
      const stage = new Stage();
      stage.everyApp = { deploy: { [deployer]: {} } };
      const same = await stage.bundle([
        web('web:1', [{ name: 'OLD', value: '1' }]),
        configMap('old'),
        configMap('a'),
        ...shared,
      ]);
      await stage.ok(['deploy', same]);
      const user = await userWith(stage, rules);
      await stage.kubectl('label networkpolicy/web deployment/web team=shop');
      expect(await stage.ok(['diff', same, '--exit-code'], user)).toMatchObject({ changed: false });

      await stage.patch('configmaps/a', { data: { key: 'edited' } });
      const next = await stage.bundle([web('web:2'), configMap('new'), configMap('a'), ...shared]);
      const [exact, { code, json, output }] = await Promise.all([
        stage.ok(['diff', next]),
        stage.run(['diff', next, '--exit-code', '--json'], user),
      ]);
      expect([code, actionsOf(json)]).toEqual([3, actionsOf(exact)]);
      expect(actionsOf(json)).toHaveLength(4);
      expect(output).toMatch(/warning: .*could not ask the server for a dry run/);
      expect(output).not.toContain('canary-value');
      const diffOf = ({ changes }) => changes.find(({ object }) => object.kind === 'Deployment').diff;
      if (rules) expect([diffOf(json), json.plan]).toEqual([diffOf(exact), exact.plan]);
      else expect([json.plan, output]).toEqual([undefined, expect.stringMatching(/Not compared.*Secret \S+db/)]);
      expect(diffOf(json)).toMatch(/^- +- name: OLD[^]*^\+ +image: web:2/m);
    });
  });

  test.concurrent('works before the first deploy, and sees a field that has left a custom resource', async () => {
    const stage = new Stage();
    await stage.createNamespace();
    const user = await userWith(stage, READS_ALL);
    const route = (weight) => {
      const each = httpRoute('web', stage.host);
      each.spec.rules[0].backendRefs[0].weight = weight;
      return stage.bundle({ web: { health: false, objects: [each] } });
    };
    const first = await route(5);
    expect(actionsOf(await stage.ok(['diff', first], user))).toEqual(['create HTTPRoute web']);
    await stage.ok(['deploy', first]);
    const { changes } = await stage.ok(['diff', await route(undefined)], user);
    expect(changes[0].diff.match(/^[-+].*/gm)).toEqual([expect.stringMatching(/^- +weight: 5/)]);
  });

  test.concurrent('shows no supplied secret that a live object holds', async () => {
    const stage = new Stage({}, { WAYBILL_SECRET_DB: 'canary-value' });
    const objects = ['changed', 'removed'].map((name) => configMap(name, { key: '${secret:DB}' }));
    await stage.ok(['deploy', await stage.bundle(objects, { secrets: { supplied: ['DB'] } })]);
    delete stage.env.WAYBILL_SECRET_DB;
    const { json, output } = await stage.run(
      ['diff', await stage.bundle([configMap('changed')]), '--json'],
      await userWith(stage),
    );
    expect(actionsOf(json)).toEqual(['delete ConfigMap removed', 'update ConfigMap changed']);
    expect(output).not.toContain('canary-value');
  });

  test.concurrent('still fails for a right that a deploy lacks, and with no rights at all', async () => {
    const [stage, other] = [new Stage(), new Stage()];
    await Promise.all([stage.deploy([configMap('a')]), other.deploy([configMap('a')])]);
    const locks = { apiGroups: ['coordination.k8s.io'], resources: ['leases'], verbs: ['*'] };
    const diff = async (each, rules) =>
      each.fails(1, ['diff', await each.bundle([configMap('a', { key: '2' })])], await userWith(each, rules));
    expect(await diff(stage, [...READS_ALL, locks])).toMatch(/cannot patch resource "configmaps"/);
    expect(await diff(other, [locks])).toMatch(/can read neither the ledger nor ConfigMap/);
  });
});
