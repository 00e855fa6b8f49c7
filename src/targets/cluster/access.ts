import type { AppContext, ClusterContext } from '../../deployers/deployer.js';
import type { Release, RevisionOptions } from '../../release/release.js';

/** One command's access to one release in a cluster. A deployer sees only the `ClusterContext` of it. */
export interface Cluster extends ClusterContext {
  release: Release;
  options: RevisionOptions;
}

/** The same while one app is being deployed or removed. */
export type ClusterApp = Cluster & AppContext;
