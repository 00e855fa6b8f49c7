// What becomes of each object that the release wants.
import { isHashOf } from '../../bundle/app.js';
import type { FileEntry } from '../../bundle/waybill.js';
import { comparable } from '../../kube/comparable.js';
import { fieldsOf } from '../../kube/drift.js';
import { ownersOfField } from '../../kube/field-managers.js';
import { BEFORE_CANARY } from '../../rollout/canary/weights.js';
import { isJob, removesItself } from '../../kube/jobs.js';
import { isBuiltIn } from '../../kube/kinds.js';
import { hasUserMark, MARKS, RECREATE } from '../../kube/marks.js';
import { annotationOf, describeRef, keyOf, labelOf, sentObject, type KubeObject } from '../../kube/object.js';
import { livePathOf, openPointers, withFieldsOf, withoutPaths } from '../../kube/open-fields.js';
import { isPaused, isWorkload, restartPaths } from '../../kube/restart.js';
import { isSecret, secretData } from '../../kube/secrets.js';
import { stampOf } from '../../kube/stamp.js';
import { groupBy, own, unlessEmpty } from '../../system/collections.js';
import { badInput } from '../../system/errors.js';
import { at, mergePatch, sameJson } from '../../system/json.js';
import type { InventoryEntry } from '../../storage/ledger/format.js';
import { runningApps } from '../../storage/ledger/revisions.js';
import type { DryRun, ObservedApp, ObservedObject } from '../observation.js';
import { expectationOf } from '../view/value.js';
import type { ObjectStep } from '../plan.js';
import { appLeftAlone, type Inputs } from './inputs.js';
import { hasAnyMark, otherOwnerOf, otherReleaseOf } from './ownership.js';
import { keepMarkOf, protectedKindOf } from '../../kube/keep.js';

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
  const claims = apps.flatMap(({ name, objects }) => objects.map((object) => ({ digest: digests.get(name), object })));
  const winners = [...groupBy(claims, ({ object }) => keyOf(object.ref))].flatMap(([key, rivals]) => {
    const winner = rivals.find(({ digest }) => digest === desired.digest) ?? rivals[0];
    const twin = rivals.find((rival) => rival !== winner && rival.digest === winner.digest);
    if (!twin) return foreign.has(key) ? [] : winner.object;
    const paths = `${winner.object.file.path} and ${twin.object.file.path}`;
    throw badInput(`${describeRef(twin.object.ref)} is both ${paths} of the bundle. Remove one from the sources.`);
  });
  const kept = new Set(winners);
  return apps.map((app) => ({ ...app, objects: app.objects.filter((object) => kept.has(object)) }));
}

/** Whether the ledger has last applied this very content, for this app. */
export const isKnown = (app: string, { hash }: ObservedObject, entry?: InventoryEntry) =>
  entry?.hash === hash && entry.app === app;

/** An object needs no dry run when neither its file nor its live metadata has changed since it was applied. */
export function isUntouched(app: string, object: ObservedObject, entry: InventoryEntry | undefined): boolean {
  // A stamp may be from before the config declared the file's placeholders, which changes none of its bytes.
  if (object.file.placeholders) return false;
  // A stamp may also be from while someone had paused it.
  if (object.live && object.ref.kind === 'Deployment' && ownersOfField(object.live, ['spec', 'paused']).other)
    return false;
  return isKnown(app, object, entry) && object.live !== undefined && entry?.stamp === stampOf(object.live);
}

/** An object with placeholders has none. Their values change while its file does not, and a stamp may be a hash of one. */
export const stampFor = ({ placeholders }: FileEntry, live: KubeObject) => (placeholders ? undefined : stampOf(live));

/** What a live object becomes. Where the server could not say, the source laid over it is the nearest thing. */
export function objectAfter({ ref, live }: ObservedObject, { source, fromLive, after }: DryRun): KubeObject {
  return after ?? (mergePatch(live, sentObject(source, ref, fromLive)) as KubeObject);
}

export function objectStep(
  app: ObservedApp,
  object: ObservedObject,
  entry: InventoryEntry | undefined,
  inputs: Inputs,
): ObjectStep {
  const step = chooseAction(app, object, entry, inputs);
  return { ...step, forStatus: forStatus(object, entry, step.write) };
}

/** The fields of an object that is written are only known afterwards. */
function forStatus(
  { ref, file, live, dryRun }: ObservedObject,
  entry: InventoryEntry | undefined,
  isWritten: boolean,
): ObjectStep['forStatus'] {
  if (!dryRun && entry?.fields && !entry.mayBeGone) return { fields: entry.fields, open: entry.open };
  const open = unlessEmpty(openPointers(ref, dryRun?.source, file.ignore));
  const mayBeGone =
    (dryRun ? removesItself(dryRun.source) : isJob(ref) || (entry?.mayBeGone && !isBuiltIn(ref))) || undefined;
  return { fields: live && !isWritten ? fieldsOf(live, open) : undefined, open, mayBeGone };
}

function chooseAction(
  app: ObservedApp,
  object: ObservedObject,
  entry: InventoryEntry | undefined,
  inputs: Inputs,
): ObjectStep {
  const { ref, hash, file, live, dryRun } = object;
  const untouched = (stamp: string | undefined): ObjectStep => {
    return { type: 'object', action: 'unchanged', app: app.name, ref, hash, stamp, secret: file.secret, write: false };
  };
  // It has no dry run because its stamp is still the ledger's.
  if (live && !dryRun) return untouched(entry?.stamp);
  const isGone = !live || live.metadata.deletionTimestamp !== undefined;
  if (isGone && dryRun && removesItself(dryRun.source) && isHashOf(entry?.hash, file))
    return { ...untouched(undefined), hasFinished: true };
  const movedFrom = entry?.app === app.name ? undefined : entry?.app;
  const step = { type: 'object', app: app.name, ref, hash, secret: file.secret, movedFrom, write: true } as const;
  if (!live || !dryRun) return { ...step, action: 'create' };

  const known = isKnown(app.name, object, entry);
  const takeover = takeoverOf(app, object, live, inputs);
  const ignored = takeover ? takeoverMarks(live, dryRun) : [];
  const isSame = dryRun.after && sameJson(comparable(live, ignored), comparable(dryRun.after, ignored));
  const recreates = live.metadata.deletionTimestamp !== undefined || mayRecreate(app.name, live, dryRun, inputs);
  if (isSame && !takeover && !recreates)
    return known ? untouched(stampFor(file, live)) : { ...step, action: 'unchanged', ...volumesOf(dryRun) };

  const action = recreates ? 'recreate' : isSame ? 'takeover' : 'update';
  const expects = expectationOf(withoutPaths(live, dryRun.openPaths ?? []), {
    secret: file.secret ?? entry?.secret,
    isAutoscaled: dryRun.isAutoscaled,
  });
  const after = objectAfter(object, dryRun);
  const isForOpenValues = (action === 'update' && differsOnlyInOpenValues(object, live, dryRun, ignored)) || undefined;
  const lostFields = dryRun.conflicts.length === 0 && known && action === 'update' && !isForOpenValues;
  const edited = lostFields ? ['fields that were removed'] : dryRun.conflicts;
  const dropsKeepMark = (keepMarkOf(live) && !keepMarkOf(after)) || undefined;
  const hasCanaryWeights = annotationOf(live, BEFORE_CANARY) !== undefined;
  const overwritten = entry?.hash && !takeover?.from && !hasCanaryWeights && edited.length > 0 ? edited : undefined;
  return {
    ...step,
    action,
    expects,
    takeover,
    overwritten,
    dropsKeepMark,
    isForOpenValues,
    resumes: (isPaused(live) && !isPaused(after)) || undefined,
    ...consequencesOf(live, after),
    ...volumesOf(dryRun),
  };
}

function differsOnlyInOpenValues(
  { suppliedPaths = [] }: ObservedObject,
  live: KubeObject,
  { source, after }: DryRun,
  ignored: string[],
): boolean {
  const paths = [...suppliedPaths, ...restartPaths(source)].map((path) => livePathOf(path, source, live) ?? path);
  return (
    after !== undefined && sameJson(comparable(withFieldsOf(after, paths, live), ignored), comparable(after, ignored))
  );
}

function volumesOf({ resize, shrinking = [] }: DryRun): Pick<ObjectStep, 'resize' | 'reason'> {
  const kept = shrinking.map(({ name, from }) => `"${name}" stays at ${from}, because no claim can shrink`);
  return {
    resize: resize && { templates: resize.templates, claims: resize.claims },
    reason: kept.join('; ') || undefined,
  };
}

/** An object that has lost one of its marks is still ours, and a chart's crds/ are shared and never marked. */
function takeoverOf(
  app: ObservedApp,
  { file, ref }: ObservedObject,
  live: KubeObject,
  { release }: Inputs,
): ObjectStep['takeover'] {
  if (file.role === 'crd' || live.metadata.deletionTimestamp) return undefined;
  if (!otherReleaseOf(live, release) && hasAnyMark(live)) return undefined;
  return { from: otherOwnerOf(live, release), viaTool: app.foreignRecord?.keys.includes(keyOf(ref)) || undefined };
}

const MANAGED_BY = 'app.kubernetes.io/managed-by';

/** What a takeover adds for Waybill's and Helm's own use. */
export function takeoverMarks(live: KubeObject, { source }: DryRun): string[] {
  return (labelOf(live, MANAGED_BY) ?? labelOf(source, MANAGED_BY)) === undefined ? [...MARKS, MANAGED_BY] : MARKS;
}

/**
 * A rollback, or a deploy after a failure, may undo what the live version was allowed to do. It may not do so to an
 * object that holds data, unless its own source says so.
 */
function mayRecreate(
  app: string,
  live: KubeObject,
  { source, rejection }: DryRun,
  { desired, ledger }: Inputs,
): boolean {
  if (rejection?.cause !== 'immutable' && rejection?.cause !== 'update-only') return false;
  const isUndoing = desired.action === 'rollback' || own(ledger.unsettled, app) !== undefined;
  return hasUserMark(source, RECREATE) || (isUndoing && hasUserMark(live, RECREATE) && !protectedKindOf(live));
}

/** What a reviewer must not miss in an update. */
export function consequencesOf(live: KubeObject, after: KubeObject): Pick<ObjectStep, 'secretKeys' | 'restarts'> {
  if (isSecret(live)) {
    const [old, fresh] = [secretData(live), secretData(after)];
    const secretKeys = Object.keys(old).filter((key) => at(old, key) !== at(fresh, key));
    return secretKeys.length > 0 ? { secretKeys } : {};
  }
  const rolls = isWorkload(live) && at(after, 'spec', 'updateStrategy', 'type') !== 'OnDelete';
  return rolls && !sameJson(at(live, 'spec', 'template'), at(after, 'spec', 'template')) ? { restarts: true } : {};
}
