import { deployment } from '../support/objects.js';
import { clusterSuite, Stage } from '../support/stage.js';

clusterSuite('progress', ['script'], () => {
  /** Deploys a slow pod, on a pseudo-terminal or into a pipe. */
  async function deploy(onTerminal, env) {
    const stage = new Stage({}, { TERM: 'xterm', ...env });
    const args = ['deploy', await stage.bundle([deployment('web', 'web:slow')])];
    return onTerminal
      ? stage.exec('script', ['-qec', stage.command(args).join(' '), '/dev/null'])
      : (await stage.run(args)).output;
  }

  test.concurrent.each([
    ['on a terminal is redrawn, in colour', true, {}, [true, true]],
    ['with NO_COLOR is redrawn, without colour', true, { NO_COLOR: '1' }, [true, false]],
    ['in a pipe is plain lines', false, {}, [false, false]],
  ])('%s', async (_, onTerminal, env, expected) => {
    const output = await deploy(onTerminal, env);
    expect(output).toMatch(onTerminal && expected[0] ? /web \(\w+ left\): 0 of 1 ready/ : /web: 0 of 1 ready/);
    expect([output.includes('\x1b[1F'), output.includes('\x1b[32m')]).toEqual(expected);
  });
});
