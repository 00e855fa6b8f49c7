import http from 'node:http';
import { configMap, deployment, hook, hookJob, object, scripted, service } from '../support/objects.js';
import { eventually, listen } from '../support/servers.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';

const checksIn = ({ operations }) =>
  operations.filter(({ type }) => type === 'verify').map(({ description, outcome }) => [description, outcome]);
const imageOf = async (stage) => (await stage.get('deployments/web')).spec.template.spec.containers[0].image;

function scraped(name) {
  const workload = deployment(name);
  workload.spec.template.metadata.labels.scraped = 'true';
  return workload;
}

clusterSuite('verify', ['helm'], () => {
  test.concurrent("runs a Job and a chart's tests, and a failure is rolled back", async () => {
    const stage = new Stage();
    const app = (n, image) => ({
      web: {
        deploy: { helm: {} },
        verify: ['helmTests', { job: 'smoke' }],
        objects: [
          deployment('web', `web:${n}`),
          hook('connect', 'test'),
          hookJob('smoke', 'test', image, { log: 'GET / gave 500' }),
        ],
      },
    });
    const good = await stage.bundle(app(1));
    expect(checksIn(await stage.ok(['deploy', good]))).toEqual([
      [`Helm tests: Pod ${stage.namespace}/connect`, 'done'],
      ['Job smoke', 'done'],
    ]);
    expect([await stage.marked('jobs', 'pods'), checksIn(await stage.ok(['deploy', good]))]).toEqual([[], []]);

    const failed = await stage.deployFailing(app(2, 'task:crash'), '--rollback-on-failure');
    expect(checksIn(failed).map(([, outcome]) => outcome)).toEqual(['done', 'failed']);
    expect(failed.problems).toEqual([{ code: 'verify-failed', message: expect.stringContaining('GET / gave 500') }]);
    expect([failed.rollback.outcome, checksIn(failed.rollback), await imageOf(stage)]).toEqual([
      'succeeded',
      [],
      'web:1',
    ]);
  });

  test.concurrent(
    'what was deployed with --no-wait is verified by the next deploy, though nothing has changed',
    async () => {
      const stage = new Stage();
      const objects = [deployment('web'), hookJob('smoke', 'test', 'task:crash')];
      const bundle = await stage.bundle({ web: { verify: [{ job: 'smoke' }], objects } });
      expect((await stage.ok(['deploy', bundle, '--no-wait'])).warnings).toEqual([
        'web goes without its verify, because of --no-wait.',
      ]);
      expect(await stage.fails(1, ['deploy', bundle])).toMatch(/smoke failed/);
    },
  );

  async function soaking(stage, objects, soak) {
    const deploy = stage.start(['deploy', await stage.bundle({ web: { verify: [{ soak }], objects } })]);
    await eventually(() => deploy.seen.stderr.includes('watching it for'));
    return deploy;
  }

  test.concurrent('a soak fails when a container restarts', async () => {
    const stage = new Stage();
    const container = { resources: { limits: { memory: '24Mi' } } };
    const script = 'until [ -e /tmp/go ]; do sleep 0.2; done; exec tail /dev/zero';
    const { done } = await soaking(stage, [scripted('Deployment', 'web', script, { container })], '5m');
    const [pod] = await stage.pods();
    await stage.inPod(pod, 'touch /tmp/go').catch(() => {});
    expect(await done).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`${pod.metadata.name} ran out of memory (OOMKilled, with a limit of 24Mi)`),
    });
  });

  test.concurrent('a soak outlasts the eviction of a pod', async () => {
    const stage = new Stage();
    const { done } = await soaking(stage, [deployment('web')], '8s');
    const [
      {
        metadata: { name },
      },
    ] = await stage.pods();
    await api.post(stage.url(`pods/${name}/eviction`), object('policy/v1', 'Eviction', name));
    expect(await done).toMatchObject({ code: 0 });
    expect((await stage.pods()).map(({ metadata }) => metadata.name === name)).toEqual([false]);
  });

  test.concurrent('a query is held for the whole soak', async () => {
    const stage = new Stage();
    const query = 'errors{namespace="$namespace", pod=~"$pods"}';
    const bundle = await stage.bundle({
      web: { verify: [{ prometheus: { query, max: 1 } }, { soak: '30s' }], objects: [scraped('web')] },
    });
    const deploy = stage.start(['deploy', bundle], { env: { WAYBILL_PROMETHEUS: cluster.prometheus } });
    await eventually(() => deploy.seen.stderr.includes('watching'));
    const series = `${cluster.prometheus}/api/v1/query?query=errors{namespace="${stage.namespace}"}`;
    await eventually(async () => (await (await fetch(series)).json()).data.result.length);
    const [{ metadata }] = await stage.pods();
    await stage.inPod({ metadata }, 'echo errors 7 > /dev/shm/metrics');
    expect(await deploy.done).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(`has to be at most 1, and is 7 for .*${metadata.name}`),
    });
  });

  test.concurrent(
    'no data fails a check that does not allow it, and a wrong query or address changes nothing',
    async () => {
      const stage = new Stage();
      const asking = (check) => ({ verify: [{ prometheus: { max: 1, ...check } }], objects: [deployment('web')] });
      const wrong = await stage.bundle({ web: asking({ query: 'sum(' }) });
      expect(await stage.fails(2, ['deploy', wrong])).toContain(
        'web: "verify" has a Prometheus query. Give the address of the server with --prometheus.',
      );
      expect(await stage.fails(2, ['deploy', wrong, '--prometheus', cluster.prometheus])).toMatch(
        /cannot read the query sum\(: .*unclosed/,
      );
      expect(await stage.fails(1, ['deploy', wrong, '--prometheus', `${cluster.prometheus}/graph`])).toContain(
        'before /api/v1',
      );
      expect(await stage.names('deployments')).toEqual([]);

      const lenient = { query: 'nothing', allowNoData: true };
      const { apps, problems } = await stage.deployFailing(
        {
          api: { ...asking(lenient), objects: [scraped('api')] },
          unscraped: { ...asking(lenient), objects: [deployment('unscraped')], timeout: '20s' },
          web: { ...asking({ query: 'nothing' }), timeout: '20s' },
        },
        '--prometheus',
        cluster.prometheus,
      );
      expect(apps.map(({ outcome }) => outcome)).toEqual(['deployed', 'failed', 'failed']);
      expect(problems.map(({ message }) => message)).toEqual([
        expect.stringContaining('unscraped: The query nothing has no data. Prometheus does not scrape the pods'),
        expect.stringContaining('web: The query nothing has no data. If it is about a counter'),
      ]);
    },
  );

  test.concurrent('with no soak, a query waits until the new pods have been scraped', async () => {
    const stage = new Stage({}, { WAYBILL_PROMETHEUS: cluster.prometheus });
    const verify = [{ prometheus: { query: 'rate(errors{namespace="$namespace", pod=~"$pods"}[1m])', max: 0 } }];
    const bundle = await stage.bundle({ web: { verify, objects: [deployment('web')] } });
    const { done, seen } = stage.start(['deploy', bundle, '--json']);
    await eventually(() => seen.stderr.includes('no data yet'));
    const [{ metadata }] = await stage.pods();
    await stage.patch(`pods/${metadata.name}`, { metadata: { labels: { scraped: 'true' } } });
    expect(await done).toMatchObject({ code: 0 });
    expect((await done).json.operations.at(-1).measured.map(({ value }) => value)).toEqual(['no data yet', '0']);
  });

  /** Deploys an app whose one query gets the `answers` in turn, and then the last one for ever. */
  async function answeredWith(answers, settings) {
    const stage = new Stage();
    const good = { status: 'success', data: { resultType: 'scalar', result: [0, '0.25'] } };
    let asked = 0;
    const server = await listen(
      http.createServer((request, response) => {
        const answer = answers[asked++] ?? answers.at(-1);
        if (answer === 'reset') request.socket.destroy();
        else response.writeHead(answer.code ?? 200).end(answer.code ? '' : JSON.stringify({ ...good, ...answer }));
      }),
    );
    const verify = [{ prometheus: { query: 'ratio', max: 1 } }, { soak: '2s' }];
    const bundle = await stage.bundle({ web: { verify, objects: [configMap('a')], ...settings } });
    return stage.run(['deploy', bundle, '--prometheus', server.url]).finally(server.close);
  }

  test.concurrent('a Prometheus that is away for a few samples fails nothing, and each value is shown', async () => {
    const hint = { warnings: ['PromQL info: metric might not be a counter'] };
    const { code, stderr, stdout } = await answeredWith([{}, {}, 'reset', { code: 503 }, { code: 502 }, hint]);
    expect([code, stderr]).toEqual([
      0,
      expect.stringMatching(/2s left\. ratio: 0\.25[^]*no answer[^]*0s left\. ratio: 0\.25/),
    ]);
    expect(stdout).toMatch(/TIME LEFT +MEASURED\nweb +verify +ratio +2s +0\.25\n[^]*no answer[^]* to 0s +0\.25/);
  });

  test.concurrent.each([
    [{ warnings: ['one store is down'] }, 'it warns: one store is down'],
    [{ isPartial: true }, 'its answer is partial'],
    ['reset', 'Cannot reach'],
  ])('the answer %j is no pass', async (answer, why) => {
    const { code, stderr } = await answeredWith([{}, {}, answer], { timeout: '5s' });
    expect([code, stderr]).toEqual([1, expect.stringContaining(`no whole answer to the query ratio: ${why}`)]);
  });

  test.concurrent("a test is told the address of the app's Service", async () => {
    const stage = new Stage();
    const smoke = hookJob('smoke', 'test');
    const script =
      'for try in 1 2 3 4 5 6 7 8 9; do timeout 2 wget -qO- $WAYBILL_SERVICE_HOST | grep 7 && exit; sleep 1; done; exit 1';
    smoke.spec.template.spec.containers[0].command = ['sh', '-c', script];
    const objects = [service('other'), service('web'), deployment('web', 'web:7'), smoke];
    expect(checksIn(await stage.deploy({ web: { verify: [{ job: 'smoke' }], objects } }))).toEqual([
      ['Job smoke', 'done'],
    ]);
  });

  test.concurrent("Prometheus's credentials are sent, and shown nowhere", async () => {
    const sent = new Set();
    const gate = await listen(
      http.createServer(async ({ url, headers }, response) => {
        sent.add(headers.authorization);
        response.end(await (await fetch(cluster.prometheus + url)).text());
      }),
    );
    const stage = new Stage();
    const app = (n) =>
      stage.bundle({
        web: { verify: [{ prometheus: { query: '1', min: 1 } }], objects: [deployment('web', `web:${n}`)] },
      });
    const env = { RUNNER_DEBUG: '1' };
    const runs = [
      await stage.run(['deploy', await app(1), '--prometheus', gate.url, '--prometheus-token', 'open-sesame'], { env }),
      await stage.run(['deploy', await app(2), '--prometheus', gate.url.replace('//', '//reader:open-sesame%2F@')], {
        env,
      }),
    ];
    await gate.close();
    expect([...sent]).toEqual(['Bearer open-sesame', `Basic ${btoa('reader:open-sesame/')}`]);
    expect(runs.map(({ code, output }) => [code, output.includes('sesame')])).toEqual([
      [0, false],
      [0, false],
    ]);
  });
});
