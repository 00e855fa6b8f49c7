import { createHash } from 'node:crypto';
import { cpSync, readFileSync } from 'node:fs';
import { serveFolder } from '../support/file-server.js';
import { config } from '../support/objects.js';
import { startRegistry } from '../support/registry.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

function withCharts(files) {
  const space = new Workspace(files);
  cpSync('__tests__/fixtures/charts', space.dir, { recursive: true });
  return space;
}
const chartApp = (helm, fields) => ({ 'waybill.yaml': config({ apps: { web: { render: [{ helm }], ...fields } } }) });
const named = (objects, name) => objects.find(({ metadata }) => metadata.name === name);
const dependenciesOf = (space) =>
  JSON.parse(space.read('out/provenance.json')).predicate.buildDefinition.resolvedDependencies;

suite('the helm step', ['helm', 'kubectl', 'docker-registry'], () => {
  test('a chart needs no config, takes values and images, and leaves the checkout as it was', async () => {
    const space = withCharts({
      'my,values.yaml': Buffer.from('\ufeffqueue: {size: large}\r\nimage: other:1\r\n', 'utf16le'),
    });
    const before = space.list();
    await space.ok('render store --values my,values.yaml --set image=private-value:2 --image task=task:9 --to ../out/');
    const objects = await space.objects('../out');
    expect(named(objects, 'queue').data.size).toBe('large');
    expect(named(objects, 'check').spec.containers[0].image).toBe('task:9');
    expect(named(objects, 'store').spec.template.spec.containers[0].image).toBe('private-value:2');
    expect(space.read('../out/provenance.json')).not.toContain('private-value');
    expect(space.list()).toEqual(before);
  });

  test.each([
    ['nothing that varies', '{{ .Release.Name }}', 1],
    ['a random function', '{{ randAlpha 9 }}', 2],
    ['a random function in its values', '{{ tpl .Values.random . }}', 2],
    ['an install test', '{{ .Release.IsInstall }}', 2],
    ['both', '{{ randAlpha 9 }}", first: "{{ .Release.IsInstall }}', 3],
  ])('a chart with %s is templated no more often than it takes', async (_, text, runs) => {
    const space = new Workspace({
      'c/Chart.yaml': { apiVersion: 'v2', name: 'c', version: '1.0.0' },
      'c/values.yaml': text.includes('tpl') ? { random: '{{ randAlpha 9 }}' } : {},
      'c/templates/a.yaml': `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {key: "${text}"}\n`,
    });
    const said = await space.fails(0, 'render c --debug --to out/');
    expect(said.match(/run \S+helm template/g)).toHaveLength(runs);
    expect(/gets a new value for data.key with every render/.test(said)).toBe(/rand/.test(text));
    expect(space.list('out').some((file) => file.endsWith('.install'))).toBe(/IsInstall/.test(text));
  });

  test('--set-literal takes a value as it is, for the apps of --app', async () => {
    const app = (name) => ({ namespace: name, render: [{ helm: { chart: 'queue' } }] });
    const space = withCharts({ 'waybill.yaml': config({ apps: { a: app('a'), b: app('b') } }) });
    const value = ' Xy7,Zq9=a\\b{c}\n';
    const render = ['render', '--set-literal', `size=${value}`, '--strict', '--to', 'out/'];
    await space.ok([...render, '--app', 'b']);
    expect(await space.objects('out')).toMatchObject([{ metadata: { namespace: 'b' }, data: { size: value } }]);
    expect(space.read('out/provenance.json')).not.toContain('Xy7');
  });

  test('the provenance has the keys of --set, and neither their values nor the environment', async () => {
    const space = withCharts();
    await space.ok('render queue --set size=from-a-flag --to out/', { env: { SOME_TOKEN: 'from-a-variable' } });
    expect(space.read('out/provenance.json')).toContain('size');
    expect(space.read('out/provenance.json')).not.toMatch(/from-a-|SOME_TOKEN/);
  });

  test('charts come from an archive, a repository or a registry, and their digest goes into the provenance', async () => {
    const space = withCharts();
    const [web, registry] = await Promise.all([serveFolder(space.path('repo')), startRegistry(space)]);
    try {
      space.write({ '../home/.docker/config.json': registry.dockerConfig });
      await space.exec('helm', ['package', 'queue', '--destination', 'repo']);
      await space.exec('helm', ['repo', 'index', 'repo']);
      await space.exec('helm', ['push', 'repo/queue-0.1.0.tgz', `oci://${registry.host}/charts`, '--plain-http']);
      const sha256 = createHash('sha256')
        .update(readFileSync(space.path('repo/queue-0.1.0.tgz')))
        .digest('hex');
      const sources = [
        { chart: 'repo/queue-0.1.0.tgz' },
        { chart: 'queue', repo: web.url, version: '^0.1' },
        { chart: `oci://${registry.host}/charts/queue`, version: '0.1.0', plainHttp: true },
      ];
      for (const source of sources) {
        await space.write(chartApp({ ...source, set: { size: 'a,b' } })).ok('render --to out/');
        expect((await space.objects('out'))[0].data.size).toBe('a,b');
        expect(dependenciesOf(space)).toMatchObject([
          { name: 'queue', digest: { sha256 }, annotations: { version: '0.1.0' } },
        ]);
      }

      space.write({
        'parent/Chart.yaml': {
          apiVersion: 'v2',
          name: 'parent',
          version: '1.0.0',
          dependencies: [{ name: 'queue', version: '*', repository: web.url }],
        },
      });
      await space.exec('helm', ['dependency', 'update', 'parent']);
      await space.exec('rm', ['-r', 'parent/charts']);
      space.write({ 'queue/values.yaml': 'size: newer\n' });
      await space.exec('helm', ['package', 'queue', '--version', '0.2.0', '--destination', 'repo']);
      await space.exec('helm', ['repo', 'index', 'repo']);
      expect((await space.objects((await space.ok('render parent')).ref))[0].data.size).toBe('small');
      expect(space.list('parent')).toEqual(['Chart.lock', 'Chart.yaml']);
    } finally {
      await Promise.all([web.close(), registry.stop()]);
    }
  });

  test('whatever an offline render cannot know gets a warning that names the template', async () => {
    const map = (name, value) =>
      `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}}\ndata: {value: "{{ ${value} }}"}\n`;
    const space = withCharts({
      'store/templates/random.yaml':
        'apiVersion: v1\nkind: Secret\nmetadata: {name: token}\nstringData: {token: x{{ randAlphaNum 9 }}}\n',
      'store/templates/nodes.yaml': map('nodes', 'len (lookup "v1" "Node" "" "")'),
      'store/templates/revision.yaml': map('revision', '.Release.Revision'),
      'store/templates/apis.yaml': map('apis', '.Capabilities.APIVersions.Has "a.io/v1"'),
    });
    const { stderr } = await space.run('render store');
    expect(stderr.match(/^warning.*/gm)).toEqual([
      expect.stringMatching(
        /store\/templates\/random.yaml: Secret "token" gets a new value for stringData.token .*"generated"/,
      ),
      expect.stringMatching(/store\/templates\/nodes.yaml: "lookup" finds no Node/),
      expect.stringMatching(/store\/templates\/revision.yaml: .Release.Revision/),
    ]);
    await space.write(chartApp({ chart: 'store', apiVersions: ['a.io/v1'] })).ok('render --to out/');
    expect(named(await space.objects('out'), 'apis').data.value).toBe('true');
  });

  test('a chart that refuses to upgrade without its password, or renders its Secret only once, still keeps it', async () => {
    const head = (name) => `{{- $live := lookup "v1" "Secret" .Release.Namespace "${name}" }}\n`;
    const body = (name, value) =>
      `apiVersion: v1\nkind: Secret\nmetadata: {name: ${name}}\ndata: {key: "{{ ${value} }}"}\n`;
    const space = withCharts({
      'queue/templates/strict.yaml': `${head('strict')}{{- if and .Release.IsUpgrade (not $live) }}{{ fail "no password" }}{{ end }}\n${body('strict', '($live.data).key | default (randAlpha 9 | b64enc)')}`,
      'queue/templates/once.yaml': `${head('once')}{{- if not $live }}\n${body('once', 'randAlpha 9 | b64enc')}{{- end }}\n`,
    });
    await space.ok('render queue --to out/');
    const { files } = JSON.parse(space.read('out/waybill.json')).profiles.default.apps.queue;
    expect(
      files.filter(({ generated }) => generated).map(({ object, generated, when }) => [object.name, generated, when]),
    ).toEqual([
      ['once', ['key'], undefined],
      ['strict', ['key'], undefined],
    ]);
  });

  test('hooks under another deployer are an error until the app says what to do', async () => {
    const space = withCharts();
    const pods = async (hooks) => {
      const { profiles } = await space
        .write(chartApp({ chart: 'store' }, { deploy: { apply: {} }, hooks }))
        .ok('render');
      return profiles[0].apps[0].objects.filter(({ kind }) => kind === 'Pod').map(({ name }) => name);
    };
    await expect(pods(undefined)).rejects.toThrow(
      /exited with 2:\n[^]*hooks\.yaml: Nothing would run these hooks.*"hooks: drop"/,
    );
    expect([await pods('drop'), await pods('apply')]).toEqual([[], ['a-last', 'b-first', 'only-install', 'tidy']]);
  });
});
