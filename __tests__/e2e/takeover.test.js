import { existsSync, readFileSync } from 'node:fs';
import { filesBundle } from '../support/files-bundle.js';
import { k0sStage } from '../support/k0s-stage.js';
import { claim, configMap, deployment, failing, job, secret, service } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { SSH_PROGRAMS } from '../support/sshd.js';
import { api, clusterSuite, Stage } from '../support/stage.js';
import { HELM_VERSIONS, suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const ROLL_BACK = '--rollback-on-failure';

/** All of an object but what the server counts. */
async function essence(stage, what) {
  const live = await stage.get(what);
  const ignored = /^(resourceVersion|generation|status|time|deployment\.kubernetes\.io\/revision)$/;
  const managedFields = live?.metadata.managedFields.filter(({ subresource }) => !subresource);
  return (
    live &&
    JSON.parse(
      JSON.stringify({ ...live, metadata: { ...live.metadata, managedFields } }, (key, value) =>
        ignored.test(key) ? undefined : value,
      ),
    )
  );
}

clusterSuite('a takeover', ['helm', 'kpt'], () => {
  test.concurrent.each(['apply', 'helm', 'kubectl', 'kpt'])('that fails under %s is undone', async (deployer) => {
    const stage = Object.assign(new Stage(), { everyApp: { deploy: { [deployer]: {} } } });
    await stage.deploy([configMap('a')]);
    await stage.kubectl('apply -f -', [
      configMap('theirs', { key: 'original', more: '1' }),
      secret('login', { key: 'canary-old' }),
    ]);
    const state = () => Promise.all(['configmaps/theirs', 'secrets/login'].map((each) => essence(stage, each)));
    const before = await state();
    const objects = [configMap('a'), configMap('theirs', { key: 'ours' }), secret('login', { key: 'canary-new' })];
    const result = await stage.deployFailing({ web: failing(objects) }, ROLL_BACK);
    expect(await state()).toEqual(before);
    expect(result.rollback).toMatchObject({ outcome: 'succeeded', counts: { released: 2, pruned: 0 } });
    expect(JSON.stringify(result)).not.toMatch(/canary|Y2FuYXJ5/);
  });

  test.concurrent('is undone by a later rollback, and only a deploy after its success deletes the object', async () => {
    const stage = new Stage();
    const [without, having] = [
      await stage.bundle([configMap('a')]),
      await stage.bundle([configMap('a'), configMap('theirs')]),
    ];
    await stage.ok(['deploy', without]);
    await api.post(stage.url('configmaps'), configMap('theirs', { key: 'original' }));
    const before = await essence(stage, 'configmaps/theirs');
    await stage.ok(['deploy', having]);
    const { changes } = await stage.ok(stage.release('rollback', '--dry-run'));
    expect(changes).toMatchObject([{ action: 'release', diff: expect.stringMatching(/^\+ +key: original/m) }]);
    await stage.ok(stage.release('rollback'));
    expect(await essence(stage, 'configmaps/theirs')).toEqual(before);

    await stage.deployFailing({ web: failing([configMap('a'), configMap('theirs')]) });
    await stage.ok(['deploy', without]);
    expect(await essence(stage, 'configmaps/theirs')).toEqual(before);
    for (const bundle of [having, without]) await stage.ok(['deploy', bundle]);
    expect(await stage.value('theirs')).toBeUndefined();
  });

  test.concurrent(
    'with --adopt gives the object back to its release, and one that recreated it creates it again',
    async () => {
      const stage = new Stage();
      await stage.ok([
        'deploy',
        await stage.bundle([configMap('shared', { key: 'theirs' }), job('task', 'task:1')], { name: 'other' }),
      ]);
      const recreated = job('task', 'task:2', {}, { annotations: { 'waybill/recreate': 'true' } });
      const { rollback } = await stage.deployFailing(
        { web: failing([configMap('shared'), recreated]) },
        '--adopt',
        ROLL_BACK,
      );
      expect(rollback).toMatchObject({ outcome: 'succeeded', restores: 0 });
      expect((await stage.get('jobs/task')).spec.template.spec.containers[0].image).toBe('task:1');
      expect(await stage.value('shared')).toBe('theirs');
      expect((await stage.ok(['delete', 'other', '--namespace', stage.namespace])).counts.pruned).toBe(2);
    },
  );

  test.concurrent(
    "keeps a Secret's earlier values in that Secret's own namespace, and only while they are needed",
    async () => {
      const stage = new Stage();
      const other = new Stage();
      await other.createNamespace();
      await api.post(other.url('secrets'), secret('login', { key: 'original' }));
      const objects = [secret('login', { key: 'ours' }, { namespace: other.namespace })];
      const chunks = async () => (await other.get('secrets?labelSelector=waybill/chunk-of')).items.length;
      await stage.deployFailing({ web: failing(objects) });
      expect(await chunks()).toBe(1);
      await stage.ok(stage.release('rollback'));
      expect([atob((await other.get('secrets/login')).data.key), await chunks()]).toEqual(['original', 0]);
    },
  );

  test.concurrent('shows one line for each object that only gets marks, after all that is destructive', async () => {
    const stage = new Stage();
    const same = [service('web'), ...['a', 'b', 'c'].map((name) => configMap(name))];
    const old = deployment('web');
    old.spec.template.spec.containers[0].workingDir = '/dropped';
    await stage.createNamespace();
    await stage.kubectl('apply -f -', [
      ...same,
      deployment('same'),
      old,
      configMap('wide', { key: 'value', gone: '1' }),
      secret('db', { password: 'canary-old', user: 'canary-user' }),
    ]);
    const bundle = await stage.bundle([
      ...same,
      deployment('same'),
      deployment('web'),
      configMap('wide'),
      secret('db', { password: 'canary-new', user: 'canary-user' }),
    ]);
    const { counts, changes } = await stage.ok(['diff', bundle]);
    expect(counts).toMatchObject({ updated: 3, takenOver: 5 });
    expect(
      changes
        .flatMap(({ diff = '' }) => diff.match(/^[-+].*/gm) ?? [])
        .map((line) => line.replace(/ +/, ' '))
        .sort(),
    ).toEqual(
      [
        '+ password: "(hidden, after the change)"',
        '- gone: "1"',
        '- password: "(hidden, before the change)"',
        '- workingDir: /dropped',
      ].sort(),
    );
    const { stdout } = await stage.run(['diff', bundle]);
    expect(stdout).toMatch(
      /update +Secret \S+ +web +changes keys: password.*\nupdate +Deployment \S+web +web +restarts its pods.*\nupdate +ConfigMap/,
    );
    expect(stdout.match(/^takeover /gm)).toHaveLength(5);
    expect(stdout).not.toMatch(/waybill\/(release|owner)|canary/);
    expect((await stage.ok(['deploy', bundle])).counts).toEqual(counts);
    expect((await stage.get('configmaps/wide')).data).toEqual({ key: 'value' });
  });
});

for (const program of HELM_VERSIONS) {
  clusterSuite(`the takeover of a release that ${program} installed`, [program], () => {
    async function installed() {
      const stage = Object.assign(new Stage().prefer(program), { everyApp: { deploy: { helm: {} } } });
      stage.write({
        'chart/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0',
        'chart/templates/all.yaml': [
          deployment('web', 'web:1'),
          configMap('a', { key: 'helm' }),
          configMap('extra'),
          claim('data'),
        ]
          .map((each) => `---\n${JSON.stringify(each)}\n`)
          .join(''),
      });
      await stage.helm('install web chart --create-namespace');
      const statuses = async () =>
        JSON.parse(await stage.helm('history web --output json')).map(({ status }) => status);
      return { stage, statuses };
    }
    const ours = [deployment('web', 'web:2'), configMap('a', { key: 'waybill' }), configMap('new')];

    test.concurrent('returns to what Helm ran if it fails, and Helm can go on from there', async () => {
      const { stage, statuses } = await installed();
      const state = () =>
        Promise.all(
          ['deployments/web', 'configmaps/a', 'configmaps/extra', 'configmaps/new', 'persistentvolumeclaims/data'].map(
            (each) => essence(stage, each),
          ),
        );
      const [before, manifest] = [await state(), await stage.helm('get manifest web')];
      const { rollback } = await stage.deployFailing({ web: failing(ours) }, ROLL_BACK);
      expect(rollback).toMatchObject({ outcome: 'succeeded' });
      expect([await state(), await stage.helm('get manifest web')]).toEqual([before, manifest]);
      expect(await statuses()).toEqual(['superseded', 'failed', 'deployed']);
      stage.write({ 'chart/templates/all.yaml': stage.read('chart/templates/all.yaml').replace('"helm"', '"later"') });
      await stage.helm('upgrade web chart');
      expect(await stage.value('a')).toBe('later');
    });

    test.concurrent('returns to it also after a first try that stopped before Helm ran', async () => {
      const { stage, statuses } = await installed();
      const before = await essence(stage, 'configmaps/extra');
      await stage.deployFailing({ web: { objects: ours, before: [{ run: ['false'] }] } });
      await stage.deployFailing({ web: failing(ours) });
      await stage.ok(stage.release('rollback'));
      expect([await essence(stage, 'configmaps/extra'), (await statuses()).at(-1)]).toEqual([before, 'deployed']);
      expect(await stage.value('a')).toBe('helm');
    });

    test.concurrent('shows what the bundle lacks, deletes it only after a success, and keeps a claim', async () => {
      const { stage, statuses } = await installed();
      const bundle = await stage.bundle(ours);
      const removals = ({ changes }) =>
        changes
          .filter(({ action }) => /delete|keep/.test(action))
          .map(({ action, object }) => `${action} ${object.name}`)
          .sort();
      expect(removals(await stage.ok(['diff', bundle]))).toEqual(['delete extra', 'keep data']);
      await stage.deployFailing({ web: failing(ours) });
      expect([await stage.value('extra'), await statuses()]).toEqual(['value', ['superseded', 'failed']]);
      expect(removals(await stage.ok(['deploy', bundle]))).toEqual(['delete extra', 'keep data']);
      expect([await stage.value('extra'), await stage.names('persistentvolumeclaims')]).toEqual([undefined, ['data']]);
    });
  });
}

clusterSuite('the takeover of a kpt inventory', ['kpt'], () => {
  test.concurrent('shows what the bundle lacks, and is undone if it fails', async () => {
    const stage = new Stage({
      'package/old.yaml': [configMap('a', { key: 'kpt' }), configMap('extra'), claim('data')],
    });
    const inventory = { name: 'mine', namespace: stage.namespace, id: 'id-1' };
    stage.everyApp = { deploy: { kpt: { inventory } } };
    await stage.createNamespace();
    await stage.exec('kpt', ['pkg', 'init', 'package']);
    await stage.exec('kpt', [
      'live',
      'init',
      'package',
      '--name=mine',
      '--inventory-id=id-1',
      `--namespace=${stage.namespace}`,
    ]);
    await stage.spawn('kpt', [
      'live',
      'apply',
      'package',
      '--install-resource-group',
      '--reconcile-timeout=1ms',
      `--namespace=${stage.namespace}`,
    ]).done;
    const bundle = await stage.bundle([configMap('a')]);
    expect((await stage.ok(['diff', bundle])).counts).toMatchObject({ pruned: 1, kept: 1 });
    await stage.deployFailing({ web: failing([configMap('a')]) }, ROLL_BACK);
    expect([await stage.value('a'), await stage.value('extra'), await stage.names('configmaps')]).toEqual([
      'kpt',
      'value',
      [],
    ]);
    await stage.ok(['deploy', bundle]);
    expect([await stage.value('extra'), await stage.names('persistentvolumeclaims')]).toEqual([undefined, ['data']]);
  });
});

clusterSuite("the takeover of another release's k0s stack", SSH_PROGRAMS, () => {
  test.concurrent('is undone if it fails, and k0s deletes nothing', async () => {
    const { stage, k0s, to } = await k0sStage();
    const theirs = await stage.bundle([configMap('a', { key: 'theirs' }), configMap('extra')], { name: 'other' });
    await stage.ok(['deploy', theirs, ...to]);
    await stage.deployFailing({ web: failing([configMap('a')]) }, '--adopt', ROLL_BACK, ...to);
    await eventually(() => k0s.seen.at(-1).names.length === 0);
    expect([await stage.value('a'), await stage.value('extra')]).toEqual(['theirs', 'value']);
    expect((await stage.ok(['deploy', theirs, ...to])).counts.created).toBe(0);
  });
});

clusterSuite('the takeover of a kapp app', ['kapp'], () => {
  test('shows what the bundle lacks, and is undone if it fails', async () => {
    const stage = Object.assign(new Stage({ 'old.yml': [configMap('a', { key: 'kapp' }), configMap('extra')] }), {
      everyApp: { deploy: { kapp: {} } },
    });
    const kapp = (...args) => stage.exec('kapp', [...args, '-a', 'web', '-n', stage.namespace]);
    await stage.createNamespace();
    await kapp('deploy', '-y', '-f', 'old.yml');
    expect((await stage.ok(['diff', await stage.bundle([configMap('a')])])).counts.pruned).toBe(1);
    await stage.deployFailing({ web: failing([configMap('a')]) }, ROLL_BACK);
    expect([await stage.value('a'), await stage.names('configmaps')]).toEqual(['kapp', []]);
    expect(await kapp('inspect')).toMatch(/extra/);
  });
});

suite("the takeover of another release's folder", [], () => {
  test('is undone if it fails', async () => {
    const space = new Workspace();
    const to = ['--target-dir', '../srv'];
    const theirs = await filesBundle(space, { web: { files: { conf: 'theirs' } } }, { name: 'other' });
    await space.ok(['deploy', theirs, ...to]);
    const ours = await filesBundle(space, { web: { files: { conf: 'ours', more: '1' }, after: [{ run: ['false'] }] } });
    await space.fails(1, ['deploy', ours, '--adopt', '--allow-commands', ROLL_BACK, ...to]);
    expect([
      readFileSync(space.path('../srv/web/current/conf'), 'utf8'),
      existsSync(space.path('../srv/web/current/more')),
    ]).toEqual(['theirs', false]);
    expect((await space.ok(['diff', theirs, ...to])).changed).toBe(false);
  });
});
