import { randomUUID } from 'node:crypto';
import { currentRun } from '../../clients/github.js';
import { describeOwner } from '../../kube/labels.js';
import type { Target } from '../../plan/target.js';
import { newController, orAbort } from '../../system/cancellation.js';
import { info, warn } from '../../system/context.js';
import { codeOf, failure, messageOf, type WaybillError } from '../../system/errors.js';
import { backoff, deadlineIn, formatDuration, sleep, timeUntil, toSecond, type Deadline } from '../../system/time.js';
import type { WritePermit } from '../../system/write-permit.js';
import { currentActor } from '../../trust/origin.js';
import {
  blockersOf,
  describeHolder,
  HolderWatch,
  queuedWith,
  rollbackBehind,
  type Lease,
  type LeaseStore,
  type LockHolder,
  type LockScope,
} from './holders.js';

/** Reaches a lock's place. With a `timeout`, it gives up on an answer that takes longer. */
export type OpenLease = (signal: AbortSignal, timeout?: number) => LeaseStore;

const POLL_INTERVAL = 400;
/** Spreads out those who have tried to write the queue at the same time. */
const CONFLICT_PAUSE = 30;
/** Of the five seconds after a cancellation, this much may go to recording it and freeing the lock. */
const CLOSING_TIME = 4000;
/** Writing stops this far into the lock's duration. The rest is for what is still on its way to the target. */
const USABLE_PART = 0.75;
/** An API server that has just started, or whose identity provider is away, refuses good credentials for a moment. */
const MOST_REFUSALS = 5;
const SHORTEST_RENEWAL_TIMEOUT = 2000;
/** A renewal is also when a deploy learns that a rollback wants it to stop. */
const LONGEST_RENEWAL_INTERVAL = 4000;
/** An outage is sat out for the deploy's timeout, and at least for this long. */
const SHORTEST_OUTAGE_LIMIT = 60_000;

/** A signal that aborts a moment after `signal`. */
export function closingSignal(signal: AbortSignal): AbortSignal {
  const late = newController();
  signal.addEventListener('abort', () => setTimeout(() => late.abort(signal.reason), CLOSING_TIME).unref());
  return late.signal;
}

/**
 * One entry on a release's lock. A waiter removes an entry once it has stood unchanged for its whole duration, as timed
 * by the waiter alone. The holder's permit runs out before that, as timed by the holder alone, so that no two clocks are
 * ever compared. A holder whose permit has run out goes on if it finds its own entry still standing.
 */
export class Lock {
  private readonly own: Omit<LockHolder, 'renewal'>;
  private renewals = 0;
  private readonly held: AbortController;
  /** Renewals go on after a cancellation, while programs end and the outcome is recorded. */
  private readonly renewing: AbortController;
  private readonly closing: AbortSignal;
  private lease?: Lease;
  private validUntil = deadlineIn(0);
  private renewal?: Promise<void>;
  private failedAt = -Infinity;
  private timer?: NodeJS.Timeout;
  private lost?: WaybillError;
  private mayBeStopped = false;

  constructor(
    private readonly open: OpenLease,
    private readonly permit: WritePermit,
    private readonly target: Pick<Target, 'release' | 'options' | 'context'>,
    scope: LockScope = {},
    identity: string = randomUUID(),
  ) {
    const { context, options } = target;
    const since = toSecond(new Date().toISOString());
    const holder = `${currentActor(context.env)} (${currentRun(context.env)?.url ?? `process ${process.pid}`}, started ${since})`;
    this.own = { identity, holder, seconds: Math.ceil(options.lockTtl / 1000), ...scope };
    this.held = newController(context.signal);
    this.closing = closingSignal(context.signal);
    this.renewing = newController(this.closing);
  }

  /** Aborts when the command is cancelled or stopped, or the lock is lost. */
  get signal(): AbortSignal {
    return this.held.signal;
  }

  async acquire(): Promise<{ wasContended: boolean }> {
    const { context, options, release } = this.target;
    const store = this.open(context.signal);
    const start = performance.now();
    const watch = new HolderWatch();
    const request = this.own.isRollback ? ' If that is a deploy, it is asked to stop.' : '';
    let [renewedAt, awaited] = [-Infinity, ''];
    for (;;) {
      const blockers = blockersOf(this.own, this.lease);
      const expired = blockers.filter((entry) => watch.hasExpired(entry));
      const [blocker] = blockers.filter((entry) => !expired.includes(entry));
      for (const { holder } of expired) info(context, `The lock of ${holder} has expired. Taking it over.`);
      if (blocker && blocker.identity !== awaited)
        info(context, `Waiting for the lock, which is held by ${describeHolder(blocker)}.${request}`);
      awaited = blocker?.identity ?? awaited;
      const alive = blockers.find((entry) => watch.isAlive(entry) && !expired.includes(entry));
      if (alive && performance.now() - start > options.lockTimeout) {
        const waited = formatDuration(options.lockTimeout);
        throw failure(
          'lock-held',
          `Release ${describeOwner(release.owner)} is still locked by ${describeHolder(alive)} after ${waited}. Wait for it, or raise --lock-timeout.`,
        );
      }

      // A place in the queue is renewed like a lock. An entry that holds starts with a whole duration.
      const isDue = !blocker || !this.standing || performance.now() - renewedAt > this.duration / 4;
      if (expired.length > 0 || isDue) {
        const sentAt = performance.now();
        const isWritten = await this.write(store, this.nextEntry(), deadlineIn(this.duration * USABLE_PART), expired);
        if (isWritten && blockersOf(this.own, this.lease).length === 0) break;
        if (isWritten) renewedAt = sentAt;
        else await sleep(Math.random() * CONFLICT_PAUSE, context.signal);
        continue;
      }
      await sleep(Math.min(POLL_INTERVAL, this.duration / 5) * (0.5 + Math.random()), context.signal);
      this.lease = await store.read();
    }
    this.timer = setInterval(() => void this.renew(), Math.min(this.duration / 4, LONGEST_RENEWAL_INTERVAL)).unref();
    return { wasContended: this.renewals > 1 };
  }

  /** From now on, a rollback that waits for this lock aborts its signal. The lock is kept until it is released. */
  allowStop(): void {
    this.mayBeStopped = true;
    this.stopIfAsked();
  }

  private stopIfAsked(): void {
    const rollback = this.mayBeStopped && rollbackBehind(this.own.identity, this.lease);
    if (rollback) this.held.abort(failure('interrupted', `Stopped by the rollback of ${rollback.holder}.`));
  }

  /** Called before every write. While the lock could have expired, it waits until the target says that it is still ours. */
  async confirm(signal: AbortSignal): Promise<void> {
    while (timeUntil(this.validUntil) === 0) await this.awaitRenewal(signal);
  }

  /** Waits until the target answers. True if it failed to at some time after `since`, on the clock of `performance.now`. */
  async outlastOutage(since: number, signal: AbortSignal): Promise<boolean> {
    await this.awaitRenewal(signal);
    return this.failedAt > since;
  }

  /** Takes our entry out of the queue, where it may be after a cancellation even when the answer to our entry never came. */
  async release(): Promise<void> {
    const { context } = this.target;
    const wasAcquired = this.timer !== undefined;
    if (this.lost || (!this.standing && !context.signal.aborted)) return;
    clearInterval(this.timer);
    // A renewal that is on its way would make the removal fail, so it is waited for, unless the target is away.
    await Promise.race([this.renewal, sleep(SHORTEST_RENEWAL_TIMEOUT, this.renewing.signal).catch(() => undefined)]);
    const known = this.renewal || !wasAcquired ? undefined : this.lease;
    this.renewing.abort();
    this.allowUntil(deadlineIn(0));
    // Trying for longer than the lock lasts would gain nothing.
    const freeing = newController(this.closing);
    const timer = setTimeout(
      () => freeing.abort(new Error('no answer in time')),
      Math.max(this.duration, CLOSING_TIME),
    );
    try {
      const store = this.open(freeing.signal);
      for (let lease = known ?? (await store.read()); lease?.holders.some(this.isOurs);) {
        const others = lease.holders.filter((entry) => !this.isOurs(entry));
        lease = await store.write(others, lease);
      }
    } catch (error) {
      if (wasAcquired) warn(context, `The lock could not be freed, and will expire by itself: ${messageOf(error)}`);
    } finally {
      clearTimeout(timer);
    }
  }

  /** As waiters see it, in whole seconds. */
  private get duration(): number {
    return this.own.seconds * 1000;
  }

  private allowUntil(deadline: Deadline): void {
    this.validUntil = deadline;
    this.permit.set(this, deadline);
  }

  private readonly isOurs = ({ identity }: LockHolder) => identity === this.own.identity;

  /** Our holder, as it was last seen in the target. */
  private get standing(): LockHolder | undefined {
    return this.lease?.holders.find(this.isOurs);
  }

  private nextEntry(): LockHolder {
    return { ...this.own, renewal: String(++this.renewals) };
  }

  /** Puts our entry in its place, or into the queue. False if someone else wrote first. */
  private async write(
    store: LeaseStore,
    entry: LockHolder,
    until: Deadline,
    expired: LockHolder[] = [],
  ): Promise<boolean> {
    const staying = this.lease?.holders.filter((each) => !expired.includes(each)) ?? [];
    const ours = { ...entry, time: new Date(store.clock().now).toISOString() };
    const holders = this.standing
      ? staying.map((each) => (this.isOurs(each) ? ours : each))
      : queuedWith(ours, staying);
    this.lease = await store.write(holders, this.lease);
    if (this.standing?.renewal !== entry.renewal) return false;
    this.allowUntil(until);
    this.stopIfAsked();
    return true;
  }

  private async awaitRenewal(signal: AbortSignal): Promise<void> {
    await orAbort(this.renew(), signal);
    if (this.lost) throw this.lost;
    this.renewing.signal.throwIfAborted();
  }

  private renew(): Promise<void> {
    return (this.renewal ??= this.keepTrying().finally(() => (this.renewal = undefined)));
  }

  /** Ends when the lock is renewed, lost or freed. It never throws. */
  private async keepTrying(): Promise<void> {
    const { context, options } = this.target;
    const { signal } = this.renewing;
    const [start, limit] = [performance.now(), Math.max(options.timeout, SHORTEST_OUTAGE_LIMIT)];
    // A later try may only find what the first one wrote, so the time counts from the first.
    const until = deadlineIn(this.duration * USABLE_PART);
    const entry = this.nextEntry();
    let [hasWarned, refusals] = [false, 0];
    for (let tries = 1; !signal.aborted && !this.lost; tries++) {
      // A dead connection is given up early, and a target that is only slow gets more time with each try.
      const timeout = Math.max(this.duration / 4, SHORTEST_RENEWAL_TIMEOUT) * Math.min(tries, 3);
      try {
        while (!(await this.write(this.open(signal, timeout), entry, until))) {
          const [other] = blockersOf(this.own, this.lease);
          if (!this.standing)
            return this.lose(`was lost: ${other ? `it is now held by ${other.holder}` : 'it was taken or deleted'}`);
        }
        if (hasWarned) info(context, 'The lock is still ours. Going on.');
        return;
      } catch (error) {
        if (error === signal.reason) return;
        this.failedAt = performance.now();
        const reason = messageOf(error).replace(/\.$/, '');
        if (['unauthorized', 'forbidden'].includes(codeOf(error) ?? '')) refusals++;
        if (refusals > MOST_REFUSALS) return this.lose(`could not be renewed: ${reason}`);
        if (this.failedAt - start > limit)
          return this.lose(`could not be renewed for ${formatDuration(limit)}: ${reason}`);
        if (!hasWarned && timeUntil(this.validUntil) === 0) {
          warn(context, `The lock cannot be renewed, so nothing is written until it can: ${reason}.`);
          hasWarned = true;
        }
      }
      await sleep(backoff(tries, 1000), signal).catch(() => undefined);
    }
  }

  private lose(how: string): void {
    this.lost = failure('lock-lost', `Stopped, because the release's lock ${how}. Deploy again, or roll back.`);
    clearInterval(this.timer);
    this.allowUntil(deadlineIn(0));
    this.held.abort(this.lost);
  }
}
