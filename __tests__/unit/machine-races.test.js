// Another command gets in between two steps of a script that reads a machine's lock or ledger.
import { Machine } from '../../src/clients/ssh/machine.js';
import { READ } from '../../src/storage/hosts/home.js';
import { machineLease } from '../../src/storage/lock/on-hosts.js';
import { Workspace } from '../support/workspace.js';

/** This machine, with scripts that run just before and after a file is read. */
function machineIn(space, file, { before = ':', after = ':' } = {}) {
  const around = (script) => `[ "$1" != '${space.path(file)}' ] || { ${script}; }`;
  const lines = [`PATH='${space.env.PATH}'`, around(before), 'cat "$@"', 'code=$?', around(after), 'exit $code'];
  space.write({ 'bin/cat': `#!/bin/sh\n${lines.join('\n')}\n` });
  const env = { ...space.env, PATH: `${space.path('bin')}:${space.env.PATH}` };
  const context = { cwd: space.dir, env, signal: new AbortController().signal, emit() {} };
  return Machine.at({ folder: space.dir }, undefined, context);
}

describe("a machine's lock", () => {
  const holders = [{ identity: 'a', holder: 'a deploy', seconds: 15, renewal: '1' }];
  const stale = JSON.stringify([{ ...holders[0], identity: 'b' }]);

  test.each([
    ['is not taken for free when it is renewed', 'mv lock/1 lock/2'],
    ['is not read from a write that came too late', `mv lock/1 lock/2; echo '${stale}' >lock/1`],
  ])('%s in the middle of a read', async (_, before) => {
    const space = new Workspace();
    expect(await machineLease(machineIn(space, 'lock/1'), space.path('lock')).write(holders)).toEqual({
      version: '1',
      holders,
    });
    const lease = machineLease(machineIn(space, 'lock/1', { before }), space.path('lock'));
    expect(await lease.read()).toEqual({ version: '2', holders });
  });
});

describe("a file of a release's home", () => {
  const read = async (space, scripts) =>
    (await machineIn(space, 'ledger.json', scripts).sh(READ, [space.path('ledger.json')])).toString();

  test('that is first written during a read is not there yet', async () => {
    expect(await read(new Workspace(), { after: 'echo {} >"$1"' })).toBe('');
  });

  test('that is deleted during a read is gone', async () => {
    expect(await read(new Workspace({ 'ledger.json': '{}' }), { before: 'rm "$1"' })).toBe('');
  });

  test('that cannot be read is an error, which says why', async () => {
    await expect(read(new Workspace({ 'ledger.json/inner': '' }))).rejects.toThrow(/Is a directory/);
  });
});
