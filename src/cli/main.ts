import { exitCodeOf, problemsOf } from '../commands/results.js';
import { COMMAND_NAMES, findCommand } from '../commands/table.js';
import { cancelOnSignals } from '../system/cancellation.js';
import type { Environment } from '../system/context.js';
import { debugError, runnerWantsDebug } from '../system/debug.js';
import { asWaybillError, badInput, errorJson, EXIT } from '../system/errors.js';
import { toJson } from '../system/json.js';
import { useWatchdog } from '../system/processes/supervisor.js';
import { suggest } from '../system/words.js';
import { viewOf } from '../views/index.js';
import { asText } from '../views/text.js';
import { readArguments } from './arguments.js';
import { commandHelp, generalHelp } from './help.js';
import { userCache } from './render-cache.js';
import { paintFor, Terminal } from './terminal.js';

/** Runs the `waybill` command and returns its exit code. */
export async function main(args: string[], env: Environment): Promise<number> {
  useWatchdog(process.argv[1]);
  const print = claimStdout();
  const terminal = new Terminal(process.stderr, env);
  const json = args.includes('--json');
  const wantsHelp = args[0] === 'help' || args.includes('--help') || args.includes('-h');
  const [name, ...rest] = args.filter(
    (arg, index) => !['--json', '--help', '-h'].includes(arg) && !(index === 0 && arg === 'help'),
  );
  const logging = { emit: terminal.emit, debug: runnerWantsDebug(env) };
  try {
    if (name === undefined) {
      (wantsHelp ? print : process.stderr.write.bind(process.stderr))(generalHelp());
      return wantsHelp ? EXIT.done : EXIT.input;
    }
    const command = findCommand(name);
    if (!command) throw badInput(`There is no command "${name}". ${suggest(name, COMMAND_NAMES)}`);
    if (wantsHelp) {
      print(commandHelp(name, command));
      return EXIT.done;
    }
    const options = readArguments(name, command, rest, env);
    logging.debug ||= options.debug;
    const context = {
      host: 'cli',
      cwd: process.cwd(),
      env,
      signal: cancelOnSignals(),
      ...logging,
      openCache: userCache(env),
    } as const;
    const result = await command.run(options, context);
    terminal.finish();
    if (json) print(`${toJson(result.data, 2)}\n`);
    else print(result.type === 'objects' ? result.data.yaml : asText(viewOf(result), paintFor(process.stdout, env)));
    terminal.fail(problemsOf(result));
    if (result.type === 'deployed') await result.afterwards?.();
    return exitCodeOf(result);
  } catch (thrown) {
    const error = asWaybillError(thrown);
    terminal.finish();
    debugError(logging, error);
    terminal.fail(error.problems);
    if (json) print(`${toJson({ error: errorJson(error) }, 2)}\n`);
    return EXIT[error.kind];
  }
}

/** GitHub's libraries log to stdout, which here holds the result alone. Their lines are dropped. */
function claimStdout(): (text: string) => void {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = () => true;
  // A reader such as `head` may close the pipe early.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  return (text) => void write(text);
}
