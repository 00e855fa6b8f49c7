import path from 'node:path';
import type { Problem } from './errors.js';
import { registerSecret } from './redact.js';
import type { WritePermit } from './write-permit.js';

export type Environment = Readonly<Record<string, string | undefined>>;

/** What is being waited for. A later event with the same `topic` replaces it, and one with no message ends it. */
export interface Progress {
  type: 'progress';
  topic: string;
  message?: string;
  /** When the wait ends at the latest, by `performance.now()`. */
  deadline?: number;
  /** It is only worth showing where it can be redrawn. */
  isRoutine?: boolean;
}

export type Event =
  | { type: 'info'; message: string; app?: string }
  | { type: 'debug'; message: string }
  | ({ type: 'warning' } & Problem)
  | Progress
  /** An app's deploy is over, so that a log can fold its lines away. */
  | { type: 'ended'; app: string; outcome: string }
  /** A line written by another program, already free of secret values. */
  | { type: 'output'; source: string; line: string; app?: string }
  /** A credential that the host should hide as well. */
  | { type: 'mask'; value: string };

/** What a command may know of the process that it runs in. */
export interface Context {
  host: 'action' | 'cli';
  cwd: string;
  /** Where temporary folders are made. */
  tmp: string;
  /** The file that starts Waybill, which also hosts users' scripts. */
  entry: string;
  env: Environment;
  signal: AbortSignal;
  emit: (event: Event) => void;
  /** Under a lock: until when programs may run. */
  permit?: WritePermit;
  /** Stacks, requests and programs are logged. */
  debug?: boolean;
  /** Nothing is decrypted. Each encrypted value gets a stand-in, which changes when the value does. */
  leavesEncrypted?: boolean;
  /** The folder of the render cache for one source and, where that does not last, how to keep it. */
  openCache?: (scope: string) => Promise<{ folder: string; save?: () => Promise<void> } | undefined>;
  /** Installs a missing tool and returns its path, where the host can. */
  installTool?: (name: string, version: string | undefined) => Promise<string | undefined>;
}

export function info(context: Context, message: string): void {
  context.emit({ type: 'info', message });
}

export function warn(context: Context, message: string, place?: Problem['place']): void {
  context.emit({ type: 'warning', message, place });
}

/** For work whose messages would be repeated or beside the point. Debug lines and masks still get through. */
export function quietly<C extends Context>(context: C, ...alsoShown: Event['type'][]): C {
  const shown = ['debug', 'mask', ...alsoShown];
  return { ...context, emit: (event: Event) => shown.includes(event.type) && context.emit(event) };
}

/** For one app's deploy, whose lines a log keeps together. */
export function aboutApp(context: Context, app: string): Context {
  const emit = (event: Event) =>
    context.emit(event.type === 'info' || event.type === 'output' ? { ...event, app } : event);
  return { ...context, emit };
}

/** A path as messages show it: relative where it lies below the working directory, with forward slashes. */
export function shownPath(context: Pick<Context, 'cwd'>, file: string): string {
  return isWithin(context.cwd, file) ? toPosix(path.relative(context.cwd, file)) || '.' : file;
}

export function isWithin(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== '..' && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}

export function toPosix(file: string): string {
  return file.split(path.sep).join('/');
}

/** Hides credentials in our own output, and has the runner hide them in the job's log. */
export function mask(context: Context, values: (string | null | undefined)[]): void {
  for (const value of values) {
    if (!value) continue;
    registerSecret(value);
    context.emit({ type: 'mask', value });
  }
}
