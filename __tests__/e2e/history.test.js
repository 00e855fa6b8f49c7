import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { configMap, deployment, failing, job, secret, service, template } from '../support/objects.js';
import { api, clusterSuite, Stage } from '../support/stage.js';

const version = (value) => configMap('a', { value });
const valueOf = async (stage, name = 'a') => (await stage.get(`configmaps/${name}`)).data.value;
const chunksOf = async (stage) => (await stage.get('secrets?labelSelector=waybill/chunk-of')).items;

clusterSuite('history and rollback', [], () => {
  test.concurrent('a rollback needs neither bundle, and adds a revision', async () => {
    const stage = new Stage();
    const first = await stage.deploy([version('1'), configMap('one'), deployment('web', 'web:1')]);
    const second = await stage.bundle([version('2'), configMap('two'), deployment('web', 'web:2')]);
    for (let run = 0; run < 2; run++) await stage.ok(['deploy', second]);
    for (const name of ['v1', 'v1.tgz', 'v2', 'v2.tgz']) rmSync(stage.path(name), { recursive: true });
    await stage.ok(stage.release('rollback'));
    expect([await valueOf(stage), await stage.names('configmaps')]).toEqual(['1', ['a', 'one']]);
    expect((await stage.get('deployments/web')).spec.template.spec.containers[0].image).toBe('web:1');
    const { revisions } = await stage.ok(stage.release('history'));
    expect(revisions.at(-1)).toMatchObject({
      revision: 4,
      restores: 1,
      digest: first.digest,
      ref: first.ref,
      actor: 'tester',
      outcome: 'succeeded',
    });
    expect(await chunksOf(stage)).toHaveLength(2);

    await stage.ok(stage.release('rollback', '--to-revision', '2'));
    expect(await valueOf(stage)).toBe('2');
    await stage.ok(stage.release('rollback', '--to-digest', first.digest.slice(7, 19)));
    expect(await valueOf(stage)).toBe('1');
    expect(await stage.fails(2, stage.release('rollback', '--to-revision', '99'))).toMatch(/no revision 99/);
  });

  test.concurrent('--app leaves the other apps alone, and a rollback restores the mix that ran', async () => {
    const stage = new Stage();
    const apps = (value) => ({ a: [version(value)], b: [configMap('b', { value })] });
    await stage.deploy(apps('1'));
    await stage.deploy(apps('2'), '--app', 'a');
    await stage.deploy(apps('3'));
    await stage.ok(stage.release('rollback'));
    expect([await valueOf(stage), await valueOf(stage, 'b')]).toEqual(['2', '1']);
  });

  test.concurrent('--rollback-on-failure restores the last good revision and still fails', async () => {
    const stage = new Stage();
    await stage.deploy([version('1')]);
    await stage.deployFails([version('2'), job('task', 'task:crash')], '--rollback-on-failure');
    expect([await valueOf(stage), await stage.names('jobs')]).toEqual(['1', []]);
    expect(await stage.outcomes()).toEqual(['succeeded', 'failed', 'succeeded']);
  });

  test.concurrent('old revisions go with their bundles, but never the last good one', async () => {
    const stage = new Stage();
    for (const value of ['1', '2']) await stage.deploy([version(value)]);
    for (const value of ['3', '4'])
      await stage.deployFails([version(value), job(`task-${value}`, 'task:crash')], '--history-limit', '2');
    expect((await stage.ok(stage.release('history'))).revisions.map(({ revision }) => revision)).toEqual([2, 4]);
    expect(await chunksOf(stage)).toHaveLength(2);
  });

  test.concurrent('a bundle over 1 MiB is stored in chunks, and a missing chunk is noticed', async () => {
    const stage = new Stage();
    const large = ['x', 'y', 'z'].map((name) => configMap(name, { value: randomBytes(500_000).toString('base64') }));
    await stage.deploy(large);
    const chunks = await chunksOf(stage);
    expect(chunks).toHaveLength(2);
    await stage.deploy([version('2')]);
    await stage.ok(stage.release('rollback'));
    expect(await valueOf(stage, 'z')).toBe(large[2].data.value);
    await api.delete(stage.url(`secrets/${chunks[0].metadata.name}`));
    expect(await stage.fails(4, stage.release('rollback', '--to-revision', '1'))).toMatch(/missing or altered/);
  });

  test.concurrent('a user with the documented Role in one namespace can do everything', async () => {
    const stage = new Stage();
    await stage.createNamespace();
    await stage.kubectl(`apply -f ${path.resolve('examples/role.yaml')}`);
    const user = stage.using({ user: { token: (await stage.kubectl('create token waybill')).trim() } });
    for (const value of ['1', '2']) {
      const bundle = await stage.bundle([
        version(value),
        secret(`s${value}`, { value }),
        service('web'),
        deployment('web', `web:${value}`),
      ]);
      expect((await stage.ok(['diff', bundle], user)).changed).toBe(true);
      await stage.ok(['deploy', bundle], user);
    }
    const crashing = deployment('web', '', { template: template('web', 'web:crash', { log: 'no database' }) });
    expect(await stage.fails(1, ['deploy', await stage.bundle([crashing]), '--grace', '1s'], user)).toMatch(
      /Events[^]*Last log[^]*no database/,
    );
    await stage.ok(stage.release('rollback', '--to-revision', '1'), user);
    expect([await valueOf(stage), await stage.names('secrets')]).toEqual(['1', ['s1']]);
    await api.post(stage.url('configmaps'), configMap('theirs', { value: 'original' }));
    const takeover = await stage.bundle({ web: failing([configMap('theirs')]) });
    await stage.fails(1, ['deploy', takeover, '--allow-commands', '--rollback-on-failure'], user);
    expect(await valueOf(stage, 'theirs')).toBe('original');
    expect((await stage.ok(stage.release('delete'), user)).counts.pruned).toBe(4);
  });
});
