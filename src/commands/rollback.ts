import { installationOf } from '../bundle/installation.js';
import { prepareTools } from '../deployers/index.js';
import { lockOn } from '../plan/decide/overlap.js';
import type { Desired } from '../plan/desired.js';
import { assertUndoesSomething } from '../plan/rollback/refusals.js';
import { makePlan } from '../plan/run/make-plan.js';
import { runRevision } from '../plan/run/revision.js';
import { startRevision } from '../plan/run/start.js';
import { desiredByRollback } from '../plan/run/stored.js';
import type { Target } from '../plan/target.js';
import type { Ledger } from '../storage/ledger/format.js';
import type { Context } from '../system/context.js';
import { sameJson } from '../system/json.js';
import { Connector } from './connect.js';
import { openCopies } from './open/bundle.js';
import type { Options } from './options.js';
import type { Result } from './results.js';
import { dryRunOf, isApproved, refuseUnapproved } from './review.js';

export async function rollbackCommand(options: Options, context: Context): Promise<Result> {
  await using connector = new Connector(options, context);
  const target = await connector.target();
  // A rollback that is bound to fail must not stop a deploy, so it is worked out before the lock too.
  const first = await prepare(target, options);
  if (options.dryRun) return await dryRunOf(first.desired, target);
  if (options.targetDir === undefined) await prepareTools(first.desired.apps.map(installationOf), context);
  const mayStop =
    options.plan === undefined || isApproved(options)(await makePlan(first.desired, target, { isReview: true }));

  let chosen = first;
  await using started = await startRevision(target, {
    scope: { ...lockOn(options.apps), isRollback: mayStop || undefined },
    async desire(locked) {
      const isAsBefore = sameJson(await locked.ledger.read(), first.ledger);
      chosen = isAsBefore ? first : await prepare(locked, options, first.ledger);
      return chosen.desired;
    },
    mayRun(planned) {
      if (!isApproved(options)(planned)) return false;
      assertUndoesSomething(planned.plan, planned.ledger);
      return true;
    },
  });
  if (started.revision === undefined) return await refuseUnapproved(started);
  const { report } = await runRevision(started);
  return { type: 'deployed', data: { ...report, signer: chosen.signer } };
}

/** Chooses what to go back to, and opens its bundles. `before` is the ledger as it was when the command began to wait. */
async function prepare(target: Target, options: Options, before?: Ledger) {
  const ledger = await target.ledger.read();
  const endedIn = ({ revisions }: Ledger) =>
    revisions.flatMap(({ revision, outcome }) => (outcome === 'pending' ? [] : revision));
  const known = endedIn(before ?? ledger);
  const awaited = endedIn(ledger).filter((revision) => !known.includes(revision));
  const wanted = { revision: options.toRevision, digest: options.toDigest, apps: options.apps, awaited };
  const desired: Desired = {
    ...(await desiredByRollback(wanted, target)),
    skipCommands: options.skipCommands || undefined,
  };
  // A dry run shows commands and does not run them.
  const signer = await openCopies(
    desired,
    { ...options, allowCommands: options.allowCommands || options.dryRun },
    target.context,
  );
  return { desired, signer, ledger };
}
