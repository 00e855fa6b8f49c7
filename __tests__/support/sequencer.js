import Sequencer from '@jest/test-sequencer';

/**
 * These mostly wait for pods, and some count on the node to answer in time. They go first, the longest at the start, so
 * that they neither run alone at the end nor beside the many files that keep a processor busy.
 */
const WAITING = `
  worst-day resume deployers hooks canary tutorial rollback-obstacles helm health upgrades canary-routes way-back
  stability sealing verify traffic network gitops-takeover restarts status rollback-versions other-writers stopping jobs
  turns progress`.match(/\S+/g);

const rankOf = ({ path }) => WAITING.findIndex((name) => path.endsWith(`e2e/${name}.test.js`));

export default class extends Sequencer {
  sort(tests) {
    const waiting = tests.filter((each) => rankOf(each) >= 0).sort((a, b) => rankOf(a) - rankOf(b));
    return [...waiting, ...super.sort(tests.filter((each) => rankOf(each) < 0))];
  }
}
