import { cpSync, existsSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { ENTRY, ROOT } from '../../scripts/programs.js';
import { eventually } from '../support/servers.js';
import { readProjectFile } from '../support/project.js';
import { expectPage, onTerminal } from '../support/shown-output.js';
import { CLUSTER_PROGRAMS } from '../support/cluster/index.js';
import { clusterSuite } from '../support/stage.js';
import { isPresent, suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const PAGE = 'docs/tutorial.md';

/** What the tutorial needs of a clone, with the build under test as its dist/, and an npm prefix of its own. */
async function clone() {
  const space = new Workspace({}, { USER: 'you', npm_config_offline: 'true', npm_config_update_notifier: 'false' });
  for (const name of ['package.json', '.gitignore', 'examples/shop'])
    cpSync(path.join(ROOT, name), space.path(name), { recursive: true });
  cpSync(path.dirname(ENTRY), space.path('dist'), { recursive: true });
  symlinkSync(path.join(ROOT, 'scripts'), space.path('scripts'));
  space.env.npm_config_prefix = space.path('../global');
  space.env.PATH = [space.path('../global/bin'), space.env.PATH].join(path.delimiter);
  const origin = 'git remote add origin https://github.com/org/waybill';
  await space.exec('sh', ['-c', `git init -q && ${origin} && git add . && git commit -qm clone`]);
  return space;
}

/** A block that ends in "…" shows as many of the output's first lines as it has. */
function excerpt(output, shown) {
  const lines = shown.trimEnd().split('\n');
  return lines.at(-1) === '…' ? [...output.split('\n').slice(0, lines.length - 1), '…\n'].join('\n') : output;
}

/** Runs its commands, and returns the page with their output. `prefix` goes before the one that starts the cluster. */
async function follow(pods, prefix = '') {
  const space = await clone();
  let cluster;
  let last;
  const run = async (line) => {
    if (line !== 'npm run cluster') {
      last = await onTerminal(space, line);
      expect({ line, ...last }).toMatchObject({ code: line.startsWith('waybill deploy v2') ? 1 : 0 });
      return;
    }
    cluster = space.spawn('sh', ['-c', prefix + line], { detached: true });
    await eventually(() => /export KUBECONFIG=.*\n/.test(cluster.seen.stdout));
    expect(cluster.seen.stdout).toContain(`Its pods are ${pods}.`);
    space.env.KUBECONFIG = /export KUBECONFIG=(.*)/.exec(cluster.seen.stdout)[1];
  };

  const parts = [];
  try {
    for (const part of readProjectFile(PAGE).split(/(^```\w+\n[^]*?^```$)/m)) {
      const [, language, text] = /^```(\w+)\n([^]*)```$/.exec(part) ?? [];
      if (language === 'sh') for (const line of text.trim().split('\n')) await run(line);
      parts.push(language === 'text' ? `\`\`\`text\n${excerpt(last.screen, text)}\`\`\`` : part);
    }
  } finally {
    // Ctrl-C goes to the whole process group.
    if (cluster) process.kill(-cluster.child.pid, 'SIGINT');
    await cluster?.done;
  }
  expect(existsSync(space.env.KUBECONFIG)).toBe(false);
  return parts.join('');
}

const NEEDS = ['npm', 'git', 'script'];

clusterSuite('the tutorial', NEEDS, () => {
  test.concurrent('works as it is written, and shows what its commands print', async () => {
    await expectPage(PAGE, await follow('real containers'));
  });
});

suite('the tutorial without root', [...CLUSTER_PROGRAMS, ...NEEDS], () => {
  test.concurrent('has the same outcomes with simulated pods', async () => {
    const asUser = isPresent('root on Linux') ? 'unshare --map-user=1000 --map-group=1000 ' : '';
    expect(await follow('simulated', asUser)).toMatch(/^error: web: .* ImagePullBackOff[^]*: 2 healthy$/m);
  });
});
