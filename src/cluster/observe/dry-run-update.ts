// Asks the server what a live object would become. Its answer to an apply is not all: the deploy first takes over the
// fields that have to go, and a dry run cannot do that.
import { ApiError, hasStatus } from '../../kube/api-error.js';
import { applyLocally, fatesOfFields, predictWithoutServer } from '../../kube/apply-locally.js';
import type { Address, Client } from '../../kube/client.js';
import { comparable } from '../../kube/comparable.js';
import { hasEarlierManagers, isDeployTool, isForeignTool, managedFieldsOf } from '../../kube/field-managers.js';
import {
  describeField,
  except,
  fieldsOfAll,
  firstMissing,
  isListItem,
  setOf,
  unownedFields,
  valueAt,
  withoutFields,
  type FieldPath,
} from '../../kube/field-sets.js';
import { deployedFields, fieldsToTake, foreignFields, isLeftToOthers } from '../../kube/foreign-fields.js';
import { pointersToIgnore } from '../../kube/ignored-fields.js';
import { CRD, isBuiltIn } from '../../kube/kinds.js';
import { groupKind, type KubeObject } from '../../kube/object.js';
import { refusalOf } from '../../kube/transport.js';
import { at, mergePatchBetween, objectAt, sameJson, without } from '../../system/json.js';
import { IMMUTABLE, isOnlyForApply, refusalToCreate, rejectionOf, type Answer, type Question } from './refusals.js';

interface Update extends Question {
  live: KubeObject;
  desired: KubeObject;
  address: Address;
  client: Client;
}

type Prediction = Omit<Answer, 'conflicts'>;

export async function dryRunUpdate(update: Update): Promise<Answer> {
  const { manifest, writer, isKnown, live, desired, address, client } = update;
  const apply = (force: boolean) =>
    client.apply(address, desired, { manager: writer.manager, force, dryRun: true }).catch(refusalOf);
  const foreign = foreignFields(live, desired, pointersToIgnore(manifest.ref, desired, manifest.file.ignore));
  const [first, earlier, replaced] = await Promise.all([
    // A first try without force makes the server name the fields that someone else has changed.
    apply(false),
    foreign.length > 0 && !isKnown ? update.earlier() : undefined,
    !isKnown && hasDefaults(desired) ? tryPatch({ ...desired, metadata: live.metadata }, update) : undefined,
  ]);
  const { taken, addedByHand } = fieldsToTake(live, desired, foreign, { earlier, isTakeover: update.isTakeover });
  if (hasStatus(first, 403) && (await update.isReadOnly?.())) {
    const before = update.isAsDeployed(live) ? (isKnown ? desired : await update.earlier()) : undefined;
    return {
      conflicts: addedByHand,
      taken,
      after: predictWithoutServer(live, desired, taken, before),
      wasForbidden: true,
    };
  }
  const conflicts = [...(hasStatus(first, 409) ? editsAmong(first, live) : []), ...addedByHand];
  const answer = hasStatus(first, 409) ? await apply(true) : first;

  const prediction = await predict(answer, taken, update);
  const { after } = prediction;
  if (!after) return { conflicts, taken, ...prediction };
  if (staysHeadless(after, update)) {
    const text = 'spec.clusterIP: the source no longer has "None", and a headless Service cannot be given an address.';
    return { conflicts, rejection: { cause: 'immutable', text, words: [] } };
  }
  // If the source in place of the whole spec comes to the same, nothing is left of the past.
  const isExact = !replaced || (!(replaced instanceof ApiError) && sameJson(replaced.spec, after.spec));
  const fresh = isExact ? {} : await withFreshDefaults(after, replaced, prediction.taken ?? taken, update);
  return { conflicts, taken, ...prediction, ...fresh, isReplacedByTool: writer.replaces?.(desired) === 'always' };
}

/** A CRD has few, and may have megabytes. */
const hasDefaults = (object: KubeObject) => object.spec !== undefined && groupKind(object) !== CRD;

/** A field that a deploy still owns has kept its value, and what Argo CD or Flux writes is no edit by hand. */
function editsAmong({ causes }: ApiError, live: KubeObject): string[] {
  const applied = managedFieldsOf(live).filter((entry) => isDeployTool(entry) && entry.operation === 'Apply');
  const unchanged = new Set(fieldsOfAll(applied).map(describeField));
  return causes.flatMap(({ field, message }) => {
    const manager = /"(.*?)"/.exec(message)?.[1] ?? 'another manager';
    return unchanged.has(field) || isForeignTool({ manager }) ? [] : `${field} (by ${manager})`;
  });
}

/** What the server makes of an object that is worked out here. It fills in its defaults again. */
function tryPatch(expected: KubeObject, { live, address, client }: Update): Promise<KubeObject | ApiError> {
  const patch = mergePatchBetween(comparable(live), comparable(expected));
  return client.with({ onWarning: undefined }).mergePatch(address, patch, { dryRun: true }).catch(refusalOf);
}

async function predicted(expected: KubeObject, update: Update): Promise<Prediction> {
  const after = await tryPatch(expected, update);
  if (!(after instanceof ApiError)) return { after };
  if (after.status !== 422) return { after: expected };
  if (update.writer.replaces?.(update.desired)) return { isReplacedByTool: true };
  return { rejection: rejectionOf(after, after.says(IMMUTABLE) ? 'immutable' : 'update-only') };
}

/** The result of an apply, without the fields that go once the deploy owns them. */
function stripped(applied: KubeObject, taken: FieldPath[], manager: string): KubeObject {
  const entries = managedFieldsOf(applied);
  const ours = entries.filter((entry) => entry.manager === manager && entry.operation === 'Apply');
  const others = except(fieldsOfAll(entries.filter((entry) => !isDeployTool(entry))), taken);
  const dropped = setOf([...deployedFields(applied), ...taken]);
  return withoutFields(applied, [dropped], [setOf([...fieldsOfAll(ours), ...others])]) as KubeObject;
}

async function withoutTaken(applied: KubeObject, taken: FieldPath[], update: Update): Promise<Prediction> {
  const { manager } = update.writer;
  if (taken.length === 0 && !hasEarlierManagers(applied, manager)) return { after: applied };
  const expected = stripped(applied, taken, manager);
  return sameJson(comparable(expected), comparable(applied)) ? { after: applied } : predicted(expected, update);
}

async function predict(answer: KubeObject | ApiError, taken: FieldPath[], update: Update): Promise<Prediction> {
  const { desired } = update;
  const parentOf = (path: FieldPath) => valueAt(desired, firstMissing(desired, path)?.slice(0, -1) ?? []);
  const emptied = fatesOfFields(update.live, desired, taken).leaving.filter((path) => sameJson(parentOf(path), {}));
  // An apply that empties a map leaves null in its place. A custom resource's schema may refuse that, so there the
  // map is emptied beforehand. In a built-in kind, a second apply brings it back.
  if (emptied.length > 0 && !isBuiltIn(desired)) return withoutBlocking(emptied, taken, update);
  const needsSecondApply = emptied.length > 0 || undefined;
  if (answer instanceof ApiError) return { needsSecondApply, ...(await despite(answer, taken, update)) };
  return {
    needsSecondApply,
    ...(await (needsSecondApply ? withoutBlocking([], taken, update) : withoutTaken(answer, taken, update))),
  };
}

/** An apply may fail for what is gone by the time of the real one: a field in the source's way, or an old API version. */
async function despite(error: ApiError, taken: FieldPath[], update: Update): Promise<Prediction> {
  const { desired, address, writer, client } = update;
  if (isOnlyForApply(error, writer)) return {};
  if (!error.hasOldVersion) {
    if (error.status !== 422 || (await refusalToCreate(address, desired, client)))
      return { rejection: rejectionOf(error) };
    if (writer.replaces?.(desired)) return { isReplacedByTool: true };
    if (error.says(IMMUTABLE)) return { rejection: rejectionOf(error, 'immutable') };
  }
  return withoutBlocking(fieldsInTheWay(error, update), taken, update);
}

/** Where no dry run of an apply can tell, the apply is worked out here. */
async function withoutBlocking(blocking: FieldPath[], taken: FieldPath[], update: Update): Promise<Prediction> {
  const all = [...taken, ...blocking];
  const { applied } = applyLocally(update.live, update.desired, all);
  return { taken: all, blocking, ...(await predicted(applied, update)) };
}

/** The fields that the source lacks beside those which the server complains of, such as a `value` beside a `valueFrom`. */
function fieldsInTheWay({ causes }: ApiError, { live, desired, manifest }: Update): FieldPath[] {
  const places = causes.flatMap(({ field }) => {
    const names = field.replace(/\[.*?\]/g, '').split('.');
    return [names.join('.'), names.slice(0, -1).join('.')];
  });
  const placeOf = (path: FieldPath) => describeField(path.filter((name) => !isListItem(name))).slice(1);
  const foreign = foreignFields(live, desired, manifest.file.ignore ?? []).map(({ path }) => path);
  return [...foreign, ...deployedFields(live)].filter((path) => {
    const missing = firstMissing(desired, path);
    if (!missing || isListItem(missing.at(-1))) return false;
    return places.includes(placeOf(missing)) || places.includes(placeOf(missing.slice(0, -1)));
  });
}

/** The server puts a Service's address back whenever an update lacks it. */
function staysHeadless(after: KubeObject, { desired, manifest }: Update): boolean {
  if (groupKind(after) !== 'Service' || at(after, 'spec', 'clusterIP') !== 'None') return false;
  const isAskedFor = [at(desired, 'spec', 'clusterIP'), at(desired, 'spec', 'clusterIPs', 0)].includes('None');
  const isIgnored = manifest.file.ignore?.includes('/spec/clusterIP') === true;
  return !isAskedFor && !isIgnored;
}

/**
 * What the server has derived from an earlier source has no owner, and so stays: `serviceAccount` after
 * `serviceAccountName`, a NetworkPolicy's `policyTypes`, an image's pull policy. Such a field is out of date if a new
 * object would have another value, and this one gets that value too once the field is removed. What the server allocates
 * for each object, such as an address, fails that second test. Where no copy can be created, as under a full quota,
 * the source in place of the whole spec stands in for the new object.
 */
async function withFreshDefaults(
  after: KubeObject,
  replaced: KubeObject | ApiError,
  taken: FieldPath[],
  update: Update,
): Promise<Prediction> {
  const { live, desired, address, manifest, client } = update;
  const unnamed = { ...desired, metadata: { ...without(desired.metadata, 'name'), generateName: 'dry-run-' } };
  const created = await client
    .with({ onWarning: undefined })
    .create(address, unnamed, { dryRun: true, whole: true })
    .catch(refusalOf);
  const asNew = created instanceof ApiError ? replaced : created;
  if (asNew instanceof ApiError) return {};
  const owned = fatesOfFields(update.live, desired, taken).staying;
  const isAsNew = (object: KubeObject, path: FieldPath) => sameJson(valueAt(object, path), valueAt(asNew, path));
  const removing = async (paths: FieldPath[], from = after) => {
    const rest = withoutFields(
      from,
      [setOf(paths)],
      [setOf([...owned, ...paths.map((path) => path.slice(0, -1))])],
    ) as KubeObject;
    const answer = paths.length > 0 ? await tryPatch(rest, update) : undefined;
    return answer instanceof ApiError ? undefined : answer;
  };
  // The source may be about to own a map of which nobody owns anything now.
  const unsourced = (path: FieldPath): FieldPath[] =>
    firstMissing(desired, path)
      ? [path]
      : Object.keys(objectAt(valueAt(after, path)) ?? {}).flatMap((key) => unsourced([...path, `f:${key}`]));
  const suspects = unownedFields(after, [setOf(owned)])
    .flatMap((path) => (path[0] === 'f:spec' ? unsourced(path) : []))
    .filter((path) => !isAsNew(after, path) && !isLeftToOthers(path, manifest.file.ignore));
  const probe = await removing(suspects);
  // That stand-in lacks what a webhook adds at creation. Such a field stays: the server would not derive it again.
  const derived =
    asNew === created ? undefined : await removing(except(suspects, fieldsOfAll(managedFieldsOf(live))), live);
  const isDerived = (path: FieldPath) => asNew === created || valueAt(derived, path) !== undefined;
  const stale = suspects.filter((path) => probe && isAsNew(probe, path) && isDerived(path));
  const fresh = stale.length === suspects.length ? probe : await removing(stale);
  return fresh ? { after: fresh, taken: [...taken, ...stale] } : {};
}
