import path from 'node:path';
import { toPosix, warn, type Context } from '../../system/context.js';
import { badInput } from '../../system/errors.js';
import { readInput, statOf, writeTree } from '../../system/files.js';
import { keyText } from '../../system/files.js';
import { findProgram } from '../../system/programs.js';
import { registerSecret } from '../../system/redact.js';
import { decodeText } from '../../system/text.js';
import { describeHost, type Host } from './host.js';
import { timeUntil } from '../../system/time.js';
import type { WritePermit } from '../../system/write-permit.js';

export interface SshOptions {
  /** A path, or the text. */
  key?: string;
  knownHosts?: string;
}

/** How to start ssh for one host. */
export interface Launcher {
  program: string;
  /** They come before a command for the other side. */
  args: string[];
  /** Only this user can enter it. */
  folder: string;
}

/** These come first in the config, where ssh takes the first value that it finds, also for a bastion. */
const ALWAYS = [
  'BatchMode yes',
  'StrictHostKeyChecking yes',
  'NoHostAuthenticationForLocalhost no',
  'UpdateHostKeys no',
  // A connection that someone else has opened was checked by other rules.
  'ControlPath none',
  'ExitOnForwardFailure yes',
  'RequestTTY no',
  'RemoteCommand none',
  'ForwardAgent no',
  'LogLevel ERROR',
];

/** A host's own options win over these. */
const TIMEOUTS = ['ConnectTimeout 20', 'ServerAliveInterval 10', 'ServerAliveCountMax 3'];

/** Writes credentials into `folder`, and returns how to start the system's ssh for a host. */
export function sshLauncher(
  { key, knownHosts }: SshOptions,
  folder: string,
  context: Context,
): (host: Host) => Launcher {
  const program = findProgram(context.env, 'ssh');
  if (!program) throw badInput('A host is reached with ssh, which is not on PATH. Install OpenSSH.');
  const put = (name: string, text: string) => (writeTree(folder, [[name, text]]), path.join(folder, name));
  // ssh refuses a key that others may read, that has carriage returns or that lacks its last line break.
  const tidy = (text: string) => `${text.replace(/^[ \t]+|[ \t\r]+$/gm, '').trim()}\n`;
  const keyContent = key && keyText([key], '--ssh-key', context);
  if (keyContent) registerSecret(keyContent);
  const ownKey = keyContent && put('key', tidy(keyContent));
  const hostKeys = knownHosts && put('known_hosts', tidy(knownHostsText(knownHosts, context)));
  const trust = hostKeys ? [`UserKnownHostsFile ${quoted(hostKeys)}`, 'GlobalKnownHostsFile none'] : [];

  let configs = 0;
  return (host) => {
    const { address, user, port, bastion } = host;
    const identities = [ownKey, host.keyFile, bastion?.keyFile].flatMap((file) =>
      file ? `IdentityFile ${quoted(file)}` : [],
    );
    const lines = [
      ...ALWAYS,
      ...TIMEOUTS,
      ...trust,
      ...identities,
      ...(ownKey ? ['IdentitiesOnly yes'] : []),
      `Include ${host.configFile ? quoted(host.configFile) : '~/.ssh/config /etc/ssh/ssh_config'}`,
    ];
    const jump = bastion ? ['-J', `${bastion.user ? `${bastion.user}@` : ''}${describeHost(bastion)}`] : [];
    const login = [...(user ? ['-l', user] : []), ...(port ? ['-p', String(port)] : [])];
    const fixed = [...ALWAYS, ...trust];
    const options = Object.entries(host.options ?? {}).flatMap(([name, value]) => {
      const setting = fixed.find((line) => line.toLowerCase().startsWith(`${name.toLowerCase()} `));
      if (!setting) return ['-o', `${name}=${value}`];
      if (setting.toLowerCase() !== `${name} ${value}`.toLowerCase())
        warn(
          context,
          `The ssh option ${name} of ${describeHost(host)} is not used, because Waybill sets it itself. ${/HostKey|KnownHosts/i.test(name) ? "Give the hosts' keys with --known-hosts." : 'Remove it.'}`,
        );
      return [];
    });
    const config = put(`config-${configs++}`, lines.join('\n'));
    return { program, args: ['-F', config, ...options, ...jump, ...login, address], folder };
  };
}

function knownHostsText(given: string, context: Context): string {
  const file = path.resolve(context.cwd, given);
  if (!given.includes('\n') && statOf(file)) return decodeText(readInput(context, file));
  if (/ AAAA/.test(given)) return given;
  throw badInput('--known-hosts is neither an existing file nor lines of a known_hosts file.');
}

function quoted(file: string): string {
  if (/["\n]|\$\{/.test(file)) throw badInput(`ssh cannot be given the path ${file}. Move the file.`);
  return `"${toPosix(file).replaceAll('%', '%%')}"`;
}

/** The companion counts whole seconds, of which the first may be short. */
export const heartbeatOf = (permit: WritePermit) => String(Math.ceil(timeUntil(permit.deadline) / 1000) + 1);

const DESCENDANTS = `{ parent[$1] = $2 } END { for (pid in parent) for (up = pid; up > 1; up = parent[up]) if (up == root) print pid }`;

/** Where the host has setsid the command leads a process group, which also holds the children that lost their parent. */
const KILL = `kill -s KILL -- "-$command" "$command" $(ps -A -o pid= -o ppid= | awk -v root="$command" '${DESCENDANTS}')`;

/** Runs the script in `$1` with the other arguments. */
export const WITH_LIFELINE = `
script=$1
shift
exec 3<&0
$(command -v setsid || :) sh -euc "$script" sh "$@" </dev/null 3<&- &
command=$!
{ (cat <&3; echo 0) & while sleep 1; do echo tick; done; } 2>/dev/null | {
  left=10
  while [ "$left" -gt 0 ] && read -r line; do
    if [ "$line" = tick ]; then left=$((left - 1)); else left=$line; fi
  done
  ${KILL}
} >/dev/null 2>&1 &
companion=$!
status=0
wait "$command" || status=$?
kill -s KILL "$companion" 2>/dev/null || :
exit "$status"`;
