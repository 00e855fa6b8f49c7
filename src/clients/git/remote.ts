import type { Context } from '../../system/context.js';
import { badInput } from '../../system/errors.js';
import { inheritedEnvironment, programError, run, type RunResult } from '../../system/programs.js';
import { registerSecret } from '../../system/redact.js';
import { withTempFolder } from '../../system/temp.js';
import { findTool } from '../../system/tools.js';

export interface GitContext extends Context {
  /** A GitHub token. Only the GitHub server of this run is given it. */
  token?: string;
}

export interface GitEntry {
  path: string;
  isFile: boolean;
  content: Buffer;
}

export const isCommitId = (ref: string) => /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(ref);
/** Nothing that git could take for an option, a range or a refspec. */
export const isRefName = (ref: string) => /^\w[\w./+@-]*$/.test(ref) && !ref.includes('..');

/** A remote, through a bare repository of our own. With no working tree, no line-ending setting or filter touches a byte. */
export class GitRemote {
  private constructor(
    private readonly program: string,
    private readonly url: string,
    private readonly folder: string,
    private readonly context: GitContext,
  ) {}

  static async open<T>(url: string, context: GitContext, task: (remote: GitRemote) => Promise<T>): Promise<T> {
    const { path } = await findTool('git', { neededBy: 'A git reference' }, context);
    return withTempFolder(context.tmp, async (folder) => {
      const remote = new GitRemote(path, url, folder, context);
      await remote.git(['init', '--quiet', '--bare', '--template=']);
      return task(remote);
    });
  }

  /** The commits of the remote's refs that match a name, by their full names. `HEAD` maps to the branch that it stands for. */
  async refs(name: string): Promise<Map<string, string>> {
    const lines = (await this.git(['ls-remote', '--symref', '--', this.url, name])).toString().split('\n');
    const pairs = lines.filter(Boolean).map(
      (line) =>
        line
          .replace(/^ref: /, '')
          .split('\t')
          .reverse() as [string, string],
    );
    return new Map(pairs.reverse());
  }

  /** Fetches one commit without its history, and returns its id. */
  async fetch(ref: string): Promise<string> {
    const result = await this.attempt(['fetch', '--quiet', '--depth=1', '--no-tags', '--', this.url, ref]);
    if (/couldn't find remote ref|not our ref/.test(result.stderr))
      throw badInput(`${this.url} has no ref "${ref}". Check its name.`);
    if (result.code !== 0) throw programError(`Fetching from ${this.url}`, result);
    return (await this.git(['rev-parse', 'FETCH_HEAD^{commit}'])).toString().trim();
  }

  /** What a commit has at or below a path, by its path from the root. */
  async list(commit: string, below: string): Promise<{ path: string; mode: string; id: string }[]> {
    const listing = await this.git(['--literal-pathspecs', 'ls-tree', '-r', '-z', commit, '--', below || '.']);
    return listing
      .toString()
      .split('\0')
      .filter(Boolean)
      .map((line) => {
        const [, mode = '', id = '', path = ''] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(line) ?? [];
        return { path, mode, id };
      });
  }

  /** The files below a folder of a commit, by their paths from there. */
  async read(commit: string, folder: string): Promise<GitEntry[]> {
    const entries = await this.list(commit, folder);
    const output = await this.git(['cat-file', '--batch'], entries.map(({ id }) => `${id}\n`).join(''));
    let offset = 0;
    return entries.map(({ path, mode }) => {
      const start = output.indexOf('\n', offset) + 1;
      // A submodule has a header and no content.
      const size = Number(/ blob (\d+)\n$/.exec(output.subarray(offset, start).toString())?.[1] ?? -1);
      offset = start + size + 1;
      return {
        path: path.slice(folder ? folder.length + 1 : 0),
        isFile: mode.startsWith('100'),
        content: output.subarray(start, start + Math.max(size, 0)),
      };
    });
  }

  /** Pushes without force. */
  push(commit: string, branch: string): Promise<RunResult> {
    return this.attempt(['push', '--quiet', '--', this.url, `${commit}:refs/heads/${branch}`]);
  }

  async git(args: string[], input?: string | Buffer): Promise<Buffer> {
    const result = await this.attempt(args, input);
    if (result.code !== 0)
      throw programError(`git ${args.find((arg) => !arg.startsWith('-')) ?? ''} for ${this.url}`, result);
    return result.stdout;
  }

  private attempt(args: string[], input?: string | Buffer): Promise<RunResult> {
    const inherited = Object.entries(inheritedEnvironment(this.context.env));
    const elsewhere = /^GIT_(WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|NAMESPACE|TRACE.*|CURL_VERBOSE)$/;
    const own = { GIT_DIR: this.folder, GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C', ...this.authentication() };
    return run(this.context, this.program, args, {
      env: { ...Object.fromEntries(inherited.filter(([name]) => !elsewhere.test(name))), ...own },
      input,
    });
  }

  /** Settings through the environment stay out of the URL, the argument list and any file. */
  private authentication(): Record<string, string> {
    const { token, env } = this.context;
    const { origin } = new URL(env.GITHUB_SERVER_URL || 'https://github.com');
    if (!token || !this.url.startsWith(`${origin}/`)) return {};
    const login = `x-access-token:${token}`;
    for (const secret of [token, login]) registerSecret(secret);
    const settings = [
      // The empty value drops headers from other settings, since two of them are refused.
      [`http.${origin}/.extraHeader`, ''],
      [`http.${origin}/.extraHeader`, `Authorization: Basic ${Buffer.from(login).toString('base64')}`],
      // git would send the header on to wherever a redirect leads.
      ['http.followRedirects', 'false'],
    ] as const;
    const taken = Number(env.GIT_CONFIG_COUNT) || 0;
    const variables = settings.flatMap(([key, value], index) => {
      return [
        [`GIT_CONFIG_KEY_${taken + index}`, key],
        [`GIT_CONFIG_VALUE_${taken + index}`, value],
      ] as const;
    });
    return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(taken + settings.length) };
  }
}
