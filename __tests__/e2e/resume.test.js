import { readFileSync, rmSync } from 'node:fs';
import { runWorkflow } from '../support/act.js';
import {
  backendsIn,
  breakCanary,
  left,
  podsBehind,
  soaking,
  STABLE,
  startUsers,
  stepsIn,
  untilSoak,
  version,
} from '../support/canary.js';
import { MAIN_DEPLOYERS } from '../support/deployers.js';
import { deploymentRoutes } from '../support/deployments.js';
import { onGitHub, startGitHub } from '../support/github-api.js';
import { configMap, deployment, hookJob, httpRoute, secret } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { cluster, clusterSuite, Stage } from '../support/stage.js';

const outcomesOf = ({ apps }) => Object.fromEntries(apps.map(({ name, outcome }) => [name, outcome]));
const routed = (stage, n, steps, settings) =>
  version(n, { canary: { steps }, drains: true, more: [httpRoute('web', stage.host)], ...settings });
const PAUSING = { canary: { steps: [50, 'pause'] }, replicas: 1 };

for (const deployer of MAIN_DEPLOYERS)
  clusterSuite(`users of an app under ${deployer.title}`, deployer.programs, () => {
    test.concurrent('see each share, no failure, and the old version never again after a step of 100', async () => {
      const stage = await deployer.newStage();
      const steps = [10, 'pause', { weight: 50, soak: '1s' }, 'pause', 100, 'pause'];
      await stage.deploy(routed(stage, 1, steps));
      const users = await startUsers(stage);
      await stage.deploy(routed(stage, 2, steps, { image: 'web:2slow' }));
      for (const percent of [10, 50]) {
        await users.untilShare('2slow', percent);
        expect(await stage.ok(stage.release('resume'))).toMatchObject({ outcome: 'paused', paused: true });
      }
      await users.untilShare('2slow', 100);
      const since = users.answers.length;
      expect(await stage.ok(stage.release('resume'))).toMatchObject({ outcome: 'succeeded', paused: false });
      await users.untilShare('2slow', 100);
      await users.stop();
      expect([users.failures(), new Set(users.answers.slice(since))]).toEqual([[], new Set(['2slow'])]);
      expect([await left(stage), await backendsIn(stage), await stage.value('settings')]).toEqual([
        STABLE,
        [['web', 1]],
        'v2',
      ]);
      expect(await stage.ok(stage.release('status'))).toMatchObject({ healthy: true, apps: [{ drift: [] }] });
    });

    test.concurrent('see no failure when a canary is replaced, cancelled, killed or rolled back', async () => {
      const stage = await deployer.newStage();
      const [pausing, long] = [[50, 'pause'], [{ weight: 50, soak: '5m' }]];
      await stage.deploy(routed(stage, 1, pausing));
      const users = await startUsers(stage);
      await stage.deploy(routed(stage, 2, pausing));
      await users.untilShare('2', 50);
      await stage.ok(stage.release('rollback'));
      await users.untilShare('1', 100);
      await stage.deploy(routed(stage, 2, pausing));

      const cancelled = await soaking(stage, routed(stage, 3, long));
      await users.untilShare('3', 50);
      cancelled.child.kill('SIGINT');
      await cancelled.done;
      await users.untilShare('1', 100);
      expect(await stage.fails(2, stage.release('resume'))).toContain('nothing to resume');

      const killed = await soaking(stage, routed(stage, 4, long), '--lock-ttl', '1s');
      killed.child.kill('SIGKILL');
      await users.untilShare('4', 50);
      await stage.ok(stage.release('rollback'));
      await users.untilShare('1', 100);
      await users.stop();
      expect([users.failures(), await left(stage), await backendsIn(stage)]).toEqual([[], STABLE, [['web', 1]]]);
    });

    test.concurrent('stay on the new version when a resume is killed while the real Deployment rolls', async () => {
      const stage = await deployer.newStage();
      await stage.deploy(routed(stage, 1, [100, 'pause']));
      await stage.deploy(routed(stage, 2, [100, 'pause'], { image: 'web:2slow' }));
      await eventually(async () => (await stage.visit()) === '2slow');
      const users = await startUsers(stage);
      const killed = stage.startProcess(stage.release('resume', '--lock-ttl', '1s'));
      await eventually(async () => JSON.stringify((await stage.get('deployments/web')).spec).includes('2slow'));
      killed.child.kill('SIGKILL');
      await stage.ok(stage.release('resume'));
      await users.untilShare('2slow', 100);
      await users.stop();
      expect([new Set(users.answers), await left(stage)]).toEqual([new Set(['2slow']), STABLE]);
    });

    test.concurrent('of a plain Service switch from blue to green at once', async () => {
      const stage = await deployer.newStage();
      const app = (n) => version(n, { canary: { steps: [0, 'pause', 100] }, drains: true, image: `web:${n}slow` });
      await stage.deploy(app(1));
      // A route of another release gets no weights, so the Gateway follows the Service's endpoints like any client.
      await stage.ok(['deploy', await stage.bundle({ edge: [httpRoute('web', stage.host)] }, { name: 'edge' })]);
      const users = await startUsers(stage);
      await stage.deploy(app(2));
      await users.untilShare('1slow', 100);
      expect(new Set(users.answers)).toEqual(new Set(['1slow']));
      await stage.ok(stage.release('resume'));
      await users.untilShare('2slow', 100);
      await users.stop();
      expect(users.answers.filter((answer, index, all) => answer !== all[index - 1])).toEqual(['1slow', '2slow']);
      const { spec } = await stage.get('services/web');
      expect([await left(stage), spec.selector]).toEqual([STABLE, { app: 'web' }]);
    });
  });

clusterSuite('a paused deploy', [], () => {
  test.concurrent('holds back the apps that need it and the prune, and is resumed with no bundle', async () => {
    const stage = new Stage();
    const apps = (n) => ({
      ...version(n, { ...PAUSING, hooks: 'run', more: [hookJob('migrate', 'before')] }),
      front: { needs: ['web'], objects: [configMap('front', { key: `v${n}` })] },
      side: [configMap('side', { key: `v${n}` }), configMap(`only-${n}`)],
    });
    await stage.deploy(apps(1));
    const bundle = await stage.bundle(apps(2));
    const paused = await stage.ok(['deploy', bundle]);
    rmSync(stage.path(bundle));
    expect(outcomesOf(paused)).toEqual({ web: 'paused', front: 'skipped', side: 'deployed' });
    const values = () => Promise.all(['settings', 'front', 'side', 'only-1'].map((name) => stage.value(name)));
    expect(await values()).toEqual(['v1', 'v1', 'v2', 'value']);
    expect(await stage.get('leases')).toMatchObject({ items: [] });

    const status = await stage.ok(stage.release('status', '--exit-code'));
    expect(status.apps.find(({ name }) => name === 'web')).toMatchObject({
      outcome: 'paused',
      images: ['web:1'],
      rollout: { step: 2, steps: 2, share: 50, digest: paused.digest, images: ['web:2'] },
    });

    expect(await stage.fails(2, stage.release('resume', '--to-digest', 'abcdef'))).toMatch(/The paused ones are: web/);
    const resumed = await stage.ok(paused.resumeCommand.replace('waybill ', ''));
    expect(resumed.operations.filter(({ type }) => type === 'hook')).toEqual([]);
    expect([await values(), await stage.outcomes()]).toEqual([
      ['v2', 'v2', 'v2', undefined],
      ['succeeded', 'paused', 'succeeded'],
    ]);

    await stage.ok(stage.release('rollback'));
    expect(await values()).toEqual(['v1', 'v1', 'v1', 'value']);
  });

  test.concurrent('is ended by the rollback that it offers, with the apps that it has changed', async () => {
    const stage = new Stage();
    const apps = (n) => ({ ...version(n, PAUSING), side: [configMap('side', { key: `v${n}` })] });
    await stage.deploy(apps(1));
    const { rollbackCommand } = await stage.deploy(apps(2));
    expect(rollbackCommand).toMatch(/--app side --app web --to-revision 1$/);
    await stage.ok(rollbackCommand.replace('waybill ', ''));
    expect([await stage.value('side'), await stage.names('deployments'), await stage.generation('web')]).toEqual([
      'v1',
      ['web'],
      1,
    ]);
    expect(await stage.fails(2, stage.release('resume'))).toContain('nothing to resume');
    const status = await stage.ok(stage.release('status', '--exit-code'));
    expect(status.apps.map(({ outcome }) => outcome)).toEqual(['succeeded', 'succeeded']);
  });

  test.concurrent('whose resume is killed goes on from the step that it had reached', async () => {
    const stage = new Stage();
    const canary = { steps: [10, 'pause', 20, { weight: 50, soak: '8s' }] };
    await stage.deploy(version(1, { canary }));
    await stage.deploy(version(2, { canary }));
    (await untilSoak(stage, stage.release('resume', '--lock-ttl', '1s'))).child.kill('SIGKILL');
    expect(stepsIn(await stage.ok(stage.release('resume')))).toEqual([[50, 'done']]);
    expect([await left(stage), await podsBehind(stage, 'web')]).toEqual([STABLE, ['web:2', 'web:2']]);
  });

  test.concurrent('whose canary has broken meanwhile fails its status and its resume', async () => {
    const stage = new Stage();
    const app = (n) => version(n, { ...PAUSING, health: { grace: '1s' } });
    await stage.deploy(app(1));
    await stage.deploy(app(2));
    await breakCanary(stage);
    expect(await stage.fails(1, stage.release('resume', '--timeout', '5s'))).toMatch(/canary at 50%/);
    expect([await left(stage), await podsBehind(stage, 'web')]).toEqual([STABLE, ['web:1']]);
  });

  test.concurrent('whose canary was deleted fails its status, and gets a new one with its resume', async () => {
    const stage = new Stage();
    await stage.deploy(version(1, PAUSING));
    await stage.deploy(version(2, PAUSING));
    await stage.kubectl('delete deployments --selector waybill/canary');
    expect(await stage.run(stage.release('status', '--exit-code'))).toMatchObject({
      code: 3,
      stdout: expect.stringMatching(/web-canary.*: it is missing/),
    });
    expect(stepsIn(await stage.ok(stage.release('resume')))).toEqual([[50, 'done']]);
    expect([await left(stage), await podsBehind(stage, 'web')]).toEqual([STABLE, ['web:2']]);
  });

  test.concurrent('with no room for a canary waits all the same, until a rollback or a resume', async () => {
    const stage = new Stage();
    const app = (n) => {
      const apps = version(n, PAUSING);
      apps.web.objects[2].spec.strategy = { type: 'Recreate' };
      return apps;
    };
    await stage.deploy(app(1));
    const { rollbackCommand } = await stage.deploy(app(2));
    await stage.ok(rollbackCommand.replace('waybill ', ''));
    expect(await stage.fails(2, stage.release('resume'))).toContain('nothing to resume');
    expect([stepsIn(await stage.deploy(app(3))), await podsBehind(stage, 'web')]).toEqual([
      [['pause', 'done']],
      ['web:1'],
    ]);
    await stage.ok(stage.release('resume'));
    expect(await podsBehind(stage, 'web')).toEqual(['web:3']);
  });

  test.concurrent('leaves an app alone that was deployed during the pause, also with a short history', async () => {
    const stage = new Stage();
    const apps = (n) => ({ ...version(n, PAUSING), side: [configMap('side', { key: `v${n}` })] });
    await stage.deploy(apps(1));
    await stage.deploy(apps(2));
    for (const n of [3, 4]) await stage.deploy(apps(n), '--app', 'side', '--history-limit', '1');
    await stage.ok(stage.release('resume'));
    expect([await stage.value('settings'), await stage.value('side')]).toEqual(['v2', 'v4']);
  });

  test.concurrent('that fails after its resume is rolled back whole', async () => {
    const stage = new Stage();
    const apps = (n, after) => ({ ...version(n, { ...PAUSING, after }), side: [configMap('side', { key: `v${n}` })] });
    await stage.deploy(apps(1));
    await stage.deploy(apps(2, [{ run: ['false'] }]), '--allow-commands');
    await stage.fails(1, stage.release('resume', '--allow-commands', '--rollback-on-failure'));
    expect([await stage.value('settings'), await stage.value('side'), await left(stage)]).toEqual([
      'v1',
      'v1',
      ['configmaps/settings', 'configmaps/side', 'services/web', 'deployments/web'],
    ]);
  });

  test.concurrent('of two apps can be resumed one app at a time', async () => {
    const stage = new Stage();
    const apps = (n) => ({
      ...version(n, PAUSING),
      api: { canary: PAUSING.canary, objects: [deployment('api', `api:${n}`)] },
    });
    await stage.deploy(apps(1));
    await stage.deploy(apps(2));
    expect(outcomesOf(await stage.ok(stage.release('resume', '--app', 'api')))).toEqual({
      api: 'deployed',
      web: 'paused',
    });
    expect(await podsBehind(stage, 'web')).toEqual(['web:1', 'web:2']);
    expect(outcomesOf(await stage.ok(stage.release('resume')))).toEqual({ api: 'unchanged', web: 'deployed' });
  });

  test.concurrent('is resumed only with its supplied secret, and not during a freeze', async () => {
    const stage = new Stage();
    const more = [secret('login', { password: '${secret:DB}' })];
    const bundleOf = (n) => stage.bundle(version(n, { ...PAUSING, more }), { secrets: { supplied: ['DB'] } });
    await stage.ok(['deploy', await bundleOf(1)], { env: { WAYBILL_SECRET_DB: 'the-first' } });
    const supplying = { env: { WAYBILL_SECRET_DB: 'the-second' } };
    await stage.ok(['deploy', await bundleOf(2)], supplying);
    expect(await stage.fails(2, stage.release('resume'))).toContain('DB');
    await stage.ok(stage.release('freeze', '--reason', 'incident'));
    expect(await stage.fails(4, stage.release('resume'), supplying)).toContain('incident');
    await stage.ok(stage.release('unfreeze'));
    await stage.ok(stage.release('resume'), supplying);
    const { data } = await stage.get('secrets/login');
    expect([atob(data.password), await podsBehind(stage, 'web')]).toEqual(['the-second', ['web:2']]);
  });

  test.concurrent('is ended by a deploy of the stable version, which restarts nothing', async () => {
    const stage = new Stage();
    const app = (n) => version(n, { ...PAUSING, more: [httpRoute('web', stage.host)] });
    const stable = await stage.bundle(app(1));
    await stage.ok(['deploy', stable]);
    const [{ metadata }] = await stage.pods();
    await stage.deploy(app(2));
    expect(await stage.ok(['deploy', stable])).toMatchObject({ outcome: 'succeeded', paused: false });
    expect([await stage.pods(), await left(stage)]).toMatchObject([[{ metadata: { uid: metadata.uid } }], STABLE]);
    expect((await stage.get('deployments/web')).spec).not.toHaveProperty('paused');
    expect(await stage.fails(2, stage.release('resume'))).toContain('nothing to resume');
  });

  test.concurrent('does not vouch on GitHub for an app that it has skipped', async () => {
    const stage = new Stage();
    const github = await startGitHub(deploymentRoutes([]), { good: true });
    Object.assign(stage.env, onGitHub(github));
    const fields = { profiles: { staging: {}, production: { namespace: `${stage.namespace}-p` } } };
    const bundleOf = (n) =>
      stage.bundle({ ...version(n, PAUSING), side: [configMap('side', { key: `v${n}` })] }, fields);
    await stage.ok(`deploy ${await bundleOf(1)} --profile staging`);
    await stage.ok(stage.release('freeze', '--profile', 'staging', '--app', 'side', '--reason', 'incident'));
    const bundle = await bundleOf(2);
    await stage.ok(`deploy ${bundle} --profile staging --record-deployment`);
    await stage.ok(stage.release('resume', '--profile', 'staging', '--record-deployment'));
    expect(await stage.value('side')).toBe('v1');
    const production = `deploy ${bundle} --profile production --require-deployed staging`;
    await stage.fails(4, production);
    await stage.ok(`${production} --app web`).finally(github.close);
  });

  test.concurrent('offers a resume that shows no token of Prometheus', async () => {
    const stage = new Stage();
    await stage.deploy(version(1, PAUSING));
    const { resumeCommand } = await stage.deploy(version(2, PAUSING), '--prometheus', `${cluster.prometheus}?token=a`);
    expect(resumeCommand).toMatch(/--prometheus URL$/);
  });

  test.concurrent('counts as deployed on GitHub only when it has been resumed', async () => {
    const stage = new Stage();
    const github = await startGitHub(deploymentRoutes([]), { good: true });
    Object.assign(stage.env, onGitHub(github));
    const fields = { profiles: { staging: {}, production: { namespace: `${stage.namespace}-p` } } };
    const [first, bundle] = [
      await stage.bundle(version(1, PAUSING), fields),
      await stage.bundle(version(2, PAUSING), fields),
    ];
    await stage.ok(`deploy ${first} --profile staging`);
    await stage.ok(`deploy ${bundle} --profile staging --record-deployment`);
    const production = `deploy ${bundle} --profile production --require-deployed staging`;
    expect(await stage.fails(4, production)).toContain('was left paused in staging');
    await stage.ok(stage.release('resume', '--profile', 'staging', '--record-deployment'));
    await stage.ok(production).finally(github.close);
  });
});

clusterSuite('the example with a canary, under act', ['act', 'node24'], () => {
  test('pauses in one job, and is resumed by another', async () => {
    const stage = new Stage();
    const app = version(1, PAUSING);
    await stage.deploy(app);
    const example = readFileSync('examples/workflows/canary.yml', 'utf8');
    const workflow = example
      .replace('source: deploy', `source: ${stage.sources(app)}`)
      .replace('namespace: shop', `namespace: ${stage.namespace}`);
    stage.write({ 'canary.yml': workflow });
    const { code, output } = await runWorkflow(stage, 'canary.yml', {
      secrets: { KUBECONFIG: readFileSync(cluster.kubeconfig, 'base64') },
      args: ['--var', `PROMETHEUS_URL=${cluster.prometheus}`],
    });
    expect({ code, output }).toMatchObject({ code: 0 });
    const commit = (await stage.exec('git', ['rev-parse', 'HEAD'])).trim();
    expect([await stage.outcomes(), await podsBehind(stage, 'web')]).toEqual([
      ['succeeded', 'paused', 'succeeded'],
      [`ghcr.io/org/web:${commit}`],
    ]);
  });
});
