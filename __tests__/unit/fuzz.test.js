// Each parser either accepts an input or refuses it with one of Waybill's own errors.
import fc from 'fast-check';
import { stringify } from 'yaml';
import { checkBundle, readObject } from '../../src/bundle/bundle.js';
import { readSource } from '../../src/import/source.js';
import { loadConnection } from '../../src/kube/config/kubeconfig.js';
import { parseHost } from '../../src/clients/ssh/host.js';
import { readControllers } from '../../src/cluster/k0s/k0sctl.js';
import { readResources } from '../../src/render/resource.js';
import { formatReference, parseReference } from '../../src/stores/reference.js';
import { WaybillError } from '../../src/system/errors.js';
import { digestOf } from '../../src/system/hash.js';
import { parseImage } from '../../src/system/image-name.js';
import { config, deployment, secret } from '../support/objects.js';
import { mangledData, mangledText, SEARCH_TIMEOUT, SEARCH } from '../support/properties.js';
import { sampleBundle } from '../support/sample-bundle.js';
import { Workspace } from '../support/workspace.js';

const space = new Workspace();
const context = { cwd: space.dir, env: {}, emit: () => {}, signal: new AbortController().signal };
const DIGEST = `sha256:${'a'.repeat(64)}`;
const saved = (text) => space.write({ 'input.yaml': text }).path('input.yaml');
const overrides = { name: 'shop', profiles: [], images: { web: 'web:1' }, command: 'render' };
const asSource = (text) => readSource(saved(text), overrides, context);
const documents = (document) => ({
  valid: stringify(document),
  inputs: fc.oneof(mangledData(document), mangledText([stringify(document)])),
});
const texts = (...all) => ({ valid: all[0], inputs: mangledText(all) });
const ssh = { address: 'a', user: 'b', port: 22, keyPath: '~/key' };
const hook = { host: { command: ['true'], os: ['linux'] } };

const PARSERS = {
  references: {
    ...texts(
      `oci://ghcr.io/org/a:1@${DIGEST}#${DIGEST}`,
      'artifact://a?run=1&repo=o/r',
      'git+ssh://git@host:22/r.git?ref=main&path=a/b',
      'a.tgz',
    ),
    parse: (text) => formatReference(parseReference(text)),
  },
  'image names': { ...texts(`host:5000/org/web:1.0@${DIGEST}`, '[::1]:5000/a_b__c', 'nginx'), parse: parseImage },
  hosts: { ...texts('user@host:22', '[::1]:22'), parse: parseHost },
  manifests: {
    ...documents({ apiVersion: 'v1', kind: 'List', items: [deployment('web'), secret('a', { b: 'c' })] }),
    parse: (text) => readResources(text, 'a', context),
  },
  waybills: {
    ...documents(sampleBundle().waybill),
    valid: JSON.stringify(sampleBundle().waybill),
    parse(text) {
      const subject = [{ digest: { sha256: digestOf(text).slice(7) } }];
      const { files } = sampleBundle();
      const bundle = checkBundle(
        files.set('waybill.json', Buffer.from(text)).set('provenance.json', Buffer.from(JSON.stringify({ subject }))),
      );
      for (const { apps } of Object.values(bundle.waybill.profiles))
        for (const file of Object.values(apps).flatMap((app) => app.files)) readObject(bundle, file);
    },
  },
  kubeconfigs: {
    ...documents({
      'current-context': 'a',
      contexts: [{ name: 'a', context: { cluster: 'a', user: 'a' } }],
      clusters: [
        {
          name: 'a',
          cluster: { server: 'https://127.0.0.1:1', 'certificate-authority': 'ca', 'proxy-url': 'http://127.0.0.1:1' },
        },
      ],
      users: [
        {
          name: 'a',
          user: { token: 't', tokenFile: 'f', exec: { command: './a', args: ['b'], env: [{ name: 'c', value: 'd' }] } },
        },
      ],
    }),
    parse: (text) => [text, saved(text)].map((kubeconfig) => loadConnection({ kubeconfig }, context)),
  },
  'k0sctl configs': {
    ...documents({
      kind: 'Cluster',
      spec: {
        hosts: [{ role: 'controller', dataDir: '${A:-/b}', installFlags: ['--a'], ssh: { ...ssh, bastion: ssh } }],
      },
    }),
    parse: (text) => readControllers(saved(text), context),
  },
  'Waybill configs': {
    ...documents(
      config({
        apps: {
          a: {
            fetch: [{ http: { url: 'https://a.test/b' } }],
            render: [{ helm: { chart: 'a', set: { b: 1 } } }],
            deploy: { helm: { flags: ['--wait'] } },
          },
          b: { needs: ['a'], render: [{ script: { path: 'b', timeout: '1m' } }], health: { conditions: { A: 'B' } } },
        },
        profiles: { staging: { namespace: 'a', apps: { b: null }, secrets: { sealTo: ['age1a'] } } },
      }),
    ),
    parse: asSource,
  },
  'Skaffold configs': {
    ...documents({
      apiVersion: 'skaffold/v4beta11',
      kind: 'Config',
      metadata: { name: 'a' },
      requires: [],
      build: { artifacts: [{ image: 'web' }] },
      manifests: { rawYaml: ['a', 'https://a.test/b'], kustomize: { paths: ['b'], buildArgs: ['--enable-helm'] } },
      deploy: {
        kubectl: { flags: { apply: ['--force'] }, hooks: { before: [hook] } },
        helm: {
          releases: [
            {
              name: 'b',
              chartPath: 'b',
              setValues: { a: 1 },
              setValueTemplates: { b: '{{.IMAGE_TAG}}' },
              dependsOn: [],
            },
          ],
        },
      },
      profiles: [
        {
          name: 'p',
          activation: [{ command: 'render' }, { env: 'A=b' }],
          manifests: { kpt: ['c'] },
          patches: [{ op: 'add', path: '/manifests/rawYaml/0', value: 'c' }],
        },
      ],
    }),
    parse: asSource,
  },
  Apps: {
    ...documents({
      apiVersion: 'kappctrl.k14s.io/v1alpha1',
      kind: 'App',
      metadata: { name: 'a', namespace: 'b', labels: { c: 'd' } },
      spec: {
        fetch: [
          { git: { url: 'https://a.test/b', ref: 'origin/main', subPath: 'c' } },
          { inline: { paths: { a: 'b' } }, path: 'd' },
        ],
        template: [
          {
            helmTemplate: {
              valuesFrom: [
                { path: 'a' },
                { downwardAPI: { items: [{ name: 'a.b', fieldPath: "metadata.labels['c']" }] } },
              ],
            },
          },
          { ytt: { paths: ['-', 'a'], inline: { paths: { a: 'b' } } } },
        ],
        deploy: [{ kapp: { rawOptions: ['--wait'] } }],
      },
    }),
    parse: asSource,
  },
};

async function outcomeOf(parse, text) {
  try {
    await parse(text);
    return 'accepted';
  } catch (error) {
    if (error instanceof WaybillError) return 'refused';
    throw error;
  }
}

test.each(Object.keys(PARSERS))(
  'no input crashes the reader of %s',
  async (name) => {
    const { valid, inputs, parse } = PARSERS[name];
    expect(await outcomeOf(parse, valid)).toBe('accepted');
    await fc.assert(
      fc.asyncProperty(inputs, async (text) => void (await outcomeOf(parse, text))),
      SEARCH,
    );
  },
  SEARCH_TIMEOUT,
);

test.each([
  ['hosts', `[::1]:22${'://'.repeat(10_000)}\n`],
  ['manifests', `${'- '.repeat(10_000)}a: b\nc: d`],
])('an input that can hang or crash the reader of %s is refused', async (name, text) => {
  expect(await outcomeOf(PARSERS[name].parse, text)).toBe('refused');
});
