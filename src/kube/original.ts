// The copy of an object from before its takeover, which the ledger keeps, holds no supplied secret.
import { clone, leavesOf, putAt, without, type Json, type JsonPath } from '../system/json.js';
import { withFieldsOf } from './ignored-fields.js';
import { CRD } from './kinds.js';
import { groupKind, type KubeObject } from './object.js';

const WITHHELD = '(withheld by Waybill)';

/** Annotations in which tools keep a copy of the whole object. */
const COPIES = [
  'kubectl.kubernetes.io/last-applied-configuration',
  'k0s.k0sproject.io/last-applied-configuration',
  'kapp.k14s.io/original',
];

export function withholding(paths: JsonPath[], live: KubeObject): KubeObject {
  if (paths.length === 0) return live;
  const copy = clone(live);
  for (const path of paths) putAt(copy, path, WITHHELD);
  const { annotations } = copy.metadata;
  return { ...copy, metadata: { ...copy.metadata, annotations: annotations && without(annotations, ...COPIES) } };
}

/** An original with the live value in each field that was withheld. A CRD keeps its live schema, as in any rollback. */
export function completed(original: KubeObject, live: KubeObject | undefined): KubeObject {
  if (live && groupKind(live) === CRD) return { ...original, spec: live.spec };
  const paths = leavesOf(original).flatMap(([leaf, path]) => (leaf === WITHHELD ? [path] : []));
  return withFieldsOf(live, paths, original);
}

/** Originals with the values that their withheld fields had just before the takeover, where those are still known. */
export function withEarlierSecrets(
  originals: Map<string, KubeObject>,
  before: ReadonlyMap<string, Json[]> = new Map(),
) {
  const earlier = [...before.values()].flat() as KubeObject[];
  const withSecrets = (original: KubeObject) => {
    const found = earlier.find(({ metadata }) => metadata.uid === original.metadata.uid);
    return found ? completed(original, found) : original;
  };
  return new Map([...originals].map(([key, original]) => [key, withSecrets(original)]));
}
