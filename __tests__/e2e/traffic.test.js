import { deployment, httpRoute, LISTENS, object, service, template } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { clusterSuite, Stage } from '../support/stage.js';

const serviceWith = (spec) => ({ ...service('web'), spec: { ...service('web').spec, ...spec } });
const outcomesOf = ({ apps }) => Object.fromEntries(apps.map(({ name, outcome }) => [name, outcome]));

/** Its pods have a `tier`, and a port with a name. */
function tiered(tier, port = 'http') {
  const pods = template('web', 'web:1', {
    container: { readinessProbe: LISTENS, ports: [{ name: port, containerPort: 8080 }] },
  });
  pods.metadata.labels.tier = tier;
  return deployment('web', '', { template: pods });
}

async function serving(apps) {
  const stage = new Stage();
  await stage.deploy(apps);
  await eventually(async () => (await stage.get('endpoints/web')).subsets[0].addresses);
  return stage;
}

clusterSuite('a Service that had ready endpoints', [], () => {
  const front = serviceWith({ selector: { tier: 'front' }, ports: [{ port: 80, targetPort: 'http' }] });

  test.concurrent.each([
    ['labels', tiered('back'), 'no pod has the labels of its selector, tier=front'],
    ['port', tiered('front', 'web'), 'its pods have no port with the name of its targetPort'],
  ])("fails the app that changes its pods' %s, though it is another app's", async (_, next, cause) => {
    const stage = await serving({ edge: [front], web: [tiered('front')] });
    const failed = await stage.deployFailing({ edge: [front], web: [next] });
    expect([outcomesOf(failed), failed.problems]).toEqual([
      { edge: 'unchanged', web: 'failed' },
      [
        {
          code: 'unhealthy',
          message: `web: Service ${stage.namespace}/web had ready endpoints, and has none now: ${cause}`,
        },
      ],
    ]);
  });

  test.concurrent('fails the same deploy again, until it is mended', async () => {
    const stage = await serving([service('web'), deployment('web')]);
    const broken = await stage.bundle([serviceWith({ selector: { app: 'wbe' } }), deployment('web')]);
    for (let run = 0; run < 2; run++) expect(await stage.fails(1, ['deploy', broken])).toContain('has none now');
    expect((await stage.ok(stage.release('rollback'))).restores).toBe(1);
  });

  test.concurrent('may move to pods that a later app brings', async () => {
    const stage = await serving({ edge: [service('web')], web: [deployment('web')] });
    const next = {
      edge: [serviceWith({ selector: { app: 'next' } })],
      next: { needs: ['edge'], objects: [deployment('next', 'web:slow')] },
    };
    expect((await stage.deploy(next, '--grace', '1s')).outcome).toBe('succeeded');
  });

  test.concurrent.each([
    ['scales down', {}, [deployment('web', 'web:1', { replicas: 0 })]],
    ['removes', { deploy: { helm: {} } }, []],
  ])('may have none if the bundle %s its pods', async (_, settings, pods) => {
    const stage = await serving({ web: { ...settings, objects: [service('web'), deployment('web')] } });
    const objects = [serviceWith({ ports: [{ port: 81 }] }), ...pods];
    expect((await stage.deploy({ web: { ...settings, objects } }, '--grace', '1s')).outcome).toBe('succeeded');
  });
});

clusterSuite('a route of a real Gateway', [], () => {
  const site = (route) => [deployment('web'), service('web'), route];

  test.concurrent('to a Service that does not exist fails, and the rollback brings the site back', async () => {
    const stage = new Stage();
    await stage.deploy(site(httpRoute('web', stage.host)));
    const broken = { web: { objects: site(httpRoute('web', stage.host, 'wbe')), validate: false } };
    const { problems } = await stage.deployFailing(broken, '--grace', '1s');
    expect(problems[0].message).toMatch(/HTTPRoute \S+ does not work: for default\/edge, ResolvedRefs is False .*wbe/);
    expect(await stage.visit()).toBe(500);
    expect((await stage.run(stage.release('status', '--exit-code'))).code).toBe(3);
    await stage.ok(stage.release('rollback'));
    await eventually(async () => (await stage.visit()) === '1');
  });

  test.concurrent.each([
    [{ name: 'edge', namespace: 'default', sectionName: 'other' }, /Accepted is False/],
    [{ name: 'egde', namespace: 'default' }, /there is no Gateway default\/egde/],
  ])('with the parent %j fails', async (parent, cause) => {
    const stage = new Stage();
    const route = httpRoute('web', stage.host);
    route.spec.parentRefs = [parent];
    expect(await stage.deployFails(site(route), '--grace', '1s')).toMatch(cause);
  });

  test.concurrent('to a Service that is about to be pruned fails, and the Service stays', async () => {
    const stage = new Stage();
    const route = httpRoute('web', stage.host);
    await stage.deploy(site(route));
    expect(await stage.deployFails([deployment('web'), route])).toMatch(/still sends to Service \S+, which has left/);
    await eventually(async () => (await stage.visit()) === '1');
  });

  test.concurrent('may get its Service from an app that needs its own', async () => {
    const stage = new Stage();
    const apps = {
      edge: [httpRoute('web', stage.host)],
      web: { needs: ['edge'], objects: [deployment('web', 'web:slow'), service('web')] },
    };
    expect((await stage.deploy(apps, '--grace', '5s')).outcome).toBe('succeeded');
    await eventually(async () => (await stage.visit()) === 'slow');
  });

  test.concurrent('a Gateway whose listener is not accepted fails', async () => {
    const spec = { gatewayClassName: 'traefik', listeners: [{ name: 'odd', port: 1, protocol: 'HTTP' }] };
    const said = await new Stage().deployFails(
      [object('gateway.networking.k8s.io/v1', 'Gateway', 'own', { spec })],
      '--grace',
      '1s',
    );
    expect(said).toMatch(/^error: .*Gateway \S+ does not work: for listener odd, Accepted is False/m);
  });
});
