import { homedir, tmpdir } from 'node:os';
import path from 'node:path';
import { exitCodeOf, problemsOf } from '../commands/results.js';
import { COMMANDS, isCommand } from '../commands/table.js';
import { cancelOnSignals } from '../system/cancellation.js';
import type { Context, Environment } from '../system/context.js';
import { debugError, runnerWantsDebug } from '../system/debug.js';
import { asWaybillError, codeOf, errorJson, EXIT, failure } from '../system/errors.js';
import { fileReason } from '../system/files.js';
import { toJson } from '../system/json.js';
import { useWatchdog } from '../system/processes/supervisor.js';
import { viewOf } from '../views/index.js';
import { asText, WIDTH } from '../views/text.js';
import { readArguments } from './arguments.js';
import { withCorrectedCommand } from './corrected.js';
import { commandHelp, completionHelp, generalHelp } from './help.js';
import { paintFor, Terminal, type Screen } from './terminal.js';
import { unknownCommand } from './unknown.js';

/** What the CLI needs of the process that it runs in. */
export interface CliProcess extends Pick<Context, 'cwd' | 'tmp' | 'entry' | 'env' | 'signal'> {
  /** Writes to stdout. */
  print: (text: string) => Promise<void>;
  stdout: Omit<Screen, 'write'>;
  stderr: Screen;
}

/** Runs the `waybill` command as this process's one task. */
export function runCliProcess(args: string[], entry: string, env: Environment): Promise<number> {
  useWatchdog(entry, env);
  const { stdout, stderr } = process;
  const signal = cancelOnSignals();
  return runCli(args, { cwd: process.cwd(), tmp: tmpdir(), entry, env, signal, print: claimStdout(), stdout, stderr });
}

/** Runs the `waybill` command and returns its exit code. */
export async function runCli(args: string[], { print, stdout, stderr, ...place }: CliProcess): Promise<number> {
  const { env } = place;
  const terminal = new Terminal(stderr, env);
  const json = args.includes('--json');
  const wantsHelp = args[0] === 'help' || args.includes('--help') || args.includes('-h');
  const [name, ...rest] = args.filter(
    (arg, index) => !['--json', '--help', '-h'].includes(arg) && !(index === 0 && arg === 'help'),
  );
  const logging = { emit: terminal.emit, debug: runnerWantsDebug(env) };
  try {
    if (name === undefined) {
      if (wantsHelp) await print(generalHelp());
      else stderr.write(generalHelp());
      return wantsHelp ? EXIT.done : EXIT.input;
    }
    if (name === 'completion') {
      await print(wantsHelp ? completionHelp() : (await import('./completion.js')).completionScript(rest));
      return EXIT.done;
    }
    if (!isCommand(name)) throw unknownCommand(name);
    if (wantsHelp) {
      await print(commandHelp(name, rest.includes('--all')));
      return EXIT.done;
    }
    const options = readArguments(name, rest, env);
    logging.debug ||= options.debug;
    const context: Context = { host: 'cli', ...place, ...logging, openCache: userCache(env) };
    const command = await COMMANDS[name].load();
    const result = await command(options, context).catch(withCorrectedCommand(name, rest, place.cwd));
    terminal.finish();
    const width = Math.min(stdout.columns || WIDTH, WIDTH);
    const text = () =>
      result.type === 'objects' ? result.data.yaml : asText(viewOf(result), paintFor(stdout, env), width);
    await print(json ? `${toJson(result.data, 2)}\n` : text()).finally(() =>
      terminal.failBelowResult(problemsOf(result)),
    );
    if (result.type === 'deployed') await result.afterwards?.();
    return exitCodeOf(result);
  } catch (thrown) {
    const error = asWaybillError(thrown);
    terminal.finish();
    debugError(logging, error);
    terminal.fail(error.problems);
    if (json) await print(`${toJson({ error: errorJson(error) }, 2)}\n`).catch(() => undefined);
    return EXIT[error.kind];
  }
}

/** GitHub's libraries log to stdout, which here holds the result alone. Their lines are dropped. */
function claimStdout(): (text: string) => Promise<void> {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = () => true;
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  return async (text) => {
    const error = await new Promise<Error | null | undefined>((resolve) => write(text, resolve));
    // A reader such as `head` may close the pipe early.
    if (error && codeOf(error) !== 'EPIPE')
      throw failure('output-failed', `Cannot write the result to stdout: ${fileReason(error)}`, error);
  };
}

/** Keeps the render cache in the user's cache folder. */
function userCache(env: Environment): Context['openCache'] {
  const home = env.HOME ?? homedir();
  const usual =
    process.platform === 'darwin' ? path.join(home, 'Library/Caches') : (env.LOCALAPPDATA ?? path.join(home, '.cache'));
  return () => Promise.resolve({ folder: path.join(env.XDG_CACHE_HOME || usual, 'waybill', 'render') });
}
