import { cached } from './collections.js';
import type { Context } from './context.js';
import { ask } from './programs.js';

const answers = new Map<string, Promise<string | undefined>>();

/** The first version number that a program prints after the word `after`, or `unknown`. Each program is asked once. */
export async function versionOf(context: Context, program: string, args: string[], after = ''): Promise<string> {
  const answer = (await cached(answers, [program, ...args].join('\0'), () => ask(context, program, args))) ?? '';
  return /\d+\.\d+\.\d+(-(alpha|beta|rc)[\w.]*)?/.exec(answer.slice(answer.indexOf(after)))?.[0] ?? 'unknown';
}
