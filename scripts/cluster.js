// Starts a throwaway cluster on loopback, until Ctrl-C.
import { startCluster } from '../__tests__/support/cluster/index.js';
import { installFromConda } from './setup.js';

installFromConda(['cluster']).forEach((reason) => console.error(reason));
const cluster = await startCluster();
console.log(`The cluster is ready. Its pods are simulated. In another terminal, run:

  export KUBECONFIG=${cluster.kubeconfig}

Ctrl-C stops it and removes everything.`);
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => cluster.stop().then(() => process.exit()));
