import { pick } from '../../system/collections.js';
import { without } from '../../system/json.js';
import { withFormat, type Ledger, type Revision, type Takeover } from './format.js';
import { isGood, lastGoodFor, previousGood } from './revisions.js';

/** Drops the oldest revisions, their bundles, and the takeovers that no rollback can reach back before. */
export function trim(ledger: Ledger, limit: number): Ledger {
  const revisions = revisionsToKeep(ledger, limit);
  const used = new Set([
    ...revisions.flatMap(({ digest, apps }) => [digest, ...Object.values(apps)]),
    ...Object.values(ledger.apps).map(({ digest }) => digest),
    ...Object.values(ledger.unsettled),
  ]);
  const oldest = revisions[0]?.revision ?? 0;
  const expire = <T extends { takeover?: Takeover }>(each: T) =>
    each.takeover?.confirmed && each.takeover.revision <= oldest ? without(each, 'takeover') : each;
  return withFormat({
    ...ledger,
    revisions,
    installations: ledger.installations.map(expire),
    inventory: ledger.inventory.map(expire),
    bundles: pick(ledger.bundles, (digest) => used.has(digest)),
  });
}

/** The revisions that stay: at most `limit`, but always the latest and each app's last good one. */
function revisionsToKeep({ revisions }: Ledger, limit: number): Revision[] {
  const lastGood = revisions.findLast(isGood);
  const forUnsettled = (lastGood?.unsettled ?? []).map((app) => lastGoodFor(app, revisions));
  const pending = revisions.filter(({ outcome }) => outcome === 'pending');
  const kept = new Set([revisions.at(-1), lastGood, ...forUnsettled, ...pending].filter(Boolean));
  for (const each of [previousGood(revisions), ...revisions.toReversed()])
    if (each && kept.size < limit) kept.add(each);
  return revisions.filter((each) => kept.has(each));
}
