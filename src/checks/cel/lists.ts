// Kubernetes' functions for lists and sets.
import { celFunc, celMethod, isCelList, isCelMap, type CelInput, type CelList, type CelValue } from '@bufbuild/cel';
import { OPTIONAL } from './fields.js';
import { BOOL, DYN, INT, LIST, MAP, operate } from './values.js';

const equalTo = (wanted: CelValue) => (item: CelValue) => operate(item, '==', wanted) === true;
const isLess = (a: CelValue, b: CelValue) => operate(a, '<', b) === true;
const sorted = (items: CelValue[]) => items.toSorted((a, b) => (isLess(a, b) ? -1 : isLess(b, a) ? 1 : 0));
const holds = (list: CelList) => (item: CelValue) => [...list].some(equalTo(item));
const holdsAll = (list: CelList, items: CelList) => [...items].every(holds(list));

function extreme(name: 'min' | 'max', items: CelValue[]): CelValue {
  const found = sorted(items).at(name === 'min' ? 0 : -1);
  if (found === undefined) throw new Error(`${name} called on empty list`);
  return found;
}

const WITHOUT_ARGUMENTS: Record<string, (items: CelValue[]) => CelInput> = {
  isSorted: (items) => items.every((item, index) => index === 0 || !isLess(item, items[index - 1] ?? null)),
  sum: (items) => (items.length > 0 ? items.reduce((total, item) => operate(total, '+', item)) : 0n),
  min: (items) => extreme('min', items),
  max: (items) => extreme('max', items),
  first: (items) => OPTIONAL.wrap(items.at(0)),
  last: (items) => OPTIONAL.wrap(items.at(-1)),
};

/** Each key with its value, or each index with its item. */
function pairsOf(range: CelValue): CelInput[] {
  if (isCelMap(range)) return [...range];
  if (isCelList(range)) return [...range].map((item, index) => [BigInt(index), item]);
  throw new Error('no such overload: only a list or a map has items');
}

export const LIST_FUNCTIONS = [
  ...Object.entries(WITHOUT_ARGUMENTS).map(([name, apply]) =>
    celMethod(name, LIST, [], DYN, function () {
      return apply([...this]);
    }),
  ),
  celMethod('indexOf', LIST, [DYN], INT, function (wanted) {
    return BigInt([...this].findIndex(equalTo(wanted)));
  }),
  celMethod('lastIndexOf', LIST, [DYN], INT, function (wanted) {
    return BigInt([...this].findLastIndex(equalTo(wanted)));
  }),
  celFunc('sets.contains', [LIST, LIST], BOOL, holdsAll),
  celFunc('sets.equivalent', [LIST, LIST], BOOL, (a, b) => holdsAll(a, b) && holdsAll(b, a)),
  celFunc('sets.intersects', [LIST, LIST], BOOL, (a, b) => [...a].some(holds(b))),
  celFunc('_pairs', [DYN], LIST, pairsOf),
  celFunc(
    '_mapOf',
    [LIST],
    MAP,
    (pairs) => new Map([...pairs].map((pair) => [...(pair as CelList)] as [string, CelValue])),
  ),
];
