import { readFileSync } from 'node:fs';
import { startApiProxy } from '../support/api-proxy.js';
import { configMap, object, secret } from '../support/objects.js';
import { cluster, clusterSuite, Stage } from '../support/stage.js';

const chart = (template) => ({
  'chart/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0\n',
  'chart/templates/a.yaml': `apiVersion: v1\n${template}\n`,
});

clusterSuite('secret values', ['helm'], () => {
  test.concurrent.each(['ConfigMap', 'Secret'])("in a %s's annotation are not shown", async (kind) => {
    const stage = new Stage(
      chart(`kind: ${kind}\nmetadata: {name: a, annotations: {note: {{ quote .Values.password }} }}`),
    );
    await stage.ok(`render chart --namespace ${stage.namespace} --set password=pin7 --to a.tgz`);
    for (const command of ['diff a.tgz', 'inspect a.tgz --objects'])
      expect((await stage.run(command)).output).toMatch(/note: "?\(hidden\)/);
  });

  test.concurrent('that kubectl echoes with escapes reach no log, summary or result file', async () => {
    const stage = Object.assign(new Stage(), { everyApp: { deploy: { kubectl: {} } } });
    const version = (n) => [configMap('private', { password: `canary&"<é>"\\sparrow${n}` })];
    const marked = { secrets: { include: ['ConfigMap/private'] } };
    await stage.ok(['deploy', await stage.bundle(version(1), marked)]);
    const proxy = await startApiProxy(cluster, ({ url, writes }) =>
      writes && url.includes('/private?fieldManager=kubectl') ? { status: 403 } : undefined,
    );
    const { env } = stage.using({ cluster: { server: proxy.server } });
    const bundle = await stage.bundle(version(2), marked);
    const { code, output, summary, outputs } = await stage.action({ mode: 'deploy', bundle }, env).finally(proxy.close);
    expect([code, output]).toEqual([1, expect.stringMatching(/when applying patch[^]*password\W+\*\*\*/)]);
    expect(output + summary + readFileSync(outputs['result-file'], 'utf8')).not.toMatch(/canary|sparrow/);
  });

  test.concurrent('that are plain words leave names and grants in a diff as they are', async () => {
    const stage = new Stage();
    const roleRef = { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'cluster-admin' };
    const grant = object('rbac.authorization.k8s.io/v1', 'RoleBinding', 'grant', { roleRef });
    const { stdout } = await stage.run([
      'diff',
      await stage.bundle([secret('db', { 'admin-password': 'admin' }), grant]),
    ]);
    expect(stdout).toMatch(/name: cluster-admin/);
    expect(stdout).toMatch(/admin-password: "\(hidden\)"/);
  });

  test.concurrent.each(['*zq', '&zq [*zq]', '!!int zq\\,zq', '\\{\\{zq}}', 'ab,zq', 'a,b[zq]=1'])(
    "such as %s are not quoted by Helm's parsers",
    async (value) => {
      const stage = new Stage(chart('kind: Secret\nmetadata: {name: a}\nstringData:\n  a: {{ .Values.pin }}'));
      const { code, output } = await stage.run(['render', 'chart', '--set', `pin=${value}`]);
      expect([code > 0, output]).toEqual([true, expect.stringMatching(/\*\*\*[^]*("quote"|a comma)/)]);
      expect(output).not.toContain('zq');
    },
  );

  test.concurrent.each([
    ['stringData: pin:canary', 2, /a.yaml:4: .* needs a map/],
    ['data: [canary]', 2, /a.yaml:4: .* needs a map/],
    ['stringdata: {pin: canary}', 2, /a.yaml:4: .* Did you mean "stringData"/],
    ['values: {pin: canary}', 0, /not cached/],
  ])('in a Secret with "%s" are not cached or shown', async (line, expected, message) => {
    const stage = new Stage({ 'plain/a.yaml': `apiVersion: v1\nkind: Secret\nmetadata: {name: a}\n${line}\n` });
    const { code, output } = await stage.run('render plain');
    expect([code, output]).toEqual([expected, expect.stringMatching(message)]);
    expect(output + stage.list('../home').map((file) => stage.read(`../home/${file}`))).not.toContain('canary');
  });
});
