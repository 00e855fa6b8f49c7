// What goes with an object that is deleted, recreated or scaled down, and whether that may go.

import { keepMarkOf, protectedKindOf } from '../../kube/keep.js';
import { cascadesOnDelete, holds } from '../../kube/kinds.js';
import { hasUserMark, KEEP, LEDGER_LABEL, OWNER_ANNOTATION, RELEASE_LABEL } from '../../kube/labels.js';
import {
  annotationOf,
  describeRef,
  isOwnedBy,
  keyOf,
  labelOf,
  ownersOf,
  refOf,
  type KubeObject,
} from '../../kube/object.js';
import { describeObjectOwner, keyOfOwner, otherReleaseOf, toolRecordOf } from '../../kube/ownership.js';
import {
  claimsScaledAway,
  deletesClaims,
  isClaim,
  isReclaimedWith,
  isStatefulSet,
  isVolume,
} from '../../kube/volumes.js';
import { own, unlessEmpty } from '../../system/collections.js';
import { byText } from '../../system/json.js';
import type { Cascade, ObjectChange } from '../change.js';
import type { ClusterObservation, Dependents } from '../observation.js';
import type { Release } from '../release.js';
import type { Inputs } from '../scope.js';

/** What the same plan does to other objects. */
export interface Fates {
  /** The keys of the objects that it removes anyway, and of the tools' records. */
  leaving: Set<string>;
  leavingRecords: Set<string>;
  /** The keys of the objects that the release still has afterwards. */
  staying: Set<string>;
}

/** An `obstacle` is a sentence about the object, such as "it holds X, which is marked waybill/keep". */
export type Judgement = Cascade | { obstacle: string };

/** For a delete, and for the delete that begins a recreate. */
export function cascadeOfDelete(
  live: KubeObject,
  dependents: Dependents | undefined,
  fates: Fates,
  inputs: Inputs,
): Judgement {
  if (typeof dependents === 'string') return { obstacle: `what goes with it cannot be listed: ${dependents}` };
  const found = (dependents ?? [])
    .filter((each) => !each.metadata.deletionTimestamp && !fates.leaving.has(keyOf(refOf(each))))
    .sort((a, b) => byText(nameOf(a), nameOf(b)));
  if (isStatefulSet(live)) return cascadeOfSet(live, found, fates, inputs);

  for (const each of found) {
    const isHeld = holds(live, refOf(each));
    // In a Namespace, the mark of a controller's object may be a copy of its owner's, which is judged itself.
    const isOwnedByRelease = !isHeld && hasUserMark(each, KEEP);
    const protection = isOwnedByRelease ? `is marked ${KEEP}` : protectionOf(each, fates, inputs);
    if (protection)
      return { obstacle: `it ${isHeld ? 'holds' : 'would take along'} ${nameOf(each)}, which ${protection}` };
  }
  return { takesAlong: namesOfDependents(live, found, [inputs.release]) };
}

/** The dependents that someone could miss. The ledgers of `releases` are not among them. */
export function namesOfDependents(
  live: KubeObject,
  dependents: KubeObject[],
  releases: Release[],
): string[] | undefined {
  const isNamed = (each: KubeObject) =>
    holdsData(each) || (isOwnedBy(each, live) && each.kind !== 'Pod') || !isDerived(each, releases);
  return unlessEmpty(
    dependents
      .filter((each) => !each.metadata.deletionTimestamp && isNamed(each))
      .map(nameOf)
      .sort(),
  );
}

/** A StatefulSet can be deleted without its claims, so each claim is judged by itself. */
function cascadeOfSet(set: KubeObject, found: KubeObject[], fates: Fates, inputs: Inputs): Cascade {
  const isPreview = inputs.ledger.preview !== undefined;
  const claims = found.filter(
    (each) => isClaim(each) && (isPreview || deletesClaims(set, 'whenDeleted') || isOwnedBy(each, set)),
  );
  // A preview's claims end with their StatefulSet, because nothing would find them later.
  const isThrowaway = isPreview && fates.leaving.has(keyOf(refOf(set)));
  const permitted = isThrowaway ? allowingClaims(inputs) : inputs;
  const going = claims.filter((claim) =>
    withVolume(claim, found).every((each) => !protectionOf(each, fates, permitted)),
  );
  const spared = claims.filter((claim) => !going.includes(claim));
  return {
    takesAlong: unlessEmpty(going.flatMap((claim) => withVolume(claim, found)).map(nameOf)),
    claimsToDelete: unlessEmpty(going.map(({ metadata }) => metadata.name)),
    keeps: unlessEmpty(spared.map(nameOf)),
  };
}

/** A source that has `whenScaled: Delete` and fewer replicas asks for the loss. Only a keep mark stands against it. */
function cascadeOfScaleDown(live: KubeObject, after: KubeObject, dependents: Dependents | undefined): Judgement {
  const names = claimsScaledAway(live, after);
  if (names.length === 0) return {};
  if (typeof dependents === 'string') return { obstacle: `its claims cannot be listed: ${dependents}` };
  const found = dependents ?? [];
  const going = found
    .filter((each) => isClaim(each) && names.includes(each.metadata.name))
    .flatMap((claim) => withVolume(claim, found));
  for (const each of going) {
    const mark = keepMarkOf(each);
    if (mark) return { obstacle: `it would take along ${nameOf(each)}, which is marked ${mark}` };
  }
  return { takesAlong: unlessEmpty(going.map(nameOf)) };
}

const nameOf = (live: KubeObject) => describeRef(refOf(live));

const withVolume = (claim: KubeObject, found: KubeObject[]) => [
  claim,
  ...found.filter((each) => isReclaimedWith(each, claim)),
];

const allowingClaims = (inputs: Inputs): Inputs => ({
  ...inputs,
  options: { ...inputs.options, pruneKinds: [...inputs.options.pruneKinds, 'PersistentVolumeClaim'] },
});

/** Why an object may not go with another. */
function protectionOf(live: KubeObject, fates: Fates, { desired, release, options }: Inputs): string | undefined {
  // Controllers copy labels or annotations to what they make, but none copies both.
  const isOfRelease =
    (labelOf(live, RELEASE_LABEL) ?? labelOf(live, LEDGER_LABEL)) && annotationOf(live, OWNER_ANNOTATION);
  const other = isOfRelease && otherReleaseOf(live, release);
  if (other) return `belongs to ${describeObjectOwner(other)}`;
  if (fates.staying.has(keyOf(refOf(live)))) return 'the release still has';
  // Operators put other tools' marks on what they make, to keep those tools away from it.
  if (isDerived(live, [release]) && !holdsData(live)) return undefined;

  const mark = keepMarkOf(live);
  if (mark) return `is marked ${mark}`;
  // A volume that was provisioned for a claim is part of that claim.
  const kind = isVolume(live) ? undefined : protectedKindOf(live);
  if (kind && !options.pruneKinds.includes(kind)) return `is only deleted with --prune-kind ${kind}`;
  if (kind && desired.created) return 'may be older than the failed deploy';
  const record = toolRecordOf(live);
  return record && !fates.leavingRecords.has(keyOfOwner(record))
    ? `belongs to ${describeObjectOwner(record)}`
    : undefined;
}

/** The claim of a pod's ephemeral volume is scratch space. */
const holdsData = (live: KubeObject) =>
  protectedKindOf(live) !== undefined && !ownersOf(live).some(({ kind }) => kind === 'Pod');

const IN_EVERY_NAMESPACE = ['ServiceAccount default', 'ConfigMap kube-root-ca.crt'];

/** What controllers and tools make for themselves. */
function isDerived(live: KubeObject, releases: Release[]): boolean {
  const { kind, metadata } = live;
  return (
    ownersOf(live).length > 0 ||
    kind === 'Endpoints' ||
    IN_EVERY_NAMESPACE.includes(`${kind} ${metadata.name}`) ||
    labelOf(live, 'owner') === 'helm' ||
    releases.some(({ id }) => metadata.name.startsWith(`waybill.${id}`))
  );
}

/** What goes with the write of a wanted object. */
export function cascadeOfWrite(
  { ref, live, dryRun, action, write }: ObjectChange,
  { dependents }: Pick<ClusterObservation, 'dependents'>,
  fates: Fates,
  inputs: Inputs,
): Judgement {
  if (!write || !live || !dryRun || live.metadata.deletionTimestamp) return {};
  const found = own(dependents, keyOf(ref));
  if (action === 'recreate') {
    // The objects in a Namespace or of a CRD would not come back with it, whoever owns them.
    const held = cascadesOnDelete(ref) && typeof found === 'object' ? found[0] : undefined;
    return held
      ? { obstacle: `recreating it would delete ${nameOf(held)}` }
      : cascadeOfDelete(live, found, fates, inputs);
  }
  if (!dryRun.isReplacedByTool) return dryRun.after ? cascadeOfScaleDown(live, dryRun.after, found) : {};
  // Nothing can step in between the tool's delete and its create, so a StatefulSet keeps all its claims.
  const options = { ...inputs.options, pruneKinds: isStatefulSet(ref) ? [] : inputs.options.pruneKinds };
  return cascadeOfDelete(live, found, fates, { ...inputs, options });
}
