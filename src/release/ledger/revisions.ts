import { currentRun } from '../../clients/github.js';
import type { Environment } from '../../system/context.js';
import { badInput, type Problem } from '../../system/errors.js';
import { sameJson } from '../../system/json.js';
import { currentActor } from '../../trust/origin.js';
import { readRecord } from '../../trust/provenance.js';
import { scopeOf, type Shipment } from '../shipment.js';
import type { LedgerData, Revision } from './format.js';

const isGood = ({ outcome }: Revision) => outcome === 'succeeded';

export const lastGood = (revisions: Revision[]) => revisions.findLast(isGood);

/** The last good revision that ran something else than the latest. A rollback that did not finish is tried again. */
function previousGood(revisions: Revision[]): Revision | undefined {
  const latest = revisions.at(-1);
  const unfinished = latest && !isGood(latest) && revisions.find(({ revision }) => revision === latest.restores);
  return unfinished || revisions.findLast((each) => isGood(each) && !sameJson(each.apps, latest?.apps));
}

/** The revision that a rollback restores: by number, by the start of a digest, or else the previous good one. */
export function chooseRevision(revisions: Revision[], wanted: { revision?: number; digest?: string }): Revision {
  const known = `The ledger has revisions ${revisions.map(({ revision }) => revision).join(', ')}: see "history".`;
  if (wanted.revision !== undefined) {
    const found = revisions.find(({ revision }) => revision === wanted.revision);
    if (!found) throw badInput(`There is no revision ${wanted.revision}. ${known}`);
    return found;
  }
  if (wanted.digest !== undefined) {
    const prefix = `sha256:${wanted.digest.replace('sha256:', '')}`;
    const matching = revisions.filter(({ digest }) => digest.startsWith(prefix));
    const found = lastGood(matching) ?? matching.at(-1);
    if (!found) throw badInput(`No revision has the digest ${wanted.digest}. ${known}`);
    if (matching.some(({ digest }) => digest !== found.digest))
      throw badInput('Several digests start so. Give more of it.');
    return found;
  }
  const found = previousGood(revisions);
  if (!found)
    throw badInput(`There is nothing to roll back to: no earlier good revision differs from the latest. ${known}`);
  return found;
}

/** Drops the oldest revisions and their bundles, but never the last good one or the one that a rollback would restore. */
export function trim(ledger: LedgerData, limit: number): void {
  const { revisions } = ledger;
  const kept = new Set([revisions.at(-1), lastGood(revisions)].filter(Boolean));
  for (const each of [previousGood(revisions), ...revisions.toReversed()])
    if (each && kept.size < limit) kept.add(each);
  ledger.revisions = revisions.filter((each) => kept.has(each));
  const used = new Set([
    ...ledger.revisions.flatMap(({ digest, apps }) => [digest, ...Object.values(apps)]),
    ...Object.values(ledger.apps).map(({ digest }) => digest),
  ]);
  ledger.bundles = Object.fromEntries(Object.entries(ledger.bundles).filter(([digest]) => used.has(digest)));
}

/** Adds the pending revision for a shipment. */
export function addRevision(data: LedgerData, shipment: Shipment, env: Environment): Revision {
  const { origin } = readRecord(shipment.bundle);
  const decidesAbout = scopeOf(shipment);
  const others = Object.entries(data.apps).flatMap(([name, { digest }]) =>
    decidesAbout(name) ? [] : [[name, digest] as const],
  );
  const revision: Revision = {
    revision: (data.revisions.at(-1)?.revision ?? 0) + 1,
    outcome: 'pending',
    digest: shipment.bundle.digest,
    ref: shipment.ref,
    apps: Object.fromEntries([...others, ...shipment.apps.map(({ name, bundle }) => [name, bundle.digest] as const)]),
    restores: shipment.restores,
    commit: origin.commit,
    actor: currentActor(env),
    run: currentRun(env)?.url,
    time: new Date().toISOString(),
  };
  data.revisions.push(revision);
  if (shipment.restores === undefined) data.repository = origin.repository ?? data.repository;
  return revision;
}

/** Whoever left a revision pending no longer holds the lock. */
export function closeAbandoned({ revisions }: LedgerData): void {
  for (const revision of revisions) if (revision.outcome === 'pending') revision.outcome = 'interrupted';
}

/** How a revision ended. `isWhole` says that it got to its last step. */
export function endingOf(isWhole: boolean, problems: Problem[], signal: AbortSignal) {
  const outcome = isWhole ? 'succeeded' : signal.aborted ? 'interrupted' : 'failed';
  return { outcome, error: problems[0]?.message.split('\n')[0]?.slice(0, 300) } as const;
}
