// A generated password lives as long as the volumes that it may open, which are those of its app.
import type { BundledApp } from '../../bundle/app.js';
import { isReadable, readObject } from '../../bundle/bundle.js';
import type { FileEntry } from '../../bundle/waybill.js';
import { ignoring } from '../../kube/api-error.js';
import { templateNamesOf } from '../../kube/claim-templates.js';
import type { Client } from '../../kube/client.js';
import { CLAIMS } from '../../kube/discovery.js';
import type { ObjectRef } from '../../kube/object.js';
import { isSecret } from '../../kube/secrets.js';
import { isClaim, isStatefulSet } from '../../kube/volumes.js';
import type { StoredBundles } from '../../plan/run/stored.js';
import type { InventoryEntry, Ledger } from '../../storage/ledger/format.js';
import { own, unique, unlessEmpty } from '../../system/collections.js';

/** An entry that leaves, with the names of its app's claims if it is a Secret with generated keys. */
export async function withClaimNames(
  entry: InventoryEntry,
  ledger: Ledger,
  stored: StoredBundles,
): Promise<InventoryEntry> {
  if (entry.claims ?? !isSecret(entry.ref)) return entry;
  const digests = unique([own(ledger.apps, entry.app)?.digest, own(ledger.pendingOrFailed, entry.app)]);
  const versions = await Promise.all(
    digests.flatMap((digest) => (digest ? stored.wholeApps({ [entry.app]: digest }) : [])),
  );
  const hasGenerated = ({ object, generated }: FileEntry) =>
    generated && object && isSecret(object) && object.name === entry.ref.name;
  const apps = versions.flat().filter((app) => app.entry.files.some(hasGenerated));
  return { ...entry, claims: unlessEmpty(unique(apps.flatMap(claimNamesOf))) };
}

/** For a StatefulSet, `*` stands for a pod's ordinal, and for the names of the templates if those are sealed. */
function claimNamesOf({ bundle, entry }: BundledApp): string[] {
  return entry.files.flatMap((file) => {
    const { object } = file;
    if (object && isClaim(object)) return object.name;
    if (!object || !isStatefulSet(object)) return [];
    const templates = isReadable(bundle, file) ? templateNamesOf(readObject(bundle, file)) : ['*'];
    return templates.map((template) => `${template}-${object.name}-*`);
  });
}

/** The claims that still exist. If they may not be listed, all are taken to. */
export async function liveClaimsOf(
  { ref: { namespace }, claims = [] }: InventoryEntry,
  client: Client,
): Promise<ObjectRef[] | undefined> {
  if (claims.length === 0) return undefined;
  const list = await client.list({ resource: CLAIMS, namespace }, { metadataOnly: true }).catch(ignoring(403));
  const fits = (name: string) =>
    claims.some((pattern) =>
      [name, name.replace(/-\d+$/, '-*')].some(
        (each) => each === pattern || (pattern.startsWith('*') && each.endsWith(pattern.slice(1))),
      ),
    );
  const names =
    list?.items.flatMap(({ metadata }) => (!metadata.deletionTimestamp && fits(metadata.name) ? metadata.name : [])) ??
    claims;
  return names.map((name) => ({ apiVersion: 'v1', kind: 'PersistentVolumeClaim', name, namespace }));
}
