import { orAbort } from './cancellation.js';
import { cached } from './collections.js';
import { warn, type Context } from './context.js';
import { badInput, type Place } from './errors.js';
import { perCommand } from './per-command.js';
import { findProgram, inheritedEnvironment, logRun } from './programs.js';

export interface Tool {
  path: string;
  /** `unknown` if it did not say. */
  version: string;
}

const VERSION_ARGUMENTS: Record<string, string[]> = {
  helm: ['version', '--short'],
  kubectl: ['version', '--client'],
  jsonnet: ['--version'],
  helmfile: ['--version'],
  // Without the flag, sops asks the internet for its latest version.
  sops: ['--version', '--disable-version-check'],
};

const installed = perCommand(() => new Map<string, string>());
const answers = perCommand(() => new Map<string, Promise<string>>());
const programsOnPath = perCommand(() => new Map<string, string | undefined>());

/** Hundreds of apps ask for the same program. One that is missing may be installed meanwhile. */
function onPath(name: string, { env }: Context): string | undefined {
  const found = programsOnPath();
  const key = `${name} ${env.PATH ?? env.Path ?? ''}`;
  found.set(key, found.get(key) ?? findProgram(env, name));
  return found.get(key);
}

/** What a program says about its version, or nothing if it is missing. Each is asked once. */
export async function versionText(name: string, context: Context): Promise<string> {
  const program = onPath(name, context) ?? installed().get(name);
  if (!program) return '';
  return cached(answers(), program, () => askVersion(program, VERSION_ARGUMENTS[name] ?? ['version'], context));
}

/** It changes nothing and waits for nothing, so it needs no watchdog. */
async function askVersion(program: string, args: string[], context: Context): Promise<string> {
  const { getExecOutput } = await import('@actions/exec');
  const logEnd = logRun(context, program, args);
  // With `input`, the library would crash the process if the program ended before reading it.
  const options = { cwd: context.cwd, env: inheritedEnvironment(context.env), silent: true, ignoreReturnCode: true };
  // The library splits its first argument into words.
  const asked = getExecOutput(`"${program.replaceAll('"', '\\"')}"`, args, options);
  const result = await orAbort(
    asked.catch(() => undefined),
    context.signal,
  );
  logEnd(result?.exitCode);
  return result?.exitCode === 0 ? result.stdout.trim() : '';
}

/** The first version number that a program prints after the word `after`. */
export async function versionOf(name: string, context: Context, after = ''): Promise<string> {
  const text = await versionText(name, context);
  return /\d+\.\d+(\.\d+)?(-(alpha|beta|rc)[\w.]*)?/.exec(text.slice(text.indexOf(after)))?.[0] ?? 'unknown';
}

export interface ToolRequest {
  /** What to install, and what to compare the installed major version with. */
  version?: string;
  neededBy: string;
  place?: Place;
}

/** The path of a program on PATH or, where the host can do that, installed for the occasion. */
export async function locateTool(
  name: string,
  { version, neededBy, place }: ToolRequest,
  context: Context,
): Promise<string> {
  const path = onPath(name, context) ?? (await context.installTool?.(name, version));
  if (!path) throw badInput(`${neededBy} needs ${name}, which is not on PATH. Install it.`, place);
  installed().set(name, path);
  // Whoever needs the version later finds the answer under way.
  versionText(name, context).catch(() => undefined);
  return path;
}

/** The same with its version, and a warning if that is far from the wanted one. */
export async function findTool(name: string, request: ToolRequest, context: Context): Promise<Tool> {
  const { version: wanted, neededBy } = request;
  const path = await locateTool(name, request, context);
  const version = await versionOf(name, context);
  if (majorOf(wanted) !== majorOf(version) && !Number.isNaN(majorOf(wanted) + majorOf(version))) {
    warn(
      context,
      `${neededBy} was made for ${name} ${wanted ?? ''}, and this is ${name} ${version}. They may behave differently.`,
    );
  }
  return { path, version };
}

export const majorOf = (version = '') => parseInt(version, 10);
