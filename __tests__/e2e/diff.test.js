import { startApiProxy } from '../support/api-proxy.js';
import { configMap, deployment, secret, service } from '../support/objects.js';
import { cluster, clusterSuite, Stage } from '../support/stage.js';

const before = [
  deployment('web', 'web:1'),
  service('web'),
  secret('db', { same: 'canary-same', changed: 'canary-old' }),
  secret('old', { a: 'canary-gone' }),
];
const after = [
  deployment('web', 'web:2'),
  service('web'),
  secret('db', { same: 'canary-same', changed: 'canary-new' }),
  configMap('new'),
];
const edits = ({ changes }) =>
  changes
    .filter(({ action }) => action === 'update')
    .flatMap(({ diff }) => diff.match(/^[-+].*/gm).map((line) => line.replace(/ +/, ' ')));
const EDITS = [
  '- - image: web:1',
  '+ - image: web:2',
  '- changed: "(hidden, before the change)"',
  '+ changed: "(hidden, after the change)"',
];
const LEAK = /canary|Y2FuYXJ5/;

clusterSuite('diff', [], () => {
  test('shows only what would change, prunes included, and writes nothing', async () => {
    const stage = new Stage();
    await stage.deploy(before);
    const bundle = await stage.bundle(after);
    const proxy = await startApiProxy(cluster);
    const result = await stage
      .ok(['diff', bundle], stage.using({ cluster: { server: proxy.server } }))
      .finally(proxy.close);
    expect(result.counts).toMatchObject({ created: 1, updated: 2, pruned: 1, unchanged: 1 });
    expect(edits(result)).toEqual(EDITS);
    expect(proxy.requests.filter(({ writes, url }) => writes || url.includes('leases'))).toEqual([]);
    const { code, stdout, summary } = await stage.action({ mode: 'diff', bundle, 'exit-code': true });
    expect(code).toBe(3);
    expect(summary).toMatch(/<details><summary><code>delete Secret \S+old<\/code><\/summary>\n\n```diff\n/);
    expect(stdout + summary + JSON.stringify(result)).not.toMatch(LEAK);
  });

  test('is a drift check, and works before the first deploy', async () => {
    const stage = new Stage();
    const bundle = await stage.bundle(before);
    expect((await stage.ok(['diff', bundle])).counts.created).toBe(4);
    await stage.ok(['deploy', bundle]);
    await stage.kubectl('annotate service web note=not-our-field');
    expect((await stage.run(['diff', bundle, '--exit-code'])).code).toBe(0);
    await stage.kubectl('set image deployment/web main=web:9');
    expect(await stage.run(['diff', bundle, '--exit-code'])).toMatchObject({
      code: 3,
      stdout: expect.stringMatching(/^- +- image: web:9$/m),
    });
  });

  test('compares two bundles with no cluster', async () => {
    const stage = new Stage({}, { KUBECONFIG: undefined });
    const [old, fresh] = [await stage.bundle(before), await stage.bundle(after)];
    const result = await stage.ok(['diff', fresh, '--against', old]);
    expect(result.counts).toMatchObject({ created: 1, updated: 2, pruned: 1, unchanged: 1 });
    expect(edits(result)).toEqual(EDITS);
    expect(JSON.stringify(result)).not.toMatch(LEAK);
  });
});
