import { describeRecordOf, type Installation } from '../../bundle/installation.js';
import { describeRef } from '../../kube/object.js';
import { describeHelmRelease } from '../../kube/ownership.js';
import { describeCanaryStep } from '../../rollout/canary/plan.js';
import { describeCommandStep } from '../../rollout/commands/plan.js';
import { describeCleanupStep } from '../../rollout/temporary/plan.js';
import { describeVerifyStep } from '../../rollout/verify/plan.js';
import { toJson } from '../../system/json.js';
import { some } from '../../system/words.js';
import type { DeployerStep } from '../phase.js';
import type { Operation } from '../plan.js';

/** One line for a step that is not about one object. Undefined if there is nothing to tell. */
export function describeOperation(step: Operation): string | undefined {
  switch (step.type) {
    case 'hook':
      return `${describeRef(step.ref)} (${step.events.join(', ')})`;
    case 'command':
      return describeCommandStep(step);
    case 'canary':
      return describeCanaryStep(step);
    case 'verify':
      return describeVerifyStep(step);
    case 'cleanup':
      return describeCleanupStep(step);
    case 'record':
      return `take ${some(step.refs.map(describeRef))} out of ${describeHelmRelease(step.helmRelease)}, and turn off its delete hooks`;
    case 'namespace':
      return step.isShipped ? undefined : `create ${step.name}`;
    case 'deployer':
      return describeDeployerStep(step);
  }
}

/** A deployer that keeps no record does nothing but its objects' steps. */
function describeDeployerStep({ action, installation, before }: DeployerStep): string | undefined {
  const record = describeRecordOf(installation);
  if (before) return `change from ${describeDeployer(before)} to ${describeDeployer(installation)}`;
  if (!record) return action === 'uninstall' ? 'remove the app' : undefined;
  const verbs = {
    run: 'update',
    change: 'update',
    takeover: 'take over',
    uninstall: 'remove',
    forget: 'remove',
    unadopt: 'hand back',
  };
  return `${verbs[action]} ${record}`;
}

function describeDeployer(installation: Installation): string {
  const { name, options } = installation.deployer;
  const shown = toJson(options);
  return `${describeRecordOf(installation) ?? name}${shown === '{}' ? '' : ` ${shown}`}`;
}
