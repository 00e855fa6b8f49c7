// The part of the deployer contract that holds for clusters and machines alike. An app is `{ values, ...settings }`,
// and each of its values becomes a ConfigMap or a file.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { filesBundle } from './files-bundle.js';
import { configMap } from './objects.js';

const mapApps = (apps, change) =>
  Object.fromEntries(Object.entries(apps).map(([name, { values, ...more }]) => [name, { ...change(values), ...more }]));

export const inCluster = (stage) => ({
  bundle: (apps) =>
    stage.bundle(
      mapApps(apps, (values) => ({ objects: Object.entries(values).map(([name, key]) => configMap(name, { key })) })),
    ),
  run: (args) => stage.run([...args, '--json']),
  release: (...args) => stage.release(...args),
  read: (_, name) => stage.value(name),
  edit: (_, name, key) => stage.patch(`configmaps/${name}`, { data: { key } }),
});

export const onMachines = (space, folders, to) => ({
  bundle: (apps) =>
    filesBundle(
      space,
      mapApps(apps, (files) => ({ files })),
    ),
  run: (args) => space.run([...args, ...to, '--json']),
  release: (command, ...args) => [command, 'shop', ...args],
  /** Machines that disagree give a value that no test expects. */
  read(app, name) {
    const all = folders
      .map((folder) => `${folder}/${app}/current/${name}`)
      .map((file) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined));
    return new Set(all).size === 1 ? all[0] : all;
  },
  edit: (app, name, text) => folders.forEach((folder) => writeFileSync(`${folder}/${app}/current/${name}`, text)),
});

const stepsOf = ({ changes, operations }) => [
  ...changes.map(({ action, object, host }) => [action, object.name, host]),
  ...operations.map(({ description, host }) => [description, host]),
];

export function contractOfEveryDeployer(start) {
  test.concurrent('each command does what its plan showed, and a failed app is rolled back alone', async () => {
    const { bundle, run, release, read, edit } = await start();
    const ok = async (args) => {
      const { code, json, stderr } = await run(args);
      expect({ code, stderr }).toMatchObject({ code: 0 });
      return json;
    };
    const asPlanned = async (preview, args) => {
      const planned = await ok(preview);
      const done = await ok([...args, '--plan', planned.plan]);
      expect([stepsOf(done), done.counts]).toEqual([stepsOf(planned), planned.counts]);
    };
    const state = () =>
      Promise.all(
        [
          ['a', 'one'],
          ['a', 'old'],
          ['a', 'new'],
          ['b', 'two'],
        ].map((each) => read(...each)),
      );

    const first = await bundle({ a: { values: { one: '1', old: '1' } }, b: { values: { two: '1' } } });
    await asPlanned(['diff', first], ['deploy', first]);
    await edit('b', 'two', 'hotfix');
    const values = { one: '2', new: '2' };
    const bad = await bundle({ a: { values, after: [{ run: ['false'] }] }, b: { values: { two: '2' } } });
    const { code, json } = await run(['deploy', bad, '--app', 'a', '--allow-commands', '--rollback-on-failure']);
    expect([code, json.counts.created > 0, json.rollback.outcome]).toEqual([1, true, 'succeeded']);
    expect(json.operations).toContainEqual(expect.objectContaining({ description: 'after: false', outcome: 'failed' }));
    expect(await state()).toEqual(['1', '1', undefined, 'hotfix']);

    const second = await bundle({ a: { values } });
    const { plan } = await ok(['diff', second]);
    await edit('a', 'one', 'edited');
    expect(await run(['deploy', second, '--plan', plan])).toMatchObject({
      code: 4,
      json: { error: { code: 'plan-changed' } },
    });
    await asPlanned(['diff', second], ['deploy', second]);
    expect(await state()).toEqual(['2', undefined, '2', undefined]);
    await asPlanned(release('rollback', '--dry-run'), release('rollback'));
    expect(await state()).toEqual(['1', '1', undefined, '1']);
    await asPlanned(release('delete', '--dry-run'), release('delete'));
    expect(await state()).toEqual([undefined, undefined, undefined, undefined]);
  });
}
