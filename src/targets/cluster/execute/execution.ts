import type { Desired } from '../../../release/desired.js';
import type { Ledger } from '../../../release/ledger/format.js';
import type { ClusterObservation } from '../../../release/observation.js';
import type { Plan } from '../../../release/plan.js';
import type { Cluster } from '../access.js';
import type { ClusterLedger } from '../ledger-store.js';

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
