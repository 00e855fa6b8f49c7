import { stringify } from 'yaml';
import { kubeconfigFor } from '../support/cluster/index.js';
import { echoChart } from '../support/helmfile.js';
import { configMap, deployment, LISTENS, template } from '../support/objects.js';
import { cluster, clusterSuite, Stage } from '../support/stage.js';

/** Its current context leads nowhere, and `name` to the cluster. */
function withContext(stage, name) {
  const kubeconfig = kubeconfigFor(cluster);
  kubeconfig.contexts = [
    { name, context: { cluster: 'test', user: 'test' } },
    { name: 'test', context: { cluster: 'nowhere', user: 'test' } },
  ];
  return { env: { KUBECONFIG: stage.write({ [`../${name}`]: kubeconfig }).path(`../${name}`) } };
}

clusterSuite("a profile's context", ['helm', 'helmfile'], () => {
  const SOURCES = {
    'waybill.yaml': (namespace) => ({
      ...{ apiVersion: 'waybill/v1', kind: 'Config', namespace },
      apps: { web: { render: [{ helm: { chart: 'echo' } }] } },
      profiles: { default: { context: 'prod' } },
    }),
    'helmfile.yaml': (namespace) => ({
      helmDefaults: { kubeContext: 'prod' },
      releases: [{ name: 'web', namespace, chart: './echo' }],
    }),
    'skaffold.yaml': (namespace) => ({
      ...{ apiVersion: 'skaffold/v4beta11', kind: 'Config' },
      deploy: { kubeContext: 'prod', helm: { releases: [{ name: 'web', namespace, chartPath: 'echo' }] } },
    }),
  };

  test.concurrent.each(Object.keys(SOURCES))('from %s is used, and only --context chooses another', async (file) => {
    const stage = new Stage(echoChart());
    await stage.write({ [file]: stringify(SOURCES[file](stage.namespace)) }).ok(`render ${file} --name shop --strict`);
    for (const command of ['deploy', 'diff'])
      expect(await stage.fails(2, `${command} shop.waybill.tgz`)).toMatch(
        /is for context "prod", which the kubeconfig lacks/,
      );
    expect(await stage.value('web')).toBeUndefined();
    await stage.ok('deploy shop.waybill.tgz --context test');

    const { rollbackCommand } = await stage.ok(`run ${file} --name shop --set key=new`, withContext(stage, 'prod'));
    expect([await stage.value('web'), rollbackCommand]).toEqual([
      expect.stringContaining('new'),
      expect.stringContaining('--context prod'),
    ]);
  });
});

clusterSuite('a helmfile in a cluster', ['helm', 'helmfile'], () => {
  test.concurrent('keeps its home, history and freeze while releases come and go', async () => {
    const stage = new Stage(echoChart());
    const name = stage.namespace;
    const [web, far] = [
      ['web', name],
      ['far', `${name}-far`],
    ].map(([app, namespace]) => ({ name: app, namespace, chart: './echo' }));
    const run = (releases, ...args) => (
      stage.write({ 'helmfile.yaml': stringify({ releases }) }),
      ['run', '--name', name, ...args]
    );
    await stage.ok(run([web]));
    await stage.ok(['freeze', name, '--namespace', name, '--reason', 'Incident']);
    expect(await stage.fails(4, run([far, web], '--adopt'))).toContain('Incident');
    await stage.ok(['unfreeze', name, '--namespace', name]);

    expect(await stage.ok(run([far, web], '--app', 'far'))).toMatchObject({ namespace: name, revision: 2 });
    expect(await stage.ok(run([far]))).toMatchObject({ namespace: name, revision: 3, counts: { pruned: 1 } });
    await stage.ok(['rollback', name, '--namespace', name]);
    expect(await stage.value('web')).toBeDefined();
    // The same helmfile for other namespaces is another release.
    expect(await stage.ok(run([{ ...web, namespace: `${name}-dev` }]))).toMatchObject({
      namespace: `${name}-dev`,
      revision: 1,
    });
  });

  test.concurrent('rolls back the failed release that is atomic, and no other', async () => {
    // With no window and no probe, a container that crashes may be seen while it runs, and so is ready.
    const pods = template('{{ .Release.Name }}', 'web:{{ .Values.tag }}', { container: { readinessProbe: LISTENS } });
    const stage = new Stage({
      'app/Chart.yaml': 'apiVersion: v2\nname: app\nversion: 1.0.0',
      'app/templates/all.yaml': [
        deployment('{{ .Release.Name }}', '', { template: pods }),
        configMap('{{ .Release.Name }}', { key: 'v{{ .Values.tag }}' }),
      ],
    });
    const run = (tags) => {
      const releases = Object.entries(tags).map(([name, tag]) => ({
        name,
        namespace: stage.namespace,
        chart: './app',
        atomic: name !== 'plain',
        values: [{ tag }],
      }));
      return stage.write({ 'helmfile.yaml': stringify({ releases }) }).run('run --name shop --grace 1s');
    };
    expect((await run({ atomic: '1', good: '1', plain: '1' })).code).toBe(0);
    expect((await run({ atomic: 'crash', good: '2', plain: 'crash', first: 'crash' })).code).toBe(1);
    expect(await Promise.all(['atomic', 'good', 'plain', 'first'].map((name) => stage.value(name)))).toEqual([
      'v1',
      'v2',
      'vcrash',
      undefined,
    ]);
    expect(await stage.helm('list --short')).toBe('atomic\ngood\nplain\n');
  });
});
