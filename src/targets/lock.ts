import { randomUUID } from 'node:crypto';
import { currentRun } from '../clients/github.js';
import { describeOwner } from '../kube/marks.js';
import type { Target } from '../release/target.js';
import { newController } from '../system/cancellation.js';
import { info, warn } from '../system/context.js';
import { failure, messageOf } from '../system/errors.js';
import { formatDuration, sleep } from '../system/time.js';
import { currentActor } from '../trust/origin.js';

export interface Claim {
  identity: string;
  /** Tells a waiter who it is waiting for. */
  holder: string;
  seconds: number;
}

/** A claim as it stands in the target. Its version changes with every write. */
export type Lease = Claim & { version: string };

/** The place of one lock. */
export interface LeaseStore {
  read: () => Promise<Lease | undefined>;
  /** Writes the claim only if `over` still stands there, or nothing. It returns what stands there afterwards. */
  write: (claim: Claim, over?: Lease) => Promise<Lease | undefined>;
  remove: (lease: Lease) => Promise<void>;
}

const POLL_INTERVAL = 400;
/** Of the five seconds after a cancellation, this much may go to recording it and freeing the lock. */
const CLOSING_TIME = 4000;

/** A signal that aborts a moment after `signal`. */
export function closingSignal(signal: AbortSignal): AbortSignal {
  const late = newController();
  signal.addEventListener('abort', () => setTimeout(() => late.abort(signal.reason), CLOSING_TIME).unref());
  return late.signal;
}

/**
 * A release's lock. A waiter takes it over once it has stood unchanged for its whole duration, as timed by the
 * waiter alone, so that no two clocks are ever compared.
 */
export class Lock {
  private readonly own: Claim;
  private readonly held: AbortController;
  private lease?: Lease;
  private renewedAt = 0;
  private renewal?: Promise<void>;
  private timer?: NodeJS.Timeout;
  private lost = false;

  constructor(
    private readonly store: LeaseStore,
    private readonly target: Pick<Target, 'release' | 'options' | 'context'>,
  ) {
    const { context, options } = target;
    const since = new Date().toISOString().replace(/\.\d+/, '');
    const holder = `${currentActor(context.env)} (${currentRun(context.env)?.url ?? `process ${process.pid}`}, started ${since})`;
    this.own = { identity: randomUUID(), holder, seconds: Math.ceil(options.lockTtl / 1000) };
    this.held = newController(context.signal);
  }

  /** Aborts when the command is cancelled or the lock is lost. */
  get signal(): AbortSignal {
    return this.held.signal;
  }

  async acquire(): Promise<void> {
    const { context, options, release } = this.target;
    const start = performance.now();
    let seen = { version: '', since: start, holder: '', alive: false };
    for (let other = await this.claim(); other !== 'ours';) {
      const now = performance.now();
      const { version = '', holder = '', seconds = 0 } = other ?? {};
      if (other && holder !== seen.holder) info(context, `Waiting for the lock, which is held by ${holder}.`);
      if (other && version !== seen.version) seen = { version, since: now, holder, alive: seen.version !== '' };
      const expired = other && now - seen.since > seconds * 1000;
      if (expired) info(context, `The lock of ${holder} has expired. Taking it over.`);
      if (!other || expired) {
        other = await this.claim(other);
        continue;
      }
      if (seen.alive && now - start > options.lockTimeout) {
        const waited = formatDuration(options.lockTimeout);
        throw failure(
          'lock-held',
          `Release ${describeOwner(release.owner)} is still locked by ${holder} after ${waited}. Wait for it, or raise --lock-timeout.`,
        );
      }
      await sleep(POLL_INTERVAL * (0.5 + Math.random()), context.signal);
      other = await this.store.read();
    }
    this.timer = setInterval(() => void this.renew(), options.lockTtl / 4).unref();
  }

  /** Called before every write. After a pause in which the lock could have expired, it asks the target first. */
  readonly confirm = async (): Promise<void> => {
    while (!this.lost && performance.now() - this.renewedAt > this.target.options.lockTtl * 0.75) {
      await this.renew();
      this.signal.throwIfAborted();
    }
    if (this.lost) this.signal.throwIfAborted();
  };

  /** Frees the lock if it is ours, as it may be after a cancellation even when the answer to our claim never came. */
  async release(store: LeaseStore): Promise<void> {
    const { context } = this.target;
    const wasAcquired = this.timer !== undefined;
    if (!wasAcquired && !context.signal.aborted) return;
    clearInterval(this.timer);
    await this.renewal;
    try {
      const lease = this.lost ? undefined : (this.lease ?? (await store.read()));
      if (lease?.identity === this.own.identity) await store.remove(lease);
    } catch (error) {
      if (wasAcquired) warn(context, `The lock could not be freed, and will expire by itself: ${messageOf(error)}`);
    }
  }

  /** If someone else was first, the result is what stands there now. */
  private async claim(previous?: Lease): Promise<'ours' | Lease | undefined> {
    const sentAt = performance.now();
    this.lease = undefined;
    const current = await this.store.write(this.own, previous);
    if (current?.identity !== this.own.identity) return current;
    this.lease = current;
    this.renewedAt = sentAt;
    return 'ours';
  }

  private renew(): Promise<void> {
    return (this.renewal ??= this.renewOnce().finally(() => (this.renewal = undefined)));
  }

  private async renewOnce(): Promise<void> {
    if (this.signal.aborted) return;
    let reason: string;
    try {
      const other = await this.claim(this.lease);
      if (other === 'ours') return;
      reason = other ? `it is now held by ${other.holder}` : 'it was taken or deleted';
    } catch (error) {
      if (this.target.context.signal.aborted) return;
      reason = `it could not be renewed (${messageOf(error)})`;
    }
    this.lost = true;
    clearInterval(this.timer);
    this.held.abort(
      failure('lock-lost', `Stopped, because the release's lock was lost: ${reason}. Deploy again to converge.`),
    );
  }
}
