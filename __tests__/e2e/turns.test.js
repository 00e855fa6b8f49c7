import { configMap, crd, object, waitingInHelm } from '../support/objects.js';
import { tracer } from '../support/processes.js';
import { eventually } from '../support/servers.js';
import { clusterSuite, Stage } from '../support/stage.js';

/** Node then reports a machine with room for one tool at work, and three that wait. */
const SMALL_MACHINE = { NODE_OPTIONS: '--import=data:text/javascript,process.constrainedMemory=()=>2**29' };
const helmStage = () => Object.assign(new Stage(), { everyApp: { deploy: { helm: {} } } });

clusterSuite('tools that take turns', ['helm'], () => {
  test.concurrent('are bounded, and those that wait hold up only each other', async () => {
    const stage = helmStage();
    const apps = (n, appOf = (objects) => ({ objects })) => {
      const ignore = [{ kind: 'ConfigMap', paths: ['/data/kept'] }];
      const slow = ['a', 'b', 'c', 'd'].map((name) => [
        name,
        { ...appOf([configMap(name, { key: n, kept: 'shipped' })], name), ignore },
      ]);
      return { ...Object.fromEntries(slow), z: [configMap('z', { key: n })] };
    };
    await stage.deploy(apps('1'));
    const { env, find } = tracer();
    const bundle = await stage.bundle(apps('2', waitingInHelm));
    const { child, done, seen } = stage.startProcess(['deploy', bundle], { env: { ...env, ...SMALL_MACHINE } });
    await eventually(async () => seen.stderr.includes('z: ready') && (await stage.get('pods')).items.length === 3);
    expect(find().filter(({ name }) => name === 'helm')).toHaveLength(3);

    // The app that is still queued has not yet read what it is to leave alone.
    const started = (await stage.get('pods')).items.map(({ metadata }) => metadata.labels.app);
    const queued = `configmaps/${['a', 'b', 'c', 'd'].find((name) => !started.includes(name))}`;
    await stage.patch(queued, { data: { kept: 'edited' } });
    await eventually(async () => (await stage.finishPods().catch(() => {}), child.exitCode !== null));
    expect([(await done).code, (await stage.get(queued)).data]).toEqual([0, { key: '2', kept: 'edited' }]);
  });

  test.concurrent('make way for the app whose CRD they wait for', async () => {
    const stage = helmStage();
    const widget = (name) => [object(`${stage.group}/v1`, 'Widget', name)];
    const bundle = await stage.bundle({ a: widget('a'), b: widget('b'), z: [crd(stage.group)] });
    expect(
      (await stage.ok(['deploy', bundle, '--no-wait', '--timeout', '60s'], { env: SMALL_MACHINE })).counts.created,
    ).toBe(3);
  });
});
