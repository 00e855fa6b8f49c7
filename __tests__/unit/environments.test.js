import { isPartOf, isProduction, mergeSpellings, stageOf } from '../../src/import/init/environments.js';

test('spellings of one environment merge, in the order of the stages', () => {
  expect(mergeSpellings(['prod', 'eu', 'stg', 'EU_production', 'production', 'dev', 'prod-eu', 'staging'])).toEqual([
    ['dev'],
    ['staging', 'stg'],
    ['production', 'prod'],
    ['EU_production', 'prod-eu'],
    ['eu'],
  ]);
});

test.each([
  ['prd', true],
  ['prod2', true],
  ['us-production', true],
  ['pre-prod', false],
  ['non-prod', false],
  ['products', false],
])('%s is production: %s', (name, expected) => {
  expect(isProduction(name)).toBe(expected);
});

test('a word that only starts like a stage is none', () => {
  expect(['devices', 'testimonials', 'internal'].map(stageOf)).toEqual([-1, -1, -1]);
});

test('a region is part of its stage, and not the other way round', () => {
  expect([isPartOf('prod-eu', 'production'), isPartOf('production', 'prod-eu')]).toEqual([true, false]);
});
