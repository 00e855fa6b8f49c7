// How a deploy restarts pods whose config has changed: by changing an annotation of their template.
import { sha256 } from '../system/hash.js';
import {
  at,
  isObject,
  mergePatchBetween,
  parseJson,
  sameJson,
  stringAt,
  walkObjects,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../system/json.js';
import { withFieldsOf } from './ignored-fields.js';
import { isBuiltIn } from './kinds.js';
import { isDeployment } from './kinds.js';
import { annotationOf, DEFERRED_CHECKSUMS, type KubeObject, type ObjectRef } from './object.js';
import { isPodConfig, podSpecOf } from './pod-config.js';

export interface DeferredChecksum {
  path: JsonPath;
  /** The ConfigMaps and Secrets of the same app that it stands for, each as `Kind/name`. */
  covers: string[];
  /** Set at deploy: one of them has changed, so it no longer keeps its live value. */
  hasChanged?: boolean;
}

/** A hash in hexadecimal or decimal, which may be cut short, have a prefix or be in base64. */
function isDigest(text = ''): boolean {
  return /^(\w+[:-])?[0-9a-f]{6,}$/.test(text) || /^[0-9a-f]{32,}$/.test(Buffer.from(text, 'base64').toString());
}

/** The annotations and labels that may be checksums. On a Service or an Ingress, no hash is there to restart pods. */
export function digestPaths(object: KubeObject): JsonPath[] {
  if (isBuiltIn(object) && !isPodConfig(object) && !podSpecOf(object)) return [];
  const paths: JsonPath[] = [];
  walkObjects(object, (holder, path) => {
    const keys = /^(labels|(podA|a)nnotations)$/.test(String(path.at(-1))) ? Object.keys(holder) : [];
    paths.push(...keys.filter((key) => isDigest(stringAt(holder, key))).map((key) => [...path, key]));
  });
  return paths;
}

/** Those of the fields that differ between two renders which are a hash in both. Unlike an encoding, a hash keeps its length. */
export function checksumsAmong(paths: JsonPath[], object: KubeObject, other: Json | undefined): JsonPath[] {
  const digests = paths.length > 0 ? digestPaths(object) : [];
  return paths.filter((path) => {
    const [text = '', otherText = ''] = [object, other].map((each) => stringAt(each, ...path));
    const isAlike = isDigest(otherText) && Math.abs(text.length - otherText.length) <= 2;
    return isAlike && digests.some((each) => sameJson(each, path));
  });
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
const CONFIG_CHANGED_PATH = ['spec', 'template', 'metadata', 'annotations', CONFIG_CHANGED];

/** Whether it replaces its pods when its template changes. */
export const isWorkload = ({ kind }: Pick<ObjectRef, 'kind'>) =>
  ['Deployment', 'StatefulSet', 'DaemonSet', 'Rollout'].includes(kind);

/** What a deferred checksum becomes once something that it covers has changed. A label takes 63 characters. */
export const checksumFor = (time: string, path: JsonPath) => sha256(time).slice(0, path.at(-2) === 'labels' ? 63 : 64);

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
  object !== undefined && isDeployment(object) && at(object, 'spec', 'paused') === true;

/** Whether a bundle pauses a Deployment, or leaves that to others. Otherwise a deploy resumes it. */
export const mayBePaused = (source: KubeObject, ignore: string[] = []) =>
  isPaused(source) || ignore.includes('/spec/paused');
