// How a deploy restarts pods whose config has changed: by changing an annotation of their template.
import { sha256 } from '../system/hash.js';
import {
  at,
  isObject,
  mergePatchBetween,
  parseJson,
  stringAt,
  walkObjects,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../system/json.js';
import { withFieldsOf } from './ignored-fields.js';
import { annotationOf, DEFERRED_CHECKSUMS, groupKind, type KubeObject, type ObjectRef } from './object.js';

export interface DeferredChecksum {
  path: JsonPath;
  /** The ConfigMaps and Secrets of the same app that it stands for, each as `Kind/name`. */
  covers: string[];
  /** Set at deploy: one of them has changed, so it no longer keeps its live value. */
  hasChanged?: boolean;
}

export function checksumPaths(value: Json): JsonPath[] {
  const paths: JsonPath[] = [];
  walkObjects(value, (object, path) => {
    const keys = path.at(-1) === 'annotations' ? Object.keys(object) : [];
    paths.push(...keys.filter((key) => /checksum/i.test(key)).map((key) => [...path, key]));
  });
  return paths;
}

export function deferredChecksumsOf(object: KubeObject): DeferredChecksum[] {
  const listed = parseJson(annotationOf(object, DEFERRED_CHECKSUMS) ?? '');
  const isValid = (each: Json) =>
    isObject(each) &&
    Array.isArray(each.covers) &&
    Array.isArray(each.path) &&
    stringAt(object, ...(each.path as JsonPath)) !== undefined;
  return (Array.isArray(listed) ? listed.filter(isValid) : []) as unknown as DeferredChecksum[];
}

/** The time of the latest change to a key that the pods use. Unlike a hash, it says nothing about any value. */
export const CONFIG_CHANGED = 'waybill/config-changed';
export const CONFIG_CHANGED_PATH = ['spec', 'template', 'metadata', 'annotations', CONFIG_CHANGED];

/** Whether it replaces its pods when its template changes. */
export const isWorkload = ({ kind }: Pick<ObjectRef, 'kind'>) =>
  ['Deployment', 'StatefulSet', 'DaemonSet', 'Rollout'].includes(kind);

/** What a deferred checksum becomes once something that it covers has changed. */
export const checksumFor = (time: string) => sha256(time);

/** The fields through which a deploy may restart an object's pods. */
export function restartPaths(source: KubeObject): JsonPath[] {
  return [...(isWorkload(source) ? [CONFIG_CHANGED_PATH] : []), ...deferredChecksumsOf(source).map(({ path }) => path)];
}

/** The merge patch that keeps those fields as they are, wherever the source does not ask for a restart. */
export function noRestartPatch(source: KubeObject, live: KubeObject): JsonObject | undefined {
  const isLiveLater = (stringAt(live, ...CONFIG_CHANGED_PATH) ?? '') > (stringAt(source, ...CONFIG_CHANGED_PATH) ?? '');
  const checksums = deferredChecksumsOf(source).filter(
    ({ path, hasChanged }) => !hasChanged && at(live, ...path) !== undefined,
  );
  const kept = [...(isLiveLater ? [CONFIG_CHANGED_PATH] : []), ...checksums.map(({ path }) => path)];
  return kept.length > 0 ? mergePatchBetween(source, withFieldsOf(live, kept, source)) : undefined;
}

export const isPaused = (object: KubeObject | undefined) =>
  object !== undefined && groupKind(object) === 'Deployment.apps' && at(object, 'spec', 'paused') === true;

/** Whether a bundle pauses a Deployment, or leaves that to others. Otherwise a deploy resumes it. */
export const mayBePaused = (source: KubeObject, ignore: string[] = []) =>
  isPaused(source) || ignore.includes('/spec/paused');
