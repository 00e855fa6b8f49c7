import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import net from 'node:net';
import { userInfo } from 'node:os';
import { which } from '../../scripts/programs.js';
import { daemon, eventually, freePort, listen } from './servers.js';

export const SSH_PROGRAMS = ['ssh', 'sshd', 'ssh-keygen', 'unshare'];
export const USER = userInfo().username;

export function makeKey(space, name) {
  const file = space.path(`../${name}`);
  if (!existsSync(file)) execFileSync(which('ssh-keygen'), ['-q', '-t', 'ed25519', '-N', '', '-C', '', '-f', file]);
  return { file, public: space.read(`../${name}.pub`).trim() };
}

/** As root, sshd wants a user and an empty folder of its own. It gets both in mounts that only it sees. */
function asRoot(space) {
  if (process.getuid() !== 0) return ['env'];
  const users = `${readFileSync('/etc/passwd', 'utf8')}sshd:x:65533:65533::/var/empty:/bin/false\n`;
  if (!existsSync(space.path('../passwd'))) space.write({ '../passwd': users });
  const script =
    'mount -n --bind "$0" /etc/passwd && mount -n -t tmpfs -o mode=755 none /var && mkdir /var/empty && exec "$@"';
  return ['unshare', '--mount', 'sh', '-c', script, space.path('../passwd')];
}

/**
 * A real sshd on loopback. All hosts of a workspace see a folder of their own at one and the same path, `remote`,
 * which the test sees at `folder`. A proxy stands before it, which `cutAfter` bytes makes drop a connection.
 */
export async function startHost(space, name) {
  const [folder, remote] = [space.path(`../${name}`), space.path('../remote')];
  for (const each of [folder, remote]) mkdirSync(each, { recursive: true });
  const [hostKey, userKey, port] = [makeKey(space, `${name}-key`), makeKey(space, 'user-key'), await freePort()];
  // A mount in a namespace of its own gives each login its folder.
  const login = `#!/bin/sh
exec unshare --mount ${process.getuid() === 0 ? '' : '--map-root-user'} sh -c 'mount -n --bind "$1" "$2" && PATH="$3:$PATH" exec sh -c "$SSH_ORIGINAL_COMMAND"' - ${folder} ${remote} ${space.path('../remote-bin')}`;
  const settings = {
    ListenAddress: `127.0.0.1:${port}`,
    HostKey: hostKey.file,
    AuthorizedKeysFile: `${userKey.file}.pub`,
    ForceCommand: `echo Welcome; ${space.path(`../${name}-login`)}`,
    // The login shell finds none of the user's start-up files there.
    SetEnv: `HOME=${space.env.HOME}`,
    StrictModes: 'no',
    UsePAM: 'no',
    PasswordAuthentication: 'no',
    KexAlgorithms: 'curve25519-sha256',
    PidFile: 'none',
    // Every client is 127.0.0.1, and some tests fail to log in on purpose.
    PerSourcePenalties: 'no',
  };
  const config = Object.entries(settings).map((pair) => pair.join(' '));
  space.write({ [`../${name}-login`]: login, [`../${name}-config`]: config.join('\n') });
  const [program, ...args] = [...asRoot(space), which('sshd'), '-D', '-e', '-f', space.path(`../${name}-config`)];
  const server = daemon(program, args, space.path(`../${name}-log`));
  await eventually(() => space.read(`../${name}-log`).includes('Server listening'));

  const proxy = await listen(
    net.createServer({ noDelay: true }, (client) => {
      const upstream = net.connect({ port, host: '127.0.0.1', noDelay: true });
      const drop = () => [client, upstream].forEach((socket) => socket.destroy());
      let sent = 0;
      client.on('data', (chunk) => ((sent += chunk.length) > host.cutAfter() ? drop() : upstream.write(chunk)));
      upstream.pipe(client);
      client.on('error', drop).on('close', drop);
      upstream.on('error', drop);
    }),
  );
  const host = {
    folder,
    remote,
    port: proxy.port,
    address: `${USER}@127.0.0.1:${proxy.port}`,
    knownAs: `[127.0.0.1]:${proxy.port} ${hostKey.public}`,
    cutAfter: () => Infinity,
    stop: () => Promise.all([proxy.close(), server.stop()]),
  };
  return host;
}

/** Two hosts, and the options with which Waybill trusts them and logs in. */
export async function startHosts(space) {
  const hosts = [await startHost(space, 'one'), await startHost(space, 'two')];
  space.write({ '../known_hosts': hosts.map(({ knownAs }) => `${knownAs}\n`).join('') });
  const login = ['--ssh-key', space.path('../user-key'), '--known-hosts', space.path('../known_hosts')];
  return {
    hosts,
    login,
    named: hosts.flatMap(({ address }) => ['--host', address]),
    stop: () => Promise.all(hosts.map((each) => each.stop())),
  };
}
