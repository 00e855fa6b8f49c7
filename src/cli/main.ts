import { exitCodeOf, problemsOf } from '../commands/results.js';
import { COMMANDS, isCommand } from '../commands/table.js';
import { cancelOnSignals } from '../system/cancellation.js';
import type { Environment } from '../system/context.js';
import { debugError, runnerWantsDebug } from '../system/debug.js';
import { asWaybillError, errorJson, EXIT } from '../system/errors.js';
import { toJson } from '../system/json.js';
import { useWatchdog } from '../system/processes/supervisor.js';
import { viewOf } from '../views/index.js';
import { asText } from '../views/text.js';
import { readArguments } from './arguments.js';
import { commandHelp, completionHelp, generalHelp } from './help.js';
import { claimStdout } from './output.js';
import { userCache } from './render-cache.js';
import { paintFor, Terminal } from './terminal.js';
import { unknownCommand } from './unknown.js';

/** Runs the `waybill` command and returns its exit code. */
export async function main(args: string[], env: Environment): Promise<number> {
  useWatchdog(process.argv[1], env);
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
      if (wantsHelp) await print(generalHelp());
      else process.stderr.write(generalHelp());
      return wantsHelp ? EXIT.done : EXIT.input;
    }
    if (name === 'completion') {
      await print(wantsHelp ? completionHelp() : (await import('./completion.js')).completionScript(rest));
      return EXIT.done;
    }
    if (!isCommand(name)) throw unknownCommand(name);
    if (wantsHelp) {
      await print(commandHelp(name));
      return EXIT.done;
    }
    const options = readArguments(name, rest, env);
    logging.debug ||= options.debug;
    const context = {
      host: 'cli',
      cwd: process.cwd(),
      env,
      signal: cancelOnSignals(),
      ...logging,
      openCache: userCache(env),
    } as const;
    const result = await COMMANDS[name].run(options, context);
    terminal.finish();
    const text = () =>
      result.type === 'objects' ? result.data.yaml : asText(viewOf(result), paintFor(process.stdout, env));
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
