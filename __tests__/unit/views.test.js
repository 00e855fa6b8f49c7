import { asMarkdown } from '../../src/action/markdown.js';
import { bundleView } from '../../src/views/bundle.js';
import { deployView } from '../../src/views/release.js';
import { statusView } from '../../src/views/status.js';
import { asText, uncoloured } from '../../src/views/text.js';

const NAMES = Array.from({ length: 40 }, (_, n) => `app-${n}`);
const RELEASE = { name: 'shop', profile: 'default', namespace: 'shop' };
const linesOf = (blocks) => asText(blocks, uncoloured).replace(/ {2,}/g, ' | ').split('\n');

describe('the report of a deploy of forty apps', () => {
  /** Each odd app needs `app-0`. */
  const reportOf = (outcomes, more) => ({
    ...{ ...RELEASE, revision: 2, outcome: 'succeeded', counts: { updated: 1 }, changes: [], operations: [] },
    apps: NAMES.map((name, n) => ({
      ...{ name, deployer: 'apply', seconds: 1, needs: n % 2 ? ['app-0'] : [] },
      outcome: outcomes[name] ?? outcomes.others ?? 'unchanged',
    })),
    ...more,
  });
  const FAILURE = { 'app-0': 'failed', 'app-2': 'deployed', 'app-3': 'skipped' };

  test('names the failed app in its title, lists the worst first, and gives the unchanged ones one line', () => {
    const lines = linesOf(deployView(reportOf(FAILURE, { outcome: 'failed' })));
    expect(lines.filter((line) => line.includes('app-'))).toEqual([
      'The deploy of shop failed in app-0: 1 updated',
      'app-0 | apply | failed | 1s',
      'app-3 | apply | skipped',
      'app-2 | apply | deployed | 1s',
      'Unchanged: app-1, app-4, app-5, app-6, app-7 and 32 more',
    ]);
  });

  test.each([
    ['succeeded', true],
    ['failed', false],
  ])('says in its title whether it was undone, after a rollback that has %s', (outcome, isSaid) => {
    const rollback = reportOf({}, { outcome, restores: 1 });
    const [title] = linesOf(deployView(reportOf(FAILURE, { outcome: 'failed', rollback })));
    expect(title.includes('and was rolled back')).toBe(isSaid);
  });

  test('names in the title of a rollback only the apps that went back', () => {
    const [title] = linesOf(deployView(reportOf({ 'app-7': 'deployed' }, { restores: 1, only: NAMES })));
    expect(title).toBe('Rolled app-7 of shop back to revision 1: 1 updated');
  });

  test('keeps a row for an unchanged app whose Rollout is paused', () => {
    const report = reportOf({});
    report.apps[9].paused = [{ object: { kind: 'Rollout', name: 'r' }, detail: 'paused at step 1' }];
    expect(linesOf(deployView(report))).toContain('app-9 | apply | unchanged, Rollout r paused at step 1 | 1s');
  });

  test('draws only the apps that did something and have an order', () => {
    const summary = asMarkdown(deployView(reportOf(FAILURE, { outcome: 'failed' })));
    expect([...summary.matchAll(/\["(?:. )?(.*)"\]/gu)].map(([, name]) => name)).toEqual(['app-0', 'app-3']);
  });

  test('folds the list of apps in the summary, unless one has failed', () => {
    const isFolded = (outcomes) => asMarkdown(deployView(reportOf(outcomes))).includes('<details>');
    expect([isFolded({ others: 'deployed' }), isFolded({ ...FAILURE, others: 'deployed' })]).toEqual([true, false]);
  });
});

test('a bundle shows an app once, unless it differs between profiles', () => {
  const app = (name, namespace, objects = 1) => ({
    ...{ name, namespace, deployer: 'apply', needs: [], images: [] },
    objects: Array(objects).fill({}),
  });
  const profiles = [
    { name: 'dev', namespace: 'd', apps: [app('cart', 'd'), app('web', 'd'), app('dns', 'infra'), app('debug', 'd')] },
    { name: 'live', namespace: 'l', apps: [app('cart', 'l'), app('web', 'l', 2), app('dns', 'infra')] },
  ];
  const lines = linesOf(
    bundleView('Rendered', { name: 'shop', profiles, provenance: { origin: {}, tools: {}, cached: [] } }, []),
  );
  expect(lines.filter((line) => line.includes('apply'))).toEqual([
    'cart | apply | 1',
    'web | apply | 1 | dev',
    'web | apply | 2 | live',
    'dns | apply | 1 | infra',
    'debug | apply | 1 | dev',
  ]);
});

test('a status gives the reason before the forty apps, and each run once', () => {
  const run = 'https://github.com/org/shop/actions/runs/7';
  const apps = NAMES.map((name) => ({ name, health: 'healthy', images: [], drift: [], reasons: [], revision: 3, run }));
  Object.assign(apps[20], { health: 'unhealthy', reasons: ['Its pod crashes'] });
  const lines = linesOf(statusView({ ...RELEASE, apps, freezes: [] }));
  expect(lines.find((line) => line.startsWith('app-'))).toBe('app-20 | Its pod crashes');
  expect(lines.filter((line) => line.includes(run))).toEqual([`3 | ${run}`]);
});

test.each([
  ['changes keys: password', false],
  ['2030-01-02T03:04:05Z by someone', false],
  ['ask @someone', true],
  ['see #12', true],
  ['a :tada: b', true],
  [':100:', true],
  ['https://github.com/org/shop/issues/1', true],
])('the summary sets %j as code: %s', (text, isCode) => {
  expect(asMarkdown([{ type: 'line', text }]).includes('<code>')).toBe(isCode);
});
