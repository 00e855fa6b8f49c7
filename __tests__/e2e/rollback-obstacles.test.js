import { MAIN_DEPLOYERS } from '../support/deployers.js';
import {
  claim,
  configMap,
  crd,
  deployment,
  hookJob,
  LISTENS,
  mounting,
  object,
  scripted,
  service,
  template,
} from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { api, clusterSuite, Stage } from '../support/stage.js';

const settings = (key, more) => ({ ...configMap('settings', { key }), ...more });
const hooksIn = ({ operations }) => operations.flatMap(({ type, object }) => (type === 'hook' ? object.name : []));
const withFields = (...names) => {
  const properties = Object.fromEntries(names.map((name) => [name, { type: 'string' }]));
  return { type: 'object', properties: { spec: { type: 'object', properties } } };
};

for (const { title, programs, newStage } of MAIN_DEPLOYERS)
  clusterSuite(`a rollback under ${title}`, programs, () => {
    test.concurrent('leaves a claim that has grown, says so, and restores the rest', async () => {
      const stage = await newStage();
      const className = await stage.provideVolumes(true);
      await stage.deploy([settings('1'), claim('data', '1Gi', className)]);
      await eventually(async () => (await stage.get('persistentvolumeclaims/data')).status.phase === 'Bound');
      await stage.deploy([settings('2'), claim('data', '2Gi', className)]);
      const { warnings, plan } = await stage.ok(stage.release('rollback', '--dry-run'));
      expect(warnings).toEqual([
        expect.stringMatching(/data: it stays as it is, because no claim can shrink from 2Gi/),
      ]);
      await stage.ok(stage.release('rollback', '--plan', plan));
      const { spec } = await stage.get('persistentvolumeclaims/data');
      expect([await stage.value('settings'), spec.resources.requests.storage]).toEqual(['1', '2Gi']);
      expect((await stage.ok(stage.release('status'))).apps[0].drift).toEqual([]);
    });

    test.concurrent('leaves a CRD, and the custom resources that it no longer accepts', async () => {
      const stage = await newStage();
      const widget = (version, name, spec) => object(`${stage.group}/${version}`, 'Widget', name, { spec });
      const first = crd(stage.group, 'Widget', { versions: ['v2', 'v1'], schema: withFields('size', 'old') });
      const second = crd(stage.group, 'Widget', { versions: ['v2'], schema: withFields('size', 'backup') });
      const version = (key, definition, ...widgets) => [
        settings(key),
        definition,
        widget('v2', 'fine', { size: key }),
        ...widgets,
      ];
      const earlier = await stage.bundle(
        version(
          '1',
          first,
          widget('v1', 'moved', {}),
          widget('v1', 'dropped', {}),
          widget('v2', 'renamed', { old: '1' }),
        ),
      );
      await stage.ok(['deploy', earlier, '--timeout', '60s']);
      const later = version('2', second, widget('v2', 'moved', {}), widget('v2', 'renamed', { backup: '2' }));
      expect((await stage.deploy(later, '--timeout', '60s')).counts.pruned).toBe(1);

      const { warnings } = await stage.ok(stage.release('rollback', '--timeout', '60s'));
      expect(warnings.map((each) => /(widgets|moved|renamed|dropped)\b/.exec(each)[1]).sort()).toEqual([
        'dropped',
        'moved',
        'renamed',
        'widgets',
      ]);
      const { items } = await stage.get('widgets', `${stage.group}/v2`);
      expect([await stage.value('settings'), ...items.map(({ spec }) => spec)]).toEqual([
        '1',
        { size: '1' },
        {},
        { backup: '2' },
      ]);
      const { changes } = await stage.ok(['diff', await stage.bundle(version('1', first))]);
      expect(changes).toContainEqual(
        expect.objectContaining({ action: 'update', object: expect.objectContaining({ kind: first.kind }) }),
      );
    });

    test.concurrent('recreates a ConfigMap that has become immutable', async () => {
      const stage = await newStage();
      await stage.deploy([settings('1')]);
      await stage.deploy([settings('2', { immutable: true })]);
      expect((await stage.ok(stage.release('rollback'))).changes).toMatchObject([{ action: 'recreate' }]);
      expect(await stage.value('settings')).toBe('1');
    });

    test.concurrent('first removes a quota that the bad version has added', async () => {
      const stage = await newStage();
      await stage.deploy([settings('1'), service('web')]);
      await stage.deploy([
        settings('2'),
        object('v1', 'ResourceQuota', 'limits', { spec: { hard: { services: '0' } } }),
      ]);
      await eventually(async () => (await stage.get('resourcequotas/limits')).status.used.services === '0');
      const { counts } = await stage.ok(stage.release('rollback', '--timeout', '60s'));
      expect([counts.pruned, await stage.marked('services', 'resourcequotas')]).toEqual([1, ['services/web']]);
    });

    test.concurrent('runs rollback hooks and no others, and install hooks after a delete', async () => {
      const stage = await newStage();
      const hooks = [
        hookJob('migrate', 'before'),
        hookJob('undo', 'rollback'),
        hookJob('seed', { 'helm.sh/hook': 'post-install' }),
      ];
      const version = (key) => ({
        web: { hooks: 'run', objects: [settings(key), ...hooks] },
        other: [configMap('kept')],
      });
      await stage.deploy(version('1'));
      expect(hooksIn(await stage.deploy(version('2')))).toEqual(['migrate']);
      expect(hooksIn(await stage.ok(stage.release('rollback')))).toEqual(['undo']);
      await stage.ok(stage.release('delete', '--app', 'web'));
      expect(hooksIn(await stage.ok(stage.release('rollback', '--app', 'web')))).toEqual(['migrate', 'seed']);
    });
  });

clusterSuite('a rollback', ['helm'], () => {
  test.concurrent("restores a chart's hook that is the config of its pods", async () => {
    const stage = Object.assign(new Stage(), { everyApp: { deploy: { helm: {} } } });
    const annotations = { 'helm.sh/hook': 'pre-install,pre-upgrade' };
    const web = deployment('web', '', { replicas: 0, template: template('web', 'web:1', mounting('used')) });
    for (const key of ['1', '2'])
      await stage.deploy([web, ...['used', 'unused'].map((name) => configMap(name, { key }, { annotations }))]);
    await stage.ok(stage.release('rollback'));
    expect([await stage.value('used'), await stage.value('unused')]).toEqual(['1', '2']);
  });

  test.concurrent('does not scale a StatefulSet down if that would delete a claim with a keep mark', async () => {
    const stage = new Stage();
    const className = await stage.provideVolumes(true);
    const more = {
      volumeClaimTemplates: [claim('data', '1Gi', className)],
      persistentVolumeClaimRetentionPolicy: { whenScaled: 'Delete' },
    };
    const version = (replicas) => [
      settings(String(replicas)),
      scripted('StatefulSet', 'db', 'sleep inf', {}, { replicas, ...more }),
    ];
    for (const replicas of [1, 2]) await stage.deploy(version(replicas));
    await stage.kubectl('annotate pvc/data-db-1 waybill/keep=true');
    await stage.ok(stage.release('rollback'));
    expect([await stage.value('settings'), (await stage.get('statefulsets/db')).spec.replicas]).toEqual(['1', 2]);
  });

  test.concurrent("that undoes a takeover leaves a CRD's schema", async () => {
    const stage = new Stage();
    const url = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';
    await stage.deploy([settings('1')]);
    await api.post(url, crd(stage.group, 'Widget', { schema: withFields('size') }));
    const newer = crd(stage.group, 'Widget', { schema: withFields('size', 'backup') });
    await stage.deploy([settings('2'), newer]);
    await stage.ok(stage.release('rollback'));
    const { metadata, spec } = await api.get(`${url}/${newer.metadata.name}`);
    expect([metadata.labels, spec.versions[0].schema]).toEqual([undefined, newer.spec.versions[0].schema]);
  });

  test.concurrent('does not wait out the window, but sees a crash at the start', async () => {
    const stage = new Stage();
    const script = '[ -z "$BROKEN" ] || { sleep 1; exit 1; }; sleep inf';
    const container = { envFrom: [{ configMapRef: { name: 'outside', optional: true } }] };
    const version = (n) => [scripted('Deployment', 'web', n < 3 ? `${script} # ${n}` : 'sleep inf', { container })];
    for (const n of [1, 2, 3]) await stage.deploy(version(n));
    stage.stableFor = '1h';
    expect((await stage.run(stage.release('rollback'))).output).toMatch(/earlier version is ready again[^]*Rolled/);
    await api.post(stage.url('configmaps'), configMap('outside', { BROKEN: '1' }));
    expect(await stage.fails(1, stage.release('rollback', '--grace', '1s'))).toContain('exited with code 1');
  });
});

clusterSuite("a StatefulSet's stuck pod", [], () => {
  const SERVES = 'exec httpd -f -p 8080';
  const db = (script, pod) => [
    scripted('StatefulSet', 'db', script, { container: { readinessProbe: LISTENS }, ...pod }),
  ];
  const STUCK = { 'never gets ready': db('sleep inf'), 'fits no node': db(SERVES, { nodeSelector: { disk: 'none' } }) };

  test.concurrent.each(Object.keys(STUCK))(
    'that %s is replaced by a fix, also of a first install, and by a rollback',
    async (why) => {
      const stage = new Stage();
      const breakIt = async () => {
        await stage.deployFails(STUCK[why], '--timeout', '1s');
        const { updateRevision } = (await stage.get('statefulsets/db')).status;
        await eventually(
          async () => (await stage.get('pods/db-0')).metadata.labels['controller-revision-hash'] === updateRevision,
        );
      };
      await breakIt();
      await stage.deploy(db(SERVES), '--timeout', '60s');
      await breakIt();
      await stage.ok(stage.release('rollback', '--timeout', '60s'));
      expect((await stage.get('pods/db-0')).spec).toMatchObject({ containers: [{ command: ['sh', '-c', SERVES] }] });
    },
  );
});
