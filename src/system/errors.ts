import { kindOf, type ErrorCode, type ErrorKind } from './error-codes.js';

/** A file and, where known, a line in it. `file` is relative to the working directory when it lies below it. */
export interface Place {
  file: string;
  line?: number;
}

export interface Problem {
  message: string;
  place?: Place;
  /** A warning has none. */
  code?: ErrorCode;
}

export const EXIT = { done: 0, failed: 1, input: 2, changed: 3, refused: 4 } as const;

/** An error that a user can act on. It may carry several problems, so that one run reports them all. */
export class WaybillError extends Error {
  override readonly name = 'WaybillError';
  readonly kind: ErrorKind;
  /** Each has the error's code, unless it came with its own. */
  readonly problems: Problem[];

  constructor(
    readonly code: ErrorCode,
    problems: Problem | Problem[],
    cause?: unknown,
  ) {
    const list = [problems].flat();
    super(list.map(describeProblem).join('\n'), { cause });
    this.kind = kindOf(code);
    this.problems = list.map((problem) => ({ ...problem, code: problem.code ?? code }));
  }
}

/** The one release of a name lies in another namespace than the command was given. */
export class ReleaseElsewhere extends WaybillError {
  constructor(
    message: string,
    readonly namespace: string,
  ) {
    super('release-not-found', { message });
  }
}

export function badInput(message: string, place?: Place, cause?: unknown): WaybillError {
  return new WaybillError(place ? 'invalid-source' : 'invalid-input', { message, place }, cause);
}

export function failure(code: ErrorCode<'failed'>, message: string, cause?: unknown): WaybillError {
  return new WaybillError(code, { message }, cause);
}

export function refusal(code: ErrorCode<'refused'>, message: string, cause?: unknown): WaybillError {
  return new WaybillError(code, { message }, cause);
}

/** One error of a report's problems, with the code of the first. */
export function errorOf(problems: Problem[]): WaybillError | undefined {
  return problems[0] && new WaybillError(problems[0].code ?? 'unexpected', problems);
}

/** An error as `--json` prints it. */
export const errorJson = ({ kind, code, message, problems }: WaybillError) => ({ kind, code, message, problems });

export function describePlace({ file, line }: Place): string {
  return line === undefined ? file : `${file}:${line}`;
}

export function describeProblem({ message, place }: Problem): string {
  return place ? `${describePlace(place)}: ${message}` : message;
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return error.errors.map(messageOf).join('; ');
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}

export function asWaybillError(error: unknown): WaybillError {
  return error instanceof WaybillError ? error : failure('unexpected', messageOf(error), error);
}

/** One error with the problems of all, and the code of the first. */
export function combined(errors: WaybillError[]): WaybillError | undefined {
  const [first, second] = errors;
  if (!first || !second) return first;
  return new WaybillError(first.code, distinct(errors.flatMap((error) => error.problems)), first);
}

/** Waits for every task. The result has the values of those that succeeded, and one error for those that did not. */
export async function settle<T>(tasks: Promise<T>[]): Promise<{ values: T[]; error?: WaybillError }> {
  const settled = await Promise.allSettled(tasks);
  return {
    values: settled.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : [])),
    error: combined(settled.flatMap((each) => (each.status === 'rejected' ? [asWaybillError(each.reason)] : []))),
  };
}

/** Waits for every task, then fails with the problems of all that failed. */
export async function allOrProblems<T>(tasks: Promise<T>[]): Promise<T[]> {
  const { values, error } = await settle(tasks);
  if (error) throw error;
  return values;
}

/** The same error, with each problem under a heading such as an app's name. */
export function prefixed(heading: string, error: unknown): WaybillError {
  const { code, problems } = asWaybillError(error);
  return new WaybillError(
    code,
    problems.map((each) => ({ ...each, message: `${heading}: ${each.message}` })),
    error,
  );
}

export function distinct(problems: Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [describeProblem(problem), problem])).values()];
}
