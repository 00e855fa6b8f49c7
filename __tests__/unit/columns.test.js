import fc from 'fast-check';
import { shownVersion } from '../../src/plan/view/overview.js';
import { table } from '../../src/views/blocks.js';
import { widthOf } from '../../src/views/columns.js';
import { asText, uncoloured } from '../../src/views/text.js';

const linesOf = (columns, rows, width) => asText(table(columns, rows), uncoloured, width).trimEnd().split('\n');

test('any table fits 120 columns, and loses no character', () => {
  const word = fc.string({ unit: fc.constantFrom('x', '/', '山', 'é'), minLength: 1, maxLength: 150, size: 'max' });
  const cell = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
  const property = fc.property(fc.array(cell, { minLength: 1, maxLength: 12 }), (cells) => {
    const lines = linesOf(['A', ...cells.map(() => 'B')], [['a', ...cells]]);
    expect(lines.filter((line) => widthOf(line) > 120)).toEqual([]);
    expect(lines.join('').replace(/[aAB ]/g, '')).toHaveLength(cells.join('').replaceAll(' ', '').length);
  });
  fc.assert(property, { seed: 1 });
});

test('a long note is broken before an image is', () => {
  const image = `ghcr.io/org/${'x'.repeat(60)}:1`;
  const lines = linesOf(['Image', 'Note'], [[image, 'many words '.repeat(20).trim()]]);
  expect([lines.length > 2, lines[1]]).toEqual([true, expect.stringContaining(`${image}  many words`)]);
});

test('columns that do not fit go into another table, which repeats the first', () => {
  const profiles = ['a', 'b', 'c', 'd'];
  const lines = linesOf(['App', ...profiles], [['web', ...profiles.map(() => '1.4.0 healthy, behind')]], 60);
  expect(lines.filter((line) => line.startsWith('APP')).map((line) => line.split(/ +/).join())).toEqual([
    'APP,A,B',
    'APP,C,D',
  ]);
});

test('wide characters count twice', () => {
  expect(linesOf(['Who', 'What'], [['山田', 'x']])).toEqual(['WHO   WHAT', '山田  x']);
});

test('a broken line cannot become a command of the runner', () => {
  const lines = linesOf(['Note'], [[`${'x'.repeat(119)} ::error::boom`]]);
  expect(lines.at(-1)).toBe('\\::error::boom');
});

test.each([
  [['registry:5000/org/web:1.4.0', 'envoy:1.30'], '1.4.0'],
  [[`ghcr.io/org/shop:sha-${'ab'.repeat(20)}`], 'sha-abababa'],
  [[`registry:5000/shop@sha256:${'cd'.repeat(32)}`], 'cdcdcdc'],
  [[`shop:2@sha256:${'cd'.repeat(32)}`, 'worker:2'], '2'],
  [['shop:1', 'envoy:2'], '9f2c41d'],
  [[], '9f2c41d'],
])('the version of an app with %j is %s', (images, version) => {
  expect(shownVersion({ name: 'web', images, commit: '9f2c41d000', digest: 'sha256:00' })).toBe(version);
});
