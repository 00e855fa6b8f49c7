import type { Health } from '../../bundle/waybill.js';
import { conditionOf } from '../../kube/object.js';
import { isBuiltIn } from '../../kube/kinds.js';
import { groupKind, type KubeObject, type ObjectRef } from '../../kube/object.js';
import { own } from '../../system/collections.js';
import { at, numberAt, objectsAt, stringAt } from '../../system/json.js';
import { redact } from '../../system/redact.js';
import { isRoute, judgeRoute, isGateway, judgeGateway } from './gateways.js';
import { paused, PRESUMED, READY, stalled, UNOBSERVED, waiting, type Verdict } from './verdict.js';
import { stuckSince, WORKLOADS } from './workloads.js';

export type Judge = (object: KubeObject) => Verdict;

/** How to tell whether an object is ready. Undefined if it is ready once it exists. */
export function judgeFor(ref: ObjectRef, health: Health | undefined): Judge | undefined {
  if (health === false) return undefined;
  const named = own(health?.conditions, `${ref.kind}/${ref.name}`) ?? own(health?.conditions, ref.kind);
  if (named) return (object) => byCondition(object, named) ?? waiting(`no ${named} condition yet`);
  if (groupKind(ref) === 'Rollout.argoproj.io') return argoRollout;
  if (isRoute(ref)) return judgeRoute;
  if (isGateway(ref)) return judgeGateway;
  return isBuiltIn(ref) ? WORKLOADS.get(groupKind(ref)) : byConvention;
}

/** Argo Rollouts writes the generation as text, and its old versions wrote a hash, which is behind nothing. */
function isBehind(object: KubeObject, observed: unknown): boolean {
  return observed !== undefined && observed !== null && Number(observed) < (object.metadata.generation ?? 0);
}

function byCondition(object: KubeObject, type: string): Verdict | undefined {
  const observed = at(object, 'status', 'observedGeneration');
  const [condition, stall] = [conditionOf(object, type), conditionOf(object, 'Stalled')];
  if (isBehind(object, observed)) return UNOBSERVED;
  if (stall?.status === 'True' && !isBehind(object, stall.observedGeneration)) return stalled(stall.text);
  if (!condition) return undefined;
  if (isBehind(object, condition.observedGeneration)) return UNOBSERVED;
  if (condition.status !== 'True')
    return waiting(`${type} is ${condition.status ?? 'Unknown'}${condition.text && ` (${condition.text})`}`);
  // With no generation on it, the condition may be about the previous spec.
  return (observed ?? condition.observedGeneration) === undefined && object.metadata.generation !== 1
    ? PRESUMED
    : READY;
}

function byConvention(object: KubeObject): Verdict {
  if (at(object, 'spec', 'suspend') === true || at(object, 'spec', 'paused') === true) return READY;
  const verdict = byCondition(object, 'Ready') ?? (object.status ? READY : PRESUMED);
  const isReconciling = conditionOf(object, 'Reconciling')?.status === 'True';
  return isReconciling && verdict.state === 'ready' ? waiting('still reconciling') : verdict;
}

function argoRollout(object: KubeObject): Verdict {
  const observed = at(object, 'status', 'observedGeneration');
  if (observed === undefined || isBehind(object, observed)) return UNOBSERVED;
  const phase = stringAt(object, 'status', 'phase') ?? 'Progressing';
  const detail = redact([phase, stringAt(object, 'status', 'message')].filter(Boolean).join(': '));
  if (phase === 'Degraded') return stalled(detail, stuckSince(object));
  if (phase === 'Paused' && !resumesByItself(object)) return paused(describePause(object));
  return phase === 'Healthy' ? READY : waiting(detail);
}

/** Steps are counted as `kubectl argo rollouts get` shows them. */
function describePause(rollout: KubeObject): string {
  const step = numberAt(rollout, 'status', 'currentStepIndex');
  if (step !== undefined) return `paused at step ${step}`;
  return at(rollout, 'spec', 'strategy', 'blueGreen') ? 'paused before its promotion' : 'paused';
}

/** A pause with no end waits for a person to promote the rollout, and that is as far as a deploy can bring it. */
function resumesByItself(rollout: KubeObject): boolean {
  const reasons = objectsAt(rollout, 'status', 'pauseConditions').map(({ reason }) => stringAt(reason));
  if (at(rollout, 'spec', 'paused') === true || reasons.some((reason) => reason?.startsWith('Inconclusive')))
    return false;
  const blueGreen = at(rollout, 'spec', 'strategy', 'blueGreen');
  if (blueGreen) return at(blueGreen, 'autoPromotionEnabled') !== false;
  const step = numberAt(rollout, 'status', 'currentStepIndex') ?? 0;
  return at(rollout, 'spec', 'strategy', 'canary', 'steps', step, 'pause', 'duration') !== undefined;
}
