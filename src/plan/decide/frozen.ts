import { describeOwner } from '../../kube/labels.js';
import { describeRef } from '../../kube/object.js';
import type { Freeze } from '../../storage/ledger/format.js';
import { describeFreeze } from '../../storage/ledger/freezes.js';
import { runningApps } from '../../storage/ledger/revisions.js';
import { ofType, unique } from '../../system/collections.js';
import { refusal, WaybillError } from '../../system/errors.js';
import { inScope, skipping, withWarnings, type Desired } from '../desired.js';
import type { Plan } from '../plan.js';
import type { Inputs } from '../scope.js';

const REMEDY = 'Lift that with "unfreeze", or pass --override-freeze.';
const sentence = (text: string) => text.replace(/[.!?]?$/, (end) => end || '.');

/**
 * A deploy of all apps skips the frozen ones. Any other deploy or delete of one is refused, and so is every deploy of a
 * frozen release. A review shows the plan all the same, and says so. A rollback is always allowed.
 */
export function skipFrozenApps(
  { desired, ledger, release, options }: Inputs,
  freezes: Freeze[],
  isReview: boolean,
): Desired {
  const apps = unique([...desired.apps.map(({ name }) => name), ...Object.keys(runningApps(ledger))]);
  const met = freezes.filter(({ app }) => app === undefined || (apps.includes(app) && inScope(desired.scope, app)));
  if (desired.action === 'rollback' || met.length === 0) return desired;
  const facts = met.map((freeze) => {
    const subject = freeze.app ? `App "${freeze.app}"` : `Release ${describeOwner(release.owner)}`;
    return `${subject} was ${describeFreeze(freeze)}`;
  });
  if (options.overrideFreeze)
    return { ...withWarnings(desired, warnOrRefuse(facts, options, isReview)), overrides: met };
  const skipped = met.flatMap((freeze) =>
    freeze.app ? { app: freeze.app, cause: 'frozen' as const, reason: describeFreeze(freeze) } : [],
  );
  if (desired.action === 'deploy' && 'except' in desired.scope && skipped.length === met.length)
    return skipping(desired, skipped);
  return withWarnings(desired, warnOrRefuse(facts, options, isReview));
}

/** Refuses a command for the freezes that `facts` tell of. An override or a review gets warnings instead. */
export function warnOrRefuse(facts: string[], { overrideFreeze }: Inputs['options'], isReview: boolean): string[] {
  const sentences = facts.map(sentence);
  if (overrideFreeze) return sentences.map((fact) => `Overriding a freeze. ${fact}`);
  if (isReview || facts.length === 0) return sentences.map((fact) => `This would be refused now. ${fact}`);
  throw new WaybillError(
    'frozen',
    sentences.map((fact) => ({ message: `${fact} ${REMEDY}` })),
  );
}

/** An object that moves from a frozen app to another would change with that one. */
export function assertNoneLeavesFrozen({ action, changes }: Plan, freezes: Freeze[]): void {
  for (const { movedFrom, ref, app } of action === 'rollback' ? [] : ofType(changes, 'object')) {
    const freeze = movedFrom && freezes.find((each) => each.app === movedFrom);
    if (!freeze) continue;
    const fact = `App "${app}" would take ${describeRef(ref)} from "${movedFrom}", which was ${describeFreeze(freeze)}`;
    throw refusal('frozen', `${sentence(fact)} ${REMEDY}`);
  }
}
