import { cached } from './collections.js';
import { warn, type Context } from './context.js';
import { badInput, type Place } from './errors.js';
import { ask, findProgram } from './programs.js';

export interface Tool {
  path: string;
  /** `unknown` if it did not say. */
  version: string;
}

const VERSION_ARGUMENTS: Record<string, string[]> = { helm: ['version', '--short'], kubectl: ['version', '--client'] };

const answers = new Map<string, Promise<string | undefined>>();

/** The first version number that a program prints after the word `after`. Each program is asked once. */
export async function versionOf(context: Context, program: string, args: string[], after = ''): Promise<string> {
  const answer = (await cached(answers, [program, ...args].join('\0'), () => ask(context, program, args))) ?? '';
  return /\d+\.\d+(\.\d+)?(-(alpha|beta|rc)[\w.]*)?/.exec(answer.slice(answer.indexOf(after)))?.[0] ?? 'unknown';
}

export interface ToolRequest {
  /** What to install, and what to compare the installed major version with. */
  version?: string;
  neededBy: string;
  place?: Place;
}

/** A program on PATH or, where the host can do that, installed for the occasion. */
export async function findTool(
  name: string,
  { version: wanted, neededBy, place }: ToolRequest,
  context: Context,
): Promise<Tool> {
  const path = findProgram(context.env, name) ?? (await context.installTool?.(name, wanted));
  if (!path) throw badInput(`${neededBy} needs ${name}, which is not on PATH. Install it.`, place);
  const version = await versionOf(context, path, VERSION_ARGUMENTS[name] ?? ['version']);
  if (majorOf(wanted) !== majorOf(version) && !Number.isNaN(majorOf(wanted) + majorOf(version))) {
    warn(
      context,
      `${neededBy} was made for ${name} ${wanted ?? ''}, and this is ${name} ${version}. They may behave differently.`,
    );
  }
  return { path, version };
}

export const majorOf = (version = '') => parseInt(version, 10);
