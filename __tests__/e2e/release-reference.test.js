import { rmSync } from 'node:fs';
import { kubeconfigFor } from '../support/cluster/index.js';
import { filesBundle } from '../support/files-bundle.js';
import { configMap, failing, secret } from '../support/objects.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const shop = (key) => ({ cart: [configMap('cart', { key })], search: [configMap('search', { key })] });

/** A stage whose own namespace is production, with staging beside it. */
async function twoEnvironments() {
  const stage = new Stage();
  const { sealing } = await stage.ok('keygen');
  const namespace = `${stage.namespace}-s`;
  const profiles = { staging: { namespace }, production: {} };
  return {
    stage,
    sealing,
    staging: `release://shop?namespace=${namespace}`,
    async toStaging(apps, renderArgs = [], ...args) {
      const bundle = await stage.bundle(apps, { profiles }, ['--sign-key', 'signing.key', ...renderArgs]);
      const { json } = await stage.run(['deploy', bundle, '--profile', 'staging', '--json', ...args]);
      rmSync(stage.path(bundle));
      return json;
    },
  };
}

const VERIFY = ['--verify-key', 'signing.pub'];

test('nothing can be stored at a release:// reference', async () => {
  const space = new Workspace({ 'a.yaml': configMap('a') });
  expect(await space.fails(2, 'render --to release://shop')).toMatch(/cannot be stored at .* deploy it/);
});

clusterSuite('a revision of a release as a bundle', [], () => {
  test.concurrent('is read through the context that it names, whatever --context says', async () => {
    const stage = new Stage();
    const { digest } = await stage.deploy([configMap('a')]);
    const kubeconfig = kubeconfigFor(cluster);
    kubeconfig.users.push({ name: 'stranger', user: { token: 'not-accepted' } });
    kubeconfig.contexts.push({ name: 'other', context: { cluster: 'test', user: 'stranger' } });
    const inspect = (query) =>
      `inspect release://shop?namespace=${stage.namespace}${query} --kubeconfig both --context other`;
    expect((await stage.write({ both: kubeconfig }).ok(inspect('&context=test'))).digest).toBe(digest);
    expect(await stage.fails(1, inspect(''))).toMatch(/does not accept the kubeconfig's credentials/);
  });

  test.concurrent('is inspected, compared, promoted and rendered, and keeps its digest and signature', async () => {
    const { stage, staging, toStaging } = await twoEnvironments();
    const first = await toStaging(shop('1'));
    await toStaging(shop('2'));
    const seen = await stage.ok(['inspect', `${staging}&revision=1`, '--objects', ...VERIFY]);
    expect(seen).toMatchObject({
      digest: first.digest,
      ref: `${staging}&profile=staging&revision=1#${first.digest}`,
      signer: expect.any(String),
      yaml: expect.stringContaining('key: "1"'),
    });
    expect((await stage.ok(['diff', staging, '--against', seen.ref])).counts.updated).toBe(2);
    expect((await stage.ok(['diff', seen.ref])).counts.updated).toBe(2);
    expect((await stage.ok(['promote', seen.ref, '--to', 'out.tgz'])).digest).toBe(first.digest);
    await stage.ok(['inspect', 'out.tgz', ...VERIFY]);
    const child = await stage.ok(['render', seen.ref, '--app', 'cart', '--to', 'child.tgz']);
    expect(child.provenance.origin.parent).toBe(first.digest);

    expect(await stage.fails(4, ['deploy', staging, '--profile', 'production'])).toMatch(/could have replaced/);
    expect(await stage.fails(4, ['inspect', `${staging}#${first.digest}`])).toMatch(/reference pins/);
    expect(await stage.fails(2, ['inspect', `${staging}&revision=9`])).toMatch(/no revision 9/);
    expect(await stage.fails(2, ['promote', 'out.tgz', '--to', staging])).toMatch(/deploy it/);
  });

  test.concurrent('gives production the mix that is healthy in staging, verified app by app', async () => {
    const { stage, staging, toStaging, sealing } = await twoEnvironments();
    const unseal = ['--unseal-key', 'sealing.key'];
    const apps = { ...shop('1'), cart: [...shop('1').cart, secret('db', { key: 'value' })] };
    await toStaging(apps, ['--seal-to', sealing.publicKey], ...unseal);
    await toStaging(shop('2'), ['--app', 'search']);
    await toStaging({ search: failing(shop('3').search) }, ['--app', 'search'], '--allow-commands');
    await stage.ok([
      'deploy',
      await stage.bundle({ extra: [configMap('extra')] }, { profiles: { production: {} } }, [
        '--sign-key',
        'signing.key',
      ]),
    ]);

    const { stderr, code } = await stage.run(['deploy', staging, '--profile', 'production', ...VERIFY, ...unseal]);
    expect([code, stderr]).toEqual([0, expect.stringMatching(/latest deploy of search has not succeeded/)]);
    const values = () => Promise.all(['cart', 'search', 'extra'].map((name) => stage.value(name)));
    expect([await values(), await stage.names('secrets')]).toEqual([['1', '2', 'value'], ['db']]);
    await api.patch(stage.url('configmaps/search'), { data: { key: 'edited' } });
    await stage.ok(stage.release('rollback', '--to-revision', '2', ...VERIFY, ...unseal));
    expect(await values()).toEqual(['1', '2', 'value']);

    await stage.ok('keygen other');
    await stage.fails(4, ['inspect', staging, '--verify-key', 'other/signing.pub']);
  });

  test.concurrent('lacks a profile whose Secrets are in the clear, and says where it is', async () => {
    const { stage, staging, toStaging } = await twoEnvironments();
    const { ref } = await toStaging([secret('db', { key: 'value' })]);
    for (const args of [
      ['deploy', staging, '--profile', 'production'],
      ['promote', staging, '--to', 'out.tgz'],
    ])
      expect(await stage.fails(2, [...args, ...VERIFY])).toContain(`Use the bundle's store, ${ref}`);
    await stage.ok(['render', staging, '--profile', 'staging', '--to', 'out.tgz', ...VERIFY]);
    expect((await stage.ok(['inspect', staging])).profiles).toHaveLength(2);
  });
});

suite('a revision of a release on a machine', [], () => {
  test.concurrent('shows an app that was added since a revision of only another', async () => {
    const space = new Workspace();
    const to = ['--target-dir', '../srv'];
    await filesBundle(space, { a: { files: { v: '1' } }, b: { files: { v: '1' } } });
    for (const app of ['a', 'b']) await space.ok(['deploy', (await space.ok(['render', '--app', app])).ref, ...to]);
    const { changes } = await space.ok(['diff', 'release://shop', '--against', 'release://shop?revision=1', ...to]);
    expect(changes).toMatchObject([{ action: 'create', app: 'b' }]);
  });

  test.concurrent('is compared with another', async () => {
    const space = new Workspace();
    const to = ['--target-dir', '../srv'];
    for (const v of ['one', 'two'])
      await space.ok(['deploy', await filesBundle(space, { a: { files: { v } } }), ...to]);
    const { changes } = await space.ok(['diff', 'release://shop', '--against', 'release://shop?revision=1', ...to]);
    expect(changes.map(({ diff }) => diff)).toEqual([expect.stringMatching(/-one[^]*\+two/)]);
  });
});
