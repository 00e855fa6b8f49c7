import fc from 'fast-check';
import { checkSequence } from '../support/model/check.js';
import { ClusterWorld } from '../support/model/cluster-world.js';
import { sequences } from '../support/model/operations.js';
import { SEARCH } from '../support/properties.js';
import { clusterSuite } from '../support/stage.js';

const DEPLOYERS = ['apply', 'helm', 'apply', 'kubectl'];
const chosen = fc.sample(sequences(7), { seed: SEARCH.seed, numRuns: Number(process.env.CLUSTER_SEQUENCES ?? 2) });
const cases = chosen.map((operations, index) => [index + 1, DEPLOYERS[index % DEPLOYERS.length], operations]);

clusterSuite('a random sequence on the real control plane', ['helm'], () => {
  test.concurrent.each(cases)(
    "number %i, under %s, keeps the design's promises",
    async (_, deployer, operations) => {
      const failure = await checkSequence(operations, await ClusterWorld.start(deployer)).catch((error) => error);
      expect(failure && `${failure.stack}\nThe sequence: ${JSON.stringify(operations)}`).toBeUndefined();
    },
    600_000,
  );
});
