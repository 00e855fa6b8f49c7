import { CRD, definedKind, isBuiltIn } from '../../kube/kinds.js';
import { RECREATE } from '../../kube/marks.js';
import { describeRef, groupKind, keyOf, refOf } from '../../kube/object.js';
import { own } from '../../system/collections.js';
import { WaybillError, type Problem } from '../../system/errors.js';
import type { ClusterObservation, DryRun, ObservedObject, Rejection } from '../observation.js';
import type { ObjectStep } from '../plan.js';
import { isContainer } from './containers.js';
import type { Inputs } from './inputs.js';

export interface Decided {
  object: ObservedObject;
  step: ObjectStep;
}

/** Fails with everything that the server rejects and that this deploy will not put right on its way. */
export function preflight(all: Decided[], observation: ClusterObservation, inputs: Inputs): void {
  const written = all.filter(({ step }) => step.write).map(({ object }) => object);
  const changingKinds = new Set(
    written.flatMap(({ ref, dryRun }) => (dryRun && groupKind(ref) === CRD ? definedKind(dryRun.source) : [])),
  );
  const shippedNamespaces = written.flatMap(({ ref }) => (groupKind(ref) === 'Namespace' ? ref.name : []));
  const namespaces = new Set([...observation.missingNamespaces, ...shippedNamespaces, inputs.release.namespace]);
  const names = new Set([...namespaces, ...written.map(({ ref }) => ref.name)]);
  const isPremature = ({ cause, words }: Rejection, namespace = '') =>
    cause === 'early' ||
    (cause === 'no-namespace'
      ? namespaces.has(namespace)
      : cause === 'missing' && words.some((word) => names.has(word)));

  const problems = all.flatMap(({ object: { ref, resource, live, dryRun }, step }): Problem | Problem[] => {
    if (isBuiltIn(ref) && resource?.apiVersion !== ref.apiVersion) {
      const remedy = resource ? `Use ${resource.apiVersion}.` : 'Check the kind and its apiVersion.';
      return { message: `${describeRef(ref)}: this cluster has no ${ref.kind} in ${ref.apiVersion}. ${remedy}` };
    }
    if (step.hasFinished) return [];
    const volumes =
      dryRun && step.write && !live?.metadata.deletionTimestamp ? volumeProblems(describeRef(ref), dryRun, inputs) : [];
    if (volumes.length > 0) return volumes;
    if (step.action === 'recreate')
      return isContainer(ref) && !live?.metadata.deletionTimestamp ? lossByRecreating(step, observation) : [];
    const rejection = dryRun?.rejection;
    if (!rejection || changingKinds.has(groupKind(ref)) || isPremature(rejection, ref.namespace)) return [];
    return describeRejection(describeRef(ref), rejection, inputs);
  });
  if (problems.length === 0) return;
  const lead = `The cluster would reject ${problems.length === 1 ? 'an object' : `${problems.length} objects`}, so nothing was changed.`;
  throw new WaybillError('preflight-failed', [{ message: lead }, ...problems]);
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

function lossByRecreating({ ref }: ObjectStep, { contents }: ClusterObservation): Problem[] {
  const held = own(contents, keyOf(ref)) ?? '';
  if (typeof held === 'object' && !held[0]) return [];
  const what = typeof held === 'object' && held[0] ? describeRef(refOf(held[0])) : 'whatever it holds';
  const message = `${describeRef(ref)} cannot be changed in place, and recreating it would delete ${what}. Remove what it holds first.`;
  return [{ message, code: 'immutable-field' }];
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
