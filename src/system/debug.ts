import type { Context, Environment } from './context.js';
import { codeOf, WaybillError } from './errors.js';
import { redact, redactDistinctive } from './redact.js';

/** A runner sets this variable when a job is run again with debug logging. */
export const runnerWantsDebug = (env: Environment) => env.RUNNER_DEBUG === '1';

/** Emits a line if `--debug` is on. `message` is not called otherwise. */
export function debug(context: Pick<Context, 'debug' | 'emit'>, message: () => string): void {
  if (context.debug) context.emit({ type: 'debug', message: redactDistinctive(message()) });
}

/** Logs a request once it is answered or has failed. Headers and bodies are never shown. */
export async function traceRequest<T extends { status: number }>(
  context: Context,
  describe: () => string,
  response: Promise<T>,
): Promise<T> {
  const start = performance.now();
  const log = (outcome: string | number) =>
    debug(context, () => `${describe()} ${outcome} in ${Math.round(performance.now() - start)} ms`);
  try {
    const answer = await response;
    log(answer.status);
    return answer;
  } catch (error) {
    log(`failed (${codeOf(error) ?? 'no answer'})`);
    throw error;
  }
}

/** Flags whose value is a place or a limit. Any other `NAME=VALUE` may be a chart's value or a variable. */
const HARMLESS_FLAG = /^--(namespace|app|filename|file|field-manager|server-side|wait|[\w-]*timeout)=/;
const CREDENTIAL_FLAG = /^-.*(pass|token|secret|key|auth|user|header)[^=]*$|^-[Hpu]$/i;

/** A program's arguments without the values that could be secret. */
export function shownArguments(args: readonly string[]): string[] {
  return args.map((arg, index) => {
    if (CREDENTIAL_FLAG.test(args[index - 1] ?? '') || /\s/.test(arg)) return '***';
    const withoutLogin = redact(arg).replace(/\/\/[^/]*@/, '//***@');
    return HARMLESS_FLAG.test(arg) ? withoutLogin : withoutLogin.replace(/=.*/, '=***');
  });
}

/** Logs where an error arose, and its causes. A library's own message is left out, because it may quote a secret file. */
export function debugError(context: Pick<Context, 'debug' | 'emit'>, error: unknown): void {
  const describe = (each: unknown): string[] => {
    if (!(each instanceof Error)) return [];
    const isSafe = each instanceof WaybillError || 'syscall' in each;
    const heading = [each.name, codeOf(each), isSafe && each.message.split('\n')[0]].filter(Boolean).join(': ');
    const frames = (each.stack ?? '').replace(each.message, '').match(/^ {4}at .*/gm) ?? [];
    const causes: unknown[] = each instanceof AggregateError ? each.errors : [each.cause];
    return [[heading, ...frames].join('\n'), ...causes.flatMap(describe)];
  };
  debug(context, () => describe(error).join('\ncaused by '));
}
