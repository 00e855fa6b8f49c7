import { recordOf, type Installation } from '../../bundle/installation.js';
import { describeCheck } from '../../rollout/verify/schema.js';
import { describeHelmRelease } from '../../kube/marks.js';
import { describeRef } from '../../kube/object.js';
import { toJson } from '../../system/json.js';
import { some } from '../../system/words.js';
import type { CanaryStep, DeployerStep, Operation, VerifyStep } from '../plan.js';

/** One line for a step that is not about one object. Undefined if there is nothing to tell. */
export function describeOperation(step: Operation): string | undefined {
  switch (step.type) {
    case 'hook':
      return `${describeRef(step.ref)} (${step.events.join(', ')})`;
    case 'command': {
      const { run, os } = step.command;
      const words = run.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : toJson(word)));
      return `${step.when}: ${words.join(' ')}${os ? ` (on ${os.join(', ')})` : ''}`;
    }
    case 'canary':
      return describeCanaryStep(step);
    case 'verify':
      return describeVerifyStep(step);
    case 'cleanup': {
      const { ref, role } = step.entry;
      return `remove ${role === 'route' ? "a canary's weights from " : ''}${describeRef(ref)}, left by an earlier deploy`;
    }
    case 'record':
      return `take ${some(step.refs.map(describeRef))} out of ${describeHelmRelease(step.helmRelease)}, and turn off its delete hooks`;
    case 'namespace':
      return `create ${step.name}`;
    case 'deployer':
      return describeDeployerStep(step);
  }
}

function describeCanaryStep({ percent, deployments, routes, soak, checks, sharesAutoscaler }: CanaryStep): string {
  const parts = [
    `${percent}% of ${some(deployments.map(describeRef))}`,
    routes.length > 0 && `by the weights of ${some(routes.map(describeRef))}`,
    soak && `for ${soak}`,
    checks.some((check) => !check.soak) && 'verified',
  ];
  return parts.filter(Boolean).join(', ') + (sharesAutoscaler ? " (the HPA sees the canary's pods too)" : '');
}

function describeVerifyStep({ check, tests = [] }: VerifyStep): string {
  return describeCheck(check) + (check.helmTests ? `: ${some(tests.map(describeRef))}` : '');
}

/** A deployer that keeps no record does nothing but its objects' steps. */
function describeDeployerStep({ action, installation, before }: DeployerStep): string | undefined {
  const record = recordOf(installation);
  if (before) return `change from ${describeDeployer(before)} to ${describeDeployer(installation)}`;
  if (!record) return action === 'uninstall' ? 'remove the app' : undefined;
  const verbs = {
    run: 'update',
    change: 'update',
    takeover: 'take over',
    uninstall: 'remove',
    forget: 'remove',
    handBack: 'hand back',
  };
  return `${verbs[action]} ${record}`;
}

function describeDeployer(installation: Installation): string {
  const { name, options } = installation.deployer;
  const shown = toJson(options);
  return `${recordOf(installation) ?? name}${shown === '{}' ? '' : ` ${shown}`}`;
}
