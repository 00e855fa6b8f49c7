import { cascadesOnDelete, isBuiltIn } from '../../kube/kinds.js';
import { RECREATE } from '../../kube/labels.js';
import { describeRef, groupKind } from '../../kube/object.js';
import { WaybillError, type Problem } from '../../system/errors.js';
import type { ObjectChange } from '../change.js';
import type { ClusterObservation, DryRun, Rejection } from '../observation.js';
import type { Inputs } from '../scope.js';
import { predecessorAdvice } from './order.js';

export interface Decided {
  change: ObjectChange;
  /** Why what would go with its write may not. */
  obstacle?: string;
}

/** Fails with everything that the server rejects and that this deploy will not put right on its way. */
export function preflight(all: Decided[], observation: ClusterObservation, inputs: Inputs): void {
  const problems = all.flatMap(problemFinder(all, observation, inputs));
  if (problems.length === 0) return;
  const lead = `The cluster would reject ${problems.length === 1 ? 'an object' : `${problems.length} objects`}, so nothing was changed.`;
  throw new WaybillError('preflight-failed', [{ message: lead }, ...problems]);
}

export function problemFinder(
  all: Decided[],
  observation: ClusterObservation,
  inputs: Inputs,
): (each: Decided) => Problem[] {
  const written = all.map(({ change }) => change).filter(({ write }) => write);
  const shippedNamespaces = written.flatMap(({ ref }) => (groupKind(ref) === 'Namespace' ? ref.name : []));
  const namespaces = new Set([...observation.missingNamespaces, ...shippedNamespaces, inputs.release.namespace]);
  const names = new Set([...namespaces, ...written.map(({ ref }) => ref.name)]);
  const isPremature = ({ cause, words }: Rejection, namespace = '') =>
    cause === 'early' ||
    (cause === 'no-namespace'
      ? namespaces.has(namespace)
      : cause === 'missing' && words.some((word) => names.has(word)));

  return ({ change, obstacle }) => {
    const { ref, resource, live, dryRun } = change;
    if (isBuiltIn(ref) && resource?.apiVersion !== ref.apiVersion) {
      const remedy = resource ? `Use ${resource.apiVersion}.` : 'Check the kind and its apiVersion.';
      return [{ message: `${describeRef(ref)}: this cluster has no ${ref.kind} in ${ref.apiVersion}. ${remedy}` }];
    }
    if (change.hasFinished) return [];
    const volumes =
      dryRun && change.write && !live?.metadata.deletionTimestamp
        ? volumeProblems(describeRef(ref), dryRun, inputs)
        : [];
    if (volumes.length > 0) return volumes;
    if (obstacle) return [describeObstacle(change, obstacle)];
    if (change.action === 'recreate') return [];
    const rejection = dryRun?.rejection;
    if (!rejection || change.enabledBy || isPremature(rejection, ref.namespace)) return [];
    const problem = describeRejection(describeRef(ref), rejection, inputs);
    return [{ ...problem, message: problem.message + predecessorAdvice(ref, rejection, observation.candidates) }];
  };
}

/** A rollback is not refused for a size that it cannot bring back. It restores all the rest. */
function volumeProblems(name: string, { shrinking = [], resize }: DryRun, { desired }: Inputs): Problem[] {
  const shrinks = (desired.action === 'rollback' ? [] : shrinking).map(
    ({ name: template, from, to }) =>
      `${name} would shrink "${template}" from ${from} to ${to}, which no claim can. Set it to ${from}, or move the data to a new StatefulSet.`,
  );
  const [refusal] = resize?.refusals ?? [];
  const remedy =
    "The claims must be bound, their StorageClass needs allowVolumeExpansion, and the deploy's credentials must be able to list and patch them.";
  const growths =
    refusal === undefined ? [] : [`${name} cannot grow its claims. ${refusal.replace(/\.?$/, '.')} ${remedy}`];
  return [...shrinks, ...growths].map((message) => ({ message, code: 'immutable-field' }));
}

function describeObstacle({ ref, action, dryRun }: ObjectChange, obstacle: string): Problem {
  const name = describeRef(ref);
  if (action !== 'recreate' && !dryRun?.isReplacedByTool)
    return {
      message: `${name} cannot be scaled down: ${obstacle}. Set its whenScaled to Retain, or keep its replicas.`,
    };
  const why = cascadesOnDelete(ref)
    ? `${obstacle}. Remove what it holds first.`
    : `cannot be recreated: ${obstacle}. Undo the change, or lift that protection.`;
  return { message: `${name} cannot be changed in place, and ${why}`, code: 'immutable-field' };
}

function describeRejection(name: string, { cause, text }: Rejection, { desired }: Inputs): Problem {
  if (cause !== 'immutable') {
    const remedy = cause === 'no-namespace' ? " Add a Namespace object for it, or make it the app's namespace." : '';
    return { message: `${name}: ${text}${remedy}` };
  }
  const how = desired.action === 'rollback' ? 'Delete it, or annotate the live object' : 'Rename it, or annotate it';
  const message = `${name} cannot be changed in place. ${text} ${how} with ${RECREATE}: "true" to have it deleted and created again.`;
  return { message, code: 'immutable-field' };
}
