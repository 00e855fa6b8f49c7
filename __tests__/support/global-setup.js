import { existsSync, statfsSync } from 'node:fs';
import { run } from '../../scripts/setup.js';
import { NODE_NEEDS, startRealCluster } from './cluster/node/index.js';
import { THRIFTY_GO } from './servers.js';
import { isPresent } from './suites.js';

const IN_MEMORY = '/dev/shm';

/** Removing temporary folders from a disk holds up a worker for a long time. A container's /dev/shm is too small. */
function useMemoryForTemporaryFiles() {
  const { bavail = 0, bsize = 0 } = existsSync(IN_MEMORY) ? statfsSync(IN_MEMORY) : {};
  if (bavail * bsize > 6 * 2 ** 30) process.env.TMPDIR ??= IN_MEMORY;
}

/** Builds src/, and starts the cluster that the end-to-end suites share. Each test works in a namespace of its own. */
export default async function setUp() {
  useMemoryForTemporaryFiles();
  if (!process.env.WAYBILL_ENTRY && !run(process.execPath, ['scripts/build.js'])) throw new Error('The build failed.');
  if (!NODE_NEEDS.every(isPresent)) return;
  Object.assign(process.env, THRIFTY_GO);
  globalThis.sharedCluster = await startRealCluster({ edge: true });
  process.env.TEST_CLUSTER = JSON.stringify(globalThis.sharedCluster);
}
