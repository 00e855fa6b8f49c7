// A generated password lives as long as the volumes that it may open, which are those of its app.
import type { BundledApp } from '../../bundle/app.js';
import { isReadable, readObject } from '../../bundle/bundle.js';
import type { FileEntry } from '../../bundle/waybill.js';
import { ignoring } from '../../kube/api-error.js';
import { templateNamesOf } from '../../kube/claim-templates.js';
import type { Client } from '../../kube/client.js';
import { CLAIMS } from '../../kube/discovery.js';
import type { KubeObject, ObjectRef } from '../../kube/object.js';
import { isSecret } from '../../kube/secrets.js';
import { isClaim, isStatefulSet } from '../../kube/volumes.js';
import type { StoredBundles } from '../../plan/stored-bundles.js';
import type { InventoryEntry, Ledger } from '../../storage/ledger/format.js';
import { liveDigestsOf } from '../../storage/ledger/revisions.js';
import { cached, unique, unlessEmpty } from '../../system/collections.js';

/** An entry that leaves, with the names of its app's claims if it is a Secret with generated keys. */
export async function withClaimNames(
  entry: InventoryEntry,
  ledger: Ledger,
  stored: StoredBundles,
): Promise<InventoryEntry> {
  if (entry.claims ?? !isSecret(entry.ref)) return entry;
  const versions = await Promise.all(liveDigestsOf(ledger, entry.app).map((each) => stored.wholeApp(entry.app, each)));
  const hasGenerated = ({ object, generated }: FileEntry) =>
    generated && object && isSecret(object) && object.name === entry.ref.name;
  const apps = versions.flatMap((app) => (app?.entry.files.some(hasGenerated) ? app : []));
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

/** Finds those of an entry's claims that still exist, with one list for each namespace. If that is refused, all are taken to. */
export function claimFinder(client: Client) {
  const lists = new Map<string | undefined, Promise<{ items: KubeObject[] } | undefined>>();
  return async ({ ref: { namespace }, claims = [] }: InventoryEntry): Promise<ObjectRef[] | undefined> => {
    if (claims.length === 0) return undefined;
    const list = await cached(lists, namespace, () =>
      client.list({ resource: CLAIMS, namespace }, { metadataOnly: true }).catch(ignoring(403)),
    );
    const live = list?.items.flatMap(({ metadata }) => (metadata.deletionTimestamp ? [] : metadata.name));
    const names = live?.filter((name) => claims.some((pattern) => fits(name, pattern))) ?? claims;
    return names.map((name) => ({ apiVersion: 'v1', kind: 'PersistentVolumeClaim', name, namespace }));
  };
}

const fits = (claim: string, pattern: string) =>
  [claim, claim.replace(/-\d+$/, '-*')].some(
    (each) => each === pattern || (pattern.startsWith('*') && each.endsWith(pattern.slice(1))),
  );
