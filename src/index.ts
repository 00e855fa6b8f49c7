#!/usr/bin/env node
import { HOST_ARGUMENT } from './render/script/protocol.js';
import { WATCHDOG_ARGUMENT } from './system/processes/protocol.js';
import { VERSION } from './system/version.js';

const { argv, env, stdout, stderr } = process;
const [, entry = '', ...args] = argv;
const flush = [stdout, stderr].map((stream) => stream.write.bind(stream));

async function start(): Promise<number> {
  if (args.length === 1 && ['--version', '-v', 'version'].includes(args[0] ?? '')) {
    const error = await new Promise((resolve) => stdout.on('error', resolve).write(`${VERSION}\n`, resolve));
    return error ? 1 : 0;
  }
  if (args[0] === HOST_ARGUMENT) return (await import('./render/script/host.js')).hostScript();
  if (args[0] === WATCHDOG_ARGUMENT)
    return (await import('./system/processes/watchdog.js')).runWatchdog(Number(args[1]), stdout);
  // A runner sets a variable for every input, also for an empty one.
  if (args.length === 0 && env.INPUT_MODE !== undefined)
    return (await import('./action/main.js')).runAction(entry, env);
  return (await import('./cli/main.js')).runCliProcess(args, entry, env);
}

const code = await start();
// A library's idle connection must not hold the process open, and exiting must not cut its output short.
await Promise.all(flush.map((write) => new Promise((resolve) => write('', resolve))));
process.exitCode = code;
// On Windows, Node aborts if it exits while the connection of a recent `fetch` is still closing.
if (process.platform === 'win32') setTimeout(() => process.exit(), 200).unref();
else process.exit();
