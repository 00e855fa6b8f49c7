import { filesBundle } from '../support/files-bundle.js';
import { configMap, deployment, secret } from '../support/objects.js';
import { clusterSuite, Stage } from '../support/stage.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const app = (name, tag, more) => ({
  objects: [configMap(name, { key: tag }), deployment(name, `${name}:${tag}`, { replicas: 0 })],
  ...more,
});
const shop = (cart, search, more) => ({ cart: app('cart', cart, more), search: app('search', search) });
const versions = (stage) => Promise.all(['cart', 'search'].map((name) => stage.value(name)));
const runLine = (space, line) => space.exec('sh', ['-c', line.replace(/^waybill/, '"$0" "$1"'), ...space.command([])]);

clusterSuite('one app of a release', [], () => {
  test.concurrent('has its own history and limit, which name its images, and rolls back alone', async () => {
    const stage = new Stage();
    await stage.deploy(shop('1', '1'));
    await stage.deploy(shop('1', '2'));
    for (const tag of ['2', '3', '4']) await stage.deploy(shop(tag, '9'), '--app', 'cart', '--history-limit', '2');
    const { revisions } = await stage.ok(stage.release('history', '--app', 'search'));
    expect(revisions.map(({ revision, changes }) => [revision, changes])).toEqual([
      [1, [{ app: 'search', outcome: 'deployed', images: ['search:1'] }]],
      [2, [{ app: 'search', outcome: 'deployed', images: ['search:2'], config: ['ConfigMap search'] }]],
    ]);
    const { stdout } = await stage.run(stage.release('history'));
    expect(stdout.match(/^\d+(?= succeeded)|\w+: \w+:\d/gm).join(' ')).toBe(
      '1 cart: cart:1 search: search:1 2 search: search:2 4 cart: cart:3 5 cart: cart:4',
    );
    await stage.ok(stage.release('rollback', '--app', 'search'));
    expect(await versions(stage)).toEqual(['4', '1']);
    expect((await stage.run(stage.release('rollback', '--app', 'search'))).stderr).toMatch(
      /nothing to roll search back to/,
    );
    await stage.ok(stage.release('rollback', '--app', 'cart', '--to-revision', '2'));
    expect(await versions(stage)).toEqual(['1', '1']);
  });

  test.concurrent(
    'is rolled back by the printed line, with the commands and the key of the earlier version',
    async () => {
      const stage = new Stage();
      const { sealing } = await stage.ok('keygen');
      const earlier = shop('1', '1', { after: [{ run: ['touch', 'ran'] }] });
      earlier.cart.objects.push(secret('key', { key: 'value' }));
      const key = ['--unseal-key', 'sealing.key'];
      const sealed = await stage.bundle(earlier, {}, ['--seal-to', sealing.publicKey]);
      expect((await stage.ok(['deploy', sealed, '--allow-commands', ...key])).rollbackCommand).toBeUndefined();
      const { stdout } = await stage.run(['deploy', await stage.bundle(shop('2', '2')), '--app', 'cart', ...key]);
      await stage.deploy(shop('2', '2'), '--app', 'search');
      await stage.exec('rm', ['ran']);
      await runLine(stage, /waybill rollback .*/.exec(stdout)[0]);
      expect([await versions(stage), stage.read('ran')]).toEqual([['1', '2'], '']);

      await stage.exec('rm', ['ran']);
      await stage.deploy(shop('3', '2'));
      const rollback = stage.release('rollback', '--app', 'cart', ...key);
      expect(await stage.fails(4, rollback)).toMatch(/--allow-commands, or roll back with --skip-commands/);
      await stage.ok([...rollback, '--skip-commands']);
      expect([await versions(stage), stage.list().includes('ran')]).toEqual([['1', '2'], false]);
    },
  );

  test.concurrent('is rendered alone into a bundle that says so, and that prunes no other', async () => {
    const stage = new Stage();
    const whole = await stage.bundle(shop('1', '1'));
    await stage.ok(['deploy', whole]);
    const broken = {
      ...shop('2', '2', { needs: ['search'] }),
      search: { render: [{ kustomize: { path: 'nowhere' } }] },
    };
    const fields = { images: { search: 'search:3' }, secrets: { include: ['ConfigMap/search'] } };
    const partial = await stage.bundle(broken, fields, ['--app', 'cart']);
    expect((await stage.run(['inspect', partial])).stdout).toMatch(/Holds +only cart/);
    for (const args of [[partial], [partial, '--against', whole]])
      expect((await stage.ok(['diff', ...args])).counts).toMatchObject({ updated: 2, pruned: 0 });
    await stage.ok(['deploy', partial]);
    expect(await versions(stage)).toEqual(['2', '1']);

    await stage.ok(['render', whole, '--app', 'search', '--image', 'search:5', '--to', 'child.tgz']);
    expect(await stage.ok('deploy child.tgz')).toMatchObject({ only: ['search'], counts: { updated: 1, pruned: 0 } });
    await stage.ok(stage.release('rollback', '--to-revision', '2'));
    expect(await versions(stage)).toEqual(['2', '1']);
    expect(await stage.fails(2, 'render v1 --app crat')).toMatch(/Did you mean "cart"/);
  });

  test.concurrent('is deleted once no other needs it, and comes back with a rollback', async () => {
    const stage = new Stage();
    await stage.deploy({ ...shop('1', '1', { needs: ['search'] }), mail: [configMap('mail')] });
    expect(await stage.fails(1, stage.release('delete', '--app', 'search'))).toMatch(/"search" is needed by cart/);
    expect(await stage.fails(2, stage.release('delete', '--app', 'crat'))).toMatch(/Did you mean "cart"/);
    const { plan } = await stage.ok(stage.release('delete', '--app', 'cart', '--dry-run'));
    expect(await stage.ok(stage.release('delete', '--app', 'cart', '--plan', plan))).toMatchObject({
      revision: 2,
      counts: { pruned: 2 },
    });
    expect(await stage.names('configmaps')).toEqual(['mail', 'search']);
    await stage.ok(stage.release('rollback', '--app', 'cart'));
    expect(await stage.names('configmaps')).toEqual(['cart', 'mail', 'search']);
  });
});

suite('a bundle of one app', ['git'], () => {
  test.concurrent("does not replace the other apps' files in git", async () => {
    const space = new Workspace();
    await filesBundle(space, { a: { files: { v: '1' } }, b: { files: { v: '1' } } });
    await space.exec('git', ['init', '-q', '--bare', '../rendered.git']);
    const to = `git+file://${space.path('../rendered.git')}?ref=main`;
    await space.ok(['render', '--to', to]);
    expect(await space.fails(2, ['render', '--app', 'a', '--to', to])).toMatch(/holds b, which .* would remove/);
    await space.ok(['render', '--app', 'a', '--to', `${to}&path=a`]);
  });
});

suite('one app on a machine', [], () => {
  test.concurrent('is rolled back by the printed line, and deleted, alone', async () => {
    const space = new Workspace();
    const to = ['--target-dir', "../it's srv"];
    const deploy = async (a, b) =>
      space.ok(['deploy', await filesBundle(space, { a: { files: { v: a } }, b: { files: { v: b } } }), ...to]);
    await deploy('1', '1');
    const { rollbackCommand } = await deploy('2', '1');
    await deploy('2', '2');
    await runLine(space, rollbackCommand);
    expect(['a', 'b'].map((name) => space.read(`../it's srv/${name}/current/v`))).toEqual(['1', '2']);
    await space.ok(['delete', 'shop', '--app', 'a', ...to]);
    expect(await space.exec('ls', ["../it's srv"])).toBe('b\n');
  });
});
