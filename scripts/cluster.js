// Starts a throwaway cluster on loopback, until Ctrl-C. Its node is real for root, and simulated for anyone else.
import { chownSync } from 'node:fs';
import { startControlPlane } from '../__tests__/support/cluster/index.js';
import { startRealCluster } from '../__tests__/support/cluster/node/index.js';
import { isPresent } from '../__tests__/support/suites.js';
import { installFromConda, unpackFromDebian } from './setup.js';

const isReal = isPresent('root on Linux');
const problems = isReal
  ? [...installFromConda(['cluster', 'node']), ...unpackFromDebian()]
  : installFromConda(['cluster']);
problems.forEach((reason) => console.error(reason));
const cluster = await (isReal ? startRealCluster() : startControlPlane({ simulatedPods: true }));
if (!isReal)
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => cluster.stop().then(() => process.exit()));
if (isReal && process.env.SUDO_UID)
  for (const each of [cluster.folder, cluster.kubeconfig]) chownSync(each, Number(process.env.SUDO_UID), -1);

console.log(`The cluster is ready. Its pods are ${isReal ? 'real containers' : 'simulated'}. In another terminal, run:

  export KUBECONFIG=${cluster.kubeconfig}

Ctrl-C stops it and removes everything.`);
