import { createHash } from 'node:crypto';
import { cpSync, readFileSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { parse } from 'yaml';
import { startApiProxy } from '../support/api-proxy.js';
import { MAIN_DEPLOYERS } from '../support/deployers.js';
import { config, configMap, failing, object, secret } from '../support/objects.js';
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
        data: { whole: btoa(password) }, stringData: { 'config.json': JSON.stringify({ password }), query: 'p=' + encodeURIComponent(password) } }];`,
      'waybill.yaml': config({
        namespace: stage.namespace,
        secrets: { supplied: names },
        apps: Object.fromEntries(names.flatMap(appsFor)),
      }),
    });
    await stage.ok('render --strict --to bundle.tgz');

    const holds = async (parts) => {
      // The mark makes a value that can be searched for, however it is escaped.
      const values = parts.map((part, index) => `${part}mark${sha256(part + index).slice(0, 12)}${part}`);
      const given = supplying(Object.fromEntries(names.map((name, index) => [name, values[index]])));
      const review = await stage.run('diff bundle.tgz --debug', given);
      const deploy = await stage.action(
        { mode: 'deploy', bundle: 'bundle.tgz', 'no-wait': true, debug: true },
        given.env,
      );
      expect([review, deploy]).toMatchObject([{ code: 0 }, { code: 0 }]);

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
            kustomize.url.slice('postgres://app:'.length).replace(/@a-host.*$/, ''),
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
      expect((await dataOf(stage, 'db')).url).toBe('postgres://app:n@w:"password"@one/shop');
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

  test.concurrent('are named by a rollback to a revision that had their value written out', async () => {
    const stage = new Stage();
    const writtenOut = (password, note) => [
      secret('db', { password }),
      secret('same', { password: password === DB ? '${secret:SAME}' : 'same-password', note }),
      configMap('settings', { url: `postgres://app:${password}@db/shop` }),
    ];
    await stage.ok(`deploy ${await stage.bundle([...writtenOut('old-password', 'one'), secret('grown', { a: 'b' })])}`);
    const supplied = await stage.bundle([...writtenOut(DB, 'two'), secret('grown', { a: 'b', password: DB })], {
      secrets: { supplied: ['DB', 'SAME'] },
    });
    await stage.ok(`deploy ${supplied}`, supplying({ DB: 'new-password', SAME: 'same-password' }));

    const review = await stage.ok(stage.release('rollback', '--dry-run'));
    expect(review.warnings?.toSorted()).toEqual([
      expect.stringMatching(/^ConfigMap \S+settings goes back to a time before DB was supplied/),
      expect.stringMatching(/^Secret \S+db goes back to a time before DB was supplied/),
    ]);
    const { code, stderr } = await stage.run(stage.release('rollback'));
    expect([code, stderr]).toEqual([0, expect.stringContaining(`warning: ${review.warnings[0]}`)]);
    expect(await dataOf(stage, 'db')).toEqual({ password: 'old-password' });
  });

  test.concurrent('are named when a takeover that replaced their value is undone', async () => {
    const stage = new Stage();
    await stage.createNamespace();
    await stage.kubectl('apply -f -', secret('db', { password: 'old-password' }));
    const bundle = await stage.bundle({ web: failing([secret('db', { password: DB })]) }, SUPPLIED);
    const deploy = `deploy ${bundle} --allow-commands --rollback-on-failure --json`;
    const { json } = await stage.run(deploy, supplying({ DB: 'new-password' }));
    expect(json.rollback.warnings).toEqual([expect.stringMatching(/db goes back to a time before DB was supplied/)]);
    expect(await dataOf(stage, 'db')).toEqual({ password: 'old-password' });
  });

  test.concurrent('stay out of the copy that a takeover keeps, and its undoing takes the live value', async () => {
    const stage = new Stage();
    await stage.createNamespace();
    await stage.kubectl('apply -f -', secret('db', { password: 'same-password', note: 'written by hand' }));
    const bundle = await stage.bundle({ web: failing([secret('db', { password: DB })]) }, SUPPLIED);
    await stage.fails(1, `deploy ${bundle} --allow-commands`, supplying({ DB: 'same-password' }));
    expect(await ledgerText(stage)).toContain('written by hand');
    expect(await ledgerText(stage)).not.toContain('same-password');

    await stage.ok(stage.release('rollback'));
    expect(await dataOf(stage, 'db')).toEqual({ password: 'same-password', note: 'written by hand' });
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

test('a rollback of files warns if it goes back to a value that was written out', async () => {
  const withPassword = (password, fields) =>
    config({
      ...fields,
      apps: { web: { render: [{ script: { path: 'render.js' } }], values: { password }, deploy: { files: {} } } },
    });
  const space = new Workspace({
    'render.js': `export default ({ values }) => ({ files: { 'app.yml': values } });`,
    'waybill.yaml': withPassword('old-password'),
  });
  await space.ok('run --target-dir out');
  space.write({ 'waybill.yaml': withPassword(DB, SUPPLIED) });
  await space.ok('run --target-dir out', supplying({ DB: 'new-password' }));
  expect((await space.ok('rollback shop --target-dir out')).warnings).toEqual([
    expect.stringMatching(/^File web\/app.yml goes back to a time before DB was supplied/),
  ]);
});
