import { ignoredFieldsPatch } from '../../src/kube/ignored-fields.js';
import { configUsedBy } from '../../src/kube/pod-config.js';
import { mergePatch, toJson } from '../../src/system/json.js';
import { object } from '../support/objects.js';

const pem = (text) => btoa(`-----BEGIN CERTIFICATE-----\n${text}`);
const [OURS, THEIRS] = [pem('ours'), pem('theirs')];
const owned = (live, manager, fieldsV1) => mergePatch(live, { metadata: { managedFields: [{ manager, fieldsV1 }] } });
const sent = (source, live, rules = {}) =>
  JSON.parse(toJson(mergePatch(source, ignoredFieldsPatch(source, live, rules) ?? {})));

const apiService = (caBundle, annotations, more) =>
  object('apiregistration.k8s.io/v1', 'APIService', 'a', {
    metadata: { annotations },
    spec: { service: {}, caBundle, ...more },
  });
const CA_FIELD = { 'f:spec': { 'f:caBundle': {} } };
const INJECT = { 'cert-manager.io/inject-ca-from': 'a/b' };

test.each([
  ['an empty CA gives way', apiService(''), 'injector', {}, THEIRS],
  ['a placeholder gives way', apiService('Cg=='), 'injector', {}, THEIRS],
  ['a real CA is restored', apiService(OURS), 'injector', {}, OURS],
  ['a real CA that asks for injection gives way', apiService(OURS, INJECT), 'injector', {}, THEIRS],
  ['a CA that is not shipped is not sent', apiService(), 'injector', {}, undefined],
  ['unless the tool replaces whole objects', apiService(), 'injector', { replacesWhole: true }, THEIRS],
  ['a CA of our own can be dropped', apiService(), 'waybill', { replacesWhole: true }, undefined],
  ['no CA is kept where none is checked', apiService('', {}, { insecureSkipTLSVerify: true }), 'injector', {}, ''],
])('%s', (_, source, manager, rules, expected) => {
  expect(sent(source, owned(apiService(THEIRS), manager, CA_FIELD), rules).spec.caBundle).toBe(expected);
});

const secret = (data) => object('v1', 'Secret', 'a', { data });

test.each([
  ['a Secret shipped empty keeps what a controller wrote', { a: '' }, 'controller', { a: 'bGl2ZQ==' }],
  ['a value of our own can be blanked', { a: '' }, 'waybill', { a: '' }],
  ['or removed', {}, 'waybill', {}],
  ['a Secret with any value is all ours', { a: '', b: 'eA==' }, 'controller', { a: '', b: 'eA==' }],
])('%s', (_, data, manager, expected) => {
  const live = owned(secret({ a: 'bGl2ZQ==' }), manager, { 'f:data': { 'f:a': {} } });
  expect(sent(secret(data), live).data).toEqual(expected);
});

const widget = (spec) => object('a.io/v1', 'Widget', 'a', { spec });
const [a1, a2, b1, b2] = [
  ['a', 1],
  ['a', 2],
  ['b', 1],
  ['b', 2],
].map(([name, size]) => ({ name, size }));

test.each([
  ['a field', '/spec/n', { n: 1, m: 1 }, { n: 0, m: 2 }, { n: 0, m: 1 }],
  ['a field that someone removed', '/spec/n', { n: 1 }, {}, {}],
  ['a field that the source has dropped', '/spec/x/n', {}, { x: { n: 2 } }, { x: { n: 2 } }],
  ['a map, whole', '/spec/x', { x: { a: 1 } }, { x: { b: 2 } }, { x: { b: 2 } }],
  ['a key with a slash', '/spec/a~1b', { 'a/b': 1 }, { 'a/b': 2 }, { 'a/b': 2 }],
  ['items in another order', '/spec/list/*/size', { list: [a1, b1] }, { list: [b2, a1] }, { list: [a1, b2] }],
  ['an item behind an injected one', '/spec/list/0/size', { list: [a1] }, { list: [b1, a2] }, { list: [a2] }],
  ['a new item as it is shipped', '/spec/list/*/size', { list: [a1, b1] }, { list: [a2] }, { list: [a2, b1] }],
  ['items without names', '/spec/list/1', { list: [1, 1] }, { list: [2, 2] }, { list: [1, 2] }],
])('"ignore" leaves %s', (_, pointer, source, live, expected) => {
  const found = owned(widget(live), 'waybill', { 'f:spec': {} });
  expect(sent(widget(source), found, { ignore: [pointer] }).spec).toEqual(expected);
});

test('a pod uses what its volumes, variables and image pulls name', () => {
  const env = [{ name: 'A', valueFrom: { secretKeyRef: { name: 'key' } } }];
  const spec = {
    imagePullSecrets: [{ name: 'pull' }],
    initContainers: [{ name: 'init', env, envFrom: [{ configMapRef: { name: 'all' } }] }],
    volumes: [
      { name: 'a', secret: { secretName: 'files', items: [{ key: 'k' }] } },
      { name: 'b', projected: { sources: [{ configMap: { name: 'part' } }, { secret: { name: 'part' } }] } },
    ],
  };
  expect(
    configUsedBy(spec, 'n')
      .map(({ kind, name }) => `${kind}/${name}`)
      .join(' '),
  ).toBe('Secret/pull Secret/key ConfigMap/all Secret/files ConfigMap/part Secret/part');
});
