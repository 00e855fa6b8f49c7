import { cpSync } from 'node:fs';
import { config, configMap, failing, scripted } from '../support/objects.js';
import { dataOf, ledgerText, mounting, restartedBy, supplying } from '../support/secrets.js';
import { clusterSuite, Stage } from '../support/stage.js';

clusterSuite('a changed ConfigMap', [], () => {
  const apps = (key, restartOnChange) => ({
    base: [configMap('settings', { key }), configMap('other')],
    web: { objects: [mounting('web', 'settings'), mounting('idle', 'other')], restartOnChange },
    plain: [mounting('plain', 'settings')],
  });
  const notRestarted = ({ changes }) =>
    changes.flatMap(({ notRestarted = [] }) => notRestarted.map(({ name }) => name)).sort();

  test.concurrent('restarts its users that ask for it, and the plan names the others', async () => {
    const stage = new Stage();
    await stage.deploy(apps('one'), '--no-wait');
    expect((await stage.deploy(apps('one', true), '--no-wait')).changed).toBe(false);

    const bundle = await stage.bundle(apps('two', true));
    const review = await stage.ok(`diff ${bundle}`);
    expect([restartedBy(review), notRestarted(review)]).toEqual([['web'], ['plain']]);
    expect(restartedBy(await stage.ok(`deploy ${bundle} --no-wait --plan ${review.plan}`))).toEqual(['web']);
    expect((await stage.ok(`deploy ${bundle} --no-wait`)).changed).toBe(false);
    expect(restartedBy(await stage.ok(stage.release('rollback', '--no-wait')))).toEqual(['web']);
  });

  test.concurrent('leaves a mark that stays, so turning restartOnChange off restarts nothing', async () => {
    const stage = new Stage();
    await stage.deploy(apps('one', true), '--no-wait');
    await stage.deploy(apps('two', true), '--no-wait');
    const marksOf = async () => (await stage.get('deployments/web')).spec.template.metadata.annotations;
    const marks = await marksOf();
    expect(Object.keys(marks)).toEqual(['waybill/config-changed']);
    expect([restartedBy(await stage.deploy(apps('two'), '--no-wait')), await marksOf()]).toEqual([[], marks]);
  });

  test.concurrent('restarts them in the next deploy if the one that wrote it got no further', async () => {
    const stage = new Stage();
    await stage.deploy(apps('one', true), '--no-wait');
    const next = apps('two', true);
    await stage.fails(1, `deploy ${await stage.bundle({ ...next, base: failing(next.base) })} --allow-commands`);
    const { spec } = await stage.get('deployments/web');
    expect([await stage.value('settings'), spec.template.metadata.annotations]).toEqual(['two', undefined]);
    expect(restartedBy(await stage.deploy(next, '--no-wait'))).toEqual(['web']);
  });

  test.concurrent("leaves another app alone until that app's own deploy", async () => {
    const stage = new Stage();
    await stage.deploy(apps('one', true), '--no-wait');
    const alone = await stage.ok(`deploy ${await stage.bundle(apps('two', true), {}, ['--app', 'base'])} --no-wait`);
    expect([restartedBy(alone), notRestarted(alone)]).toEqual([[], ['plain', 'web']]);
    expect(restartedBy(await stage.deploy(apps('two', true), '--app', 'web', '--no-wait'))).toEqual(['web']);
  });
});

clusterSuite('config that a pod reads only when it starts', [], () => {
  const reading = (name, container, pod) => scripted('Deployment', name, 'sleep inf', { container, ...pod });
  const mounted = (name, mount) =>
    reading(
      name,
      { volumeMounts: [{ name: 'a', mountPath: '/a', ...mount }] },
      { volumes: [{ name: 'a', configMap: { name: 'settings' } }] },
    );
  const fromEnv = (name, source) => reading(name, { envFrom: [{ configMapRef: source }] });

  test.concurrent('reaches it by a restart, unless its app turns that off', async () => {
    const stage = new Stage();
    const apps = (key) => ({
      web: [
        configMap('settings', { key }),
        fromEnv('env', { name: 'settings' }),
        mounted('file', { subPath: 'key' }),
        mounted('folder'),
      ],
      off: { restartOnChange: false, objects: [fromEnv('off', { name: 'settings' })] },
    });
    const seen = async () => {
      const pods = (await stage.pods()).filter(({ metadata }) => metadata.labels.app !== 'folder');
      return Promise.all(pods.map((pod) => stage.inPod(pod, 'printf %s ${key:-$(cat /a)}')));
    };
    await stage.deploy(apps('one'));
    expect([restartedBy(await stage.deploy(apps('two'))), await seen()]).toEqual([
      ['env', 'file'],
      ['two', 'two', 'one'],
    ]);
    await stage.ok(stage.release('rollback'));
    expect(await seen()).toEqual(['one', 'one', 'one']);
  });

  test.concurrent('restarts it also if that is optional, and new', async () => {
    const stage = new Stage();
    const web = fromEnv('web', { name: 'settings', optional: true });
    await stage.deploy([web], '--no-wait');
    expect(restartedBy(await stage.deploy([web, configMap('settings')], '--no-wait'))).toEqual(['web']);
  });
});

clusterSuite('a chart with a generated password and its checksum', ['helm'], () => {
  function withChart() {
    const stage = new Stage();
    cpSync('__tests__/fixtures/charts/login', stage.path('login'), { recursive: true });
    const deploy = async (secrets, values, options) => {
      stage.write({
        'waybill.yaml': config({
          namespace: stage.namespace,
          secrets,
          apps: { db: { render: [{ helm: { chart: 'login' } }], values } },
        }),
      });
      await stage.ok('render --strict --to bundle.tgz');
      return stage.ok('deploy bundle.tgz --no-wait', options);
    };
    return { stage, deploy };
  }
  const templateOf = async (stage) => (await stage.get('deployments/db')).spec.template;

  test.concurrent('keeps its pods from the takeover on, until what the checksum covers changes', async () => {
    const { stage, deploy } = withChart();
    await stage.helm('install db login --create-namespace');
    const [data, pods] = [await dataOf(stage, 'db'), await templateOf(stage)];
    await deploy({ drawAtDeploy: false });
    await deploy();
    await deploy(undefined, { motd: 'not covered' });
    await deploy({ supplied: ['DB'] }, { password: '${secret:DB}' }, supplying({ DB: data.password }));
    expect([(await dataOf(stage, 'db')).password, await templateOf(stage)]).toEqual([data.password, pods]);
    expect(await stage.helm('get manifest db')).not.toContain('open-checksums');

    expect(restartedBy(await deploy(undefined, { user: 'other' }))).toEqual(['db']);
    expect(restartedBy(await deploy(undefined, { user: 'other' }))).toEqual([]);
  });

  test.concurrent('draws another password in each cluster, once, and the ledger never has it', async () => {
    const [one, two] = [withChart(), withChart()];
    await Promise.all([one, two].map(({ deploy }) => deploy()));
    const { password, url } = await dataOf(one.stage, 'db');
    expect([password, url]).toEqual([expect.stringMatching(/^[A-Za-z]{16}$/), `postgres://app:${password}@db/shop`]);
    expect((await dataOf(two.stage, 'db')).password).not.toBe(password);

    expect((await one.deploy()).changed).toBe(false);
    expect(restartedBy(await one.deploy(undefined, { port: 1 }))).toEqual(['db']);
    expect((await dataOf(one.stage, 'db'))['config.yaml']).toBe(`database:\n  password: ${password}\n  port: 1`);
    expect(await ledgerText(one.stage)).not.toContain(password);
  });
});
