import { claim, configMap, crd, namespace, object } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { api, clusterSuite, Stage } from '../support/stage.js';

const KEEP = { 'waybill/keep': 'true' };
const KINDS = ['--prune-kind', 'Namespace,CustomResourceDefinition'];

/** A stage with the name of a second namespace. */
function stageWithExtra() {
  const stage = new Stage();
  const extra = `${stage.namespace}-extra`;
  const isIntact = async () => (await api.get(`/api/v1/namespaces/${extra}`))?.status.phase === 'Active';
  return { stage, extra, isIntact, inExtra: (name, more) => configMap(name, undefined, { namespace: extra, ...more }) };
}

const reasonOf = ({ changes }, kind) =>
  changes.find(({ action, object }) => action === 'keep' && object.kind === kind)?.reason;

clusterSuite('deleting a Namespace or CRD', [], () => {
  test.concurrent("never takes along another app's object", async () => {
    const { stage, extra, isIntact, inExtra } = stageWithExtra();
    const b = { needs: ['a'], objects: [inExtra('theirs')] };
    await stage.deploy({ a: [configMap('a'), namespace(extra)], b });
    const result = await stage.deploy({ a: [configMap('a')], b }, '--app', 'a', ...KINDS);
    expect([await isIntact(), reasonOf(result, 'Namespace')]).toEqual([
      true,
      expect.stringMatching(/theirs, which belongs to app b/),
    ]);
  });

  test.concurrent.each([
    ['an object that is marked', (stage, inExtra) => [inExtra('kept', { annotations: KEEP })]],
    ['a claim', (_, inExtra) => [{ ...claim('kept'), metadata: inExtra('kept').metadata }]],
  ])('never takes along %s, in a deploy or a delete', async (_, kept) => {
    const { stage, extra, isIntact, inExtra } = stageWithExtra();
    await stage.deploy([configMap('a'), namespace(extra), ...kept(stage, inExtra)]);
    const results = [await stage.deploy([configMap('a')], ...KINDS), await stage.ok(stage.release('delete', ...KINDS))];
    expect(await isIntact()).toBe(true);
    for (const result of results) expect(reasonOf(result, 'Namespace')).toMatch(/kept, which is kept/);
  });

  test.concurrent("never takes along another release's object, or a kept one of no release", async () => {
    const { stage, extra, isIntact, inExtra } = stageWithExtra();
    await stage.deploy([configMap('a'), namespace(extra)]);
    await stage.ok(['deploy', await stage.bundle([inExtra('theirs', { annotations: KEEP })], { name: 'other' })]);
    const without = await stage.bundle([configMap('a')]);
    expect(reasonOf(await stage.ok(['deploy', without, ...KINDS]), 'Namespace')).toMatch(/belongs to release "other"/);
    await stage.ok(['delete', 'other', '--namespace', stage.namespace]);
    expect(reasonOf(await stage.ok(['deploy', without, ...KINDS]), 'Namespace')).toMatch(/marked waybill\/keep/);
    expect(await isIntact()).toBe(true);

    await api.patch(`/api/v1/namespaces/${extra}/configmaps/theirs`, { metadata: { annotations: null } });
    const { changes } = await stage.ok(['diff', without, ...KINDS]);
    expect(changes).toMatchObject([{ action: 'delete', reason: `takes along ConfigMap ${extra}/theirs` }]);
    expect((await stage.ok(['deploy', without, ...KINDS])).counts.pruned).toBe(1);
    expect(await api.get(`/api/v1/namespaces/${extra}`)).toBeUndefined();
  });

  test.concurrent('keeps the namespace if something in it is marked while the deploy runs', async () => {
    const { stage, extra, isIntact, inExtra } = stageWithExtra();
    await stage.deploy([configMap('a'), namespace(extra), inExtra('late')]);
    const after = [{ run: ['kubectl', 'annotate', '--namespace', extra, 'configmap/late', 'waybill/keep=true'] }];
    const { counts } = await stage.deploy({ web: { objects: [configMap('a')], after } }, '--allow-commands', ...KINDS);
    expect([counts.kept, counts.pruned, await isIntact()]).toEqual([2, 0, true]);
  });

  test.concurrent('keeps a CRD with an instance that stays, and does not recreate one that has any', async () => {
    const stage = new Stage();
    const version = `${stage.group}/v1`;
    const b = { needs: ['a'], objects: [object(version, 'Widget', 'w')] };
    await stage.deploy({ a: [configMap('a'), crd(stage.group)], b }, '--no-wait');
    const rescoped = crd(stage.group, 'Widget', { scope: 'Cluster' });
    rescoped.metadata.annotations = { 'waybill/recreate': 'true' };
    expect(await stage.deployFails({ a: [configMap('a'), rescoped], b }, '--app', 'a')).toMatch(
      /recreating it would delete Widget/,
    );
    const result = await stage.deploy({ a: [configMap('a')], b }, '--app', 'a', ...KINDS);
    expect(reasonOf(result, 'CustomResourceDefinition')).toMatch(/Widget \S+w, which belongs to app b/);
    expect(await stage.get('widgets/w', version)).toBeDefined();
  });

  test.concurrent("deletes the home namespace last, unless it holds another release's ledger", async () => {
    const stage = new Stage();
    const own = await stage.bundle([namespace(stage.namespace), configMap('a')]);
    const { plan } = await stage.ok(['diff', own]);
    await stage.ok(['deploy', own, '--plan', plan]);
    await stage.ok(stage.release('delete', ...KINDS));
    await eventually(async () => !(await api.get(`/api/v1/namespaces/${stage.namespace}`)));

    await stage.ok(['deploy', own]);
    await stage.ok(['deploy', await stage.bundle([crd(stage.group)], { name: 'other' })]);
    expect(reasonOf(await stage.ok(stage.release('delete', ...KINDS)), 'Namespace')).toMatch(
      /belongs to release "other"/,
    );
    await stage.ok(['history', 'other', '--namespace', stage.namespace]);
  });
});
