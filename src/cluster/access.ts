import type { AppContext, ClusterContext } from '../deployers/deployer.js';
import type { Client } from '../kube/client.js';
import type { Release, RevisionOptions } from '../plan/release.js';

/** One command's access to one release in a cluster. A deployer sees only the `ClusterContext` of it. */
export interface Cluster extends ClusterContext {
  release: Release;
  options: RevisionOptions;
  /** Under the lock: a client that still works for a moment after a cancellation. */
  closing?: Client;
}

/** The same while one app is being deployed or removed. */
export type ClusterApp = Cluster & AppContext;
