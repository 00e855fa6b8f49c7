import type { Observation } from '../observation.js';
import type { Plan } from '../plan.js';
import { decideForCluster } from './cluster.js';
import type { Inputs } from './inputs.js';
import { decideForMachines } from './machines.js';

/** Decides every step of a revision, and throws if it should not start. It reads nothing but its arguments. */
export function decide(inputs: Inputs, observation: Observation): Plan {
  const { action, digest, ref, scope, restores, origin } = inputs.desired;
  const { revisions } = inputs.ledger;
  return {
    ...{ action, digest, ref, scope, restores, origin: { repository: origin.repository, commit: origin.commit } },
    target: observation.identity,
    owner: inputs.release.owner,
    base: revisions.at(-1)?.revision ?? 0,
    ...(observation.type === 'cluster'
      ? decideForCluster(inputs, observation)
      : decideForMachines(inputs, observation)),
  };
}
