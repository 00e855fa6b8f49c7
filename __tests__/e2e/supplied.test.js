import { createHash } from 'node:crypto';
import { cpSync, readFileSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { parse } from 'yaml';
import { startApiProxy } from '../support/api-proxy.js';
import { MAIN_DEPLOYERS } from '../support/deployers.js';
import { config, configMap, object, plainApp, secret } from '../support/objects.js';
import { AWKWARD, awkwardValue, SEARCH } from '../support/properties.js';
import { dataOf, decoded, ledgerText, reading, restartedBy, supplying, unpacked } from '../support/secrets.js';
import { cluster, clusterSuite, Stage } from '../support/stage.js';
import { Workspace } from '../support/workspace.js';

const DB = '${secret:DB}';
const SUPPLIED = { secrets: { supplied: ['DB'] } };
const sha256 = (text) => createHash('sha256').update(text).digest('hex');

clusterSuite('an awkward value', ['helm', 'kustomize'], () => {
  test('reaches the cluster exactly through a chart, a kustomization and a script, and nothing else', async () => {
    const stage = new Stage();
    cpSync('__tests__/fixtures/charts/login', stage.path('login'), { recursive: true });
    const names = ['A', 'B', 'C'];
    const appsFor = (name) => {
      const [id, placeholder] = [name.toLowerCase(), `\${secret:${name}}`];
      const literals = [
        `whole=${placeholder}`,
        `url=postgres://app:${placeholder}@a-host-long-enough-for-kustomize-to-wrap-it/shop`,
      ];
      stage.write({
        [`values-${id}.yaml`]: `password: ${placeholder}\n`,
        [`k-${id}/kustomization.yaml`]: {
          secretGenerator: [{ name: `kustomize-${id}`, literals, options: { disableNameSuffixHash: true } }],
        },
      });
      return [
        [
          `chart-${id}`,
          { render: [{ helm: { chart: 'login', valuesFiles: [`values-${id}.yaml`] } }], deploy: { apply: {} } },
        ],
        [`kustomize-${id}`, { render: [{ kustomize: { path: `k-${id}` } }] }],
        [
          `script-${id}`,
          { render: [{ script: { path: 'render.js' } }], values: { name: `script-${id}`, password: placeholder } },
        ],
      ];
    };
    stage.write({
      'render.js': `export default ({ values: { name, password } }) => [{ apiVersion: 'v1', kind: 'Secret', metadata: { name },
        data: { whole: Buffer.from(password).toString('base64') }, stringData: { 'config.json': JSON.stringify({ password }), query: 'p=' + encodeURIComponent(password) } }];`,
      'waybill.yaml': config({
        namespace: stage.namespace,
        secrets: { supplied: names },
        apps: Object.fromEntries(names.flatMap(appsFor)),
      }),
    });
    await stage.ok('render --strict --to bundle.tgz');

    const holds = async (parts) => {
      // The mark makes a value that can be searched for, however it is escaped.
      const values = parts
        // Helm's toYaml makes a space of U+0085, and a URL's password may not look encoded.
        .map((part) => part.replace(/[\u0085\u2028]/g, '').replace(/%(?=[a12]{2})/g, ''))
        .map((part, index) => `${part}mark${sha256(part + index).slice(0, 12)}-${part}`);
      const given = supplying(Object.fromEntries(names.map((name, index) => [name, values[index]])));
      const review = await stage.run('diff bundle.tgz --debug', given);
      const deploy = await stage.action(
        { mode: 'deploy', bundle: 'bundle.tgz', 'no-wait': true, debug: true },
        given.env,
      );
      expect([review, deploy].filter(({ code }) => code !== 0).map(({ output }) => output.slice(-900))).toEqual([]);

      const files = stage.list('..').map((file) => unpacked(readFileSync(stage.path(`../${file}`))));
      const elsewhere = [
        review.output,
        deploy.output,
        await ledgerText(stage),
        JSON.stringify(await stage.get('deployments')),
        ...files,
      ].join('\n');
      for (const [index, value] of values.entries()) {
        const [chart, kustomize, script] = await Promise.all(
          ['chart', 'kustomize', 'script'].map((kind) => dataOf(stage, `${kind}-${'abc'[index]}`)),
        );
        const found = [
          ...[chart.password, kustomize.whole, script.whole],
          ...[
            chart.url.slice('postgres://app:'.length, -'@db/shop'.length),
            decodeURIComponent(new URL(kustomize.url).password),
          ],
          ...[parse(chart['config.yaml']).database.password, JSON.parse(script['config.json']).password],
          ...[
            decoded(JSON.parse(chart['auth.json']).auth).slice('app:'.length),
            new URLSearchParams(script.query).get('p'),
          ],
        ];
        expect(found).toEqual(found.map(() => value));
        for (const form of [/mark\w{12}/.exec(value)[0], sha256(value).slice(0, 16)])
          expect(elsewhere.includes(form)).toBe(false);
      }
    };
    const examples = [[[AWKWARD.join(''), 'Xy7,Zq9=abc', ' ']]];
    await fc.assert(fc.asyncProperty(fc.tuple(...names.map(() => awkwardValue)), holds), {
      ...SEARCH,
      numRuns: Math.ceil(SEARCH.numRuns / 100),
      examples,
      endOnFailure: true,
    });
  });
});

const shop = (host, image) => [
  secret('db', { url: `postgres://app:${DB}@${host}/shop`, user: 'app' }),
  reading('web', 'db', 'url', image),
  reading('audit', 'db', 'user'),
];

for (const { title, programs, newStage } of MAIN_DEPLOYERS) {
  clusterSuite(`a supplied secret under ${title}`, programs, () => {
    test.concurrent('rotates and restarts exactly its users, and a rollback keeps the live value', async () => {
      const stage = await newStage();
      const [first, second] = await Promise.all([
        stage.bundle(shop('one'), SUPPLIED),
        stage.bundle(shop('two'), SUPPLIED),
      ]);
      await stage.ok(`deploy ${first} --no-wait`, supplying({ DB: 'old-password' }));
      const rotation = await stage.ok(`deploy ${second} --no-wait`, supplying({ DB: 'n@w:"password"' }));
      expect(restartedBy(rotation)).toEqual(['web']);
      const [web, audit] = await Promise.all(['web', 'audit'].map((name) => stage.get(`deployments/${name}`)));
      expect([web, audit].map(({ spec }) => Object.keys(spec.template.metadata.annotations ?? {}))).toEqual([
        ['waybill/config-changed'],
        [],
      ]);

      expect((await stage.ok(stage.release('rollback', '--no-wait'))).warnings).toBeUndefined();
      expect((await dataOf(stage, 'db')).url).toBe('postgres://app:n%40w%3A%22password%22@one/shop');
    });
  });
}

clusterSuite('supplied secrets', ['helm'], () => {
  test.concurrent('are needed and written only for the apps of --app', async () => {
    const stage = new Stage();
    const apps = {
      a: [secret('a', { shared: '${secret:SHARED}' })],
      b: [secret('b', { shared: '${secret:SHARED}', own: '${secret:OWN}' })],
    };
    const bundle = await stage.bundle(apps, { secrets: { supplied: ['SHARED', 'OWN'] } });
    await stage.ok(['deploy', bundle], supplying({ SHARED: 'first', OWN: 'own' }));
    await stage.ok(['deploy', bundle, '--app', 'a'], supplying({ SHARED: 'second' }));
    expect([await dataOf(stage, 'a'), await dataOf(stage, 'b')]).toEqual([
      { shared: 'second' },
      { shared: 'first', own: 'own' },
    ]);
  });

  test.concurrent('are refused before any change where they would not arrive as they are', async () => {
    const stage = new Stage({
      'render.js': `export default ({ values }) => [{ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'header' },
        stringData: { header: 'Basic ' + btoa('me:' + values.password), url: values.url } }];`,
      'all.yaml': [
        secret('script', { 'run.sh': "PASSWORD='${secret:SCRIPT}'" }),
        object('v1', 'Secret', 'encoded', { data: { plain: '${secret:DATA}', binary: '${secret:BINARY|raw}' } }),
      ],
    });
    const values = { password: DB, url: `pg://app:${DB}@db` };
    const apps = { plain: plainApp('all.yaml'), script: { render: [{ script: { path: 'render.js' } }], values } };
    const good = { DB: 'p@ss "word"', SCRIPT: 'harmless+1=', DATA: 'any $ value', BINARY: '/wD+' };
    stage.write({
      'waybill.yaml': config({ namespace: stage.namespace, secrets: { supplied: Object.keys(good) }, apps }),
    });
    await stage.ok('render --strict --to bundle.tgz');
    const refusals = [
      [{ DB: 'canary-é' }, /header cannot take a secret in stringData\.header\..* not ASCII/],
      [{ DB: 'canary%40' }, /header cannot take a secret in stringData\.url\..* percent-encoded already/],
      [{ SCRIPT: "canary's" }, /script cannot take a secret in stringData\.run\.sh\..* could break/],
      [{ DATA: btoa('canary-text') }, /encoded cannot take a secret in stringData\.plain\..* base64 already/],
    ];
    for (const [given, message] of refusals) {
      const stderr = await stage.fails(2, 'deploy bundle.tgz', supplying({ ...good, ...given }));
      expect([stderr, stderr.includes('canary')]).toEqual([expect.stringMatching(message), false]);
    }
    expect(await stage.names('secrets')).toEqual([]);

    await stage.ok('deploy bundle.tgz', supplying(good));
    expect([
      await dataOf(stage, 'header'),
      await dataOf(stage, 'script'),
      (await stage.get('secrets/encoded')).data,
    ]).toEqual([
      { header: `Basic ${btoa(`me:${good.DB}`)}`, url: 'pg://app:p%40ss%20%22word%22@db' },
      { 'run.sh': "PASSWORD='harmless+1='" },
      { plain: btoa(good.DATA), binary: good.BINARY },
    ]);
  });

  test.concurrent('are filled in where an earlier config had forgotten to declare them', async () => {
    const stage = new Stage({}, { WAYBILL_SECRET_DB: 'the-real-one' });
    const objects = [secret('login', { password: DB })];
    await stage.deploy(objects);
    await stage.ok(['deploy', await stage.bundle(objects, SUPPLIED)]);
    expect(decoded((await stage.get('secrets/login')).data.password)).toBe('the-real-one');
  });

  test.concurrent('that are missing or empty are all listed before anything is written', async () => {
    const stage = new Stage();
    const objects = [secret('db', { a: '${secret:A}', b: '${secret:B}', c: '${secret:C}' })];
    const bundle = await stage.bundle(objects, { secrets: { supplied: ['A', 'B', 'C'] } });
    const { code, json } = await stage.run(`deploy ${bundle} --json`, supplying({ A: '', B: 'given' }));
    expect([code, json.error.code]).toEqual([2, 'secret-missing']);
    expect(json.error.message).toContain(': WAYBILL_SECRET_A, WAYBILL_SECRET_C.');
    expect((await stage.get('secrets')).items).toEqual([]);
  });

  test.concurrent('are not needed for a diff, whose plan approves the deploy that rotates one', async () => {
    const stage = new Stage();
    const pull = object('v1', 'Secret', 'pull', {
      type: 'kubernetes.io/dockerconfigjson',
      data: { '.dockerconfigjson': '${secret:PULL}' },
    });
    const app = (host) => ({ web: { objects: [...shop(host), pull], after: [{ run: ['true'] }] } });
    const fields = { secrets: { supplied: ['DB', 'PULL'] } };
    const bundle = await stage.bundle(app('one'), fields);
    const approveAndDeploy = async (ref, DB) => {
      const review = await stage.ok(`diff ${ref}`);
      return [
        review,
        await stage.ok(`deploy ${ref} --no-wait --allow-commands --plan ${review.plan}`, supplying({ DB, PULL: '{}' })),
      ];
    };
    await approveAndDeploy(bundle, 'first-password');

    const [review, rotation] = await approveAndDeploy(bundle, 'second-password');
    expect(review).toMatchObject({
      changed: false,
      unsupplied: [{ secret: 'DB', objects: [{ name: 'db' }] }, { secret: 'PULL' }],
    });
    expect(rotation.changes).toMatchObject([
      { object: { name: 'web' }, restarts: true },
      { object: { name: 'db' }, secretKeys: ['url'] },
    ]);
    expect(rotation.changes.filter(({ overwritten }) => overwritten)).toEqual([]);
    expect((await approveAndDeploy(bundle, 'second-password'))[1].changed).toBe(false);

    const { stdout } = await stage.run(`diff ${await stage.bundle(app('two'), fields)}`);
    expect(stdout).toMatch(/update +Secret \S+db +web +changes keys: url\n[^]*DB +not compared +Secret \S+db/);
  });

  test.concurrent(
    'restart their users in the next deploy if a rotation is killed once it has written one',
    async () => {
      const stage = new Stage();
      const deploy = `deploy ${await stage.bundle(shop('one'), SUPPLIED)} --no-wait --lock-ttl 2s`;
      await stage.ok(deploy, supplying({ DB: 'first-password' }));
      const rotated = supplying({ DB: 'second-password' });
      const proxy = await startApiProxy(cluster, ({ url, writes }) =>
        writes && url.includes('/secrets/db?') ? { onAnswer: () => victim.child.kill('SIGKILL') } : undefined,
      );
      const victim = stage.startProcess(deploy, {
        env: { ...rotated.env, ...stage.using({ cluster: { server: proxy.server } }).env },
      });
      await victim.done.finally(proxy.close);
      const { spec } = await stage.get('deployments/web');
      expect([(await dataOf(stage, 'db')).url, spec.template.metadata.annotations]).toEqual([
        'postgres://app:second-password@one/shop',
        undefined,
      ]);

      expect(restartedBy(await stage.ok(deploy, rotated))).toEqual(['web']);
      expect((await stage.ok(deploy, rotated)).changed).toBe(false);
    },
  );

  test.concurrent('win over the live value in a rollback, which stops if it has neither', async () => {
    const stage = new Stage();
    await stage.ok('keygen keys');
    const sealTo = [stage.read('keys/sealing.pub').trim()];
    const deploy = async (objects, DB) =>
      stage.ok(
        `deploy ${await stage.bundle(objects, { secrets: { supplied: ['DB'], sealTo } })} --no-wait --unseal-key keys/sealing.key`,
        supplying({ DB }),
      );
    const rollback = stage.release('rollback', '--to-revision', '1', '--no-wait', '--unseal-key', 'keys/sealing.key');
    await deploy(shop('one'), 'first-password');
    await deploy([secret('db', { url: DB, user: 'app' })], 'second-password');
    await stage.ok(rollback);
    expect((await dataOf(stage, 'db')).url).toBe('postgres://app:second-password@one/shop');
    await stage.ok(rollback, supplying({ DB: 'third-password' }));
    expect((await dataOf(stage, 'db')).url).toBe('postgres://app:third-password@one/shop');

    await stage.kubectl('delete secret db');
    expect(await stage.fails(2, rollback)).toMatch(/cannot be read back: WAYBILL_SECRET_DB/);
  });

  test.concurrent('outside a Secret make their object secret, and in a hook they rotate too', async () => {
    const stage = new Stage();
    const hookSecret = secret('db', { url: DB }, { annotations: { 'helm.sh/hook': 'pre-install,pre-upgrade' } });
    const objects = [hookSecret, reading('web', 'db', 'url'), configMap('settings', { key: `password=${DB}` })];
    const bundle = await stage.bundle(
      { web: { objects: objects.slice(0, 2), deploy: { helm: {} } }, other: objects.slice(2) },
      SUPPLIED,
    );
    await stage.ok(`deploy ${bundle} --no-wait`, supplying({ DB: 'first-password' }));
    const { stdout } = await stage.run(`diff ${bundle}`, supplying({ DB: 'second-password' }));
    expect(stdout).toContain('(hidden, after the change)');
    expect(stdout).not.toMatch(/(first|second)-password/);

    expect(restartedBy(await stage.ok(`deploy ${bundle} --no-wait`, supplying({ DB: 'second-password' })))).toEqual([
      'web',
    ]);
    expect([(await dataOf(stage, 'db')).url, await stage.value('settings')]).toEqual([
      'second-password',
      'password=second-password',
    ]);
  });
});

test('the files deployer fills secrets in, keeps them out of its ledger and rolls back with the live value', async () => {
  const space = new Workspace({
    'render.js': `export default ({ values }) => ({ files: { 'app.yml': values } });`,
    'waybill.yaml': config({
      ...SUPPLIED,
      apps: { web: { render: [{ script: { path: 'render.js' } }], values: { password: DB }, deploy: { files: {} } } },
    }),
  });
  await space.ok('render --to one.tgz');
  space.write({ 'render.js': `export default ({ values }) => ({ files: { 'app.yml': { database: values } } });` });
  await space.ok('render --to two.tgz');
  await space.ok('deploy one.tgz --target-dir out', supplying({ DB: 'first-password' }));
  const { plan } = await space.ok('diff two.tgz --target-dir out');
  await space.ok(`deploy two.tgz --target-dir out --plan ${plan}`, supplying({ DB: 'second: "password"\n' }));
  expect((await space.ok('diff two.tgz --target-dir out')).changed).toBe(false);
  await space.ok('rollback shop --target-dir out');

  expect(parse(space.read('out/web/current/app.yml'))).toEqual({ password: 'second: "password"\n' });
  expect(statSync(space.path('out/web/current/app.yml')).mode & 0o777).toBe(0o600);
  await space.ok('status shop --target-dir out --exit-code');
  const ledger = space.list('out').filter((file) => !file.startsWith('web/'));
  expect(ledger.map((file) => unpacked(readFileSync(space.path(`out/${file}`)))).join()).not.toMatch(
    /first-password|second:/,
  );
});
