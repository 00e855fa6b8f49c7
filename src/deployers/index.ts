import type { DeployerChoice, DeployerName } from '../bundle/deployers.js';
import { badInput } from '../system/errors.js';
import { apply } from './apply.js';
import type { Deployer } from './deployer.js';
import { helm } from './helm/index.js';
import { k0s } from './k0s/index.js';
import { kapp } from './kapp.js';
import { kpt } from './kpt.js';
import { kubectl } from './kubectl.js';

const DEPLOYERS: { [N in Exclude<DeployerName, 'files'>]: Deployer<N> } = { apply, helm, kubectl, kpt, kapp, k0s };

export function deployerOf({ deployer }: { deployer: DeployerChoice }): Deployer {
  if (deployer.name === 'files')
    throw badInput('The bundle holds files for machines. Say where they go with --target-dir.');
  return DEPLOYERS[deployer.name] as Deployer;
}
