import { stringify } from 'yaml';
import { startApiProxy } from '../support/api-proxy.js';
import { echoChart } from '../support/helmfile.js';
import { configMap, deployment, hookJob, secret, template } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const PASSWORD = 'Someone-Elses-Pa55word';
const USES = { volumes: [{ name: 'login', projected: { sources: [{ secret: { name: 'external' } }] } }] };

const printing = (image, container) =>
  deployment('web', '', {
    template: template('web', image, { ...USES, container, log: `login failed for ${PASSWORD}` }),
  });

async function withExternalSecret() {
  const stage = new Stage();
  await stage.createNamespace();
  await api.post(stage.url('secrets'), secret('external', { password: PASSWORD }));
  return stage;
}

clusterSuite('a Secret that the command did not deploy', [], () => {
  test.concurrent("is hidden in a crashing pod's log", async () => {
    const stage = await withExternalSecret();
    expect(await stage.deployFails([printing('web:crash')], '--grace', '1s')).toContain('login failed for ***');
  });

  test.concurrent("is hidden in a probe's output", async () => {
    const stage = await withExternalSecret();
    const readinessProbe = { exec: { command: ['sh', '-c', 'cat /login/password; false'] }, periodSeconds: 1 };
    const web = printing('web:1', { readinessProbe, volumeMounts: [{ name: 'login', mountPath: '/login' }] });
    const said = await stage.deployFails([web], '--timeout', '15s');
    expect(said).toMatch(/^error: .*Readiness probe failed: \*\*\*[^]*Unhealthy: Readiness probe failed: \*\*\*/m);
    expect(said).not.toContain(PASSWORD);
  });

  test.concurrent('is hidden in --tail', async () => {
    const stage = (await withExternalSecret()).write({ 'web.yaml': printing('web:1') });
    const { done, seen, child } = stage.startProcess(`run web.yaml --namespace ${stage.namespace} --tail`);
    await eventually(() => seen.output.includes('login failed')).finally(() => child.kill('SIGINT'));
    expect((await done).output).toContain('login failed for ***');
  });

  test.concurrent('keeps the whole log back if it cannot be read', async () => {
    const stage = await withExternalSecret();
    const migrate = hookJob('migrate', 'before', 'task:1', { ...USES, log: PASSWORD });
    const bundle = await stage.bundle({
      web: { objects: [configMap('a'), migrate, printing('web:crash')], hooks: 'run' },
    });
    const proxy = await startApiProxy(cluster, ({ url }) =>
      url.includes('/secrets/external') ? { status: 403 } : undefined,
    );
    const through = stage.using({ cluster: { server: proxy.server } });
    const stderr = await stage.fails(1, ['deploy', bundle, '--grace', '1s'], through).finally(proxy.close);
    const notice = 'not shown, because it may hold values of Secret external';
    // The hook's log comes first. A probe may have run before the crash, and its event is then kept back too.
    expect(stderr).toMatch(RegExp(`${notice}[^]*^error: [^]*Last log lines of container main:\\s+\\(${notice}`, 'm'));
    expect(stderr).not.toContain(PASSWORD);
  });
});

suite("a helmfile's secret values", ['helmfile', 'helm', 'kubectl'], () => {
  const STORED = 'ref+file://stored.txt';
  const SECRET = {
    secretref: `a: secret${STORED}`,
    listed: `a:\n  - ${STORED}`,
    block: `a: |\n  host = db\n  login = ${STORED}\n`,
    moved: `{{ $value := fetchSecretValue "${STORED}" }}\nelsewhere: {{ $value }}`,
    changed: `a: {{ fetchSecretValue "${STORED}" | upper | b64enc }}`,
    computed: 'a: {{ printf "ref+%s://%s" "file" "stored.txt" | fetchSecretValue }}',
    url: 'a: {{ requiredEnv "DATABASE_URL" }}',
    pass: 'a: {{ requiredEnv "DB_PASS" | quote }}',
    encoded: 'a: {{ requiredEnv "DB_PASS" | urlquery }}',
    named: 'password: {{ requiredEnv "PG" }}',
    executed: 'password: {{ exec "cat" (list "stored.txt") }}',
  };
  const OPEN = { open: 'a: {{ .Release.Name }}.{{ env "REGION" }}\nb: {{ exec "echo" (list "-n" "hi") | sha256sum }}' };

  test.concurrent('are followed wherever a template puts them, and reach no output or cache', async () => {
    const all = Object.entries({ ...SECRET, ...OPEN });
    const releases = all.map(([name]) => ({ name, chart: './echo', values: [`${name}.yaml.gotmpl`] }));
    const space = new Workspace(
      {
        ...echoChart(),
        ...Object.fromEntries(all.map(([name, text]) => [`${name}.yaml.gotmpl`, text])),
        'stored.txt': 'Canary1-of-the-vault',
        'helmfile.yaml': stringify({ releases }),
      },
      { DATABASE_URL: 'postgres://app:Canary2url@db', DB_PASS: 'Canary3 p/ss', PG: 'Canary4', REGION: 'eu7' },
    );
    const { output } = await space.run('render --debug --to out/');
    const { apps } = JSON.parse(space.read('out/waybill.json')).profiles.default;
    const isSecret = ([, { files }]) => files.some((file) => file.object && file.secret);
    expect(
      Object.entries(apps)
        .filter(isSecret)
        .map(([name]) => name),
    ).toEqual(Object.keys(SECRET).sort());

    const shown = (await space.run('inspect out/ --objects')).output;
    expect(shown).toContain('open.eu7');
    const cached = space.list('../home').map((file) => space.read(`../home/${file}`));
    expect([output, shown, ...cached].join()).not.toMatch(/canary/i);
  });

  test.concurrent('do not include what the files spell out, beside a release that uses a store', async () => {
    const space = new Workspace({
      ...echoChart(),
      'stored.txt': 'Canary1-of-the-vault',
      'motd.txt': 'Welcome aboard',
      'sizes.yaml': 'size: 10',
      'helmfile.yaml.gotmpl': `environments: {default: {values: [sizes.yaml]}}
---
releases:
  - {name: db, chart: ./echo, values: [{a: '${STORED}'}]}
  - {name: web, chart: ./echo, values: [{disk: {{ .Values.size }}Gi, motd: {{ readFile "motd.txt" }}, at: {{ .Environment.Name }} }]}
`,
    });
    await space.ok('render');
    const { stdout } = await space.run('inspect shop.waybill.tgz --objects');
    expect(stdout).toMatch(/10Gi.*Welcome aboard/);
    expect(stdout).not.toContain('Canary');
  });
});

test("inspect --objects hides a Secret's value in another object, and the password of any URL", async () => {
  const settings = configMap('a', { copy: `login=${PASSWORD}`, url: 'amqp://app:guest@queue' });
  const space = new Workspace({ 'all.yaml': [settings, secret('b', { password: PASSWORD })] });
  await space.ok('render all.yaml --to all.tgz');
  expect((await space.ok('inspect all.tgz --objects')).yaml).toMatch(/login=\(hidden\)[^]*app:\(hidden\)@queue/);
  expect((await space.ok('inspect all.tgz --objects --show-secrets')).yaml).toContain('app:guest@queue');
});

test("a diff of two bundles hides an unchanged Secret's value in another object", async () => {
  const space = new Workspace();
  for (const [name, key] of Object.entries({ before: 'none', after: `login=${PASSWORD}` }))
    await space
      .write({ 'all.yaml': [configMap('a', { key }), secret('b', { password: PASSWORD })] })
      .ok(`render all.yaml --to ${name}.tgz`);
  expect((await space.run('diff after.tgz --against before.tgz')).output).toMatch(/^\+ +key: "?login=\(hidden/m);
});
