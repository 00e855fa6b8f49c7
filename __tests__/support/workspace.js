import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ENTRY, PATH, which } from '../../scripts/programs.js';
import { THRIFTY_GO } from './servers.js';

/** The Node for the CLI as a process. `npm test` runs the tests themselves on the Action's version. */
const NODE = which('node') ?? process.execPath;

const roots = [];
afterAll(() => roots.forEach((root) => rmSync(root, { recursive: true, force: true })));

function recorder(onOutput) {
  const seen = { stdout: '', stderr: '', output: '' };
  const write = (stream, text) => {
    seen[stream] += text;
    seen.output += text;
    onOutput?.(seen);
  };
  return { seen, write };
}

function resultOf(args, code, seen) {
  seen.code = code;
  const isJson = /^\{\n/.test(seen.stdout) && args.includes('--json');
  return { ...seen, json: isJson ? JSON.parse(seen.stdout) : undefined };
}

/** Node and GitHub's libraries read some variables from the process itself. */
const needsOwnProcess = (args, env) =>
  Object.keys(env).some((name) => /^(NODE_|GITHUB_ACTIONS$|ACTIONS_)/.test(name)) ||
  String(args).includes('artifact://');

/** A folder to work in, with a home and a temporary folder of its own and nothing of this machine's environment. */
export class Workspace {
  constructor(files = {}, env = {}) {
    this.root = realpathSync(mkdtempSync(path.join(tmpdir(), 'test-')));
    roots.push(this.root);
    const [dir, HOME, TMPDIR] = ['shop', 'home', 'tmp'].map((name) => path.join(this.root, name));
    for (const folder of [dir, HOME, TMPDIR]) mkdirSync(folder);
    this.dir = dir;
    const author = { GIT_AUTHOR_NAME: 'test', GIT_AUTHOR_EMAIL: 'test@example.com' };
    const committer = { GIT_COMMITTER_NAME: 'test', GIT_COMMITTER_EMAIL: 'test@example.com' };
    this.env = { PATH, HOME, TMPDIR, USER: 'tester', ...THRIFTY_GO, ...author, ...committer, ...env };
    this.write(files);
  }

  path(name) {
    return path.resolve(this.dir, name);
  }

  /** Text and buffers are written as they are, an object as JSON, and a list as a stream of documents. */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      const isRaw = typeof content === 'string' || ArrayBuffer.isView(content);
      const data = isRaw
        ? content
        : [content]
            .flat()
            .map((each) => JSON.stringify(each, null, 1))
            .join('\n---\n');
      mkdirSync(path.dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), data, { mode: data.startsWith?.('#!') ? 0o755 : 0o644 });
    }
    return this;
  }

  read(name) {
    return readFileSync(this.path(name), 'utf8');
  }

  /** The files below a folder. */
  list(folder = '.') {
    const names = readdirSync(this.path(folder), { recursive: true });
    return names
      .filter((name) => statSync(path.join(this.path(folder), name), { throwIfNoEntry: false })?.isFile())
      .sort();
  }

  /** Starts a program. `done` gives its exit code and output, and `seen` has what is known of them so far. */
  spawn(program, args, { env, input, cwd = '.', detached, onOutput } = {}) {
    const child = spawn(program, args, { cwd: this.path(cwd), env: { ...this.env, ...env }, detached });
    const { seen, write } = recorder(onOutput);
    for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => write(name, text));
    child.stdin.on('error', () => {}).end(input);
    const done = once(child, 'close').then(([code]) => resultOf(args, code, seen));
    return { child, done, seen };
  }

  /** Runs another program, which has to succeed, and returns what it printed. */
  async exec(program, args, options) {
    const { code, stdout, output } = await this.spawn(program, args, options).done;
    if (code !== 0) throw new Error(`${program} ${args.join(' ')} exited with ${code}:\n${output}`);
    return stdout;
  }

  command(args) {
    return [NODE, ENTRY, ...(typeof args === 'string' ? args.split(' ') : args)];
  }

  /** Starts the built CLI in a process of its own, for tests of signals, kills and the CLI's edge. */
  startProcess(args, options) {
    const [program, ...rest] = this.command(args);
    return this.spawn(program, rest, options);
  }

  /** Starts a command in this process. `PROCESSES=1` starts the built CLI in its place. */
  start(args, options = {}) {
    const env = { ...this.env, ...options.env };
    if (process.env.PROCESSES || process.env.WAYBILL_ENTRY || needsOwnProcess(args, env))
      return this.startProcess(args, options);
    const words = this.command(args).slice(2);
    const { seen, write } = recorder(options.onOutput);
    const exited = globalThis.runInProcess(words, { cwd: this.path(options.cwd ?? '.'), env, write });
    return { done: exited.then((code) => resultOf(words, code, seen)), seen };
  }

  run(args, options) {
    return this.start(args, options).done;
  }

  /** Runs the CLI, which has to succeed, and returns its JSON result. */
  async ok(args, options) {
    const result = await this.run([...(typeof args === 'string' ? args.split(' ') : args), '--json'], options);
    if (result.code !== 0) throw new Error(`waybill ${args} exited with ${result.code}:\n${result.stderr}`);
    return result.json;
  }

  /** Runs the CLI, which has to exit with `code`, and returns its stderr. */
  async fails(code, args, options) {
    const result = await this.run(args, options);
    if (result.code !== code)
      throw new Error(`waybill ${args} exited with ${result.code}, not ${code}:\n${result.output}`);
    return result.stderr;
  }

  /** The objects of a bundle, as kubectl reads them. */
  async objects(ref, ...args) {
    const { yaml } = await this.ok(['inspect', ref, '--objects', '--show-secrets', ...args]);
    return this.asKubectlReads(yaml);
  }

  async asKubectlReads(input) {
    const printed = await this.exec(
      'kubectl',
      ['patch', '--local', '-f', '-', '--type=merge', '-p', '{}', '-o', 'json'],
      { input },
    );
    return printed.split(/^(?=\{)/m).map((each) => JSON.parse(each));
  }

  /** Runs the built Action as a runner would. */
  async action(inputs, env = {}) {
    const files = { GITHUB_OUTPUT: this.path('../output'), GITHUB_STEP_SUMMARY: this.path('../summary') };
    for (const file of Object.values(files)) writeFileSync(file, '');
    const variables = Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]);
    const runner = { GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: this.dir, RUNNER_TEMP: this.env.TMPDIR, NO_COLOR: '1' };
    const result = await this.run([], { env: { ...runner, ...files, ...Object.fromEntries(variables), ...env } });
    const pairs = [...this.read('../output').matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm)];
    return {
      ...result,
      outputs: Object.fromEntries(pairs.map(([, name, , value]) => [name, value])),
      summary: this.read('../summary'),
    };
  }
}
