import { existsSync, readdirSync, rmSync, truncateSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { filesBundle } from '../support/files-bundle.js';
import { configMap, failing, secret, service } from '../support/objects.js';
import { api, clusterSuite, Stage } from '../support/stage.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const secrets = async (stage, label) => (await stage.get(`secrets?labelSelector=${label}`)).items;

async function editLedger(stage, edit) {
  const [head] = await secrets(stage, 'waybill/ledger');
  const ledger = JSON.parse(gunzipSync(Buffer.from(head.data.ledger, 'base64')));
  edit(ledger);
  await stage.patch(`secrets/${head.metadata.name}`, {
    data: { ledger: gzipSync(JSON.stringify(ledger)).toString('base64') },
  });
}

clusterSuite('a ledger', ['helm'], () => {
  test.concurrent(
    'with an option that this version does not know asks for an upgrade, and only for that app',
    async () => {
      const stage = new Stage();
      const bundle = await stage.bundle({ a: [configMap('a')], b: [configMap('b')] });
      await stage.ok(['deploy', bundle]);
      await editLedger(stage, ({ installations }) => (installations[0].deployer.options.future = true));
      await stage.ok(['deploy', bundle, '--app', 'b']);
      expect(await stage.outcomes()).toEqual(['succeeded', 'succeeded']);
      const { code, json } = await stage.run(['deploy', bundle, '--json']);
      expect([code, json.error.code, json.error.message]).toEqual([
        1,
        'ledger-too-new',
        expect.stringMatching(/"a".*upgrade Waybill/),
      ]);
    },
  );

  test.concurrent.each([
    ['its head', ['waybill/ledger'], []],
    ['all of it', ['waybill/ledger', 'waybill/chunk-of'], [configMap('a')]],
  ])('is made again from the marks after %s was deleted', async (_, labels, staying) => {
    const stage = new Stage();
    await stage.deploy({ a: [configMap('a'), secret('old', { key: 'canary-old' })], gone: [service('gone')] });
    const { metadata } = await stage.get('configmaps/a');
    await api.post(
      stage.url('secrets'),
      secret('copy', {}, { labels: metadata.labels, annotations: metadata.annotations }),
    );
    for (const label of labels)
      for (const each of await secrets(stage, label)) await api.delete(stage.url(`secrets/${each.metadata.name}`));

    const bundle = await stage.bundle({
      a: [...staying, { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'new' } }],
    });
    const { output } = await stage.run(['diff', bundle]);
    expect(output).toMatch(/has no ledger.*Service \S+gone[^]*delete +Service/);
    expect(output).not.toMatch(/canary|Y2FuYXJ5/);
    expect((await stage.run(['deploy', bundle, '--app', 'a'])).stderr).toMatch(/has no ledger/);
    expect(await stage.names('services')).toEqual(['gone']);
    await stage.ok(['deploy', bundle]);
    expect(await Promise.all(['services', 'secrets', 'configmaps'].map((each) => stage.names(each)))).toEqual([
      [],
      ['copy'],
      staying.map(() => 'a'),
    ]);
  });

  test.concurrent('that was lost does not make a rollback delete what was running', async () => {
    const stage = new Stage();
    const apps = { a: [configMap('a')], b: [configMap('b')] };
    await stage.deploy(apps);
    for (const { metadata } of await secrets(stage, 'waybill/ledger'))
      await api.delete(stage.url(`secrets/${metadata.name}`));
    await stage.deploy(apps, '--app', 'a');
    await stage.deployFailing(
      { ...apps, b: failing([configMap('b'), configMap('new')]) },
      '--app',
      'b',
      '--rollback-on-failure',
    );
    expect(await stage.names('configmaps')).toEqual(['a', 'b']);
  });

  test.concurrent('has a truncated chunk repaired by deploying its bundle again', async () => {
    const stage = new Stage();
    const first = await stage.bundle([configMap('a', { key: '1' })]);
    await stage.ok(['deploy', first]);
    const [chunk] = await secrets(stage, 'waybill/chunk-of');
    await stage.deploy([configMap('a', { key: '2' })]);
    const { name, labels } = chunk.metadata;
    await api.delete(stage.url(`secrets/${name}`));
    await api.post(stage.url('secrets'), {
      ...chunk,
      metadata: { name, labels },
      data: { chunk: chunk.data.chunk.slice(0, 100) },
    });
    const rollback = stage.release('rollback', '--to-revision', '1');
    expect(await stage.fails(4, rollback)).toMatch(/Deploy that bundle from its store/);
    await stage.ok(['deploy', first]);
    // The repair has another name, so that deleting the old chunk cannot race with writing it again.
    expect(await stage.get(`secrets/${name}`)).toBeUndefined();
    await stage.deploy([configMap('a', { key: '3' })]);
    await stage.ok(rollback);
    expect(await stage.value('a')).toBe('1');
  });
});

suite('a ledger on a machine', [], () => {
  const to = ['--target-dir', '../srv'];
  const HOME = '../srv/.waybill/default@shop@default';

  test.concurrent('is made again from the marks after it was deleted', async () => {
    const space = new Workspace();
    await space.ok([
      'deploy',
      await filesBundle(space, { web: { files: { a: '1' } }, gone: { files: { a: '1' } } }),
      ...to,
    ]);
    rmSync(space.path('../srv/.waybill'), { recursive: true });
    const { stderr } = await space.run(['deploy', await filesBundle(space, { web: { files: { a: '1' } } }), ...to]);
    expect([stderr, existsSync(space.path('../srv/gone'))]).toEqual([
      expect.stringMatching(/has no ledger.*folder gone/),
      false,
    ]);
  });

  test.concurrent('that was lost does not make a rollback delete what was running', async () => {
    const space = new Workspace();
    const apps = { a: { files: { a: '1' } }, b: { files: { b: '1' } } };
    const bundle = await filesBundle(space, apps);
    await space.ok(['deploy', bundle, ...to]);
    rmSync(space.path('../srv/.waybill'), { recursive: true });
    for (const app of ['a', 'b']) await space.ok(['deploy', bundle, '--app', app, ...to]);
    expect(await space.fails(2, ['rollback', 'shop', ...to])).toContain('nothing to roll');
    expect(await space.fails(2, ['rollback', 'shop', '--to-revision', '1', ...to])).toContain('would change nothing');
    expect(space.read('../srv/b/current/b')).toBe('1');
  });

  test.concurrent('has a truncated copy repaired by deploying its bundle again', async () => {
    const space = new Workspace();
    const bundle = await filesBundle(space, { web: { files: { a: '1' } } });
    await space.ok(['deploy', bundle, ...to]);
    truncateSync(space.path(`${HOME}/${readdirSync(space.path(HOME)).find((name) => name.endsWith('.tgz'))}`), 100);
    const rollback = ['rollback', 'shop', '--to-revision', '1', ...to];
    expect(await space.fails(4, rollback)).toMatch(/missing or altered/);
    await space.ok(['deploy', bundle, ...to]);
    await space.ok(['deploy', await filesBundle(space, { web: { files: { a: '2' } } }), ...to]);
    expect((await space.ok(rollback)).restores).toBe(1);
  });
});
