import { startApiProxy } from '../support/api-proxy.js';
import { ONE_PER_TOOL } from '../support/deployers.js';
import { configMap, job, waitingInHelm } from '../support/objects.js';
import { tracer } from '../support/processes.js';
import { eventually } from '../support/servers.js';
import { cluster, clusterSuite, Stage } from '../support/stage.js';

const closers = [];
afterAll(() => Promise.all(closers.map((close) => close())));

async function behindProxy(stage, decide, options) {
  const proxy = await startApiProxy(cluster, decide, { canSilence: true, ...options });
  closers.push(proxy.close);
  const { env, find } = tracer();
  return { proxy, find, through: { env: { ...stage.using({ cluster: { server: proxy.server } }).env, ...env } } };
}

const isJobWatch = ({ url }) => /jobs\?watch/.test(url);

clusterSuite('a bad network', [], () => {
  test.concurrent('connections that are dropped for the first ten seconds are tried again', async () => {
    const stage = new Stage();
    const bundle = await stage.bundle([configMap('a')]);
    let first;
    const isOut = ({ at }) => at - (first ??= at) < 10_000;
    const { through } = await behindProxy(stage, (request) => (isOut(request) ? { reset: true } : undefined));
    expect((await stage.ok(['deploy', bundle], through)).outcome).toBe('succeeded');
  });

  test.concurrent('a clean-up that fails after the outcome is recorded is a warning', async () => {
    const stage = new Stage();
    for (const key of ['1', '2']) await stage.deploy([configMap('a', { key })]);
    const refuse = ({ method, url }) =>
      method === 'DELETE' && url.includes('/secrets/') ? { status: 403 } : undefined;
    const { through } = await behindProxy(stage, refuse);
    const bundle = await stage.bundle([configMap('a', { key: '3' })]);
    expect(await stage.run(['deploy', bundle, '--history-limit', '1'], through)).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('warning: Old copies of bundles could not be deleted'),
    });
    expect((await stage.outcomes()).at(-1)).toBe('succeeded');
  });

  test.concurrent('a watch that goes silent is replaced, and the Job is seen to complete', async () => {
    const stage = new Stage();
    const { proxy, through } = await behindProxy(stage);
    const bundle = await stage.bundle([job('task', 'task:never')]);
    const { done } = stage.start(['deploy', bundle, '--timeout', '60s'], through);
    await eventually(() => proxy.requests.some(isJobWatch));
    proxy.silence(isJobWatch);
    await stage.finishPods();
    expect(await done).toMatchObject({ code: 0 });
    expect(proxy.requests.filter(isJobWatch).length).toBeGreaterThan(1);
  });

  test.concurrent('a timeout reads once more, so a good revision is not rolled back for a mute watch', async () => {
    const stage = new Stage();
    const { through } = await behindProxy(stage, (request) =>
      isJobWatch(request) ? { status: 200, body: '' } : undefined,
    );
    await stage.deploy([configMap('a')]);
    const bundle = await stage.bundle([job('task', 'task:slow')]);
    await stage.ok(['deploy', bundle, '--timeout', '12s', '--rollback-on-failure'], through);
    expect(await stage.outcomes()).toEqual(['succeeded', 'succeeded']);
  });

  test.concurrent.each([
    ['HTTP/2', {}],
    ['HTTP/1', { http1: true }],
  ])('a write on a silent %s connection is sent again', async (_, options) => {
    const stage = new Stage();
    const isWrite = ({ writes, url }) => writes && url.includes('/configmaps/a');
    const silenceFirst = (request) =>
      void (isWrite(request) && proxy.requests.filter(isWrite).length === 1 && proxy.silence());
    const { proxy, through } = await behindProxy(stage, silenceFirst, options);
    const { code, stderr } = await stage.run(
      ['deploy', await stage.bundle([configMap('a')]), '--lock-ttl', '10m', '--debug'],
      through,
    );
    expect([code, proxy.requests.filter(isWrite).length]).toEqual([0, 2]);
    // The request's own time limit is over a minute.
    expect(Number(/PATCH \S+configmaps\/a\S* failed .* in (\d+) ms/.exec(stderr)[1])).toBeLessThan(60_000);
  });

  test.concurrent('an outage that outlasts the lock and every retry is sat out', async () => {
    const stage = new Stage();
    let refused = 0;
    // With no pause between them, a request's tries are used up at once.
    const busy = { status: 503, headers: { 'retry-after': '0' } };
    let isDown = false;
    const { through } = await behindProxy(stage, ({ writes, url }) => {
      const isWrite = writes && url.includes('/configmaps/a');
      isDown ||= isWrite && refused === 0;
      if (isDown && isWrite) refused++;
      return isDown ? busy : undefined;
    });
    const { done, seen } = stage.start(['deploy', await stage.bundle([configMap('a')]), '--lock-ttl', '3s'], through);
    await eventually(() => seen.stderr.includes('The lock cannot be renewed'));
    isDown = false;
    expect(await done).toMatchObject({ code: 0, stderr: expect.stringContaining('The lock is still ours') });
    expect([await stage.value('a'), await stage.outcomes(), (await stage.get('leases')).items]).toEqual([
      'value',
      ['succeeded'],
      [],
    ]);
  });

  test.concurrent('a credential plugin that fails in mid-wait is run again, and what it says is shown', async () => {
    const stage = new Stage();
    const status = { token: cluster.token, expirationTimestamp: '2001-01-01T00:00:00Z' };
    stage.write({
      '../bin/login': `#!/bin/sh
        if [ ! -e approved ]; then printf 'Enter the code ABCD-1234: ' >&2; fi
        until [ -e approved ]; do sleep 0.1; done
        if rm fail 2>/dev/null; then echo 'token service is away' >&2; exit 1; fi
        echo '${JSON.stringify({ kind: 'ExecCredential', status })}'`,
    });
    const bundle = await stage.bundle([job('task', 'task:never')]);
    const { done, seen } = stage.start(
      ['deploy', bundle, '--lock-ttl', '4s'],
      stage.using({ user: { exec: { command: './bin/login' } } }),
    );
    await eventually(() => seen.stderr.includes('login | Enter the code ABCD-1234')).finally(() =>
      stage.write({ approved: '' }),
    );
    await eventually(() => seen.stderr.includes('not complete yet'));
    stage.write({ fail: '' });
    await eventually(() => seen.stderr.includes('login | token service is away'));
    await stage.finishPods();
    expect(await done).toMatchObject({ code: 0, output: expect.not.stringContaining(cluster.token) });
  });
});

clusterSuite('Helm on a bad network', ['helm'], () => {
  /** An upgrade that waits for its Job when the network is cut. */
  async function cutOff() {
    const stage = Object.assign(new Stage(), { everyApp: { deploy: { helm: {} } } });
    const version = (n, appOf = (objects) => objects) => stage.bundle({ web: appOf([configMap('a', { key: n })]) });
    await stage.ok(['deploy', await version('1')]);
    const { proxy, through, find } = await behindProxy(stage);
    const holder = stage.startProcess(['deploy', await version('2', waitingInHelm), '--lock-ttl', '3s'], through);
    const isHelmsWatch = ({ url }) => /jobs\?.*watch=true/.test(url);
    await eventually(() => proxy.requests.some(isHelmsWatch));
    proxy.cut();
    const helmState = () => find().find(({ name }) => name === 'helm')?.state;
    return { stage, version, proxy, holder, helmState, find };
  }

  test.concurrent('is paused before another deploy takes the lock, and never writes again', async () => {
    const { stage, version, proxy, holder, helmState, find } = await cutOff();
    const next = stage.start(['deploy', await version('3')]);
    await eventually(() => next.seen.stderr.includes('Taking it over'));
    expect(helmState()).toBe('paused');
    await stage.finishPods();
    expect((await next.done).code).toBe(0);
    const earlier = proxy.requests.length;
    proxy.mend();
    expect(await holder.done).toMatchObject({ code: 1, stderr: expect.stringContaining('lock was lost') });
    expect(proxy.requests.slice(earlier).filter(({ writes, url }) => writes && !url.includes('/leases/'))).toEqual([]);
    expect([await stage.value('a'), find()]).toEqual(['3', []]);
  });

  test.concurrent('goes on if nobody took the lock', async () => {
    const { stage, proxy, holder, helmState } = await cutOff();
    await eventually(() => helmState() === 'paused');
    proxy.mend();
    proxy.dropSilent();
    await eventually(async () => (await stage.finishPods().catch(() => {}), holder.child.exitCode !== null));
    expect([(await holder.done).code, await stage.value('a')]).toEqual([0, '2']);
  });

  test.concurrent('is run again after it has lost its connection', async () => {
    const stage = Object.assign(new Stage(), { everyApp: { deploy: { helm: {} } } });
    let resets = 0;
    const { through } = await behindProxy(
      stage,
      ({ method, url }) => (method === 'POST' && /secrets$/.test(url) && resets++ === 0 ? { reset: true } : undefined),
      { http1: true },
    );
    const { code, stderr } = await stage.run(['deploy', await stage.bundle([configMap('a')])], through);
    expect([code, await stage.value('a'), stderr]).toEqual([
      0,
      'value',
      expect.stringContaining('helm lost its connection'),
    ]);
  });
});

for (const { name, title, programs, newStage } of ONE_PER_TOOL.filter(({ name }) => !['apply', 'k0s'].includes(name))) {
  clusterSuite(`an answer that breaks off, under ${title}`, programs, () => {
    test.concurrent('the tool is run again', async () => {
      const stage = await newStage();
      await stage.deploy([configMap('a', { key: '1' })]);
      const isWrite = ({ writes, url }) => writes && /configmaps\/a(\?|$)/.test(url);
      let writes = 0;
      const { through } = await behindProxy(stage, (request) => ({ halfway: isWrite(request) && writes++ === 0 }));
      const { code, stderr } = await stage.run(['deploy', await stage.bundle([configMap('a', { key: '2' })])], through);
      expect([code, await stage.value('a'), stderr]).toEqual([
        0,
        '2',
        expect.stringContaining(`${name} lost its connection`),
      ]);
    });
  });
}
