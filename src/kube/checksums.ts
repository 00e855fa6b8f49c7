// Annotations such as `checksum/secret`, with which charts restart pods when their config changes.
import {
  isObject,
  objectAt,
  parseJson,
  stringAt,
  walkObjects,
  without,
  type Json,
  type JsonPath,
} from '../system/json.js';
import { annotationOf, type KubeObject } from './object.js';

/**
 * Lists an object's checksums that were made of values that only the deploy knows. It is an annotation, so that the
 * bundle stays format 1, and it is not sent to the cluster.
 */
export const OPEN_CHECKSUMS = 'waybill/open-checksums';

export interface OpenChecksum {
  path: JsonPath;
  /** The ConfigMaps and Secrets of the same app that it stands for, each as `Kind/name`. */
  covers: string[];
}

export function checksumPaths(value: Json): JsonPath[] {
  const paths: JsonPath[] = [];
  walkObjects(value, (object, path) => {
    const keys = path.at(-1) === 'annotations' ? Object.keys(object) : [];
    paths.push(...keys.filter((key) => /checksum/i.test(key)).map((key) => [...path, key]));
  });
  return paths;
}

export function openChecksumsOf(object: KubeObject): OpenChecksum[] {
  const listed = parseJson(annotationOf(object, OPEN_CHECKSUMS) ?? '');
  const isValid = (each: Json) =>
    isObject(each) &&
    Array.isArray(each.covers) &&
    Array.isArray(each.path) &&
    stringAt(object, ...(each.path as JsonPath)) !== undefined;
  return (Array.isArray(listed) ? listed.filter(isValid) : []) as unknown as OpenChecksum[];
}

export function withoutChecksumList(object: KubeObject): KubeObject {
  if (annotationOf(object, OPEN_CHECKSUMS) === undefined) return object;
  const rest = without(objectAt(object, 'metadata', 'annotations') ?? {}, OPEN_CHECKSUMS);
  return { ...object, metadata: { ...object.metadata, annotations: Object.keys(rest).length > 0 ? rest : undefined } };
}
