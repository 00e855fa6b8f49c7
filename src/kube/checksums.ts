// Annotations such as `checksum/secret`, with which charts restart pods when their config changes.
import { isObject, parseJson, stringAt, walkObjects, type Json, type JsonPath } from '../system/json.js';
import { annotationOf, DEFERRED_CHECKSUMS, type KubeObject } from './object.js';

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
