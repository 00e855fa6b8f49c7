import { configMap } from '../support/objects.js';
import { Workspace } from '../support/workspace.js';

const newSpace = () => new Workspace({ 'k8s/a.yaml': configMap('a') });
const inShell = (space, args, ending) =>
  space.spawn('bash', ['-o', 'pipefail', '-c', `"$@" ${ending}`, '-', ...space.command(args)]).done;

test.concurrent.each(['inspect a.tgz --json', 'inspect a.tgz --objects', '--help'])(
  '"%s" fails if its result cannot be written',
  async (args) => {
    const space = newSpace();
    await space.ok('render k8s --to a.tgz');
    expect(await inShell(space, args, '>/dev/full')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^error: Cannot write the result to stdout: the disk is full/),
    });
  },
);

test.concurrent('a reader that closes the pipe early is no failure', async () => {
  expect(await inShell(newSpace(), '--help', '| true')).toMatchObject({ code: 0, stderr: '' });
});

test.concurrent.each([
  [
    'summary is a warning',
    'GITHUB_STEP_SUMMARY',
    0,
    /::warning ?::The job summary cannot be written: the disk is full/,
  ],
  ['output is an error', 'GITHUB_OUTPUT', 1, /::error ?::.* its outputs cannot be written: the disk is full/],
])('in the Action, an unwritable %s', async (_, variable, code, said) => {
  const result = await newSpace().action(
    { mode: 'render', source: 'k8s', to: 'a.tgz', 'no-cache': true },
    { [variable]: '/dev/full' },
  );
  expect(result).toMatchObject({ code, stdout: expect.stringMatching(said), stderr: '' });
});
