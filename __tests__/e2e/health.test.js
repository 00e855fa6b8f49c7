import { startApiProxy } from '../support/api-proxy.js';
import {
  claim,
  configMap,
  crd,
  deployment,
  job,
  LISTENS,
  mounting,
  object,
  scripted,
  secret,
  workload,
} from '../support/objects.js';
import { isPresent } from '../support/suites.js';
import { MAIN_DEPLOYERS } from '../support/deployers.js';
import { eventually } from '../support/servers.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';

clusterSuite('health', [], () => {
  test.concurrent.each([
    ['Deployment', { image: 'web:missing' }, /is in (ErrImagePull|ImagePullBackOff): .*web:missing/],
    [
      'DaemonSet',
      { envFrom: [{ secretRef: { name: 'absent' } }] },
      /is in CreateContainerConfigError: secret "absent"/,
    ],
  ])('a %s with %j fails after the grace, although its old generation is ready', async (kind, container, cause) => {
    const stage = new Stage();
    await stage.deploy([workload(kind, 'web')]);
    const said = await stage.deployFails([scripted(kind, 'web', 'sleep inf', { container })], '--grace', '1s');
    expect(said).toMatch(RegExp(`failed: container main of pod web-\\S+ ${cause.source}.*\\n +Events of Pod`));
  });

  test.concurrent('a DaemonSet that fits no node is ready, and the deploy that makes it so warns', async () => {
    const stage = new Stage();
    const deploy = async (nodeSelector) => {
      const bundle = await stage.bundle([scripted('DaemonSet', 'agent', 'sleep inf', { nodeSelector })]);
      const { code, stderr } = await stage.run(['deploy', bundle]);
      return [code, stderr.includes('agent has no pods')];
    };
    expect([await deploy({}), await deploy({ pool: 'gpu' }), await deploy({ pool: 'gpu' })]).toEqual([
      [0, false],
      [0, true],
      [0, false],
    ]);
  });

  test.concurrent.each([
    [{ image: 'Web::1' }, 'InvalidImageName'],
    [{ securityContext: { runAsNonRoot: true } }, 'has runAsNonRoot and image will run as root'],
    [{ command: ['nothing'] }, '"nothing": executable file not found'],
  ])('a container with %j cannot recover, and gets no grace', async (container, cause) => {
    const objects = [scripted('Deployment', 'web', 'sleep inf', { container })];
    const { problems } = await new Stage().deployFailing({ web: { objects, validate: false } }, '--timeout', '60s');
    expect(problems).toEqual([{ code: 'unhealthy', message: expect.stringContaining(cause) }]);
  });

  test.concurrent(
    "a crash shows its last run's log without Secret values, and deploying it again is no success",
    async () => {
      const stage = new Stage();
      const script = 'echo >> /dev/shm/runs; echo "run $(wc -l < /dev/shm/runs) with canary-value"; exit 1';
      const crashing = scripted('Deployment', 'web', script, { container: { readinessProbe: LISTENS } });
      const bundle = await stage.bundle([crashing, secret('db', { password: 'canary-value' })]);
      for (let run = 0; run < 2; run++) {
        const said = await stage.fails(1, ['deploy', bundle, '--grace', '9s']);
        expect(said).toMatch(/^web: container main .* exited with code 1\. It has 9s to recover\.$/m);
        expect(said).toMatch(/CrashLoopBackOff: it exited with code 1\n[^]*run [2-9] with \*\*\*/);
      }
    },
  );

  test.concurrent.each(['Deployment', 'StatefulSet'])(
    'the crashing pods of an old %s do not fail the fix',
    async (kind) => {
      const stage = new Stage();
      await stage.deployFails([workload(kind, 'web', 'web:crash')], '--grace', '1s');
      expect((await stage.deploy([workload(kind, 'web', 'web:slow')], '--grace', '0.1s')).outcome).toBe('succeeded');
    },
  );

  test.concurrent(
    'an earlier back-off and progress deadline do not fail the deploy that mends a mounted file',
    async () => {
      const stage = new Stage();
      const container = { readinessProbe: LISTENS, volumeMounts: [{ name: 'settings', mountPath: '/settings' }] };
      const script = 'grep -q good /settings/key && sleep 4 && exec httpd -f -p 8080';
      const web = scripted(
        'Deployment',
        'web',
        script,
        { ...mounting('settings'), container },
        { progressDeadlineSeconds: 10 },
      );
      expect(await stage.deployFails([web, configMap('settings', { key: 'typo' })])).toContain(
        'ProgressDeadlineExceeded',
      );
      const mended = await stage.bundle([web, configMap('settings', { key: 'good' })]);
      // The second restart is due about now, and would find the mended file by itself. The third is 20 s away.
      await eventually(async () => {
        const [{ restartCount, state }] = (await stage.pods())[0].status.containerStatuses;
        return restartCount >= 2 && !state.running;
      });
      const [{ metadata }] = await stage.pods();
      const { code, stderr } = await stage.run(['deploy', mended, '--grace', '1s']);
      expect({ code, stderr }).toEqual({
        code: 0,
        stderr: expect.stringContaining(`Deleted the broken pod ${metadata.name}`),
      });
    },
  );

  test.concurrent('a pod may wait for a Secret that comes later, and the cause is printed at once', async () => {
    const stage = new Stage();
    const container = { envFrom: [{ secretRef: { name: 'late' } }] };
    const { done, seen } = stage.start([
      'deploy',
      await stage.bundle([scripted('Deployment', 'web', 'sleep inf', { container })]),
    ]);
    await eventually(() => seen.stderr.includes('secret "late" not found. It has 2m to recover.'));
    await api.post(stage.url('secrets'), secret('late', { key: 'value' }));
    expect((await done).code).toBe(0);
  });

  test.concurrent(
    "a failed Job, an exceeded deadline and an app's own timeout and grace each say what happened",
    async () => {
      const apps = {
        a: [job('a', 'task:crash')],
        b: [deployment('b', 'web:never', { progressDeadlineSeconds: 1 })],
        c: { timeout: '3s', objects: [deployment('c', 'web:never')] },
        d: { health: { grace: '1s' }, objects: [deployment('d', 'web:crash')] },
      };
      const said = await new Stage().deployFails(apps, '--timeout', '10m', '--grace', '10m');
      expect(said).toMatch(/a failed: BackoffLimitExceeded.*exited with code 1/);
      expect(said).toMatch(/b failed: ProgressDeadlineExceeded/);
      expect(said).toMatch(/Timed out after 3s waiting for Deployment \S+c: 0 of 1 pods available/);
      expect(said).toMatch(/d failed: container main .* exited with code 1/);
    },
  );

  test.concurrent("minReadySeconds counts for a StatefulSet, and a first install's pods under OnDelete", async () => {
    const { apps, problems } = await new Stage().deployFailing({
      a: { timeout: '8s', objects: [workload('StatefulSet', 'a', 'web:1', { minReadySeconds: 600 })] },
      b: {
        health: { grace: '1s' },
        objects: [workload('StatefulSet', 'b', 'web:crash', { updateStrategy: { type: 'OnDelete' } })],
      },
    });
    expect([apps.map(({ outcome }) => outcome), problems.map(({ code }) => code)]).toEqual([
      ['failed', 'failed'],
      ['timeout', 'unhealthy'],
    ]);
  });

  test.concurrent("the server's warnings are shown once, by diff and by deploy", async () => {
    const stage = new Stage();
    await stage.createNamespace();
    await stage.kubectl(`label namespace ${stage.namespace} pod-security.kubernetes.io/warn=restricted`);
    const idle = (name) => deployment(name, 'web:1', { replicas: 0 });
    const bundle = await stage.bundle([idle('a'), idle('b')]);
    expect((await stage.ok(['diff', bundle])).warnings).toEqual([
      expect.stringMatching(
        /^The cluster warns of Deployment \S+a, Deployment \S+b: would violate PodSecurity "restricted:latest"/,
      ),
    ]);
    expect((await stage.run(['deploy', bundle])).stderr.match(/PodSecurity/g)).toHaveLength(1);
  });

  test.concurrent('a warning that no dry run could get is shown when the object is written', async () => {
    const stage = new Stage();
    const widgets = crd(stage.group);
    Object.assign(widgets.spec.versions[0], { deprecated: true, deprecationWarning: 'Use "v2" → soon' });
    const { stderr } = await stage.run([
      'deploy',
      await stage.bundle([widgets, object(`${stage.group}/v1`, 'Widget', 'w')]),
    ]);
    expect(stderr).toMatch(/^warning: The cluster warns of Widget \S*w: Use "v2" → soon$/m);
  });

  test.concurrent('nothing hangs on what will not become ready by itself', async () => {
    const stage = new Stage();
    const objects = (image) => [
      workload('StatefulSet', 'on-delete', image, { updateStrategy: { type: 'OnDelete' } }),
      workload('StatefulSet', 'partitioned', image, {
        replicas: 2,
        updateStrategy: { rollingUpdate: { partition: 1 } },
      }),
      deployment('paused', 'web:never', { paused: true }),
      deployment('none', 'web:never', { replicas: 0 }),
      job('suspended', 'task:1', { suspend: true }),
      job('tidy', 'task:1', { ttlSecondsAfterFinished: 0 }),
      claim('data'),
      crd(stage.group),
      object(`${stage.group}/v1`, 'Widget', 'mute'),
    ];
    const apps = (image) => ({
      web: objects(image),
      optional: { health: false, objects: [deployment('optional', 'web:never')] },
    });
    for (const image of ['web:1', 'web:2'])
      expect((await stage.deploy(apps(image), '--timeout', '60s')).outcome).toBe('succeeded');
  });

  test.concurrent('a custom resource is waited for until its condition is true for this generation', async () => {
    const stage = new Stage();
    const version = `${stage.group}/v1`;
    const apps = (size) => ({
      web: {
        health: { conditions: { Widget: 'Synced' } },
        objects: [crd(stage.group), object(version, 'Widget', 'w', { spec: { size } })],
      },
    });
    const report = (observedGeneration, type) =>
      stage.patch(
        'widgets/w/status',
        { status: { observedGeneration, conditions: [{ type, status: 'True', message: 'said so' }] } },
        version,
      );
    await stage.deploy(apps(1), '--no-wait');
    await report(1, 'Synced');
    const { done, seen } = stage.start(['deploy', await stage.bundle(apps(2))]);
    await eventually(() => /has not seen this change/.test(seen.stderr));
    await report(2, 'Synced');
    expect((await done).code).toBe(0);
    await report(3, 'Stalled');
    expect(await stage.deployFails(apps(3))).toMatch(/Widget \S+ failed: said so/);
  });

  test.concurrent('objects are watched, not polled, and the watch resumes after a drop and a 410', async () => {
    const stage = new Stage();
    const gone = { status: 200, body: '{"type":"ERROR","object":{"kind":"Status","code":410}}\n' };
    const faults = [{ cutAfter: 100 }, gone, { status: 410 }];
    const proxy = await startApiProxy(cluster, ({ url }) =>
      /deployments\?watch/.test(url) ? faults.shift() : undefined,
    );
    const bundle = await stage.bundle(['a', 'b', 'c', 'd', 'e'].map((name) => deployment(name, 'web:slow')));
    await stage.ok(['deploy', bundle], stage.using({ cluster: { server: proxy.server } })).finally(proxy.close);
    expect(faults).toEqual([]);
    expect(proxy.requests.filter(({ method, url }) => method === 'GET' && /deployments\/\w/.test(url))).toEqual([]);
  });
});

clusterSuite('a Deployment that someone has paused', [], () => {
  test.concurrent.each(MAIN_DEPLOYERS.filter(({ programs }) => programs.every(isPresent)))(
    'is resumed under $title, and the plan says so',
    async (deployer) => {
      const stage = await deployer.newStage();
      await stage.deploy([deployment('web')]);
      await stage.kubectl('rollout pause deployment web');
      const bundle = await stage.bundle([deployment('web', 'web:2')]);
      expect((await stage.run(['diff', bundle])).stdout).toContain('resumes its paused rollout');
      await stage.ok(['deploy', bundle]);
      expect((await stage.pods()).map(({ spec }) => spec.containers[0].image)).toEqual(['web:2']);
      expect((await stage.ok(['diff', bundle])).changed).toBe(false);
    },
  );

  test.concurrent('stays so if the app ignores that field, and is reported as paused', async () => {
    const stage = new Stage();
    const app = (image) => ({
      web: { ignore: [{ kind: 'Deployment', paths: ['/spec/paused'] }], objects: [deployment('web', image)] },
    });
    await stage.deploy(app('web:1'));
    await stage.kubectl('rollout pause deployment web');
    const { apps } = await stage.deploy(app('web:2'));
    expect(apps[0].paused).toMatchObject([{ detail: 'paused with 0 of 1 pods updated' }]);
    expect((await stage.deploy([deployment('web', 'web:2')])).changes).toMatchObject([{ resumes: true }]);
  });

  test.concurrent('during the deploy is no success', async () => {
    const stage = new Stage();
    const { done, seen } = stage.start([
      'deploy',
      await stage.bundle([deployment('web', 'web:never')]),
      '--timeout',
      '10s',
    ]);
    await eventually(() => seen.stderr.includes('waiting for'));
    await stage.kubectl('rollout pause deployment web');
    expect(await done).toMatchObject({ code: 1, stderr: expect.stringMatching(/^error: .*someone has paused it/m) });
  });
});
