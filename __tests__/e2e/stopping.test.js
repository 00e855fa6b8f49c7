import { filesBundle } from '../support/files-bundle.js';
import { configMap, deployment, hookJob, service } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { clusterSuite, Stage } from '../support/stage.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const AS_ALICE = { env: { USER: 'alice' } };
const WATCHED = { verify: [{ soak: '10m' }] };
const version = (n, settings, ...more) => ({
  web: {
    objects: [configMap('settings', { key: n }), deployment('web', `web:${n}`), service('web'), ...more],
    ...settings,
  },
});

/** Starts a deploy, and resolves when it has said something. */
async function deployUntil(stage, apps, words) {
  const deploy = stage.start(['deploy', await stage.bundle(apps)]);
  await eventually(() => deploy.seen.stderr.includes(words));
  return deploy;
}

async function stageAt(...versions) {
  const stage = new Stage();
  for (const n of versions) await stage.deploy(version(n));
  return stage;
}

clusterSuite('a rollback during a deploy', [], () => {
  test.concurrent('stops it, and goes before a deploy that was waiting', async () => {
    const stage = await stageAt('1');
    const running = await deployUntil(stage, version('2', WATCHED), 'watching');
    const waiting = await deployUntil(stage, version('3'), 'Waiting for the lock');
    const rollback = await stage.ok(stage.release('rollback', '--app', 'web'), AS_ALICE);
    const stopped = await running.done;
    expect([stopped.code, stopped.output]).toEqual([1, expect.stringContaining('Stopped by the rollback of alice')]);
    expect(stopped.output).not.toContain('To roll back');
    expect([rollback.revision, rollback.restores, (await waiting.done).code]).toEqual([3, 1, 0]);
    expect(await stage.outcomes()).toEqual(['succeeded', 'interrupted', 'succeeded', 'succeeded']);
  });

  test.concurrent('in its canary only stops it, and a second one goes further back', async () => {
    const stage = await stageAt('1', '2');
    const generation = await stage.generation('web');
    const running = await deployUntil(
      stage,
      version('3', { canary: { steps: [50], soak: '10m' } }),
      'watching the canary',
    );
    const { changes, warnings } = await stage.ok(stage.release('rollback'));
    expect([changes, warnings]).toEqual([[], [expect.stringContaining('stopping it is the whole rollback')]]);
    expect([(await running.done).code, await stage.names('deployments'), await stage.generation('web')]).toEqual([
      1,
      ['web'],
      generation,
    ]);
    await stage.ok(stage.release('rollback'));
    expect(await stage.value('settings')).toBe('1');
  });

  test.concurrent('lets its migration run on', async () => {
    const stage = await stageAt('1');
    const migration = hookJob('migrate', 'before', 'task:never', { log: 'migrating' });
    const running = await deployUntil(stage, version('2', { hooks: 'run' }, migration), '| migrating');
    await stage.ok(stage.release('rollback', '--app', 'web'));
    expect([(await running.done).code, await stage.value('settings')]).toEqual([1, '1']);
    await stage.finishPods();
    await eventually(async () => (await stage.get('jobs/migrate')).status.succeeded === 1);
  });

  test.concurrent('does not stop it if it is bound to fail, or is for another app', async () => {
    const stage = new Stage();
    for (const key of ['1', '2']) await stage.deploy({ ...version('1'), other: [configMap('other', { key })] });
    const running = stage.start([
      'deploy',
      await stage.bundle(version('2', WATCHED)),
      '--app',
      'web',
      '--lock-ttl',
      '1s',
    ]);
    await eventually(() => running.seen.stderr.includes('watching'));
    await stage.fails(2, stage.release('rollback', '--to-revision', '99'));
    expect(await stage.fails(1, stage.release('rollback', '--plan', '0'.repeat(24), '--lock-timeout', '2s'))).toContain(
      'still locked',
    );
    await stage.ok(stage.release('rollback', '--app', 'other'));
    expect(await stage.outcomes()).toEqual(['succeeded', 'succeeded', 'pending', 'succeeded']);
    await stage.ok(stage.release('rollback', '--app', 'web'));
    expect([(await running.done).code, await stage.value('settings')]).toEqual([1, '1']);
  });
});

suite('a rollback during a deploy to machines', [], () => {
  test('stops it too', async () => {
    const space = new Workspace();
    const to = ['--target-dir', '../srv', '--allow-commands'];
    await space.ok(['deploy', await filesBundle(space, { web: { files: { conf: 'A' } } }), ...to]);
    const after = [{ run: ['sh', '-c', 'echo reloading; sleep 600'] }];
    const running = space.start(['deploy', await filesBundle(space, { web: { files: { conf: 'B' }, after } }), ...to]);
    await eventually(() => running.seen.stderr.includes('reloading'));
    await space.ok(['rollback', 'shop', ...to], AS_ALICE);
    expect(await running.done).toMatchObject({ code: 1, output: expect.stringContaining('rollback of alice') });
    expect(space.read('../srv/web/current/conf')).toBe('A');
  });
});
