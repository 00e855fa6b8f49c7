import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { which } from '../../scripts/programs.js';
import { filesBundle as bundle } from '../support/files-bundle.js';
import { configMap, plainApp } from '../support/objects.js';
import { tracer } from '../support/processes.js';
import { eventually } from '../support/servers.js';
import { makeKey, SSH_PROGRAMS, startHosts } from '../support/sshd.js';
import { suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const web = (text, more) => ({ web: { files: { 'web.conf': text }, ...more } });
const current = (folder, file = 'web.conf') => readFileSync(`${folder}/web/current/${file}`, 'utf8');
const stops = [];
afterAll(() => Promise.all(stops.map((stop) => stop())));

const TARGETS = {
  'a local folder': async (space) => ({ folders: [space.path('../srv')], to: ['--target-dir', '../srv'] }),
  async 'two hosts'(space) {
    const { hosts, login, named, stop } = await startHosts(space);
    stops.push(stop);
    const name = "it's $(here) `too`";
    const to = ['--target-dir', `${hosts[0].remote}/${name}`, ...named, ...login];
    return { hosts, folders: hosts.map(({ folder }) => `${folder}/${name}`), to };
  },
};

for (const [name, start] of Object.entries(TARGETS)) {
  suite(`the files deployer, with ${name}`, SSH_PROGRAMS, () => {
    test.concurrent('deploys, compares, repairs, rolls back without the bundle and deletes', async () => {
      const space = new Workspace();
      const { folders, to } = await start(space);
      const odd = "sub/$(touch pwned) it's.conf";
      const v1 = await bundle(space, {
        web: { files: { 'web.conf': 'one\n', [odd]: 'odd' } },
        extra: { files: { a: 'a' } },
      });
      expect((await space.ok(['deploy', v1, ...to])).counts.created).toBe(3 * folders.length);
      expect((await space.ok(['deploy', v1, ...to])).apps.map(({ outcome }) => outcome)).toEqual([
        'unchanged',
        'unchanged',
      ]);
      for (const folder of folders)
        expect([current(folder, odd), readlinkSync(`${folder}/web/current`)]).toEqual(['odd', 'revisions/1']);

      const v2 = await bundle(space, web('two\n'));
      expect(await space.run(['diff', v2, '--exit-code', ...to])).toMatchObject({
        code: 3,
        stdout: expect.stringMatching(/-one\n\+two/),
      });
      expect((await space.ok(['diff', v2, '--against', v1])).counts).toMatchObject({ updated: 1, pruned: 2 });
      await space.ok(['deploy', v2, ...to]);
      writeFileSync(`${folders.at(-1)}/web/current/web.conf`, 'edited');
      expect((await space.ok(['deploy', v2, ...to])).counts.updated).toBe(1);
      for (const folder of folders) {
        expect([current(folder), readdirSync(`${folder}/web/current`), existsSync(`${folder}/extra`)]).toEqual([
          'two\n',
          ['web.conf'],
          false,
        ]);
      }

      for (const file of [v1, v2]) rmSync(space.path(file));
      expect(await space.ok(['rollback', 'shop', ...to])).toMatchObject({ revision: 5, restores: 1 });
      expect(folders.map((folder) => current(folder))).toEqual(folders.map(() => 'one\n'));
      expect((await space.ok(['history', 'shop', ...to])).revisions).toHaveLength(5);
      await space.ok(['delete', 'shop', ...to]);
      for (const folder of folders) expect(readdirSync(folder)).toEqual(['.waybill']);
      expect(await space.fails(2, ['history', 'shop', ...to])).toMatch(/There is no release "shop"/);
      expect(space.list('../tmp')).toEqual([]);
    });

    test.concurrent(
      'runs commands only when allowed, stops at the first failure, and can roll back from it',
      async () => {
        const space = new Workspace();
        const { folders, to } = await start(space);
        const commands = {
          before: [{ run: ['sh', '-c', 'echo "before $WAYBILL_APP $1" >>../../log', '-', '$(literal)'] }],
          after: [{ run: ['grep', '-q', 'good', 'web.conf'] }, { run: ['false'], os: ['windows'] }],
        };
        const good = await bundle(space, web('good', commands));
        expect(await space.fails(4, ['deploy', good, ...to])).toMatch(/--allow-commands:\n.*web: sh -c/);
        expect(folders.filter(existsSync)).toEqual([]);
        const allowed = [...to, '--allow-commands'];
        await space.ok(['deploy', good, ...allowed]);
        expect(readFileSync(`${folders[0]}/web/log`, 'utf8')).toBe('before web $(literal)\n');

        const bad = await bundle(space, web('bad', commands));
        expect(await space.fails(1, ['deploy', bad, ...allowed])).toMatch(/The after command grep on .* failed/);
        expect(folders.map((folder) => current(folder))).toEqual(['bad', 'good'].slice(0, folders.length));
        await space.fails(1, ['deploy', bad, '--rollback-on-failure', ...allowed]);
        expect(folders.map((folder) => current(folder))).toEqual(folders.map(() => 'good'));
      },
    );

    test.concurrent('waits for the lock, and takes over that of a killed deploy', async () => {
      const space = new Workspace();
      const { folders, to } = await start(space);
      const hold = { before: [{ run: ['sh', '-c', 'touch ../../held; while [ -e ../../held ]; do sleep 0.1; done'] }] };
      const [slow, next] = [await bundle(space, web('slow', hold)), await bundle(space, web('next'))];
      const first = space.startProcess(['deploy', slow, '--allow-commands', '--lock-ttl', '6s', ...to]);
      await eventually(() => existsSync(`${folders[0]}/web/held`));
      expect(await space.fails(1, ['deploy', next, '--lock-timeout', '1s', ...to])).toMatch(/still locked by tester/);
      first.child.kill('SIGKILL');
      await eventually(() => first.child.signalCode);
      const taking = await space.run(['deploy', next, ...to]);
      rmSync(`${folders[0]}/web/held`);
      expect(taking).toMatchObject({ code: 0, stderr: expect.stringContaining('has expired') });
      expect((await space.ok(['history', 'shop', ...to])).revisions.map(({ outcome }) => outcome)).toEqual([
        'interrupted',
        'succeeded',
      ]);
    });
  });
}

suite('the files deployer', SSH_PROGRAMS, () => {
  test.concurrent('a connection cut in mid-copy leaves the host as it was, and the next deploy converges', async () => {
    const space = new Workspace();
    const { hosts, folders, to } = await TARGETS['two hosts'](space);
    await space.ok(['deploy', await bundle(space, web('one')), ...to]);
    // It packs small enough for the ledger's copy to pass, and the files themselves do not.
    const text = 'two\n'.repeat(200_000);
    const large = await bundle(space, web(text));
    hosts[1].cutAfter = () => 400_000;
    expect(await space.fails(1, ['deploy', large, ...to])).toMatch(/The connection to 127.0.0.1:\d+ failed/);
    await eventually(() => readdirSync(`${folders[1]}/web/revisions`).join() === '1');
    expect(current(folders[1])).toBe('one');
    hosts[1].cutAfter = () => Infinity;
    await space.ok(['deploy', large, ...to]);
    expect(folders.map((folder) => current(folder) === text)).toEqual([true, true]);
  });

  test.concurrent('a changed or unknown host key stops the deploy before any file is written', async () => {
    const space = new Workspace();
    const { hosts, folders, to } = await TARGETS['two hosts'](space);
    const ref = await bundle(space, web('one'));
    space.write({
      '../known_hosts': `${hosts[0].knownAs}\n[127.0.0.1]:${hosts[1].port} ${makeKey(space, 'other').public}\n`,
    });
    expect(await space.fails(1, ['deploy', ref, ...to])).toMatch(
      `The host key of 127.0.0.1:${hosts[1].port}, or of its bastion, has changed`,
    );
    space.write({ '../known_hosts': hosts[0].knownAs });
    expect(await space.fails(1, ['deploy', ref, ...to])).toMatch(/is not known/);
    expect(folders.filter((folder) => existsSync(`${folder}/web`))).toEqual([]);
  });

  test.concurrent('does not log in for each step, and leaves no ssh running', async () => {
    const space = new Workspace();
    const { to } = await TARGETS['two hosts'](space);
    const apps = Array.from({ length: 10 }, (_, n) => [`app-${n}`, { files: { 'a.conf': String(n) } }]);
    const { env, find } = tracer();
    await space.ok(['deploy', await bundle(space, Object.fromEntries(apps)), ...to], { env });
    // Each app takes four steps. The locks have logins of their own.
    expect(space.read('../one-log').match(/Accepted publickey/g).length).toBeLessThan(3 * apps.length);
    await eventually(() => find().length === 0);
  });

  test.concurrent("puts no name or path on ssh's command line", async () => {
    const space = new Workspace({ '../bin/ssh': `#!/bin/sh\necho "$@" >>"$RECORD_TO"\nexec ${which('ssh')} "$@"\n` });
    const { to } = await TARGETS['two hosts'](space);
    const env = { PATH: `${space.path('../bin')}:${space.env.PATH}`, RECORD_TO: space.path('../arguments') };
    await space.ok(['deploy', await bundle(space, { 'my-app': { files: { 'my-file': 'a' } } }), ...to], { env });
    expect(space.read('../arguments')).toContain('127.0.0.1');
    expect(space.read('../arguments')).not.toMatch(/my-app|my-file|\(here\)/);
  });

  test.concurrent('the Action takes the key and the host keys as text, and keeps secret files private', async () => {
    const space = new Workspace();
    const { hosts } = await TARGETS['two hosts'](space);
    const secrets = { include: ['web.conf'] };
    const inputs = {
      hosts: hosts[0].address,
      'target-dir': hosts[0].remote,
      'ssh-key': space.read('../user-key').replaceAll('\n', '\r\n'),
      'known-hosts': hosts[0].knownAs,
    };
    expect(
      (await space.action({ mode: 'deploy', bundle: await bundle(space, web('canary-one'), { secrets }), ...inputs }))
        .code,
    ).toBe(0);
    expect(statSync(`${hosts[0].folder}/web/current/web.conf`).mode & 0o777).toBe(0o600);
    const { output, summary, outputs } = await space.action({
      mode: 'diff',
      bundle: await bundle(space, web('public')),
      ...inputs,
    });
    expect(outputs.updated).toBe('1');
    expect(output + summary).not.toContain('canary');
  });

  test.concurrent('uses sudo only where the folder is not writable', async () => {
    const space = new Workspace({ '../srv/.keep': '' });
    const args = space.command(['deploy', await bundle(space, web('one')), '--target-dir', '../srv']);
    // In a user namespace even root is bound by a folder's mode.
    const deploy = () =>
      space.spawn('unshare', ['--user', ...args], { env: { PATH: `${space.path('../bin')}:${space.env.PATH}` } }).done;
    chmodSync(space.path('../srv'), 0o555);
    space.write({ '../bin/sudo': '#!/bin/sh\necho "sudo: a password is required" >&2; exit 1' });
    expect(await deploy()).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('has no sudo without a password'),
    });
    space.write({ '../bin/sudo': '#!/bin/sh\nchmod u+w ../srv; echo "$1 $2" >../asked; shift; exec "$@"' });
    expect([(await deploy()).code, current(space.path('../srv')), space.read('../asked')]).toEqual([
      0,
      'one',
      '-n sh\n',
    ]);
    rmSync(space.path('../asked'));
    expect([(await deploy()).code, existsSync(space.path('../asked'))]).toEqual([0, false]);
  });

  test.concurrent('leaves alone what is not its own, and says when files and a cluster are mixed up', async () => {
    const space = new Workspace({ '../srv/web/current/web.conf': 'theirs', 'k8s.yaml': configMap('a') });
    const ref = await bundle(space, web('ours'));
    expect(await space.fails(1, ['deploy', ref, '--target-dir', '../srv', '--adopt'])).toMatch(
      /that Waybill did not make/,
    );
    expect(current(space.path('../srv'))).toBe('theirs');
    expect(await space.fails(2, ['deploy', ref])).toMatch(/--target-dir/);
    expect(await space.fails(2, ['deploy', ref, '--target-dir', '/srv', '--host=-oProxyCommand=x'])).toMatch(
      /is not a host/,
    );
    await expect(
      bundle(space, { ...web('ours'), other: plainApp('k8s.yaml', { deploy: { apply: {} } }) }),
    ).rejects.toThrow(/a profile of its own/);
  });
});
