import { startApiProxy } from '../support/api-proxy.js';
import { MAIN_DEPLOYERS } from '../support/deployers.js';
import { configMap, job } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';

const tidy = (image = 'task:1') => job('task', image, { ttlSecondsAfterFinished: 0 });
const gone = (stage) => eventually(async () => !(await stage.get('jobs/task')));

/** How many Jobs named `task` have started a pod. */
async function runs(stage) {
  const { items } = await stage.get('events?fieldSelector=involvedObject.name%3Dtask,reason%3DSuccessfulCreate');
  return new Set(items.map(({ involvedObject }) => involvedObject.uid)).size;
}

// kubectl is given only what changed, like apply. k0s has to find the Job live, which a time to live of zero does not allow.
for (const { title, programs, newStage } of MAIN_DEPLOYERS.filter(({ name }) => !['kubectl', 'k0s'].includes(name))) {
  clusterSuite(`a Job that removes itself, under ${title}`, programs, () => {
    test.concurrent('runs again only if its manifest changed', async () => {
      const stage = await newStage();
      const first = await stage.bundle([tidy(), configMap('a')]);
      await stage.ok(['deploy', first]);
      await gone(stage);
      expect((await stage.ok(['diff', first])).changed).toBe(false);
      const { counts } = await stage.deploy([tidy(), configMap('a', { key: 'other' })]);
      expect([counts, await runs(stage)]).toMatchObject([{ created: 0, updated: 1 }, 1]);
      await stage.deploy([tidy('task:2'), configMap('a')]);
      expect(await runs(stage)).toBe(2);
    });
  });
}

clusterSuite('a Job that is gone', [], () => {
  test.concurrent.each([
    ['with', { ttlSecondsAfterFinished: 600 }],
    ['without', {}],
  ])('is a failure if someone deleted it early, %s a time to live, and it runs again', async (_, spec) => {
    const stage = new Stage();
    const bundle = await stage.bundle([job('task', 'task:never', spec)]);
    const { done, seen } = stage.start(['deploy', bundle]);
    await eventually(() => seen.stderr.includes('not complete yet'));
    await api.delete(stage.url('jobs/task'), { propagationPolicy: 'Background' });
    expect(await done).toMatchObject({ code: 1, stderr: expect.stringContaining('deleted before it finished') });
    expect((await stage.ok(['diff', bundle])).counts.created).toBe(1);
  });

  test.concurrent.each([
    ['by a watch', () => undefined],
    ['by its events alone', ({ url }) => (/jobs\?.*labelSelector/.test(url) ? { status: 403 } : undefined)],
  ])('is judged %s, and after a failure it runs again', async (_, decide) => {
    const stage = new Stage();
    const proxy = await startApiProxy(cluster, decide);
    const through = stage.using({ cluster: { server: proxy.server } });
    const crashing = await stage.bundle([tidy('task:crash')]);
    expect(await stage.fails(1, ['deploy', crashing], through)).toMatch(/task failed: BackoffLimitExceeded/);
    await gone(stage);
    expect((await stage.ok(['diff', crashing])).counts.created).toBe(1);
    await stage.ok(['deploy', await stage.bundle([tidy()])], through).finally(proxy.close);
  });

  test.concurrent('does not run again after something else in its deploy has failed', async () => {
    const stage = new Stage();
    await stage.deployFailing({ web: { objects: [tidy()], after: [{ run: ['false'] }] } });
    await gone(stage);
    expect([(await stage.deploy([tidy()])).counts.created, await runs(stage)]).toEqual([0, 1]);
  });
});
