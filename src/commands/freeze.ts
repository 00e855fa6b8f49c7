// `freeze` and `unfreeze`.
import type { Ledger } from '../storage/ledger/format.js';
import { activeFreezes, describeFreeze, freezeOf, withFreeze } from '../storage/ledger/freezes.js';
import { appsDeployedBy, assertKnownApps, runningApps } from '../storage/ledger/revisions.js';
import { unique } from '../system/collections.js';
import { warn, type Context } from '../system/context.js';
import { badInput, WaybillError } from '../system/errors.js';
import { timeAfter } from '../system/time.js';
import { currentAuthor } from '../trust/origin.js';
import { Connector } from './connect.js';
import type { Options } from './options.js';
import type { Result } from './results.js';

export async function freezeCommand(options: Options, context: Context): Promise<Result> {
  const apps = options.apps.length > 0 ? unique(options.apps) : [undefined];
  const now = new Date().toISOString();
  const reason = options.reason?.trim();
  const isFreeze = reason !== undefined;
  const until = options.for ? timeAfter(options.for) : undefined;
  let changed = true;
  const change = (ledger: Ledger) => {
    if (ledger.revisions.length === 0)
      throw new WaybillError('release-not-found', { message: 'The release has just been deleted.' });
    const frozen = activeFreezes(ledger, now).flatMap(({ app }) => app ?? []);
    assertKnownApps(options.apps, unique([...Object.keys(runningApps(ledger)), ...frozen]));
    if (!isFreeze) changed = hasFreezeToLift(ledger, apps, now);
    return withFreeze(ledger, apps, { reason, ...currentAuthor(context.env), time: now, until });
  };
  await using connector = new Connector(options, context);
  const target = await connector.target();
  // A lock on no app waits for no deploy.
  await using locked = await target.lock({ apps: [] });
  const ledger = await locked.ledger.update(change);
  if (isFreeze) warnOfDeploys(ledger, options.apps, context);
  const { name, profile, namespace } = target.release;
  const only = options.apps.length > 0 ? unique(options.apps) : undefined;
  const data = { name, profile, namespace, only, changed, freezes: ledger.freezes ?? [] };
  return { type: isFreeze ? 'frozen' : 'unfrozen', data };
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
