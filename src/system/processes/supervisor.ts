// Starts programs so that neither they nor their children outlive Waybill, or write once its lock can have expired.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { isatty } from 'node:tty';
import type { Environment } from '../context.js';
import type { WritePermit } from '../write-permit.js';
import { batchCommand, isBatchFile } from './batch.js';
import { WATCHDOG_ARGUMENT, type Order, type Watched } from './protocol.js';
import { MARKS_VARIABLE, ownStart } from './table.js';
import { killTrees, membersOf, runStopCommands, signalTrees } from './tree.js';

export interface Supervision {
  /** The program is paused while this has run out. */
  permit?: WritePermit;
  /** What it leaves running is killed with `endPrograms`. Otherwise that stays, as an agent or a service should. */
  endsWithLock?: boolean;
  /** It only answers a question. The watchdog takes longer to start than that, and is started only if it hangs. */
  isBrief?: boolean;
  /** A command that ends what no signal reaches, such as a container. */
  stopWith?: string[];
}

export interface Supervised {
  child: ChildProcessWithoutNullStreams;
  /** Ends the program and its children. */
  stop: () => Promise<void>;
}

/** How long a program has between SIGTERM and SIGKILL. A cancelled deploy must end within five seconds. */
const GRACE = 1500;
const BRIEF = 500;

const programs = new Map<Watched, WritePermit | undefined>();
let entry: string | undefined;
let ownEnv: Environment = {};
let watchdog: { stdin: Writable; ready: Promise<unknown> } | undefined;

/** From now on programs have a watchdog, which is this entry point run again. It starts with the first of them. */
export function useWatchdog(entryPoint: string | undefined, env: Environment): void {
  [entry, ownEnv] = [entryPoint, env];
}

function startWatchdog(entryPoint: string) {
  // It gets none of the job's credentials, and no NODE_OPTIONS.
  const { PATH, SystemRoot, LD_LIBRARY_PATH } = ownEnv;
  const child = spawn(process.execPath, [entryPoint, WATCHDOG_ARGUMENT, String(ownStart())], {
    ...{ env: { PATH, SystemRoot, LD_LIBRARY_PATH }, stdio: ['pipe', 'pipe', 'ignore'] },
    ...{ detached: true, windowsHide: true },
  });
  const ready = new Promise((resolve) => {
    child.stdout.once('data', resolve);
    child.on('error', resolve).on('exit', resolve);
  });
  child.on('exit', () => {
    watchdog = undefined;
    // Someone has killed it.
    if (child.signalCode && programs.size > 0) ensureWatchdog();
  });
  child.stdin.on('error', () => undefined);
  process.once('exit', () => programs.size === 0 && child.kill('SIGKILL'));
  return { stdin: child.stdin, ready };
}

function tell(order: Order): void {
  watchdog?.stdin.write(`${JSON.stringify(order)}\n`);
}

export function ensureWatchdog(): void {
  if (entry === undefined || watchdog) return;
  watchdog = startWatchdog(entry);
  watch([...programs.keys()]);
}

const withDeadline = (watched: Watched): Watched => ({ ...watched, pauseAt: programs.get(watched)?.deadline });
const programsOf = (permit: WritePermit) => [...programs.keys()].filter((each) => programs.get(each) === permit);

function watch(some: Watched[]): void {
  if (some.length > 0) tell({ watch: some.map(withDeadline) });
}

function forget(some: Watched[]): void {
  for (const each of some) programs.delete(each);
  if (some.length > 0) tell({ forget: some.map(({ mark }) => mark) });
}

const followed = new WeakSet<WritePermit>();

/** A program that may write starts only when the watchdog is there to stop it. */
export async function prepareFor(permit: WritePermit): Promise<void> {
  if (!followed.has(permit)) permit.onChange(() => watch(programsOf(permit)));
  followed.add(permit);
  ensureWatchdog();
  await watchdog?.ready;
}

export function startProgram(
  program: string,
  args: string[],
  { cwd, env, permit, endsWithLock, isBrief, stopWith }: Supervision & { cwd: string; env: Environment },
): Supervised {
  const isBatch = process.platform === 'win32' && isBatchFile(program);
  const [file, words] = isBatch ? batchCommand(program, args, ownEnv) : [program, args];
  const watched: Watched = { mark: randomUUID(), stopWith: stopWith && { command: stopWith, env } };
  const marks = [ownEnv[MARKS_VARIABLE] ?? [], watched.mark].flat().join(',');
  // A group of its own would cost a program the terminal, on which it may have to ask for a password. On Windows it
  // would take the program out of the job object with which Node ends its children.
  const detached = process.platform !== 'win32' && ![0, 1, 2].some((fd) => isatty(fd));
  const timer = isBrief ? setTimeout(ensureWatchdog, BRIEF) : undefined;
  if (!isBrief) ensureWatchdog();
  // The mark is told first, because Waybill may be killed before it has learnt the program's id.
  programs.set(watched, permit);
  watch([watched]);
  const child = spawn(file, words, {
    cwd,
    env: { ...env, [MARKS_VARIABLE]: marks },
    detached,
    windowsHide: true,
    windowsVerbatimArguments: isBatch,
  });
  watched.pid = child.pid;
  watch([watched]);

  let stopping: Promise<void> | undefined;
  child.on('close', () => {
    clearTimeout(timer);
    if (stopping) return;
    watched.pid = undefined;
    (permit && endsWithLock ? watch : forget)([watched]);
  });
  const stop = async () => {
    runStopCommands([watched]);
    // Asked to end, Helm writes its record once more, which it may not without the lock.
    if (permit?.isValid !== false) {
      signalTrees([watched], 'SIGTERM');
      const end = performance.now() + GRACE;
      while (performance.now() < end && membersOf([watched]).length > 0) await sleep(50);
    }
    killTrees([watched]);
    runStopCommands([watched]);
    forget([watched]);
  };
  return { child, stop: () => (stopping ??= stop()) };
}

/** Kills all that was started with a permit and still runs. It comes before the lock is freed. */
export function endPrograms(permit: WritePermit): void {
  const remaining = programsOf(permit);
  killTrees(remaining);
  forget(remaining);
}
