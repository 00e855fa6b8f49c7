// Deleting a Namespace deletes everything in it, and deleting a CRD every object of its kind.
import { CRD, definedKind } from '../../kube/kinds.js';
import { LEDGER_LABEL, OWNER_ANNOTATION, RELEASE_LABEL } from '../../kube/marks.js';
import {
  annotationOf,
  describeRef,
  groupKind,
  keyOf,
  labelOf,
  refOf,
  type KubeObject,
  type ObjectRef,
} from '../../kube/object.js';
import { objectsAt } from '../../system/json.js';
import type { Release } from '../release.js';
import type { Inputs } from './inputs.js';
import { otherReleaseOf, toolRecordOf } from './ownership.js';
import { keepMarkOf, protectedKindOf } from './protection.js';

export const isContainer = (ref: Pick<ObjectRef, 'apiVersion' | 'kind'>) => ['Namespace', CRD].includes(groupKind(ref));

/** Whether an object goes when the container does. */
export function holds(container: KubeObject, ref: ObjectRef): boolean {
  return container.kind === 'Namespace'
    ? ref.namespace === container.metadata.name
    : groupKind(ref) === definedKind(container);
}

/** What the release is about to remove anyway: objects by key, and tools' records by name. */
export interface Leaving {
  keys: Set<string>;
  records: Set<string | undefined>;
}

/** Why a container has to stay, judged by the live objects in it, or else what would go with it. */
export function judgeContents(
  contents: KubeObject[] | string | undefined,
  leaving: Leaving,
  { release, options }: Inputs,
): { reason: string } | { takesAlong: string[] } {
  if (typeof contents !== 'object')
    return { reason: `what it holds cannot be listed${contents ? `: ${contents}` : ''}` };
  const others = contents
    .filter((each) => !each.metadata.deletionTimestamp && !leaving.keys.has(keyOf(refOf(each))))
    .map((live) => ({ live, name: describeRef(refOf(live)) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  for (const { live, name } of others) {
    const claim = claimOn(live, leaving, release, options.pruneKinds);
    if (claim) return { reason: `it holds ${name}, which ${claim}` };
  }
  return { takesAlong: others.filter(({ live }) => !isDerived(live, release)).map(({ name }) => name) };
}

function claimOn(live: KubeObject, { records }: Leaving, release: Release, pruneKinds: string[]): string | undefined {
  // Controllers copy labels or annotations to what they make, but none copies both.
  const hasBothMarks =
    (labelOf(live, RELEASE_LABEL) ?? labelOf(live, LEDGER_LABEL)) && annotationOf(live, OWNER_ANNOTATION);
  const other = hasBothMarks && otherReleaseOf(live, release);
  if (other) return `belongs to ${other}`;
  if (isDerived(live, release)) return undefined;
  const [mark, kind, record] = [keepMarkOf(live), protectedKindOf(live), toolRecordOf(live)];
  if (mark) return `is marked ${mark}`;
  // A StatefulSet's claims have nobody's marks.
  if (kind && !pruneKinds.includes(kind)) return `is only deleted with --prune-kind ${kind}`;
  return record && !records.has(record) ? `belongs to ${record}` : undefined;
}

const IN_EVERY_NAMESPACE = ['ServiceAccount default', 'ConfigMap kube-root-ca.crt'];

/** What controllers and tools make for themselves, and nobody would miss. */
function isDerived(live: KubeObject, release: Release): boolean {
  const { kind, metadata } = live;
  return (
    objectsAt(metadata, 'ownerReferences').length > 0 ||
    kind === 'Endpoints' ||
    IN_EVERY_NAMESPACE.includes(`${kind} ${metadata.name}`) ||
    labelOf(live, 'owner') === 'helm' ||
    metadata.name.startsWith(`waybill.${release.id}`)
  );
}
