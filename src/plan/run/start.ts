import { widerLockScope } from '../decide/overlap.js';
import type { Desired } from '../desired.js';
import { makePlan, type Planned } from './revision.js';
import { StalePlan, type LockScope, type Target } from '../target.js';

/** Runs `task` on a new plan for as long as another command's change to the ledger comes before its intent. */
export async function withFreshPlan<T>(
  desire: () => Desired | Promise<Desired>,
  target: Target,
  task: (planned: Planned) => Promise<T>,
): Promise<T> {
  for (;;) {
    try {
      return await task(await makePlan(await desire(), target));
    } catch (error) {
      if (!(error instanceof StalePlan)) throw error;
    }
  }
}

/** Makes a plan under the lock, and runs `task` on it. If the plan reaches other apps, it queues again with those. */
export async function withLockedPlan<T>(
  target: Target,
  scope: LockScope,
  desire: (locked: Target) => Desired | Promise<Desired>,
  task: (planned: Planned, locked: Target) => Promise<T>,
): Promise<T> {
  const ending = await target.withLock(
    (locked) =>
      withFreshPlan(
        () => desire(locked),
        locked,
        async (planned) => {
          const wider = widerLockScope(scope, planned.plan, planned.ledger);
          return wider ? { wider } : { value: await task(planned, locked) };
        },
      ),
    scope,
  );
  return ending.wider ? withLockedPlan(target, ending.wider, desire, task) : ending.value;
}
