import { annotationOf, HELM_HOOK, type KubeObject } from '../../kube/object.js';
import { sha256 } from '../../system/hash.js';
import { mapLeaves } from '../../system/json.js';
import type { ChartResource } from './template.js';
import type { RandomSample } from './variance.js';

const isTest = ({ object }: ChartResource) => /^(\s*test[\w-]*\s*,?)+$/.test(annotationOf(object, HELM_HOOK) ?? '');
const wordsOf = ({ object }: ChartResource) => object.metadata.name.split(/([-.])/);

/** Gives test hooks a fixed word in place of each random one in their names, also where they name each other. */
export function fixTestNames(samples: RandomSample[]): void {
  const tests = samples.filter(({ first }) => isTest(first));
  const fixed = new Map<string, string>();
  for (const [position, { first, second }] of tests.entries()) {
    const others = wordsOf(second);
    for (const [index, word] of wordsOf(first).entries()) {
      const other = others[index] ?? word;
      if (word === other || fixed.has(word)) continue;
      const stable = sha256(`${first.template} ${position} ${index}`).slice(0, word.length);
      fixed.set(word, stable).set(other, stable);
    }
  }
  for (const { first, second, paths } of tests) {
    const random = paths.map(String);
    for (const resource of [first, second]) {
      resource.object = mapLeaves(resource.object, (leaf, path) =>
        typeof leaf === 'string' && random.includes(String(path))
          ? leaf.replace(/[A-Za-z0-9]+/g, (word) => fixed.get(word) ?? word)
          : leaf,
      ) as KubeObject;
    }
  }
}
