// The start of a revision: the lock, a plan that holds under it, and the recorded intent.
import { recordIntent } from '../../storage/ledger/intent.js';
import { latestNumber } from '../../storage/ledger/revisions.js';
import type { LockScope } from '../../storage/lock/holders.js';
import { unique } from '../../system/collections.js';
import { currentAuthor } from '../../trust/origin.js';
import { stillHolds, widerLockScope } from '../decide/overlap.js';
import type { Desired } from '../desired.js';
import { StalePlan, type Executor, type Target } from '../target.js';
import { makePlan, type Planned } from './make-plan.js';

/** A revision whose intent is in the ledger. */
export interface Started extends Planned {
  target: Target;
  executor: Executor;
  revision: number;
}

interface Start {
  scope: LockScope;
  /** Says what is wanted. It is asked under the lock, and again for each new plan. */
  desire: (locked: Target) => Desired | Promise<Desired>;
  /** If this says no, nothing is recorded, and the result has no `revision`. */
  mayRun?: (planned: Planned) => boolean;
}

export type Attempt = Started | (Planned & { target: Target; revision?: undefined });

/** Locks the target and records a plan's intent. If the plan reaches other apps, it queues again with those. */
export async function startRevision(target: Target, start: Start): Promise<Attempt & AsyncDisposable> {
  const locked = await target.lock(start.scope);
  const unlock = () => locked[Symbol.asyncDispose]();
  const widerScope = ({ plan, ledger }: Planned) => widerLockScope(start.scope, plan, ledger);
  const mayRun = (planned: Planned) => !widerScope(planned) && (start.mayRun?.(planned) ?? true);
  const attempt = await startUnderLock(locked, { ...start, mayRun }).catch(async (error: unknown) => {
    await unlock();
    throw error;
  });
  const scope = attempt.revision === undefined && widerScope(attempt);
  if (!scope) return { ...attempt, [Symbol.asyncDispose]: unlock };
  await unlock();
  return startRevision(target, { ...start, scope });
}

/** Plans again for as long as another command's change to the ledger comes before the intent. */
export function startUnderLock(target: Target, start: Required<Omit<Start, 'scope'>>): Promise<Attempt>;
export function startUnderLock(target: Target, start: Pick<Start, 'desire'>): Promise<Started>;
export async function startUnderLock(target: Target, { desire, mayRun }: Omit<Start, 'scope'>): Promise<Attempt> {
  for (;;) {
    try {
      const planned = await makePlan(await desire(target), target);
      return mayRun?.(planned) === false ? { ...planned, target } : await begin(planned, target);
    } catch (error) {
      if (!(error instanceof StalePlan)) throw error;
    }
  }
}

/** Stores what a rollback will need, and records the intent. */
export async function begin(planned: Planned, target: Target): Promise<Started> {
  const { plan, ledger, failing, bundle: named } = planned;
  const executor = target.executor(plan);
  const originals = await executor.prepare();
  const author = { ...currentAuthor(target.context.env), holderId: target.holderId };
  const pending = await target.ledger.update(async (current) => {
    if (!stillHolds(plan, ledger, current)) throw new StalePlan();
    let withCopies = current;
    for (const bundle of unique([...plan.apps.map(({ bundled }) => bundled.bundle), named]))
      if (bundle) withCopies = await target.ledger.withBundle(withCopies, bundle);
    const time = new Date().toISOString();
    return recordIntent(withCopies, plan, {
      originals,
      failing,
      preview: target.options.preview,
      author: { ...author, time },
    });
  });
  // From here on the ledger shows a rollback how far the deploy has come.
  if (plan.action === 'deploy') target.allowStop?.();
  return { ...planned, target, executor, revision: latestNumber(pending) };
}
