// Kubernetes' functions for quantities.
import { celFunc, celMethod, type CelInput, type CelValue } from '@bufbuild/cel';
import { NANOS, parseQuantity } from '../../kube/quantity.js';
import { BOOL, DYN, MAP, opaqueType, STRING } from './values.js';

/** In billionths. */
const QUANTITY = opaqueType<bigint>('quantity', (nanos) => nanos);

function quantity(text: string) {
  const parsed = parseQuantity(text);
  if (!parsed) throw new Error(`"${text}" is no quantity`);
  return QUANTITY.wrap(parsed.nanos);
}

const signOf = (value: bigint) => (value < 0n ? -1n : value > 0n ? 1n : 0n);
const isInteger = (nanos: bigint) => nanos % NANOS === 0n && BigInt.asIntN(64, nanos / NANOS) === nanos / NANOS;
const summand = (value: CelValue) => (typeof value === 'bigint' ? value * NANOS : QUANTITY.unwrap(value));

const WITHOUT_ARGUMENTS: Record<string, (nanos: bigint) => CelInput> = {
  isInteger,
  asInteger(nanos) {
    if (!isInteger(nanos)) throw new Error('cannot convert value to integer');
    return nanos / NANOS;
  },
  asApproximateFloat: (nanos) => Number(nanos) / Number(NANOS),
};

const WITH_ANOTHER: Record<string, (nanos: bigint, other: CelValue) => CelInput> = {
  add: (nanos, other) => QUANTITY.wrap(nanos + summand(other)),
  sub: (nanos, other) => QUANTITY.wrap(nanos - summand(other)),
  compareTo: (nanos, other) => signOf(nanos - QUANTITY.unwrap(other)),
  isGreaterThan: (nanos, other) => nanos > QUANTITY.unwrap(other),
  isLessThan: (nanos, other) => nanos < QUANTITY.unwrap(other),
};

export const QUANTITY_FUNCTIONS = [
  celFunc('quantity', [STRING], MAP, quantity),
  celFunc('isQuantity', [STRING], BOOL, (text) => parseQuantity(text) !== undefined),
  celFunc('sign', [MAP], DYN, (value) => signOf(QUANTITY.unwrap(value))),
  ...Object.entries(WITHOUT_ARGUMENTS).map(([name, apply]) =>
    celMethod(name, MAP, [], DYN, function () {
      return apply(QUANTITY.unwrap(this));
    }),
  ),
  ...Object.entries(WITH_ANOTHER).map(([name, apply]) =>
    celMethod(name, MAP, [DYN], DYN, function (other) {
      return apply(QUANTITY.unwrap(this), other);
    }),
  ),
];
