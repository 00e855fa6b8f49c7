import { which } from '../../scripts/programs.js';
import { CLUSTER_PROGRAMS, startCluster } from './cluster/index.js';

/** Starts the cluster that the end-to-end suites share. Each test works in a namespace of its own. */
export default async function setUp() {
  if (!CLUSTER_PROGRAMS.every(which)) return;
  globalThis.sharedCluster = await startCluster();
  process.env.TEST_CLUSTER = JSON.stringify(globalThis.sharedCluster);
}
