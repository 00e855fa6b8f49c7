import { rmSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { MAIN_DEPLOYERS } from '../support/deployers.js';
import { filesBundle } from '../support/files-bundle.js';
import { autoscaler, configMap, deployment, job, secret, service } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { api, clusterSuite, Stage } from '../support/stage.js';
import { isPresent, suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

/** A user with the rules of the built-in `view` role in the namespace. They come from the role that it aggregates. */
async function viewer(stage) {
  await stage.kubectl('create serviceaccount viewer');
  await stage.kubectl(
    `create rolebinding viewer --clusterrole system:aggregate-to-view --serviceaccount ${stage.namespace}:viewer`,
  );
  return stage.using({ user: { token: (await stage.kubectl('create token viewer')).trim() } });
}

const driftOf = ({ apps }) =>
  apps.flatMap(({ drift }) => drift.map(({ object, state }) => `${state} ${object.name}`)).sort();

clusterSuite('someone on call who may not read Secrets', [], () => {
  test.concurrent('sees what runs, who deployed it, why it is unhealthy, and what is frozen or under way', async () => {
    const stage = new Stage();
    const shop = (cart, search) => ({
      cart: [deployment('cart', `cart:${cart}`), secret('cart', { key: 'canary-value' })],
      search: [deployment('search', `search:${search}`)],
    });
    const env = { GITHUB_ACTOR: 'team', GITHUB_RUN_ID: '7', GITHUB_REPOSITORY: 'org/shop', GITHUB_SHA: 'abcdef123' };
    Object.assign(stage.env, env);
    await stage.deploy(shop(1, 1));
    const user = await viewer(stage);
    const probe = stage.release('status', '--exit-code');
    expect((await stage.ok(probe, user)).apps[0]).toMatchObject({
      ...{ name: 'cart', health: 'healthy', images: ['cart:1'], commit: 'abcdef123', actor: 'team', drift: [] },
      run: 'https://github.com/org/shop/actions/runs/7/attempts/1',
      unchecked: [{ kind: 'Secret' }],
    });

    await stage.deploy(shop('crash', 1), '--app', 'cart', '--no-wait');
    await stage.ok(stage.release('freeze', '--app', 'cart', '--reason', 'Incident'));
    const stuck = stage.startProcess(['deploy', await stage.bundle(shop(1, 'never')), '--app', 'search']);
    await eventually(() => stuck.seen.stderr.includes('as revision'));
    await eventually(async () => (await stage.run(probe, user)).stdout.includes('CrashLoopBackOff'));
    const { code, stdout } = await stage.run(probe, user);
    expect([code, stdout]).toEqual([
      3,
      expect.stringMatching(
        /1 unhealthy, 1 progressing[^]*Revision 3 is under way[^]*Incident[^]*cart +unhealthy +frozen +cart:crash[^]*search +progressing +deploying/,
      ),
    ]);
    const inputs = { mode: 'status', name: 'shop', namespace: stage.namespace, app: 'search', 'exit-code': true };
    expect(await stage.action(inputs, user.env)).toMatchObject({
      code: 0,
      outputs: { healthy: 'true', revision: '3' },
      summary: expect.stringContaining('<a href="https://github.com/org/shop/actions/runs/7/'),
    });
    stuck.child.kill('SIGTERM');
    await stuck.done;
    expect((await stage.ok(stage.release('status'), user)).apps[1]).toMatchObject({
      health: 'unhealthy',
      outcome: 'interrupted',
    });

    expect(await stage.ok(stage.release('history'), user)).toEqual(await stage.ok(stage.release('history')));
    const { releases } = await stage.ok(['list', '--namespace', stage.namespace], user);
    expect(releases).toMatchObject([{ name: 'shop', apps: ['cart', 'search'], revision: 3, unsettled: ['search'] }]);
    expect((await stage.ok('list')).releases).toContainEqual(releases[0]);
    expect(await stage.fails(1, 'list', user)).toMatch(/Give --namespace/);
    expect(await stage.fails(2, ['history', 'cart', '--namespace', stage.namespace], user)).toContain(
      `"cart" is an app of shop. Write "shop --namespace ${stage.namespace} --app cart"`,
    );
  });

  test.concurrent('finds in the public record no hash of a Secret or of its app', async () => {
    const stage = new Stage();
    await stage.deploy([secret('db', { key: 'canary-value' })]);
    const read = async (what, label) => {
      const [{ data, binaryData }] = (await stage.get(`${what}?labelSelector=waybill/${label}`)).items;
      return gunzipSync(Buffer.from(Object.values(data ?? binaryData)[0], 'base64')).toString();
    };
    const { apps, inventory, revisions, packs } = JSON.parse(await read('secrets', 'ledger'));
    const hashes = [apps.web.hash, inventory[0].hash, revisions[0].changes[0].version, packs[0].holds.slice(-16)];
    const record = await read('configmaps', 'record');
    expect(hashes.map((hash) => [hash.length, record.includes(hash)])).toEqual(hashes.map(() => [16, false]));
    await stage.ok(stage.release('delete'));
    expect((await stage.get('configmaps?labelSelector=waybill/record')).items).toEqual([]);
  });

  test.concurrent('is only missed out by a deploy whose Role allows no ConfigMaps', async () => {
    const stage = new Stage();
    await stage.createNamespace();
    await stage.kubectl('create serviceaccount narrow');
    await stage.kubectl('create role narrow --verb * --resource secrets,leases');
    await stage.kubectl(`create rolebinding narrow --role narrow --serviceaccount ${stage.namespace}:narrow`);
    const user = stage.using({ user: { token: (await stage.kubectl('create token narrow')).trim() } });
    const { code, stderr } = await stage.run(['deploy', await stage.bundle([secret('a', { key: 'value' })])], user);
    expect([code, stderr.match(/ConfigMap cannot be written/g).length]).toEqual([0, 1]);
    expect((await stage.ok(stage.release('status'), user)).healthy).toBe(true);
    await stage.ok(stage.release('delete'), user);
  });
});

clusterSuite('status --exit-code', [], () => {
  const probe = (stage) => stage.run(stage.release('status', '--exit-code'));

  test.concurrent(
    'fails for a workload that was scaled to zero by hand, and not by its bundle or an autoscaler',
    async () => {
      const stage = new Stage();
      await stage.deploy([
        deployment('web'),
        deployment('idle', 'web:1', { replicas: 0 }),
        deployment('auto'),
        autoscaler('auto'),
      ]);
      await stage.kubectl('scale deployment auto --replicas 0');
      expect((await probe(stage)).code).toBe(0);
      await stage.kubectl('scale deployment web --replicas 0');
      expect(await probe(stage)).toMatchObject({ code: 3, stdout: expect.stringContaining('web: it was scaled to 0') });
    },
  );

  test.concurrent('fails for a deploy whose lock has expired, though its pods are ready', async () => {
    const stage = new Stage();
    const bundle = await stage.bundle({ web: { health: { stableFor: '1h' }, objects: [deployment('web')] } });
    const { seen, child } = stage.startProcess(['deploy', bundle, '--lock-ttl', '3s']);
    await eventually(() => seen.stderr.includes('ready after'));
    // The lock is timed by the server's clock, so a wrong one on this machine does not end it early.
    stage.write({ 'fast-clock.cjs': 'const { now } = Date; Date.now = () => now() + 600_000;' });
    const env = { NODE_OPTIONS: `--require ${stage.path('fast-clock.cjs')}` };
    const whileAlive = await stage.run(stage.release('status', '--exit-code'), { env });
    child.kill('SIGKILL');
    expect(whileAlive).toMatchObject({ code: 0, stdout: expect.stringContaining('deploying') });
    // The server tells its time in whole seconds, so in the second of the expiry two probes can disagree.
    let last;
    await eventually(async () => (last = await probe(stage)).code === 3);
    expect(last.stdout).toMatch(/never ended[^]*web +healthy +last deploy interrupted/);
  });
});

clusterSuite('a message about another release', ['helm'], () => {
  test.concurrent('names it as a command takes it', async () => {
    const stage = Object.assign(new Stage(), { everyApp: { deploy: { helm: {} } } });
    await stage.deploy([configMap('a')]);
    expect(await stage.fails(1, ['deploy', await stage.bundle([configMap('b')], { name: 'other' })])).toContain(
      `/web belongs to release "shop" (profile default, namespace ${stage.namespace}).`,
    );
  });
});

clusterSuite('drift in the status', [], () => {
  test.concurrent.each(MAIN_DEPLOYERS.filter(({ programs }) => programs.every(isPresent)))(
    'under $title is what was edited or deleted, and not what others own',
    async (deployer) => {
      const stage = await deployer.newStage();
      const idle = (name) => deployment(name, 'web:1', { replicas: 0 });
      const app = {
        objects: [
          ...['edited', 'shrunk', 'gone', 'annotated', 'ignored'].map((name) => configMap(name, { a: '1', b: '1' })),
          ...[...['image', 'scaled'].map(idle), deployment('autoscaled', 'web:1', { replicas: 1 })],
          ...[service('balanced'), autoscaler('autoscaled')],
        ],
        ignore: [{ kind: 'ConfigMap', name: 'ignored', paths: ['/data/a'] }],
      };
      const bundle = await stage.bundle({ web: app });
      await stage.ok(['deploy', bundle]);
      const edit = (what, body, manager = 'kubectl-edit') => stage.patch(`${what}?fieldManager=${manager}`, body);
      const containers = [{ name: 'main', image: 'web:2' }];
      await Promise.all([
        edit('configmaps/edited', { data: { a: '2' } }),
        edit('configmaps/shrunk', { data: { a: null } }),
        api.delete(stage.url('configmaps/gone')),
        edit('deployments/image', { spec: { template: { spec: { containers } } } }),
        stage.kubectl('scale deployment scaled --replicas 1'),
        edit('configmaps/annotated', { metadata: { annotations: { note: 'mine' } } }),
        edit('configmaps/ignored', { data: { a: '2' } }),
        edit('deployments/autoscaled/scale', { spec: { replicas: 2 } }, 'kube-controller-manager'),
        edit('services/balanced', { metadata: { annotations: { cloud: 'lb-1' } } }, 'cloud'),
      ]);
      const status = await stage.ok(stage.release('status'));
      expect([driftOf(status), status.apps[0].unchecked, status.apps[0].images]).toEqual([
        ['edited edited', 'edited image', 'edited scaled', 'edited shrunk', 'missing gone'],
        undefined,
        ['web:1', 'web:2'],
      ]);
      await stage.ok(['deploy', bundle]);
      expect(driftOf(await stage.ok(stage.release('status')))).toEqual([]);
    },
  );

  test.concurrent('is not a Job that has removed itself, but is what a failed deploy never made', async () => {
    const stage = new Stage();
    await stage.deploy([job('task', 'task:1', { ttlSecondsAfterFinished: 0 })]);
    await stage.deployFailing(
      { zero: { objects: [configMap('never')], before: [{ run: ['false'] }] } },
      '--app',
      'zero',
    );
    await eventually(async () => !(await stage.get('jobs/task')));
    expect((await stage.ok(stage.release('status'))).apps).toMatchObject([
      { health: 'healthy', drift: [] },
      { health: 'unhealthy', outcome: 'failed', reasons: [expect.stringMatching(/never: it is missing/)] },
    ]);
  });
});

suite('the status of machines', [], () => {
  test.concurrent('compares their files, and shows a freeze that holds there too', async () => {
    const space = new Workspace();
    const to = ['--target-dir', '../srv'];
    const bundle = await filesBundle(space, { a: { files: { x: '1', y: '1' } }, b: { files: { x: '1' } } });
    await space.ok(['deploy', bundle, ...to]);
    await space.ok(['freeze', 'shop', '--app', 'b', '--reason', 'No', ...to]);
    await space.fails(4, ['deploy', bundle, '--app', 'b', ...to]);
    writeFileSync(space.path('../srv/a/current/x'), '2');
    rmSync(space.path('../srv/a/current/y'));
    const status = await space.ok(['status', 'shop', ...to]);
    expect([driftOf(status), status.healthy, status.apps[1]]).toMatchObject([
      ['edited a/x', 'missing a/y'],
      false,
      { health: 'healthy', freeze: { reason: 'No' } },
    ]);
    expect((await space.ok(['list', ...to])).releases).toMatchObject([{ name: 'shop', apps: ['a', 'b'] }]);
  });

  test.concurrent('can only tell whether a sealed file exists', async () => {
    const space = new Workspace();
    const to = ['--target-dir', '../srv'];
    const secrets = { include: ['x', 'y'], sealTo: [(await space.ok('keygen ../keys')).sealing.publicKey] };
    const bundle = await filesBundle(space, { a: { files: { x: 'first', y: 'second' } } }, { secrets });
    await space.ok(['deploy', bundle, '--unseal-key', '../keys/sealing.key', ...to]);
    writeFileSync(space.path('../srv/a/current/x'), 'edited');
    rmSync(space.path('../srv/a/current/y'));
    expect(driftOf(await space.ok(['status', 'shop', ...to]))).toEqual(['missing a/y']);
  });
});
