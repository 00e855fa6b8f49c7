import { keyOf, type ObjectRef } from '../../kube/object.js';
import { groupBy, own } from '../../system/collections.js';

/** As much of a ledger as the migration reads. */
interface Stored {
  revisions: { outcome: string; digest: string; apps: Record<string, string> }[];
  apps: Record<string, { digest: string; hash?: string }>;
  unsettled?: Record<string, string>;
  installations: { app: string }[];
  inventory: { ref: ObjectRef; secret?: true }[];
  bundles: Record<string, unknown>;
}

/** Fills in what the first release does not record. A ledger that has it all is returned as it is. */
export function migrate<T extends Stored>(ledger: T): T & { unsettled: Record<string, string> } {
  if (ledger.unsettled) return { ...ledger, unsettled: ledger.unsettled };
  // On machines, a file that had been both secret and not was listed twice.
  const inventory = [...groupBy(ledger.inventory, ({ ref }) => keyOf(ref)).values()].map(
    (same) => same.find(({ secret }) => secret) ?? same[0],
  );
  const unsettled = ledger.installations.flatMap(({ app }) => {
    const digest = failedDigestOf(app, ledger);
    return digest ? [[app, digest] as const] : [];
  });
  return { ...ledger, inventory, unsettled: Object.fromEntries(unsettled) };
}

/** What a failed revision gave an app, unless a hash says that it was not touched or a later revision deployed it. */
function failedDigestOf(app: string, { revisions, apps, bundles }: Stored): string | undefined {
  const good = own(apps, app);
  if (good?.hash) return undefined;
  const last = revisions.findLast((each) => own(each.apps, app) === each.digest);
  const hasFailed = last && last.outcome !== 'succeeded' && last.digest !== good?.digest;
  return hasFailed && own(bundles, last.digest) ? last.digest : undefined;
}
