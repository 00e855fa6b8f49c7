// A server-side apply removes a field only if nobody else owns it. So before a deploy applies an object, it takes the
// ownership of every field that has to go. This file says which those are.
import { unique } from '../system/collections.js';
import { at, isObject, mergePatch, stringAt, type Json, type JsonObject } from '../system/json.js';
import { comparable } from './comparable.js';
import { isByHand, isDeployTool, isForeignTool, managedFieldsOf } from './field-managers.js';
import {
  describeField,
  except,
  fieldsOfAll,
  firstMissing,
  isListItem,
  overlaps,
  pathsOf,
  setOf,
  unownedFields,
  valueAt,
  withoutFields,
  type FieldPath,
} from './field-sets.js';
import { keysOfPointer } from './ignored-fields.js';
import type { KubeObject } from './object.js';

/** These stay if someone else has set them, and the source does not. */
const LEFT_TO_OTHERS = [
  '/spec/replicas',
  '/spec/template/metadata/annotations/kubectl.kubernetes.io~1restartedAt',
  // What binds a claim to its volume, as after a restore by hand.
  ...['/spec/volumeName', '/spec/storageClassName', '/spec/claimRef'],
];
/** These stay too, unless they have left the source. A deploy resumes a paused Deployment by other means. */
const SWITCHES = ['/spec/suspend', '/spec/paused'];
/** Several writers may each have keys of their own in these maps. */
const SHARED_MAPS = ['f:labels', 'f:annotations', 'f:data', 'f:binaryData'];

const managerOf = (entry: JsonObject) => stringAt(entry, 'manager') ?? '';
const isAtAny = (path: FieldPath, pointers: string[]) => pointers.some((each) => overlaps(path, keysOfPointer(each)));
/** `spec`, or what stands in its place in a kind that has none. */
const isInSpec = ([top = '']: FieldPath) => !['f:metadata', 'f:status', ...SHARED_MAPS].includes(top);

export const isLeftToOthers = (path: FieldPath, ignoredPointers: string[] = []) =>
  isAtAny(path, [...LEFT_TO_OTHERS, ...ignoredPointers]);

/** A pointer into a list stands for all its items. */
function reaches(value: Json | undefined, [key, ...rest]: string[]): boolean {
  return isObject(value) && key !== undefined && key !== '*' ? reaches(at(value, key), rest) : value !== undefined;
}

/** A field that someone other than a deploy owns, and that the source lacks. */
export interface ForeignField {
  entry: JsonObject;
  path: FieldPath;
  /** The outermost field on that path that the source lacks. */
  missing: FieldPath;
}

/** What `ignoredPointers` name is not among them, unless it is in a list item that the source lacks. */
export function foreignFields(live: KubeObject, desired: KubeObject, ignoredPointers: string[]): ForeignField[] {
  const entries = managedFieldsOf(live).filter((entry) => !entry.subresource && !isDeployTool(entry));
  // A pointer keeps the maps above its field only if that field is there.
  const inUse = ignoredPointers.filter((pointer) => reaches(live, keysOfPointer(pointer)));
  return entries.flatMap((entry) =>
    pathsOf(entry.fieldsV1).flatMap((path) => {
      const missing = firstMissing(desired, path);
      if (!missing) return [];
      const stays = !isListItem(missing.at(-1)) && isLeftToOthers(path, inUse);
      return stays ? [] : { entry, path, missing };
    }),
  );
}

export interface TakenFields {
  /** The fields to take from their owners. Those of deploy tools are always taken. */
  taken: FieldPath[];
  /** Those of them that someone has added with kubectl, as users read them. */
  addedByHand: string[];
}

interface History {
  /** The source that was last applied. */
  earlier?: KubeObject;
  /** No deploy of this release has applied the object yet. */
  isTakeover: boolean;
}

export function fieldsToTake(
  live: KubeObject,
  desired: KubeObject,
  foreign: ForeignField[],
  history: History,
): TakenFields {
  const { earlier, isTakeover } = history;
  const tools = isTakeover ? managedFieldsOf(live).filter((entry) => hasDeployed(entry, desired)) : [];
  const deployed = new Set(deployedFields(live).map(describeField));
  const wasInSource = (path: FieldPath) => deployed.has(describeField(path)) || valueAt(earlier, path) !== undefined;
  // A field also goes with its parent, unless that is a map which several writers share.
  const hasLeft = ({ path, missing }: ForeignField) =>
    wasInSource(path) || (!SHARED_MAPS.includes(missing.at(-1) ?? '') && valueAt(earlier, missing) !== undefined);
  const isToolsOwn = ({ entry, path }: ForeignField) =>
    tools.includes(entry) &&
    (isInSpec(path) || path.some((name) => SHARED_MAPS.includes(name))) &&
    path[0] !== 'f:status';
  const isAdded = ({ entry, path }: ForeignField) => isByHand(entry) && isInSpec(path) && !isAtAny(path, SWITCHES);

  const shared = fieldsOfAll(tools).filter((path) => !firstMissing(desired, path));
  const leaving = foreign.filter((field) => hasLeft(field) || isToolsOwn(field) || isAdded(field));
  const added = foreign.filter((field) => isAdded(field) && !hasLeft(field));
  return {
    taken: [...shared, ...leaving.map(({ path }) => path)],
    addedByHand: unique(added.map(({ entry, missing }) => `${describeField(missing)} (added by ${managerOf(entry)})`)),
  };
}

export const deployedFields = (live: KubeObject) => fieldsOfAll(managedFieldsOf(live).filter(isDeployTool));

/** Whether a field of the source is owned by others alone, as after an edit that was undone by hand. */
export function hasLostFields(live: KubeObject, source: KubeObject, ignoredPointers?: string[]): boolean {
  const others = except(fieldsOfAll(managedFieldsOf(live)), deployedFields(live));
  return others.some((path) => !firstMissing(source, path) && !isLeftToOthers(path, ignoredPointers));
}

/** Whether a manager is that of a tool which has deployed the object. One that has set most of the source's spec is. */
function hasDeployed(entry: JsonObject, desired: KubeObject): boolean {
  if (entry.subresource ?? isDeployTool(entry)) return false;
  const paths = pathsOf(entry.fieldsV1).filter((path) => path[0] === 'f:spec');
  const leaves = paths.filter((path) => !paths.some((other) => other.length > path.length && startsWith(other, path)));
  const owned = leaves.reduce((sum, path) => sum + countValues(valueAt(desired, path)), 0);
  return isForeignTool(entry) || owned > Math.max(2, countValues(desired.spec) / 2);
}

const startsWith = (path: FieldPath, start: FieldPath) => start.every((name, index) => path[index] === name);

function countValues(value: unknown): number {
  if (typeof value !== 'object') return value === undefined ? 0 : 1;
  return Object.values(value ?? {}).reduce<number>((sum, each) => sum + countValues(each), 0);
}

/** The fields of the spec that someone has last written with kubectl. Metadata alone tells. */
export function writtenByHand(
  live: KubeObject,
  ignoredPointers: string[] = [],
): { time?: string; paths: FieldPath[] }[] {
  const staying = [...LEFT_TO_OTHERS, ...SWITCHES, ...ignoredPointers];
  return managedFieldsOf(live)
    .filter(isByHand)
    .flatMap((entry) => {
      const paths = pathsOf(entry.fieldsV1).filter((path) => isInSpec(path) && !isAtAny(path, staying));
      return paths.length > 0 ? { time: stringAt(entry, 'time'), paths } : [];
    });
}

/** The labels, annotations and keys that someone has last written with kubectl. */
export function keysWrittenByHand(live: KubeObject): FieldPath[] {
  const isKey = (path: FieldPath) =>
    !isInSpec(path) && path[0] !== 'f:status' && SHARED_MAPS.includes(path.at(-2) ?? '');
  return managedFieldsOf(live)
    .filter(isByHand)
    .flatMap(({ fieldsV1 }) => pathsOf(fieldsV1).filter(isKey));
}

/** A source that would leave a live object as it is: what deploys have set, without what others and the server have. */
export function deployedPartOf(live: KubeObject): KubeObject {
  const {
    apiVersion,
    kind,
    metadata: { name, namespace },
  } = live;
  const deployed = setOf(deployedFields(live));
  const others = setOf([...fieldsOfAll(managedFieldsOf(live)), ...unownedFields(live, [deployed])]);
  const part = withoutFields(comparable(live), [others], [deployed]);
  return mergePatch(part, { apiVersion, kind, metadata: { name, namespace } }) as KubeObject;
}
