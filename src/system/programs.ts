import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { pick } from './collections.js';
import type { Context, Environment } from './context.js';
import { debug, shownArguments } from './debug.js';
import type { ErrorCode } from './error-codes.js';
import { failure, WaybillError, type Place } from './errors.js';
import { LIMITS } from './limits.js';
import { feedInput, showOutput, type PipeOptions } from './processes/pipes.js';
import { prepareFor, startProgram, type Supervision } from './processes/supervisor.js';
import { redact } from './redact.js';
import { formatDuration } from './time.js';
import { indent, megabytes } from './words.js';

export interface RunOptions extends PipeOptions, Omit<Supervision, 'permit'> {
  cwd?: string;
  /** The whole environment. The default is the context's, less the Action's inputs, which hold credentials. */
  env?: Environment;
  timeout?: number;
  outputLimit?: number;
  /** Shows what the program writes, under this name. */
  showAs?: string;
  /** The arguments come from a file of credentials, and are never logged. */
  hasSecretArguments?: boolean;
}

export interface RunResult {
  code: number;
  stdout: Buffer;
  /** Its last part, free of secret values. */
  stderr: string;
}

const STDERR_KEPT = 64 * 1024;
const LINES_PRINTED = 200;

/** The full path of a program on the context's PATH. */
export function findProgram(env: Environment, name: string, platform = process.platform): string | undefined {
  // Beside az.cmd or gcloud.cmd lies a shell script without an ending, which Windows cannot run.
  const endings = platform === 'win32' ? ['.exe', '.com', '.cmd', '.bat', ''] : [''];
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
    ([name, value]) =>
      value !== undefined && !/^(INPUT_|WAYBILL_(SECRET_|PROMETHEUS)|WAYBILL_(SIGN|UNSEAL|SSH)_KEY$)/.test(name),
  );
  return Object.fromEntries(kept) as Record<string, string>;
}

/** Helm spends a fifth of its short life collecting garbage, unless it may use more memory. The user's own setting wins. */
export const HELM_TUNING = { GOGC: '400' };

/** The environment for Helm at render, less the variables that would lead it to a cluster or make it print values. */
export const withoutCluster = (env: Environment) =>
  pick(inheritedEnvironment(env), (name) => !/^(HELM_KUBE|HELM_NAMESPACE|HELM_DEBUG|KUBERNETES_SERVICE_)/.test(name));

/** Logs the start of a program, and returns a function that logs its end. */
export function logRun(context: Context, program: string, args: string[]) {
  const start = performance.now();
  debug(context, () => `run ${[program, ...shownArguments(args)].join(' ')}`);
  return (code: number | null | undefined) => {
    const time = formatDuration(performance.now() - start);
    debug(context, () => `${path.basename(program)} exited with ${code ?? 'no code'} after ${time}`);
  };
}

/** Asks git or a container engine a quick question, over which it may hang. Undefined if it is missing or fails. */
export async function ask(context: Context, program: string, args: string[], cwd = context.cwd) {
  const file = findProgram(context.env, program);
  if (!file) return undefined;
  const result = await run({ ...context, permit: undefined }, file, args, { cwd, isBrief: true }).catch(() => {
    context.signal.throwIfAborted();
  });
  return result?.code === 0 ? result.stdout.toString().trim() : undefined;
}

/** Runs a program with no shell. It is stopped with its children on cancellation and at its limits. */
export async function run(
  context: Context,
  program: string,
  args: string[],
  options: RunOptions = {},
): Promise<RunResult> {
  const { timeout, showAs, outputLimit = LIMITS.unpackedBundleBytes } = options;
  const { permit, signal } = context;
  const name = path.basename(program);
  if (permit) await prepareFor(permit);
  signal.throwIfAborted();
  const logEnd = logRun(context, program, options.hasSecretArguments ? [] : args);
  const [cwd, env] = [options.cwd ?? context.cwd, options.env ?? inheritedEnvironment(context.env)];
  const supervised = startProgram(program, args, { ...options, cwd, env, permit });
  const { child } = supervised;
  const stdout: Buffer[] = [];
  let [size, stderr] = [0, ''];
  let stopped: Error | undefined;

  const stop = (reason: Error) => {
    stopped ??= reason;
    // A child that runs as another user may keep the pipes open.
    void supervised.stop().then(() => [child.stdout, child.stderr].map((stream) => stream.destroy()));
  };
  const cancel = () => stop(signal.reason as Error);
  const expire = () =>
    stop(failure('timeout', `${name} did not finish within ${formatDuration(timeout ?? 0)} and was stopped.`));
  const timer = timeout === undefined ? undefined : setTimeout(expire, timeout);
  signal.addEventListener('abort', cancel);

  child.stdout.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size <= outputLimit) stdout.push(chunk);
    else if (!stopped)
      stop(failure('limit-exceeded', `${name} wrote more than ${megabytes(outputLimit)} and was stopped.`));
  });
  // Twice as much as is kept, so that the cut that may halve a secret is itself cut off after redacting.
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => (stderr = (stderr + chunk).slice(-2 * STDERR_KEPT)));
  if (showAs !== undefined) showOutput(child, showAs, options, context);
  feedInput(child, options, stop);
  child.on('error', (error) => (stopped ??= failure('program-failed', `Cannot run ${name}: ${error.message}`, error)));

  const code = await new Promise<number | null>((resolve) => child.on('close', resolve));
  logEnd(code);
  clearTimeout(timer);
  signal.removeEventListener('abort', cancel);
  if (!stopped)
    return { code: code ?? 1, stdout: Buffer.concat(stdout), stderr: redact(stderr).slice(-STDERR_KEPT).trim() };
  await supervised.stop();
  throw stopped;
}

/** The error for a program that exited with a failure. Its stdout may hold manifests, so only `printed` is shown of it. */
export function programError(
  what: string,
  result: RunResult,
  code: ErrorCode = 'program-failed',
  place?: Place,
  printed = '',
): WaybillError {
  const lines = printed.trimEnd().split(/\r?\n/);
  const rest = lines.length > LINES_PRINTED ? [`… and ${lines.length - LINES_PRINTED} more lines`] : [];
  const stdout = [...lines.slice(0, LINES_PRINTED), ...rest].join('\n');
  const coloured = [stdout, result.stderr.split('\n').slice(-40).join('\n')].filter(Boolean).join('\n');
  const said = redact(stripVTControlCharacters(coloured));
  const message = `${what} failed with exit code ${result.code}${said ? `:\n${indent(said)}` : '.'}`;
  return new WaybillError(code, { message, place });
}
