import { readFileSync } from 'node:fs';
import { config, configMap, crd, deployment, object, plainApp } from '../support/objects.js';
import { policy } from '../support/policies.js';
import { eventually } from '../support/servers.js';
import { api, clusterSuite, Stage } from '../support/stage.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const CHART = { 'web/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0\n' };
const chartApp = (more) => ({ render: [{ helm: { chart: 'web' } }], ...more });
const ifServed = (name, each) => `{{ if .Capabilities.APIVersions.Has "${name}" }}\n${JSON.stringify(each)}\n{{ end }}`;
const namesIn = ({ profiles }, app = 'web') =>
  profiles[0].apps
    .find(({ name }) => name === app)
    .objects.map(({ name }) => name)
    .sort();

clusterSuite('a chart that asks what the cluster serves', ['helm'], () => {
  test.concurrent('does not lose its custom resource in a takeover, and gets the answer from the facts', async () => {
    const stage = new Stage();
    const version = `${stage.group}/v1`;
    const definition = crd(stage.group);
    definition.spec.versions[0].schema.openAPIV3Schema = { type: 'object', properties: { size: { type: 'integer' } } };
    await api.post('/apis/apiextensions.k8s.io/v1/customresourcedefinitions', definition);
    const settings = (more) => ({
      'waybill.yaml': config({ namespace: stage.namespace, apps: { web: chartApp() }, ...more }),
    });
    const widget = (size) => ({
      'web/templates/widget.yaml': ifServed(version, object(version, 'Widget', 'monitor', { size })),
    });
    stage.write({ ...CHART, ...settings(), ...widget(1), 'web/templates/map.yaml': configMap('a') });
    const hasSchema = async () => (await api.get('/openapi/v3')).paths[`apis/${version}`];
    await eventually(hasSchema);
    await stage.helm('install web web --create-namespace');

    const { provenance } = await stage.ok('render --to blind.tgz');
    expect(provenance.apiAnswers).toMatchObject({ 'default/web': [{ api: version, served: false }] });
    expect(await stage.fails(1, 'deploy blind.tgz')).toMatch(
      /Widget .*monitor would be deleted, because chart web was rendered for a cluster without[^]*waybill facts/,
    );
    expect(await stage.get('widgets/monitor', version)).toBeDefined();

    await stage.ok('facts --to clusters/test.json');
    stage.write(settings({ cluster: 'clusters/test.json' }));
    expect(namesIn(await stage.ok('render --to informed.tgz'))).toEqual(['a', 'monitor']);
    expect((await stage.run('deploy informed.tgz')).stderr).not.toMatch(/warning|error/);
    expect(await stage.get('widgets/monitor', version)).toBeDefined();
    expect(await stage.write(widget('large')).fails(2, 'render')).toMatch(
      /widget.yaml: Widget "monitor": size must be a whole number/,
    );
  });

  test.concurrent('is deployed with a warning where a wrong answer deletes nothing', async () => {
    const stage = new Stage({ ...CHART, 'web/templates/map.yaml': ifServed('absent.example.com/v1', configMap('a')) });
    const app = { render: [{ helm: { chart: 'web', apiVersions: ['absent.example.com/v1'] } }], deploy: { apply: {} } };
    await stage.write({ 'waybill.yaml': config({ namespace: stage.namespace, apps: { web: app } }) }).ok('render');
    expect(await stage.fails(0, 'deploy shop.waybill.tgz')).toMatch(
      /warning: web: chart web was rendered for a cluster with absent.example.com\/v1, which this one lacks/,
    );
  });

  test.concurrent('a deploy loads no schemas and no CEL, not even for a bundle that has policies', async () => {
    const stage = new Stage({ 'policy.yaml': policy('p', { validations: ['true'] }) });
    const bundle = await stage.bundle([deployment('web')], { checks: [{ policy: { paths: ['../policy.yaml'] } }] });
    /** Which of some texts are in the code that a command has loaded. */
    const loadedBy = async (args, folder) => {
      await stage.ok(args, { env: { NODE_V8_COVERAGE: stage.path(folder) } });
      const urls = stage
        .list(folder)
        .flatMap((name) => JSON.parse(stage.read(`${folder}/${name}`)).result.map(({ url }) => url));
      const code = urls.filter((url) => url.startsWith('file:')).map((url) => readFileSync(new URL(url), 'utf8'));
      return ['core.v1.PodSpec', 'no such overload', 'is not a known field'].filter((text) =>
        code.some((each) => each.includes(text)),
      );
    };
    expect(await loadedBy('render v1', '../render')).toHaveLength(3);
    expect(await loadedBy(['deploy', bundle], '../deploy')).toEqual([]);
    expect(await stage.fails(0, 'diff v1/web.yaml --config v1/waybill.yaml')).toMatch(/Only a render runs checks/);
  });
});

suite('without facts', ['helm', 'helm3'], () => {
  const templates = Object.fromEntries(
    Object.entries({
      registration: 'apiregistration.k8s.io/v1',
      kind: 'apps/v1/Deployment',
      removed: 'policy/v1beta1',
      needed: 'needed.example.com/v1/Widget',
      own: 'own.example.com/v1',
      unrelated: 'unrelated.example.com/v1',
    }).map(([name, asked]) => [`web/templates/${name}.yaml`, ifServed(asked, configMap(name))]),
  );

  test.concurrent.each(['helm', 'helm3'])(
    '%s tells a chart of a bare cluster, its own CRDs and those that it needs',
    async (helm) => {
      const space = new Workspace({
        ...CHART,
        ...templates,
        'web/crds/own.yaml': crd('own.example.com'),
        'needed.yaml': crd('needed.example.com'),
        'unrelated.yaml': crd('unrelated.example.com'),
        'waybill.yaml': config({
          apps: {
            web: chartApp({ needs: ['needed'] }),
            needed: plainApp('needed.yaml'),
            unrelated: plainApp('unrelated.yaml'),
          },
        }),
      });
      Stage.prototype.prefer.call(space, helm);
      const expected = ['kind', 'needed', 'own', 'registration', 'widgets.own.example.com'];
      expect(namesIn(await space.ok('render'))).toEqual(expected);
      // Neither the cache nor a render of one app may give another answer.
      space.write({ 'needed.yaml': crd('needed.example.com', 'Gadget') });
      expect(namesIn(await space.ok('render --app web'))).toEqual(expected.filter((name) => name !== 'needed'));
    },
  );
});
