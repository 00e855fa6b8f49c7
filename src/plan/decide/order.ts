// What a rejected object has to do with the other objects of its deploy.
import { keepMarkOf } from '../../kube/keep.js';
import { CRD, definedKind, isBuiltIn } from '../../kube/kinds.js';
import { describeRef, groupKind, keyOf, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { parseQuantity } from '../../kube/quantity.js';
import { groupBy } from '../../system/collections.js';
import { at, numberAt, objectsAt, stringAt } from '../../system/json.js';
import { some } from '../../system/words.js';
import type { ObjectChange } from '../change.js';
import type { PruneCandidate, Rejection } from '../observation.js';
import type { Inputs } from '../scope.js';

const GATES = [
  'ResourceQuota',
  'LimitRange',
  'ValidatingAdmissionPolicy',
  'ValidatingAdmissionPolicyBinding',
  'Service',
];

/** Whether a change may have the server accept an object that it rejects now. */
export const mayEnableOthers = ({ ref, write, action }: ObjectChange) =>
  groupKind(ref) === CRD ? write : action === 'update' && isBuiltIn(ref) && GATES.includes(ref.kind);

/** The keys of those of such changes after which the server should accept a rejected object. */
export function enablersOf({ ref, source, dryRun }: ObjectChange, gates: ObjectChange[]): string[] {
  const rejection = dryRun?.rejection;
  if (!rejection) return [];
  const enables = (other: ObjectChange): boolean => {
    const isNamed = rejection.words.includes(other.ref.name) || rejection.words.includes(`${other.ref.name}:`);
    const isBeside = other.ref.namespace === ref.namespace;
    if (groupKind(other.ref) === CRD) return definedKind(other.source()) === groupKind(ref);
    switch (other.ref.kind) {
      case 'ResourceQuota':
        return isNamed && isBeside && fitsQuota(rejection.text, other.source());
      case 'LimitRange':
        return isBeside && LIMIT_EXCEEDED.test(rejection.text);
      case 'Service':
        return isTakenPort(rejection, other.live) && !sharesNodePort(source(), other.source());
      default:
        return isNamed && rejection.text.includes('ValidatingAdmissionPolicy');
    }
  };
  return gates.filter(enables).map(({ key }) => key);
}

/** What may keep an earlier version from being applied, or its pods from getting ready. */
const BARRIERS =
  /^(ResourceQuota|LimitRange|NetworkPolicy|(Validating|Mutating)(WebhookConfiguration|AdmissionPolicy(Binding)?))$/;

/**
 * The barriers that a rollback removes before anything else, because the version that it undoes has added them. One of
 * a kind that it also creates may only be renamed, and waits for the prune, so that there is no time without either.
 */
export function barriersAmong<T extends PruneCandidate>(
  leaving: T[],
  changes: ObjectChange[],
  { desired }: Inputs,
): T[] {
  if (desired.action !== 'rollback') return [];
  const created = new Set(changes.flatMap(({ action, ref }) => (action === 'create' ? ref.kind : [])));
  const isBarrier = ({ ref, live }: T) => live && isBuiltIn(ref) && BARRIERS.test(ref.kind) && !keepMarkOf(live);
  return leaving.filter((each) => isBarrier(each) && !created.has(each.ref.kind));
}

const LIMIT_EXCEEDED = /usage per \w+ is|limit to request ratio/;

/** The keys of those of some barriers that have rejected an object. */
export function rejectingBarriers({ ref, dryRun }: ObjectChange, barriers: PruneCandidate[]): string[] {
  const { text = '', words = [] } = dryRun?.rejection ?? {};
  const hasRejected = ({ ref: barrier, live }: PruneCandidate) => {
    if (barrier.kind === 'LimitRange') return barrier.namespace === ref.namespace && LIMIT_EXCEEDED.test(text);
    const names = [barrier.name, ...objectsAt(live, 'webhooks').map((each) => stringAt(each, 'name') ?? '')];
    return (
      /quota|admission ?(webhook|policy)/i.test(text) &&
      names.some((name) => words.includes(name) || words.includes(`${name}:`))
    );
  };
  return barriers.filter(hasRejected).map((each) => keyOf(each.ref));
}

/** The server says "requested: services=1, used: services=1, limited: services=1". */
function fitsQuota(text: string, quota: KubeObject): boolean {
  const [, requested = '', used = ''] = /requested: (\S+), used: (\S+), limited/.exec(text) ?? [];
  const amounts = `${requested},${used}`.split(',').map((pair) => pair.split('='));
  const fits = ([resource, pairs]: [string, string[][]]) => {
    const needed = pairs.reduce((sum, [, amount]) => sum + (parseQuantity(amount)?.nanos ?? 0n), 0n);
    return needed <= (parseQuantity(at(quota, 'spec', 'hard', resource))?.nanos ?? needed);
  };
  return requested !== '' && [...groupBy(amounts, ([resource = '']) => resource)].every(fits);
}

const nodePortsOf = (service: KubeObject | undefined) =>
  objectsAt(service, 'spec', 'ports').flatMap((port) => numberAt(port, 'nodePort') ?? []);

const sharesNodePort = (first: KubeObject, second: KubeObject) =>
  nodePortsOf(first).some((port) => nodePortsOf(second).includes(port));

const isTakenPort = ({ text }: Rejection, holder: KubeObject | undefined) =>
  nodePortsOf(holder).some((port) => text.includes(`${port}: provided port is already allocated`));

/** Names the object that is in a rejected one's way, if that is only pruned afterwards. */
export function predecessorAdvice(ref: ObjectRef, rejection: Rejection, candidates: PruneCandidate[]): string {
  const isInTheWay = ({ ref: other, live }: PruneCandidate) => {
    if (!live || groupKind(other) !== groupKind(ref)) return false;
    const sharesQuota = other.namespace === ref.namespace && rejection.text.includes('exceeded quota');
    return (
      sharesQuota || isTakenPort(rejection, live) || (other.name !== ref.name && rejection.words.includes(other.name))
    );
  };
  const names = candidates.filter(isInTheWay).map((each) => describeRef(each.ref));
  if (names.length === 0) return '';
  return ` ${some(names, 3)} is in its way, and is pruned only after the deploy has succeeded. Keep the old name, or first deploy a bundle that has neither.`;
}
