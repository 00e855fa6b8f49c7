import { config, configMap, deployment, plainApp, secret } from '../support/objects.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const filesIn = (space) => JSON.parse(space.read('out/waybill.json')).profiles.default.apps.web.files;

test('a step that would drop all objects so far has to say so', async () => {
  const app = (output) => ({
    render: [{ manifests: { paths: ['a.yaml'] } }, { command: { run: ['cat', 'b.yaml'], inputs: ['b.yaml'], output } }],
  });
  const space = new Workspace({
    'a.yaml': configMap('a'),
    'b.yaml': deployment('b'),
    'waybill.yaml': config({ apps: { web: app() } }),
  });
  expect(await space.fails(2, 'render')).toMatch(/returns none of the objects that it was given/);
  await space.write({ 'waybill.yaml': config({ apps: { web: app('add') } }) }).ok('render --to out/');
  expect(filesIn(space)).toHaveLength(2);
});

test('an image is not replaced in a bundle whose sealed workload would keep the old one', async () => {
  const space = new Workspace({
    'all.yaml': [deployment('open'), deployment('closed')],
    'waybill.yaml': config({ apps: { web: plainApp('all.yaml') }, secrets: { include: ['Deployment/closed'] } }),
  });
  const { sealing } = await space.ok('keygen');
  await space.ok(['render', '--seal-to', sealing.publicKey, '--to', 'sealed.tgz']);
  expect(await space.fails(2, 'render sealed.tgz --image web=web:2')).toMatch(/what is sealed: Deployment \S*closed/);
});

test.each([
  ['postgres://app:123#abc@db', undefined],
  ['postgres://app:ab{{cd@db', undefined],
  ['postgres://app:${secret:A}@db', true],
])('beside a placeholder, %s leaves onlyPlaceholders %s', async (url, expected) => {
  const space = new Workspace({
    'all.yaml': secret('db', { 'urls.txt': `${url} \${secret:A}` }),
    'waybill.yaml': config({ apps: { web: plainApp('all.yaml') }, secrets: { supplied: ['A'] } }),
  });
  await space.ok('render --to out/');
  expect(filesIn(space)[0].onlyPlaceholders).toBe(expected);
});

suite('a chart whose lookups cannot be answered', ['helm'], () => {
  test('keeps the live value of every random key', async () => {
    const space = new Workspace({
      'web/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0',
      'web/templates/a.yaml': `{{ if lookup "v1" "Secret" .Release.Namespace "db" }}{{ fail "found" }}{{ end }}
apiVersion: v1
kind: Secret
metadata: {name: db}
stringData: {password: "{{ randAlphaNum 20 }}"}
`,
    });
    expect(await space.fails(0, 'render web --name web --to out/')).toContain('Cannot tell which Secret keys');
    expect(filesIn(space).flatMap(({ generated = [] }) => generated)).toEqual(['password']);
  });
});
