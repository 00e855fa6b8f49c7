// The many ways in which repositories name one environment.
import { groupBy } from '../../system/collections.js';

/** Each stage's spellings, in the order in which a change usually passes through the stages. */
const STAGES = [
  ['dev', 'develop', 'development'],
  ['test', 'testing'],
  ['int', 'integration'],
  ['qa'],
  ['stg', 'stag', 'stage', 'staging'],
  ['uat'],
  ['preprod', 'preproduction'],
  ['prd', 'prod', 'production'],
];

const wordsOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/\b(pre|non)[-_.](?=prod)/, '$1')
    .split(/[^a-z0-9]+|(?<=[a-z])(?=\d)/)
    .map((word) => STAGES.find((spellings) => spellings.includes(word))?.[0] ?? word);

/** The position of the stage that a name such as `prod-eu` belongs to, or -1. */
export const stageOf = (name: string) => STAGES.findIndex(([word = '']) => wordsOf(name).includes(word));

export const isProduction = (name: string) => stageOf(name) === STAGES.length - 1;

/** Whether a name is a stage's and nothing more. */
export const isStage = (name: string) => wordsOf(name).length === 1 && stageOf(name) >= 0;

/** The same for `prod-eu` and `EU_production`. */
export const environmentKey = (name: string) => wordsOf(name).sort().join('-');

/** Whether `prod-eu` is a part of `prod`. */
export const isPartOf = (name: string, wider: string) => wordsOf(wider).every((word) => wordsOf(name).includes(word));

/** Each environment's spellings, the longest first, in the order of the stages. */
export function mergeSpellings(names: string[]): [string, ...string[]][] {
  const rank = (name: string) => (stageOf(name) < 0 ? STAGES.length : stageOf(name));
  return [...groupBy(new Set(names), environmentKey).values()]
    .map((spellings) => spellings.sort((a, b) => b.length - a.length))
    .sort(([a], [b]) => rank(a) - rank(b));
}
