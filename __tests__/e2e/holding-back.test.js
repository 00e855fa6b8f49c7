import { deploymentRoutes } from '../support/deployments.js';
import { startGitHub } from '../support/github-api.js';
import { config, configMap, plainApp } from '../support/objects.js';
import { eventually } from '../support/servers.js';
import { clusterSuite, Stage } from '../support/stage.js';

clusterSuite('runs that finish out of order', ['git'], () => {
  test.concurrent('are told apart from shallow clones, and --skip-older leaves the newer apps alone', async () => {
    const stage = new Stage();
    // Both commits have one time, as after a rebase.
    const env = { GIT_COMMITTER_DATE: '2026-01-01T00:00:00Z' };
    const render = async (key, names) => {
      const apps = Object.fromEntries(names.map((name) => [name, plainApp(`${name}.yaml`)]));
      for (const name of names) stage.write({ [`repo/${name}.yaml`]: configMap(name, { key }) });
      stage.write({ 'repo/waybill.yaml': config({ namespace: stage.namespace, apps }) });
      const script = `git init -q && git add . && git commit -qm ${key} && git clone -q --depth 1 file://$PWD ../${key}`;
      await stage.exec('sh', ['-c', script], { cwd: 'repo', env });
      return (await stage.ok(['render', key, '--to', `${key}.tgz`])).provenance.origin.commit.slice(0, 7);
    };
    const [old, fresh] = [await render('old', ['cart', 'search']), await render('new', ['cart', 'search', 'mail'])];
    const values = () => Promise.all(['cart', 'search', 'mail'].map((name) => stage.value(name)));
    expect((await stage.ok('deploy new.tgz --app cart --app mail')).warnings).toBeUndefined();

    const { plan } = await stage.ok('diff old.tgz --skip-older');
    const { skipped } = await stage.ok(`deploy old.tgz --skip-older --plan ${plan}`);
    expect([skipped.map(({ app }) => app), await values()]).toEqual([
      ['cart', 'mail'],
      ['new', 'old', 'new'],
    ]);
    expect((await stage.run('deploy old.tgz --app cart --skip-older')).stdout).toMatch(/^Skipped shop/m);

    // The revision has apps of both commits, and so no commit of its own.
    const mixed = `release://shop?namespace=${stage.namespace}`;
    const review = await stage.run(['diff', mixed, '--skip-older', '--json']);
    expect([review.code, review.stderr]).toEqual([0, expect.not.stringContaining('names no commit')]);

    const { stderr } = await stage.run('deploy old.tgz');
    expect(stderr).toContain(`moves cart, mail back: commit ${old} is older than the deployed ${fresh}`);
    expect(await values()).toEqual(['old', 'old', undefined]);
    expect((await stage.ok('deploy new.tgz --skip-older')).skipped).toBeUndefined();

    // A rollback is meant to go back, and a bundle without a commit has no age.
    expect((await stage.ok(stage.release('rollback'))).warnings).toBeUndefined();
    expect(await values()).toEqual(['old', 'old', undefined]);
    const ageless = await stage.deploy(
      { cart: [configMap('cart', { key: 'ageless' })] },
      '--app=cart',
      '--skip-older',
      '--adopt',
    );
    expect([ageless.warnings, await stage.value('cart')]).toEqual([
      [expect.stringMatching(/names no commit/)],
      'ageless',
    ]);
  });
});

const shop = (key) => ({ cart: [configMap('cart', { key })], search: [configMap('search', { key })] });
const versions = (stage) => Promise.all(['cart', 'search'].map((name) => stage.value(name)));

clusterSuite('a freeze', [], () => {
  test.concurrent(
    'of an app refuses its deploy and delete, is skipped by a full deploy, and allows a rollback',
    async () => {
      const stage = new Stage();
      for (const key of ['1', '2']) await stage.deploy(shop(key));
      const third = await stage.bundle(shop('3'));
      const freeze = {
        mode: 'freeze',
        name: 'shop',
        namespace: stage.namespace,
        app: 'cart',
        reason: '<b>Incident</b> 212',
      };
      const { summary, outputs } = await stage.action(freeze, { GITHUB_ACTOR: 'oncall' });
      expect([summary.includes('<b>Incident'), summary.includes('Incident'), outputs.changed]).toEqual([
        false,
        true,
        'true',
      ]);

      const told = /frozen by oncall at 20\S+Z: <b>Incident<\/b> 212/;
      expect(await stage.fails(4, ['deploy', third, '--app', 'cart'])).toMatch(told);
      for (const args of [['--app', 'cart'], []])
        expect(await stage.fails(4, stage.release('delete', ...args))).toMatch(told);
      const moved = await stage.bundle({ search: [configMap('cart')] });
      expect(await stage.fails(4, ['deploy', moved, '--app', 'search'])).toMatch(/would take ConfigMap/);
      expect((await stage.ok(['diff', third, '--app', 'cart'])).warnings).toEqual([expect.stringMatching(told)]);
      expect((await stage.run(['deploy', third])).stdout).toMatch(/SKIPPED +WHY\s+cart +frozen by oncall/);
      expect(await versions(stage)).toEqual(['2', '3']);
      await stage.ok(stage.release('rollback', '--app', 'cart'));
      expect(await versions(stage)).toEqual(['1', '3']);

      await stage.ok(['deploy', third, '--app', 'cart', '--override-freeze']);
      expect((await stage.ok(stage.release('history'))).revisions.at(-1).overrides).toMatchObject([
        { actor: 'oncall' },
      ]);
      expect(await stage.fails(2, stage.release('unfreeze'))).toMatch(/Lift it with --app cart/);
      expect(await stage.ok(stage.release('unfreeze', '--app', 'cart'))).toMatchObject({ changed: true, freezes: [] });
      await stage.deploy(shop('4'), '--app', 'cart');
      expect(await versions(stage)).toEqual(['4', '3']);
    },
  );

  test.concurrent('of a release waits for no deploy, stops one that is queued, and ends by itself', async () => {
    const stage = new Stage();
    const after = [{ run: ['sh', '-c', 'until [ -e open ]; do sleep 0.05; done'] }];
    const bundle = await stage.bundle({ ...shop('1'), search: { objects: shop('1').search, after } });
    const deploy = () => stage.start(['deploy', bundle, '--allow-commands']);
    const first = deploy();
    await eventually(() => stage.value('search'));
    const queued = deploy();
    await eventually(() => queued.seen.stderr.includes('Waiting'));
    const { stderr } = await stage.run(stage.release('freeze', '--reason', 'Sale', '--for', '30d'));
    stage.write({ open: '' });
    expect([stderr, (await first.done).code, (await queued.done).code]).toEqual([
      expect.stringContaining('Revision 1, by tester, has not ended'),
      0,
      4,
    ]);
    await stage.ok(stage.release('freeze', '--reason', 'Over', '--for', '1ms'));
    expect((await deploy().done).code).toBe(0);
  });

  test.concurrent('keeps a GitHub deployment from vouching for the app that was skipped', async () => {
    const stage = new Stage();
    const github = await startGitHub(deploymentRoutes([]));
    const env = { GITHUB_API_URL: github.url, GITHUB_REPOSITORY: 'org/shop', GITHUB_SHA: 'abc', GITHUB_TOKEN: 'good' };
    await stage.deploy(shop('1'));
    await stage.ok(stage.release('freeze', '--app', 'cart', '--reason', 'No'));
    const bundle = await stage.bundle(shop('2'));
    await stage.ok(['deploy', bundle, '--record-deployment'], { env });
    const required = ['deploy', bundle, '--require-deployed', 'default'];
    expect(await stage.fails(4, required, { env })).toMatch(/no successful deployment/);
    await stage.ok([...required, '--app', 'search'], { env });
    await github.close();
  });
});
