import { latestNumber, runningApps } from '../../storage/ledger/revisions.js';
import { homesOf, readRecord } from '../../trust/provenance.js';
import { inScope } from '../desired.js';
import type { Observation } from '../observation.js';
import type { Plan } from '../plan.js';
import { timesOf } from '../release.js';
import type { Restarts } from '../restarts/restarts.js';
import type { Inputs } from '../scope.js';
import { decideForCluster } from './cluster.js';
import { decideForMachines } from './machines.js';

/** Decides every step of a revision, and throws if it should not start. It reads nothing but its arguments. */
export function decide(inputs: Inputs, observation: Observation, restarts?: Restarts): Plan {
  const { action, digest, ref, scope, restores, restoresByApp, skipCommands, overrides, origin, apps } = inputs.desired;
  const { bundle, preview } = inputs.desired;
  const staying = new Set(apps.map(({ name }) => name));
  return {
    ...{ action, digest, ref, scope, restores, restoresByApp, skipCommands, overrides },
    origin,
    rendered: bundle && readRecord(bundle).time,
    homes: bundle && action === 'deploy' && !preview ? homesOf(bundle) : undefined,
    resumes: inputs.desired.resumes,
    liveBefore: inputs.desired.liveBefore,
    mayChangeNothing: inputs.desired.hasStoppedDeploy ?? observation.secrets?.keepsSupplied,
    target: observation.identity,
    owner: inputs.release.owner,
    removedApps: Object.keys(runningApps(inputs.ledger)).filter((app) => inScope(scope, app) && !staying.has(app)),
    times: timesOf(inputs.desired, inputs.options),
    base: latestNumber(inputs.ledger),
    ...(observation.type === 'cluster'
      ? decideForCluster(inputs, observation, restarts)
      : decideForMachines(inputs, observation)),
  };
}
