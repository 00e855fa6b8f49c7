import { cpSync } from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv';
import { parse } from 'yaml';
import { ROOT } from '../../scripts/programs.js';
import { runWorkflow } from '../support/act.js';
import { configMap, deployment } from '../support/objects.js';
import { cluster, clusterSuite, Stage } from '../support/stage.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const WORKFLOW = '.github/workflows/waybill.yml';
const contents = ({ profiles }) =>
  Object.fromEntries(
    profiles.map(({ name, apps }) => [
      name,
      apps.map((app) => `${app.name} ${app.deployer} ${app.objects.map((each) => each.name)}`),
    ]),
  );

suite('init', ['helm', 'kustomize', 'kubectl', 'actionlint', 'zizmor'], () => {
  test.concurrent('makes apps of charts, overlays and manifests, and profiles of their environments', async () => {
    const space = new Workspace({
      'web/base/kustomization.yaml': { resources: ['a.yaml'] },
      'web/base/a.yaml': configMap('web'),
      'web/overlays/production/kustomization.yaml': { resources: ['../../base'], namePrefix: 'p-', namespace: 'live' },
      'web/overlays/staging/kustomization.yaml': { resources: ['../../base'], namePrefix: 's-' },
      'charts/queue/values-staging.yaml': {},
      'k8s/a.yaml': configMap('plain'),
      'compose.yaml': { services: {} },
    });
    cpSync(path.join(ROOT, '__tests__/fixtures/charts/queue'), space.path('charts/queue'), { recursive: true });
    expect((await space.ok('init')).written).toEqual(['waybill.yaml', WORKFLOW]);
    expect(contents(await space.ok('render'))).toEqual({
      staging: [expect.stringMatching(/^queue helm \w/), 'web apply s-web', 'k8s apply plain'],
      production: [expect.stringMatching(/^queue helm \w/), 'web apply p-web', 'k8s apply plain'],
    });
    await space.exec('actionlint', [WORKFLOW]);
    await space.exec('zizmor', ['--offline', '--config', path.join(ROOT, '.github/zizmor.yml'), WORKFLOW]);
    expect(parse(space.read(WORKFLOW)).jobs['deploy-production'].needs).toEqual(['render', 'deploy-staging']);

    expect(space.read('waybill.yaml')).toMatch(
      /^# yaml-language-server: \$schema=https:.*\/schema\/waybill.schema.json\n/,
    );
    const isValid = new Ajv({ strict: false, logger: false }).compile(
      JSON.parse(space.read(path.join(ROOT, 'schema/waybill.schema.json'))),
    );
    const config = parse(space.read('waybill.yaml'));
    expect([isValid(config), isValid({ ...config, ap: 1 })]).toEqual([true, false]);
    expect(config.secrets).toEqual({ drawAtDeploy: true });
  });

  test.concurrent('turns a Skaffold config into one that renders the same objects', async () => {
    const head = { apiVersion: 'skaffold/v4beta11', kind: 'Config' };
    const release = {
      name: 'api',
      chartPath: 'chart',
      setValues: { on: 'a\\,b' },
      setValueTemplates: { image: '{{.IMAGE_FULLY_QUALIFIED}}' },
    };
    const space = new Workspace({
      'skaffold.yaml': {
        ...head,
        requires: [{ path: 'api' }],
        manifests: { rawYaml: ['a.yaml'] },
        profiles: [{ name: 'prod', manifests: { rawYaml: ['b.yaml'] } }, { name: 'gcb' }],
      },
      'a.yaml': configMap('a'),
      'b.yaml': configMap('b'),
      'api/skaffold.yaml': {
        ...head,
        build: { artifacts: [{ image: 'api' }] },
        deploy: { helm: { releases: [release] } },
      },
      'api/chart/Chart.yaml': 'apiVersion: v2\nname: api\nversion: 1.0.0\n',
      'api/chart/templates/a.yaml': deployment(
        'api',
        '{{ .Values.image }}',
        {},
        { annotations: { on: '{{ .Values.on }}' } },
      ),
    });
    expect((await space.ok('init')).profiles).toEqual(['default', 'prod']);
    for (const source of ['waybill', 'skaffold'])
      await space.ok(`render ${source}.yaml --profile prod --image api=api:2 --to ${source}.tgz`);
    expect(await space.ok('diff waybill.tgz --against skaffold.tgz')).toMatchObject({
      changed: false,
      counts: { unchanged: 2 },
    });
  });

  test.concurrent('overwrites nothing, and writes nothing where there is nothing to deploy', async () => {
    const space = new Workspace();
    expect(await space.fails(2, 'init')).toMatch(/has no chart, kustomization/);
    expect(space.list()).toEqual([]);
    await space.write({ 'a.yaml': configMap('a'), [WORKFLOW]: 'mine' }).ok('init');
    const edited = `${space.read('waybill.yaml')}# mine\n`;
    expect((await space.write({ 'waybill.yaml': edited }).ok('init')).written).toEqual([]);
    expect([space.read('waybill.yaml'), space.read(WORKFLOW)]).toEqual([edited, 'mine']);
  });
});

clusterSuite("init's workflow", ['act', 'node24', 'git', 'kustomize'], () => {
  test('deploys under act', async () => {
    const stage = new Stage({ 'a.yaml': configMap('a') });
    await stage
      .write({
        'overlays/staging/kustomization.yaml': { namespace: stage.namespace, resources: ['b.yaml'] },
        'overlays/staging/b.yaml': configMap('b'),
      })
      .ok('init');
    const { code, output } = await runWorkflow(stage, WORKFLOW, {
      secrets: { KUBECONFIG: btoa(stage.read(cluster.kubeconfig)) },
    });
    expect(code ? output : code).toBe(0);
    expect(await stage.names('configmaps')).toEqual(['a', 'b']);
  });
});
