import { BUILT_IN_FACTS } from '../../src/kube/facts/built-in.js';
import { findingsOf } from '../support/findings.js';
import { configMap, crd, deployment, hook, object, secret, service, template } from '../support/objects.js';

const FACTS = { facts: BUILT_IN_FACTS, kubeVersion: BUILT_IN_FACTS.version };

function withPod(container, pod = {}) {
  const pods = template('web', 'web:1', pod);
  Object.assign(pods.spec.containers[0], container);
  return deployment('web', '', { template: pods });
}

function cronJob(schedule) {
  const jobTemplate = { spec: { template: template('a', 'a:1', { restartPolicy: 'Never' }) } };
  return object('batch/v1', 'CronJob', 'a', { spec: { schedule, jobTemplate } });
}

const WIDGETS = crd('example.com');
WIDGETS.spec.versions[0].schema.openAPIV3Schema = {
  type: 'object',
  properties: {
    spec: {
      type: 'object',
      required: ['size', 'mode'],
      properties: {
        size: { type: 'integer', maximum: 9 },
        mode: { type: 'string', enum: ['Fast', 'Safe'], default: 'Safe' },
        code: { type: 'string', pattern: '^(?i)[a-z]+$' },
        free: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true },
      },
    },
  },
};
const widget = (spec, kind = 'Widget') => [WIDGETS, object('example.com/v1', kind, 'a', { spec })];
const probe = { httpGet: { port: 80 }, exec: { command: ['true'] } };
const said = (patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test.each([
  [/spec.replica is not a known field. Did you mean "replicas"/, deployment('web', 'web:1', { replica: 3 })],
  [/kind is not known in apps\/v1. Did you mean "Deployment"/, { ...deployment('web'), kind: 'Deploymnet' }],
  [/apiVersion .* Use apps\/v1/, { ...deployment('web'), apiVersion: 'v1' }],
  [/containerPort must be a whole number/, withPod({ ports: [{ containerPort: 'eighty' }] })],
  [/imagePullPolicy .* Did you mean "Always"/, withPod({ imagePullPolicy: 'Allways' })],
  [/selector|labels/, deployment('web', 'web:1', { selector: { matchLabels: { app: 'other' } } })],
  [/memory must be a quantity/, withPod({ resources: { limits: { memory: '1GB' } } })],
  [/requests.cpu .*limit/, withPod({ resources: { requests: { cpu: '1100m' }, limits: { cpu: 1 } } })],
  [
    /volumeMounts\[0\].name .*"data"/,
    withPod({ volumeMounts: [{ name: 'dta', mountPath: '/a' }] }, { volumes: [{ name: 'data' }] }),
  ],
  [/containerPort .*65535/, withPod({ ports: [{ containerPort: 70000 }] })],
  [/ports\[0\].name .*15/, withPod({ ports: [{ containerPort: 80, name: 'metrics-of-the-app' }] })],
  [/livenessProbe/, withPod({ livenessProbe: probe })],
  [/livenessProbe/, withPod({ livenessProbe: { periodSeconds: 5 } })],
  [/containers is missing/, deployment('web', '', { template: template('web', '', { containers: [] }) })],
  [
    /clusterIP must be None or an IP address/,
    object('v1', 'Service', 'a', { spec: { clusterIP: 'none', ports: [{ port: 1 }] } }),
  ],
  [/prefix in lower case/, configMap('a', {}, { labels: { 'Example.com/a': 'b' } })],
  [/data.key must be base64/, object('v1', 'Secret', 'a', { data: { key: 'not encoded' } })],
  ...['* * * *', '60 * * * *', '0 0 * * 7', '*/0 * * * *', '@fortnightly'].map((each) => [
    /spec.schedule/,
    cronJob(each),
  ]),
  [/spec.size is missing/, widget({})],
  [/spec.size .*9/, widget({ size: 10 })],
  [/spec.colour is not a known field/, widget({ size: 1, colour: 'red' })],
  [/spec.mode .*"Fast"/, widget({ size: 1, mode: 'fast' })],
  [/spec.code must match/, widget({ size: 1, code: '1' })],
])('the error %s', async (pattern, objects) => {
  expect(await findingsOf([objects].flat())).toEqual({ errors: said([pattern]), warnings: [] });
});

test.each([
  ['nulls and empty text', withPod({ imagePullPolicy: '', env: null, resources: { limits: null } })],
  [
    'equal quantities',
    withPod({ resources: { requests: { cpu: 0.5, memory: '1024Mi' }, limits: { cpu: '500m', memory: '1Gi' } } }),
  ],
  ['a prefix in capitals on an annotation', configMap('a', {}, { annotations: { 'Example.com/a': 'b' } })],
  ['a placeholder for base64', object('v1', 'Secret', 'a', { data: { key: '${secret:KEY}' } })],
  ['a default for a required field, and free fields', widget({ size: 1, code: 'Ab', free: { any: 1 } })],
  ['a kind without a schema', object('other.example.com/v1', 'Thing', 'a', { anything: 1 })],
  [
    'a port of pods that are not in the bundle',
    object('v1', 'Service', 'a', { spec: { selector: { app: 'b' }, ports: [{ port: 1, targetPort: 'http' }] } }),
  ],
  ...['@every 1h30m', '0 0 ? JAN-mar mon,FRI', '5-50/5 * * * *'].map((each) => [each, cronJob(each)]),
])('nothing is said about %s', async (_, objects) => {
  expect(await findingsOf([objects].flat())).toEqual({ errors: [], warnings: [] });
});

const backend = (port) =>
  object('networking.k8s.io/v1', 'Ingress', 'a', { spec: { defaultBackend: { service: { name: 'web', port } } } });
const reading = (configMapKeyRef) => withPod({ env: [{ name: 'A', valueFrom: { configMapKeyRef } }] });

test.each([
  [
    /targetPort names no port .*"http"/,
    [
      withPod({ ports: [{ name: 'http', containerPort: 80 }] }),
      { ...service('web'), spec: { selector: { app: 'web' }, ports: [{ port: 80, targetPort: 'htp' }] } },
    ],
  ],
  [/port is not a port of Service "web". Use one of: 80/, [service('web'), backend({ number: 8080 })]],
  [/key is not a key of ConfigMap "a".*"key"/, [configMap('a'), reading({ name: 'a', key: 'kye' })]],
  [/kind is not known .*"Widget"/, widget({}, 'Widgte')],
  [/1.22 removed/, [object('extensions/v1beta1', 'Ingress', 'old')]],
])('the warning %s', async (pattern, objects) => {
  expect(await findingsOf(objects)).toEqual({ errors: [], warnings: said([pattern]) });
});

test('a field that may be newer than the built-in schemas is an error only with facts', async () => {
  const objects = [withPod({}, { workloadRef: { name: 'a' } })];
  expect(await findingsOf(objects)).toEqual({ errors: [], warnings: said([/workloadRef .* If it is newer/]) });
  expect(await findingsOf(objects, FACTS)).toEqual({
    errors: said([/workloadRef is not a known field/]),
    warnings: [],
  });
});

test('even a likely typo is a warning for a cluster that is newer than the built-in schemas', async () => {
  const { errors, warnings } = await findingsOf([deployment('web', 'web:1', { replica: 3 })], { kubeVersion: '1.99' });
  expect([errors.length, warnings.length]).toEqual([0, 1]);
});

test.each([
  ['pre-install', { restartPolicy: 'Nevr' }, 1],
  ['pre-install', { restartPolcy: 'Never' }, 0],
  ['test', { restartPolicy: 'Nevr' }, 0],
])('a %s hook with %j has %d errors, as Helm would', async (events, fields, expected) => {
  const pod = hook('a', events);
  Object.assign(pod.spec, fields);
  const { errors, warnings } = await findingsOf([pod], FACTS, { role: 'hook' });
  expect([errors.length, warnings.length]).toEqual([expected, 1 - expected]);
});

test("no finding quotes a Secret's value", async () => {
  const found = await findingsOf([
    { ...secret('a', { key: 'canary-one' }), data: { other: 'canary two' }, immutable: 'canary-three' },
  ]);
  expect([found.errors.length, JSON.stringify(found).includes('canary')]).toEqual([2, false]);
});
