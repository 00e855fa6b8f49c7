import type { Deadline } from '../time.js';
import type { ProcessTree } from './tree.js';

/** With this argument and Waybill's start time, the entry point runs the watchdog. */
export const WATCHDOG_ARGUMENT = '--watchdog';

export interface Watched extends ProcessTree {
  /** When its write permit runs out, if it has one. */
  pauseAt?: Deadline;
}

/** One line on the watchdog's stdin. It replaces what was said before about each mark. */
export type Order = { watch: Watched[] } | { forget: string[] };
