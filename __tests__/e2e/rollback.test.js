import { filesBundle } from '../support/files-bundle.js';
import { configMap, failing, job } from '../support/objects.js';
import { clusterSuite, Stage } from '../support/stage.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const ROLL_BACK = '--rollback-on-failure';
const at = (name, key) => [configMap(name, { key })];
const values = (stage) => Promise.all(['api', 'web'].map((name) => stage.value(name)));

clusterSuite('a rollback', [], () => {
  test.concurrent.each([
    ['--rollback-on-failure', [ROLL_BACK]],
    ['the command', []],
  ])('of one app by %s leaves a hotfix in another', async (_, flags) => {
    const stage = new Stage();
    await stage.deploy({ api: at('api', 'A'), web: at('web', 'A') });
    await stage.patch('configmaps/web', { data: { key: 'hotfix' } });
    await stage.deployFailing({ api: failing(at('api', 'F')), web: at('web', 'F') }, '--app', 'api', ...flags);
    if (flags.length === 0) await stage.ok(stage.release('rollback'));
    expect(await values(stage)).toEqual(['A', 'hotfix']);
  });

  test.concurrent('leaves an app alone that the failed deploy never reached', async () => {
    const stage = new Stage();
    await stage.deploy({ api: at('api', 'A'), web: at('web', 'A') });
    await stage.patch('configmaps/web', { data: { key: 'hotfix' } });
    await stage.deployFailing(
      { api: failing(at('api', 'F')), web: { needs: ['api'], objects: at('web', 'F') } },
      ROLL_BACK,
    );
    expect(await values(stage)).toEqual(['A', 'hotfix']);
  });

  test.concurrent('knows which version a failed app runs, and never brings it back', async () => {
    const stage = new Stage();
    const version = (key) => ({ api: at('api', key), web: at('web', key) });
    await stage.deploy(version('A'));
    const failed = await stage.deployFailing({ ...version('F'), api: failing(at('api', 'F')) }, '--app', 'api');
    const { digest } = await stage.deploy(version('B'), '--app', 'web');
    const { revisions } = await stage.ok(stage.release('history'));
    expect(revisions.at(-1)).toMatchObject({ apps: { api: failed.digest, web: digest }, unsettled: ['api'] });
    await stage.deploy(version('C'));
    await stage.ok(stage.release('rollback'));
    expect(await values(stage)).toEqual(['A', 'B']);
  });

  test.concurrent('may recreate what the failed version was allowed to', async () => {
    const stage = new Stage();
    await stage.deploy([job('task', 'task:1')]);
    const changed = job('task', 'task:2', {}, { annotations: { 'waybill/recreate': 'true' } });
    const { rollback } = await stage.deployFailing({ web: failing([changed]) }, ROLL_BACK);
    expect(rollback).toMatchObject({ outcome: 'succeeded', changes: [{ action: 'recreate' }] });
    expect((await stage.get('jobs/task')).spec.template.spec.containers[0].image).toBe('task:1');
  });
});

clusterSuite('an object that a finalizer holds', [], () => {
  const held = configMap('held', undefined, { finalizers: ['example.com/cleanup'] });

  test.concurrent('fails the prune once, and rolls no healthy app back', async () => {
    const stage = new Stage();
    await stage.deploy([...at('web', 'A'), held]);
    const result = await stage.deployFailing(at('web', 'B'), '--timeout', '2s', ROLL_BACK);
    expect(result).toMatchObject({ counts: { pruned: 0, terminating: 1 }, problems: [{ code: 'prune-failed' }] });
    expect([result.rollback, await stage.value('web')]).toEqual([undefined, 'B']);

    const { rollback } = await stage.deployFailing({ web: failing(at('web', 'F')) }, ROLL_BACK);
    expect([rollback.outcome, rollback.counts.terminating, await stage.value('web')]).toEqual(['succeeded', 1, 'B']);
    await stage.patch('configmaps/held', { metadata: { finalizers: null } });
    expect((await stage.deploy(at('web', 'B'))).changes).toEqual([]);
  });

  test.concurrent('is not called pruned with --no-wait', async () => {
    const stage = new Stage();
    await stage.deploy([...at('web', 'A'), held]);
    const { changes } = await stage.deploy(at('web', 'A'), '--no-wait');
    expect(changes).toMatchObject([{ action: 'terminating', reason: 'held by finalizers: example.com/cleanup' }]);
  });
});

suite('a rollback on machines', [], () => {
  test('restores a mix that really ran', async () => {
    const space = new Workspace();
    const run = (...args) => space.run([...args, '--target-dir', '../srv', '--allow-commands']);
    const version = (text, more) =>
      filesBundle(space, { api: { files: { conf: text } }, web: { needs: ['api'], files: { conf: text }, ...more } });
    await run('deploy', await version('A'));
    expect((await run('deploy', await version('F', { after: [{ run: ['false'] }] }))).code).toBe(1);
    await run('deploy', await version('B'), '--app', 'web');
    await run('deploy', await version('C'));
    await run('rollback', 'shop');
    expect(['api', 'web'].map((app) => space.read(`../srv/${app}/current/conf`))).toEqual(['F', 'B']);
  });
});
