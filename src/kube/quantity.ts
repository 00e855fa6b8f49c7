// Kubernetes' quantities, such as `1.5Gi`, `500m` or `2e9`, with exact arithmetic.

export interface Quantity {
  /** The value in billionths, which is the finest that Kubernetes keeps. */
  nanos: bigint;
  notation: 'binary' | 'decimal' | 'exponent';
}

export const NANOS = 10n ** 9n;
const DECIMAL_SUFFIXES = ['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E'];
const BINARY_SUFFIXES = ['', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'];
const SYNTAX = /^([+-]?)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d{1,3})|([KMGTPE]i)|([numkMGTPE]))?$/;

/** Undefined if the value is no quantity. As on the server, what is finer than a billionth is rounded up. */
export function parseQuantity(value: unknown): Quantity | undefined {
  const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'bigint';
  const match = isScalar && value !== '' ? SYNTAX.exec(String(value).trim()) : null;
  if (!match) return undefined;
  const [, sign, whole = '', fraction = '', exponent, binary, decimal = ''] = match;
  const digits = BigInt(whole + fraction) * 1024n ** BigInt(BINARY_SUFFIXES.indexOf(binary ?? ''));
  const power = 3 * DECIMAL_SUFFIXES.indexOf(decimal) + Number(exponent ?? 0) - fraction.length;
  const scale = 10n ** BigInt(Math.abs(power));
  const size = power >= 0 ? digits * scale : (digits + scale - 1n) / scale;
  const notation = binary ? 'binary' : exponent ? 'exponent' : 'decimal';
  return { nanos: sign === '-' ? -size : size, notation };
}

/** Whether both are quantities, and the first is the larger. */
export function exceeds(first: unknown, second: unknown): boolean {
  const [a, b] = [parseQuantity(first), parseQuantity(second)];
  return a !== undefined && b !== undefined && a.nanos > b.nanos;
}
