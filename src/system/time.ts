import { setTimeout } from 'node:timers/promises';

const UNITS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
/** A timer set for longer than this fires at once. */
const LONGEST = 2 ** 31 - 1;
const CENTURY = 100 * 365 * 86_400_000;

/** Milliseconds of `90s`, `5m`, `1h30m`, `3d` or a bare number of seconds. Undefined if it is none of them, or zero. */
export function parsePeriod(text: string): number | undefined {
  const spelled = /^\d+(\.\d+)?$/.test(text) ? `${text}s` : text;
  if (!/^(\d+(\.\d+)?(ms|s|m|h|d))+$/.test(spelled)) return undefined;
  const parts = [...spelled.matchAll(/([\d.]+)(ms|s|m|h|d)/g)];
  const total = parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNITS[unit] ?? 0), 0);
  return total >= 1 ? Math.min(Math.round(total), CENTURY) : undefined;
}

/** The same, cut to what a timer can wait for. */
export function parseDuration(text: string): number | undefined {
  const period = parsePeriod(text);
  return period && Math.min(period, LONGEST);
}

/** The same, for a wait that may be turned off with zero. */
export const parseWait = (text: string) => (/^0+(ms|s|m|h)?$/.test(text) ? 0 : parseDuration(text));

export function longest(durations: (string | undefined)[]): string | undefined {
  const length = (text = '') => parseDuration(text) ?? 0;
  return durations.filter(length).sort((a, b) => length(b) - length(a))[0];
}

export function formatDuration(ms: number): string {
  if (ms < 59_950) return `${Number((ms / 1000).toFixed(1))}s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}m${seconds % 60 ? `${seconds % 60}s` : ''}`;
}

export const timeAfter = (ms: number) => new Date(Date.now() + ms).toISOString();

/** An ISO time without its fraction of a second. */
export const toSecond = (time: string) => time.replace(/\.\d+/, '');

/** Waits, or throws the signal's reason as soon as it aborts. */
export async function sleep(ms: number, signal: AbortSignal): Promise<void> {
  await setTimeout(ms, undefined, { signal }).catch(() => {
    signal.throwIfAborted();
  });
}

/** The pause before retry number `attempt` (from 0). It is jittered, so that concurrent retries spread out. */
export function backoff(attempt: number, longest = 2000): number {
  return Math.min(longest, 50 * 2 ** attempt) * (0.5 + Math.random() / 2);
}

/**
 * A moment on two clocks, in milliseconds, which means the same in every process of a machine. It has come when either
 * clock says so: the steady one stands still while the machine sleeps, and the wall clock can be set back.
 */
export interface Deadline {
  steady: number;
  wall: number;
}

export function deadlineIn(milliseconds: number): Deadline {
  return { steady: Number(process.hrtime.bigint() / 1_000_000n) + milliseconds, wall: Date.now() + milliseconds };
}

export function timeUntil({ steady, wall }: Deadline): number {
  const now = deadlineIn(0);
  return Math.max(0, Math.min(steady - now.steady, wall - now.wall));
}

export function earliest(deadlines: Deadline[]): Deadline {
  return {
    steady: Math.min(...deadlines.map(({ steady }) => steady)),
    wall: Math.min(...deadlines.map(({ wall }) => wall)),
  };
}
