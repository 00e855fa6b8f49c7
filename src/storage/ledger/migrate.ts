import { keyOf } from '../../kube/object.js';
import { groupBy, own, unique } from '../../system/collections.js';
import { isObject, type Json } from '../../system/json.js';
import type { AppChange, Ledger, Revision, StoredLedger } from './format.js';
import { withAbandoned } from './versions.js';

/** Fills in what the first release does not record. */
export function migrate(ledger: StoredLedger): Ledger {
  const revisions = ledger.revisions.map((each, index) => ({
    ...each,
    changes: each.changes ?? changesBetween(ledger.revisions[index - 1], each),
  }));
  if (ledger.pendingOrFailed) return { ...ledger, revisions, pendingOrFailed: ledger.pendingOrFailed };
  // On machines, a file that had been both secret and not was listed twice.
  const inventory = [...groupBy(ledger.inventory, ({ ref }) => keyOf(ref)).values()].map(
    (same) => same.find(({ secret }) => secret) ?? same[0],
  );
  const pendingOrFailed = ledger.installations.flatMap(({ app }) => {
    const digest = failedDigestOf(app, ledger);
    return digest ? [[app, digest] as const] : [];
  });
  return { ...ledger, revisions, inventory, pendingOrFailed: Object.fromEntries(pendingOrFailed) };
}

type StoredRevision = StoredLedger['revisions'][number];

/** Only the digests tell, so an app counts as changed with any other app of its bundle. */
function changesBetween(
  before: StoredRevision | undefined,
  { apps, digest, outcome, restores, commit }: StoredRevision,
) {
  const isRetried = (app: string) => before?.outcome !== 'succeeded' && own(apps, app) === digest;
  return unique([...Object.keys(apps), ...Object.keys(before?.apps ?? {})])
    .filter((app) => own(apps, app) !== own(before?.apps, app) || isRetried(app))
    .map((app): AppChange => ({
      app,
      commit: own(apps, app) === digest ? commit : undefined,
      removed: own(apps, app) ? undefined : true,
      succeeded: outcome === 'succeeded' || undefined,
      restores,
    }));
}

/** What a failed revision gave an app, unless a hash says that it was not touched or a later revision deployed it. */
function failedDigestOf(app: string, { revisions, apps, bundles }: StoredLedger): string | undefined {
  const good = own(apps, app);
  if (good?.hash) return undefined;
  const last = revisions.findLast((each) => own(each.apps, app) === each.digest);
  const hasFailed = last && last.outcome !== 'succeeded' && last.digest !== good?.digest;
  return hasFailed && own(bundles, last.digest) ? last.digest : undefined;
}

/** A ledger of format 1 or 2 with the names that its keys have since. */
export function withKeysOfFormat3(json: Json | undefined): Json | undefined {
  if (!isObject(json)) return json;
  const renamed = (object: Json, names: Record<string, string>) =>
    isObject(object)
      ? Object.fromEntries(Object.entries(object).map(([key, value]) => [own(names, key) ?? key, value]))
      : object;
  const inList = (list: Json | undefined, names: Record<string, string>) =>
    Array.isArray(list) ? list.map((each) => renamed(each, names)) : list;
  const ledger = {
    ...json,
    revisions: inList(json.revisions, { unsettled: 'pendingOrFailed', claim: 'holderId' }),
    inventory: inList(json.inventory, { stamp: 'metadataFingerprint', open: 'ignoredPointers' }),
    packs: inList(json.packs, { stamp: 'fingerprint' }),
  };
  return renamed(ledger, { unsettled: 'pendingOrFailed' });
}

/** Formats 1 and 2 do not mark the versions that their rollbacks have abandoned. */
export function withEarlierRollbacks(ledger: Ledger): Ledger {
  let revisions: Revision[] = [];
  for (const revision of ledger.revisions) {
    const restores = revision.changes.flatMap(({ app, restores }) =>
      restores === undefined ? [] : [[app, restores] as const],
    );
    revisions = [...(restores.length > 0 ? withAbandoned(revisions, new Map(restores)) : revisions), revision];
  }
  return { ...ledger, revisions };
}
