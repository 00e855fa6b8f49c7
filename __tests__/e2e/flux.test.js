import { serveFolder, serveGit } from '../support/file-server.js';
import {
  commit,
  component,
  encrypt,
  flux,
  helmRelease,
  importing,
  kustomization,
  OWN_SOURCE,
  rendered,
  REPOSITORY,
  valuesChart,
} from '../support/gitops.js';
import { configMap, deployment, hook, namespace, object, secret } from '../support/objects.js';
import { startRegistry } from '../support/registry.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const closers = [];
afterAll(() => Promise.all(closers.map((close) => close())));
const served = async (starting) => starting.then((server) => (closers.push(server.close ?? server.stop), server));

const repository = (objects, files, options, fields) =>
  new Workspace({
    ...importing('flux', { path: 'cluster', ...options }, fields),
    'cluster/all.yaml': objects,
    ...files,
  });
const inFlux = { namespace: 'flux-system' };
const OF_FLUX = { 'app.kubernetes.io/part-of': 'flux' };
const inShop = { namespace: 'shop' };
const NEEDS = ['helm', 'kustomize', 'kubectl', 'git', 'flux', 'sops', 'docker-registry', 'oras', 'tar'];

/** What Waybill makes of one Kustomization, and what `flux build` does, less Flux's own labels. */
async function bothBuilds(spec, files) {
  const space = repository([kustomization('web', './web', { targetNamespace: 'shop', ...spec })], files);
  const { objects } = await rendered(space);
  const printed = await space.exec('flux', [
    'build',
    'kustomization',
    'web',
    '--path=web',
    '--kustomization-file=cluster/all.yaml',
    '--dry-run',
  ]);
  const theirs = await space.asKubectlReads(printed);
  for (const { metadata } of theirs) {
    for (const key of ['name', 'namespace']) delete metadata.labels[`kustomize.toolkit.fluxcd.io/${key}`];
    if (Object.keys(metadata.labels).length === 0) delete metadata.labels;
  }
  const sorted = (all) => all.toSorted((a, b) => a.metadata.name.localeCompare(b.metadata.name));
  return [sorted(objects), sorted(theirs)];
}

suite('a Kustomization', NEEDS, () => {
  test.concurrent('has its edits as "flux build" makes them', async () => {
    const spec = {
      ...{ namePrefix: 'new-', components: ['../extra', '../gone'], ignoreMissingComponents: true },
      images: [{ name: 'web', newTag: '3' }],
      patches: [{ target: { kind: 'Deployment', name: 'web' }, patch: '- {op: add, path: /spec/replicas, value: 4}' }],
      commonMetadata: { labels: { team: 'a' }, annotations: { by: 'b' } },
    };
    const [ours, theirs] = await bothBuilds(spec, {
      'base/web.yaml': deployment('web'),
      ...component('extra', configMap('a')),
      'web/kustomization.yaml': {
        resources: ['../base/web.yaml'],
        namePrefix: 'old-',
        images: [{ name: 'web', newTag: '2' }],
      },
    });
    expect(ours).toEqual(theirs);
    expect(ours).toMatchObject([{ metadata: { name: 'new-a' } }, { spec: { replicas: 4 } }]);
  });

  test.concurrent('of a folder with no kustomization file has what "flux build" finds', async () => {
    const [ours, theirs] = await bothBuilds(
      {},
      {
        'web/a.yaml': configMap('a'),
        'web/deep/b.yml': configMap('b'),
        'web/c.json': configMap('c'),
        'web/own/kustomization.yaml': { resources: ['d.yaml'] },
        'web/own/d.yaml': configMap('d'),
        'web/own/e.yaml': configMap('e'),
      },
    );
    expect(ours).toEqual(theirs);
    expect(ours.map(({ metadata }) => metadata.name)).toEqual(['a', 'b', 'd']);
  });

  test.concurrent('has its variables as "flux build" replaces them', async () => {
    const forms = [
      '',
      ':=x',
      ':2',
      ':1:3',
      '^',
      '^^',
      ',,',
      '#*/',
      '##*/',
      '%/*',
      '%%/*',
      '/b/X',
      '//b/X',
      '/#ab/X',
      '/%Ef/X',
      '//\\//-',
    ];
    const texts = [
      ...forms.map((form) => `a \${v${form}} z`),
      '${#v}x',
      '${no:=${v}}',
      '${no:-a b}',
      'a${no}',
      '$v $${v} $$ $',
      'one\n${v}\n',
    ];
    const data = Object.fromEntries(texts.map((text, index) => [`k${index}`, text]));
    const [ours, theirs] = await bothBuilds(
      { postBuild: { substitute: { v: 'ab/cb/Ef', count: '3' } } },
      {
        'web/a.yaml': configMap('a', data),
        'web/b.yaml': deployment('b', 'web:1', { replicas: '${count}' }),
        'web/c.yaml': configMap(
          'c',
          { key: '${v}' },
          { annotations: { 'kustomize.toolkit.fluxcd.io/substitute': 'disabled' } },
        ),
      },
    );
    expect(ours).toEqual(theirs);
    expect(ours).toMatchObject([
      { data: { k0: 'a ab/cb/Ef z' } },
      { spec: { replicas: 3 } },
      { data: { key: '${v}' } },
    ]);
  });

  test.concurrent('leaves out what Flux ignores', async () => {
    const space = repository([kustomization('web', './')], {
      '.sourceignore': 'docs/\n',
      'web/.sourceignore': '*.draft.yaml\n',
      'web/a.yaml': configMap('a'),
      ...Object.fromEntries(
        ['docs/x.yaml', 'web/b.draft.yaml', '.github/workflows/x.yml', '.sops.yaml'].map((name) => [
          name,
          'no: object\n',
        ]),
      ),
    });
    expect(Object.keys((await rendered(space)).named)).toEqual(['a']);
  });

  test.concurrent(
    'takes variables from other Kustomizations, from sops and from "existing", and keeps them secret',
    async () => {
      const substituteFrom = [
        { kind: 'ConfigMap', name: 'settings' },
        { kind: 'Secret', name: 'login' },
        { kind: 'Secret', name: 'manual' },
        { kind: 'ConfigMap', name: 'gone', optional: true },
      ];
      const space = repository(
        [
          kustomization('web', 'web', { postBuild: { substituteFrom, substitute: { b: 'inline' } } }),
          kustomization('vars', 'vars'),
        ],
        {
          'vars/settings.yaml': configMap('settings', { a: 'map', b: 'map' }, inFlux),
          'vars/login.yaml': secret('login', { password: 'canary-password' }, inFlux),
          'manual.yaml': secret('manual', { token: '${secret:TOKEN}' }, inFlux),
          'web/kustomization.yaml': {
            resources: ['all.yaml'],
            secretGenerator: [{ name: 'env', envs: ['a.env'], options: { disableNameSuffixHash: true } }],
          },
          'web/a.env': 'key=canary-from-env\n',
          'web/all.yaml': [
            configMap('plain', { key: '${a} ${b} ${c:=usual}' }),
            configMap('tainted', { key: 'x ${password}' }),
            secret('supplied', { key: '${token}' }),
          ],
        },
        { existing: ['manual.yaml'] },
        { secrets: { supplied: ['TOKEN'] } },
      );
      await encrypt(space, ['vars/login.yaml'], '--encrypted-regex=^(data|stringData)$');
      await encrypt(space, ['web/a.env']);
      const { named, apps } = await rendered(space);
      expect([named.plain.data.key, named.tainted.data.key, atob(named.env.data.key)]).toEqual([
        'map inline usual',
        'x canary-password',
        'canary-from-env',
      ]);
      expect([named.manual, apps.web.supplied]).toEqual([undefined, ['TOKEN']]);
      const { stdout } = await space.run('inspect ../out.tgz --objects');
      expect(stdout).toContain('map inline usual');
      expect(stdout).not.toMatch(/canary|Y2FuYXJ5/);
    },
  );

  test.concurrent("gets an ArtifactGenerator's copies, and files from git", async () => {
    const space = new Workspace({ '../git/more/c.yaml': configMap('c') });
    await commit(space, '../git/more');
    await space.exec('git', ['tag', 'v1.4.0'], { cwd: '../git/more' });
    const { url } = await served(serveGit(space.path('../git')));
    const copy = [
      { from: '@own/web/**', to: '@artifact/all/', exclude: ['*.draft.yaml'] },
      { from: '@own/lib/', to: '@artifact/all/' },
      { from: '@more/c.yaml', to: '@artifact/all/' },
      { from: '@own/over.yaml', to: '@artifact/all/a.yaml', strategy: 'Merge' },
    ];
    const sources = [
      { alias: 'own', ...OWN_SOURCE },
      { alias: 'more', kind: 'GitRepository', name: 'more' },
    ];
    space.write({
      ...importing('flux', { path: 'cluster' }),
      'cluster/all.yaml': [
        kustomization('web', 'all', { sourceRef: { kind: 'ExternalArtifact', name: 'made' } }),
        flux('ArtifactGenerator', 'generator', { sources, artifacts: [{ name: 'made', copy }] }),
        flux('GitRepository', 'more', { url: `${url}/more`, ref: { semver: '>=1.0.0, <2.0.0' } }),
      ],
      ...{
        'web/a.yaml': configMap('a'),
        'web/x.draft.yaml': configMap('x'),
        'lib/b.yaml': configMap('b'),
        'over.yaml': { data: { more: '1' } },
      },
    });
    const { named } = await rendered(space);
    expect([Object.keys(named), named.a.data]).toEqual([['a', 'b', 'c'], { key: 'value', more: '1' }]);
  });

  test.concurrent.each([
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['carriage returns', (text) => text.replaceAll('\n', '\r')],
  ])('reads every document of a file with %s', async (_, saved) => {
    const text = ['a', 'b']
      .map((name) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n`)
      .join('---\n');
    const space = repository([kustomization('web', 'web')], { 'web/all.yaml': saved(text) });
    expect(Object.keys((await rendered(space)).named)).toEqual(['a', 'b']);
  });

  test.concurrent('has prune and force as annotations', async () => {
    const space = repository([kustomization('web', 'web', { prune: false, force: true })], {
      'web/a.yaml': configMap('a'),
    });
    expect((await rendered(space)).named.a.metadata.annotations).toEqual({
      'waybill/keep': 'true',
      'waybill/recreate': 'true',
    });
  });
});

suite("a cluster's folder", NEEDS, () => {
  test.concurrent("has dependsOn as needs, and none of Flux's own objects", async () => {
    const controller = deployment(
      'source-controller',
      'web:1',
      {},
      { ...inFlux, labels: { ...OF_FLUX, 'app.kubernetes.io/instance': 'flux-system' } },
    );
    const space = repository(
      [
        ...[
          controller,
          kustomization('flux-system', './cluster'),
          flux('GitRepository', 'flux-system', { url: 'ssh://git@elsewhere/x' }),
        ],
        kustomization('infra', 'infra', { wait: true }),
        kustomization('empty', 'empty', { dependsOn: [{ name: 'infra' }] }),
        kustomization('web', 'web', { dependsOn: [{ name: 'empty' }] }),
      ],
      {
        ...valuesChart(),
        'empty/kustomization.yaml': { resources: [] },
        'infra/all.yaml': [namespace('shop'), helmRelease('db'), helmRelease('cache', { dependsOn: [{ name: 'db' }] })],
        'web/all.yaml': [
          namespace('shop'),
          deployment('worker', 'web:1', {}, { ...inShop, labels: OF_FLUX }),
          helmRelease('web'),
        ],
      },
    );
    const { needs, named } = await rendered(space);
    const infra = ['cache', 'db', 'infra'];
    expect(needs).toEqual({ infra: [], db: ['infra'], cache: ['db', 'infra'], web: infra, 'web-manifests': infra });
    expect(Object.keys(named).sort()).toEqual(['cache', 'db', 'shop', 'web', 'worker']);
  });

  test.concurrent.each([
    [
      kustomization('web', 'web', { sourceRef: { kind: 'GitRepository', name: 'gone' } }),
      /cluster\/all.yaml:1: GitRepository flux-system\/gone is not among the objects.*"existing"/,
    ],
    [
      kustomization('web', 'web', { sourceRef: { kind: 'Bucket', name: 'b' } }),
      /A Bucket as the source of files is not supported/,
    ],
    [kustomization('web', 'web', { kubeConfig: { secretRef: {} } }), /spec.kubeConfig: This field is not supported/],
    [
      kustomization('web', 'web', { dependsOn: [{ name: 'wbe' }] }),
      /There is no Kustomization flux-system\/wbe to depend on/,
    ],
    [
      kustomization('web', 'web', { postBuild: { substituteFrom: [{ kind: 'Secret', name: 's', optional: true }] } }),
      /\$\{name\} has no value. Secret flux-system\/s is not among/,
    ],
    [kustomization('web', '../up'), /leads out of its source/],
    [
      helmRelease('web', { upgrade: { preserveValues: true } }),
      /cluster\/all.yaml:\d+: spec.upgrade.preserveValues: This field is not supported.*"web: null"/,
    ],
    [helmRelease('web', { valuesFrom: [{ kind: 'Secret', name: 's' }] }), /Secret shop\/s is not among the objects/],
    [object('fluxcd.controlplane.io/v1', 'ResourceSet', 'all'), /ResourceSet all makes objects from templates/],
    [flux('GitRepository', 'a', { url: 'https://example.com' }), /has nothing but Flux's own objects/],
  ])('that cannot be followed is refused by name: %#', async (given, message) => {
    expect(
      await repository(given, { 'web/a.yaml': configMap('a', { key: '${name}' }), ...valuesChart() }).fails(
        2,
        'render',
      ),
    ).toMatch(message);
  });

  const ownSources = [
    ['flux-system', 'ssh://git@elsewhere/x'],
    ['other', REPOSITORY],
  ];
  const fromSource = (name, spec, files) =>
    repository(
      [flux('GitRepository', name, spec), kustomization('web', 'web', { sourceRef: { kind: 'GitRepository', name } })],
      { 'web/in/a.yaml': configMap('a'), ...files },
    );

  test.concurrent.each(ownSources)('has only the sparseCheckout of source %s', async (name, url) => {
    const space = fromSource(
      name,
      { url, sparseCheckout: ['cluster', './web/in/'] },
      { 'web/out/b.yaml': configMap('b') },
    );
    expect(Object.keys((await rendered(space)).named)).toEqual(['a']);
  });

  test.concurrent.each(ownSources)('needs the submodules that source %s asks for', async (name, url) => {
    const modules = { '.gitmodules': '[submodule "more"]\n\tpath = web/more\n\turl = ../more\n' };
    const space = fromSource(name, { url, recurseSubmodules: true, ignore: null }, modules);
    expect(await space.fails(2, 'render')).toMatch(/cluster\/all.yaml:\d+: .*recurseSubmodules.*web\/more/);
    space.write({ 'web/more/b.yaml': configMap('b') });
    expect(Object.keys((await rendered(space)).named)).toEqual(['a', 'b']);
  });

  test.concurrent.each(ownSources)('is refused for the include of source %s', async (name, url) => {
    const space = fromSource(name, { url, include: [{ repository: { name: 'more' }, toPath: 'web/more' }] });
    expect(await space.fails(2, 'render')).toMatch(/spec.include: This field is not supported/);
  });

  test.concurrent('has only the first layer of an artifact', async () => {
    const space = repository([], { 'first/a.yaml': configMap('a'), 'second/b.yaml': configMap('b') });
    const { host } = await served(startRegistry(space, {}));
    for (const layer of ['first', 'second']) await space.exec('tar', ['-czf', `${layer}.tgz`, '-C', layer, '.']);
    await space.exec('oras', ['push', '--plain-http', `${host}/web:latest`, 'first.tgz', 'second.tgz']);
    const source = flux('OCIRepository', 'web', { url: `oci://${host}/web`, insecure: true });
    const web = kustomization('web', '.', { sourceRef: { kind: 'OCIRepository', name: 'web' } });
    const { objects } = await rendered(space.write({ 'cluster/all.yaml': [source, web] }));
    expect(objects.map(({ metadata }) => metadata.name)).toEqual(['a']);
  });

  test.concurrent("leaves alone what Flux does, beside the config's own ignore", async () => {
    const once = configMap('once', undefined, { annotations: { 'kustomize.toolkit.fluxcd.io/ssa': 'IfNotPresent' } });
    const web = { ignore: [{ kind: 'ConfigMap', name: 'tuned', paths: ['/data/key'] }] };
    const files = { 'web/all.yaml': [once, configMap('tuned')] };
    const space = repository([kustomization('web', 'web', { targetNamespace: 'shop' })], files, {}, { apps: { web } });
    await space.ok('render --to ../out/');
    const { apps } = JSON.parse(space.read('../out/waybill.json')).profiles.default;
    expect(apps.web.files.map(({ object, ignore }) => [object.name, ignore])).toEqual([
      ['once', ['/data']],
      ['tuned', ['/data/key']],
    ]);
  });

  test.concurrent('is refused for the layerSelector of an artifact that is no chart', async () => {
    const source = flux('OCIRepository', 'web', { url: 'oci://127.0.0.1:9/web', layerSelector: { mediaType: 'a/b' } });
    const space = repository([
      source,
      kustomization('web', '.', { sourceRef: { kind: 'OCIRepository', name: 'web' } }),
    ]);
    expect(await space.fails(2, 'render')).toMatch(
      /cluster\/all.yaml:\d+: layerSelector is supported only for a chart/,
    );
  });

  test.concurrent.each([
    ['healthCheckExprs', { healthCheckExprs: [{ apiVersion: 'a/v1', kind: 'B', current: 'true' }] }, { health: {} }],
    ['readyExpr', { dependsOn: [{ name: 'db', readyExpr: 'true' }] }, { needs: ['db'] }],
  ])('is refused for %s, unless the config has a setting in its place', async (field, spec, web) => {
    const objects = [kustomization('db', 'db'), kustomization('web', 'web', spec)];
    const files = { 'web/a.yaml': configMap('a'), 'db/b.yaml': configMap('b') };
    expect(await repository(objects, files).fails(2, 'render')).toContain(`${field} is not supported`);
    const { apps } = await rendered(repository(objects, files, {}, { apps: { web } }));
    expect(Object.keys(apps).sort()).toEqual(['db', 'web']);
  });
});

suite('a HelmRelease', NEEDS, () => {
  test.concurrent('has its values in the order of Flux, and its post-renderers', async () => {
    const valuesFrom = [
      { kind: 'ConfigMap', name: 'values' },
      { kind: 'Secret', name: 'login', valuesKey: 'more' },
      { kind: 'Secret', name: 'login', valuesKey: 'password', targetPath: 'db.users[0].password' },
      { kind: 'ConfigMap', name: 'values', valuesKey: 'tag', targetPath: 'tag' },
      { kind: 'ConfigMap', name: 'values', valuesKey: 'gone', optional: true },
    ];
    const postRenderers = [
      {
        kustomize: {
          patches: [{ target: { kind: 'ConfigMap' }, patch: '- {op: add, path: /data/patched, value: x}' }],
        },
      },
    ];
    const space = repository(
      [
        helmRelease('web', {
          valuesFrom,
          values: { c: 'inline' },
          targetNamespace: 'other',
          postRenderers,
          commonMetadata: { labels: { team: 'a' } },
        }),
        configMap('values', { 'values.yaml': 'a: map\nb: map\nc: map', tag: '20240101' }, inShop),
        secret('login', { more: 'b: canary-value', password: 'canary-password' }, inShop),
      ],
      valuesChart(),
    );
    const { named, valuesOf, apps } = await rendered(space);
    expect(valuesOf('other-web')).toEqual({
      colour: 'grey',
      a: 'map',
      b: 'canary-value',
      c: 'inline',
      tag: 20240101,
      db: { users: [{ password: 'canary-password' }] },
    });
    expect(named['other-web']).toMatchObject({
      metadata: { labels: { team: 'a' } },
      data: { tag: '20240101', patched: 'x', chart: '1.0.0 in other' },
    });
    expect(apps.web).toMatchObject({ deployer: 'helm', namespace: 'other' });
    expect((await space.run('inspect ../out.tgz --objects')).stdout).not.toContain('canary');
  });

  test.concurrent.each([
    [7391846250, '7391846250', 'tag'],
    [5551846251, 'tag: 5551846251', undefined],
  ])('hides the number %d, which is from a Secret', async (number, key, targetPath) => {
    const release = helmRelease('web', {
      valuesFrom: [{ kind: 'Secret', name: 'login', valuesKey: 'key', targetPath }],
    });
    const files = { ...valuesChart(), 'login.yaml': secret('login', { key }, inShop) };
    const space = repository([release], files, { existing: ['login.yaml'] });
    expect((await rendered(space)).valuesOf('web').tag).toBe(number);
    const { stdout } = await space.run('inspect ../out.tgz --objects');
    expect(stdout).toContain('kind: ConfigMap');
    expect(stdout).not.toContain(String(number));
  });

  test.concurrent('has its timeout, tests, remediation and drift rules as settings of its app', async () => {
    const spec = { timeout: '10m0s', test: { enable: true }, upgrade: { remediation: { retries: 3 } } };
    const driftDetection = { ignore: [{ paths: ['/data/tag'], target: { kind: 'ConfigMap' } }] };
    const space = repository(
      [
        helmRelease('tested', { ...spec, driftDetection, values: { tests: true } }),
        helmRelease('untested', { test: spec.test }),
      ],
      {
        ...valuesChart(),
        'chart/templates/test.yaml': `{{ if .Values.tests }}\n${JSON.stringify(hook('check', 'test'))}\n{{ end }}`,
      },
    );
    await space.ok('render --to ../out');
    const { tested, untested } = JSON.parse(space.read('../out/waybill.json')).profiles.default.apps;
    expect(tested).toMatchObject({ timeout: '10m0s', rollbackOnFailure: true, verify: [{ helmTests: true }] });
    expect(tested.files).toContainEqual(expect.objectContaining({ ignore: ['/data/tag'] }));
    expect([untested.verify, untested.rollbackOnFailure]).toEqual([undefined, undefined]);
  });

  test.concurrent('takes its chart from each kind of source', async () => {
    const space = new Workspace({
      ...valuesChart('../one', '1.0.0'),
      ...valuesChart('../two', '2.0.0'),
      '../two/other.yaml': { size: 2 },
    });
    await space.exec('sh', ['-c', 'helm package ../one ../two -d ../charts && helm repo index ../charts']);
    const [{ url }, { host }] = [
      await served(serveFolder(space.path('../charts'))),
      await served(startRegistry(space, {})),
    ];
    for (const version of ['1.0.0', '2.0.0'])
      await space.exec('helm', ['push', `../charts/service-${version}.tgz`, `oci://${host}/charts`, '--plain-http']);
    const from = (name, more) => ({ chart: 'service', sourceRef: { kind: 'HelmRepository', name }, ...more });
    const oci = (name, ref) =>
      flux('OCIRepository', name, { url: `oci://${host}/charts/service`, insecure: true, ref }, 'shop');
    space.write({
      ...importing('flux', { path: 'cluster' }),
      ...valuesChart('chart', '3.0.0'),
      'cluster/all.yaml': [
        flux('HelmRepository', 'web', { url }, 'shop'),
        flux('HelmRepository', 'registry', { url: `oci://${host}/charts`, type: 'oci', insecure: true }, 'shop'),
        ...[
          oci('tag', { tag: '1.0.0' }),
          oci('range', { semver: '>=1.0.0' }),
          flux('HelmChart', 'made', from('web'), 'shop'),
        ],
        helmRelease('a', { chart: { spec: from('web', { version: '1.x' }) } }),
        helmRelease('b', { chart: { spec: from('registry', { version: '1.x' }) } }),
        helmRelease('c', { chartRef: { kind: 'OCIRepository', name: 'tag' } }),
        helmRelease('d', { chartRef: { kind: 'OCIRepository', name: 'range' } }),
        helmRelease('e', { chartRef: { kind: 'HelmChart', name: 'made' } }),
        helmRelease('f'),
        helmRelease('g', { chart: { spec: from('web', { valuesFiles: ['other.yaml'] }) } }),
      ],
    });
    const { objects, valuesOf } = await rendered(space);
    expect(objects.map(({ data }) => data.chart[0]).join('')).toBe('1112232');
    expect(valuesOf('g')).toEqual({ size: 2 });
  });
});
