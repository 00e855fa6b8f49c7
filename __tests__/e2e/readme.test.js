// Makes the README's status and the guide's pull request comment. "RECORD=1 npm test -- readme" writes them in.
import { cpSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/programs.js';
import { startRealCluster } from '../support/cluster/node/index.js';
import { startGitHub } from '../support/github-api.js';
import { readProjectFile } from '../support/project.js';
import { expectPage, onTerminal } from '../support/shown-output.js';
import { clusterSuite } from '../support/stage.js';
import { Workspace } from '../support/workspace.js';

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

  test('shows a real status, and the guide a real comment', async () => {
    const space = new Workspace({}, { KUBECONFIG: cluster.kubeconfig, USER: 'you' });
    cpSync(path.join(ROOT, 'examples/shop'), space.dir, { recursive: true });
    await space.ok('run --stable-for 0s --profile production --image nginx=ghcr.io/org/web:1.4.0');

    await space.ok('render --image nginx=ghcr.io/org/web:1.4.1');
    const comment = await commentFor(space, 'shop.waybill.tgz');
    await space.ok('deploy shop.waybill.tgz --profile staging --stable-for 0s');
    await space.ok('freeze shop -n shop --app cache --reason Sale');
    const status = await onTerminal(space, space.command('status shop').join(' '));

    const shown = {
      comment: comment.replace(/^<!--.*\n/, '').replace(/^/gm, '> '),
      status: `\`\`\`text\n$ waybill status shop\n${status.screen}\`\`\``,
    };
    const fill = (_, opening, name) => `${opening}\n\n${shown[name]}\n\n<!-- end -->`;
    for (const page of ['README.md', 'docs/guides/previews.md'])
      await expectPage(page, readProjectFile(page).replace(/(<!-- output: (\w+) -->)[^]*?<!-- end -->/g, fill));
  });
});
