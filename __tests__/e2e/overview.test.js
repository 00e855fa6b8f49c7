import net from 'node:net';
import { kubeconfigFor, startControlPlane } from '../support/cluster/index.js';
import { config, configMap, deployment, plainApp, secret } from '../support/objects.js';
import { eventually, freePort, listen } from '../support/servers.js';
import { cluster, clusterSuite, Stage } from '../support/stage.js';

/** A repository with the apps `web` and `search`, under a name that no other test has. */
class Shop extends Stage {
  name = this.namespace;

  async init(profiles, fields) {
    const apps = { web: plainApp('web.yaml'), search: plainApp('search.yaml') };
    const namespace = `${this.name}-\${profile}`;
    this.write({ 'waybill.yaml': config({ name: this.name, vars: {}, namespace, apps, profiles, ...fields }) });
    await this.exec('sh', ['-c', 'git init -q && git remote add origin https://github.com/org/shop.git']);
    return this;
  }

  /** Commits some files, and renders them. */
  async commit(message, files, ...args) {
    await this.write(files).exec('git', ['add', '.']);
    await this.exec('git', ['commit', '-qm', message]);
    return this.render(...args);
  }

  async render(...args) {
    const file = `../${Math.random()}.waybill.tgz`;
    await this.ok(['render', '--to', file, ...args]);
    return file;
  }

  ship(bundle, profile, ...args) {
    return this.ok(['deploy', bundle, '--profile', profile, ...args]);
  }

  /** A kubeconfig with a context for each cluster. The first is the current one. */
  contexts(clusters) {
    const entries = Object.entries(clusters).map(([name, each]) => [name, kubeconfigFor(each)]);
    const kubeconfig = {
      ...entries[0][1],
      'current-context': entries[0][0],
      clusters: entries.map(([name, each]) => ({ ...each.clusters[0], name })),
      users: entries.map(([name, each]) => ({ ...each.users[0], name })),
      contexts: entries.map(([name]) => ({ name, context: { cluster: name, user: name } })),
    };
    this.env.KUBECONFIG = this.write({ '../kubeconfig': kubeconfig }).path('../kubeconfig');
  }

  /** Each profile's apps that are behind, as `profile/app`. */
  async behind() {
    const { profiles } = await this.ok(['status', this.name]);
    return profiles.flatMap(({ name, apps }) => apps.flatMap((app) => (app.behind ? `${name}/${app.name}` : [])));
  }
}

const settings = (web, search) => ({
  'web.yaml': configMap('web', { key: `${web}` }),
  'search.yaml': configMap('search', { key: `${search}` }),
});

clusterSuite('status with no profile', ['git'], () => {
  let second;
  beforeAll(async () => void (second = await startControlPlane()));
  afterAll(() => second?.stop());

  test.concurrent('shows each app in each profile, in the terminal, the summary and JSON', async () => {
    const shop = await new Shop().init({ production: { after: ['staging'] }, staging: {} });
    const first = await shop.commit('First', { ...settings(1, 1), 'web.yaml': deployment('web', 'web:1.4.0') });
    Object.assign(shop.env, { GITHUB_RUN_ID: '7', GITHUB_REPOSITORY: 'org/shop' });
    await Promise.all([shop.ship(first, 'staging'), shop.ship(first, 'production')]);
    await shop.ship(await shop.commit('Next', { 'web.yaml': deployment('web', 'web:crash') }), 'staging', '--no-wait');
    await shop.ok(['deploy', first, '--profile', 'staging', '--preview', `${shop.name}-pr`, '--app', 'search']);
    await shop.ok(['freeze', shop.name, '-n', `${shop.name}-production`, '--app', 'web', '--reason', 'Sale']);
    await shop.exec('kubectl', ['-n', `${shop.name}-staging`, 'patch', 'cm/search', '-p', '{"data":{"key":"x"}}']);

    await eventually(async () => (await shop.run(['status', shop.name])).stdout.includes('CrashLoopBackOff'));
    const { code, stdout } = await shop.run(['status', shop.name, '--exit-code']);
    expect(code).toBe(3);
    expect(stdout).toMatch(/^APP +STAGING +PRODUCTION\nsearch +\w{7} \(healthy, drifted\) +\w{7} \(healthy\)\n/m);
    expect(stdout).toMatch(/^web +crash \(unhealthy\) +1.4.0 \(healthy, behind, frozen\)$/m);

    const { summary, outputs } = await shop.action({ mode: 'status', name: shop.name });
    const commit = (await shop.exec('git', ['rev-parse', 'HEAD'])).trim();
    expect(summary).toContain(`<a href="https://github.com/org/shop/commit/${commit}">${commit.slice(0, 7)}</a>`);
    expect(summary).toContain('<a href="https://github.com/org/shop/actions/runs/7/attempts/1">run</a>');
    expect(outputs.healthy).toBe('false');

    const { profiles } = await shop.ok(['status', shop.name, '--app', 'web']);
    expect(profiles).toMatchObject([
      { name: 'staging', healthy: false, apps: [{ version: 'crash', health: 'unhealthy' }] },
      { name: 'production', healthy: true, apps: [{ version: '1.4.0', behind: 'staging' }] },
    ]);
    expect(await shop.ok(['status', shop.name, '--profile', 'production'])).toMatchObject({ revision: 1 });
    const { releases } = await shop.ok(['list', '-n', `${shop.name}-staging`]);
    expect(releases).toMatchObject([{ outcome: 'succeeded', health: 'unhealthy', notHealthy: ['web'] }]);
    await shop.ok(['delete', shop.name, '-n', `${shop.name}-staging`, '--no-wait']);
  });

  test.concurrent('calls an app behind only if the profile before it has a newer version of that app', async () => {
    const shop = await new Shop().init({ staging: {}, eu: { after: ['staging'] }, us: { after: ['staging'] } });
    const first = await shop.commit('First', settings(1, 1));
    await Promise.all(['staging', 'eu', 'us'].map((profile) => shop.ship(first, profile)));
    const next = await shop.commit('Next', settings(2, 1));
    await shop.ship(next, 'staging');
    expect(await shop.behind()).toEqual(['eu/web', 'us/web']);
    await shop.ship(await shop.render('--profile', 'eu'), 'eu');
    expect(await shop.behind()).toEqual(['us/web']);
    await shop.ship(await shop.commit('Hotfix', settings(3, 2)), 'us');
    expect(await shop.behind()).toEqual([]);
    await shop.ok(['rollback', shop.name, '-n', `${shop.name}-us`]);
    expect(await shop.behind()).toEqual(['us/web']);
    await shop.ok(['rollback', shop.name, '-n', `${shop.name}-staging`]);
    expect(await shop.behind()).toEqual([]);
  });

  test.concurrent('takes a later first install for a newer version only if its images differ', async () => {
    const shop = await new Shop().init({ staging: {}, production: {} });
    const web = (image) => ({ ...settings(1, 1), 'web.yaml': deployment('web', image, { replicas: 0 }) });
    await shop.ship(await shop.commit('First', web('web:1')), 'production');
    await shop.ship(await shop.commit('Next', web('web:2')), 'staging');
    expect(await shop.behind()).toEqual(['production/web']);
  });

  test.concurrent("follows each profile's context, and gives a cluster that is down one column", async () => {
    const profiles = Object.fromEntries(['staging', 'eu', 'us', 'asia'].map((name) => [name, { context: name }]));
    const shop = await new Shop().init(profiles);
    const down = { ...second, server: `https://127.0.0.1:${await freePort()}` };
    shop.contexts({ staging: cluster, eu: second, us: down, asia: second });
    const bundle = await shop.commit('First', settings(1, 1));
    await Promise.all([shop.ship(bundle, 'staging'), shop.ship(bundle, 'eu')]);
    const columns = async (args, cwd = '../home') =>
      (await shop.ok(['status', shop.name, ...args], { cwd })).profiles.map(
        ({ name, apps, problem }) => `${name} ${problem ? 'error' : apps.length}`,
      );
    const all = ['staging 2', 'eu 2', 'us error', 'asia 0'];
    const [followed, given, listed] = await Promise.all([
      columns([]),
      columns(['--context', 'us', '--context', 'eu']),
      shop.ok(['list', '-n', `${shop.name}-eu`, '--context', 'eu', '--context', 'us']),
    ]);
    expect([followed, given]).toEqual([all, ['eu 2', 'us error']]);
    expect(listed).toMatchObject({ releases: [{ context: 'eu', health: 'healthy' }], unread: [{ context: 'us' }] });
    expect(await shop.ok(['status', shop.name, '--profile', 'eu'])).toMatchObject({ profile: 'eu', healthy: true });
    expect((await shop.ok(['history', shop.name, '--profile', 'eu'])).revisions).toHaveLength(1);
    expect(await shop.fails(2, ['rollback', shop.name, '--context', 'eu', '--context', 'us'])).toMatch(
      /several contexts/,
    );

    // With the current context down, only the config in the working directory knows the others.
    shop.contexts({ us: down, staging: cluster, eu: second, asia: second });
    expect(await columns([], '.')).toEqual(all);

    shop.contexts({ staging: cluster });
    expect(await shop.ok(['status', shop.name, '--exit-code'])).toMatchObject({ profile: 'staging' });
  });

  test.concurrent('does not wait long for a cluster that says nothing', async () => {
    const shop = await new Shop().init({ staging: {} });
    const silent = await listen(net.createServer(), 'https');
    shop.contexts({ staging: cluster, same: cluster, silent: { ...cluster, server: silent.url } });
    await shop.ship(await shop.commit('First', settings(1, 1)), 'staging');
    const { profiles } = await shop.ok(['status', shop.name, '--context', 'staging,same,silent']).finally(silent.close);
    expect(profiles).toMatchObject([
      { name: 'staging' },
      { name: 'silent', problem: expect.stringMatching(/within 15s/) },
    ]);
  });
});

clusterSuite('history', ['git'], () => {
  test.concurrent('says who changed what, within 120 columns', async () => {
    const shop = await new Shop({}, { WAYBILL_SECRET_DB: 'first-password' }).init(undefined, {
      secrets: { supplied: ['DB'] },
    });
    const web = (image) => [deployment('web', image, { replicas: 0 }), secret('db', { password: '${secret:DB}' })];
    const run = (...args) => shop.ok([...args, '-n', `${shop.name}-default`]);
    await shop.ship(await shop.commit('First', { ...settings(1, 1), 'web.yaml': web('web:1') }), 'default');
    shop.env.GIT_AUTHOR_NAME = 'Zoë 山田';
    const subject = `Raise the limit ${'of things '.repeat(12)}again`;
    const next = await shop.commit(`${subject}\n\nThe body.`, { ...settings(1, 2), 'web.yaml': web('web:2') });
    await shop.ship(next, 'default');
    await run('freeze', shop.name, '--app', 'web', '--reason', 'Sale');
    await run('unfreeze', shop.name, '--app', 'web');
    shop.env.WAYBILL_SECRET_DB = 'second-password';
    await shop.ship(next, 'default');
    await shop.ship(await shop.write({ 'search.yaml': configMap('search', { key: '3' }) }).render(), 'default');

    const { revisions, freezes } = await shop.ok(['history', shop.name]);
    expect(revisions.slice(1)).toMatchObject([
      { subject, author: 'Zoë 山田', changes: [{ config: ['ConfigMap search'] }, { images: ['web:2'] }] },
      { changes: [{ app: 'web', rotated: ['Secret db'] }] },
      { dirty: true, changes: [{ app: 'search' }] },
    ]);
    expect(freezes.map(({ reason }) => reason)).toEqual(['Sale', undefined]);
    const { stdout } = await shop.run(['history', shop.name]);
    expect(stdout).toMatch(
      /^2 succeeded.*Raise[^]*^freeze.*web: Sale[^]*^unfreeze[^]*^3 .*rotated Secret db[^]*uncommitted/m,
    );
    expect(stdout.split('\n').filter((line) => line.length > 120)).toEqual([]);
    expect(stdout).not.toMatch(/-password/);
  });
});

clusterSuite('a release that is named without its namespace', [], () => {
  test.concurrent('is read, and a command that would write prints itself in full', async () => {
    const stage = new Stage();
    const name = stage.namespace;
    for (const key of ['1', '2']) await stage.ok(['deploy', await stage.bundle([configMap('a', { key })], { name })]);
    expect(await stage.ok(['status', name])).toMatchObject({ namespace: name, revision: 2 });
    expect(await stage.ok(['rollback', name, '--dry-run'])).toMatchObject({ changed: true });
    expect(await stage.fails(2, ['status', name, '-n', 'other'])).toContain(
      `waybill status ${name} --namespace ${name}\n`,
    );

    const kubeconfig = JSON.stringify(kubeconfigFor(cluster));
    const refusal = await stage.fails(2, ['freeze', name, '--reason', "It's late", '--kubeconfig', kubeconfig]);
    expect(refusal).toContain(
      `  waybill freeze ${name} --reason 'It'\\''s late' --kubeconfig FILE --namespace ${name}\n`,
    );
    const [, line] = /^ {2}waybill (.*)/m.exec(await stage.fails(2, ['rollback', name, '--app', 'web']));
    expect(await stage.value('a')).toBe('2');
    await stage.ok(line.replace(/--stable-for \S+ /, ''));
    expect(await stage.value('a')).toBe('1');
    expect((await stage.ok(['history', name, `-n=${name}`])).revisions).toHaveLength(3);
  });
});
