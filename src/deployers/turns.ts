// Bounds how many tools and commands run at once.
import { availableParallelism, totalmem } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import type { AppContext } from './deployer.js';

/** Helm, kubectl, kpt and kapp each take about this much for an ordinary app. */
const TOOL_MEMORY = 64 * 2 ** 20;
/** All tools together get half of the machine's memory, and no more than this. */
const MOST_MEMORY = 1.125 * 2 ** 30;
/** A tool that may wait for the cluster is taken to be idle after this long. */
const BUSY_TIME = 2000;

export interface Capacity {
  /** How many programs may be at work. */
  working: number;
  /** How many may run that can come to wait for the cluster. They never fill the places of the others. */
  waiting: number;
}

export function capacityOf(processors: number, memory: number): Capacity {
  const total = Math.floor(Math.min(memory / 2, MOST_MEMORY) / TOOL_MEMORY);
  const working = Math.max(1, Math.min(2 * processors, Math.floor(total / 3)));
  return { working, waiting: Math.max(1, total - working) };
}

export class Turns {
  private readonly working: LimitFunction;
  private readonly waiting: LimitFunction;

  constructor({ working, waiting }: Capacity) {
    this.working = pLimit(working);
    this.waiting = pLimit(waiting);
  }

  /** Runs `task` when there is room. One that `mayWait` gives up its processor after a moment, and keeps its memory. */
  take<T>(mayWait: boolean, task: () => Promise<T>): Promise<T> {
    if (!mayWait) return this.working(task);
    return this.waiting(async () => {
      const { outcome } = await this.working(async () => {
        const started = task();
        await new Promise((resolve) => {
          setTimeout(resolve, BUSY_TIME).unref();
          started.then(resolve, resolve);
        });
        return { outcome: started };
      });
      return outcome;
    });
  }
}

/** In a container, the limit of its cgroup counts. Without one, Node reports zero or a huge number. */
const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);

const capacity = capacityOf(availableParallelism(), memory);
/** The machine is one, however many apps and revisions there are. */
const [programs, admissions] = [new Turns(capacity), new Turns(capacity)];

function inQueue<T>(queue: Turns, app: AppContext, mayWait: boolean, task: () => Promise<T>): Promise<T> {
  const queuedAt = performance.now();
  return queue.take(mayWait, async () => {
    app.deadline += performance.now() - queuedAt;
    return task();
  });
}

/** Runs a program when the machine has room for it. The app's clock stands still until then. */
export function inTurn<T>(app: AppContext, mayWait: boolean, task: () => Promise<T>): Promise<T> {
  return inQueue(programs, app, mayWait, async () => {
    app.context.signal.throwIfAborted();
    return task();
  });
}

/**
 * Holds an app back until its tool will soon have a turn. Otherwise it would read live values, and delete what it
 * recreates, minutes before the tool runs. An app that has to wait for another makes way, through `app.makeWay`.
 */
export async function admitted<T>(app: AppContext, mayWait: boolean, task: () => Promise<T>): Promise<T> {
  const makeWay = await new Promise<() => void>((admit) => {
    void inQueue(admissions, app, mayWait, () => new Promise<void>(admit));
  });
  app.makeWay = makeWay;
  try {
    app.context.signal.throwIfAborted();
    return await task();
  } finally {
    makeWay();
  }
}
