import { which } from '../../scripts/programs.js';
import { run } from '../../scripts/setup.js';
import { CLUSTER_PROGRAMS, startCluster } from './cluster/index.js';

/** Builds src/, and starts the cluster that the end-to-end suites share. Each test works in a namespace of its own. */
export default async function setUp() {
  if (!process.env.WAYBILL_ENTRY && !run(process.execPath, ['scripts/build.js'])) throw new Error('The build failed.');
  if (!CLUSTER_PROGRAMS.every(which)) return;
  globalThis.sharedCluster = await startCluster();
  process.env.TEST_CLUSTER = JSON.stringify(globalThis.sharedCluster);
}
