import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { eventually } from '../support/servers.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

/** What is typed before a Tab, and the line that the shell makes of it. */
const CASES = [
  ['depl', 'deploy'],
  ['deploy sho', 'deploy shop.waybill.tgz'],
  ['deploy shop.waybill.tgz --rollback-on', 'deploy shop.waybill.tgz --rollback-on-failure'],
  ['deploy --prune-kind Cus', 'deploy --prune-kind CustomResourceDefinition'],
  ['deploy --prune-kind=Name', 'deploy --prune-kind=Namespace'],
  ['render --values pro', 'render --values production.yaml'],
  // A folder that is named like a command does not change which options are offered.
  ['render deploy --stri', 'render deploy --strict'],
  ['render deploy --rollback-on', 'render deploy --rollback-on'],
  // Neither a profile nor a release is a file.
  ['deploy --profile pro', 'deploy --profile pro'],
  ['status sho', 'status sho'],
  ['completion z', 'completion zsh'],
];

async function withScript(shell) {
  const space = new Workspace({
    'shop.waybill.tgz': '',
    'production.yaml': '',
    '../bin/waybill': '#!/bin/sh\necho "$*" >>"$HOME/lines"\n',
    '../home/lines': '',
  });
  space.env.PATH = [space.path('../bin'), space.env.PATH].join(path.delimiter);
  return space.write({ '../home/script': (await space.run(['completion', shell])).stdout });
}

/** Types each case into an interactive shell on a terminal, and returns the arguments that `waybill` got. */
async function typeInto(space, command) {
  const env = { ...space.env, TERM: 'xterm' };
  const shell = spawn('script', ['-qec', command, '/dev/null'], { cwd: space.dir, env });
  const closed = once(shell, 'close');
  let screen = '';
  shell.stdout.on('data', (text) => (screen += text));
  try {
    for (const [index, [typed]] of CASES.entries()) {
      // A Tab that is typed before the prompt would not reach the line editor.
      await eventually(() => screen.includes(`ready ${index}>`));
      shell.stdin.write(`waybill ${typed}\t; PS1="ready $((${index} + 1))> "\n`);
    }
    await eventually(() => screen.includes(`ready ${CASES.length}>`));
  } finally {
    shell.stdin.end('exit\n');
    await closed;
  }
  return space.read('../home/lines').trimEnd().split('\n');
}

const COMPLETED = CASES.map(([, line]) => line);

suite('in bash', ['bash', 'script'], () => {
  test('Tab completes commands, options, their values and files', async () => {
    const space = (await withScript('bash')).write({ '../home/rc': 'eval "$(cat ~/script)"\nPS1="ready 0> "\n' });
    expect(await typeInto(space, 'bash --noprofile --rcfile ~/rc -i')).toEqual(COMPLETED);
  });
});

suite('in zsh', ['zsh', 'script'], () => {
  test.each([
    ['evaluated', 'compinit -u\neval "$(cat ~/script)"'],
    ['in fpath', 'mkdir ~/functions\ncp ~/script ~/functions/_waybill\nfpath+=(~/functions)\ncompinit -u'],
  ])('Tab completes the same with the script %s', async (_, setup) => {
    const space = await withScript('zsh');
    space.write({ '../home/.zshrc': `autoload -U compinit\n${setup}\nPS1="ready 0> "\n` });
    expect(await typeInto(space, 'zsh --no-globalrcs -i')).toEqual(COMPLETED);
  });
});

suite('in fish', ['fish'], () => {
  test('the same completions are offered', async () => {
    const space = await withScript('fish');
    const complete = async ([typed]) => {
      const offered = await space.exec('fish', ['-c', `source ~/script; complete -C 'waybill ${typed}'`]);
      const words = offered.split('\n').flatMap((line) => line.split('\t')[0] || []);
      return words.length > 0 ? typed.replace(/\S+$/, words.join('|')) : typed;
    };
    expect(await Promise.all(CASES.map(complete))).toEqual(COMPLETED);
  });
});

test.each([[[]], [['powershell']]])('completion for %j names the shells that there are', async (args) => {
  expect(await new Workspace().fails(2, ['completion', ...args])).toMatch(/one of bash, zsh and fish/);
});
