/** A file and, where known, a line in it. `file` is relative to the working directory when it lies below it. */
export interface Place {
  file: string;
  line?: number;
}

export interface Problem {
  message: string;
  place?: Place;
}

export const EXIT = { done: 0, failed: 1, input: 2, changed: 3, refused: 4 } as const;

export type ErrorKind = 'failed' | 'input' | 'refused';

/** An error that a user can act on. It may carry several problems, so that one run reports them all. */
export class WaybillError extends Error {
  readonly problems: Problem[];

  constructor(
    readonly kind: ErrorKind,
    problems: Problem | Problem[],
  ) {
    const list = [problems].flat();
    super(list.map(describeProblem).join('\n'));
    this.problems = list;
  }
}

export const badInput = (message: string, place?: Place) => new WaybillError('input', { message, place });
export const failure = (message: string) => new WaybillError('failed', { message });
export const refusal = (message: string) => new WaybillError('refused', { message });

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
  return error instanceof WaybillError ? error : failure(messageOf(error));
}

/** Runs every task, then fails with the problems of all that failed. */
export async function allOrProblems<T>(tasks: Promise<T>[]): Promise<T[]> {
  const settled = await Promise.allSettled(tasks);
  const errors = settled.flatMap((each) => (each.status === 'rejected' ? [asWaybillError(each.reason)] : []));
  if (errors[0]) throw new WaybillError(errors[0].kind, distinct(errors.flatMap((error) => error.problems)));
  return settled.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
}

export function distinct(problems: Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [describeProblem(problem), problem])).values()];
}
