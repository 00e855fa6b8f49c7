import type { DeployerChoice, DeployerName } from '../bundle/deployers.js';
import { apply } from './apply.js';
import type { Deployer } from './deployer.js';

const DEPLOYERS: { [N in DeployerName]: Deployer<N> } = { apply };

export function deployerOf({ deployer }: { deployer: DeployerChoice }): Deployer {
  return DEPLOYERS[deployer.name] as Deployer;
}
