import { newController } from './cancellation.js';
import { cached } from './collections.js';
import { deadlineIn, earliest, timeUntil, type Deadline } from './time.js';

/** Says until when a command may write: for as long as none of its locks can have expired. */
export class WritePermit {
  private readonly byLock = new Map<object, Deadline>();
  private readonly listeners = new Set<() => void>();
  private readonly writes = new Map<AbortSignal, AbortController>();
  private timer?: NodeJS.Timeout;

  get deadline(): Deadline {
    return this.byLock.size > 0 ? earliest([...this.byLock.values()]) : deadlineIn(0);
  }

  get isValid(): boolean {
    return timeUntil(this.deadline) > 0;
  }

  /** Sets the time that one lock allows. */
  set(lock: object, deadline: Deadline): void {
    this.byLock.set(lock, deadline);
    this.cutOffWritesInTime();
    for (const listener of this.listeners) listener();
  }

  onChange(listener: () => void): void {
    this.listeners.add(listener);
  }

  /** A signal for a write that starts now. It aborts with `parent`, and when the permit runs out. */
  signalFor(parent: AbortSignal): AbortSignal {
    return cached(this.writes, parent, () => newController(parent)).signal;
  }

  /** A timer can fire a moment early, so it looks at the deadline again. */
  private readonly cutOffWritesInTime = () => {
    clearTimeout(this.timer);
    const left = timeUntil(this.deadline);
    if (left > 0) return void (this.timer = setTimeout(this.cutOffWritesInTime, left).unref());
    for (const controller of this.writes.values()) controller.abort();
    this.writes.clear();
  };
}
