import { existsSync } from 'node:fs';
import { filesBundle } from '../support/files-bundle.js';
import { configMap } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { clusterSuite, Stage } from '../support/stage.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

/** A command that says that it has started, and ends once the test opens its gate. */
const gate = (space, name) => [
  { run: ['sh', '-c', 'touch "$0.started"; until [ -e "$0.open" ]; do sleep 0.05; done', space.path(name)] },
];
const started = (space, name) => eventually(() => existsSync(space.path(`${name}.started`)));
const waits = (run) => eventually(() => run.seen.stderr.includes('Waiting for the lock'));
const codesOf = async (...runs) =>
  (await Promise.all(runs.map(({ done }) => done))).map(({ code, output }) => code && output);

clusterSuite('deploys of one release', [], () => {
  test.concurrent(
    'overlap for different apps, and wait for their own, their needs and an earlier full one',
    async () => {
      const stage = new Stage();
      const slow = (name) => ({ objects: [configMap(name)], after: gate(stage, name) });
      const bundle = await stage.bundle({
        cart: slow('cart'),
        search: slow('search'),
        web: { needs: ['cart'], objects: [configMap('web')] },
        mail: [configMap('mail')],
      });
      const deploy = (...apps) =>
        stage.start(['deploy', bundle, '--allow-commands', ...apps.flatMap((app) => ['--app', app])]);
      const [cart, search] = [deploy('cart'), deploy('search')];
      await Promise.all([started(stage, 'cart'), started(stage, 'search')]);
      expect(await codesOf(deploy('mail'))).toEqual([0]);

      const web = deploy('web');
      await waits(web);
      const full = deploy();
      await waits(full);
      const late = deploy('mail');
      await waits(late);
      expect(web.seen.stderr).toMatch(/held by tester .* for cart\./);
      stage.write({ 'cart.open': '' });
      expect(await codesOf(cart, web)).toEqual([0, 0]);
      expect([full.seen.code, late.seen.code]).toEqual([undefined, undefined]);
      stage.write({ 'search.open': '' });
      expect(await codesOf(search, full, late)).toEqual([0, 0, 0]);
      expect([(await full.done).output, (await late.done).output]).toEqual([
        expect.stringContaining('as revision 5'),
        expect.stringContaining('as revision 6'),
      ]);
      expect([await stage.outcomes(), (await stage.get('leases')).items]).toEqual([Array(6).fill('succeeded'), []]);
    },
  );

  test.concurrent('wait for the app that they take an object from', async () => {
    const stage = new Stage();
    const first = await stage.bundle({ a: { objects: [configMap('x', { key: 'a' })], after: gate(stage, 'a') } });
    const second = await stage.bundle({ b: [configMap('x', { key: 'b' })] });
    const a = stage.start(['deploy', first, '--app', 'a', '--allow-commands']);
    await started(stage, 'a');
    const b = stage.start(['deploy', second, '--app', 'b']);
    await waits(b);
    expect(await stage.value('x')).toBe('a');
    stage.write({ 'a.open': '' });
    expect([await codesOf(a, b), await stage.value('x')]).toEqual([[0, 0], 'b']);
  });

  test.concurrent("are not held up by another app's killed deploy, which its own next one closes", async () => {
    const stage = new Stage();
    const bundle = await stage.bundle({
      a: { objects: [configMap('a')], after: gate(stage, 'a') },
      b: [configMap('b')],
    });
    const victim = stage.startProcess(['deploy', bundle, '--app', 'a', '--allow-commands', '--lock-ttl', '2s']);
    await started(stage, 'a');
    victim.child.kill('SIGKILL');
    expect((await stage.run(['deploy', bundle, '--app', 'b'])).stderr).not.toContain('Waiting');
    stage.write({ 'a.open': '' });
    await stage.ok(['deploy', bundle, '--app', 'a', '--allow-commands']);
    expect(await stage.outcomes()).toEqual(['interrupted', 'succeeded', 'succeeded']);
  });
});

clusterSuite('forty apps under mixed deployers', ['helm', 'kpt'], () => {
  test('end as the ledger says after eight racing deploys, a rollback and a full deploy', async () => {
    const stage = new Stage();
    const names = Array.from({ length: 40 }, (_, n) => `app-${n}`);
    const deployers = ['helm', 'kubectl', 'apply', 'helm', 'kpt', 'kubectl', 'apply', 'apply', 'helm', 'kubectl'];
    /** Each version has an object that no other has. Only the first twelve apps change. */
    const version = (key) => {
      const apps = names.map((name, n) => {
        const own = n < 12 ? key : '1';
        const objects = [configMap(name, { key: own, padding: name.repeat(200) }), configMap(`${name}-${own}`)];
        return [name, { objects, deploy: { [deployers[n] ?? 'apply']: {} }, needs: n % 5 === 2 ? ['app-0'] : [] }];
      });
      return Object.fromEntries(apps);
    };
    const bundles = await Promise.all(['1', '2', '3', '4'].map((key) => stage.bundle(version(key))));
    const [first, second, third, full] = bundles;
    await stage.ok(['deploy', first]);
    await stage.ok(['deploy', second, '--app', 'app-9']);

    const singles = names.slice(0, 8).map((name) => stage.start(['deploy', third, '--app', name]));
    const rollback = stage.start(stage.release('rollback', '--app', 'app-9'));
    await eventually(() => singles.filter(({ seen }) => seen.stderr.includes('as revision')).length >= 3);
    const late = ['app-1', 'app-10'].map((name) => () => stage.startProcess(['deploy', second, '--app', name]));
    const whole = stage.start(['deploy', full]);
    await eventually(() => /Waiting|as revision/.test(whole.seen.stderr));
    expect(await codesOf(...singles, rollback, whole, ...late.map((start) => start()))).toEqual(Array(12).fill(0));

    const { revisions } = await stage.ok(stage.release('history'));
    expect(revisions.at(-1).revision).toBe(14);
    expect(revisions.filter(({ outcome }) => outcome !== 'succeeded')).toEqual([]);
    const keyOf = new Map();
    for (const [index, bundle] of bundles.entries()) keyOf.set((await stage.ok(['inspect', bundle])).digest, index + 1);
    const expected = names.map((name, n) => [name, String(n < 12 ? keyOf.get(revisions.at(-1).apps[name]) : 1)]);
    const { items } = await stage.get('configmaps?labelSelector=waybill/release');
    expect(Object.fromEntries(items.map(({ metadata, data }) => [metadata.name, data.key]))).toEqual(
      Object.fromEntries(
        expected.flatMap(([name, key]) => [
          [name, key],
          [`${name}-${key}`, 'value'],
        ]),
      ),
    );
    const running = `release://shop?namespace=${stage.namespace}`;
    expect((await stage.ok(['diff', running])).changed).toBe(false);
    expect((await stage.ok(['diff', running, '--against', `${running}&revision=1`])).counts.updated).toBe(12);
    expect((await stage.get('leases')).items).toEqual([]);
  }, 400_000);
});

suite('deploys of one release on machines', [], () => {
  test.concurrent('overlap for different apps, and none is lost from the ledger', async () => {
    const space = new Workspace();
    const names = ['a', 'b', 'c', 'd'];
    const apps = names.map((name) => [name, { files: { name }, after: gate(space, name) }]);
    const bundle = await filesBundle(space, Object.fromEntries(apps));
    const to = ['--target-dir', '../srv'];
    const runs = names.map((name) => space.start(['deploy', bundle, '--app', name, '--allow-commands', ...to]));
    // One that ends before its gate has failed, and its output says why.
    await Promise.all(names.map((name, n) => Promise.race([started(space, name), runs[n].done])));
    space.write(Object.fromEntries(names.map((name) => [`${name}.open`, ''])));
    expect(await codesOf(...runs)).toEqual([0, 0, 0, 0]);
    const { revisions } = await space.ok(['history', 'shop', ...to]);
    expect(revisions.map(({ outcome }) => outcome)).toEqual(names.map(() => 'succeeded'));
    expect([Object.keys(revisions[3].apps).sort(), revisions[3].unsettled]).toEqual([names, undefined]);
    expect((await space.ok(['diff', bundle, ...to])).changed).toBe(false);
  });
});
