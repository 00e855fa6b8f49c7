import { spawn } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import type { Context, Environment } from './context.js';
import { debug, shownArguments } from './debug.js';
import type { ErrorCode } from './error-codes.js';
import { failure, WaybillError, type Place } from './errors.js';
import { LIMITS } from './limits.js';
import { redact } from './redact.js';
import { formatDuration } from './time.js';
import { indent, megabytes } from './words.js';

export interface RunOptions {
  cwd?: string;
  /** The whole environment. The default is the context's, less the Action's inputs, which hold credentials. */
  env?: Environment;
  input?: string | Uint8Array;
  timeout?: number;
  outputLimit?: number;
  /** Shows what the program writes, under this name. */
  showAs?: string;
  /** The arguments come from a file of credentials, and are never logged. */
  hasSecretArguments?: boolean;
  /** Gets each line of stdout. What it returns is the next line of stdin. */
  answer?: (line: string) => Promise<string | undefined>;
}

export interface RunResult {
  code: number;
  stdout: Buffer;
  /** Its last part, free of secret values. */
  stderr: string;
}

const STDERR_KEPT = 64 * 1024;
/** How long a program has between SIGTERM and SIGKILL. A cancelled deploy must end within five seconds. */
const GRACE = 1500;

/** The full path of a program on the context's PATH. */
export function findProgram(env: Environment, name: string): string | undefined {
  const endings = process.platform === 'win32' ? ['.exe', '.com', ''] : [''];
  const folders = /[\\/]/.test(name) ? [''] : (env.PATH ?? env.Path ?? '').split(path.delimiter).filter(Boolean);
  return folders.flatMap((folder) => endings.map((ending) => path.resolve(folder, name + ending))).find(isExecutable);
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

export function inheritedEnvironment(env: Environment): Record<string, string> {
  const kept = Object.entries(env).filter(
    ([name, value]) => value !== undefined && !/^(INPUT_|WAYBILL_(SIGN|UNSEAL|SSH)_KEY$)/.test(name),
  );
  return Object.fromEntries(kept) as Record<string, string>;
}

/** Logs the start of a program, and returns a function that logs its end. */
function logRun(context: Context, program: string, args: string[]) {
  const start = performance.now();
  debug(context, () => `run ${[program, ...shownArguments(args)].join(' ')}`);
  return (code: number | null | undefined) => {
    const time = formatDuration(performance.now() - start);
    debug(context, () => `${path.basename(program)} exited with ${code ?? 'no code'} after ${time}`);
  };
}

/** Asks a program a quick question, such as its version. Undefined if it is missing or fails. */
export async function ask(context: Context, program: string, args: string[], cwd = context.cwd) {
  const file = findProgram(context.env, program);
  if (!file) return undefined;
  const options = { cwd, env: inheritedEnvironment(context.env), silent: true, ignoreReturnCode: true };
  const { getExecOutput } = await import('@actions/exec');
  const logEnd = logRun(context, file, args);
  const result = await getExecOutput(`"${file}"`, args, options).catch(() => undefined);
  logEnd(result?.exitCode);
  return result?.exitCode === 0 ? result.stdout.trim() : undefined;
}

/** Runs a program with no shell. It is stopped on cancellation and at its limits, which `@actions/exec` cannot do. */
export function run(context: Context, program: string, args: string[], options: RunOptions = {}): Promise<RunResult> {
  const { timeout, showAs, answer, outputLimit = LIMITS.unpackedBundleBytes } = options;
  const name = path.basename(program);
  return new Promise((resolve, reject) => {
    context.signal.throwIfAborted();
    const env = options.env ?? inheritedEnvironment(context.env);
    const logEnd = logRun(context, program, options.hasSecretArguments ? [] : args);
    const child = spawn(program, args, { cwd: options.cwd ?? context.cwd, env, windowsHide: true });
    const stdout: Buffer[] = [];
    let [size, stderr] = [0, ''];
    let stopped: Error | undefined;

    const stop = (reason: Error) => {
      stopped ??= reason;
      child.kill();
      setTimeout(() => {
        child.kill('SIGKILL');
        // Its own children may keep the pipes open.
        child.stdout.destroy();
        child.stderr.destroy();
      }, GRACE).unref();
    };
    const cancel = () => stop(context.signal.reason as Error);
    const expire = () =>
      stop(failure('timeout', `${name} did not finish within ${formatDuration(timeout ?? 0)} and was stopped.`));
    const timer = timeout === undefined ? undefined : setTimeout(expire, timeout);
    context.signal.addEventListener('abort', cancel);

    child.stdout.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= outputLimit) stdout.push(chunk);
      else if (!stopped)
        stop(failure('limit-exceeded', `${name} wrote more than ${megabytes(outputLimit)} and was stopped.`));
    });
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => (stderr = (stderr + chunk).slice(-STDERR_KEPT)));
    for (const input of showAs === undefined ? [] : [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        if (line.trim()) context.emit({ type: 'output', source: showAs ?? name, line: redact(line) });
      });
    }
    // A program may exit without reading its input. Its exit code tells whether that was a failure.
    child.stdin.on('error', () => undefined).write(options.input ?? '');
    if (!answer) child.stdin.end();
    else
      createInterface({ input: child.stdout }).on(
        'line',
        (line) => void answer(line).then((reply) => reply && child.stdin.write(`${reply}\n`), stop),
      );
    child.on(
      'error',
      (error) => (stopped ??= failure('program-failed', `Cannot run ${name}: ${error.message}`, error)),
    );
    child.on('close', (code) => {
      logEnd(code);
      clearTimeout(timer);
      context.signal.removeEventListener('abort', cancel);
      if (stopped) reject(stopped);
      else resolve({ code: code ?? 1, stdout: Buffer.concat(stdout), stderr: redact(stderr).trim() });
    });
  });
}

/** The error for a program that exited with a failure. It shows stderr and never stdout, which holds manifests. */
export function programError(
  what: string,
  result: RunResult,
  code: ErrorCode = 'program-failed',
  place?: Place,
): WaybillError {
  const said = result.stderr.split('\n').slice(-40).join('\n');
  const message = `${what} failed with exit code ${result.code}${said ? `:\n${indent(said)}` : '.'}`;
  return new WaybillError(code, { message, place });
}
