import fc from 'fast-check';
import { checkSequence } from '../support/model/check.js';
import { MemoryWorld } from '../support/model/memory-world.js';
import { sequences } from '../support/model/operations.js';
import { SEARCH } from '../support/properties.js';

const SEQUENCES = Number(process.env.SEQUENCES ?? 400);

test(
  `${SEQUENCES} random sequences of commands, races, freezes, kills and hand edits keep the design's promises`,
  async () => {
    const seen = {};
    const property = fc.asyncProperty(sequences(7), (operations) => checkSequence(operations, new MemoryWorld(), seen));
    await fc.assert(property, { seed: SEARCH.seed, numRuns: SEQUENCES, includeErrorInReport: true });
    const endings = ['deploy', 'rollback', 'delete'].flatMap((command) => [
      `${command} succeeded`,
      `${command} killed`,
    ]);
    const events = [...endings, 'deploy failed', 'deploy refused', 'create', 'update', 'delete', 'keep', 'release'];
    events.push('rollback of an app succeeded', 'delete of an app succeeded', 'frozen', 'skipped', 'together');
    events.push('hook done', 'hook failed', 'canary done', 'canary failed', 'cleanup done');
    expect(events.filter((event) => !seen[event])).toEqual([]);
  },
  180_000 + SEQUENCES * 20,
);
