// What a command wants, made from the ledger's own copies of bundles.
import { versionOfApp, type BundledApp } from '../../bundle/app.js';
import { chooseProfile } from '../../bundle/bundle.js';
import { keyOf } from '../../kube/object.js';
import { chooseResume, type WantedResume } from '../../rollout/canary/resume.js';
import type { Ledger } from '../../storage/ledger/format.js';
import { assertKnownApps, refOfDigest, runningApps } from '../../storage/ledger/revisions.js';
import { own, pick, unique } from '../../system/collections.js';
import { readRecord } from '../../trust/provenance.js';
import { DELETION, desiredFromBundle, inScope, skipping, type Desired, type Scope } from '../desired.js';
import { chooseRollback, type WantedRevision } from '../rollback/choice.js';
import type { Rollback } from '../rollback/way-back.js';
import { appsByObject } from '../scope.js';
import { StoredBundles } from '../stored-bundles.js';
import { unlessDamaged, type Target } from '../target.js';

/** What the `rollback` command wants. Unless it names them, the apps that the latest deploy had paused stay as they are. */
export async function desiredByRollback(wanted: WantedRevision, target: Target): Promise<Desired> {
  const [stored, apps] = [new StoredBundles(target), wanted.apps ?? []];
  const ledger = await withVersionsOf(apps, await target.ledger.read(), stored);
  const latest = ledger.revisions.findLast(({ restores }) => restores === undefined);
  const bundle = apps.length > 0 ? undefined : latest && (await stored.load(latest.digest).catch(unlessDamaged));
  const paused = (bundle && chooseProfile(bundle, target.release.profile)[1].paused) ?? [];
  return desiredOf(chooseRollback(ledger, wanted, paused), stored);
}

export async function desiredOf(rollback: Rollback, stored: StoredBundles): Promise<Desired> {
  const [bundle, apps] = await Promise.all([
    rollback.restores > 0 ? stored.load(rollback.digest) : undefined,
    stored.apps(rollback.apps),
  ]);
  const others = await othersOf(apps, rollback.scope, stored);
  return { ...rollback, action: 'rollback', bundle, origin: bundle ? readRecord(bundle).origin : {}, apps, others };
}

/** What `resume` wants: the same as the deploy that has paused. */
export async function desiredByResume(wanted: WantedResume, target: Target): Promise<Desired> {
  const ledger = await target.ledger.read();
  const { digest, named, scope, resumes } = chooseResume(ledger, wanted);
  const bundle = await new StoredBundles(target).load(digest);
  const whole = desiredFromBundle(bundle, refOfDigest(digest, ledger.revisions), target.release.profile, named);
  const reason = 'skipped before the pause, or changed by another command since';
  const skipped = whole.apps.flatMap(({ name }) =>
    inScope(scope, name) ? [] : { app: name, cause: 'not-resumed' as const, reason },
  );
  // The scope also leaves out apps that have been added since, which would otherwise be pruned.
  return { ...skipping(whole, skipped), scope, resumes };
}

/** What `delete` wants: some apps gone or, with none named, the release. */
export async function desiredByDelete(apps: string[], target: Target): Promise<Desired> {
  if (apps.length === 0) return DELETION;
  const ledger = await target.ledger.read();
  const running = runningApps(ledger);
  assertKnownApps(apps, Object.keys(running));
  const [scope, digest] = [{ only: unique(apps) }, own(running, apps[0] ?? '') ?? ''];
  const others = await othersOf([], scope, new StoredBundles(target));
  return { ...DELETION, digest, ref: refOfDigest(digest, ledger.revisions), scope, others };
}

/** The other apps matter only if an object leaves, which one of them may list. */
async function othersOf(apps: BundledApp[], scope: Scope, stored: StoredBundles): Promise<BundledApp[]> {
  const ledger = await stored.target.ledger.read();
  const listed = appsByObject(apps);
  const isLeaving = ledger.inventory.some(({ app, ref }) => inScope(scope, app) && !listed.has(keyOf(ref)));
  return isLeaving ? stored.wholeApps(pick(runningApps(ledger), (app) => !inScope(scope, app))) : [];
}

/** The first release did not record whether an app differs between two bundles, so their copies have to tell. */
async function withVersionsOf(apps: string[], ledger: Ledger, stored: StoredBundles): Promise<Ledger> {
  const revisions = ledger.revisions.map(async (revision) => {
    const changes = revision.changes.map(async (change) => {
      if (change.version ?? change.removed ?? (apps.length > 0 && !apps.includes(change.app))) return change;
      const app = await stored.wholeApp(change.app, own(revision.apps, change.app));
      return { ...change, version: app && versionOfApp(app) };
    });
    return { ...revision, changes: await Promise.all(changes) };
  });
  return { ...ledger, revisions: await Promise.all(revisions) };
}
