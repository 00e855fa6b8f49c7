import { cpSync } from 'node:fs';
import { serveFolder } from '../support/file-server.js';
import { config, configMap, hook, plainApp, secret } from '../support/objects.js';
import { startRegistry } from '../support/registry.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const DB = '${secret:DB}';
const CHART = 'apiVersion: v2\nname: c\nversion: 1.0.0\n';
const secretWith = (fields) =>
  `apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData:\n${fields.map((each) => `  ${each}\n`).join('')}`;
const KEPT =
  '{{- $p := dig "data" "password" "" (lookup "v1" "Secret" .Release.Namespace "s") | b64dec | default (randAlphaNum 12) }}\n';

function withChart(templates, secrets, more) {
  const files = Object.entries(templates).map(([name, text]) => [`c/templates/${name}`, text]);
  const apps = { web: { render: [{ helm: { chart: 'c' } }], values: secrets.supplied && { password: DB } } };
  return new Workspace({
    'c/Chart.yaml': CHART,
    ...Object.fromEntries(files),
    'waybill.yaml': config({ secrets, apps, ...more }),
  });
}
const withManifests = (content, fields) =>
  new Workspace({
    'all.yaml': content,
    'waybill.yaml': config({ secrets: { supplied: ['DB'] }, apps: { web: plainApp('all.yaml') }, ...fields }),
  });
const filesOf = (space) => JSON.parse(space.read('out/waybill.json')).profiles.default.apps.web.files;
const secretIn = (space) => space.read(`out/${filesOf(space).find(({ object }) => object?.kind === 'Secret').path}`);

suite('a supplied secret in a chart', ['helm'], () => {
  test('that a template changes fails the render, which names each template and field', async () => {
    const changes = ['sha256sum', 'upper', 'trunc 63', 'trunc 4', 'htpasswd "me"', 'b32enc'];
    const fields = changes.map((change, index) => `k${index}: {{ .Values.password | ${change} | quote }}`);
    const harmless = [
      'plain: {{ .Values.password | quote }}',
      'random: {{ randAlphaNum 9 | quote }}',
      'other: {{ htpasswd "a" "b" | quote }}',
    ];
    const stderr = await withChart({ 's.yaml': secretWith([...fields, ...harmless]) }, { supplied: ['DB'] }).fails(
      2,
      'render',
    );
    const pattern =
      /^error: c\/templates\/s\.yaml: Secret "s" changes the secret DB beyond recognition in stringData\.(\w+)\./gm;
    expect([...stderr.matchAll(pattern)].map(([, key]) => key)).toEqual(changes.map((_, index) => `k${index}`));
  });

  test('keeps its placeholder through trim, which a deploy repeats', async () => {
    const space = withChart(
      { 's.yaml': secretWith(['a: {{ .Values.password | trim | quote }}']) },
      { supplied: ['DB'] },
    );
    await space.ok('render --strict --to out/');
    expect(secretIn(space)).toContain(DB);
    expect(filesOf(space).at(-1).encodings).toMatchObject([
      { path: ['stringData', 'a'], placeholders: [[{ start: { ' ': 'all' }, end: { '\n': 'all' } }]] },
    ]);
  });

  test.each([
    [
      'made a number',
      'a: {{ .Values.password | int | quote }}',
      /changes the secret DB beyond recognition in stringData\.a/,
    ],
    [
      'put into base64 for URLs',
      'a: {{ .Values.password | b64enc | replace "+" "-" | replace "/" "_" | quote }}',
      /c\/templates\/s\.yaml: Secret "s" cannot take a secret in stringData\.a\. The template changes its base64/,
    ],
    [
      'taken for base64',
      'a: b\ndata: {key: {{ .Values.password }}}',
      /cannot take a secret in data\.key\. .* write \$\{secret:DB\|raw\}/,
    ],
    [
      'hashed outside a pod',
      'a: b\n---\n{apiVersion: v1, kind: Service, metadata: {name: s, annotations: {checksum: {{ sha256sum .Values.password | quote }}}}, spec: {ports: [{port: 80}]}}',
      /Service "s" changes the secret DB/,
    ],
  ])('that is %s fails the render', async (_, field, message) => {
    expect(await withChart({ 's.yaml': secretWith([field]) }, { supplied: ['DB'] }).fails(2, 'render')).toMatch(
      message,
    );
  });

  test('is probed without fetching the chart for each probe', async () => {
    const space = withChart({ 's.yaml': secretWith(['a: {{ .Values.password | urlquery | quote }}']) }, {});
    await space.exec('helm', ['package', 'c', '--destination', 'repo']);
    await space.exec('helm', ['repo', 'index', 'repo']);
    const server = await serveFolder(space.path('repo'));
    const web = { render: [{ helm: { chart: 'c', repo: server.url, version: '1.0.0' } }], values: { password: DB } };
    space.write({ 'waybill.yaml': config({ secrets: { supplied: ['DB'] }, apps: { web } }) });
    const log = await space.fails(0, 'render --debug --to out/').finally(server.close);
    expect(log.match(/run \S+helm pull/g)).toHaveLength(2);
    expect(filesOf(space).at(-1).encodings).toMatchObject([
      { placeholders: [[{ replace: { ' ': '+', '@': '%40' } }]] },
    ]);
  });

  test('may be limited in length, and may come from --set', async () => {
    const space = withChart(
      { 's.yaml': secretWith(['a: {{ .Values.password | quote }}', 'b: {{ .Values.token | quote }}']) },
      { supplied: ['DB'] },
    );
    space.write({ 'c/values.schema.json': { properties: { password: { maxLength: 64 } } } });
    await space.ok(`render --strict --set token=${DB} --to out/`);
    expect(filesOf(space).filter(({ placeholders }) => placeholders)).toMatchObject([
      { placeholders: ['secret:DB'], onlyPlaceholders: true },
    ]);
  });

  test('that is not listed is an error at its line of the values file', async () => {
    const space = withChart({ 's.yaml': secretWith(['a: {{ .Values.token | quote }}']) }, { supplied: ['DB'] });
    space.write({ 'values.yaml': '# ${secret:OLD}\n\ntoken: ${secret:BD}\n' });
    expect(await space.fails(2, 'render --values values.yaml')).toMatch(
      /values\.yaml:3: The secret "BD" is not listed .* Did you mean "DB"/,
    );
  });
});

suite('a supplied secret in a chart that a kustomization inflates', ['helm', 'kustomize'], () => {
  test('passes as it is, and fails the render if a template changes it', async () => {
    const space = withChart({ 's.yaml': secretWith(['a: {{ .Values.password | quote }}']) }, {});
    space.write({
      'c/values.yaml': 'password: none\n',
      'kustomization.yaml': {
        helmGlobals: { chartHome: '.' },
        helmCharts: [{ name: 'c', releaseName: 'c', valuesInline: { password: DB } }],
        secretGenerator: [{ name: 'generated', literals: [`a=${DB}`] }],
      },
      'waybill.yaml': config({
        secrets: { supplied: ['DB'] },
        apps: { web: { render: [{ kustomize: { path: '.', enableHelm: true } }] } },
      }),
    });
    await space.ok('render --strict --to out/');
    expect(filesOf(space).map(({ placeholders }) => placeholders)).toEqual([['secret:DB'], ['secret:DB']]);

    space.write({ 'c/templates/s.yaml': secretWith(['a: {{ .Values.password | sha256sum }}']) });
    expect(await space.fails(2, 'render')).toMatch(
      /Secret "s" changes the secret DB beyond recognition in stringData\.a/,
    );
  });
});

describe('a supplied secret', () => {
  test('that a script hashes fails the render, also if an earlier step brought it in', async () => {
    const space = withManifests([secret('db', { password: DB })], {
      apps: { web: { render: [{ manifests: { paths: ['all.yaml'] } }, { script: { path: 'hash.js' } }] } },
    });
    space.write({
      'hash.js':
        'export default ({ objects: [s] }) => [{ ...s, stringData: { password: s.stringData.password.toUpperCase() } }];',
    });
    expect(await space.fails(2, 'render')).toMatch(
      /Secret "db" changes the secret DB beyond recognition in stringData\.password/,
    );
  });

  test.each([
    ['in a name', [secret(DB, {})], {}, /has a secret in its name or in a key/],
    [
      'in broken JSON',
      [secret('db', { 'a.json': `{"a": "${DB}` })],
      {},
      /all\.yaml:\d+: Secret "db" cannot take a secret in stringData\.a\.json/,
    ],
    [
      'in a command',
      [secret('db', { a: DB })],
      { apps: { web: plainApp('all.yaml', { after: [{ run: ['echo', DB] }] }) } },
      /waybill\.yaml:\d+: The secret "DB" cannot be used here/,
    ],
    [
      'in a profile that lists none',
      [secret('db', { a: DB })],
      { profiles: { a: {}, b: { secrets: null } } },
      /all\.yaml:\d+: The secret "DB" is not listed/,
    ],
    [
      'outside a Secret, under --strict',
      [configMap('c', { a: DB })],
      {},
      /all\.yaml:\d+: ConfigMap "c" has the secret DB in data\.a/,
    ],
    ...['${secret: DB}', '${secrets:db}', '${{ secrets.DB }}'].map((text) => [
      `written as ${text}, under --strict`,
      [secret('db', { a: DB, b: text })],
      {},
      /misspelt secret in stringData\.b, which is deployed as text\. Write \$\{secret:DB\}/,
    ]),
    [
      'with an unknown filter',
      [secret('db', { a: '${secret:DB|base64}' })],
      {},
      /The only filter is written \$\{secret:DB\|raw\}/,
    ],
    ['that reaches nothing, under --strict', [configMap('c')], {}, /No object or file gets DB/],
  ])('%s is refused', async (_, objects, fields, message) => {
    expect(await withManifests(objects, fields).fails(2, 'render --strict')).toMatch(message);
  });

  test('is plain text in a config that lists none', async () => {
    const space = withManifests([configMap('c', { a: DB })], { secrets: undefined });
    await space.ok('render --strict --to out/');
    expect(filesOf(space)[0].placeholders).toBeUndefined();
  });
});

suite('a Secret with a supplied secret', ['docker-registry'], () => {
  test('needs no sealing for a remote store, unless it has a secret value of its own', async () => {
    const registry = await startRegistry(new Workspace());
    const publish = async (stringData) => {
      const space = withManifests([secret('db', stringData)]);
      space.write({ '../home/.docker/config.json': registry.dockerConfig });
      return (await space.run(`render --to oci://${registry.host}/shop`)).code;
    };
    try {
      const harmless = {
        password: DB,
        'admin-user': 'admin',
        empty: '',
        url: `pg://app:${DB}@db`,
        'a.yaml': `token: ${DB}\nuseSecret: true\n`,
      };
      const exposed = [
        { other: 'hunter22' },
        { 'a.yaml': `a: ${DB}\napiKey: hunter22\n` },
        { url: `pg://app:hunter22@db?key=${DB}` },
      ];
      const codes = await Promise.all([harmless, ...exposed.map((each) => ({ password: DB, ...each }))].map(publish));
      expect(codes).toEqual([0, 2, 2, 2]);
    } finally {
      await registry.stop();
    }
  });
});

suite("a chart's random values", ['helm'], () => {
  const digestsOf = async (space, flags = '') =>
    Promise.all(
      ['out', 'again'].map(async (folder) => (await space.ok(`render --no-cache ${flags}--to ${folder}/`)).digest),
    );

  test('stay out of the bundle, which then needs no sealing', async () => {
    const space = new Workspace({
      'waybill.yaml': config({
        apps: { web: { render: [{ helm: { chart: 'login' } }] } },
      }),
    });
    cpSync('__tests__/fixtures/charts/login', space.path('login'), { recursive: true });
    const [first, second] = await digestsOf(space, '--strict ');
    expect(second).toBe(first);
    expect(filesOf(space).filter(({ generated }) => generated)).toMatchObject([
      { generated: ['password'], onlyPlaceholders: true },
    ]);
  });

  test('stay in it if they are a certificate, or if a hash is made of them', async () => {
    const certificate =
      '{{ dig "data" "crt" "" (lookup "v1" "Secret" .Release.Namespace "s") | b64dec | default (genCA "x" 1).Cert | quote }}';
    const mixed = withChart({ 's.yaml': KEPT + secretWith(['password: {{ quote $p }}', `crt: ${certificate}`]) }, {});
    await mixed.ok('render --strict --to out/');
    expect(secretIn(mixed)).toMatch(/BEGIN CERTIFICATE[^]*password: "\$\{drawn:/);
    expect(filesOf(mixed).at(-1).onlyPlaceholders).toBeUndefined();

    const hashed = withChart(
      { 's.yaml': KEPT + secretWith(['password: {{ quote $p }}', 'acl: {{ sha256sum $p | quote }}']) },
      {},
    );
    expect((await hashed.run('render --to out/')).stderr).toMatch(
      /stay in the bundle, because stringData\.acl of Secret "s"/,
    );
    expect(secretIn(hashed)).not.toContain('drawn:');
  });

  test('stay out of it beside a salted hash of another password, and in it beside one of their own', async () => {
    const withHashOf = (password) => {
      const fields = ['password: {{ quote $p }}', `htpasswd: {{ htpasswd "me" ${password} | quote }}`];
      return withChart({ 's.yaml': KEPT + secretWith(fields) }, {});
    };
    const spaces = [withHashOf('"fixed-password"'), withHashOf('$p')];
    await Promise.all(spaces.map((space) => space.ok('render --to out/')));
    expect(spaces.map((space) => secretIn(space).includes('${drawn:'))).toEqual([true, false]);
  });

  test("in a workload leave its image in the bundle's list", async () => {
    const containers = [{ name: 'main', image: 'web:1', env: [{ name: 'PASSWORD', value: '{{ $p }}' }] }];
    const pod = JSON.stringify({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'web' }, spec: { containers } });
    const space = withChart({ 's.yaml': `${KEPT}${secretWith(['password: {{ quote $p }}'])}---\n${pod}` }, {});
    await space.ok('render --strict --to out/');
    expect(JSON.parse(space.read('out/waybill.json')).profiles.default.apps.web.images).toEqual(['web:1']);
    expect(filesOf(space).filter(({ placeholders }) => placeholders)).toHaveLength(2);
  });

  test('go to git only once the config says who deploys from there, also by a promotion', async () => {
    const templates = { 's.yaml': KEPT + secretWith(['password: {{ quote $p }}']) };
    const space = withChart(templates, {});
    await space.exec('git', ['init', '--bare', '../remote.git']);
    const git = `git+file://${space.path('../remote.git')}?ref=main`;
    await space.ok('render --to bundle.tgz');
    for (const command of ['render', 'promote bundle.tgz', 'render bundle.tgz'])
      expect(await space.fails(2, `${command} --to ${git}`)).toMatch(
        /drawAtDeploy: true.* for Waybill, or with false for Flux/,
      );
    expect(await space.exec('git', ['-C', '../remote.git', 'for-each-ref'])).toBe('');

    await withChart(templates, { drawAtDeploy: true }).ok(`render --to ${git}`);
    const forFlux = withChart(templates, { drawAtDeploy: false, plaintext: true });
    await forFlux.ok(`render --to ${git} --to out/`);
    expect(secretIn(forFlux)).not.toContain('drawn:');
  });

  test('in the names of test hooks become stable, and any other warns once for all profiles', async () => {
    const named = (name, events) => JSON.stringify(hook(`${name}-{{ randAlphaNum 5 | lower }}`, events));
    const templates = {
      'c.yaml': JSON.stringify(configMap('c')),
      'test.yaml': `${named('check', 'test')}\n---\n${named('check', 'test-success')}`,
    };
    const space = withChart(templates, {}, { profiles: { a: {}, b: {} } });
    const [first, second] = await digestsOf(space, '--strict ');
    expect(second).toBe(first);

    space.write({ 'c/templates/migrate.yaml': named('migrate', 'pre-upgrade') });
    expect((await space.run('render')).stderr.match(/^warning: .*/gm)).toEqual([
      expect.stringContaining('migrate.yaml: A Pod gets a new value for metadata.name'),
    ]);
  });
});
