import { run } from '../../scripts/setup.js';
import { NODE_NEEDS, startRealCluster } from './cluster/node/index.js';
import { THRIFTY_GO } from './servers.js';
import { isPresent } from './suites.js';

/** Builds src/, and starts the cluster that the end-to-end suites share. Each test works in a namespace of its own. */
export default async function setUp() {
  if (!process.env.WAYBILL_ENTRY && !run(process.execPath, ['scripts/build.js'])) throw new Error('The build failed.');
  if (!NODE_NEEDS.every(isPresent)) return;
  Object.assign(process.env, THRIFTY_GO);
  globalThis.sharedCluster = await startRealCluster({ edge: true });
  process.env.TEST_CLUSTER = JSON.stringify(globalThis.sharedCluster);
}
