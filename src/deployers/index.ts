import type { DeployerChoice, DeployerName } from '../bundle/deployers.js';
import type { Installation } from '../bundle/installation.js';
import { groupBy } from '../system/collections.js';
import type { Context } from '../system/context.js';
import { allOrProblems, badInput } from '../system/errors.js';
import { apply } from './apply.js';
import type { Deployer } from './deployer.js';
import { helm } from './helm/index.js';
import { k0s } from './k0s/index.js';
import { kapp } from './kapp.js';
import { kpt } from './kpt.js';
import { kubectl } from './kubectl.js';
import { toolOf } from './tool.js';

const DEPLOYERS: { [N in Exclude<DeployerName, 'files'>]: Deployer<N> } = { apply, helm, kubectl, kpt, kapp, k0s };

export function deployerOf({ deployer }: { deployer: DeployerChoice }): Deployer {
  if (deployer.name === 'files')
    throw badInput('The bundle holds files for machines. Say where they go with --target-dir.');
  return DEPLOYERS[deployer.name] as Deployer;
}

/** Fails, with all that are missing, unless every deployer's tool is there. */
export async function assertToolsPresent(installations: Installation[], context: Context): Promise<void> {
  const needing = installations.filter((each) => deployerOf(each).hasTool);
  const distinct = groupBy(needing, ({ deployer, tools }) =>
    JSON.stringify([deployer.name, tools, 'version' in deployer.options && deployer.options.version]),
  );
  await allOrProblems([...distinct.values()].map(([first]) => toolOf(first, context)));
}
