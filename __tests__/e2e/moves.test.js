import { MAIN_DEPLOYERS } from '../support/deployers.js';
import { filesBundle } from '../support/files-bundle.js';
import { configMap, hook, namespace } from '../support/objects.js';
import { api, clusterSuite, Stage } from '../support/stage.js';
import { HELM_VERSIONS } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const maps = (...names) => names.map((name) => configMap(name));
const uidOf = async (stage, name) => (await stage.get(`configmaps/${name}`))?.metadata.uid;

for (const { title, programs, newStage } of MAIN_DEPLOYERS) {
  clusterSuite(`an object that moves to another app, under ${title}`, programs, () => {
    test.concurrent("outlasts each app's own bundle, and the new app's rollback", async () => {
      const stage = await newStage();
      await stage.deploy({ old: maps('a', 'moved', 'dropped'), fresh: maps('b') });
      const uid = await uidOf(stage, 'moved');
      const after = { old: maps('a'), fresh: maps('b', 'moved', 'added') };
      const deployOnly = async (app) => stage.ok(['deploy', await stage.bundle(after, {}, ['--app', app])]);

      expect((await deployOnly('old')).counts).toMatchObject({ pruned: 1, kept: 1 });
      await deployOnly('fresh');
      const { changes } = await stage.ok(stage.release('rollback', '--app', 'fresh'));
      expect(changes).toContainEqual(
        expect.objectContaining({ action: 'keep', reason: 'it has moved here from app old' }),
      );
      expect([await uidOf(stage, 'moved'), await stage.names('configmaps')]).toEqual([uid, ['a', 'b', 'moved']]);
    });
  });
}

clusterSuite('an object that moves to another app', [], () => {
  test.concurrent('is known to a bundle that is cut from another, and is no part of its digest', async () => {
    const stage = new Stage();
    await stage.deploy({ old: maps('a', 'moved'), fresh: maps('b') });
    const whole = await stage.bundle({ old: maps('a'), fresh: maps('b', 'moved') });
    const { digest } = await stage.ok(['render', whole, '--app', 'old', '--to', 'cut.tgz']);
    await stage.ok('render cut.tgz --to again.tgz');
    expect((await stage.ok('deploy again.tgz')).counts).toMatchObject({ pruned: 0, kept: 1 });
    const other = await stage.bundle({ old: maps('a'), fresh: maps('other') }, {}, ['--app', 'old']);
    expect(await stage.ok(['deploy', other])).toMatchObject({ digest, counts: { pruned: 1 } });
  });

  test.concurrent('may be in an app that cannot be rendered, so nothing is pruned until that can', async () => {
    const stage = new Stage();
    await stage.deploy({ old: maps('a', 'moved'), fresh: maps('b') });
    const deploy = async (fresh) =>
      stage.ok(['deploy', await stage.bundle({ old: maps('a'), fresh }, {}, ['--app', 'old'])]);
    expect((await deploy({ render: [{ manifests: { paths: ['nowhere'] } }] })).changes).toMatchObject([
      { action: 'keep', reason: 'it may have moved to app fresh, which could not be rendered' },
    ]);
    expect((await deploy(maps('b'))).counts.pruned).toBe(1);
  });

  test.concurrent('is deleted by a rollback of the release to before it existed', async () => {
    const stage = new Stage();
    for (const [old, fresh] of [
      [[], []],
      [['moved'], []],
      [[], ['moved']],
    ])
      await stage.deploy({ old: maps('a', ...old), fresh: maps('b', ...fresh) });
    await stage.ok(stage.release('rollback', '--to-revision', '1'));
    expect(await stage.names('configmaps')).toEqual(['a', 'b']);
  });
});

for (const program of HELM_VERSIONS) {
  clusterSuite(`--adopt from a release of ${program}`, [program], () => {
    /** Two revisions of a release with an uninstall hook, and an object in a Namespace of its own. */
    async function withRelease() {
      const stage = new Stage().prefer(program);
      const far = `${stage.namespace}-far`;
      const objects = [
        ...maps('taken', 'left'),
        namespace(far),
        configMap('far', undefined, { namespace: far }),
        hook('wipe', 'pre-delete'),
      ];
      stage.write({ 'old/Chart.yaml': 'apiVersion: v2\nname: old\nversion: 1.0.0', 'old/templates/all.yaml': objects });
      await stage.helm('install old old --create-namespace');
      await stage.helm('upgrade old old');
      return { stage, far };
    }

    test.concurrent('leaves "helm uninstall" only what was not adopted, from any revision', async () => {
      const { stage, far } = await withRelease();
      const bundle = await stage.bundle([
        configMap('taken', { key: 'ours' }),
        configMap('far', undefined, { namespace: far }),
      ]);
      const { operations } = await stage.ok(['diff', bundle, '--adopt']);
      expect(operations).toMatchObject([
        { type: 'record', description: expect.stringMatching(/taken.* out of Helm release \S+\/old/) },
      ]);
      await stage.ok(['deploy', bundle, '--adopt']);
      await stage.helm('rollback old 1');
      await stage.helm('uninstall old');
      expect([await stage.value('taken'), await stage.value('left'), await stage.get('pods/wipe')]).toEqual([
        'ours',
        undefined,
        undefined,
      ]);
      expect((await api.get(`/api/v1/namespaces/${far}`)).status.phase).toBe('Active');
    });

    test.concurrent('gives Helm its record back when the takeover is undone', async () => {
      const { stage } = await withRelease();
      const before = await stage.helm('get manifest old');
      const web = { objects: [configMap('taken', { key: 'ours' })], after: [{ run: ['false'] }] };
      await stage.deployFailing({ web }, '--adopt', '--rollback-on-failure');
      expect([await stage.value('taken'), await stage.helm('get manifest old')]).toEqual(['value', before]);
      await stage.helm('uninstall old');
      expect([await stage.value('taken'), (await stage.get('pods/wipe')).status.phase]).toEqual([
        undefined,
        'Succeeded',
      ]);
    });
  });
}

clusterSuite('--adopt from a frozen release', [], () => {
  test.concurrent('is refused for the frozen app or release, until the freeze is overridden', async () => {
    const stage = new Stage();
    await stage.deploy({ cart: maps('cart'), search: maps('search') });
    await stage.ok(stage.release('freeze', '--app', 'cart', '--reason', 'Incident'));
    const taking = (name) => stage.bundle([configMap(name, { key: 'taken' })], { name: `other-${name}` });
    const [cart, search] = [await taking('cart'), await taking('search')];
    expect(await stage.fails(4, ['deploy', cart, '--adopt'])).toMatch(/whose app "cart" was frozen by .*Incident/);
    expect((await stage.ok(['diff', cart, '--adopt'])).warnings).toEqual([expect.stringContaining('would be refused')]);
    expect((await stage.ok(['diff', search, '--adopt'])).warnings).toBeUndefined();

    await stage.ok(stage.release('freeze', '--reason', 'Holiday'));
    expect(await stage.fails(4, ['deploy', search, '--adopt'])).toMatch(/which was frozen by .*Holiday/);
    await stage.ok(['deploy', search, '--adopt', '--override-freeze']);
    expect([await stage.value('cart'), await stage.value('search')]).toEqual(['value', 'taken']);
  });

  test.concurrent('is refused on a machine too', async () => {
    const space = new Workspace();
    const to = ['--target-dir', '../srv'];
    await space.ok(['deploy', await filesBundle(space, { a: { files: { v: '1' } } }), ...to]);
    await space.ok(['freeze', 'shop', '--app', 'a', '--reason', 'Incident', ...to]);
    const other = await filesBundle(space, { a: { files: { v: '2' } } }, { name: 'other' });
    expect(await space.fails(4, ['deploy', other, '--adopt', ...to])).toContain('Incident');
    expect(space.read('../srv/a/current/v')).toBe('1');
  });
});
