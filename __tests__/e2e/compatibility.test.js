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
import { eventually } from '../support/servers.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';
import { RELEASED } from '../support/suites.js';

const FIXTURES = path.join(ROOT, '__tests__/fixtures');

/** What format 1 wrote: two signed and sealed bundles, and a cluster and a folder to which both were deployed. Never edit these. */
function released() {
  const stage = new Stage();
  cpSync(path.join(FIXTURES, 'format-1'), stage.dir, { recursive: true });
  return stage;
}

const KEYS = '--verify-key signing.pub --unseal-key sealing.key';

clusterSuite('what format 1 wrote', ['helm'], () => {
  test('a ledger in a cluster is read and rolled back, and its bundles deploy', async () => {
    const stage = Object.assign(released(), { namespace: 'released' });
    await stage.createNamespace();
    for (const object of JSON.parse(stage.read('cluster.json')))
      await api.post(stage.url(`${object.kind.toLowerCase()}s`), object);
    const state = async () => [
      await stage.names('configmaps'),
      (await stage.get('configmaps/chart')).data.version,
      atob((await stage.get('secrets/key')).data.key),
    ];
    expect(await stage.outcomes()).toEqual(['succeeded', 'succeeded']);
    expect(await stage.ok(`rollback shop --namespace released ${KEYS}`)).toMatchObject({ revision: 3, restores: 1 });
    expect(await state()).toEqual([['chart', 'only-in-one'], 'one', 'secret-one']);
    await stage.ok(`deploy two.tgz --profile cluster ${KEYS}`);
    expect(await state()).toEqual([['chart', 'only-in-two'], 'two', 'secret-two']);
  });

  test('so is a ledger on a machine', async () => {
    const stage = released();
    await stage.exec('tar', ['-xzf', 'machine.tgz']);
    await stage.ok(`rollback shop --target-dir machine ${KEYS}`);
    expect(stage.read('machine/conf/current/app.conf')).toBe('one');
    expect((await stage.ok(`deploy two.tgz --profile machine --target-dir machine ${KEYS}`)).revision).toBe(4);
    expect(stage.read('machine/conf/current/app.conf')).toBe('two');
  });
});

clusterSuite('the released build', ['helm', 'released commit'], () => {
  async function withReleased() {
    const stage = Object.assign(new Stage(), { everyApp: { deploy: { helm: {} } } });
    await stage.exec('sh', ['-c', `git -C "$0" archive ${RELEASED} dist | tar -x -C ..`, ROOT]);
    const old = (...args) => stage.spawn(process.execPath, [stage.path('../dist/index.js'), ...args]).done;
    return { stage, old };
  }
  const version = (key) => ({ api: [configMap('api', { key })], web: [configMap('web', { key })] });

  test.concurrent('and this one take turns on a release, and agree on what is unchanged', async () => {
    const { stage, old } = await withReleased();
    const [first, second] = [await stage.bundle(version('1')), await stage.bundle(version('2'))];
    expect((await old('deploy', first)).code).toBe(0);
    expect(await stage.ok(['diff', first])).toMatchObject({ changed: false, operations: [] });
    await stage.ok(['deploy', second]);
    expect((await old('diff', second, '--exit-code')).code).toBe(0);
    expect([(await old(...stage.release('rollback'))).code, await stage.value('api')]).toEqual([0, '1']);
    await stage.ok(stage.release('rollback', '--to-revision', '2'));
    expect(await stage.value('api')).toBe('2');
  });

  test.concurrent('asks for an upgrade for a bundle with "ignore", in a deploy and in a rollback', async () => {
    const { stage, old } = await withReleased();
    const ignoring = await stage.bundle({
      api: { objects: [configMap('api')], ignore: [{ kind: 'ConfigMap', paths: ['/data'] }] },
    });
    await stage.ok(['deploy', ignoring]);
    await stage.deploy(version('1'));
    for (const args of [['deploy', ignoring], stage.release('rollback')])
      expect((await old(...args)).stderr).toContain('upgrade Waybill');
    expect(await stage.value('api')).toBe('1');
  });

  test.concurrent(
    'has written a ledger whose every revision is restored after its migration, wherever that was killed',
    async () => {
      const { stage, old } = await withReleased();
      stage.everyApp = {};
      const large = configMap('large', { key: randomBytes(30_000).toString('hex') });
      const bundles = [];
      for (const key of ['1', '2', '3', '4']) bundles.push(await stage.bundle({ ...version(key), large: [large] }));
      for (const args of [[bundles[0]], [bundles[1], '--app', 'api']])
        expect((await old('deploy', ...args)).code).toBe(0);

      // The first deploy stores a whole copy, and the second shares its files, which makes the ledger format 2.
      const limits = ['--lock-ttl', '1s', '--history-limit', '99'];
      let kills = 0;
      for (const bundle of bundles.slice(2)) {
        for (let step = 1, code = null; code === null; step++, kills++) {
          let writes = 0;
          const proxy = await startApiProxy(cluster, (request) =>
            request.writes && request.url.includes('/secrets') && ++writes === step
              ? { onAnswer: () => victim.child.kill('SIGKILL') }
              : undefined,
          );
          const victim = stage.startProcess(
            ['deploy', bundle, ...limits],
            stage.using({ cluster: { server: proxy.server } }),
          );
          ({ code } = await victim.done.finally(proxy.close));
          await stage.ok(stage.release('rollback', '--to-revision', String(1 + (step % 2)), '--dry-run'));
        }
      }
      expect([kills > 5, (await old(...stage.release('history'))).stderr]).toEqual([
        true,
        expect.stringContaining('upgrade Waybill'),
      ]);
      for (const [revision, values] of [
        ['1', ['1', '1']],
        ['2', ['2', '1']],
      ]) {
        await stage.ok(stage.release('rollback', '--to-revision', revision, ...limits));
        expect([await stage.value('api'), await stage.value('web')]).toEqual(values);
      }
    },
    300_000,
  );

  test.concurrent('has its history told apart by app, waits for our lock, and deploys through no freeze', async () => {
    const { stage, old } = await withReleased();
    stage.everyApp = {};
    for (const [api, web] of ['11', '21', '22'])
      await old('deploy', await stage.bundle({ api: version(api).api, web: version(web).web }));
    await stage.ok(stage.release('rollback', '--app', 'api'));
    expect([await stage.value('api'), await stage.value('web')]).toEqual(['1', '2']);

    const slow = await stage.bundle({ slow: [deployment('slow', 'web:never')] }, {}, ['--app', 'slow']);
    expect((await old('deploy', slow)).stderr).toContain('upgrade Waybill');
    const holder = stage.startProcess(['deploy', slow, '--lock-ttl', '4s']);
    await eventually(() => stage.get('deployments/slow'));
    expect((await old('deploy', 'v1.tgz', '--lock-timeout', '1s')).stderr).toMatch(/still locked by tester/);
    holder.child.kill('SIGTERM');
    await holder.done;
    await stage.ok(stage.release('freeze', '--reason', 'No'));
    expect((await old('deploy', 'v1.tgz')).stderr).toContain('upgrade Waybill');
  });

  test.concurrent('asks for an upgrade while a takeover can still be undone', async () => {
    const { stage, old } = await withReleased();
    await stage.createNamespace();
    await api.post(stage.url('configmaps'), configMap('api'));
    await stage.deployFailing({ api: failing([configMap('api')]) });
    expect(await old(...stage.release('history'))).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('upgrade Waybill'),
    });
    await stage.deploy(version('1'));
    expect((await old(...stage.release('history'))).code).toBe(0);
  });

  test.concurrent("has left no protection behind that hides a chart's own keep mark", async () => {
    const { stage, old } = await withReleased();
    const kept = configMap('x', undefined, { annotations: { 'helm.sh/resource-policy': 'keep' } });
    for (const web of [[configMap('a'), configMap('x')], failing([configMap('a')]), [configMap('a'), kept]])
      await old('deploy', await stage.bundle({ web }), '--allow-commands', '--rollback-on-failure');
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
      for (const [, flag] of (await stage.run([command, '--help'])).stdout.matchAll(/^ {2}(--[\w-]+)/gm))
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
