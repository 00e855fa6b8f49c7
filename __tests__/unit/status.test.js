import { emptyLedger } from '../../src/storage/ledger/format.js';
import { statusOf } from '../../src/plan/view/status.js';

const NOW = new Date('2026-01-01T12:00:00Z');
const ref = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' };
const waiting = { trouble: { detail: 'not yet', isFailing: false } };
const crashing = { trouble: { detail: 'crashing', isFailing: true } };

/** The app's only revision has succeeded, or is pending since a time. */
function statusWith(finding, { since, ...survey } = {}) {
  const revision = {
    ...{ revision: 1, outcome: since ? 'pending' : 'succeeded', time: `2026-01-01T${since ?? '00:00'}:00Z` },
    ...{ holderId: 'ours', apps: { web: 'A' }, changes: [{ app: 'web' }] },
  };
  const versions = since ? { pendingOrFailed: { web: 'A' } } : { apps: { web: { digest: 'A' } } };
  const findings = [{ app: 'web', ref, state: 'intact', hasHealth: true, ...finding }];
  const ledger = { ...emptyLedger(), ...versions, revisions: [revision] };
  const [{ health, outcome, drift }] = statusOf(ledger, ['web'], { findings, unseen: [], ...survey }, NOW);
  return [health, outcome, ...drift.map(({ state }) => state)].join(' ');
}

test.each([
  [{}, {}, 'healthy succeeded'],
  [{ state: 'edited' }, {}, 'healthy succeeded edited'],
  [{ state: 'missing' }, {}, 'unhealthy succeeded missing'],
  [waiting, {}, 'unhealthy succeeded'],
  [{ state: 'unreadable' }, {}, 'unknown succeeded'],
  [{ state: 'unreadable', hasHealth: false }, {}, 'healthy succeeded'],
  [{}, { unseen: ['web'] }, 'unknown succeeded'],
  [{ ...waiting, state: 'edited' }, { since: '11:59' }, 'progressing pending'],
  [crashing, { since: '11:59' }, 'unhealthy pending'],
  [waiting, { since: '11:59', holders: [] }, 'unhealthy interrupted'],
  [waiting, { since: '10:00' }, 'unhealthy interrupted'],
  [waiting, { since: '10:00', holders: ['ours'] }, 'progressing pending'],
])('an app with %j, in a survey with %j, is %s', (finding, survey, expected) => {
  expect(statusWith(finding, survey)).toBe(expected);
});
