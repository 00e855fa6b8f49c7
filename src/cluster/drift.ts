// Tells `status` whether a live object has drifted.
import { hashOfFile } from '../bundle/app.js';
import { comparable } from '../kube/comparable.js';
import { fingerprintOf, wasEdited } from '../kube/drift.js';
import { isDeployTool, managedFieldsOf } from '../kube/field-managers.js';
import { writtenByHand } from '../kube/foreign-fields.js';
import { locate } from '../kube/locate.js';
import { keyOf, type KubeObject } from '../kube/object.js';
import { StoredBundles } from '../plan/stored-bundles.js';
import type { Target } from '../plan/target.js';
import type { ObjectState } from '../plan/view/status.js';
import { overriddenIn } from '../rollout/canary/override.js';
import { withValues } from '../secrets/deploy/cluster.js';
import type { InventoryEntry, Ledger } from '../storage/ledger/format.js';
import { once } from '../system/collections.js';
import { settle } from '../system/errors.js';
import { sameJson } from '../system/json.js';
import type { Cluster } from './access.js';
import { appliedSources, withDryRun } from './observe/app.js';
import { LiveValues, scales, type LiveReads } from './observe/live-values.js';

/**
 * Most objects are judged by their metadata. Where that shows another writer, the dry run of `diff` decides, so that
 * the two agree. Without the rights, the key or the secrets that `diff` needs for that, the metadata's verdict stands.
 */
export function driftChecker(ledger: Ledger, target: Target, reads: LiveReads, cluster: Cluster) {
  const { client } = cluster;
  const stored = new StoredBundles(target);
  const shared = once(() => ({
    entries: new Map(ledger.inventory.map((entry) => [keyOf(entry.ref), entry])),
    applied: appliedSources(ledger, stored),
    overridden: overriddenIn(ledger),
    liveValues: new LiveValues([], [], reads),
    standIn: target.release.namespace,
    client,
  }));

  const compare = async (entry: InventoryEntry, live: KubeObject): Promise<ObjectState['state'] | undefined> => {
    const applied = await shared().applied(entry);
    if (!applied) return undefined;
    const { bundled, file, source } = applied;
    const object = { ...(await locate(entry.ref, client)), file, source, live, hash: hashOfFile(bundled.entry, file) };
    const { apps, secrets } = await withValues(
      [{ bundled, objects: [object], extras: [] }],
      { ledger },
      stored,
      cluster,
    );
    const { live: whole, dryRun } = await withDryRun(apps[0]?.objects[0] ?? object, bundled, shared());
    if (dryRun?.rejection?.cause === 'immutable') return 'edited';
    if (!whole || !dryRun?.after) return undefined;
    if (!sameJson(comparable(whole), comparable(dryRun.after))) return 'edited';
    // The live value has stood in for a secret that was not given, so an edit of that would not show.
    return secrets.unsupplied.length > 0 ? undefined : 'intact';
  };

  const isAutoscaled = async (live: KubeObject) =>
    (await reads.autoscalersIn(live.metadata.namespace ?? ''))?.some((each) => scales(each, live));

  return async (entry: InventoryEntry, live: KubeObject): Promise<ObjectState['state']> => {
    const { metadataFingerprint, fields, ignoredPointers } = entry;
    const isWrittenByHand = writtenByHand(live, ignoredPointers).length > 0;
    if (metadataFingerprint === fingerprintOf(live) && !isWrittenByHand) return 'intact';
    const compared = async () => (await settle([compare(entry, live)])).values[0];
    if (!fields) return (await compared()) ?? 'unchecked';
    const isEdited = wasEdited(live, fields, ignoredPointers);
    const others = managedFieldsOf(live).filter((each) => !isDeployTool(each) && each.subresource !== 'status');
    const isOnlyScaled = others.every(({ subresource }) => subresource === 'scale');
    if (!isEdited && isOnlyScaled && (others.length === 0 || (await isAutoscaled(live)))) return 'intact';
    return (await compared()) ?? (isEdited ? 'edited' : 'intact');
  };
}
