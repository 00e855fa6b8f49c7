import type { Desired } from '../../plan/desired.js';
import type { Ledger } from '../../storage/ledger/format.js';
import type { ClusterObservation } from '../../plan/observation.js';
import type { Plan } from '../../plan/plan.js';
import type { Cluster } from '../access.js';
import type { ClusterLedger } from '../../storage/cluster/ledger-store.js';

/** A plan, with all that carrying it out needs and that it may not hold itself. */
export interface Execution {
  plan: Plan;
  desired: Desired;
  /** As it was when the plan was made. */
  ledger: Ledger;
  observation: ClusterObservation;
  store: ClusterLedger;
  cluster: Cluster;
}
