import Sequencer from '@jest/test-sequencer';

/** These take minutes. On a new checkout jest has no times to go by, and would leave one running alone at the end. */
const LONGEST = ['worst-day', 'deployers', 'hooks', 'canary', 'helm', 'action', 'other-writers', 'health'];

const rankOf = ({ path }) => LONGEST.findIndex((name) => path.endsWith(`e2e/${name}.test.js`));

export default class extends Sequencer {
  sort(tests) {
    const longest = tests.filter((each) => rankOf(each) >= 0).sort((a, b) => rankOf(a) - rankOf(b));
    return [...longest, ...super.sort(tests.filter((each) => rankOf(each) < 0))];
  }
}
