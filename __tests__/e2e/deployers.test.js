import { contractOfEveryDeployer, inCluster, onMachines } from '../support/contract.js';
import { DEPLOYERS } from '../support/deployers.js';
import { autoscaler, claim, configMap, crd, deployment, job, object, secret } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { SSH_PROGRAMS, startHosts } from '../support/sshd.js';
import { clusterSuite, Stage } from '../support/stage.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const imageOf = async (stage) => (await stage.get('deployments/web')).spec.template.spec.containers[0].image;
const uidOf = async (stage, what) => (await stage.get(what)).metadata.uid;

for (const { name, programs, record, title, newStage } of DEPLOYERS) {
  const records = async (stage) =>
    record ? (await stage.get(record, name === 'kpt' ? 'kpt.dev/v1alpha1' : undefined)).items.length : 0;

  clusterSuite(`the contract of ${title}`, programs, () => {
    contractOfEveryDeployer(async () => inCluster(await newStage()));

    test.concurrent('deploy, diff, repair, prune, rollback and delete', async () => {
      const stage = await newStage();
      const custom = [crd(stage.group), object(`${stage.group}/v1`, 'Widget', 'w', { status: {} })];
      const first = await stage.bundle([
        deployment('web', 'web:1'),
        configMap('a', { one: '1', two: '2' }),
        configMap('old'),
        claim('data'),
        ...custom,
      ]);
      const second = await stage.bundle([deployment('web', 'web:2'), configMap('a', { one: '1' }), ...custom]);
      expect((await stage.ok(['deploy', first])).counts.created).toBe(6);
      expect((await stage.get('deployments/web')).status.availableReplicas).toBe(1);
      expect(await records(stage)).toBe(record ? 1 : 0);
      expect((await stage.ok(['deploy', first])).apps).toMatchObject([{ outcome: 'unchanged' }]);

      const { counts, changes } = await stage.ok(['diff', second]);
      const edits = changes.filter(({ action }) => action === 'update').flatMap(({ diff }) => diff.match(/^[-+].*/gm));
      expect(edits.map((line) => line.replace(/ +/, ' '))).toEqual([
        '- two: "2"',
        '- - image: web:1',
        '+ - image: web:2',
      ]);
      expect(counts).toMatchObject({ pruned: 1, kept: 1, unchanged: 2 });
      expect((await stage.ok(['deploy', second])).counts).toEqual(counts);
      expect([await stage.names('configmaps'), await stage.names('persistentvolumeclaims')]).toEqual([['a'], ['data']]);
      expect((await stage.get('configmaps/a')).data).toEqual({ one: '1' });

      await stage.kubectl('set image deployment/web main=web:9');
      expect((await stage.ok(['deploy', second])).counts.updated).toBe(1);
      expect(await imageOf(stage)).toBe('web:2');
      await stage.ok(stage.release('rollback'));
      expect([await imageOf(stage), await stage.names('configmaps')]).toEqual(['web:1', ['a', 'old']]);

      await stage.ok(stage.release('delete'));
      expect([await stage.get('configmaps/a'), await stage.names('deployments'), await records(stage)]).toEqual([
        undefined,
        [],
        0,
      ]);
      expect((await stage.get('persistentvolumeclaims/data')).metadata.deletionTimestamp).toBeUndefined();
    });

    test.concurrent(
      'a failure prunes nothing and skips dependants, and the rollback leaves no trace of it',
      async () => {
        const stage = await newStage();
        await stage.deploy([configMap('a'), configMap('old')]);
        const apps = {
          web: [configMap('a', { key: 'value', more: '1' }), deployment('web', 'web:crash')],
          later: { needs: ['web'], objects: [configMap('later')] },
        };
        expect(await stage.deployFails(apps, '--grace', '1s')).toMatch(/web failed: .*exited with code 1/);
        expect(await stage.names('configmaps')).toEqual(['a', 'old']);
        await stage.ok(stage.release('rollback'));
        expect([(await stage.get('configmaps/a')).data, await stage.names('deployments')]).toEqual([
          { key: 'value' },
          [],
        ]);
      },
    );

    test.concurrent('live values and moved objects are kept, and a removed app is uninstalled', async () => {
      const stage = await newStage();
      const web = (n, ...more) => ({
        generated: { db: ['password'] },
        objects: [
          secret('db', { password: `drawn-${n}`, n }),
          deployment('web', `web:${n}`, { replicas: 1 }),
          autoscaler('web'),
          ...more,
        ],
      });
      await stage.deploy(
        { web: web('1', configMap('leaves')), gone: [configMap('arrives'), configMap('dropped')] },
        '--no-wait',
      );
      const uids = () => Promise.all(['leaves', 'arrives'].map((each) => uidOf(stage, `configmaps/${each}`)));
      const before = await uids();
      await stage.kubectl('scale deployment web --replicas=2');
      await stage.deploy(
        { web: web('2', configMap('arrives')), fresh: { needs: ['web'], objects: [configMap('leaves')] } },
        '--no-wait',
      );
      expect([await uids(), await stage.names('configmaps')]).toEqual([before, ['arrives', 'leaves']]);
      expect((await stage.get('secrets/db')).data).toEqual({ password: btoa('drawn-1'), n: btoa('2') });
      expect((await stage.get('deployments/web')).spec.replicas).toBe(2);
    });
  });
}

suite('the contract of files in a local folder', [], () => {
  contractOfEveryDeployer(async () => {
    const space = new Workspace();
    return onMachines(space, [space.path('../srv')], ['--target-dir', '../srv']);
  });
});

suite('the contract of files on two hosts', SSH_PROGRAMS, () => {
  const stops = [];
  afterAll(() => Promise.all(stops.map((stop) => stop())));
  contractOfEveryDeployer(async () => {
    const space = new Workspace();
    const { hosts, login, named, stop } = await startHosts(space);
    stops.push(stop);
    return onMachines(
      space,
      hosts.map(({ folder }) => folder),
      ['--target-dir', hosts[0].remote, ...named, ...login],
    );
  });
});

clusterSuite('changing deployers', ['helm', 'kpt'], () => {
  test.concurrent('objects pass from each deployer to the next without being recreated', async () => {
    const stage = new Stage();
    const uids = new Set();
    for (const [index, name] of ['apply', 'helm', 'kubectl', 'kpt', 'helm', 'apply'].entries()) {
      const objects = [deployment('web'), configMap('a', { [`key-${index}`]: name })];
      await stage.deploy({ web: { deploy: { [name]: {} }, objects }, other: [configMap('other')] });
      uids.add(await uidOf(stage, 'deployments/web')).add(await uidOf(stage, 'configmaps/a'));
      expect((await stage.get('configmaps/a')).data).toEqual({ [`key-${index}`]: name });
    }
    expect(uids.size).toBe(2);
    expect([
      (await stage.helm('list --short')).trim(),
      (await stage.get('resourcegroups', 'kpt.dev/v1alpha1')).items,
    ]).toEqual(['', []]);
  });

  test.concurrent("one bundle mixes deployers under one lock, and a kpt package's own inventory is kept", async () => {
    const inventory = (namespace) =>
      object('kpt.dev/v1alpha1', 'ResourceGroup', 'mine', {
        metadata: { namespace, labels: { 'cli-utils.sigs.k8s.io/inventory-id': 'id-1' } },
      });
    const stage = new Stage();
    const bundle = await stage.bundle({
      a: { deploy: { helm: {} }, objects: [job('a', 'task:slow')] },
      b: { deploy: { kpt: {} }, needs: ['a'], objects: [configMap('b'), inventory(stage.namespace)] },
    });
    const { done } = stage.start(['deploy', bundle]);
    await eventually(() => stage.get('jobs/a'));
    expect(await stage.run(['deploy', bundle])).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('Waiting for the lock'),
    });
    expect((await done).code).toBe(0);
    expect((await stage.get('configmaps/b')).metadata.annotations['config.k8s.io/owning-inventory']).toBe('id-1');
  });
});
