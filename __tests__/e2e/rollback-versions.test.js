import { configMap, deployment, hookJob, secret } from '../support/objects.js';
import { supplying } from '../support/secrets.js';
import { eventually } from '../support/servers.js';
import { api, clusterSuite, Stage } from '../support/stage.js';

const at = (key, name = 'web') => [configMap(name, { key })];
const wordsOf = ({ rollbackCommand }) => rollbackCommand.split(' ').slice(1);

clusterSuite('the version that a rollback returns to', [], () => {
  test.concurrent('is not one that was only sealed again, or that only has another migration', async () => {
    const stage = new Stage();
    const secrets = { sealTo: [(await stage.ok('keygen ../keys')).sealing.publicKey] };
    const key = ['--unseal-key', '../keys/sealing.key'];
    const deploy = async (value, image) => {
      const objects = [...at(value), secret('login', { password: 'hunter2' }), hookJob('migrate', 'before', image)];
      return stage.ok(['deploy', await stage.bundle({ web: { hooks: 'run', objects } }, { secrets }), ...key]);
    };
    await deploy('good', 'task:1');
    await deploy('bad', 'task:1');
    expect((await deploy('bad', 'task:2')).rollbackCommand).toBeUndefined();
    await stage.ok(stage.release('rollback', ...key));
    expect(await stage.value('web')).toBe('good');
    expect(await stage.fails(2, stage.release('rollback', ...key))).toContain('no other good version');
  });

  test.concurrent('may be the one before a deploy that only caught up with an edit by hand', async () => {
    const stage = new Stage();
    for (const key of ['1', '2']) await stage.deploy(at(key));
    await stage.patch('configmaps/web', { data: { key: '3' } });
    await stage.deploy(at('3'));
    await stage.ok(stage.release('rollback'));
    expect(await stage.value('web')).toBe('2');
  });

  test.concurrent('has to differ from what runs', async () => {
    const stage = new Stage();
    for (const key of ['1', '2']) await stage.deploy(at(key));
    expect(await stage.fails(2, stage.release('rollback', '--to-revision', '2'))).toContain('would change nothing');
    const migrating = { web: { hooks: 'run', objects: [...at('3'), hookJob('migrate', 'before', 'task:crash')] } };
    expect((await stage.deployFailing(migrating)).rollbackCommand).toBeUndefined();
    expect(await stage.fails(2, stage.release('rollback'))).toMatch(
      /Revision 3 ended before it had changed web.*--app web --to-revision 1/,
    );
    expect([await stage.value('web'), await stage.outcomes()]).toEqual(['2', ['succeeded', 'succeeded', 'failed']]);
  });

  test.concurrent.each(['the same bundle', 'the next one', 'a rollback'])(
    'is not one that was deployed with --no-wait, and seen to fail by %s',
    async (witness) => {
      const stage = new Stage();
      const version = (key, image) => [...at(key), deployment('web', image)];
      const QUICK = ['--grace', '1s'];
      await stage.deploy(version('good', 'web:1'));
      await stage.deploy(version('unchecked', 'web:missing'), '--no-wait');
      if (witness === 'a rollback') {
        // With this edit, the next deploy does not see it fail.
        await stage.kubectl('set image deployment/web main=web:1');
      } else
        await eventually(async () => (await stage.ok(stage.release('status'))).apps[0].reasons.join().includes('Pull'));

      if (witness === 'a rollback') {
        await stage.deploy(version('next', 'web:2'));
        await stage.fails(1, stage.release('rollback', ...QUICK));
        await stage.ok(stage.release('rollback'));
      } else {
        const failing =
          witness === 'the same bundle' ? version('unchecked', 'web:missing') : version('next', 'web:crash');
        await stage.deployFailing(failing, ...QUICK, '--rollback-on-failure');
      }
      expect(await stage.value('web')).toBe('good');
    },
  );
});

clusterSuite('the line "To roll back"', [], () => {
  test.concurrent("undoes its deploy's apps alone, and only once", async () => {
    const stage = new Stage();
    const apps = (key, other) => ({ web: at(key), other: at(other, 'other') });
    for (const key of ['0', '1']) await stage.deploy(apps(key, '1'));
    const line = wordsOf(await stage.deploy({ ...apps('2', '1'), added: at('2', 'added') }));
    await stage.deploy(apps('2', '2'), '--app', 'other');
    await stage.ok(line);
    expect(await stage.fails(2, line)).toContain('would change nothing');
    expect(await Promise.all(['web', 'other', 'added'].map((name) => stage.value(name)))).toEqual([
      '1',
      '2',
      undefined,
    ]);
  });

  test.concurrent('deletes an app that its deploy has only added, unless that has taken something over', async () => {
    const stage = new Stage();
    await stage.deploy(at('1'));
    await stage.ok(wordsOf(await stage.deploy({ web: at('1'), added: at('1', 'added') })));
    expect(await stage.names('configmaps')).toEqual(['web']);

    await api.post(stage.url('configmaps'), configMap('theirs'));
    expect((await stage.deploy({ web: at('1'), taker: at('1', 'theirs') })).rollbackCommand).toBeUndefined();
  });

  test.concurrent('is not printed for a repair of drift or a new value of a supplied secret', async () => {
    const stage = new Stage();
    await stage.deploy(at('0'));
    const bundle = await stage.bundle([...at('1'), secret('login', { password: '${secret:P}' })], {
      secrets: { supplied: ['P'] },
    });
    const deploy = (P) => stage.ok(['deploy', bundle], supplying({ P }));
    expect((await deploy('first')).rollbackCommand).toMatch(/--app web --to-revision 1$/);
    await stage.patch('configmaps/web', { data: { key: 'edited' } });
    for (const value of ['first', 'second']) {
      const { changed, rollbackCommand } = await deploy(value);
      expect([changed, rollbackCommand]).toEqual([true, undefined]);
    }
  });
});
