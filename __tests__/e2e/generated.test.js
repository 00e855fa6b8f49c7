import { config, configMap, crd, plainApp } from '../support/objects.js';
import { dataOf, restartedBy, supplying } from '../support/secrets.js';
import { api, clusterSuite, Stage } from '../support/stage.js';

const PASSWORD = `
{{- $live := dig "data" "password" "" (lookup "v1" "Secret" .Release.Namespace "db") | b64dec }}
{{- $p := .Values.password | default $live | default (randAlphaNum 16) }}
apiVersion: v1
kind: Secret
metadata: {name: db}
stringData:
  password: {{ quote $p }}
  url: {{ printf "postgres://app:%s@%s/shop" (urlquery $p) (.Values.host | default "db") | quote }}
`;
const ESCAPED = `  app.toml: |
    password = {{ quote $p }}
  init.sql: {{ printf "CREATE USER a PASSWORD '%s';" ($p | replace "'" "''") | quote }}
  app.yaml: {{ dict "db" (dict "password" $p) | toYaml | quote }}
`;
const CLAIM = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
const claim = `{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: ${JSON.stringify(CLAIM)}}`;
const workload = (kind, metadata = '', spec = '') => `
apiVersion: apps/v1
kind: ${kind}
metadata: {name: db}
spec:
  selector: {matchLabels: {app: db}}
  ${spec}
  template:
    metadata:
      ${metadata.includes('labels:') ? '' : 'labels: {app: db}'}
      ${metadata}
    spec:
      containers: [{name: main, image: "db:1"}]
      volumes: [{name: db, secret: {secretName: db}}]
`;
const statefulSet = workload(
  'StatefulSet',
  '',
  `volumeClaimTemplates: [{metadata: {name: data}, spec: ${JSON.stringify(CLAIM)}}]`,
);

function withChart(templates, step = { helm: { chart: 'db' } }) {
  const stage = new Stage({
    'db/Chart.yaml': 'apiVersion: v2\nname: db\nversion: 1.0.0\n',
    ...Object.fromEntries(Object.entries(templates).map(([name, text]) => [`db/templates/${name}`, text])),
    'db/values.yaml': 'host: db\n',
    'web.yaml': [configMap('web')],
  });
  const deploy = (values, { secrets, db = { render: [step], values }, ...options } = {}) => {
    const apps = { web: plainApp('web.yaml'), ...(db && { db }) };
    stage.write({ 'waybill.yaml': config({ namespace: stage.namespace, secrets, apps }) });
    return stage.ok('run --no-wait', options);
  };
  return { stage, deploy };
}

clusterSuite('a generated password', ['helm', 'kustomize'], () => {
  test.concurrent(
    'that was live at the takeover is escaped as the chart does it, wherever it is repeated',
    async () => {
      const { stage, deploy } = withChart({ 's.yaml': PASSWORD + ESCAPED });
      stage.write({ password: '@a"b\'c\\d: é&\n$x' });
      await stage.helm('install db db --create-namespace --set-file password=password');
      const before = await dataOf(stage, 'db');
      await deploy();
      expect(await dataOf(stage, 'db')).toEqual(before);
      await deploy({ host: 'new' });
      expect(await dataOf(stage, 'db')).toEqual({ ...before, url: before.url.replace('@db/', '@new/') });
    },
  );

  test.concurrent('is the same in a CRD that repeats it', async () => {
    const { stage, deploy } = withChart({});
    const definition = crd(stage.group, 'Backup');
    definition.metadata.annotations = { token: '{{ $p }}' };
    stage.write({ 'db/templates/s.yaml': `${PASSWORD}---\n${JSON.stringify(definition)}` });
    await deploy();
    const live = await api.get(`/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${definition.metadata.name}`);
    expect(live.metadata.annotations.token).toBe((await dataOf(stage, 'db')).password);
  });

  test.concurrent('is the same in a key that a later version adds', async () => {
    const { stage, deploy } = withChart({ 's.yaml': PASSWORD });
    await deploy();
    const { password } = await dataOf(stage, 'db');
    stage.write({ 'db/templates/s.yaml': PASSWORD + ESCAPED });
    await deploy();
    expect(await dataOf(stage, 'db')).toMatchObject({ password, 'app.toml': `password = "${password}"\n` });
  });

  test.concurrent(
    'that is only listed goes into other text as it is, unless the chart might have escaped it',
    async () => {
      const template = PASSWORD.replace('| default $live ', '') + "  app.yaml: |\n    {a: '{{ $p }}', b: [\n";
      const { stage, deploy } = withChart({ 's.yaml': template });
      const db = { render: [{ helm: { chart: 'db' } }], generated: { db: ['password'] } };
      await stage.helm('install db db --create-namespace');
      const before = await dataOf(stage, 'db');
      await deploy({}, { db });
      expect(await dataOf(stage, 'db')).toEqual(before);

      await stage.kubectl('patch secret db --patch {"stringData":{"password":"a@b"}}');
      expect(await stage.fails(2, 'run')).toMatch(
        /a generated password has characters .* set secrets.drawAtDeploy to false/,
      );
    },
  );

  test.concurrent('shares a field with a supplied secret, which is escaped too', async () => {
    const both = '  both: {{ printf "%s %s" $p (toJson .Values.token) | quote }}\n';
    const { stage, deploy } = withChart({ 's.yaml': PASSWORD + both });
    await deploy({ token: '${secret:T}' }, { secrets: { supplied: ['T'] }, ...supplying({ T: 'a"<b' }) });
    const data = await dataOf(stage, 'db');
    expect(data.both).toBe(`${data.password} "a\\"\\u003cb"`);
  });

  test.concurrent('of a chart that a kustomization inflates is drawn too', async () => {
    const { stage, deploy } = withChart({ 's.yaml': PASSWORD }, { kustomize: { path: '.', enableHelm: true } });
    const withHost = (host) => ({
      'kustomization.yaml': {
        helmGlobals: { chartHome: '.' },
        helmCharts: [{ name: 'db', releaseName: 'db', valuesInline: { host } }],
      },
    });
    stage.write(withHost('one'));
    await deploy();
    const { password } = await dataOf(stage, 'db');
    stage.write(withHost('two'));
    await deploy();
    expect(await dataOf(stage, 'db')).toEqual({ password, url: `postgres://app:${password}@two/shop` });
    await stage.ok('render --to out/');
    expect(
      stage
        .list('out')
        .map((file) => stage.read(`out/${file}`))
        .join(),
    ).toContain('${drawn:');
  });

  test.concurrent.each([
    ['a claim', { 'claim.yaml': claim }, 'data'],
    ["a StatefulSet's claim", { 'set.yaml': statefulSet }, 'data-db-0'],
  ])('stays for as long as %s of its app does', async (_, templates, name) => {
    const { stage, deploy } = withChart({ 's.yaml': PASSWORD, ...templates });
    await deploy();
    await stage.kubectl(`wait --for=create persistentvolumeclaim/${name}`);
    const before = await dataOf(stage, 'db');
    const removal = await deploy({}, { db: null });
    expect(removal.changes.find(({ object }) => object.kind === 'Secret')).toMatchObject({
      action: 'keep',
      reason: expect.stringMatching(`may open PersistentVolumeClaim \\S+${name}`),
    });
    await deploy({}, { db: null });
    await deploy();
    expect(await dataOf(stage, 'db')).toEqual(before);

    await deploy({}, { db: null });
    await stage.kubectl(`delete persistentvolumeclaim/${name} --wait=false`);
    await deploy({}, { db: null });
    expect(await stage.names('secrets')).not.toContain('db');
  });

  test.concurrent('does not keep a Namespace that may be deleted with its claims', async () => {
    const namespace = '{apiVersion: v1, kind: Namespace, metadata: {name: {{ .Release.Namespace }} } }';
    const { stage, deploy } = withChart({ 's.yaml': PASSWORD, 'set.yaml': statefulSet, 'namespace.yaml': namespace });
    await deploy({}, { db: { render: [{ helm: { chart: 'db' } }], deploy: { apply: {} } } });
    await stage.kubectl('wait --for=create persistentvolumeclaim/data-db-0');
    const kinds = ['--prune-kind', 'PersistentVolumeClaim', '--prune-kind', 'Namespace'];
    const { changes } = await stage.ok(stage.release('delete', ...kinds));
    expect(changes.filter(({ action }) => action === 'keep')).toEqual([]);
    await stage.kubectl('wait --for=delete secret/db');
  });

  test.concurrent('outlives its release with the claim, and goes with it', async () => {
    const { stage, deploy } = withChart({ 's.yaml': PASSWORD, 'claim.yaml': claim });
    await deploy();
    const before = await dataOf(stage, 'db');
    await stage.ok(stage.release('delete'));
    await deploy();
    expect(await dataOf(stage, 'db')).toEqual(before);
    await stage.ok(stage.release('delete', '--prune-kind', 'PersistentVolumeClaim'));
    expect(await stage.names('secrets')).not.toContain('db');
  });
});

clusterSuite('a checksum', ['helm'], () => {
  const HASH = '{{ include (print $.Template.BasePath "/s.yaml") . | sha256sum';
  const supplied = { secrets: { supplied: ['DB'] }, ...supplying({ DB: 'a-password' }) };

  test.concurrent.each([
    ['a generated password', `annotations: {config-hash: ${HASH} | quote }}}`, {}, {}],
    ['a generated password, in a label', `labels: {app: db, rev: ${HASH} | trunc 20 | quote }}}`, {}, {}],
    ['a supplied secret', `annotations: {restart-on: ${HASH} | quote }}}`, { password: '${secret:DB}' }, supplied],
  ])('of %s is known under any name, and restarts pods only for a change', async (_, metadata, values, options) => {
    const { deploy } = withChart({ 's.yaml': PASSWORD, 'd.yaml': workload('Deployment', metadata) });
    const { digest } = await deploy(values, options);
    const uncached = { ...options, db: { render: [{ helm: { chart: 'db' } }], values, cache: false } };
    expect(await deploy(values, uncached)).toMatchObject({ changed: false, digest });
    expect(restartedBy(await deploy({ ...values, host: 'new' }, options))).toEqual(['db']);
  });

  test.concurrent('is not what a helper makes anew on purpose, whatever its name', async () => {
    const { deploy } = withChart({
      's.yaml': PASSWORD,
      '_roll.tpl': '{{ define "roll" }}{{ randAlphaNum 9 | sha256sum }}{{ end }}',
      'd.yaml': workload('Deployment', 'annotations: {checksum/roll: {{ include "roll" . | quote }}}'),
    });
    const uncached = { db: { render: [{ helm: { chart: 'db' } }], cache: false } };
    await deploy({}, uncached);
    expect(restartedBy(await deploy({}, uncached))).toEqual(['db']);
  });
});
