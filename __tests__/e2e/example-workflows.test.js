import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { runWorkflow } from '../support/act.js';
import { startGitHub } from '../support/github-api.js';
import { config, configMap, plainApp } from '../support/objects.js';
import { api, cluster, clusterSuite, Stage } from '../support/stage.js';

const example = (name) => readFileSync(path.resolve(`examples/workflows/${name}.yml`), 'utf8');
const kubeconfig = () => readFileSync(cluster.kubeconfig, 'base64');

clusterSuite('the examples under act', ['act', 'node24', 'git'], () => {
  test.concurrent.each([
    ['someone', 9101, true],
    ['dependabot[bot]', 9102, false],
  ])('a pull request by %s gets a comment, and a preview only with secrets', async (login, number, hasSecrets) => {
    const stage = new Stage({ 'preview.yml': example('preview') });
    cpSync('examples/shop', stage.path('deploy'), { recursive: true });
    await stage.exec('sh', ['-c', 'git init -qb main && git add . && git commit -qm base']);
    const pull = { number, user: { login }, head: { sha: '9f2c41d', repo: { full_name: 'org/shop' } } };
    stage.write({
      'deploy/web/new.yaml': configMap('new'),
      '../event.json': { action: 'opened', number, pull_request: pull },
    });
    const comments = [];
    const routes = {
      [`GET /repos/org/shop/issues/${number}/comments`]: ({ page }) => page([]),
      [`POST /repos/org/shop/issues/${number}/comments`]: ({ body }) => (comments.push(body.body), {}),
    };
    const github = await startGitHub(routes, { 'test-token': true });
    const { code, output } = await runWorkflow(stage, 'preview.yml', {
      event: 'pull_request',
      secrets: hasSecrets ? { PREVIEW_KUBECONFIG: kubeconfig() } : {},
      variables: { GITHUB_API_URL: github.url },
      args: ['--eventpath', stage.path('../event.json')],
    }).finally(github.close);
    expect({ code, output }).toMatchObject({ code: 0 });
    expect(comments).toEqual([expect.stringMatching(/create.*ConfigMap shop\/new/)]);
    expect(Boolean(await api.get(`/api/v1/namespaces/pr-${number}/configmaps/new`))).toBe(hasSecrets);
    await stage.ok(`delete --preview pr-${number} --no-wait`);
  });

  test.concurrent('the status workflow shows every profile', async () => {
    const stage = new Stage();
    const name = stage.namespace;
    const profiles = { staging: { namespace: `${name}-staging` }, production: { namespace: name } };
    stage.write({
      'status.yml': example('status').replace('name: shop', `name: ${name}`),
      'web.yaml': configMap('web'),
      'waybill.yaml': config({ name, apps: { web: plainApp('web.yaml') }, profiles }),
    });
    for (const profile of Object.keys(profiles)) await stage.ok(`run --profile ${profile}`);
    const { code, output } = await runWorkflow(stage, 'status.yml', {
      event: 'schedule',
      secrets: { KUBECONFIG: kubeconfig() },
    });
    expect({ code, output }).toMatchObject({ code: 0, output: expect.stringContaining('in 2 profiles: 2 healthy') });
  });
});
