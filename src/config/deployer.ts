import type { DeployerChoice } from '../bundle/deployers.js';
import { badInput } from '../system/errors.js';
import type { RenderStep } from './model.js';

/** An app's deployer: the chosen one, or else Helm for a chart and `apply` for the rest. */
export function deployerFor(app: string, steps: RenderStep[], chosen?: DeployerChoice): DeployerChoice {
  const chart = steps.find((step) => step.name === 'helm');
  const deployer: DeployerChoice = chosen ?? { name: chart ? 'helm' : 'apply', options: {} };
  if (deployer.name !== 'helm') return deployer;
  const [rendered, deployed] = [chart?.options.releaseName, deployer.options.releaseName];
  if (rendered && deployed && rendered !== deployed) {
    throw badInput(
      `The chart is rendered for release "${rendered}" and deployed as "${deployed}". Name it once.`,
      chart?.place,
    );
  }
  return { name: 'helm', options: { ...deployer.options, releaseName: deployed ?? rendered ?? app } };
}
