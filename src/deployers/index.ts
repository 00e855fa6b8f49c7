import type { DeployerChoice, DeployerName } from '../bundle/deployers.js';
import type { Installation } from '../bundle/installation.js';
import { groupBy } from '../system/collections.js';
import type { Context } from '../system/context.js';
import { allOrProblems, badInput } from '../system/errors.js';
import { ensureWatchdog } from '../system/processes/supervisor.js';
import { locateTool } from '../system/tools.js';
import { apply } from './apply.js';
import type { Deployer } from './deployer.js';
import { helm } from './helm/index.js';
import { k0s } from './k0s/index.js';
import { kapp } from './kapp.js';
import { kpt } from './kpt.js';
import { kubectl } from './kubectl.js';
import { toolOf, toolRequestOf } from './tool.js';

const DEPLOYERS: { [N in Exclude<DeployerName, 'files'>]: Deployer<N> } = { apply, helm, kubectl, kpt, kapp, k0s };

export function deployerOf({ deployer }: { deployer: DeployerChoice }): Deployer {
  if (deployer.name === 'files')
    throw badInput('The bundle holds files for machines. Say where they go with --target-dir.');
  return DEPLOYERS[deployer.name] as Deployer;
}

/** One installation for each tool and version that some need. */
function toolUsers(installations: Installation[]): Installation[] {
  const needing = installations.filter((each) => deployerOf(each).hasTool);
  const distinct = groupBy(needing, (each) => `${each.deployer.name} ${toolRequestOf(each).version ?? ''}`);
  return [...distinct.values()].map(([first]) => first);
}

/**
 * Fails, with all that are missing, unless every deployer's tool is there. The tools tell their versions and the
 * watchdog starts while the plan is made, which takes about as long.
 */
export async function prepareTools(installations: Installation[], context: Context): Promise<void> {
  const users = toolUsers(installations);
  if (users.length > 0) ensureWatchdog();
  await allOrProblems(users.map((each) => locateTool(each.deployer.name, toolRequestOf(each), context)));
}

/** The last look before any change. It also warns of a tool whose version is far from the render's. */
export async function assertToolsPresent(installations: Installation[], context: Context): Promise<void> {
  await allOrProblems(toolUsers(installations).map((each) => toolOf(each, context)));
}
