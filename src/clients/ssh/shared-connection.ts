// One login for all the scripts that run on a host under a lock, through OpenSSH's connection sharing.
import { randomBytes } from 'node:crypto';
import path from 'node:path';
import type { Context } from '../../system/context.js';
import { run } from '../../system/programs.js';
import type { Launcher } from './launcher.js';

/** macOS allows a socket's path 104 bytes, and ssh first makes it under a name that is 17 longer. */
const LONGEST_PATH = 86;

/**
 * The connection is a program under the lock's permit, so it is paused and ended like the scripts. A script that finds
 * it not yet open, gone or full logs in by itself.
 */
export class SharedConnection {
  private socket?: string;

  constructor(
    private readonly launcher: Launcher,
    private readonly context: Context,
  ) {}

  /** The options with which ssh uses it. The first call opens it, and so does the first after it has ended. */
  flags(): string[] {
    this.socket ??= this.open();
    return this.socket ? optionsFor(this.socket, 'no') : [];
  }

  private open(): string | undefined {
    const { program, args, folder } = this.launcher;
    const socket = path.join(folder, randomBytes(4).toString('hex'));
    // ssh on Windows cannot share a connection, and elsewhere it reads spaces, quotes and % in a path.
    if (!/^\/[\w./+-]+$/.test(socket) || socket.length > LONGEST_PATH) return undefined;
    void run(this.context, program, [...optionsFor(socket, 'yes'), '-N', ...args], { endsWithLock: true })
      .catch(() => undefined)
      .then(() => (this.socket = undefined));
    return socket;
  }
}

/** They stand before the user's config, which could send the connection into the background or make it hold ports. */
function optionsFor(socket: string, isMaster: 'yes' | 'no'): string[] {
  const options = [
    `ControlPath=${socket}`,
    `ControlMaster=${isMaster}`,
    'ControlPersist=no',
    'ClearAllForwardings=yes',
  ];
  return options.flatMap((option) => ['-o', option]);
}
