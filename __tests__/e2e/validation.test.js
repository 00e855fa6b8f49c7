import { config, configMap, deployment, object, plainApp } from '../support/objects.js';
import { Workspace } from '../support/workspace.js';

const STORES = {
  anyOf: [{ required: ['s3'] }, { required: ['gcs'] }],
  errorMessage: 'Configure at least one persistent store.',
};
const scripted = (level) => ({
  render: [{ script: { path: 'a.js', valuesFiles: ['values.yaml'], schemas: [{ path: 'schema.json', level }] } }],
});
const FILES = {
  'a.js': `export default () => [${JSON.stringify(configMap('made'))}];`,
  'values.yaml': 'name: shop\nport: high\nstorage:\n  local: true\n',
  'schema.json': { properties: { port: { type: 'integer' }, storage: STORES } },
};

test('all findings come in one report, each at its place', async () => {
  const web = deployment('web', 'web:1', {}, { labels: { 'bad key': 'x', version: 1.2 } });
  web.spec.template.spec.containers[0].env = [{ name: 'DEBUG', value: true }];
  const space = new Workspace({
    ...FILES,
    'waybill.yaml': config({ kubeVersion: '1.25', apps: { made: scripted(), plain: plainApp('plain') } }),
    'plain/a.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: Upper\ndata:\n  port: 8080\n',
    'plain/b.yaml': [
      web,
      configMap('large', { key: 'x'.repeat(2 ** 20 + 1) }),
      object('batch/v1beta1', 'CronJob', 'old'),
      object('autoscaling/v2beta2', 'HorizontalPodAutoscaler', 'still'),
    ],
  });
  const { code, stdout } = await space.action({ mode: 'render' });
  expect([code, ...stdout.match(/^::error .*/gm)]).toEqual([
    2,
    ...[
      /file=values.yaml,line=2::.*values.port must be integer/,
      /file=values.yaml,line=3::.*: Configure at least one persistent store.$/,
      /file=plain\/a.yaml,line=4::.*invalid name/,
      /file=plain\/a.yaml,line=6::.*needs text at data.port/,
      /invalid entry "bad key"/,
      /needs text at metadata.labels.version/,
      /needs text at spec.template.spec.containers\[0\].env\[0\].value/,
      /"large" holds more than 1 MiB/,
      /batch\/v1beta1, which Kubernetes 1.25 removed. Use batch\/v1/,
    ].map((pattern) => expect.stringMatching(pattern)),
  ]);
});

test('a schema at warning level fails only with --strict, also when the app comes from the cache', async () => {
  const space = new Workspace({ ...FILES, 'waybill.yaml': config({ apps: { made: scripted('warning') } }) });
  expect(await space.fails(0, 'render')).toMatch(/^warning: values.yaml:3: Configure/m);
  expect(await space.fails(2, 'render --strict')).toMatch(/^error: values.yaml:3: Configure/m);
});
