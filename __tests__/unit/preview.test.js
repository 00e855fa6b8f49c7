import { buildBundle } from '../../src/bundle/build.ts';
import { asPreview } from '../../src/bundle/preview/index.js';
import { readYaml } from '../../src/kube/yaml/read.ts';
import { configMap, deployment, object, service } from '../support/objects.js';

const GATEWAY = 'gateway.networking.k8s.io/v1';

/** Moves an object of staging to `pr-1`, beside a Service `db` and an object in the shared namespace `monitoring`. */
function previewOf(given, traits) {
  const objects = [given, service('db'), configMap('dashboard', {}, { namespace: 'monitoring' })].map((each, index) => {
    const { apiVersion, kind, metadata } = each;
    return {
      object: each,
      ref: { apiVersion, kind, name: metadata.name, namespace: metadata.namespace },
      ...(index === 0 && traits),
    };
  });
  const profile = (namespace) => ({
    namespace,
    apps: {
      web: {
        namespace,
        needs: [],
        deployer: { name: 'apply', options: {} },
        images: [],
        tools: {},
        objects,
        files: [],
      },
    },
  });
  const bundle = buildBundle('shop', { staging: profile('staging'), production: profile('production') });
  const warnings = [];
  const moved = asPreview(
    bundle,
    ['staging'],
    { namespace: 'pr-1' },
    { emit: ({ message }) => warnings.push(message) },
  );
  const file = moved.waybill.profiles.staging.apps.web.files.find((each) => each.object.name === given.metadata.name);
  return { result: file && readYaml(moved.files.get(file.path), '')[0].value, warnings: warnings.join('\n') };
}

function textOf(text) {
  const { result, warnings } = previewOf(configMap('a', { key: text }));
  return [result.data.key, warnings];
}

test.each([
  'db.NS',
  'db.NS:5432',
  'db.NS.svc',
  'db.NS.svc.cluster.local.',
  'DB.NS.SVC.corp.internal',
  'db-0.db.NS.svc,db-1.db.NS',
  '_pg._tcp.db.NS.svc.cluster.local',
  '$(POD).db.NS.svc',
  'postgres://app:pw@db.NS/shop',
  'url=postgres%3A%2F%2Fapp%40db.NS%3A5432',
  '{"hosts": "a\\ndb.NS"}',
  'host: db.NS\nport: 5432\n',
  'search NS.svc.cluster.local',
])("%j points at the preview's own Service, whichever environment it named", (pattern) => {
  for (const namespace of ['staging', 'production', 'STAGING'])
    expect(textOf(pattern.replaceAll('NS', namespace))).toEqual([pattern.replaceAll('NS', 'pr-1'), '']);
});

test.each([
  'db',
  'db.staging.example.com',
  'https://example.com/a.yaml',
  'db.pr-1.svc',
  'kubernetes.default.svc',
  'staging',
  '10.0.0.0/8',
  'v1.2.3',
])('%j stays, with no warning', (text) => expect(textOf(text)).toEqual([text, '']));

test.each(['cache.staging.svc', 'redis://cache.staging', 'cache.staging:6379'])(
  '%j, which the bundle lacks, no longer reaches staging',
  (text) => {
    expect(textOf(text)).toEqual([
      text.replace('staging', 'pr-1'),
      expect.stringMatching(/no Service .* in data.key of ConfigMap a/),
    ]);
  },
);

test.each([
  'prometheus.monitoring.svc',
  'db.elsewhere.svc',
  'db.elsewhere:5432',
  'cache.staging',
  'db.$(ENVIRONMENT)',
  'http://10.96.0.7:80',
])('%j cannot be judged, and the warning has its place and not its text', (text) => {
  const [result, warnings] = textOf(text);
  expect([result, warnings]).toEqual([text, expect.stringMatching(/^Cannot tell .* data.key of ConfigMap a/)]);
  expect(warnings).not.toContain(text);
});

test('an address is found under layers of base64, and the bytes around it stay', () => {
  const encode = (text) => Buffer.from(text).toString('base64');
  const data = (namespace) => ({
    name: encode(`é db.${namespace}.svc\n`),
    nested: encode(encode(`db.${namespace}`)),
    raw: '//7/AAECAwQ=',
  });
  expect(previewOf(object('v1', 'Secret', 'a', { data: data('staging') })).result.data).toEqual(data('pr-1'));
});

test("names stay, and a pod's own namespace needs no warning", () => {
  const web = deployment('web');
  const env = (host) => [
    { name: 'NS', valueFrom: { fieldRef: { fieldPath: 'metadata.namespace' } } },
    { name: 'OWN', value: 'db.$(NS)' },
    { name: 'HOST', value: host },
    { name: 'PASSWORD', valueFrom: { secretKeyRef: { name: 'db.staging', key: 'db.staging' } } },
  ];
  web.spec.template.spec.containers[0].env = env('db.staging');
  const { result, warnings } = previewOf(web);
  expect([result.spec.template.spec.containers[0].env, warnings]).toEqual([env('db.pr-1'), '']);
});

test('a public name stays, although it ends in the name of a namespace', () => {
  const annotations = { docs: 'https://docs.example.dev', mail: 'admin@example.dev', own: 'db.dev' };
  const { result } = previewOf(deployment('web', 'web:1', {}, { namespace: 'dev', annotations }));
  expect(result.metadata.annotations).toEqual({ ...annotations, own: 'db.pr-1' });
});

test("a namespace in which the profile runs pods is the environment's", () => {
  const web = deployment('web', 'web:1', {}, { namespace: 'workers', annotations: { queue: 'queue.workers.svc' } });
  expect(previewOf(web).result.metadata.annotations.queue).toBe('queue.pr-1.svc');
});

test("a route's backend and an ExternalName move too", () => {
  const route = object(GATEWAY, 'HTTPRoute', 'a', {
    spec: { rules: [{ backendRefs: [{ name: 'db', namespace: 'staging' }] }] },
  });
  expect(previewOf(route).result.spec.rules[0].backendRefs).toEqual([{ name: 'db', namespace: 'pr-1' }]);
  const alias = object('v1', 'Service', 'a', { spec: { externalName: 'db.production.svc.cluster.local' } });
  expect(previewOf(alias).result.spec.externalName).toBe('db.pr-1.svc.cluster.local');
});

test('values that arrive later cannot be judged', () => {
  expect(previewOf(configMap('a'), { placeholders: ['secret:DATABASE_URL'] }).warnings).toMatch(
    /Cannot tell .* the secret DATABASE_URL/,
  );
  expect(previewOf(object('external-secrets.io/v1', 'ExternalSecret', 'a')).warnings).toMatch(
    /Cannot tell .* ExternalSecret a/,
  );
});

describe("another environment's requests", () => {
  const ingress = (...rules) => object('networking.k8s.io/v1', 'Ingress', 'a', { spec: { rules } });
  const route = (spec) =>
    object(GATEWAY, 'HTTPRoute', 'a', { spec: { parentRefs: [{ name: 'edge', namespace: 'edge' }], ...spec } });
  const [shared, own] = ['shop.example.com', 'pr-1.example.com'];

  test('do not reach a preview through a shared host', () => {
    const byPath = { host: shared, http: { paths: [{ path: '/pr-1' }] } };
    expect(previewOf(ingress({ host: shared }, { host: own }, {}, byPath)).result.spec.rules).toEqual([
      { host: own },
      byPath,
    ]);
    expect(previewOf(route({ hostnames: [shared, own] })).result.spec.hostnames).toEqual([own]);
    for (const each of [ingress({ host: shared }), route({ hostnames: [shared] }), route({})])
      expect(previewOf(each)).toEqual({
        result: undefined,
        warnings: expect.stringContaining('goes without those rules'),
      });
  });

  test('cannot reach a route on a Gateway of its own', () => {
    const { result, warnings } = previewOf(route({ hostnames: [shared], parentRefs: [{ name: 'own' }] }));
    expect([result.spec.hostnames, warnings]).toEqual([[shared], '']);
  });
});
