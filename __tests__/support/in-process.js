// The end-to-end tests' environment. It loads the CLI once for each worker, and outside jest's sandbox, where modules
// would be loaded again for each test file and Node's own errors would not be instances of Error.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { TestEnvironment } from 'jest-environment-node';
import { ENTRY, MODULES } from '../../scripts/programs.js';

// GitHub's libraries read this from the process, and would otherwise go to GitHub.
process.env.GITHUB_API_URL = 'http://127.0.0.1:1';

const load = (file) => import(pathToFileURL(path.join(MODULES, file)).href);

/** Runs one command as the `waybill` program would, and returns its exit code. */
async function runInProcess(args, { cwd, env, write }) {
  const [{ runCli }, { asOwnCommand }, { newController }] = await Promise.all(
    ['cli/main.js', 'system/per-command.js', 'system/cancellation.js'].map(load),
  );
  const exit = newController();
  const cliProcess = {
    cwd,
    tmp: env.TMPDIR,
    entry: ENTRY,
    env: Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined)),
    signal: exit.signal,
    print: async (text) => write('stdout', text),
    stdout: { isTTY: false },
    stderr: { isTTY: false, write: (text) => exit.signal.aborted || write('stderr', text) },
  };
  return asOwnCommand(() => runCli([...args], cliProcess)).finally(() =>
    exit.abort(new Error('The command has ended.')),
  );
}

export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.runInProcess = runInProcess;
  }
}
