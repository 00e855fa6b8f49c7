import type { DeployerChoice, DeployerName } from '../bundle/deployers.js';
import { apply } from './apply.js';
import type { Deployer } from './deployer.js';
import { helm } from './helm/index.js';
import { kapp } from './kapp.js';
import { kpt } from './kpt.js';
import { kubectl } from './kubectl.js';

const DEPLOYERS: { [N in DeployerName]: Deployer<N> } = { apply, helm, kubectl, kpt, kapp };

export function deployerOf({ deployer }: { deployer: DeployerChoice }): Deployer {
  return DEPLOYERS[deployer.name] as Deployer;
}
