// `freeze` and `unfreeze`.
import type { Ledger } from '../storage/ledger/format.js';
import { activeFreezes, describeFreeze, freezeOf, withFreeze } from '../storage/ledger/freezes.js';
import { appsDeployedBy, assertKnownApps, runningApps } from '../storage/ledger/revisions.js';
import { unique } from '../system/collections.js';
import { warn, type Context } from '../system/context.js';
import { badInput, WaybillError } from '../system/errors.js';
import { timeAfter } from '../system/time.js';
import { currentAuthor } from '../trust/origin.js';
import { withTarget } from './connect.js';
import type { FreezeRequest } from './requests.js';
import type { Result } from './results.js';

export function main(request: FreezeRequest, context: Context): Promise<Result> {
  const apps = request.apps.length > 0 ? unique(request.apps) : [undefined];
  const now = new Date().toISOString();
  const freeze = request.freeze && {
    reason: request.freeze.reason.trim(),
    ...currentAuthor(context.env),
    time: now,
    until: request.freeze.duration === undefined ? undefined : timeAfter(request.freeze.duration),
  };
  let changed = true;
  const change = (ledger: Ledger) => {
    if (ledger.revisions.length === 0)
      throw new WaybillError('release-not-found', { message: 'The release has just been deleted.' });
    const frozen = activeFreezes(ledger, now).flatMap(({ app }) => app ?? []);
    assertKnownApps(request.apps, unique([...Object.keys(runningApps(ledger)), ...frozen]));
    if (!freeze) changed = hasFreezeToLift(ledger, apps, now);
    return withFreeze(ledger, apps, freeze, now);
  };
  return withTarget(request.release, request.target, context, async (target) => {
    // A claim on no app waits for no deploy, and still keeps out a version that locks the whole ledger.
    const ledger = await target.withLock((locked) => locked.ledger.update(change), { apps: [] });
    if (freeze) warnOfDeploys(ledger, request.apps, context);
    const { name, profile, namespace } = target.release;
    const only = request.apps.length > 0 ? unique(request.apps) : undefined;
    const data = { name, profile, namespace, only, changed, freezes: ledger.freezes ?? [] };
    return { type: freeze ? 'frozen' : 'unfrozen', data };
  });
}

/** Each freeze is lifted the way it was set, so that ending one does not end another team's. */
function hasFreezeToLift(ledger: Ledger, apps: (string | undefined)[], now: string): boolean {
  const freezes = activeFreezes(ledger, now);
  if (freezes.some(({ app }) => apps.includes(app))) return true;
  const other = apps[0] === undefined ? freezes[0] : freezeOf(undefined, freezes);
  if (!other) return false;
  const [subject, how] = other.app
    ? [`app "${other.app}"`, `with --app ${other.app}`]
    : ['the whole release', 'without --app'];
  throw badInput(`There is no such freeze, but ${subject} has one. Lift it ${how}. It was ${describeFreeze(other)}`);
}

function warnOfDeploys({ revisions }: Ledger, apps: string[], context: Context): void {
  for (const each of revisions.filter(({ outcome }) => outcome === 'pending'))
    if (apps.length === 0 || appsDeployedBy(each).some((app) => apps.includes(app)))
      warn(
        context,
        `Revision ${each.revision}, by ${each.actor ?? 'unknown'}, has not ended. A freeze does not stop it.`,
      );
}
