import { configMap, config, plainApp } from '../support/objects.js';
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

    const { stderr } = await stage.run('deploy old.tgz');
    expect(stderr).toContain(`moves cart, mail back: commit ${old} is older than the deployed ${fresh}`);
    expect(await values()).toEqual(['old', 'old', undefined]);
    expect((await stage.ok('deploy new.tgz --skip-older')).skipped).toBeUndefined();
  });
});
