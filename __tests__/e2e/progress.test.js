import { deployment, hookJob } from '../support/objects.js';
import { clusterSuite, Stage } from '../support/stage.js';

const appOf = (name, more) => ({
  hooks: 'run',
  objects: [deployment(name), hookJob(`${name}-migrate`, 'before', 'task:1', { log: `migrating ${name}` })],
  ...more,
});

clusterSuite('the progress of a deploy', ['script'], () => {
  test.concurrent("is redrawn in a terminal, with each app's time left", async () => {
    const stage = new Stage();
    stage.stableFor = '3s';
    const bundle = await stage.bundle({ cache: appOf('cache'), web: appOf('web', { needs: ['cache'] }) });
    const line = stage.command(['deploy', bundle]).join(' ');
    const env = { TERM: 'xterm', NO_COLOR: '1', SHELL: '/bin/sh' };
    const { code, stdout } = await stage.spawn('script', ['-qec', line, '/dev/null'], { env }).done;
    expect(code).toBe(0);
    expect(stdout).toMatch(/… cache \([45]m\w* left\): .*\s+… web: waiting for cache/);
    expect(stdout).toMatch(/… web \([123]s left\): 1 of 1 ready/);
  });

  test.concurrent('is a folded group for each app in the Action', async () => {
    const stage = new Stage();
    const bundle = await stage.bundle({ cache: appOf('cache'), web: appOf('web') });
    const { code, stdout } = await stage.action({ mode: 'deploy', bundle, 'stable-for': '0s' });
    const groups = [...stdout.matchAll(/^::group::(\w+): .*\n([^]*?)^::endgroup::$/gm)];
    const logOf = (app) =>
      groups.flatMap(([, name, text]) => (name === app ? (text.match(/migrating \w+/g) ?? []) : []));
    expect([code, logOf('cache'), logOf('web')]).toEqual([0, ['migrating cache'], ['migrating web']]);
    expect(stdout).toMatch(/^::group::web: deployed after /m);
  });
});
