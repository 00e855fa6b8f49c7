import { randomBytes } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { ROOT } from '../../scripts/programs.js';
import { ERROR_CODES } from '../../src/system/error-codes.js';
import { EXIT } from '../../src/system/errors.js';
import { startApiProxy } from '../support/api-proxy.js';
import { configMap, deployment, failing } from '../support/objects.js';
import { readProjectFile } from '../support/project.js';
import { dataOf, supplying } from '../support/secrets.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';
import { RELEASED } from '../support/suites.js';

const FIXTURES = path.join(ROOT, '__tests__/fixtures');

/** What a release wrote: two signed and sealed bundles, and a cluster and a folder to which both were deployed. Never edit these. */
function released(format) {
  const stage = new Stage();
  cpSync(path.join(FIXTURES, `format-${format}`), stage.dir, { recursive: true });
  return stage;
}

const KEYS = '--verify-key signing.pub --unseal-key sealing.key';

async function releasedInCluster(format, namespace) {
  const stage = Object.assign(released(format), { namespace });
  await stage.createNamespace();
  for (const object of JSON.parse(stage.read('cluster.json')))
    await api.post(stage.url(`${object.kind.toLowerCase()}s`), object);
  const state = async () => [
    await stage.names('configmaps'),
    (await stage.get('configmaps/chart')).data.version,
    atob((await stage.get('secrets/key')).data.key),
  ];
  return { stage, state };
}

clusterSuite('what earlier formats stored', ['helm'], () => {
  test.concurrent('a ledger of format 1 in a cluster is read and rolled back, and its bundles deploy', async () => {
    const { stage, state } = await releasedInCluster(1, 'released');
    expect(await stage.outcomes()).toEqual(['succeeded', 'succeeded']);
    expect(await stage.ok(`rollback shop --namespace released ${KEYS}`)).toMatchObject({ revision: 3, restores: 1 });
    expect(await state()).toEqual([['chart', 'only-in-one'], 'one', 'secret-one']);
    await stage.ok(`deploy two.tgz --profile cluster ${KEYS}`);
    expect(await state()).toEqual([['chart', 'only-in-two'], 'two', 'secret-two']);
  });

  test.concurrent('one of format 2 also keeps its freeze, its shared copies and its takeover', async () => {
    const { stage, state } = await releasedInCluster(2, 'released-2');
    expect((await stage.ok(stage.release('status'))).freezes).toMatchObject([{ app: 'chart', reason: 'Audit' }]);
    await stage.ok(`rollback shop --namespace released-2 ${KEYS}`);
    expect([await state(), await stage.value('found')]).toEqual([
      [['chart', 'only-in-one'], 'one', 'secret-one'],
      'by-hand',
    ]);
    await stage.ok(`rollback shop --namespace released-2 --to-revision 2 ${KEYS}`);
    expect(await state()).toEqual([['chart', 'found', 'only-in-two'], 'two', 'secret-two']);
    expect((await stage.ok(`deploy one.tgz --profile cluster ${KEYS}`)).skipped).toMatchObject([{ app: 'chart' }]);
  });

  test.concurrent('a bundle of format 2 fills its secrets, and keeps its generated password, as it did', async () => {
    const stage = Object.assign(released(2), { namespace: 'released-secrets' });
    await stage.ok('deploy secrets.tgz --no-wait', supplying({ DB: 'p%40ss $$' }));
    expect(await dataOf(stage, 'plain')).toEqual({
      url: 'postgres://app:p%40ss $$@db/shop',
      'run.sh': "PASSWORD='p%40ss $$'",
      settings: 'user: app\npassword: "p%40ss $$"\n',
    });
    await stage.kubectl('patch secret db --patch {"stringData":{"password":"the-live-one"}}');
    await stage.ok('deploy secrets.tgz --no-wait', supplying({ DB: 'rotated' }));
    expect((await dataOf(stage, 'db')).password).toBe('the-live-one');
  });

  test.concurrent.each([1, 2])(
    'a ledger of format %i on a machine is rolled back, and its bundles deploy',
    async (format) => {
      const stage = released(format);
      await stage.exec('tar', ['-xzf', 'machine.tgz']);
      await stage.ok(`rollback shop --target-dir machine ${KEYS}`);
      expect(stage.read('machine/conf/current/app.conf')).toBe('one');
      expect((await stage.ok(`deploy two.tgz --profile machine --target-dir machine ${KEYS}`)).revision).toBe(4);
      expect(stage.read('machine/conf/current/app.conf')).toBe('two');
    },
  );
});

clusterSuite('the build that released format 1', ['helm', 'released commit'], () => {
  /** `deployOld` renders and deploys with that build, and returns its exit code. */
  async function withReleased(everyApp = {}) {
    const stage = Object.assign(new Stage(), { everyApp });
    await stage.exec('sh', ['-c', `git -C "$0" archive ${RELEASED} dist | tar -x -C ..`, ROOT]);
    const old = (...args) => stage.spawn(process.execPath, [stage.path('../dist/index.js'), ...args]).done;
    const deployOld = async (apps, ...args) => {
      const folder = stage.sources(apps);
      await old('render', folder, '--to', `${folder}.tgz`);
      return (await old('deploy', `${folder}.tgz`, ...args)).code;
    };
    return { stage, deployOld };
  }
  const version = (key) => ({ api: [configMap('api', { key })], web: [configMap('web', { key })] });

  test.concurrent('has deployed what this one finds unchanged', async () => {
    const { stage, deployOld } = await withReleased({ deploy: { helm: {} } });
    expect(await deployOld(version('1'))).toBe(0);
    expect(await stage.ok(['diff', await stage.bundle(version('1'))])).toMatchObject({
      changed: false,
      operations: [],
    });
  });

  test.concurrent(
    'has written a ledger whose every revision is restored after its migration, wherever that was killed',
    async () => {
      const { stage, deployOld } = await withReleased();
      const large = [configMap('large', { key: randomBytes(30_000).toString('hex') })];
      expect(await deployOld({ ...version('1'), large })).toBe(0);
      expect(await deployOld({ ...version('2'), large }, '--app', 'api')).toBe(0);

      // The first deploy migrates the ledger, and the second shares the files of the first.
      const limit = ['--history-limit', '99'];
      let kills = 0;
      for (const key of ['3', '4']) {
        const bundle = await stage.bundle({ ...version(key), large });
        for (let step = 1, code = null; code === null; step++, kills++) {
          let writes = 0;
          const proxy = await startApiProxy(cluster, (request) =>
            request.writes && request.url.includes('/secrets') && ++writes === step
              ? { onAnswer: () => victim.child.kill('SIGKILL') }
              : undefined,
          );
          const victim = stage.startProcess(
            ['deploy', bundle, '--lock-ttl', '1s', ...limit],
            stage.using({ cluster: { server: proxy.server } }),
          );
          ({ code } = await victim.done.finally(proxy.close));
          await stage.ok(stage.release('rollback', '--to-revision', String(1 + (step % 2)), '--dry-run'));
        }
      }
      expect(kills).toBeGreaterThan(5);
      for (const [revision, values] of [
        ['1', ['1', '1']],
        ['2', ['2', '1']],
      ]) {
        await stage.ok(stage.release('rollback', '--to-revision', revision, ...limit));
        expect([await stage.value('api'), await stage.value('web')]).toEqual(values);
      }
    },
    300_000,
  );

  test.concurrent('has its history told apart by app', async () => {
    const { stage, deployOld } = await withReleased();
    for (const [api, web] of ['11', '21', '22']) await deployOld({ api: version(api).api, web: version(web).web });
    await stage.ok(stage.release('rollback', '--app', 'api'));
    expect([await stage.value('api'), await stage.value('web')]).toEqual(['1', '2']);
  });

  test.concurrent("has left no protection behind that hides a chart's own keep mark", async () => {
    const { stage, deployOld } = await withReleased({ deploy: { helm: {} } });
    const kept = configMap('x', undefined, { annotations: { 'helm.sh/resource-policy': 'keep' } });
    for (const web of [[configMap('a'), configMap('x')], failing([configMap('a')]), [configMap('a'), kept]])
      await deployOld({ web }, '--allow-commands', '--rollback-on-failure');
    expect((await stage.get('configmaps/x')).metadata.annotations['waybill/spared']).toBe('true');
    expect((await stage.deploy([configMap('a')])).counts.kept).toBe(1);
    expect(await stage.value('x')).toBe('value');
  });
});

/** The path and type of every value. The keys of a map with free keys are left out. */
function shapeOf(value, at) {
  if (Array.isArray(value)) return value.flatMap((item) => shapeOf(item, `${at}[]`));
  if (typeof value !== 'object' || /\.(tools|apps)$/.test(at)) return [`${at}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, each]) => shapeOf(each, `${at}.${key}`));
}

function keysOf(schema, at) {
  const { properties = {}, items, additionalProperties, anyOf = [] } = schema;
  const inner = [items, additionalProperties, ...anyOf].filter((each) => typeof each === 'object');
  return [
    ...Object.entries(properties).flatMap(([key, each]) => [`${at}.${key}`, ...keysOf(each, `${at}.${key}`)]),
    ...inner.flatMap((each) => keysOf(each, at)),
  ];
}

clusterSuite('the public interface', ['git'], () => {
  test('has all that interface.txt lists, and lists all that it has', async () => {
    const stage = new Stage({ 'k8s/a.yaml': [deployment('web'), configMap('old')] });
    const { inputs, outputs } = parse(readProjectFile('action.yml'));
    const found = [
      ...Object.keys(inputs).map((name) => `input ${name}`),
      ...Object.keys(outputs).map((name) => `output ${name}`),
      ...keysOf(JSON.parse(readProjectFile('schema/waybill.schema.json')), 'key config'),
      ...Object.entries(ERROR_CODES).flatMap(([kind, codes]) => codes.map((code) => `code ${code} ${EXIT[kind]}`)),
    ];
    for (const [, command] of (await stage.run('--help')).stdout.matchAll(/^ {2}([a-z]+) {2}/gm)) {
      for (const [, flag] of (await stage.run([command, '--help', '--all'])).stdout.matchAll(
        /^ {2}(?:-\w, )?(--[\w-]+)/gm,
      ))
        found.push(`flag ${command} ${flag}`);
    }

    await stage.exec('sh', [
      '-c',
      'git init -q && git remote add origin https://github.com/org/shop && git add . && git commit -qm one',
    ]);
    const record = async (line, label = line.split(' ')[0]) => {
      const { json, code } = await stage.run(`${line} --json`);
      found.push(`exit ${label} ${code}`, ...shapeOf(json, `json ${label} `));
    };
    const release = `shop --namespace ${stage.namespace}`;
    for (const line of [
      'keygen',
      'init',
      `render k8s --name ${release} --sign-key signing.key`,
      'promote shop.waybill.tgz --to one.tgz',
    ])
      await record(line);
    await record('inspect one.tgz --objects --verify-key signing.pub');
    await record('deploy one.tgz --verify-key signing.pub');
    await stage.write({ 'k8s/a.yaml': deployment('web', 'web:2') }).ok(`render k8s --name ${release}`);
    for (const line of [
      'diff shop.waybill.tgz --exit-code',
      `run k8s --name ${release}`,
      `rollback ${release}`,
      `history ${release}`,
      `freeze ${release} --app shop --reason No --for 1h`,
      `status ${release}`,
      `list --namespace ${stage.namespace}`,
      `unfreeze ${release} --app shop`,
      `delete ${release}`,
    ])
      await record(line);
    await stage.ok(`run k8s --name ${release}`);
    await record(`status ${release} --context test --context other`, 'overview');
    await record('inspect shop.waybill.tgz --verify-key signing.pub', 'refusal');
    stage.write({ 'k8s/a.yaml': 'a: b' });
    await record('render k8s', 'error');

    const file = path.join(FIXTURES, 'interface.txt');
    const listed = () => readFileSync(file, 'utf8').split('\n').filter(Boolean);
    // This only ever adds lines, so a removal cannot be recorded by accident.
    if (process.env.RECORD) writeFileSync(file, `${[...new Set([...listed(), ...found])].sort().join('\n')}\n`);
    const removed = listed().filter((line) => !found.includes(line));
    const toRecord = found.filter((line) => !listed().includes(line));
    expect({ removed, toRecord }).toEqual({ removed: [], toRecord: [] });
  });
});
