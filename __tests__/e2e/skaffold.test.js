import { cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { configMap, deployment, secret } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { clusterSuite, Stage } from '../support/stage.js';
import { CORPUS, suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const skaffold = (fields, version = 'v4beta11') => ({ apiVersion: `skaffold/${version}`, kind: 'Config', ...fields });
const raw = (...rawYaml) => ({ manifests: { rawYaml } });
const builds = (names) => ({
  builds: names.map((imageName) => ({ imageName, tag: `registry.test/${imageName}:built` })),
});
const appsOf = ({ profiles }) => profiles[0].apps;
const namesOf = (result) => appsOf(result).flatMap(({ objects }) => objects.map(({ name }) => name));
const maps = (...names) => Object.fromEntries(names.map((name) => [`${name}.yaml`, configMap(name)]));
const chart = {
  'chart/Chart.yaml': 'apiVersion: v2\nname: values\nversion: 1.0.0\n',
  'chart/templates/all.yaml':
    'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: {{ .Release.Name }} }\ndata:\n  values: {{ toJson .Values | quote }}\n',
};

suite('Skaffold configs', ['helm', 'kustomize', 'kubectl', 'kpt'], () => {
  const profiles = [
    { name: 'swap', ...raw('b.yaml') },
    { name: 'more', patches: [{ op: 'add', path: '/manifests/rawYaml/-', value: 'c.yaml' }] },
    { name: 'ci', activation: [{ env: 'STAGE=^pre' }], patches: [{ path: '/manifests/rawYaml/0', value: 'd.yaml' }] },
    {
      name: 'both',
      requiresAllActivations: true,
      activation: [{ env: 'STAGE=.+' }, { command: 'dev' }],
      ...raw('c.yaml'),
    },
  ];

  test.concurrent.each([
    [[], {}, 'default', ['a']],
    [['swap', 'more'], {}, 'swap+more', ['b', 'c']],
    [['more', 'swap'], {}, 'more+swap', ['b']],
    [['more'], { STAGE: 'preview' }, 'more', ['c', 'd']],
    [['-ci'], { STAGE: 'preview' }, 'default', ['a']],
  ])('profiles %j with %j combine as in Skaffold', async (named, env, profile, names) => {
    const space = new Workspace(
      { ...maps('a', 'b', 'c', 'd'), 'skaffold.yaml': skaffold({ ...raw('a.yaml'), profiles }) },
      env,
    );
    const result = await space.ok(['render', ...named.map((name) => `--profile=${name}`)]);
    expect([result.profiles[0].name, namesOf(result)]).toEqual([profile, names]);
  });

  test.concurrent(
    'requires becomes needs, through configs without manifests, and activates their profiles',
    async () => {
      const requires = [{ path: 'middle', activeProfiles: [{ name: 'other' }] }];
      const space = new Workspace({
        'skaffold.yaml': skaffold({ metadata: { name: 'web' }, requires, ...raw('a.yaml') }),
        'middle/skaffold.yaml': skaffold({
          requires: [
            { path: '../db.yaml', configs: ['db'], activeProfiles: [{ name: 'big', activatedBy: ['other'] }] },
          ],
          profiles: [{ name: 'other' }],
        }),
        'db.yaml': [
          skaffold({ metadata: { name: 'db' }, ...raw('b.yaml'), profiles: [{ name: 'big', ...raw('c.yaml') }] }),
          skaffold({ metadata: { name: 'unused' }, ...raw('missing.yaml') }),
        ],
        ...maps('a', 'b', 'c'),
      });
      expect(appsOf(await space.ok('render'))).toMatchObject([
        { name: 'db', deployer: 'kubectl', objects: [{ name: 'c' }] },
        { name: 'web', needs: ['db'] },
      ]);
    },
  );

  test.concurrent("Helm releases get their values, images and templates in Skaffold's order", async () => {
    const release = {
      name: 'web',
      chartPath: 'chart',
      namespace: '{{.TEAM}}',
      valuesFiles: ['values.yaml'],
      overrides: { over: 'overrides' },
      setValues: { set: 3, nested: { key: 'a' } },
      setFiles: { file: 'text.txt' },
      setValueTemplates: {
        repo: '{{.IMAGE_REPO_org_web}}',
        tag: '{{ .IMAGE_TAG }}@{{.IMAGE_DIGEST}}',
        zone: '{{.ZONE | default "eu"}}',
      },
    };
    const old = {
      name: 'old',
      chartPath: 'chart',
      artifactImageOverrides: { image: 'org/web' },
      imageStrategy: { helm: {} },
    };
    const build = { artifacts: [{ image: 'org/web' }] };
    const space = new Workspace(
      {
        ...chart,
        'values.yaml': { over: 'file', set: 'file', own: 'file' },
        'text.txt': '{a,b}\n',
        'skaffold.yaml': skaffold({ build, deploy: { helm: { releases: [release, old] } } }, 'v2beta29'),
      },
      { TEAM: 'blue' },
    );
    expect(await space.fails(2, 'render')).toMatch(
      /skaffold.yaml:\d+: The config builds org\/web, and no tag was given/,
    );
    expect(appsOf(await space.ok('render --image org/web=ghcr.io/org/web:7'))).toMatchObject([
      { name: 'web', namespace: 'blue', deployer: 'helm' },
      { name: 'old', needs: ['web'] },
    ]);
    const objects = await space.objects('shop.waybill.tgz');
    expect(Object.fromEntries(objects.map(({ metadata, data }) => [metadata.name, JSON.parse(data.values)]))).toEqual({
      web: {
        own: 'file',
        over: 'overrides',
        set: 3,
        nested: { key: 'a' },
        file: '{a,b}\n',
        repo: 'ghcr.io/org/web',
        tag: 7,
        zone: 'eu',
      },
      old: { image: { repository: 'ghcr.io/org/web', tag: 7 } },
    });
  });

  test.concurrent.each([
    ['deploy', (helm) => ({ deploy: { helm } }), 'helm'],
    ['manifests', (helm) => ({ manifests: { helm } }), 'kubectl'],
    ['both', (helm) => ({ manifests: { helm }, deploy: { helm } }), 'helm'],
  ])('a release under %s is there once, and --namespace wins over its own', async (_, sections, deployer) => {
    const releases = [{ name: 'web', chartPath: 'chart', namespace: 'production' }];
    const space = new Workspace({ ...chart, 'skaffold.yaml': skaffold(sections({ releases })) });
    expect(appsOf(await space.ok('render --namespace pr-7 --strict'))).toMatchObject([
      { namespace: 'pr-7', deployer, objects: [{ name: 'web', namespace: 'pr-7' }] },
    ]);
  });

  test.concurrent('skaffold.env gives templates the variables that are not set', async () => {
    const setValueTemplates = { zone: '{{.ZONE}}', host: '{{.HOST | default "none"}}', literal: '{{.LITERAL}}' };
    const space = new Workspace(
      {
        ...chart,
        'skaffold.env': "ZONE=file\r\nDOMAIN=example.com\r\nexport HOST=web.${DOMAIN}\r\nLITERAL='$DOMAIN'\r\n",
        'skaffold.yaml': skaffold({
          deploy: { helm: { releases: [{ name: 'web', chartPath: 'chart', setValueTemplates }] } },
        }),
      },
      { ZONE: 'job' },
    );
    await space.ok('render');
    const [{ data }] = await space.objects('shop.waybill.tgz');
    expect(JSON.parse(data.values)).toEqual({ zone: 'job', host: 'web.example.com', literal: '$DOMAIN' });
  });

  test.concurrent('an image named ko://… is replaced under that name and in lower case', async () => {
    const imageName = 'ko://example.com/Team/app';
    const space = new Workspace({
      'web.yaml': [deployment('a', imageName), deployment('b', 'example.com/team/app')],
      'skaffold.yaml': skaffold({ build: { artifacts: [{ image: imageName }] }, ...raw('web.yaml') }),
      'builds.json': { builds: [{ imageName, tag: 'registry.test/app:1' }] },
    });
    expect(await space.fails(2, 'render')).toContain(`builds ${imageName}, and no tag was given`);
    expect(appsOf(await space.ok('render --build-artifacts builds.json'))[0].images).toEqual(['registry.test/app:1']);
  });

  test.concurrent.each([
    [{ statusCheckDeadlineSeconds: 90 }, ['90s', undefined]],
    [{ statusCheckDeadlineSeconds: 0 }, [undefined, undefined]],
    [{ statusCheckDeadlineSeconds: 90, tolerateFailuresUntilDeadline: true }, ['90s', { grace: '90s' }]],
  ])('%j gives the timeout and health %j', async (settings, expected) => {
    const config = skaffold({ metadata: { name: 'a' }, ...raw('a.yaml'), deploy: { kubectl: {}, ...settings } });
    const space = new Workspace({ ...maps('a'), 'skaffold.yaml': config });
    await space.ok('render --to out/');
    const { timeout, health } = JSON.parse(space.read('out/waybill.json')).profiles.default.apps.a;
    expect([timeout, health]).toEqual(expected);
  });

  test.concurrent('renderers under deploy, kpt packages, flags and the namespace go into the bundle', async () => {
    const kubectl = {
      manifests: ['a.yaml'],
      defaultNamespace: 'blue',
      flags: { apply: ['--timeout', '9s'], disableValidation: true },
    };
    const space = new Workspace({
      ...maps('a', 'b'),
      'kustomization.yaml': { resources: ['b.yaml'] },
      'package/Kptfile': 'apiVersion: kpt.dev/v1\nkind: Kptfile\nmetadata:\n  name: package\n',
      'package/c.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: c\n',
      'skaffold.yaml': [
        skaffold({ metadata: { name: 'old' }, deploy: { kubectl, kustomize: {} } }, 'v2beta5'),
        skaffold({
          metadata: { name: 'package' },
          manifests: { kpt: ['package'] },
          deploy: { kpt: { name: 'mine', inventoryID: 'id' } },
        }),
      ],
    });
    expect(namesOf(await space.ok('render --to out/'))).toEqual(['a', 'b', 'c']);
    expect(JSON.parse(space.read('out/waybill.json')).profiles.default.apps).toMatchObject({
      old: {
        namespace: 'blue',
        deployer: { name: 'kubectl', options: { flags: ['--timeout=9s', '--validate=false'] } },
      },
      package: { deployer: { name: 'kpt', options: { inventory: { name: 'mine', id: 'id' } } } },
    });
  });

  test.concurrent.each([
    [{ deploy: { cloudrun: { region: 'a' } } }, /skaffold.yaml:\d+: deploy.cloudrun: .* not a Kubernetes deploy/],
    [{ deploy: { docker: {} } }, /deploy.docker: This runs containers in Docker, and is not a Kubernetes deploy/],
    [{ manifests: { transform: [{ name: 'set-labels' }] } }, /manifests.transform: This field is not supported/],
    [{ deploy: { kubectl: { flags: { global: ['--context', 'a'] } } }, ...raw('a.yaml') }, /--context is not accepted/],
    [
      { manifests: { kustomize: { buildArgs: ['--enable-alpha-plugins'] } } },
      /--enable-alpha-plugins of buildArgs is not supported/,
    ],
    [
      { deploy: { helm: { releases: [{ name: '{{cmd "id"}}', chartPath: 'a' }] } } },
      /The template \{\{cmd "id"\}\} is not supported/,
    ],
    [{ requires: [{ path: '.' }] }, /requires itself/],
    [{ requires: [{ git: { repo: 'a' } }] }, /The field "git" is not supported/],
    [{ apiVersion: 'skaffold/v1beta13' }, /skaffold fix/],
    [{ build: { artifacts: [{ image: 'web' }] }, ...raw('web.yaml') }, /builds web, and no tag was given/],
  ])('%j is an error that names the cause', async (fields, message) => {
    const space = new Workspace({ 'skaffold.yaml': skaffold(fields), 'web.yaml': deployment('web'), ...maps('a') });
    expect(await space.fails(2, 'render')).toMatch(message);
    expect(space.list()).not.toContain('shop.waybill.tgz');
  });
});

clusterSuite('deploying with a Skaffold config', ['helm'], () => {
  test.concurrent('hooks run around the deploy, against its cluster, and only with leave', async () => {
    const stage = new Stage(maps('a'));
    const hook = (file) => [
      { host: { command: ['sh', '-c', `kubectl get configmap a --ignore-not-found -o name >${file}`] } },
    ];
    const kubectl = { defaultNamespace: stage.namespace, hooks: { before: hook('before'), after: hook('after') } };
    await stage.write({ 'skaffold.yaml': skaffold({ ...raw('a.yaml'), deploy: { kubectl } }) }).ok('render');
    await stage.fails(4, 'deploy shop.waybill.tgz');
    await stage.ok('deploy shop.waybill.tgz --allow-commands');
    expect([stage.read('before'), stage.read('after')]).toEqual(['', 'configmap/a\n']);
  });

  test.concurrent('a failed command fails the deploy, skips the dependants and runs again next time', async () => {
    const stage = new Stage();
    const after = [{ run: ['test', '-e', 'ready'] }];
    const ref = await stage.bundle({
      db: { objects: [configMap('db')], after },
      web: { objects: [configMap('web')], needs: ['db'] },
    });
    for (let run = 0; run < 2; run++)
      expect(await stage.fails(1, ['deploy', ref, '--allow-commands'])).toMatch(/db: The after command test failed/);
    expect(await stage.names('configmaps')).toEqual(['db']);
    await stage.write({ ready: '' }).ok(['deploy', ref, '--allow-commands']);
  });

  test.concurrent.each([
    ['--name shop', 'apply'],
    ['--config skaffold.yaml', 'helm'],
  ])('rendered manifests deploy untransformed with %s, and roll back', async (how, deployer) => {
    const releases = [{ name: 'web', chartPath: 'gone', setValueTemplates: { image: '{{.IMAGE_TAG}}' } }];
    const stage = new Stage({
      'skaffold.yaml': skaffold({ build: { artifacts: [{ image: 'web' }] }, deploy: { helm: { releases } } }),
    });
    const deploy = (objects) =>
      stage.write({ 'out.yaml': objects }).ok(`deploy out.yaml ${how} --namespace ${stage.namespace}`);
    expect((await deploy([deployment('web', 'web:1'), secret('key', { key: 'value' })])).apps).toMatchObject([
      { deployer },
    ]);
    await deploy([deployment('web', 'web:2')]);
    await stage.ok(stage.release('rollback'));
    expect((await stage.get('deployments/web')).spec.template.spec.containers[0].image).toBe('web:1');
    expect(await stage.names('secrets')).toEqual(['key']);
  });

  test.concurrent("run --tail reports the deploy and then follows the pods' logs until it is interrupted", async () => {
    const web = deployment('web');
    web.spec.template.spec.containers[0].env = [{ name: 'LOG', value: 'listening with canary-value' }];
    const stage = new Stage({ 'k8s/web.yaml': [web, secret('key', { key: 'canary-value' })] });
    const { seen, child, done } = stage.startProcess(['run', 'k8s', '--tail', '--namespace', stage.namespace]);
    await eventually(() => /web-\S+\/main \| listening with \*\*\*/.test(seen.stderr));
    expect(seen.stdout).toMatch(/^Deployed shop-k8s/);
    child.kill('SIGINT');
    expect((await done).code).toBe(0);
  });
});

suite("the corpus's Skaffold configs", ['corpus', 'kustomize', 'kubectl'], () => {
  const examples = path.join(CORPUS, 'skaffold');
  const images = ['hello', 'world', 'base', 'example', 'kustomize']
    .map((name) => `skaffold-${name}`)
    .concat('leeroy-web', 'leeroy-app');

  test('each renders, with each of its profiles', async () => {
    const space = new Workspace({ 'builds.json': builds(images) });
    const files = readdirSync(examples, { recursive: true }).filter((name) => /skaffold[^/]*\.yaml$/.test(name));
    expect(files.length).toBeGreaterThan(9);
    // It only builds an image for the configs that require it, and is rendered as part of those.
    const buildOnly = 'multi-config-microservices/base/skaffold.yaml';
    expect(await space.fails(2, ['render', path.join(examples, buildOnly)])).toMatch(/has no manifests/);
    for (const file of files.filter((name) => name !== buildOnly).map((name) => path.join(examples, name))) {
      const { profiles = [] } = parse(space.read(file));
      for (const chosen of [[], ...profiles.map(({ name }) => ['--profile', name])]) {
        const result = await space.ok([
          'render',
          file,
          '--build-artifacts',
          'builds.json',
          '--to',
          'out.tgz',
          ...chosen,
        ]);
        expect(
          appsOf(result)
            .flatMap((app) => app.images)
            .filter((image) => images.includes(image)),
        ).toEqual([]);
      }
    }
  });

  test.each([[[]], [['network-policies']]])('boutique with %j equals what kustomize builds', async (profiles) => {
    const space = new Workspace();
    cpSync(path.join(CORPUS, 'boutique'), space.dir, { recursive: true });
    const built = [...space.read('skaffold.yaml').matchAll(/- image: (\S+)/g)].map(([, name]) => name);
    await space
      .write({ 'builds.json': builds(built) })
      .ok(['render', '--build-artifacts', 'builds.json', ...profiles.flatMap((name) => ['--profile', name])]);
    const paths = ['kubernetes-manifests', ...profiles.map((name) => `kustomize/components/${name}`)];
    const texts = await Promise.all(paths.map((each) => space.exec('kustomize', ['build', each])));
    const expected = [...texts, space.read('kubernetes-manifests/loadgenerator.yaml')]
      .join('\n---\n')
      .replace(/image: (\w+)$/gm, (line, name) => (built.includes(name) ? `image: registry.test/${name}:built` : line));
    const sorted = (objects) =>
      objects.toSorted((a, b) => `${a.kind} ${a.metadata.name}`.localeCompare(`${b.kind} ${b.metadata.name}`));
    expect(sorted(await space.objects('shop.waybill.tgz'))).toEqual(sorted(await space.asKubectlReads(expected)));
  });
});
