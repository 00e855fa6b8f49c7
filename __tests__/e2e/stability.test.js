import { startApiProxy } from '../support/api-proxy.js';
import { configMap, deployment, object, scripted, service } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';

const within = (stableFor, objects, more) => ({ health: { stableFor, grace: '1s' }, objects, ...more });
const shortLived = scripted('Deployment', 'web', 'sleep 3; echo no database; exit 1');
const WINDOW = 'have to stay ready';

clusterSuite('the window of stability', [], () => {
  test.concurrent('is 10 s by default, and a crash in it is rolled back before anything is pruned', async () => {
    const stage = new Stage();
    stage.stableFor = undefined;
    const first = await stage.run(['deploy', await stage.bundle([deployment('web'), configMap('old')])]);
    expect(first).toMatchObject({ code: 0, stderr: expect.stringContaining(`${WINDOW} for 10s`) });
    const { uid } = (await stage.get('configmaps/old')).metadata;
    const bundle = await stage.bundle([shortLived]);
    const { code, json, stderr } = await stage.run(['deploy', bundle, '--grace=1s', '--rollback-on-failure', '--json']);
    expect([code, json.rollback?.outcome, stderr, (await stage.get('configmaps/old'))?.metadata.uid]).toEqual([
      1,
      'succeeded',
      expect.stringMatching(/^error: .*exited with code 1\n[^]*no database/m),
      uid,
    ]);
    expect(json.problems[0].message).toMatch(/exited with code 1\n[^]*no database/);
  });

  test.concurrent('holds up no app that needs another, but holds up the prune', async () => {
    const stage = new Stage();
    await stage.deploy({ db: [configMap('old')] });
    const apps = { db: within('1h', [deployment('db')]), web: within('1h', [deployment('web')], { needs: ['db'] }) };
    const { done, seen, child } = stage.startProcess(['deploy', await stage.bundle(apps)]);
    await eventually(() => seen.stderr.includes('web: ready after')).finally(() => child.kill('SIGINT'));
    await done;
    expect([await stage.value('old'), await stage.outcomes()]).toEqual(['value', ['succeeded', 'interrupted']]);
  });

  test.concurrent('is not paid by a deploy that starts no pod, and comes on top of the timeout', async () => {
    const stage = new Stage();
    const app = (key) => ({ web: within('12s', [deployment('web'), configMap('a', { key })], { timeout: '11s' }) });
    const deploy = async (key) => stage.run(['deploy', await stage.bundle(app(key))]);
    expect(await deploy('one')).toMatchObject({ code: 0, stderr: expect.stringContaining(WINDOW) });
    const later = await stage.bundle({ web: within('10s', app('two').web.objects) });
    expect(await stage.run(['deploy', later])).toMatchObject({ code: 0, stderr: expect.not.stringContaining(WINDOW) });
  });

  test.concurrent('is made up for by the deploy after one that did not wait', async () => {
    const stage = new Stage();
    const bundle = await stage.bundle({ web: within('1m', [scripted('Deployment', 'web', 'sleep 8; exit 1')]) });
    await stage.ok(['deploy', bundle, '--no-wait']);
    await eventually(async () => (await stage.get('deployments/web')).status.availableReplicas);
    expect(await stage.fails(1, ['deploy', bundle])).toContain('exited with code 1');
  });

  test.concurrent('starts again for the pod that replaces an evicted one', async () => {
    const stage = new Stage();
    const { done, seen } = stage.start(['deploy', await stage.bundle({ web: within('8s', [deployment('web')]) })]);
    await eventually(() => seen.stderr.includes(WINDOW));
    const [
      {
        metadata: { name },
      },
    ] = await stage.pods();
    await api.post(stage.url(`pods/${name}/eviction`), object('policy/v1', 'Eviction', name));
    expect((await done).code).toBe(0);
    const [{ status }] = await stage.pods();
    expect(Date.now() - Date.parse(status.containerStatuses[0].state.running.startedAt)).toBeGreaterThanOrEqual(8000);
  });

  test.concurrent('fails for a pod that is evicted for its own use of disk', async () => {
    const volumes = [{ name: 'scratch', emptyDir: { sizeLimit: '1Mi' } }];
    const container = { volumeMounts: [{ name: 'scratch', mountPath: '/scratch' }] };
    const filling = scripted('Deployment', 'web', 'head -c 3000000 /dev/zero > /scratch/a; sleep inf', {
      volumes,
      container,
    });
    const said = await new Stage().deployFails({ web: within('5m', [filling]) });
    expect(said).toMatch(/^error: .* was evicted: Usage of EmptyDir volume "scratch" exceeds the limit "1Mi"/m);
  });
});

clusterSuite('credentials that may not read pods or endpoints', [], () => {
  async function deployBlind(stage, apps) {
    const proxy = await startApiProxy(cluster, ({ url }) =>
      /\/(pods|endpointslices|events)\b/.test(url) ? { status: 403 } : undefined,
    );
    const through = stage.using({ cluster: { server: proxy.server } });
    return stage.run(['deploy', await stage.bundle(apps)], through).finally(proxy.close);
  }

  test.concurrent('fail nothing, and each skipped check is named once', async () => {
    const stage = new Stage();
    await stage.deploy([deployment('web'), service('web')]);
    const moved = { ...service('web'), spec: { ...service('web').spec, ports: [{ port: 81 }] } };
    const { code, stderr } = await deployBlind(stage, {
      web: within('1s', [deployment('web', 'web:2'), moved], { verify: [{ soak: '1s' }] }),
    });
    expect([code, stderr.match(/(?<=^warning: Not checked whether )[^:]*/gm)]).toEqual([
      0,
      [
        `Services in namespace ${stage.namespace} keep their endpoints`,
        `pods in namespace ${stage.namespace} crash or restart`,
        'the pods of web stay up during the soak',
      ],
    ]);
  });

  test.concurrent("still hold the workload's own status to the window", async () => {
    const { code } = await deployBlind(new Stage(), { web: within('15s', [shortLived], { timeout: '15s' }) });
    expect(code).toBe(1);
  });
});
