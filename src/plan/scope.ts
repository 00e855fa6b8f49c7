// Which objects and installations a command is about. Observing reads those, and deciding judges them.
import { objectKeysOf } from '../bundle/app.js';
import { installationKey, installationOf } from '../bundle/installation.js';
import { describeRef, keyOf, type ObjectRef } from '../kube/object.js';
import type { InventoryEntry, Ledger, LedgerInstallation, Takeover } from '../storage/ledger/format.js';
import { runningApps } from '../storage/ledger/revisions.js';
import { groupBy } from '../system/collections.js';
import { badInput } from '../system/errors.js';
import { inScope, restoredFor, type Desired } from './desired.js';
import type { ObservedApp } from './observation.js';
import type { Release, RevisionOptions, Times } from './release.js';

/** What is known before the target is observed. */
export interface Inputs {
  desired: Desired;
  ledger: Ledger;
  release: Release;
  options: Pick<RevisionOptions, 'adopt' | 'pruneKinds' | 'skipOlder' | 'overrideFreeze' | 'wait'> & Times;
}

/** Whether something that leaves the release goes back to what it was: its takeover failed, or is rolled back. */
export function isUndone({ app, takeover }: { app: string; takeover?: Takeover }, desired: Desired): boolean {
  const restores = restoredFor(app, desired);
  return takeover !== undefined && (!takeover.confirmed || (restores !== undefined && restores < takeover.revision));
}

/** The app outside the scope that an object is, or may be, part of. */
export function appLeftAlone({ app, movingTo }: InventoryEntry, { scope }: Desired): string | undefined {
  return [app, movingTo].find((each) => each !== undefined && !inScope(scope, each));
}

/** The installations that a revision replaces or removes. */
export function retiredBy({ action, apps, scope }: Desired, installations: LedgerInstallation[]): LedgerInstallation[] {
  const keys = new Set(apps.map((app) => installationKey(installationOf(app))));
  const mayGo = ({ app, recovered }: LedgerInstallation) =>
    inScope(scope, app) && !(recovered && action === 'rollback');
  return installations.filter((each) => mayGo(each) && !keys.has(installationKey(each)));
}

/** The entries of the apps in the scope that none of them wants. */
export function unwantedEntries(
  inventory: InventoryEntry[],
  wanted: { ref: ObjectRef }[],
  { scope }: Desired,
): InventoryEntry[] {
  const keys = new Set(wanted.map(({ ref }) => keyOf(ref)));
  return inventory.filter(({ app, ref }) => inScope(scope, app) && !keys.has(keyOf(ref)));
}

/** The app that lists each object, among some apps. */
export function appsByObject(apps: Desired['apps']): Map<string, string> {
  return new Map(apps.flatMap(({ name, entry }) => objectKeysOf(entry).map((key) => [key, name] as const)));
}

/**
 * Gives each object to one app. After an object has moved between apps, the mix of bundles in a rollback can hold it
 * twice. An app that the rollback leaves alone keeps it then, or else the app in the revision's own bundle.
 */
export function withoutDuplicates<T extends Pick<ObservedApp, 'name' | 'objects'>>(
  apps: T[],
  { desired, ledger }: Inputs,
): T[] {
  const digests = new Map(desired.apps.map(({ name, bundle }) => [name, bundle.digest]));
  const others = new Set<string | undefined>(desired.action === 'rollback' ? Object.keys(runningApps(ledger)) : []);
  const foreign = new Set(
    ledger.inventory.flatMap((entry) => (others.has(appLeftAlone(entry, desired)) ? keyOf(entry.ref) : [])),
  );
  const listed = apps.flatMap(({ name, objects }) => objects.map((object) => ({ digest: digests.get(name), object })));
  const winners = [...groupBy(listed, ({ object }) => keyOf(object.ref))].flatMap(([key, rivals]) => {
    const winner = rivals.find(({ digest }) => digest === desired.digest) ?? rivals[0];
    const twin = rivals.find((rival) => rival !== winner && rival.digest === winner.digest);
    if (!twin) return foreign.has(key) ? [] : winner.object;
    const paths = `${winner.object.file.path} and ${twin.object.file.path}`;
    throw badInput(`${describeRef(twin.object.ref)} is both ${paths} of the bundle. Remove one from the sources.`);
  });
  const kept = new Set(winners);
  return apps.map((app) => ({ ...app, objects: app.objects.filter((object) => kept.has(object)) }));
}
