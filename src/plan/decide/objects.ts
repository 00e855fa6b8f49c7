// What becomes of each object that the release wants.
import { isHashOf } from '../../bundle/app.js';
import { comparable } from '../../kube/comparable.js';
import { fieldsOf, isAsDeployed } from '../../kube/drift.js';
import { managedFieldsOf } from '../../kube/field-managers.js';
import { hasLostFields } from '../../kube/foreign-fields.js';
import { livePathOf, pointersToIgnore, withFieldsOf, withoutPaths } from '../../kube/ignored-fields.js';
import { keepMarkOf, protectedKindOf } from '../../kube/keep.js';
import { isBuiltIn, isJob, removesItself } from '../../kube/kinds.js';
import { hasUserMark, OWNERSHIP_KEYS, RECREATE } from '../../kube/labels.js';
import { keyOf, labelOf, refOf, type KubeObject } from '../../kube/object.js';
import { hasAnyOwnership, otherOwnerOf, otherReleaseOf } from '../../kube/ownership.js';
import { isPaused, isWorkload, restartPaths } from '../../kube/restart.js';
import { isSecret, secretData } from '../../kube/secrets.js';
import type { InventoryEntry } from '../../storage/ledger/format.js';
import { own, unlessEmpty } from '../../system/collections.js';
import { sha256 } from '../../system/hash.js';
import { at, canonicalJson, mergePatch, sameJson } from '../../system/json.js';
import type { ObjectChange, Write } from '../change.js';
import {
  fingerprintFor,
  isKnown,
  objectAfter,
  type DryRun,
  type ObservedApp,
  type ObservedObject,
} from '../observation.js';
import type { Inputs } from '../scope.js';
import { isPodsOrConfig } from './irreversible.js';

export function objectChange(
  app: ObservedApp,
  object: ObservedObject,
  entry: InventoryEntry | undefined,
  inputs: Inputs,
): ObjectChange {
  const { ref, file } = object;
  const verdict = chooseAction(app, object, entry, inputs);
  return {
    ...object,
    type: 'object',
    key: keyOf(ref),
    app: app.name,
    secret: file.secret,
    wasSecret: entry?.secret,
    ...verdict,
    keepsSource: entry?.app === app.name && keepsSource(object, entry, verdict),
    forStatus: forStatus(object, entry, verdict.write),
  };
}

/** A sealed file or a generated password differs with each render. A source that matches an edit by hand is a new one. */
function keepsSource({ file, hash, live }: ObservedObject, entry: InventoryEntry, verdict: Verdict): boolean {
  if (entry.hash === hash || isHashOf(entry.hash, file)) return true;
  return live !== undefined && isAsDeployed(live, entry) && verdict.action === 'unchanged';
}

type Verdict = Omit<Write, 'type' | 'key' | 'app' | 'ref' | 'hash'>;

/** The fields of an object that is written are only known afterwards. */
function forStatus(
  { ref, file, source, live, dryRun }: ObservedObject,
  entry: InventoryEntry | undefined,
  isWritten: boolean,
): Write['forStatus'] {
  if (!dryRun && entry?.fields && !entry.mayBeGone)
    return { fields: entry.fields, ignoredPointers: entry.ignoredPointers };
  const ignoredPointers = unlessEmpty(pointersToIgnore(ref, dryRun && source(), file.ignore));
  const mayBeGone =
    (dryRun ? removesItself(source()) : isJob(ref) || (entry?.mayBeGone && !isBuiltIn(ref))) || undefined;
  // `status` may lack the values to compare with, and metadata shows no edit of a field that is another's already.
  const isUntraceable =
    live && dryRun && (file.sealed ?? file.placeholders) && hasLostFields(live, source(), ignoredPointers);
  const fields = live && !isWritten && !isUntraceable ? fieldsOf(live, ignoredPointers) : undefined;
  return { fields, ignoredPointers, mayBeGone };
}

function chooseAction(
  app: ObservedApp,
  object: ObservedObject,
  entry: InventoryEntry | undefined,
  inputs: Inputs,
): Verdict {
  const { file, source, live, dryRun } = object;
  const untouched = (metadataFingerprint: string | undefined): Verdict => ({
    action: 'unchanged',
    metadataFingerprint,
    write: false,
  });
  // It has no dry run because its fingerprint is still the ledger's.
  if (live && !dryRun) return untouched(entry?.metadataFingerprint);
  const isGone = !live || live.metadata.deletionTimestamp !== undefined;
  if (isGone && dryRun && removesItself(source()) && isHashOf(entry?.hash, file))
    return { ...untouched(undefined), hasFinished: true };
  const movedFrom = entry?.app === app.name ? undefined : entry?.app;
  const written = { movedFrom, write: true };
  if (!live || !dryRun) return { ...written, action: 'create' };

  const known = isKnown(app.name, object, entry);
  const takeover = takeoverOf(app, object, live, inputs);
  const ignored = takeover ? keysOfTakeover(live, source()) : [];
  const isSame = dryRun.after && sameJson(comparable(live, ignored), comparable(dryRun.after, ignored));
  const recreates = live.metadata.deletionTimestamp !== undefined || mayRecreate(app.name, object, live, inputs);
  if (isSame && !takeover && !recreates)
    return known ? untouched(fingerprintFor(file, live)) : { ...written, action: 'unchanged', ...volumesOf(dryRun) };

  const action = recreates ? 'recreate' : isSame ? 'takeover' : 'update';
  const expects = expectationOf(withoutPaths(live, dryRun.ignoredLivePaths ?? []), {
    secret: file.secret ?? entry?.secret,
    isAutoscaled: dryRun.isAutoscaled,
  });
  const after = objectAfter(object);
  const isCausedBySecret = (action === 'update' && differsOnlyBySecrets(object, live, ignored)) || undefined;
  const lostFields = dryRun.conflicts.length === 0 && known && action === 'update' && !isCausedBySecret;
  const edited = lostFields ? ['fields that were removed'] : dryRun.conflicts;
  const dropsKeepMark = (keepMarkOf(live) && !keepMarkOf(after)) || undefined;
  const overwritten = entry?.hash && !takeover?.from && edited.length > 0 ? edited : undefined;
  return {
    ...written,
    action,
    expects,
    takeover,
    overwritten,
    dropsKeepMark,
    isCausedBySecret,
    resumes: (isPaused(live) && !isPaused(after)) || undefined,
    ...consequencesOf(live, after),
    ...volumesOf(dryRun),
  };
}

/** Whether an object differs only in supplied secrets, and in the restart that those cause. */
function differsOnlyBySecrets(
  { source, dryRun, suppliedPaths = [] }: ObservedObject,
  live: KubeObject,
  ignored: string[],
): boolean {
  const after = dryRun?.after;
  const paths = [...suppliedPaths, ...restartPaths(source())].map((path) => livePathOf(path, source(), live) ?? path);
  return (
    after !== undefined && sameJson(comparable(withFieldsOf(after, paths, live), ignored), comparable(after, ignored))
  );
}

function volumesOf({ resize, shrinking = [] }: DryRun): Pick<Write, 'resize' | 'reason'> {
  const kept = shrinking.map(({ name, from }) => `"${name}" stays at ${from}, because no claim can shrink`);
  return {
    resize: resize && { templates: resize.templates, claims: resize.claims },
    reason: kept.join('; ') || undefined,
  };
}

/** An object that has lost one of its ownership labels is still ours. A chart's crds/ are shared, and never get any. */
function takeoverOf(
  app: ObservedApp,
  { file, ref }: ObservedObject,
  live: KubeObject,
  { release }: Inputs,
): Write['takeover'] {
  if (file.role === 'crd' || live.metadata.deletionTimestamp) return undefined;
  if (!otherReleaseOf(live, release) && hasAnyOwnership(live)) return undefined;
  return {
    from: otherOwnerOf(live, release),
    viaTool: app.foreignRecord?.refs.some((each) => keyOf(each) === keyOf(ref)) || undefined,
  };
}

const MANAGED_BY = 'app.kubernetes.io/managed-by';

/** What a takeover adds for Waybill's and Helm's own use. */
export function keysOfTakeover(live: KubeObject, source: KubeObject): string[] {
  return (labelOf(live, MANAGED_BY) ?? labelOf(source, MANAGED_BY)) === undefined
    ? [...OWNERSHIP_KEYS, MANAGED_BY]
    : OWNERSHIP_KEYS;
}

/**
 * A rollback, or a deploy after a failure, may undo what the live version was allowed to do, but not to an object that
 * holds data. A rollback also has to get its pods and their config back, whatever was allowed.
 */
function mayRecreate(
  app: string,
  { source, dryRun }: ObservedObject,
  live: KubeObject,
  { desired, ledger }: Inputs,
): boolean {
  const cause = dryRun?.rejection?.cause;
  if (cause !== 'immutable' && cause !== 'update-only') return false;
  if (desired.action === 'rollback' && protectedKindOf(live)) return false;
  if (desired.action === 'rollback' && isPodsOrConfig(refOf(live)) && !keepMarkOf(live)) return true;
  const isUndoing = desired.action === 'rollback' || own(ledger.pendingOrFailed, app) !== undefined;
  return hasUserMark(source(), RECREATE) || (isUndoing && hasUserMark(live, RECREATE) && !protectedKindOf(live));
}

/** What a reviewer must not miss in an update. */
export function consequencesOf(live: KubeObject, after: KubeObject): Pick<Write, 'secretKeys' | 'restarts'> {
  if (isSecret(live)) {
    const [old, fresh] = [secretData(live), secretData(after)];
    const secretKeys = Object.keys(old).filter((key) => at(old, key) !== at(fresh, key));
    return secretKeys.length > 0 ? { secretKeys } : {};
  }
  const rolls = isWorkload(live) && at(after, 'spec', 'updateStrategy', 'type') !== 'OnDelete';
  return rolls && !sameJson(at(live, 'spec', 'template'), at(after, 'spec', 'template')) ? { restarts: true } : {};
}

/**
 * Changes when a live object is edited, but not with its status or with the replicas that an HPA sets. A hash of
 * secret values would let anyone test guesses, so of a secret object only the server's count of edits is used.
 */
export function expectationOf(live: KubeObject, { secret = false, isAutoscaled = false }): string {
  const { uid, resourceVersion, generation } = live.metadata;
  const hash = (...parts: unknown[]) => sha256(canonicalJson([uid, ...parts])).slice(0, 32);
  if (!secret && !isSecret(live))
    return hash(mergePatch(comparable(live), isAutoscaled ? { spec: { replicas: null } } : {}));
  if (!generation) return hash(resourceVersion);
  const edits = managedFieldsOf(live).filter(({ subresource }) => !subresource);
  return hash(
    isAutoscaled || generation,
    edits.map(({ manager, time }) => [manager, time]),
  );
}
