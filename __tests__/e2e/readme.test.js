// Makes the README's pull request comment and failed deploy. "RECORD=1 npm test -- readme" writes them into it.
import { cpSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/programs.js';
import { startRealCluster } from '../support/cluster/node/index.js';
import { startGitHub } from '../support/github-api.js';
import { readProjectFile } from '../support/project.js';
import { expectPage, onTerminal } from '../support/shown-output.js';
import { clusterSuite } from '../support/stage.js';
import { Workspace } from '../support/workspace.js';

const LOG = 'starting web 1.5.0\\nFATAL: cannot connect to cache:6380: connection refused';
const SETTINGS = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: web-legacy}\ndata: {theme: dark}\n';

/** The comment that `diff` writes for a bundle. */
async function commentFor(space, bundle) {
  let comment;
  const github = await startGitHub(
    {
      'GET /repos/org/shop/issues/7/comments': ({ page }) => page([]),
      'POST /repos/org/shop/issues/7/comments': ({ body }) => ((comment = body.body), {}),
    },
    { token: true },
  );
  space.write({ '../event.json': { pull_request: { number: 7, head: { sha: '9f2c41d' } } } });
  const run = { GITHUB_API_URL: github.url, GITHUB_REPOSITORY: 'org/shop', GITHUB_RUN_ID: '1' };
  const env = { ...run, GITHUB_EVENT_PATH: space.path('../event.json') };
  await space.action({ mode: 'diff', bundle, profile: 'production', token: 'token' }, env).finally(github.close);
  return comment;
}

clusterSuite('the README', ['script'], () => {
  // The example's namespaces are taken in the shared cluster.
  let cluster;
  beforeAll(async () => void (cluster = await startRealCluster()));
  afterAll(() => cluster?.stop());

  test('shows a real comment and a real failure', async () => {
    const space = new Workspace({ 'web/legacy.yaml': SETTINGS }, { KUBECONFIG: cluster.kubeconfig });
    cpSync(path.join(ROOT, 'examples/shop'), space.dir, { recursive: true });
    await space.ok('run --stable-for 0s --profile production --image nginx=ghcr.io/org/web:1.4.0');

    space.write({ 'web/legacy.yaml': '' });
    await space.ok('render --image nginx=ghcr.io/org/web:1.4.1');
    const comment = await commentFor(space, 'shop.waybill.tgz');
    await space.ok('deploy shop.waybill.tgz --profile production');

    const fields = [`env: [{ name: LOG, value: "${LOG}" }]`, 'readinessProbe: { tcpSocket: { port: 80 } }'];
    space.write({
      'web/web.yaml': space.read('web/web.yaml').replace(/^( +)image: .*/m, ['$&', ...fields].join('\n$1')),
    });
    await space.ok('render --image nginx=ghcr.io/org/web:1.5.0-crash');
    const deploy = 'deploy shop.waybill.tgz --profile production --grace 15s';
    const failure = await onTerminal(space, space.command(deploy).join(' '));
    expect(failure.code).toBe(1);

    const shown = {
      comment: comment.replace(/^<!--.*\n/, '').replace(/^/gm, '> '),
      failure: `\`\`\`text\n$ waybill ${deploy}\n${failure.screen}\`\`\``,
    };
    const fill = (_, opening, name) => `${opening}\n\n${shown[name]}\n\n<!-- end -->`;
    await expectPage(
      'README.md',
      readProjectFile('README.md').replace(/(<!-- output: (\w+) -->)[^]*?<!-- end -->/g, fill),
    );
  });
});
