import { recordOf, type Installation } from '../bundle/installation.js';
import { describeRef } from '../kube/object.js';
import { toJson } from '../system/json.js';
import type { DeployerStep, Operation } from './plan.js';

/** One line for a hook, a command, a namespace or a deployer. Undefined if there is nothing to tell. */
export function describeOperation(step: Operation): string | undefined {
  switch (step.type) {
    case 'hook':
      return `${describeRef(step.ref)} (${step.events.join(', ')})`;
    case 'command': {
      const { run, os } = step.command;
      const words = run.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : toJson(word)));
      return `${step.when}: ${words.join(' ')}${os ? ` (on ${os.join(', ')})` : ''}`;
    }
    case 'namespace':
      return `create ${step.name}`;
    case 'deployer':
      return describeDeployerStep(step);
  }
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
