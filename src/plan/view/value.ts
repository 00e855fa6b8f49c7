import { keyOf } from '../../kube/object.js';
import { sha256 } from '../../system/hash.js';
import { canonicalJson } from '../../system/json.js';
import { needsReview, stepsOf, type Plan, type Step } from '../plan.js';

/** The short value that `--plan` holds a deploy to. */
export const planValue = (plan: Plan) => sha256(canonicalJson(reviewedPart(plan))).slice(0, 24);

/**
 * What an approval covers: the target, the bundles, and each change with the live object that it expects. It holds no
 * secret value. The base revision is left out, so that another app's deploy does not void an approval.
 */
export function reviewedPart(plan: Plan): unknown[] {
  const bundles = plan.apps.map(({ name, digest }) => `${name} ${digest}`).sort();
  const steps = stepsOf(plan)
    .flatMap(withoutSecretRotation)
    .filter(needsReview)
    .map((step) => canonicalJson([step.type, step.app, step.host, ...detailsOf(step)]));
  return [plan.target, plan.owner, plan.action, bundles, steps.sort()];
}

/** A review without the supplied secrets has to give the same value as the deploy that rotates one. */
function withoutSecretRotation(step: Step): Step[] {
  if (!step.isCausedBySecret) return [step];
  return step.type === 'object' && step.takeover ? [{ ...step, action: 'takeover' }] : [];
}

function detailsOf(step: Step): unknown[] {
  switch (step.type) {
    case 'object':
      return [step.action, keyOf(step.ref), step.expects, ...(step.resize?.claims ?? []), ...(step.takesAlong ?? [])];
    case 'removal':
      return [step.action, keyOf(step.ref), step.expects, step.takesAlong];
    case 'hook':
      return [keyOf(step.ref), step.events];
    // Which Deployments take part is in their own steps, and a new value of a supplied secret may add one.
    case 'canary':
      return [step.percent];
    case 'verify':
      return [step.check];
    case 'cleanup':
      return [keyOf(step.entry.ref)];
    case 'command':
      return [step.when, step.command];
    case 'deployer':
      return [step.action, step.installation.deployer, step.before?.deployer, step.previous];
    case 'record':
      return [step.helmRelease, step.refs.map(keyOf)];
    case 'namespace':
      return [step.name];
  }
}
