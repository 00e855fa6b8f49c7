// What becomes of each object that its app no longer has.
import { installationKey, installationOf } from '../../bundle/installation.js';
import { protectedKindOf, reasonToKeep } from '../../kube/keep.js';
import { cascadesOnDelete, CRD, holds } from '../../kube/kinds.js';
import { isOwnedByRelease } from '../../kube/labels.js';
import {
  describeFinalizers,
  describeRef,
  groupKind,
  keyOf,
  type KubeObject,
  type ObjectRef,
} from '../../kube/object.js';
import { otherReleaseOf, toolRecordOf } from '../../kube/ownership.js';
import { claimBoundTo } from '../../kube/volumes.js';
import type { InventoryEntry } from '../../storage/ledger/format.js';
import { own } from '../../system/collections.js';
import type { Cascade, PruneChange, Removal } from '../change.js';
import { deletesRelease, inScope, restoredFor, type Desired } from '../desired.js';
import type { PruneCandidate, PruneCandidates } from '../observation.js';
import { appLeftAlone, appsByObject, isUndone, retiredBy, type Inputs } from '../scope.js';
import { cascadeOfDelete, type Fates } from './cascade.js';
import { expectationOf } from './objects.js';

/** An object that the release wants. */
interface WantedObject {
  ref: ObjectRef;
  live?: KubeObject;
  /** It is yet to be changed, so its pods may no longer need what they use now. */
  isChanging?: boolean;
}

type Verdict = Pick<Removal, 'action' | 'reason'> & Cascade;

interface Judged {
  candidate: PruneCandidate;
  verdict: Verdict;
}

export function decidePrune(
  { candidates, dependents, users }: PruneCandidates,
  wanted: WantedObject[],
  inputs: Inputs,
): PruneChange[] {
  if (candidates.length === 0) return [];
  const keys = new Set(wanted.map(({ ref }) => keyOf(ref)));
  const uids = new Set(wanted.flatMap(({ live }) => live?.metadata.uid ?? []));
  const claimantOf = claimants(inputs.desired);
  const judgedAlone = candidates.map((candidate) => {
    // One object can be served by two API groups, and an entry made before its kind was known has a namespace too many.
    const isWanted = keys.has(keyOf(candidate.ref)) || uids.has(candidate.live?.metadata.uid ?? '');
    const verdict: Verdict = isWanted ? { action: 'forget' } : judge(candidate, claimantOf(candidate.ref), inputs);
    return { candidate, verdict };
  });
  const unused = deletesRelease(inputs.desired) ? judgedAlone : keepingUsed(judgedAlone, users, wanted);
  // A Namespace or CRD is judged last, by what has turned out to stay in it.
  const owners = withCascades(unused, (ref) => !cascadesOnDelete(ref), dependents, wanted, inputs);
  const judged = withCascades(
    keepingPasswords(keepingBound(owners), inputs),
    cascadesOnDelete,
    dependents,
    wanted,
    inputs,
  );

  return judged.map(({ candidate, verdict }) => {
    const { entry, live, isAutoscaled, isInherited } = candidate;
    const changes = live && ['delete', 'unadopt'].includes(verdict.action);
    const expects = changes ? expectationOf(live, { secret: entry.secret, isAutoscaled }) : undefined;
    const takeover =
      isInherited && live && !isOwnedByRelease(live, inputs.release) && verdict.action !== 'forget'
        ? ({ from: toolRecordOf(live), viaTool: true } as const)
        : undefined;
    return { ...candidate, type: 'removal', key: keyOf(entry.ref), app: entry.app, ...verdict, expects, takeover };
  });
}

/** Finds the app outside the scope that has an object, in the bundle or in the config that it was rendered from. */
function claimants({ others, unbundled = {}, preview }: Desired): (ref: ObjectRef) => string | undefined {
  // A preview has moved every object to its own namespace.
  const identity = (key: string) => (preview ? key.replace(/\/[^/]*\//, '//') : key);
  const listed = Object.entries(unbundled).flatMap(([app, keys]) => (keys ?? []).map((key) => [key, app] as const));
  const apps = new Map([...listed, ...appsByObject(others)].map(([key, app]) => [identity(key), app]));
  return (ref) => apps.get(identity(keyOf(ref)));
}

/** Adds to the deletes of some kinds what they take along, or keeps the object if that may not go. */
function withCascades(
  judged: Judged[],
  isDue: (ref: ObjectRef) => boolean,
  dependents: PruneCandidates['dependents'],
  wanted: WantedObject[],
  inputs: Inputs,
): Judged[] {
  const { desired, ledger } = inputs;
  const gone = judged.filter(({ verdict }) => !['keep', 'unadopt'].includes(verdict.action));
  const unlisted = new Set(gone.map(({ candidate }) => keyOf(candidate.entry.ref)));
  const staying = [...ledger.inventory, ...judged.map(({ candidate }) => candidate.entry)].filter(
    ({ ref }) => !unlisted.has(keyOf(ref)),
  );
  const fates: Fates = {
    leaving: new Set([
      ...gone.flatMap(({ candidate, verdict }) => (verdict.action === 'forget' ? [] : keyOf(candidate.ref))),
      ...(ledger.temporary ?? []).flatMap(({ app, ref, role }) =>
        inScope(desired.scope, app) && role !== 'route' ? keyOf(ref) : [],
      ),
    ]),
    leavingRecords: new Set(
      retiredBy(desired, ledger.installations).flatMap((each) =>
        isUndone(each, desired) ? [] : installationKey(each),
      ),
    ),
    staying: new Set([...wanted, ...staying].map(({ ref }) => keyOf(ref))),
  };
  return judged.map(({ candidate, verdict }) => {
    const { ref, live } = candidate;
    if (verdict.action !== 'delete' || !live || !isDue(ref)) return { candidate, verdict };
    const reason = cascadesOnDelete(ref) ? reasonFromLedger(live, wanted, staying, inputs) : undefined;
    const found = reason ? { obstacle: reason } : cascadeOfDelete(live, own(dependents, keyOf(ref)), fates, inputs);
    return {
      candidate,
      verdict: 'obstacle' in found ? { action: 'keep', reason: found.obstacle } : { action: 'delete', ...found },
    };
  });
}

/** A volume that is deleted under its claim stays terminating, which cannot be undone. */
function keepingBound(judged: Judged[]): Judged[] {
  const deleted = new Set(
    judged.flatMap(({ candidate, verdict }) => (verdict.action === 'delete' ? keyOf(candidate.ref) : [])),
  );
  return judged.map(({ candidate, verdict }) => {
    const claim = verdict.action === 'delete' && candidate.live && claimBoundTo(candidate.live);
    const isKept = claim && !deleted.has(keyOf(claim));
    return { candidate, verdict: isKept ? { action: 'keep', reason: `${describeRef(claim)} still uses it` } : verdict };
  });
}

/** A volume is of no use without the generated password that opens it. */
function keepingPasswords(judged: Judged[], { options }: Inputs): Judged[] {
  const deleted = judged.filter(({ verdict }) => verdict.action === 'delete');
  const going = new Set(
    deleted.flatMap(({ candidate, verdict }) => [describeRef(candidate.ref), ...(verdict.takesAlong ?? [])]),
  );
  const goesWithClaims = (namespace: string | undefined) =>
    options.pruneKinds.includes('PersistentVolumeClaim') &&
    deleted.some(({ candidate: { ref } }) => ref.kind === 'Namespace' && ref.name === namespace);
  return judged.map(({ candidate, verdict }) => {
    const claim = verdict.action === 'delete' && candidate.claims?.find((each) => !going.has(describeRef(each)));
    if (!claim) return { candidate, verdict };
    // It goes with its Namespace, and stays if that turns out to.
    if (goesWithClaims(claim.namespace)) return { candidate, verdict: { action: 'forget' } };
    return { candidate, verdict: { action: 'keep', reason: `its generated password may open ${describeRef(claim)}` } };
  });
}

/** A pod cannot restart, or a ReplicaSet replace one, without its ConfigMaps and Secrets. A later deploy prunes them. */
function keepingUsed(judged: Judged[], users: PruneCandidates['users'], wanted: WantedObject[]): Judged[] {
  const ending = new Set([
    ...judged.flatMap(({ candidate, verdict }) =>
      ['delete', 'unadopt'].includes(verdict.action) ? keyOf(candidate.ref) : [],
    ),
    ...wanted.flatMap(({ ref, isChanging }) => (isChanging ? keyOf(ref) : [])),
  ]);
  return judged.map(({ candidate, verdict }) => {
    const user = own(users, keyOf(candidate.ref))?.find(({ owners }) => !owners.some((key) => ending.has(key)));
    const isKept = user && verdict.action === 'delete' && !candidate.live?.metadata.deletionTimestamp;
    return {
      candidate,
      verdict: isKept ? { action: 'keep', reason: `${describeRef(user.ref)} still uses it` } : verdict,
    };
  });
}

function judge(
  { entry, live, isUnavailable, isInherited }: PruneCandidate,
  claimant: string | undefined,
  inputs: Inputs,
): Verdict {
  const { desired, release, options } = inputs;
  if (isUnavailable) return { action: 'keep', reason: 'its API is unavailable' };
  const appStays = desired.apps.some(({ name }) => name === entry.app);
  // While a tool's record stays ours, what has left it was dropped and not handed back.
  const isRestored = isUndone(entry, desired) && !(entry.takeover?.viaTool && appStays && desired.action === 'deploy');
  if (!live) return { action: isRestored && entry.takeover?.recreated ? 'unadopt' : 'forget' };
  if (!isOwnedByRelease(live, release) && (!isInherited || otherReleaseOf(live, release))) return { action: 'forget' };
  const other = claimant ?? appLeftAlone(entry, desired);
  if (other) return { action: 'keep', reason: `it belongs to app ${other}, which is left alone` };

  const reason =
    reasonToKeep(live, options.pruneKinds) ?? reasonFromHistory(entry, desired) ?? reasonFromMoves(entry, desired);
  if (live.metadata.deletionTimestamp) {
    // The apps that a removed app needs go after it, so its objects are waited for again.
    const isWaitedFor = !appStays && !reason;
    return isWaitedFor ? { action: 'delete' } : { action: 'terminating', reason: describeFinalizers(live) };
  }
  const exception = groupKind(live) === CRD ? ', but for its schema' : '';
  if (isRestored) return { action: 'unadopt', reason: `back to what it was before the takeover${exception}` };
  return reason ? { action: 'keep', reason } : { action: 'delete' };
}

/** Undoing a deploy must not cost what that deploy found, even if it took off a keep mark or had --prune-kind. */
function reasonFromHistory(
  { ref, wasKept, recovered }: InventoryEntry,
  { action, created }: Desired,
): string | undefined {
  if (recovered && action === 'rollback') return 'it is older than the ledger';
  if (wasKept) return 'a failed deploy took off its keep mark';
  const wasThere = created !== undefined && !created.includes(keyOf(ref));
  return wasThere && protectedKindOf(ref) ? 'it was there before the failed deploy' : undefined;
}

/** An object that has changed apps is no object that the release has lost. */
function reasonFromMoves({ moved }: InventoryEntry, desired: Desired): string | undefined {
  const [unrendered] = Object.entries(desired.unbundled ?? {}).find(([, keys]) => keys === null) ?? [];
  if (unrendered) return `it may have moved to app ${unrendered}, which could not be rendered`;
  if (!moved || desired.action !== 'rollback') return undefined;
  // If the old app goes back to before the move too, and lacks the object there, the release did not have it then.
  const restores = inScope(desired.scope, moved.from) ? restoredFor(moved.from, desired) : undefined;
  return restores !== undefined && restores < moved.revision ? undefined : `it has moved here from app ${moved.from}`;
}

/** Why a Namespace or CRD has to stay for something that this release has or wants, whether or not that is live now. */
function reasonFromLedger(holder: KubeObject, wanted: WantedObject[], staying: InventoryEntry[], inputs: Inputs) {
  const { desired, ledger, release } = inputs;
  const entry = staying.find(({ ref }) => holds(holder, ref));
  if (wanted.some(({ ref }) => holds(holder, ref))) return 'the release still uses it';
  if (entry)
    return `it holds ${describeRef(entry.ref)}, which ${inScope(desired.scope, entry.app) ? 'is kept' : `belongs to app ${entry.app}`}`;
  if (holder.kind !== 'Namespace') return undefined;
  const apps = [
    ...desired.apps.map(installationOf),
    ...ledger.installations.filter(({ app }) => !inScope(desired.scope, app)),
  ];
  const homes = [...apps.map(({ namespace }) => namespace), !deletesRelease(desired) && release.namespace];
  return homes.includes(holder.metadata.name) ? 'the release still uses it' : undefined;
}
