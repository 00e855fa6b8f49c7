import { Machine } from '../../src/clients/ssh/machine.js';
import { machineLease } from '../../src/storage/lock/on-hosts.js';
import { Workspace } from '../support/workspace.js';

test("a machine's lock is not taken for free when it is renewed in the middle of a read", async () => {
  const space = new Workspace();
  const folder = space.path('lock');
  const leaseWith = (PATH) => {
    const context = { cwd: space.dir, env: { ...space.env, PATH }, signal: new AbortController().signal, emit() {} };
    return machineLease(Machine.at({ folder: space.dir }, undefined, context), folder);
  };
  const holders = [{ identity: 'a', holder: 'a deploy', seconds: 15, renewal: '1' }];
  expect(await leaseWith(space.env.PATH).write(holders)).toMatchObject({ version: '1', holders });

  // Another writer gets in after the files are listed and before the latest is read.
  space.write({
    'bin/cat': `#!/bin/sh\n[ "$1" != '${folder}/1' ] || mv "$1" '${folder}/2'\nPATH='${space.env.PATH}' exec cat "$@"\n`,
  });
  expect(await leaseWith(`${space.path('bin')}:${space.env.PATH}`).read()).toMatchObject({ version: '2', holders });
});
