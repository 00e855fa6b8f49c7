import { cpSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { MAIN_DEPLOYERS } from '../support/deployers.js';
import { config, configMap, failing, secret } from '../support/objects.js';
import { dataOf, ledgerText, reading, restartedBy, supplying, unpacked } from '../support/secrets.js';
import { clusterSuite, Stage } from '../support/stage.js';
import { Workspace } from '../support/workspace.js';

const DB = '${secret:DB}';
const SUPPLIED = { secrets: { supplied: ['DB'] } };

const shop = (password, host) => [
  secret('db', { password, url: `postgres://app:${password}@${host}/shop` }),
  reading('web', 'db', 'password'),
];
/** Its check fails on a wrong password, as pods would. */
const checked = (objects) => ({ web: { objects, after: [{ run: ['sh', '-c', 'test ! -e fail || ! rm fail'] }] } });

for (const { title, programs, newStage } of MAIN_DEPLOYERS) {
  clusterSuite(`a rollback under ${title}`, programs, () => {
    test.concurrent('after a failed deploy restores the value that was live, and stores it nowhere', async () => {
      const stage = await newStage();
      const [one, two] = await Promise.all(
        ['one', 'two'].map((host) => stage.bundle(checked(shop(DB, host)), SUPPLIED)),
      );
      const deploy = (bundle) => `deploy ${bundle} --no-wait --allow-commands --rollback-on-failure --json`;
      await stage.fails(0, deploy(one), supplying({ DB: 'good p@ssword' }));
      for (const bundle of [one, two]) {
        stage.write({ fail: '' });
        const { code, json, output } = await stage.run(deploy(bundle), supplying({ DB: 'typo-password' }));
        expect([code, json.rollback.outcome, restartedBy(json.rollback)]).toEqual([1, 'succeeded', ['web']]);
        expect(await dataOf(stage, 'db')).toEqual({
          password: 'good p@ssword',
          url: 'postgres://app:good%20p%40ssword@one/shop',
        });
        expect(output + (await ledgerText(stage))).not.toMatch(/good( p@|%20p%40)ssword/);
      }
    });

    test.concurrent('to before a secret was supplied keeps its value, each time, and restores the rest', async () => {
      const stage = await newStage();
      const deploy = async (objects, fields, DB) =>
        stage.ok(`deploy ${await stage.bundle(objects, fields)} --no-wait`, supplying({ DB }));
      await deploy(shop('leaked-password', 'one'));
      await deploy(shop('leaked-password', 'two'));
      await deploy(shop(DB, 'three'), SUPPLIED, 'n@w password');
      const rollBack = (...flags) => stage.ok(stage.release('rollback', '--no-wait', ...flags));
      const dataAt = (host) => ({ password: 'n@w password', url: `postgres://app:n%40w%20password@${host}/shop` });

      expect((await rollBack()).warnings).toEqual([expect.stringMatching(/db keeps the current value of DB/)]);
      expect(await dataOf(stage, 'db')).toEqual(dataAt('two'));
      await rollBack();
      expect(await dataOf(stage, 'db')).toEqual(dataAt('one'));
      await rollBack('--to-revision', '3');
      expect(await dataOf(stage, 'db')).toEqual(dataAt('three'));

      await rollBack('--to-revision', '1');
      await deploy(shop('leaked-password', 'one'));
      expect((await dataOf(stage, 'db')).password).toBe('leaked-password');
    });
  });
}

clusterSuite('a rollback', [], () => {
  test.concurrent(
    'hides a value that it keeps in a ConfigMap, and names a field that had no place for it',
    async () => {
      const stage = new Stage();
      await stage.deploy([configMap('settings', { key: 'user=a\npassword=old' }), secret('other', { env: 'A=1\n' })]);
      const supplied = [
        configMap('settings', { key: `user=b\npassword=${DB}` }),
        secret('other', { env: `A=2\nB=${DB}\n` }),
      ];
      await stage.ok(`deploy ${await stage.bundle(supplied, SUPPLIED)}`, supplying({ DB: 'first-password' }));

      const given = supplying({ DB: 'second-password' });
      const review = await stage.run(stage.release('rollback', '--dry-run'), given);
      expect(review.output).toMatch(
        /other goes back to a time before DB was supplied, and stringData\.env shows no place/,
      );
      expect(review.output).not.toMatch(/(first|second)-password/);
      await stage.ok(stage.release('rollback'), given);
      expect([await stage.value('settings'), await dataOf(stage, 'other')]).toEqual([
        'user=a\npassword=second-password',
        { env: 'A=1\n' },
      ]);
    },
  );

  test.concurrent('after a failed deploy restores a value that was written out', async () => {
    const stage = new Stage();
    await stage.deploy(shop('old p@ssword', 'one'), '--no-wait');
    const before = await dataOf(stage, 'db');
    const bundle = await stage.bundle({ web: failing(shop(DB, 'two')) }, SUPPLIED);
    await stage.fails(
      1,
      `deploy ${bundle} --no-wait --allow-commands --rollback-on-failure`,
      supplying({ DB: 'typo' }),
    );
    expect(await dataOf(stage, 'db')).toEqual(before);
  });

  test.concurrent.each([
    ['by the same command restores', true, 'old-password'],
    ['by a later command keeps', false, 'new-password'],
  ])('of a takeover %s the value, which the ledger never has', async (_, isAutomatic, password) => {
    const stage = new Stage();
    await stage.createNamespace();
    await stage.kubectl('apply -f -', secret('db', { password: 'old-password', note: 'written by hand' }));
    const bundle = await stage.bundle({ web: failing([secret('db', { password: DB })]) }, SUPPLIED);
    const flags = isAutomatic ? ' --rollback-on-failure' : '';
    await stage.fails(1, `deploy ${bundle} --allow-commands${flags}`, supplying({ DB: 'new-password' }));
    expect(await ledgerText(stage)).not.toMatch(/(old|new)-password/);
    if (!isAutomatic) {
      expect(await ledgerText(stage)).toContain('written by hand');
      await stage.ok(stage.release('rollback'));
    }
    expect(await dataOf(stage, 'db')).toEqual({ password, note: 'written by hand' });
  });
});

clusterSuite('a rollback of a chart', ['helm'], () => {
  test.concurrent.each(['urlquery', 'quote', 'toJson', 'toYaml', `replace "'" "''"`])(
    'reads a value back through %s, and writes it as the earlier version does',
    async (filter) => {
      const stage = new Stage({ 'c/Chart.yaml': 'apiVersion: v2\nname: c\nversion: 1.0.0\n' });
      const web = { render: [{ helm: { chart: 'c' } }], values: { password: DB } };
      const deploy = (expression, DB) => {
        stage.write({
          'c/templates/s.yaml': `{apiVersion: v1, kind: Secret, metadata: {name: db}, data: {key: {{ ${expression} | b64enc }} } }`,
          'waybill.yaml': config({ ...SUPPLIED, namespace: stage.namespace, apps: { web } }),
        });
        return stage.ok('run --no-wait', supplying({ DB }));
      };
      const value = '@a "b" \'c\' \\u00e9 %41 é😀\u200b<\n+ end';
      await deploy('.Values.password', 'first-password');
      await deploy(`printf "password: %s" (.Values.password | ${filter})`, value);
      await stage.ok(stage.release('rollback', '--no-wait'));
      expect(await dataOf(stage, 'db')).toEqual({ key: value });
    },
  );
});

clusterSuite('a rollback to what Helm ran', ['helm'], () => {
  test.concurrent.each([
    ['by the same command restores', true, 'old-password'],
    ['by a later command keeps', false, 'new-password'],
  ])('%s the value', async (_, isAutomatic, password) => {
    const stage = new Stage();
    cpSync('__tests__/fixtures/charts/login', stage.path('login'), { recursive: true });
    await stage.helm('install db login --create-namespace --set password=old-password,user=old');
    const db = { render: [{ helm: { chart: 'login' } }], values: { password: DB }, after: [{ run: ['false'] }] };
    stage.write({ 'waybill.yaml': config({ ...SUPPLIED, namespace: stage.namespace, apps: { db } }) });
    const flags = isAutomatic ? ' --rollback-on-failure' : '';
    await stage.fails(1, `run --no-wait --allow-commands${flags}`, supplying({ DB: 'new-password' }));
    if (!isAutomatic) await stage.ok(stage.release('rollback', '--no-wait'));
    expect(await dataOf(stage, 'db')).toMatchObject({
      password,
      user: 'old',
      url: `postgres://app:${password}@db/shop`,
    });
  });
});

test('a rollback of files keeps a supplied value, and restores the live one after a failed deploy', async () => {
  const withValues = (values, fields) => {
    const after = [{ run: ['sh', '-c', '! grep -q typo app.yml'] }];
    const web = { render: [{ script: { path: 'render.js' } }], values, deploy: { files: {} }, after };
    return { 'waybill.yaml': config({ ...fields, apps: { web } }) };
  };
  const space = new Workspace({
    'render.js': `export default ({ values }) => ({ files: { 'app.yml': values } });`,
    ...withValues({ password: 'old-password', port: 1 }),
  });
  const flags = '--target-dir out --allow-commands';
  const settings = () => parse(space.read('out/web/current/app.yml'));
  await space.ok(`run ${flags}`);
  space.write(withValues({ password: DB, port: 2 }, SUPPLIED));
  await space.ok(`run ${flags}`, supplying({ DB: 'new: password' }));

  await space.fails(1, `run ${flags} --rollback-on-failure`, supplying({ DB: 'typo' }));
  expect(settings()).toEqual({ password: 'new: password', port: 2 });
  await space.ok(`rollback shop ${flags} --to-revision 1`);
  expect(settings()).toEqual({ password: 'new: password', port: 1 });
  const ledger = space.list('out').filter((file) => !file.startsWith('web/'));
  expect(ledger.map((file) => unpacked(readFileSync(space.path(`out/${file}`)))).join()).not.toContain('new: password');
});
