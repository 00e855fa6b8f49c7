import pLimit from 'p-limit';
import { groupBy, once } from '../../system/collections.js';
import type { Context } from '../../system/context.js';
import { badInput, failure, type WaybillError } from '../../system/errors.js';
import { programError, run, type RunOptions, type RunResult } from '../../system/programs.js';
import { describeHost, type Host } from './host.js';
import { sshLauncher, type Launcher, type SshOptions } from './launcher.js';
import { heartbeatOf, WITH_LIFELINE } from './launcher.js';
import { SharedConnection } from './shared-connection.js';

/** A folder on a host or, without one, on this machine. */
export interface Destination {
  host?: Host;
  folder: string;
}

export interface ScriptOptions extends Pick<RunOptions, 'showAs' | 'timeout' | 'answer'> {
  input?: Uint8Array;
  /** It is about the lock itself or the way to the API, and waits neither for a turn nor for the lock. */
  urgent?: boolean;
  /** Names the script in an error. */
  what?: string;
  /** It runs for long and reads no input. It is ended where it runs, if we or our lock are gone. */
  hasLifeline?: boolean;
  /** More options for ssh. */
  sshFlags?: string[];
}

/**
 * The only text that a login shell ever parses, and the same in every shell. The script and its arguments follow as
 * the first line of stdin.
 */
const BOOTSTRAP = 'IFS= read -r line && eval "$(printf %b "$line")"';
/** Stands before a script's own output, because a login may print a greeting. */
const START = 'waybill-output\n';
/** sshd drops connections beyond ten that have not logged in yet. */
const CONCURRENT = 4;

/** Stores stdin in a file, and fails unless all of it came: a connection that is cut just looks like its end. */
export const RECEIVE = `receive() { cat >"$1"; [ "$(($(wc -c <"$1")))" = "$2" ] || { rm -f "$1"; echo 'The copy was cut short.' >&2; exit 1; }; }`;

const NEEDS_SUDO = `
folder=$1
while [ ! -e "$folder" ]; do folder=$(dirname "$folder"); done
[ -w "$folder" ] || echo sudo`;

interface Shared {
  launcher?: Launcher;
  limit: ReturnType<typeof pLimit>;
  needsSudo?: Promise<boolean>;
}

/** A POSIX shell on a host or on this machine, with the rights to write one folder. */
export class Machine {
  private constructor(
    readonly name: string,
    readonly folder: string,
    private readonly shared: Shared,
    private readonly context: Context,
    private readonly guard?: () => Promise<void>,
    private readonly connection?: SharedConnection,
  ) {}

  static at({ host, folder }: Destination, launcher: Launcher | undefined, context: Context): Machine {
    return new Machine(
      host ? describeHost(host) : 'this machine',
      folder,
      { launcher, limit: pLimit(CONCURRENT) },
      context,
    );
  }

  get isRemote(): boolean {
    return this.shared.launcher !== undefined;
  }

  /** The same machine with another signal and permit, and a guard that may refuse each script. */
  with({ signal, permit, guard }: Pick<Context, 'signal' | 'permit'> & { guard?: () => Promise<void> }): Machine {
    return new Machine(this.name, this.folder, this.shared, { ...this.context, signal, permit }, guard);
  }

  /** The same machine with one login for all its scripts. It needs a permit, with whose lock the connection ends. */
  sharingConnection(): Machine {
    const { shared, context } = this;
    const connection = shared.launcher && new SharedConnection(shared.launcher, context);
    return new Machine(this.name, this.folder, shared, context, this.guard, connection);
  }

  /** Runs a script, which has to succeed, and returns its output. The arguments are data to it. */
  async sh(script: string, args: string[], options: ScriptOptions = {}): Promise<Buffer> {
    const { shared } = this;
    shared.needsSudo ??= this.start(NEEDS_SUDO, [this.folder], false, {}).then((said) => said.length > 0);
    const sudo = await shared.needsSudo;
    if (options.urgent) return this.start(script, args, sudo, options);
    return shared.limit(async () => (await this.guard?.(), this.start(script, args, sudo, options)));
  }

  private async start(script: string, args: string[], sudo: boolean, options: ScriptOptions): Promise<Buffer> {
    const { input = Buffer.alloc(0), what = 'A script', sshFlags = [], showAs } = options;
    // Our own signals reach neither another host nor another user's processes.
    const permit = options.hasLifeline && (this.isRemote || sudo) ? this.context.permit : undefined;
    const words = (permit ? [script, ...args] : args).map((arg) => `'${arg.replaceAll("'", `'\\''`)}'`);
    const whole = `set -eu; umask 022; set -- ${words.join(' ')}; ${showAs ? '' : `printf '${START}'`}\n${permit ? WITH_LIFELINE : script}`;
    const line = whole.replaceAll('\\', '\\\\').replaceAll('\n', '\\n');
    const shell = [...(sudo ? ['sudo', '-n'] : []), 'sh', '-c'];
    const { launcher } = this.shared;
    // A lifeline depends on the end of its own connection.
    const sharing = (options.urgent ?? options.hasLifeline) ? [] : (this.connection?.flags() ?? []);
    const [program = '', ...rest] = launcher
      ? [launcher.program, ...sharing, ...sshFlags, ...launcher.args, `${shell.join(' ')} '${BOOTSTRAP}'`]
      : [...shell, BOOTSTRAP];
    const context = options.urgent ? { ...this.context, permit: undefined } : this.context;
    const result = await run(context, program, rest, {
      ...options,
      heartbeat: permit && (() => heartbeatOf(permit)),
      input: Buffer.concat([Buffer.from(`${line}\n`), input]),
    });
    if (result.code !== 0) throw this.errorFor(result, what);
    return result.stdout.subarray(result.stdout.indexOf(START) + START.length);
  }

  private errorFor(result: RunResult, what: string): WaybillError {
    const { name, folder } = this;
    const said = result.stderr;
    if (/IDENTIFICATION HAS CHANGED/.test(said)) {
      return failure(
        'ssh-failed',
        `The host key of ${name}, or of its bastion, has changed. Find out why before you update --known-hosts.`,
      );
    }
    if (/Host key verification failed/.test(said)) {
      return failure(
        'ssh-failed',
        `The host key of ${name}, or of its bastion, is not known. Check it, and give it with --known-hosts.`,
      );
    }
    if (/Permission denied \(/.test(said))
      return failure('ssh-failed', `${name} does not accept the SSH key. Check the user and --ssh-key.`);
    if (/^sudo: |sudo: (command )?not found/m.test(said)) {
      return failure(
        'ssh-failed',
        `The user may not write ${folder} on ${name}, and has no sudo without a password. Give it one of the two.`,
      );
    }
    if (this.isRemote && result.code === 255)
      return failure('ssh-failed', `The connection to ${name} failed: ${said || 'it was closed'}`);
    return programError(`${what} on ${name}`, result);
  }
}

/** A shell on each machine. Keys are written to `folder`, which has to be private. */
export function machinesAt(destinations: Destination[], ssh: SshOptions, folder: string, context: Context): Machine[] {
  const launcher = once(() => sshLauncher(ssh, folder, context));
  const machines = destinations.map((each) => Machine.at(each, each.host && launcher()(each.host), context));
  const twice = [...groupBy(machines, ({ name }) => name).values()].find((group) => group.length > 1);
  if (twice) throw badInput(`The host ${twice[0].name} is given twice. Remove one.`);
  return machines;
}
