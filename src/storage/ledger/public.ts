import { mapValues } from '../../system/collections.js';
import { without } from '../../system/json.js';
import type { Ledger } from './format.js';

/**
 * What someone who may not read Secrets is shown of a ledger. It has no copy of anything, and no hash of an app or a
 * file, against which guesses at a Secret could be tested. Of a bundle it has the digest, as every job's log does.
 */
export function publicPart(ledger: Ledger): Ledger {
  return {
    revisions: ledger.revisions.map((each) => ({
      ...each,
      changes: each.changes.map((change) => without(change, 'version')),
    })),
    apps: mapValues(ledger.apps, ({ digest }) => ({ digest })),
    pendingOrFailed: ledger.pendingOrFailed,
    freezes: ledger.freezes,
    preview: ledger.preview,
    installations: ledger.installations.map(({ app, namespace, needs, deployer, health }) => ({
      ...{ app, namespace, needs, health, tools: {} },
      deployer: { name: deployer.name, options: {} },
    })),
    inventory: ledger.inventory.map(
      ({ app, ref, hash, metadataFingerprint, fields, ignoredPointers, mayBeGone, secret }) => ({
        ...{ app, ref, metadataFingerprint, fields, ignoredPointers, mayBeGone, secret },
        hash: hash && 'hidden',
      }),
    ),
    temporary: ledger.temporary,
    bundles: {},
  };
}
